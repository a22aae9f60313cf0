import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/sentences";
import { IconButton } from "./Icon";
import { back } from "./router";

interface ScreenProps {
  title: string;
  note?: string;
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Names the tab, and takes the focus when a screen opens, as a page load would. */
export function useHeading(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · Dice O’Clock` : "Dice O’Clock";
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function Screen({ title, note, tools, class: kind = "", children }: ScreenProps) {
  const heading = useHeading(title);
  return (
    <main class={`screen ${kind}`}>
      <div class="bar">
        <IconButton icon="back" label={t("back")} onClick={back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
          {note && <small class="muted"> {note}</small>}
        </h1>
        <div class="tools">{tools}</div>
      </div>
      {children}
    </main>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
