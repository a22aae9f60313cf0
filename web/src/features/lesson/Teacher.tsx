// The Watchmaker, with his words and his pointer.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/sentences";

interface TeacherProps {
  /** A headline, ` | `, and the rest. */
  words: string;
  /** What a screen reader hears after them. */
  status: string;
  /** A selector for the part of the stage to point at. */
  target: string | undefined;
  /** What stands above the words. */
  children: ComponentChildren;
}

export function Teacher({ words, status, target, children }: TeacherProps) {
  const [headline, text] = words.split(" | ");
  return (
    <div class={children ? "teacher tall" : "teacher"}>
      <div class="owl">
        <Pointer target={target} />
      </div>
      {children}
      <div class="speech" role="status">
        <div key={words}>
          <p class="caps">{t("bot.watchmaker")}</p>
          <h2>{headline}</h2> <p>{text}</p>
        </div>
        <p class="unseen">{status}</p>
      </div>
    </div>
  );
}

function Pointer({ target }: { target: string | undefined }) {
  const wing = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const own = wing.current;
    const stage = document.querySelector(".stage");
    if (!own || !stage) return;
    const aim = (): void => {
      const box = target && stage.querySelector(target)?.getBoundingClientRect();
      if (!box) {
        own.removeAttribute("style");
        return;
      }
      const from = own.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2 - from.x, from.y - box.y - box.height / 2];
      // The tip stops short, so that it covers nothing.
      const inside = Math.min(box.width / Math.abs(x), box.height / Math.abs(y)) / 2;
      const reach = Math.hypot(x, y) * (1 - inside) - 2;
      own.style.cssText = `--aim:${Math.atan2(x, y)}rad;--reach:${reach}`;
    };
    // It also calls back once at the start, when the stage has been laid out.
    const resizing = new ResizeObserver(aim);
    resizing.observe(stage);
    return () => resizing.disconnect();
  }, [target]);
  return (
    <div ref={wing} class="pointer">
      <i />
    </div>
  );
}
