import type { GameState, Of } from "#generated/contract";
import type { ClockView, GameScene, Types } from "#generated/games/clock";

export type ClockScene = GameScene;
export type ClockState = Of<GameState, Types>;
export type Fate = ClockView["hours"][number];

export const hoursThat = (view: ClockView, fate: Fate): number[] =>
  view.hours.flatMap((own, place) => (own === fate ? [place + 1] : []));
