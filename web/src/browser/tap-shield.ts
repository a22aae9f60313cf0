// Keeps a tap that was meant for one screen from acting on the next. No tapping prolongs that for
// good: a control is shut for a double tap, or else is visibly unlit, for a bounded time.

import { usingKeyboard } from "./input";

export interface Tap {
  x: number;
  y: number;
  time: number;
}

const DOUBLE_TAP_MS = 350;
const REACTION_MS = 500;
const SLOWEST_RHYTHM_MS = 2500;
const REACH_PX = 28;

let taps: Tap[] = [];
let shield: HTMLElement | undefined;

export function watchTaps(): void {
  const note = ({ clientX: x, clientY: y }: PointerEvent): void => {
    taps = [...taps.slice(-3), { x, y, time: performance.now() }];
  };
  addEventListener("pointerdown", note, { capture: true });
}

/** Covers the spot of the last tap. Call when a screen, dialog or button may appear under it. */
export function shieldLastTap(): void {
  const last = taps.at(-1);
  const left = last ? last.time + DOUBLE_TAP_MS - performance.now() : 0;
  if (!last || left <= 0) return;
  shield?.remove();
  const own = document.createElement("div");
  own.className = "tap-shield";
  own.style.cssText = `left:${last.x - REACH_PX}px;top:${last.y - REACH_PX}px;padding:${REACH_PX}px`;
  setTimeout(() => own.remove(), left);
  // The focus stays where the new screen put it.
  own.addEventListener("pointerdown", (press) => press.preventDefault());
  // An open dialog lies above everything outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(own);
  shield = own;
}

/** Until when a further tap is to be expected, judging by the gaps between the latest ones. */
export function rhythmEnd(latest: Tap[]): number {
  const gaps = latest.slice(1).map((tap, place) => tap.time - (latest[place]?.time ?? 0));
  const sincePause = gaps.slice(gaps.findLastIndex((gap) => gap > SLOWEST_RHYTHM_MS) + 1);
  return (latest.at(-1)?.time ?? 0) + Math.max(0, ...sincePause) * 1.5 + 100;
}

/**
 * Leaves the buttons in `selector` unlit for a moment, since a thumb may be on its way to an old
 * one in their place. While taps keep their rhythm it goes on, up to `longest` milliseconds.
 */
export function holdButtons(selector: string, longest = REACTION_MS): void {
  const holder = document.querySelector(selector);
  if (!holder || !taps.length || usingKeyboard.peek()) return;
  const limit = performance.now() + longest;
  const release = (): void => {
    const left = Math.min(limit, rhythmEnd(taps)) - performance.now();
    if (holder.toggleAttribute("data-held", left > 0)) setTimeout(release, left);
  };
  holder.toggleAttribute("data-held", true);
  setTimeout(release, REACTION_MS);
}
