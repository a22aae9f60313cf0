import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Advice, GameState, NewGame } from "#generated/contract";
import { prepareSound } from "../../browser/feedback";
import { layOutBeforeTheFrame } from "../../browser/layout";
import { wide } from "../../browser/media";
import { stayAwake } from "../../browser/wake-lock";
import { settings } from "../../data/preferences";
import { gameUi } from "../../games/registry";
import { type Controls, hasBots } from "../../games/shared/controls";
import type { Ghost } from "../../games/shared/game-ui";
import { seatOnShow } from "../../games/shared/story";
import { dayName, dotted, gameName, marksOf, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { botAvatar } from "../../ui/avatars";
import { EngineStatus } from "../../ui/EngineStatus";
import { avatarOf, type NamedAvatar, namedAvatarsOf } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Help } from "./Help";
import { Hint } from "./Hint";
import { useKeptFocus } from "./input";
import { Message } from "./Message";
import { NewDay } from "./NewDay";
import { RollOff } from "./RollOff";
import type { RaceOnShow } from "./race";
import { Seats } from "./Seats";

interface TableProps {
  state: GameState;
  /** Called only by the parts that need them, so that a tap does not redraw the whole table. */
  controls(): Controls;
  urging: string;
  race: RaceOnShow;
  rollOff: NewGame["roll_off"];
  notice: string;
  error: Error | undefined;
  onPause(paused: boolean): void;
  /** Absent until the engine has answered. */
  onHint?(): Promise<Advice | null>;
}

export function TableScreen({
  state,
  controls,
  urging,
  race,
  rollOff,
  notice,
  error,
  onPause,
  onHint,
}: TableProps) {
  const ui = gameUi(state.game);
  const [dialog, setDialog] = useState<"roll-off" | "help" | null>(
    rollOff.length && !state.count ? "roll-off" : null,
  );
  const close = (): void => setDialog(null);
  useEffect(() => onPause(dialog !== null), [dialog]);
  useEffect(() => (state.setup.real_dice ? stayAwake() : undefined), []);
  useEffect(() => prepareSound(settings.value), []);

  const avatars = namedAvatarsOf(state.setup.seats);
  const mover = avatars[seatOnShow(state)];
  const tally = state.tally && tallyText(state.tally, avatars);
  const ghosts = race.ghosts.map(({ friend, ...ghost }) => ({
    ...ghost,
    ...(avatarOf(friend ?? undefined) ?? botAvatar("watchmaker")),
    name: friend ? personName(friend) : t("bot.watchmaker"),
  }));
  const stake = race.stake && ui.stake?.(race.stake, personName(race.stake.friend));
  const toBeat =
    race.toBeat && t("home.beat", { result: resultParts(state.game, race.toBeat).main });
  const tools = (
    <>
      {state.coached && <Hint {...{ state, controls, onHint }} />}
      <IconButton icon="help" label={t("table.help")} onClick={() => setDialog("help")} />
    </>
  );
  return (
    <Screen
      title={dotted(gameName(state.daily ?? state.game), ui.when(state, state.setup.variant))}
      note={dotted(
        state.date && dayName(state.date),
        ui.goal?.(state),
        toBeat,
        tally,
        ...marksOf(state),
      )}
      tools={tools}
      class={`table ${state.game}${hasBots(state) ? " with-bots" : ""}`}
      tint={avatars.length > 1 ? mover?.hue : undefined}
    >
      <div class="race">
        <Seats {...{ state, avatars, ghosts }} />
        {ui.Turns && wide.value && (
          <section class="turns">
            <h2 class="caps">{t("table.turns")}</h2>
            <ui.Turns state={state} />
          </section>
        )}
      </div>
      <StageAndGauges {...{ state, controls, ghosts }} />
      <Message {...{ state, avatars, notice }} urging={urging || stake || ""} />
      <Moves state={state} controls={controls} behindDialog={dialog !== null} />
      <div class="alerts">
        <NewDay state={state} />
        <EngineStatus />
        <Problem error={error} />
      </div>
      {dialog === "roll-off" && <RollOff avatars={avatars} passes={rollOff} onClose={close} />}
      {dialog === "help" && <Help state={state} onClose={close} />}
    </Screen>
  );
}

/** A row of bare numbers can be read for two seats. Of more, only a clear leader is named. */
function tallyText(wins: number[], avatars: NamedAvatar[]): string {
  if (wins.length === 2) return t("table.tally", { wins: wins.join(" : ") });
  const n = Math.max(...wins);
  const [leader, level] = avatars.filter((_, seat) => wins[seat] === n);
  return leader && !level ? t("table.tally", { wins: `${leader.name} ${n}` }) : "";
}

type PartProps = Pick<TableProps, "state" | "controls">;

function StageAndGauges({ state, ghosts, ...props }: PartProps & { ghosts: Ghost[] }) {
  const ui = gameUi(state.game);
  const controls = props.controls();
  return (
    <>
      <div class="stage">
        <div>
          <ui.Stage {...{ state, controls, ghosts }} />
        </div>
      </div>
      <div class="gauges">{ui.Gauges && <ui.Gauges {...{ state, controls, ghosts }} />}</div>
    </>
  );
}

function Moves({ state, behindDialog, ...props }: PartProps & { behindDialog: boolean }) {
  const ui = gameUi(state.game);
  const controls = props.controls();
  useKeptFocus(behindDialog);
  useLayoutEffect(layOutBeforeTheFrame);
  return (
    <fieldset
      class="moves"
      tabIndex={-1}
      aria-label={t("table.moves")}
      aria-busy={controls.busy || controls.blocked !== null}
      data-count={state.count}
    >
      <ui.Moves state={state} controls={controls} />
    </fieldset>
  );
}
