// What Clock says to a table of several: its announcements, how it was won, and its awards.

import type { PartyAward, VariantId } from "#generated/contract";
import type { Types } from "#generated/games/clock";
import { isWatch } from "../../engine/constants";
import { capitalised } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Announced, AwardUi } from "../shared/game-ui";
import { type ClockState, KIDS } from "./view";
import { suddenDeathName, tell } from "./words";

type Named = (seat: number) => string;

export function announce(
  { events, scores, view, setup }: ClockState,
  name: Named,
): Announced | undefined {
  const event = events.at(-1);
  if (event?.type === "sudden_death" || event?.type === "tied") {
    const title = event.type === "tied" ? t("clock.tie") : suddenDeathName(setup.variant);
    const tone = setup.variant === KIDS ? undefined : "alarm";
    return { title: capitalised(title), note: t("clock.duel"), seats: event.seats, tone };
  }
  const finishers = scores.filter((score) => score === view.target).length;
  if (event?.type !== "finished" || finishers > 1) return undefined;
  const note = t("clock.lastRound.note", { name: name(event.seat) });
  return { title: t("clock.lastRound"), note, seats: [event.seat] };
}

export function victory({ events, view, setup: { variant } }: ClockState, name: Named): string {
  const { target, round } = view;
  const duel = events.map((event) => event.type === "won" && tell(event, name, variant)).at(-1);
  return duel || t(isWatch(variant) ? "clock.victory.watch" : "clock.victory", { target, round });
}

const MARKS: Record<Types["award"], AwardUi["mark"]> = {
  duel: "flag",
  near_miss: "aim",
  bold: "bolt",
  lost: "fall",
  turn: "star",
  lead: "flag",
  run: "chain",
  jumps: "rise",
  ladders: "rise",
  twelves: "bell",
  stops: "shield",
  ones: "heart",
  rolls: "die",
};

const SIMPLER = ["duel", "near_miss", "bold", "lost", "stops"] as const;

export function award(given: PartyAward, variant: VariantId): AwardUi {
  const kind = given.kind as Types["award"];
  const simpler = variant === KIDS && SIMPLER.find((own) => own === kind);
  const { n, at } = given;
  const key = simpler ? (`clock.kids.award.${simpler}` as const) : (`clock.award.${kind}` as const);
  return { mark: MARKS[kind], words: t(key, { n, at }) };
}
