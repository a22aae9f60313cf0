import { useId } from "preact/hooks";
import { GAMES } from "../engine/facts";
import { t } from "../i18n/language";

interface ChoiceProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  options: readonly Value[];
  value: Value;
  name(option: Value): string;
  onChange(value: Value): void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={props.hideLabel ? "unseen" : "small muted"}>{props.label}</legend>
      <div>
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>{props.name(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function GameChoice(props: { value: string; onChange(game: string): void }) {
  const name = (game: string): string => t(`${game}.name`);
  return <Choice label={t("setup.game")} hideLabel options={GAMES} name={name} {...props} />;
}

/** The game that a route names, or the first one. */
export const gameOr = (named: string | undefined): string =>
  GAMES.find((game) => game === named) ?? GAMES[0] ?? "";

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small class="muted">{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}

export function FileButton(props: { label: string; onFile(file: File): void }) {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) props.onFile(file);
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
  };
  return (
    <label class="button file">
      {props.label}
      <input type="file" onChange={chosen} />
    </label>
  );
}
