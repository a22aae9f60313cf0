import type { GameState, Of } from "#generated/contract";
import type { BankPart, ClockView, GameScene, Types } from "#generated/games/clock";
import type { WatchId } from "#generated/watches";
import { isWatch } from "../../engine/constants";

export type ClockScene = GameScene;
export type ClockState = Of<GameState, Types>;
export type Fate = ClockView["hours"][number];

export const hoursThat = (view: ClockView, fate: Fate): number[] =>
  view.hours.flatMap((own, place) => (own === fate ? [place + 1] : []));

export const KIDS = "clock-kids";

/** Undefined for classic Clock and the kids' version. */
export const watchOf = ({ variant }: ClockView): WatchId | undefined =>
  isWatch(variant) ? variant : undefined;

export const inSuddenDeath = ({ view, to_move }: ClockScene): boolean =>
  to_move !== null && view.sudden_death.length > 0;

export const partsText = (parts: BankPart[]): string[] =>
  parts.map(
    ({ face, doubled, minus, bonus }) =>
      `${minus ? "−" : ""}${face}${doubled ? "×2" : ""}${bonus ? ` + ${bonus}` : ""}`,
  );

export const sumText = (parts: BankPart[]): string =>
  partsText(parts).join(" + ").replaceAll("+ −", "− ");

/** In the last round a stop gives up the game, so nothing invites it. */
export const atLadder = ({ stop, last_round }: ClockView): boolean => stop.jump > 0 && !last_round;
