// What the table says. The kids' version and the watches have sentences of their own.

import type { VariantId } from "#generated/contract";
import type { ClockView, Types } from "#generated/games/clock";
import { isWatch } from "../../engine/constants";
import { anyOf, namedScore } from "../../i18n/format";
import { type KeyFor, t, tByType } from "../../i18n/sentences";
import type { Tip } from "../shared/game-ui";
import { atLadder, type ClockState, inSuddenDeath, KIDS, sumText } from "./view";
import { tellOnWatch, watchStatus, watchTips } from "./watch-words";

export const suddenDeathName = (variant: VariantId | undefined): string =>
  t(variant === KIDS ? "clock.kids.suddenDeath" : "clock.suddenDeath");

function tellChild(event: Types["event"]): string | undefined {
  switch (event.type) {
    case "bust":
    case "fatal_one":
    case "overshoot":
    case "stopped":
    case "finished":
      return t(`clock.kids.${event.type}`, { face: 0, ...event });
    case "sudden_death":
      return t("clock.kids.sudden_death");
    default:
      return undefined;
  }
}

export function tell(
  event: Types["event"],
  name: (seat: number) => string,
  variant: VariantId,
): string {
  const own = variant === KIDS ? tellChild(event) : isWatch(variant) && tellOnWatch(event);
  if (own) return own;
  switch (event.type) {
    case "won": {
      const faces = event.duel.map((seat, place) =>
        namedScore(name(seat), event.faces[place] ?? 0),
      );
      const said = variant === KIDS ? "clock.kids.won" : "clock.event.won";
      return faces.length ? t(said, { faces: faces.join(", ") }) : "";
    }
    case "left":
    case "handed_over":
      return t(`clock.event.${event.type}`, { name: name(event.seat) });
    case "rolled":
      return t("clock.event.rolled", { face: event.faces.join() });
    case "sudden_death":
    case "tied":
      return tByType("clock.event", event, { names: event.seats.map(name).join(", ") });
    case "fatal_one":
    case "overshoot":
      return t(event.lost ? `clock.event.${event.type}` : `clock.event.${event.type}_empty`, event);
    default:
      return tByType("clock.event", event, {});
  }
}

export function status(state: ClockState): string {
  if (inSuddenDeath(state)) return "";
  const { view, setup } = state;
  const numbers = t(setup.variant === KIDS ? "clock.kids.status" : "clock.status", view);
  const odds = view.stretch && !view.bank && t("clock.stretch.status", view.stretch.odds);
  return [numbers, odds, isWatch(setup.variant) && watchStatus(view)].filter(Boolean).join(" ");
}

export function finish({ view, events, setup }: ClockState): string {
  if (!isWatch(setup.variant)) return t("clock.exactly", view);
  const total = events.find((event) => event.type === "finished")?.total ?? view.target;
  return t("clock.watch.finish", { total });
}

/** The kids' version names the faces to avoid or to hope for, in place of the risk's fraction. */
export function hope({ losing, hours }: ClockView): string {
  const good = [...hours.keys()].map((place) => place + 1).filter((h) => !losing.includes(h));
  if (!losing.length || !good.length) return "";
  return losing.length <= good.length
    ? t("clock.kids.avoid", { faces: anyOf(losing) })
    : t("clock.kids.hope", { faces: anyOf(good) });
}

export function goal({ view, setup }: ClockState): string {
  return t(setup.seats.length > 1 ? "clock.goal.first" : "clock.goal.solo", view);
}

/** Empty for a finish, and for a turn of one roll, which the usual sentences tell. */
export function retell({ view, setup, events }: ClockState): string {
  const turn = view.past_turns.at(-1);
  const usual = view.sudden_death.length || events.some(({ type }) => type === "finished");
  if (usual || !turn?.parts.length) return "";
  const sum = sumText(turn.parts);
  const loss = events.find((event) => "lost" in event);
  if (!loss) return t("clock.retold.stop", { sum, score: turn.score });
  const kind = loss.type === "overshoot" ? "overshoot" : setup.variant === KIDS ? "kids" : "bust";
  return t(`clock.retold.${kind}`, { sum, face: loss.face });
}

export function invitation(variant: VariantId): string {
  return t(variant === KIDS ? "clock.kids.invitation" : "clock.invitation");
}

type TipKey = KeyFor<Pick<ClockView, "target">> | false;

export function tips(state: ClockState): Tip[] {
  const { view, setup, count } = state;
  if (isWatch(setup.variant)) return watchTips(setup.variant, state);
  const voice = setup.variant === KIDS ? "clock.kids.tip" : "clock.tip";
  const twists: TipKey[] = [
    view.doubling && "clock.tip.full",
    view.bonus > 0 && "clock.tip.half",
    atLadder(view) && "clock.tip.jump",
    view.hours.includes("finish") && `${voice}.finish`,
    view.hours.includes("overshoot") && `${voice}.overshoot`,
  ];
  const basics: TipKey[] = [
    !count && (setup.real_dice ? `${voice}.real` : `${voice}.start`),
    setup.real_dice && count > 0 && "clock.tip.coin",
    view.bank > 0 && `${voice}.hours`,
    view.parts.length > 1 && !view.stop.refusal && !view.last_round && `${voice}.stop`,
  ];
  const told = (keys: TipKey[], besideEvents: boolean) =>
    keys.flatMap((key) => (key ? { key, text: t(key, view), besideEvents } : []));
  return [...told(twists, true), ...told(basics, false)];
}

export function nudge({ view, events, setup }: ClockState): string {
  const voice = setup.variant === KIDS ? "clock.kids" : "clock.nudge";
  if (view.stop.refusal === "dead_end") return t(`${voice}.deadEnd`, view);
  return view.last_round && !view.bank && events.length ? t(`${voice}.lastRound`, view) : "";
}

export function situation({ view, to_move, scores }: ClockState): string {
  if (view.last_round) return t("clock.situation.lastRound", view);
  return t(to_move === scores.length - 1 ? "clock.situation.last" : "clock.situation.followed");
}
