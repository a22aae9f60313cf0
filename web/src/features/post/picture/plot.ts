// Where everything stands in the chart of a race, in percent of its box, from the top left.

import type { Chart } from "#generated/contract";
import { t } from "../../../i18n/sentences";

/** Between the games of a match. */
const GAP = 5;
const MOST_TICKS = 10;
/** Faces nearer than this would hide each other, so they stand side by side. */
const FACE = 15;

export type Plot = ReturnType<typeof plotOf>;

/** `order` lists the seats, the best first. */
export function plotOf({ goal, panels, step }: Chart, order: number[]) {
  const top = Math.max(goal ?? 1, ...panels.flatMap(({ lines }) => lines.flat()));
  const y = (score: number): number => 100 - (100 * score) / top;
  const width = (100 + GAP) / panels.length - GAP;
  const steps = Math.max(2, ...panels.flatMap(({ lines }) => lines.map((own) => own.length))) - 1;
  const x = (panel: number, step: number): number => panel * (width + GAP) + (width * step) / steps;
  // The best are drawn last, and so lie on top.
  const lines = [...order].reverse().flatMap((seat) =>
    panels.flatMap(({ lines: { [seat]: scores = [] } }, panel) => {
      const points = scores.map((score, step) => ({ x: x(panel, step), y: y(score) }));
      return panel && points.length < 2 ? [] : { seat, points };
    }),
  );
  const ends: { seat: number; x: number; y: number; lane: number }[] = [];
  for (const seat of order) {
    const end = lines.findLast((line) => line.seat === seat)?.points.at(-1) ?? { x: 0, y: 100 };
    const near = ends.filter((own) => Math.hypot(own.x - end.x, own.y - end.y) < FACE);
    const lane = order.findIndex((_, free) => near.every((own) => own.lane !== free));
    ends.push({ seat, ...end, lane });
  }
  const every = [1, 2, 5, 10, 20].find((own) => steps / own <= MOST_TICKS) ?? 50;
  const ticks =
    panels.length > 1
      ? panels.map(({ winner }, n) => ({
          x: x(n, steps / 2),
          text: t("party.game", { n: n + 1 }),
          winner,
        }))
      : Array.from({ length: Math.floor(steps / every) }, (_, n) => (n + 1) * every).map((n) => ({
          x: x(0, n),
          text: String(n),
          winner: null,
        }));
  const high = goal ?? top;
  const levels = [...new Set([0, Math.floor(high / 2), high])].map((score) => ({
    score,
    y: y(score),
    isGoal: score === goal,
  }));
  const lanes = Math.max(0, ...ends.map((end) => (end.x > 80 ? end.lane : 0)));
  const axis = panels.length > 1 ? "" : t(`party.step.${step}`);
  return { lines, ends: ends.reverse(), lanes, ticks, levels, axis };
}
