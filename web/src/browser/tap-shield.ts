// Keeps a tap that was meant for one screen from acting on the next. An invisible element covers
// the spot of the last tap for a moment, and moves to each tap that it catches.

export interface Tap {
  x: number;
  y: number;
  time: number;
}

const DOUBLE_TAP_MS = 350;
const REACTION_MS = 500;
const SLOWEST_RHYTHM_MS = 2500;
const REACH_PX = { double: 28, steady: 64 };

/** Whether to expect one more tap, or a series of taps at a steady pace. */
type Tapping = keyof typeof REACH_PX;

let taps: Tap[] = [];
let shield: HTMLElement | undefined;

/** How long to wait for a further tap, judging by the gaps between the latest ones. */
export function patience(latest: Tap[], tapping: Tapping): number {
  const gaps = latest.slice(1).map((tap, place) => tap.time - (latest[place]?.time ?? 0));
  const sincePause = gaps.slice(gaps.findLastIndex((gap) => gap > SLOWEST_RHYTHM_MS) + 1);
  const rhythm = Math.max(0, ...sincePause);
  return Math.max(DOUBLE_TAP_MS, tapping === "steady" ? rhythm * 1.5 + 100 : 0);
}

export function watchTaps(): void {
  const note = ({ clientX: x, clientY: y }: PointerEvent): void => {
    taps = [...taps.slice(-3), { x, y, time: performance.now() }];
  };
  addEventListener("pointerdown", note, { capture: true });
}

/** Call when a new screen, dialog or button appears where the player may be tapping. */
export function shieldLastTap(tapping: Tapping = "double"): void {
  const last = taps.at(-1);
  const left = last ? last.time + patience(taps, tapping) - performance.now() : 0;
  if (!last || left <= 0) return;
  const reach = REACH_PX[tapping];
  cover(`left:${last.x - reach}px;top:${last.y - reach}px;padding:${reach}px`, left, tapping);
}

/** Call when buttons appear with no tap before them: a thumb may be on its way to any old one. */
export function shieldNextTap(): void {
  if (taps.length) cover("inset:0", REACTION_MS, "steady", () => shieldLastTap("steady"));
}

function cover(place: string, milliseconds: number, tapping: Tapping, afterwards?: () => void) {
  shield?.remove();
  const own = document.createElement("div");
  own.className = "tap-shield";
  own.style.cssText = place;
  setTimeout(() => {
    if (shield !== own) return;
    own.remove();
    afterwards?.();
  }, milliseconds);
  own.addEventListener("pointerdown", (press) => {
    // The focus stays where the new screen put it.
    press.preventDefault();
    shieldLastTap(tapping);
  });
  // An open dialog lies above everything outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(own);
  shield = own;
}
