// Dates, results and names as text in the language in use.

import type {
  DailyId,
  Format,
  GameOrDaily,
  GameState,
  LeadingUnit,
  Person,
  Result,
  ResultUnit,
  Seat,
  Setup,
  SharedResult,
  Unit,
  VariantId,
} from "#generated/contract";
import {
  animalOfId,
  constants,
  dailyNumber,
  gameOfVariant,
  isWatch,
  variantOn,
} from "../engine/constants";
import { isBlank } from "./letters";
import { type Key, language, t } from "./sentences";

const DAY_AND_MONTH: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" };
export const WITH_WEEKDAY = { weekday: "long", ...DAY_AND_MONTH } as const;
export const WITH_YEAR = { ...DAY_AND_MONTH, year: "numeric" } as const;
export const SHORT_DATE = { day: "numeric", month: "short" } as const;
export const SHORT_WITH_YEAR = { ...SHORT_DATE, year: "numeric" } as const;

/** The browser's own form of the language, such as en-GB, knows the order of day and month. */
const dateLocale = (): string =>
  navigator.languages.find((tag) => tag.match(/^([a-z]+)-[A-Z]{2}$/)?.[1] === language.value) ??
  language.value;

/** Making a format takes far longer than using one. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function dateText(date: string, parts = DAY_AND_MONTH): string {
  const key = JSON.stringify([language.value, parts]);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat(dateLocale(), { ...parts, timeZone: "UTC" });
  dateFormats.set(key, format);
  // The year's «р.» must not start a line.
  return format.format(new Date(`${date}T12:00Z`)).replace(/ (?=\p{L}\.$)/u, "\u00a0");
}

export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);

/** The parts that there are, with dots between them. */
export const dotted = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const languageName = (code: string): string =>
  capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export const gameName = (game: GameOrDaily): string => t(`${game}.name`);

/** A watch goes by its own name, and any other variant by its game's. */
export const nameAtTable = (game: GameOrDaily, variant: VariantId): string =>
  isWatch(variant) ? t(`variant.${variant}`) : gameName(game);

/** A daily that changes with the date goes by that date's variant. */
export function gameNameOn(game: GameOrDaily, date: string | null): string {
  const variant = date && variantOn(game, date);
  return variant ? t(`variant.${variant}`) : gameName(game);
}

/** What a daily is about on a date, in one line. */
export function pitchOn(daily: DailyId, date: string): string {
  const variant = variantOn(daily, date);
  return variant ? t(`variant.${variant}.note`) : t(`${daily}.pitch`);
}

const leads = (unit: string): boolean =>
  Object.values(constants.scoring).some((own) => own.fewest_first === unit);

export const resultText = (result: Result): string =>
  Object.entries(result)
    .sort(([a], [b]) => Number(leads(b)) - Number(leads(a)))
    .map(([unit, n]) => t(`unit.${unit as ResultUnit}`, { n }))
    .join(", ");

/** A result's number that ranks it, such as "10 turns", and the others, such as "24 rolls". */
export function resultParts(game: GameOrDaily, result: Result) {
  const { measure, fewest_first } = constants.scoring[game];
  const unit: LeadingUnit = fewest_first && fewest_first in result ? fewest_first : measure;
  const { [unit]: n = 0, ...rest } = result;
  return { n, unit, main: t(`unit.${unit}`, { n }), rest: resultText(rest) };
}

/** Such as "No. 12", or the date of a day before the first. */
export function dayName(date: string): string {
  const n = dailyNumber(date);
  return n ? t("day.number", { n: String(n) }) : dateText(date);
}

/** Such as "#12", or the date of a day before the first. */
export function postedDay(date: string): string {
  const n = dailyNumber(date);
  return n ? t("day.posted", { n: String(n) }) : date;
}

export const dailyName = (game: GameOrDaily, date: string): string =>
  [gameNameOn(game, date), dayName(date)].join(dailyNumber(date) ? " " : " · ");

/** Such as "to 30 points". */
export const formatName = (format: Format | null): string =>
  format ? t(`format.${format.kind}.name`, { n: format.length }) : "";

/** One decimal, or two where one would show a real difference as nothing. */
export function rounded(value: number): number {
  return Number(value.toFixed(Math.abs(value) < 0.1 ? 2 : 1)) || 0;
}

export const amountIn = (unit: Unit, value: number): number =>
  rounded(unit === "chance" ? value * 100 : value);

export function amountText(unit: Unit, value: number): string {
  const n = amountIn(unit, value);
  const tiny = n === 0 && Math.abs(value) > 1e-6;
  return `${tiny ? "< " : ""}${t(`unit.${unit}`, { n: tiny ? 0.01 : n })}`;
}

/** Every name that has been put into a text, for a browser's translation to leave alone. */
export const namesShown = new Set<string>();

/** Keeps a right-to-left name from reordering the words around it. */
export function isolated(name: string): string {
  if (name) namesShown.add(name);
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** A game from a backup may seat a bot that only the terminal offers, which has no translation. */
export function botName(bot: string): string {
  const level = constants.games.flatMap(({ bots }) => bots).find((known) => known === bot);
  return level ? t(`bot.${level}`) : t("bot.other");
}

function givenName(seat: Seat | undefined): string {
  if (seat?.name) return isolated(seat.name);
  return seat?.bot ? botName(seat.bot) : t("you");
}

/** Such as " (2)" for the second of several seats with one name. It is empty for any other. */
export function namesakeNumber(seats: Seat[], place: number): string {
  const names = seats.map((seat) => givenName(seat).toLowerCase());
  const namesakes = [...names.keys()].filter((other) => names[other] === names[place]);
  return namesakes.length > 1 ? ` (${namesakes.indexOf(place) + 1})` : "";
}

export const seatName = (seats: Seat[], place: number): string =>
  givenName(seats[place]) + namesakeNumber(seats, place);

/** Such as "Olya — 30, Max — 25". Without the dash, "Player 1" would run into its score. */
export const namedScore = (name: string, score: number): string => `${name}\u00a0—\u00a0${score}`;

export const namedScores = (
  scores: number[],
  name: (seat: number) => string,
  left: number[] = [],
): string =>
  scores
    .flatMap((score, seat) => (left.includes(seat) ? [] : namedScore(name(seat), score)))
    .join(", ");

/** Such as "Clock, kids’ version", or a watch's own name. */
export function variantName(variant: VariantId): string {
  if (isWatch(variant)) return t(`variant.${variant}`);
  const game = gameOfVariant(variant);
  const name = t(`variant.${variant}`).toLocaleLowerCase(language.value);
  return [game && gameName(game), name].filter(Boolean).join(", ");
}

type Animal = Key extends infer Own ? (Own extends `animal.${infer Name}` ? Name : never) : never;

/** The animal that a friend has sent, or else the one that their id gives. */
export const animalOf = ({ person, animal }: { person: number; animal?: string }) =>
  (constants.animals.find((own) => own === animal) ?? animalOfId(person)) as Animal;

/** Somebody without a name goes by their animal's. */
export const nameOrAnimal = (name: string, person: number, animal?: string): string =>
  isolated(name) || t(`animal.${animalOf({ person, animal })}`);

export function personName({ me, name, person, animal, namesake }: Person): string {
  return me ? t("you") : nameOrAnimal(name, person, animal) + (namesake ? ` (${namesake})` : "");
}

/** Marks a name in a text for a chat, for the engine to keep it from acting there. */
export const markedName = (name: string): string => `\u2068${name}\u2069`;

/** In a text for others, each person has the nickname that they chose. */
export function postedName(person: Person, nickname: string): string {
  if (person.me) return isBlank(nickname) ? t("share.me") : markedName(nickname);
  return markedName(
    personName({ ...person, name: person.signs_as, namesake: person.signs_number }),
  );
}

export const marksText = ({
  practice,
  late,
  hinted,
}: Pick<SharedResult, "practice" | "late" | "hinted">): string =>
  dotted(...marksOf({ mode: practice ? "practice" : "free", late, hinted }));

/** A game's labels, such as "real dice" or "hinted". */
export function marksOf(
  game: Pick<GameState, "mode" | "late" | "hinted"> & { setup?: Setup },
  named = (name: string): string => name,
): string[] {
  const { mode, late, hinted, setup: { seats = [], real_dice = false } = {} } = game;
  const ahead = seats.flatMap((seat, place) =>
    seat.head_start ? [`${named(seatName(seats, place))} +${seat.head_start}`] : [],
  );
  return [
    real_dice && t("mark.realDice"),
    (mode === "practice" || mode === "challenge") && t(`mark.${mode}`),
    late && t("mark.late"),
    hinted && t("mark.hinted"),
    ahead.length > 0 && t("mark.headStart", { seats: ahead.join(", ") }),
  ].filter((mark) => mark !== false);
}

/** Such as "1, 3 or 11". */
export const anyOf = (numbers: number[]): string =>
  new Intl.ListFormat(dateLocale(), { type: "disjunction" }).format(numbers.map(String));

/** Keeps a number and its unit on one line. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");
