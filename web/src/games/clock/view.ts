import type { GameEvent } from "../../engine/types";

export type Fate = "free" | "taken" | "overshoot" | "finish";

export interface ClockView {
  target: number;
  round: number;
  score: number;
  bank: number;
  total: number;
  parts: { face: number; doubled: boolean; bonus: number }[];
  hours: Fate[];
  risk: number;
  doubling: boolean;
  bonus: number;
  stop: { refusal: string | null; jump: number; score: number; only_face: number | null };
  risky: boolean;
  last_round: boolean;
  dragging: boolean;
  contenders: number[];
  contender_faces: number[];
}

export interface ClockEvent extends GameEvent {
  face?: number;
  lost?: number;
  bonus?: number;
  bank?: number;
  total?: number;
  score?: number;
  hours?: number[];
  seats?: number[];
  duel?: number[];
}

export const hoursThat = (view: ClockView, fate: Fate): number[] =>
  view.hours.flatMap((own, place) => (own === fate ? [place + 1] : []));
