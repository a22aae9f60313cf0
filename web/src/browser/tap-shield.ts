// Keeps a tap that was meant for one screen from acting on the next. An invisible element covers
// the spot of the last tap for a moment, and each tap that it catches restarts its timer.

export interface Tap {
  x: number;
  y: number;
  time: number;
}

const DOUBLE_TAP_MS = 350;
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
  shield?.remove();
  const own = document.createElement("div");
  const reach = REACH_PX[tapping];
  own.className = "tap-shield";
  own.style.cssText = `left:${last.x - reach}px;top:${last.y - reach}px;padding:${reach}px`;
  let timer = setTimeout(() => own.remove(), left);
  own.addEventListener("pointerdown", (press) => {
    // The focus stays where the new screen put it.
    press.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(() => own.remove(), patience(taps, tapping));
  });
  // An open dialog lies above everything outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(own);
  shield = own;
}
