// Copying a text or handing it to the share sheet, and saying honestly how that went.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { copy, hasShareSheet, openShareSheet } from "../browser/clipboard";
import { t } from "../i18n/language";

export type Way = "copy" | "share";

export function useSending() {
  const shown = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  const send = async (way: Way, text: string): Promise<void> => {
    setOutcome(null);
    const sent = await (way === "copy" ? copy(text) : openShareSheet(text));
    setOutcome(sent ? (way === "copy" ? "copied" : null) : "refused");
    if (sent || !shown.current) return;
    getSelection()?.selectAllChildren(shown.current);
    shown.current.scrollIntoView({ block: "center" });
  };
  return { shown, outcome, send };
}

interface SendButtonsProps {
  outcome: string | null;
  ready: boolean;
  onSend(way: Way): void;
  /** A button that outranks sending, such as a rematch. */
  main?: ComponentChildren;
}

export function SendButtons({ outcome, ready, onSend, main }: SendButtonsProps) {
  const ways: Way[] = hasShareSheet ? ["copy", "share"] : ["copy"];
  return (
    <div class="footer">
      <p role="status" class={`small centred ${outcome === "copied" ? "good" : "bad"}`}>
        {outcome && t(`share.${outcome}`)}
      </p>
      <div class="row">
        {ways.map((way) => (
          <button
            key={way}
            type="button"
            class={way === ways.at(-1) && !main ? "button primary" : "button"}
            disabled={!ready}
            onClick={() => onSend(way)}
          >
            {t(`share.${way}`)}
          </button>
        ))}
        {main}
      </div>
    </div>
  );
}
