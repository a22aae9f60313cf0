import { useId } from "preact/hooks";
import type { GameOrDaily } from "#generated/contract";
import { gameName } from "../i18n/format";
import { t } from "../i18n/sentences";
import { replace } from "./router";
import type { Route } from "./routes";

interface ChoiceProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  options: readonly Value[];
  value: Value | undefined;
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

interface GameChoiceProps<Game> {
  games: Game[];
  value: Game;
  onChange(game: Game): void;
}

export function GameChoice<Game extends GameOrDaily>({ games, ...props }: GameChoiceProps<Game>) {
  return <Choice label={t("setup.game")} hideLabel options={games} name={gameName} {...props} />;
}

type RouteWithGame = Route & { game: GameOrDaily };

/** Chooses the game in a screen's address. */
export function GameTabs({ games, route }: { games: GameOrDaily[]; route: RouteWithGame }) {
  const show = (game: GameOrDaily): void => replace({ ...route, game } as Route);
  return <GameChoice games={games} value={route.game} onChange={show} />;
}

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps) {
  return (
    <label class="switch spread">
      <span>
        {label}
        {note && <small class="muted own-line">{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}

interface FileButtonProps {
  label: string;
  testId?: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton(props: FileButtonProps) {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [first, ...others] = input.files ?? [];
    if (first) props.onFiles([first, ...others]);
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
  };
  return (
    <label class="button file">
      {props.label}
      <input type="file" multiple={props.multiple} data-testid={props.testId} onChange={chosen} />
    </label>
  );
}
