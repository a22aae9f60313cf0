import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { layOutBeforeTheFrame } from "../../browser/layout";
import { wide } from "../../browser/media";
import { today } from "../../browser/today";
import { stayAwake } from "../../browser/wake-lock";
import { gameUi } from "../../games/registry";
import type { Ghost } from "../../games/shared/game-ui";
import { UndoButton } from "../../games/shared/MoveButton";
import { avatarsAt } from "../../games/shared/seats";
import { seatOnShow } from "../../games/shared/story";
import { dayName, dotted, marksOf, nameAtTable, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Table } from "../../play/table";
import { botAvatar } from "../../ui/avatars";
import { EngineStatus } from "../../ui/EngineStatus";
import { avatarOf, type NamedAvatar } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { Announcement } from "./Announcement";
import { atEdge } from "./at-edge";
import { FlatOffer } from "./FlatOffer";
import { FlatTable, guarded, useFlat } from "./flat";
import { useKeptFocus, useTableInput } from "./input";
import { Message } from "./Message";
import { menuItems } from "./menu-items";
import { NewDay } from "./NewDay";
import { controlsOf, noticeOf, type OpenGame } from "./open-game";
import { Plaques } from "./Plaques";
import { RollOff } from "./RollOff";
import { useRace } from "./race";
import { Seats } from "./Seats";
import { type MenuItem, TableMenu } from "./TableMenu";
import { Tools } from "./Tools";
import { useWarmSolver } from "./warm-solver";

export function TableScreen(game: OpenGame) {
  return (
    <FlatTable.Provider value={useFlat(game.table.pacer.shown.value)}>
      <Parts {...game} />
    </FlatTable.Provider>
  );
}

/** Only its parts read the controls, so that a tap does not redraw the whole table. */
function Parts({ table, rollOff }: OpenGame) {
  const flat = useContext(FlatTable);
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
  const awake = state.setup.real_dice || flat !== undefined;
  useEffect(() => (awake ? stayAwake() : undefined), [awake]);

  const avatars = avatarsAt(state);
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
  const goal = ui.goal?.(state);
  const marks = marksOf(state);
  // There is room for one short line. A daily's aim gives way to anything that sets it apart.
  const aimAlone = goal && state.date === today.value && !toBeat && !marks.length;
  const day = state.date && !(state.setup.format && toBeat) && dayName(state.date);
  const goalFits = !state.date && (state.setup.format !== null || !(toBeat || marks.length));
  const circumstances = [day, goalFits && goal, toBeat, tally, ...marks];
  const items = menuItems(table, racesWatchmaker);
  const choose = (item: MenuItem): void => {
    setDialog(item.dialog ? item.testId : null);
    item.act?.();
  };
  const [only, more] = items;
  const menu =
    only && !more ? (
      <IconButton icon={only.icon} label={only.label} onClick={() => choose(only)} />
    ) : (
      <IconButton
        icon="menu"
        label={t("table.menu")}
        data-testid="table-menu"
        onClick={() => setDialog("menu")}
      />
    );
  return (
    <Screen
      title={dotted(name, when)}
      heading={
        <span class="table-title">
          <span>{name} · </span>
          <span>{when}</span>
        </span>
      }
      note={dotted(...(flat || aimAlone ? [goal] : circumstances))}
      tools={<Tools table={table} menu={menu} />}
      class={`${flat ? "flat" : "table"} ${state.game}${state.setup.real_dice ? " own-dice" : ""}`}
      tint={flat ? undefined : people > 1 ? mover?.hue : ui.tint?.(state)}
    >
      {flat ? (
        <Plaques {...{ state, avatars, flat }} />
      ) : (
        <div class="race">
          <Seats {...{ state, avatars, ghosts }} />
          {ui.Turns && wide.value && (
            <section class="turns">
              <h2 class="caps">{t("table.turns")}</h2>
              <ui.Turns state={state} />
            </section>
          )}
        </div>
      )}
      <StageAndGauges {...{ table, ghosts }} />
      <Announcement {...{ table, avatars }} />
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
        {!flat && <FlatOffer state={state} />}
        <EngineStatus />
        <Problem error={table.pacer.error.value} />
      </div>
      {dialog === "roll-off" && (
        <RollOff avatars={avatars} passes={rollOff} Die={ui.Die} onClose={close} />
      )}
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
  const flat = useContext(FlatTable);
  const atTable = { state, ghosts, controls: guarded(controlsOf(table), flat), flat: !!flat };
  const parts = (
    <>
      <div class="stage">
        <div>
          <ui.Stage {...atTable} />
        </div>
      </div>
      <div class="gauges">{ui.Gauges && <ui.Gauges {...atTable} />}</div>
    </>
  );
  if (!flat) return parts;
  const seated = Object.fromEntries(flat.edges.map((edge) => [`--seated-${edge}`, 1]));
  return (
    <div class="middle" style={{ ...seated, transform: `rotate(${flat.quarters * 90}deg)` }}>
      {parts}
    </div>
  );
}

function Moves({ table, behindDialog }: { table: Table; behindDialog: boolean }) {
  const state = table.pacer.shown.value;
  const ui = gameUi(state.game);
  const flat = useContext(FlatTable);
  const controls = guarded(controlsOf(table), flat);
  const busy = controls.busy || controls.blocked !== null;
  useLayoutEffect(layOutBeforeTheFrame, [state]);
  useKeptFocus(behindDialog, !busy && !controls.movesByItself);
  const moves = (
    <fieldset
      class="moves"
      tabIndex={-1}
      aria-label={t("table.moves")}
      aria-busy={busy}
      data-count={state.count}
    >
      <ui.Moves {...{ state, controls }} flat={!!flat} />
      {state.setup.real_dice && !flat && <UndoButton {...controls} />}
    </fieldset>
  );
  return flat ? <div {...atEdge("live-moves", flat.place)}>{moves}</div> : moves;
}
