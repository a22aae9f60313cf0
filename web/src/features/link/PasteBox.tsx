import { useEffect, useRef } from "preact/hooks";
import { readClipboard } from "../../browser/clipboard";
import { t } from "../../i18n/sentences";
import { FileButton } from "../../ui/fields";
import { useUnsaved } from "../../ui/status";
import type { Arrival, Receiver } from "../receiving/receiver";

/** A text box lays out all that it holds, which for a whole chat would freeze the page. */
const LONGEST_SHOWN = 20_000;
const TYPING_MS = 100;

/** Hands the receiver what is typed, pasted or chosen. */
export function PasteBox({ receiver, label }: { receiver: Receiver; label: string }) {
  const stage = receiver.stage.value;
  const arrival = stage.name === "arrived" ? stage.plan.arrival : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = useRef<{ text: string; arrival: Arrival }>(undefined);
  const unsaved = useUnsaved();
  // The box is emptied only once all that it holds is saved.
  useEffect(() => {
    if (!box.current || !arrival || typed.current?.arrival !== arrival) return;
    const found = arrival.posted.length || arrival.profiles.length;
    const clean = found && !arrival.problemCount && !arrival.tooEarly.length && !unsaved;
    if (clean && box.current.value === typed.current.text) box.current.value = "";
  }, [arrival]);
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    if (text ? text.length <= LONGEST_SHOWN : !files.length) return;
    event.preventDefault();
    receiver.takeFiles(text ? [new Blob([text])] : files);
  };
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  // A phone's keyboard pastes line by line. Wait for the last line, so that all make one receipt.
  const typing = (): void => {
    clearTimeout(pause.current);
    pause.current = setTimeout(readBox, TYPING_MS);
  };
  const readBox = (): void => {
    const text = box.current?.value ?? "";
    if (!text.trim()) return;
    receiver.takeFiles([new Blob([text])], (found) => {
      typed.current = { text, arrival: found };
    });
  };
  const fromClipboard = async (): Promise<void> => {
    const text = await readClipboard();
    if (text === null) box.current?.focus();
    else receiver.takeFiles([new Blob([text])]);
  };
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea
          ref={box}
          rows={arrival ? 2 : 5}
          spellcheck={false}
          onPaste={pasted}
          onInput={typing}
        />
      </label>
      <div class="row">
        <FileButton
          label={t("paste.file")}
          multiple
          onFiles={(files) => receiver.takeFiles(files)}
        />
        <button type="button" class={arrival ? "button" : "button primary"} onClick={fromClipboard}>
          {t("paste.clipboard")}
        </button>
      </div>
    </>
  );
}
