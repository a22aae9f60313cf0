// Copying a text or handing it to the share sheet, and saying honestly how that went.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { copy, hasShareSheet, openShareSheet } from "../browser/clipboard";
import { t } from "../i18n/sentences";

export type Channel = "copy" | "share";

export function useSending() {
  const shown = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  const send = async (channel: Channel, text: string): Promise<void> => {
    setOutcome(null);
    const sent =
      channel === "copy" ? await copy(text) : (await openShareSheet({ text })) !== "refused";
    setOutcome(sent ? (channel === "copy" ? "copied" : null) : "refused");
    if (sent || !shown.current) return;
    getSelection()?.selectAllChildren(shown.current);
    shown.current.scrollIntoView({ block: "center" });
  };
  return { shown, outcome, send };
}

interface SendButtonsProps {
  outcome: "copied" | "refused" | null;
  ready: boolean;
  onSend(channel: Channel): void;
  /** A button that outranks sending, such as a rematch. */
  main?: ComponentChildren;
}

export function SendButtons({ outcome, ready, onSend, main }: SendButtonsProps) {
  const channels: Channel[] = hasShareSheet ? ["copy", "share"] : ["copy"];
  return (
    <div class="footer">
      <p role="status" class={`small centred ${outcome === "copied" ? "good" : "bad"}`}>
        {outcome && t(`share.${outcome}`)}
      </p>
      <div class="row">
        {channels.map((channel) => (
          <button
            key={channel}
            type="button"
            class={channel === channels.at(-1) && !main ? "button primary" : "button"}
            disabled={!ready}
            onClick={() => onSend(channel)}
          >
            {t(`share.${channel}`)}
          </button>
        ))}
        {main}
      </div>
    </div>
  );
}
