// The sentences of the language in use. A key that does not exist, or a value that its sentence
// needs and does not get, is a type error.

import { computed, signal } from "@preact/signals";
import type { Blanks } from "#generated/sentence-keys";
import { constants } from "../engine/constants";

export type Key = keyof Blanks;
/** The keys whose sentences need no other values than these. */
export type KeyFor<Values> = { [K in Key]: [Blanks[K]] extends [keyof Values] ? K : never }[Key];
export type PlainKey = KeyFor<Record<never, never>>;

type Values<K extends Key> = Record<Blanks[K], string | number>;

const loaded = signal({ language: "en", sentences: {} as Record<string, string> });
export const language = computed(() => loaded.value.language);

export function speak(code: string, sentences: Record<string, string>): void {
  loaded.value = { language: code, sentences };
}

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

const grammar = computed(() => {
  const plurals = new Intl.PluralRules(language.value, { maximumFractionDigits: 2 });
  const used: string[] = plurals.resolvedOptions().pluralCategories;
  return { plurals, forms: PLURAL_ORDER.filter((form) => used.includes(form)) };
});

const numbers = computed(() => new Intl.NumberFormat(language.value, { maximumFractionDigits: 2 }));

/** A page's first format takes a frame to make, so a table's small whole numbers do without one. */
export function numberText(value: number): string {
  const isPlain = Number.isInteger(value) && Math.abs(value) < 1000;
  return (isPlain ? String(value) : numbers.value.format(value)).replace("-", "−");
}

/** Fills in `{name}`, a plural form of `{name|turn|turns}`, or the n-th of `{name#ace|deuce}`. */
export function t<K extends Key>(
  key: K,
  ...[values]: [Blanks[K]] extends [never] ? [values?: object] : [values: Values<K>]
): string {
  return filled(key, values);
}

/** For each kind of item, its key if the sentence is missing or needs a value that is not given. */
type Unsayable<Prefix extends string, Item, Extra> = Item extends {
  type: infer Kind extends string;
}
  ? Exclude<`${Prefix}.${Kind}`, KeyFor<Item & Extra>>
  : never;

/** The sentence `PREFIX.TYPE` for one of the engine's events or reasons, filled with its fields. */
export function tByType<Prefix extends string, Item extends { type: string }, Extra extends object>(
  prefix: Prefix,
  item: Item,
  extra: Extra &
    ([Unsayable<Prefix, Item, Extra>] extends [never]
      ? unknown
      : { lacksSentenceOrValue: Unsayable<Prefix, Item, Extra> }),
): string {
  return filled(`${prefix}.${item.type}`, { ...item, ...extra });
}

function filled(key: string, values?: object): string {
  const sentence = loaded.value.sentences[key];
  if (sentence === undefined) console.error(`No sentence for ${key}`);
  const known: Record<string, unknown> = { ...constants.numbers, ...values };
  // A sentence about a named player can have a second form, for when that is "You".
  const [usual = key, forYou = usual] = sentence?.split(" || ") ?? [];
  return (known.name === loaded.value.sentences.you ? forYou : usual).replace(
    /\{(\w+)(?:([|#])([^}]*))?\}/g,
    (_, name: string, sign?: string, forms?: string) => {
      const value = known[name];
      if (value === undefined) console.error(`No value for {${name}} in ${key}`);
      if (forms === undefined) return typeof value === "number" ? numberText(value) : String(value);
      if (sign === "#") return forms.split("|")[Number(value) - 1] ?? String(value);
      const form = grammar.value.forms.indexOf(grammar.value.plurals.select(Number(value)));
      return forms.split("|")[form] ?? "";
    },
  );
}
