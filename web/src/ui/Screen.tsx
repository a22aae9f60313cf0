import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { shieldLastTap } from "../browser/tap-shield";
import { t } from "../i18n/sentences";
import { IconButton } from "./Icon";
import { back } from "./router";
import { type Tab, TabBar } from "./TabBar";

interface ScreenProps {
  title: string;
  /** Shown in place of the title. */
  heading?: ComponentChildren;
  note?: string;
  tools?: ComponentChildren;
  class?: string;
  /** The hue that the screen takes. */
  tint?: number;
  children: ComponentChildren;
}

/** Names the tab, and takes the focus when a screen opens, as a page load would. */
export function useHeading(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · Dice O’Clock` : "Dice O’Clock";
  }, [title]);
  useLayoutEffect(shieldLastTap, []);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function Screen(props: ScreenProps) {
  const { title, note, tools, class: kind = "", tint, children } = props;
  const heading = useHeading(title);
  return (
    <main class={`screen ${kind}`}>
      {tint !== undefined && <div class="tint" style={{ "--hue": tint }} />}
      <div class="bar spread">
        <IconButton icon="back" label={t("back")} onClick={back} />
        <h1 ref={heading} tabIndex={-1}>
          {props.heading ?? title}
          {note && <small class="muted"> {note}</small>}
        </h1>
        <div class="tools">{tools}</div>
      </div>
      {children}
    </main>
  );
}

/** One of the tab bar's screens. It has no way back, since the bar leads to all the others. */
export function TabScreen(props: {
  tab: Tab;
  title: string;
  /** Shown in place of the title. */
  heading?: ComponentChildren;
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  const heading = useHeading(props.title);
  return (
    <div class="tabbed">
      <main class={`screen ${props.class ?? ""}`}>
        <div class="tab-head">
          <h1 ref={heading} tabIndex={-1}>
            {props.heading ?? props.title}
          </h1>
          {props.tools}
        </div>
        {props.children}
      </main>
      <TabBar current={props.tab} />
    </div>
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
