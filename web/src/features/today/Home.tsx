// The first screen. It needs no Python: what it knows was saved after the last game.

import "./home.css";
import "./dailies.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { DailyId } from "#generated/contract";
import { readClipboard } from "../../browser/clipboard";
import { applyUpdate, waitingUpdate } from "../../browser/offline";
import { today } from "../../browser/today";
import { dailyUi } from "../../dailies/registry";
import { settings } from "../../data/preferences";
import { DAILIES } from "../../engine/constants";
import { languageName } from "../../i18n/format";
import { LANGUAGES, wantedLanguage } from "../../i18n/language";
import { t } from "../../i18n/sentences";
import d12 from "../../ui/d12.svg";
import { EngineStatus } from "../../ui/EngineStatus";
import { handOver } from "../../ui/handover";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { go } from "../../ui/router";
import { href } from "../../ui/routes";
import { useHeading } from "../../ui/Screen";
import { useEngineStatus, useOverview } from "../../ui/status";
import { TabBar } from "../../ui/TabBar";
import { nextDaily, streakOn } from "./dailies";
import { type Unfinished, useGamesInProgress, useLessonOffers } from "./home-data";
import { OfflineStatus } from "./OfflineStatus";
import { Pending } from "./Pending";
import { SafariWarning } from "./SafariWarning";
import { DailyTile, NextDaily } from "./TodaysGames";
import { Ways } from "./Ways";
import { Week } from "./Week";

/** `dayDone` is the hero once every daily is played. It is not part of the first screen. */
export function Home({ dayDone }: { dayDone: ComponentChildren }) {
  const overview = useOverview();
  const { value: inProgress = [], error, retry } = useGamesInProgress();
  const isTodays = (row: Unfinished): boolean => row.mode === "daily" && row.date === today.value;
  const streak = streakOn(overview, today.value);
  const begun = inProgress.filter(isTodays).map(({ game }) => game);
  const next = nextDaily(overview, today.value, begun);
  const isOffered = useLessonOffers();
  const lessonWith = (game: DailyId) => {
    const { lesson } = dailyUi(game);
    return lesson && isOffered(lesson) ? lesson : undefined;
  };
  const daily = (game: DailyId) => ({
    ...{ game, overview },
    begun: begun.includes(game),
    lesson: lessonWith(game),
  });
  const failed = useEngineStatus().status.phase === "failed";
  return (
    <div class="tabbed">
      <main class="screen home">
        <Masthead streak={streak} />
        <Update />
        {failed && <EngineStatus />}
        <Problem error={error} onRetry={retry} />
        <SafariWarning hasStreak={streak > 0} />
        <Pending games={inProgress.filter((row) => !isTodays(row))} />
        <div class="dailies">
          {next ? <NextDaily key={next} {...daily(next)} /> : dayDone}
          <div class="daily-tiles">
            {DAILIES.filter((game) => game !== next).map((game) => (
              <DailyTile key={game} {...daily(game)} />
            ))}
          </div>
        </div>
        <div class="rest">
          <div class="week-and-paste">
            <Week overview={overview} />
            <PasteButton />
          </div>
          <Ways overview={overview} />
        </div>
        <div class="readiness">
          {!failed && <EngineStatus />}
          <OfflineStatus />
        </div>
      </main>
      <TabBar current="home" />
    </div>
  );
}

/** Takes in what is on the clipboard. Where that cannot be read, it opens the place to paste. */
function PasteButton() {
  const paste = async (): Promise<void> => {
    const text = await readClipboard();
    if (text) handOver([new Blob([text])]);
    else go({ screen: "paste" });
  };
  return (
    <button type="button" class="card paste" onClick={paste}>
      <Icon name="paste" />
      {t("home.paste")}
    </button>
  );
}

function Masthead({ streak }: { streak: number }) {
  const heading = useHeading("");
  return (
    <div class="masthead">
      <img src={d12} alt="" />
      <h1 ref={heading} class="serif" tabIndex={-1} lang="en" translate={false}>
        Dice O’Clock
      </h1>
      <p class={streak ? "streak brass" : "streak muted"} title={t("home.streak", { n: streak })}>
        <Icon name="flame" />
        <b aria-hidden="true" translate={false} data-testid="streak">
          {streak}
        </b>
        <span class="unseen">{t("home.streak", { n: streak })}</span>
      </p>
      <label class="language icon-button">
        <Icon name="language" />
        <select
          aria-label={t("settings.language")}
          value={wantedLanguage.value}
          onChange={(event) => settings.set({ language: event.currentTarget.value })}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {languageName(code)}
            </option>
          ))}
        </select>
      </label>
      <a
        class="icon-button"
        href={href({ screen: "rules" })}
        aria-label={t("nav.rules")}
        title={t("nav.rules")}
      >
        <Icon name="help" />
      </a>
      <a class="icon-button" href={href({ screen: "settings" })} aria-label={t("nav.settings")}>
        <Icon name="settings" />
      </a>
    </div>
  );
}

/** Offered only here, so that it never interrupts a game. */
function Update() {
  const update = waitingUpdate.value;
  const [blocked, setBlocked] = useState(false);
  if (!update) return null;
  return (
    <div class="card update spread" role="status">
      <p class="small">{t(blocked ? "update.blocked" : "update.ready")}</p>
      <button
        type="button"
        class="button"
        onClick={async () => setBlocked(!(await applyUpdate(update)))}
      >
        {t("update.apply")}
      </button>
    </div>
  );
}
