// What a table's picture and a week's recap say. Everyone goes by the name that they are posted under.

import type { Award, DailyId, Group, Person, Recap, Standing } from "#generated/contract";
import { today } from "../../browser/today";
import { settings } from "../../data/preferences";
import { DAILIES } from "../../engine/constants";
import {
  capitalised,
  dateText,
  dotted,
  gameNameOn,
  markedName,
  marksText,
  postedName,
  resultParts,
  resultText,
  WITH_YEAR,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import d12 from "../../ui/d12.svg";
import { avatarOf } from "../../ui/Face";
import { type Card, cardsDrawing } from "../post/picture/cards";
import type { Drawing } from "../post/picture/frame";
import { type Row, tableDrawing } from "../post/picture/table";
import type { ShownTable } from "./league-data";
import { signUrl } from "./Signs";
import { figureText, noteText, periodTitle } from "./table-words";

/** Further names would not fit a card, and are counted instead. */
const LETTERS_IN_AN_AWARD = 36;

export const posted = (person: Person): string => postedName(person, settings.value.nickname);
const facesOf = (people: Person[]) => people.flatMap((own) => avatarOf(own) ?? []);
const titleOf = (group: Group | null): string =>
  group ? markedName(group.name) : t("nav.friends");

const personOf = (person: Person) => ({
  avatar: avatarOf(person) as Row["avatar"],
  name: posted(person),
});

function leadText([first, ...others]: Person[], over: boolean, n = 0): string {
  if (!first) return "";
  if (others.length) return t("picture.level", { n: others.length + 1 });
  const name = posted(first);
  const state = over ? "wins" : "leads";
  return n ? t(`picture.${state}.by`, { name, n }) : t(`picture.${state}`, { name });
}

function leadOf({ period, rows, winners, over }: ShownTable): string {
  const [first, second] = rows;
  const gap = period !== "all" && first && second ? first.score - second.score : 0;
  return leadText(rows.slice(0, winners.length), over, gap);
}

export function periodDrawing(table: ShownTable): Drawing {
  const { period, date, watchmaker } = table;
  const isAll = period === "all";
  const rows: Row[] = table.rows.map((row) => ({
    ...personOf(row),
    place: row.place,
    figure: isAll ? row.weeks_won : row.score,
    told: dotted(figureText(period, row), noteText(period, row)),
    crowned: table.crowned.includes(row.person),
    ...(isAll && { note: noteText(period, row), second: row.days_won }),
    ...(period === "day" && {
      marks: DAILIES.map((game) => row.days[0]?.dailies.some((own) => own.game === game) ?? false),
    }),
  }));
  if (watchmaker) {
    const { score: figure, below } = watchmaker;
    const [name, note] = [t("bot.watchmaker"), t("ranking.mark")];
    const told = dotted(String(figure), note);
    rows.splice(below, 0, { avatar: botAvatar("watchmaker"), name, figure, note, told });
  }
  const note = t("score.none");
  rows.push(...table.unscored.map((row) => ({ ...personOf(row), note, told: note })));
  return tableDrawing({
    caps: dotted(table.title, isAll && dateText(today.value, WITH_YEAR)),
    title: titleOf(table.group),
    note: leadOf(table),
    rows,
    full: period === "day" ? 100 : Math.max(...rows.map((row) => row.figure ?? 0)),
    legend: DAILIES.map((game) => ({ name: gameNameOn(game, date), url: signUrl(game) })),
    footnote: t(`picture.rule.${period}`),
  });
}

/** One daily's own table for a day. */
export interface GameTable {
  game: DailyId;
  date: string;
  group: Group | null;
  /** Without second results and practice games. */
  rows: Standing[];
}

export function gameDrawing({ game, date, group, rows }: GameTable): Drawing {
  const ranked = rows.filter((row) => row.place);
  const leaders = ranked.length > 1 ? ranked.filter((row) => row.place === 1) : [];
  const [best] = ranked;
  return tableDrawing({
    caps: periodTitle("day", date),
    title: gameNameOn(game, date),
    note: dotted(
      leadText(leaders, date < today.value),
      best && resultParts(game, best.result).main,
    ),
    rows: rows.map((row) => ({
      ...personOf(row),
      place: row.place ?? undefined,
      figure: resultParts(game, row.result).n,
      note: marksText(row) || resultText(row.result),
      told: dotted(resultText(row.result), marksText(row)),
    })),
    footnote: group ? titleOf(group) : "",
  });
}

function namesInAward(people: Person[]): string {
  const names = people.map(posted);
  while (names.length > 1 && names.join(", ").length > LETTERS_IN_AN_AWARD) names.pop();
  const n = people.length - names.length;
  return names.join(", ") + (n ? ` +${n}` : "");
}

export function recapCards({ over, winner, closest, best_play, luckiest, unluckiest }: Recap) {
  const card = (award: Award | null, caps: string, note: string): Card | null =>
    award && {
      avatars: facesOf(award.people),
      caps,
      title: namesInAward(award.people),
      note,
      figure: award.figure,
    };
  const weekdays = closest?.dates.map((date, _, all) =>
    dateText(date, { weekday: all.length > 2 ? "short" : "long" }),
  );
  const cards = [
    card(winner, t(over ? "recap.winner" : "recap.leader"), t("picture.rule.week")),
    closest && {
      avatars: facesOf(closest.people),
      sign: d12,
      caps: t("recap.closest"),
      title: capitalised(weekdays?.join(", ") ?? ""),
      note: dotted(
        closest.gap ? t("recap.gap", { n: closest.gap }) : t("recap.noGap"),
        namesInAward(closest.people),
      ),
    },
    card(best_play, t("friends.bestPlay.short"), t("recap.skill")),
    card(luckiest, t("recap.luckiest"), t("recap.luck")),
    card(unluckiest, t("recap.unluckiest"), t("recap.luck")),
  ];
  return cards.filter((own) => own !== null);
}

export const recapTitle = (over: boolean): string => t(over ? "recap.title" : "recap.soFar");

export const recapDrawing = (week: ShownTable, recap: Recap): Drawing =>
  cardsDrawing({
    caps: dotted(recapTitle(recap.over), week.title),
    title: titleOf(week.group),
    note: leadOf(week),
    hero: { avatars: facesOf(recap.winner.people), crowned: recap.over },
    cards: recapCards(recap),
  });
