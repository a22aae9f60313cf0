import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { layOutBeforeTheFrame } from "../../browser/layout";
import { narrow, wide } from "../../browser/media";
import { today } from "../../browser/today";
import { stayAwake } from "../../browser/wake-lock";
import { gameUi } from "../../games/registry";
import type { Ghost } from "../../games/shared/game-ui";
import { seatOnShow } from "../../games/shared/story";
import {
  capitalised,
  dayName,
  dotted,
  marksOf,
  nameAtTable,
  personName,
  resultParts,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { botAvatar } from "../../ui/avatars";
import { EngineStatus } from "../../ui/EngineStatus";
import { avatarOf, type NamedAvatar, namedAvatarsOf } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Hint } from "./Hint";
import { useKeptFocus, useTableInput } from "./input";
import { Message } from "./Message";
import { menuItems } from "./menu-items";
import { Mute } from "./Mute";
import { NewDay } from "./NewDay";
import { controlsOf, noticeOf, type OpenGame } from "./open-game";
import { RollOff } from "./RollOff";
import { useRace } from "./race";
import { Seats } from "./Seats";
import { type MenuItem, TableMenu } from "./TableMenu";
import { useWarmSolver } from "./warm-solver";

const SHORT_WHEN = 11;

/** Only its parts read the controls, so that a tap does not redraw the whole table. */
export function TableScreen({ table, rollOff }: OpenGame) {
  const state = table.pacer.shown.value;
  useTableInput(table);
  useWarmSolver(state.setup.variant, table.previewing);
  const race = useRace(state, table.previewing);
  const ui = gameUi(state.game);
  // "roll-off", "menu", or the test id of the menu's item that is open.
  const [dialog, setDialog] = useState<string | null>(
    rollOff.length && !state.count ? "roll-off" : null,
  );
  const close = (): void => setDialog(null);
  useEffect(() => table.automatic.waitFor("dialog", dialog !== null), [dialog]);
  useEffect(() => (state.setup.real_dice ? stayAwake() : undefined), []);

  const avatars = namedAvatarsOf(state.setup.seats);
  const mover = avatars[seatOnShow(state)];
  const people = state.setup.seats.filter(({ bot }) => !bot).length;
  const tally = state.tally && tallyText(state.tally, avatars);
  const ghosts = race.ghosts.map(({ friend, ...ghost }) => ({
    ...ghost,
    ...(avatarOf(friend ?? undefined) ?? botAvatar("watchmaker")),
    name: friend ? personName(friend) : t("bot.watchmaker"),
  }));
  const racesWatchmaker = race.ghosts.some(({ friend }) => !friend);
  const stake = race.stake && ui.stake?.(race.stake, personName(race.stake.friend));
  const toBeat =
    race.toBeat && t("home.beat", { result: resultParts(state.game, race.toBeat).main });
  const name = nameAtTable(state.daily ?? state.game, state.setup.variant);
  const when = ui.when(state, state.setup.variant);
  // On a phone a match's attempt, or sudden death, leaves no room for the name in the title.
  const crowded = state.setup.format !== null || when.length > SHORT_WHEN;
  const goal = ui.goal?.(state);
  const marks = marksOf(state);
  // There is room for one short line. A daily's aim gives way to anything that sets it apart.
  const aimAlone = goal && state.date === today.value && !toBeat && !marks.length;
  const day = state.date && !(crowded && toBeat) && dayName(state.date);
  const goalFits = !state.date && (state.setup.format !== null || !(toBeat || marks.length));
  const circumstances = [day, goalFits && goal, toBeat, tally, ...marks];
  const items = menuItems(table, racesWatchmaker);
  const choose = (item: MenuItem): void => {
    setDialog(item.dialog ? item.testId : null);
    item.act?.();
  };
  const [only, more] = items;
  const tools = (
    <>
      <Mute />
      {state.coached && <Hint table={table} />}
      {only && !more ? (
        <IconButton icon={only.icon} label={only.label} onClick={() => choose(only)} />
      ) : (
        <IconButton
          icon="menu"
          label={t("table.menu")}
          data-testid="table-menu"
          onClick={() => setDialog("menu")}
        />
      )}
    </>
  );
  return (
    <Screen
      title={crowded || narrow.value ? capitalised(when) : dotted(name, when)}
      note={dotted(crowded && !narrow.value && name, ...(aimAlone ? [goal] : circumstances))}
      tools={tools}
      class={`table ${state.game}`}
      tint={people > 1 ? mover?.hue : ui.tint?.(state)}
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
      <StageAndGauges {...{ table, ghosts }} />
      <Message
        {...{ state, avatars, racesWatchmaker }}
        notice={noticeOf(table)}
        ghostIsHeld={ghosts.some(({ held_back }) => held_back)}
        stake={stake || ""}
        finishing={table.automatic.finisher.value !== null}
      />
      <Moves table={table} behindDialog={dialog !== null} />
      <div class="alerts">
        <NewDay state={state} />
        <EngineStatus />
        <Problem error={table.pacer.error.value} />
      </div>
      {dialog === "roll-off" && <RollOff avatars={avatars} passes={rollOff} onClose={close} />}
      {dialog === "menu" && <TableMenu items={items} onChoose={choose} onClose={close} />}
      {items.find(({ testId }) => testId === dialog)?.dialog?.(close)}
    </Screen>
  );
}

/** Two seats get "2 : 1". With more seats it names the leader, if there is only one. */
function tallyText(wins: number[], avatars: NamedAvatar[]): string {
  if (wins.length === 2) return t("table.tally", { wins: wins.join(" : ") });
  const n = Math.max(...wins);
  const [leader, level] = avatars.filter((_, seat) => wins[seat] === n);
  return leader && !level ? t("table.tally", { wins: `${leader.name} ${n}` }) : "";
}

function StageAndGauges({ table, ghosts }: { table: Table; ghosts: Ghost[] }) {
  const state = table.pacer.shown.value;
  const ui = gameUi(state.game);
  const controls = controlsOf(table);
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

function Moves({ table, behindDialog }: { table: Table; behindDialog: boolean }) {
  const state = table.pacer.shown.value;
  const ui = gameUi(state.game);
  const controls = controlsOf(table);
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
