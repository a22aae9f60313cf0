// Opens a game by its address, and shows its table or its result.

import { useEffect, useState } from "preact/hooks";
import type { DailyId, GameId, VariantId } from "#generated/contract";
import { addDays } from "../browser/dates";
import { today } from "../browser/today";
import { tableOf, variantOn } from "../engine/constants";
import { OfferWhileWaiting } from "../features/lesson/Offer";
import { ResultScreen } from "../features/result/ResultScreen";
import { ExportButton } from "../features/settings/Export";
import { useShortcuts } from "../features/table/input";
import { type OpenGame, useDaily, useFollowing, useStoredGame } from "../features/table/open-game";
import { TableScreen } from "../features/table/TableScreen";
import { undoWithEveryTap } from "../features/table/undo-taps";
import { gameUi } from "../games/registry";
import { dailyName, dateText, WITH_YEAR } from "../i18n/format";
import { t } from "../i18n/sentences";
import { Countdown } from "../ui/Countdown";
import { Problem, Waiting } from "../ui/Loaded";
import type { Load } from "../ui/loading";
import { href } from "../ui/routes";
import { Card, Screen } from "../ui/Screen";
import { useEngineStatus } from "../ui/status";
import { DAILY_SCREENS } from "./daily-screens";

const PREVIEW_MS = 250;

export function Game({ id, step }: { id: string; step?: string }) {
  const loaded = useStoredGame(id);
  if (!loaded.value) return <Opening title="Dice O’Clock" loaded={loaded} />;
  return <Playing key={loaded.value} {...loaded.value} step={step} onGone={loaded.retry} />;
}

export function Daily({ game, date }: { game: DailyId; date: string }) {
  const loaded = useDaily(game, date);
  const title = dailyName(game, date);
  if (loaded.value) return <Playing key={loaded.value} {...loaded.value} onGone={loaded.retry} />;
  if (loaded.value === undefined)
    return (
      <Opening title={title} loaded={loaded} game={tableOf(game)} variant={variantOn(game, date)} />
    );
  const tomorrow = date === addDays(today.value, 1);
  return (
    <Screen title={title}>
      <Card>
        <p class="centred">{tomorrow ? t("daily.notYet") : wrongClockText(date)}</p>
        {tomorrow && <Countdown until={date} />}
      </Card>
      <a class="button primary" href={href({ screen: "daily", game })}>
        {t("daily.playToday")}
      </a>
    </Screen>
  );
}

const wrongClockText = (date: string): string =>
  t("daily.wrongClock", {
    date: dateText(date, WITH_YEAR),
    today: dateText(today.value, WITH_YEAR),
  });

function Playing({ table, rollOff, step, onGone }: OpenGame & { step?: string; onGone(): void }) {
  useFollowing(table, onGone);
  const state = table.pacer.shown.value;
  const cause = table.pacer.cause.value;
  const OwnScreen = state.daily && DAILY_SCREENS[state.daily];
  if (OwnScreen) return <OwnScreen {...{ table, rollOff, step }} />;
  if (state.to_move !== null || cause === "final_move")
    return <TableScreen {...{ table, rollOff }} />;
  return <Finished table={table} />;
}

function Finished({ table }: Pick<OpenGame, "table">) {
  useShortcuts();
  const state = table.pacer.shown.value;
  return (
    <ResultScreen
      state={state}
      ui={gameUi(state.game)}
      justEnded={table.pacer.cause.value === "move"}
      onUndo={() => undoWithEveryTap(() => table.undo())}
      changeRecord={table.changeRecord}
    />
  );
}

function Opening({
  title,
  loaded,
  game,
  variant,
}: {
  title: string;
  loaded: Load<unknown>;
  game?: GameId | null;
  variant?: VariantId;
}) {
  const { error, retry } = loaded;
  // At a start from cached files the table is a moment away, and drawing this would delay it.
  const [early, setEarly] = useState(useEngineStatus().near);
  useEffect(() => {
    const timer = setTimeout(() => setEarly(false), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (early && !error) return null;
  const unreadable = ["damaged", "too_deep", "newer"].includes(String(error?.cause));
  return (
    <Screen title={title}>
      {error ? (
        <Problem error={error} onRetry={retry} />
      ) : game ? (
        <OfferWhileWaiting {...{ game, variant }} />
      ) : (
        <Waiting />
      )}
      {unreadable && (
        <Card>
          <p>{t("error.keptUntouched")}</p>
          <ExportButton />
        </Card>
      )}
    </Screen>
  );
}
