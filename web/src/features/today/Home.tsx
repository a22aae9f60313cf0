// The first screen. It needs no Python: what it knows was saved after the last game.

import "./home.css";
import { useState } from "preact/hooks";
import type { DailyGameId, Overview, Standing } from "#generated/contract";
import { applyUpdate, offlineReady, waitingUpdate } from "../../browser/offline";
import { today } from "../../browser/today";
import { settings } from "../../data/preferences";
import { DAILY_GAMES } from "../../engine/facts";
import { Emblem } from "../../games/Emblem";
import {
  capitalised,
  dateText,
  languageName,
  resultParts,
  resultText,
  WITH_WEEKDAY,
} from "../../i18n/format";
import { LANGUAGES, wantedLanguage } from "../../i18n/language";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { EngineStatus } from "../../ui/EngineStatus";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { href, WAYS, type Way } from "../../ui/routes";
import { useHeading } from "../../ui/Screen";
import { useOverview } from "../../ui/status";
import { Continue } from "./Continue";
import { resultOn, streakOn, unplayed } from "./dailies";
import { type UnfinishedRow, useGamesInProgress, useRanked } from "./home-data";
import { SafariWarning } from "./SafariWarning";

const PLACES = ["friends", "stats", "archive", "rules"] as const;
const GAMES_TO_CONTINUE = 2;

export function Home() {
  const heading = useHeading("");
  const overview = useOverview();
  const { value: inProgress = [], error, retry } = useGamesInProgress();
  const isTodays = (row: UnfinishedRow): boolean =>
    row.mode === "daily" && row.date === today.value;
  const others = inProgress.filter((row) => !isTodays(row));
  const [next] = unplayed(overview, today.value);
  return (
    <main class="screen home">
      <div class="bar">
        <select
          class="language"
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
        <a class="icon-button" href={href({ screen: "settings" })} aria-label={t("nav.settings")}>
          <Icon name="settings" />
        </a>
      </div>
      <div class="masthead">
        <h1 ref={heading} tabIndex={-1} lang="en">
          Dice O’Clock
        </h1>
        <p class="muted">{capitalised(dateText(today.value, WITH_WEEKDAY))}</p>
      </div>
      <Update />
      <div class="dailies">
        {DAILY_GAMES.map((game) => (
          <DailyCard
            key={game}
            game={game}
            overview={overview}
            featured={game === next}
            begun={inProgress.some((row) => isTodays(row) && row.game === game)}
          />
        ))}
      </div>
      {!next && <Countdown />}
      <EngineStatus />
      <Problem error={error} onRetry={retry} />
      <SafariWarning
        hasStreak={DAILY_GAMES.some((game) => streakOn(overview, game, today.value))}
      />
      {others.slice(0, GAMES_TO_CONTINUE).map((row) => (
        <Continue key={row.id} row={row} />
      ))}
      <div class="ways">
        {WAYS.map((way) => (
          <a key={way} class="card tile" href={href({ screen: "new", way })}>
            <b>{t(`way.${way}`)}</b> <small class="muted">{wayNote(way, overview)}</small>
          </a>
        ))}
      </div>
      <nav>
        {PLACES.map((place) => (
          <a key={place} href={href({ screen: place })}>
            {t(`nav.${place}`)}
          </a>
        ))}
      </nav>
      <p class="offline small muted centred" role="status">
        {offlineReady.value && t("offline.ready")}
      </p>
    </main>
  );
}

function wayNote(way: Way, { best: [best] }: Overview): string {
  if (way !== "solo" || !best) return t(`way.${way}.note`);
  const [main = []] = Object.entries(best.result);
  return t("way.solo.best", { result: resultText(Object.fromEntries([main])) });
}

function amongFriends(ranked: Standing[]): string {
  const place = ranked.find((row) => row.me)?.place;
  const n = ranked.filter((row) => !row.me).length;
  if (!n) return "";
  return place ? t("home.place", { place, of: ranked.length }) : t("home.friendsPlayed", { n });
}

interface DailyCardProps {
  game: DailyGameId;
  overview: Overview;
  featured: boolean;
  begun: boolean;
}

function DailyCard({ game, overview, featured, begun }: DailyCardProps) {
  const result = resultOn(overview, game, today.value);
  const streak = streakOn(overview, game, today.value);
  const friends = amongFriends(useRanked(game, today.value));
  const done = result && t("home.done", { result: resultParts(game, result).main });
  const notes = [streak > 0 && t("home.streak", { n: streak }), friends].filter(Boolean);
  return (
    <a
      class={featured ? "card daily featured" : "card daily"}
      href={href({ screen: "daily", game })}
    >
      <div>
        <h2>{t(`${game}.today`)}</h2>
        <p class="small muted">{done ?? t(begun ? "home.begun" : `${game}.pitch`)}</p>
        {notes.length > 0 && <p class="notes small brass">{notes.join("\n")}</p>}
      </div>
      <Emblem game={game} />
      {featured && <span class="button primary">{t(begun ? "continue" : "play")}</span>}
    </a>
  );
}

/** Offered only here, so that it never interrupts a game. */
function Update() {
  const update = waitingUpdate.value;
  const [blocked, setBlocked] = useState(false);
  if (!update) return null;
  return (
    <div class="card update" role="status">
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
