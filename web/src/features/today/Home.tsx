// The first screen. It needs no Python: what it knows was saved after the last game.

import "./home.css";
import { useState } from "preact/hooks";
import { readClipboard } from "../../browser/clipboard";
import { applyUpdate, waitingUpdate } from "../../browser/offline";
import { today } from "../../browser/today";
import { settings } from "../../data/preferences";
import { languageName, personName } from "../../i18n/format";
import { LANGUAGES, wantedLanguage } from "../../i18n/language";
import { t } from "../../i18n/sentences";
import d12 from "../../ui/d12.svg";
import { EngineStatus } from "../../ui/EngineStatus";
import { handOver } from "../../ui/handover";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { go } from "../../ui/router";
import { href } from "../../ui/routes";
import { useHeading } from "../../ui/Screen";
import { useOverview } from "../../ui/status";
import { TabBar } from "../../ui/TabBar";
import { HomeGames } from "./Continue";
import { streakOn } from "./dailies";
import { type Unfinished, useGamesInProgress, useWaitingChallenges } from "./home-data";
import { OfflineStatus } from "./OfflineStatus";
import { SafariWarning } from "./SafariWarning";
import { TodaysGames } from "./TodaysGames";
import { Ways } from "./Ways";
import { Week } from "./Week";

const NAMES_SHOWN = 4;

export function Home() {
  const overview = useOverview();
  const { value: inProgress = [], error, retry } = useGamesInProgress();
  const isTodays = (row: Unfinished): boolean => row.mode === "daily" && row.date === today.value;
  const streak = streakOn(overview, today.value);
  return (
    <div class="tabbed">
      <main class="screen home">
        <Masthead streak={streak} />
        <Update />
        <TodaysGames
          overview={overview}
          begun={inProgress.filter(isTodays).map(({ game }) => game)}
        />
        <EngineStatus />
        <Problem error={error} onRetry={retry} />
        <SafariWarning hasStreak={streak > 0} />
        <div class="rest">
          <div class="week-and-paste">
            <Week overview={overview} />
            <PasteButton />
          </div>
          <WaitingChallenges />
          <HomeGames rows={inProgress.filter((row) => !isTodays(row))} />
          <Ways overview={overview} />
        </div>
        <OfflineStatus />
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

function WaitingChallenges() {
  const waiting = useWaitingChallenges();
  const rivals = waiting.flatMap(({ sides }) => sides.slice(1).map(personName));
  if (!rivals.length) return null;
  return (
    <OnwardTile
      to={{ screen: "friends", tab: "challenges" }}
      title={t("home.challenges", { n: waiting.length })}
      note={[...new Set(rivals)].slice(0, NAMES_SHOWN).join(", ")}
    />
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
