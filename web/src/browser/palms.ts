// A browser makes no click of a tap while anything else touches the screen.

const LONGEST_TAP_MS = 700;
const SLIP_PX = 20;
/** The fingers of a pinch land within this time, while a resting palm was there before. */
const TOGETHER_MS = 300;

interface Press {
  button: HTMLElement;
  touch: Touch;
  time: number;
  shared: boolean;
}

/** Makes those clicks, until the returned function is called. A resting hand makes none. */
export function tapBesidePalms(): () => void {
  const listening = new AbortController();
  const presses = new Map<number, Press>();
  let [firstTouched, scale] = [0, visualViewport?.scale];
  const begin = (event: TouchEvent): void => {
    const { changedTouches, touches, timeStamp: time } = event;
    scale = visualViewport?.scale;
    if (touches.length === changedTouches.length) {
      presses.clear();
      firstTouched = time;
    }
    // Or the browser would take the palm and the finger for a pinch.
    if (time - firstTouched > TOGETHER_MS && event.cancelable) event.preventDefault();
    for (const touch of changedTouches) {
      const button = (touch.target as Element).closest<HTMLElement>("button:enabled, a[href]");
      if (button) presses.set(touch.identifier, { button, touch, time, shared: false });
    }
    if (touches.length > 1) for (const press of presses.values()) press.shared = true;
  };
  const end = (event: TouchEvent): void => {
    for (const { identifier, clientX: x, clientY: y } of event.changedTouches) {
      const press = presses.get(identifier);
      presses.delete(identifier);
      if (!press?.shared || event.timeStamp - press.time > LONGEST_TAP_MS) continue;
      const slipped = Math.hypot(x - press.touch.clientX, y - press.touch.clientY) > SLIP_PX;
      if (scale !== visualViewport?.scale) continue;
      if (slipped || !press.button.contains(document.elementFromPoint(x, y))) continue;
      // A browser that does make the click must not make a second one.
      if (event.cancelable) event.preventDefault();
      press.button.click();
    }
  };
  const { signal } = listening;
  addEventListener("touchstart", begin, { signal, passive: false });
  addEventListener("touchend", end, { signal, passive: false });
  const keepMenuShut = (event: Event): void => {
    if (!(event.target as Element).closest("dialog")) event.preventDefault();
  };
  addEventListener("contextmenu", keepMenuShut, { signal });
  return () => listening.abort();
}
