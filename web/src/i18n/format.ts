// Dates, results and names as text in the language in use.

import type { Person, Result, Seat, Unit } from "../engine/types";
import { language, t } from "./language";

const DAY_AND_MONTH: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" };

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
  return format.format(new Date(`${date}T12:00Z`));
}

export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);

export const languageName = (code: string): string =>
  capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export const resultText = (result: Result): string =>
  Object.entries(result)
    .map(([unit, n]) => t(`unit.${unit}`, { n }))
    .join(", ");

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

/** Keeps a right-to-left name from turning the sentence round it. */
const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

export function seatName(seats: Seat[], place: number): string {
  const seat = seats[place];
  if (seat?.name) return isolated(seat.name);
  return seat?.bot ? t(`bot.${seat.bot}`) : t("you");
}

export function personName({ me, name, player }: Person): string {
  const id = player.toString(16).padStart(6, "0").toUpperCase();
  return me ? t("you") : isolated(name) || t("friends.unnamed", { id });
}
