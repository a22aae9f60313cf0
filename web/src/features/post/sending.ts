// Hands a text to the share sheet or the clipboard, and says honestly how that went.

import { useRef, useState } from "preact/hooks";
import { copy, hasShareSheet, openShareSheet } from "../../browser/clipboard";

export type Channel = "copy" | "share";
export type Sent = "shared" | "closed" | "copied" | "refused";

/** Tries each way in turn. When none is left, the text in `shown` is selected. */
export function useSending() {
  const shown = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<Sent>();
  const send = async (channel: Channel, text: string): Promise<Sent> => {
    setOutcome(undefined);
    let sent: Sent =
      channel === "share" && hasShareSheet ? await openShareSheet({ text }) : "refused";
    if (sent === "refused" && (await copy(text))) sent = "copied";
    setOutcome(sent);
    if (sent === "refused" && shown.current) {
      shown.current.hidden = false;
      shown.current.closest("details")?.toggleAttribute("open", true);
      getSelection()?.selectAllChildren(shown.current);
      shown.current.scrollIntoView({ block: "center" });
    }
    return sent;
  };
  return { shown, outcome, send, forget: () => setOutcome(undefined) };
}
