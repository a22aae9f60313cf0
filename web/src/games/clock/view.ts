import type { GameState, Of, Scene } from "#generated/contract";
import type { ClockView, Types } from "#generated/games/clock";

export type ClockScene = Of<Scene, Types>;
export type ClockState = Of<GameState, Types>;
export type Fate = ClockView["hours"][number];

export const hoursThat = (view: ClockView, fate: Fate): number[] =>
  view.hours.flatMap((own, place) => (own === fate ? [place + 1] : []));
