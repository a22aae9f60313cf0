// What the table says on a watch of the catalogue, where classic Clock's sentences would be wrong.

import type { ClockView, Types } from "#generated/games/clock";
import type { Rules, WatchId } from "#generated/watches";
import { anyOf } from "../../i18n/format";
import { type PlainKey, t } from "../../i18n/sentences";
import type { Tip } from "../shared/game-ui";
import { finishLine } from "./catalogue/lines";
import { laddersOf, ravinesOf } from "./catalogue/rules";
import { atLadder, type ClockState } from "./view";

/** Undefined where the classic sentence holds. */
export function tellOnWatch(event: Types["event"]): string | undefined {
  switch (event.type) {
    case "fatal_one":
      return t(event.lost ? "clock.watch.cracked" : "clock.watch.cracked_empty", event);
    case "bust":
      return event.lost ? undefined : t("clock.watch.bust_empty", event);
    case "full_circle":
      return t("clock.watch.bell");
    case "half_circle":
      return t("clock.watch.bonus", event);
    case "jumped":
      return t("clock.watch.climbed", event);
    case "finished":
      return t("clock.watch.finished", event);
    default:
      return undefined;
  }
}

/** The nearest ladder and ravine, and the finish: what the strip of road shows. */
export function roadAhead(rules: Rules, { total }: ClockView): string {
  const [foot, top = 0] = laddersOf(rules).find(([own]) => own >= total) ?? [];
  const [first, last = 0] = ravinesOf(rules).find(([, own]) => own >= total) ?? [];
  return [
    t("clock.watch.road.total", { total }),
    foot && t("clock.watch.road.ladder", { foot, top }),
    first && t("clock.watch.road.ravine", { first, last }),
    finishLine(rules),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What a screen reader adds to the score, the bank and the risk after each move. */
export function watchStatus(view: ClockView): string {
  const { stop, total, spare, ladder_faces } = view;
  return [
    atLadder(view) && t("clock.watch.status.ladder", stop),
    stop.refusal === "barred" && t("clock.watch.status.ravine", { total }),
    ladder_faces.length && t("clock.watch.status.toLadder", { faces: anyOf(ladder_faces) }),
    spare === "used" && t("clock.watch.status.used"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A watch's idea at its first game, and each rule when it first matters. */
export function watchTips(watch: WatchId, { view, setup, count, events }: ClockState): Tip[] {
  const fired = (type: Types["event"]["type"]) => events.some((event) => event.type === type);
  const rules: (PlainKey | false)[] = [
    atLadder(view) && "clock.watch.tip.ladder",
    view.stop.refusal === "barred" && "clock.watch.tip.ravine",
    view.stop.refusal === "in_debt" && "clock.watch.tip.debt",
    fired("forgiven") && "clock.watch.tip.spent",
    fired("twinned") && view.spare !== "ready" && "clock.watch.tip.twin",
    fired("subtracted") && "clock.watch.tip.minus",
    view.hours.includes("forgiven") && "clock.watch.tip.lifebuoy",
    view.ladder_faces.length > 0 && count > 0 && "clock.watch.tip.toLadder",
    view.bonus > 0 && "clock.watch.tip.bonus",
    view.doubling && "clock.tip.bell",
    fired("fatal_one") && "clock.tip.cracked",
    view.hours.includes("finish") && "clock.watch.tip.finish",
    view.hours.includes("overshoot") && "clock.watch.tip.overshoot",
  ];
  const basics: (PlainKey | false)[] = [
    !count && setup.real_dice && "clock.tip.real",
    !count && `variant.${watch}.note`,
    setup.real_dice && count > 0 && "clock.tip.coin",
    view.bank > 0 && !view.spare && "clock.watch.tip.hours",
    view.parts.length > 1 && !view.stop.refusal && !view.last_round && "clock.tip.stop",
  ];
  return [
    ...rules.flatMap((key) => (key ? { key, text: t(key), besideEvents: true } : [])),
    ...basics.flatMap((key) => (key ? { key, text: t(key) } : [])),
  ];
}
