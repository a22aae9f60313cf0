// The language in use, and its sentences. A file in locales/ is all that a language needs.

import { computed, signal } from "@preact/signals";
import { settings } from "../browser/settings";
import { facts } from "../engine/facts";

type Sentences = Record<string, string>;

const FALLBACK = "en";
const files = import.meta.glob<Sentences>("../locales/*.json", { import: "default" });
export const LANGUAGES = Object.keys(files).map((path) => path.replace(/.*\/|\.json/g, ""));

const loaded = signal({ language: FALLBACK, sentences: {} as Sentences });
export const language = computed(() => loaded.value.language);

export const wantedLanguage = computed(() => {
  const liked = [settings.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return liked.find((code) => code && LANGUAGES.includes(code)) ?? FALLBACK;
});

export async function loadLanguage(code: string): Promise<void> {
  const sentences = await files[`../locales/${code}.json`]?.();
  if (!sentences || code !== wantedLanguage.peek()) return;
  loaded.value = { language: code, sentences };
  document.documentElement.lang = code;
}

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

const grammar = computed(() => {
  const plurals = new Intl.PluralRules(language.value, { maximumFractionDigits: 2 });
  const used: string[] = plurals.resolvedOptions().pluralCategories;
  return {
    plurals,
    forms: PLURAL_ORDER.filter((form) => used.includes(form)),
    numbers: new Intl.NumberFormat(language.value, { maximumFractionDigits: 2 }),
  };
});

export const numberText = (value: number): string =>
  grammar.value.numbers.format(value).replace("-", "−");

/** Fills in `{name}`, and picks a plural form for `{name|turn|turns}`. */
export function t(key: string, values: object = {}): string {
  const sentence = loaded.value.sentences[key];
  if (sentence === undefined) console.error(`No sentence for ${key}`);
  const known: Record<string, unknown> = { ...facts.numbers, ...values };
  return (sentence ?? key).replace(
    /\{(\w+)(?:\|([^}]*))?\}/g,
    (_, name: string, forms?: string) => {
      const value = known[name];
      if (value === undefined) console.error(`No value for {${name}} in ${key}`);
      if (forms === undefined) return typeof value === "number" ? numberText(value) : String(value);
      const form = grammar.value.forms.indexOf(grammar.value.plurals.select(Number(value)));
      return forms.split("|")[form] ?? "";
    },
  );
}
