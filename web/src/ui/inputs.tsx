// Fields that take what any keyboard or input method gives.

import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fitTyped, isBlank, type Room, wholeNumber } from "../i18n/letters";
import { t } from "../i18n/sentences";

type Attributes = Pick<
  InputHTMLAttributes,
  "aria-label" | "aria-describedby" | "autocomplete" | "placeholder" | "required" | "onFocus"
>;

/** The browser shows the problem, if there is one, and keeps the form from being sent. */
function useProblem(problem: string) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setCustomValidity(problem), [problem]);
  return input;
}

interface NameInputProps extends Attributes {
  value: string;
  room: Room;
  /** `cut`: something that was typed did not fit. */
  onName(name: string, cut: boolean): void;
}

export function NameInput({ value, room, onName, ...attributes }: NameInputProps) {
  // An input method's unfinished reading may be longer than the name that it becomes.
  const [reading, setReading] = useState<string>();
  const take = (input: HTMLInputElement, composing: boolean): void => {
    const typed = input.value;
    const { text, caret } = fitTyped(typed, input.selectionEnd ?? typed.length, room);
    const cut = !composing && text !== typed;
    setReading(composing ? typed : undefined);
    if (cut) {
      input.value = text;
      input.setSelectionRange(caret, caret);
    }
    onName(text, cut);
  };
  return (
    <input
      {...attributes}
      ref={useProblem(attributes.required && isBlank(value) ? t("field.name") : "")}
      type="text"
      value={reading ?? value}
      onInput={(event) => take(event.currentTarget, event.isComposing)}
      onCompositionEnd={(event) => take(event.currentTarget, false)}
    />
  );
}

interface NumberInputProps extends Attributes {
  value: number;
  least: number;
  most: number;
  /** An empty field gives 0. */
  onNumber(value: number): void;
}

export function NumberInput({ value, least, most, onNumber, ...attributes }: NumberInputProps) {
  const [typed, setTyped] = useState("");
  const numberIn = (text: string): number => (text.trim() ? wholeNumber(text) : 0);
  const fits = value >= least && value <= most;
  return (
    <input
      {...attributes}
      ref={useProblem(fits ? "" : t("field.number", { least, most }))}
      type="text"
      inputMode="numeric"
      autocomplete="off"
      value={Object.is(numberIn(typed), value) ? typed : value || ""}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onNumber(numberIn(text));
      }}
    />
  );
}

/** For a form's `onKeyDown`: Enter in a field goes on to the next, and at last to the button. */
export function enterGoesOn(event: KeyboardEvent): void {
  // Safari ends the composition first, and gives the Enter that ended it this code.
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
  if (event.repeat) event.preventDefault();
  if (!(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const all = [...(event.target.form?.elements ?? [])] as HTMLInputElement[];
  const later = all.slice(all.indexOf(event.target) + 1);
  later.find(({ type }) => type === "text" || type === "submit")?.focus();
}
