// A browser makes no click of a tap while anything else touches the screen.

const LONGEST_TAP_MS = 700;
const SLIP_PX = 20;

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
  const begin = ({ changedTouches, touches, timeStamp: time }: TouchEvent): void => {
    if (touches.length === changedTouches.length) presses.clear();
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
      if (slipped || !press.button.contains(document.elementFromPoint(x, y))) continue;
      // A browser that does make the click must not make a second one.
      if (event.cancelable) event.preventDefault();
      press.button.click();
    }
  };
  const { signal } = listening;
  addEventListener("touchstart", begin, { signal, passive: true });
  addEventListener("touchend", end, { signal, passive: false });
  const keepMenuShut = (event: Event): void => {
    if (!(event.target as Element).closest("dialog")) event.preventDefault();
  };
  addEventListener("contextmenu", keepMenuShut, { signal });
  return () => listening.abort();
}
