import { useState } from "preact/hooks";
import { freshSeed } from "../browser/entropy";
import { memory } from "../browser/settings";
import { ask, engine } from "../engine/client";
import { gameFacts } from "../engine/facts";
import type { Format, Seat } from "../engine/types";
import { resultText } from "../i18n/format";
import { t } from "../i18n/language";
import { freshGame } from "../store/games";
import { digest } from "../store/profile";
import { begin } from "../table/begin";
import { Guide } from "../table/Guide";
import { gameUi } from "../table/game-ui";
import { Choice, GameChoice, gameOr, Switch } from "../ui/fields";
import { Problem } from "../ui/Loaded";
import { useAction } from "../ui/load";
import { Card, Screen } from "../ui/Screen";
import { NotFound } from "./NotFound";
import { namedSeats, person, SeatList } from "./SeatList";

function firstSeats(way: string): Seat[] {
  if (way === "solo") return [person()];
  if (way === "bots") return [person(), { ...person(), bot: "steady" }];
  const { names } = memory.value;
  return names.length > 1 ? names.map((name) => person(String(name))) : [person(), person()];
}

function firstRules(
  game: string,
  solo: boolean,
): { game: string; variant: string; format: Format | null } {
  const { variants, formats, tableFormat } = gameFacts(game);
  const kind = (!solo && tableFormat) || Object.keys(formats)[0];
  return {
    game,
    variant: gameUi(game).preferredVariant?.() ?? Object.keys(variants)[0] ?? "",
    format: kind ? { kind, length: formats[kind]?.default ?? 1 } : null,
  };
}

/** `#/new/together`, `bots`, `solo` or `real`. */
export function NewGame({ path: [way = ""] }: { path: string[] }) {
  const [solo, real] = [way === "solo", way === "real"];
  const [rules, setRules] = useState(() => firstRules(gameOr(memory.value.game), solo));
  const [seats, setSeats] = useState(() => firstSeats(way));
  const [rollOff, setRollOff] = useState(true);
  const [headStarts, setHeadStarts] = useState(false);
  const action = useAction();
  if (!["together", "bots", "solo", "real"].includes(way)) return <NotFound />;

  const { game, variant, format } = rules;
  const { variants } = gameFacts(game);
  const maxHeadStart = seats.length > 1 ? (variants[variant]?.headStart ?? 0) : 0;
  const headStart = headStarts ? maxHeadStart : 0;
  const record = digest.value.records[variant];
  const start = (event: Event): void => {
    event.preventDefault();
    if (action.busy) return;
    const people = seats.filter((seat) => !seat.bot).map((seat) => seat.name);
    memory.set(people.length > 1 ? { game, names: people } : { game });
    const setup = {
      variant,
      format,
      seats: namedSeats(seats, headStart > 0),
      seed: real ? null : freshSeed(),
      real_dice: real,
    };
    void action.run(() =>
      begin(ask("new_game", { setup, with_roll_off: rollOff, ...freshGame() })),
    );
  };
  if (action.busy && engine.value.phase !== "ready") {
    return (
      <Screen title={t(`way.${way}`)}>
        <Guide game={game} />
      </Screen>
    );
  }
  return (
    <Screen title={t(`way.${way}`)}>
      <form class="stack grow" onSubmit={start}>
        <GameChoice value={game} onChange={(chosen) => setRules(firstRules(chosen, solo))} />
        <Card>
          <Choice
            label={t("setup.variant")}
            options={Object.keys(variants)}
            value={variant}
            name={(name) => t(`variant.${name}`)}
            onChange={(chosen) => setRules({ ...rules, variant: chosen })}
          />
          <p class="small muted">{t(`variant.${variant}.note`)}</p>
          {format && (
            <FormatFields
              game={game}
              format={format}
              onChange={(chosen) => setRules({ ...rules, format: chosen })}
            />
          )}
          {solo && (
            <p class="brass">
              {record
                ? t("way.solo.best", { result: resultText(record.result) })
                : t("setup.noRecord")}
            </p>
          )}
          {solo && format && <p class="small muted">{t(`${game}.recordNote`)}</p>}
        </Card>
        {!solo && (
          <Card title={t("setup.players")}>
            <SeatList seats={seats} onChange={setSeats} bots={!real} maxHeadStart={headStart} />
            {!real && seats.length > 1 && (
              <Switch label={t("setup.rollOff")} checked={rollOff} onChange={setRollOff} />
            )}
            {maxHeadStart > 0 && (
              <Switch
                label={t("setup.headStart")}
                note={t("setup.headStart.note")}
                checked={headStarts}
                onChange={setHeadStarts}
              />
            )}
          </Card>
        )}
        {real && <p class="small muted">{`${t("setup.realNote")} ${t(`${game}.realNote`)}`}</p>}
        <Problem error={action.error} />
        <div class="footer">
          <button type="submit" class="button primary">
            {t("setup.start")}
          </button>
        </div>
      </form>
    </Screen>
  );
}

function FormatFields(props: { game: string; format: Format; onChange(format: Format): void }) {
  const { game, format, onChange } = props;
  const { formats } = gameFacts(game);
  const limit = formats[format.kind]?.limit;
  return (
    <>
      <Choice
        label={t("setup.format")}
        options={Object.keys(formats)}
        value={format.kind}
        name={(kind) => t(`format.${kind}`)}
        onChange={(kind) => onChange({ kind, length: formats[kind]?.default ?? 1 })}
      />
      <label class="field inline">
        <span>{t(`format.${format.kind}.length`, { limit })}</span>
        <input
          key={format.kind}
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={limit}
          defaultValue={format.length}
          onInput={(event) => onChange({ ...format, length: event.currentTarget.valueAsNumber })}
        />
      </label>
    </>
  );
}
