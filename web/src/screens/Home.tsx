// The first screen. It needs no Python: what it knows was saved after the last game.

import { useState } from "preact/hooks";
import { applyUpdate, offlineReady, waitingUpdate } from "../browser/offline";
import { settings } from "../browser/settings";
import { today } from "../browser/today";
import { ask } from "../engine/client";
import { GAMES, gameFacts } from "../engine/facts";
import { capitalised, dateText, languageName, seatName } from "../i18n/format";
import { LANGUAGES, t, wantedLanguage } from "../i18n/language";
import { readAll, type Unfinished } from "../store/database";
import { digest, roster } from "../store/profile";
import { Countdown } from "../ui/Countdown";
import { Emblem } from "../ui/Emblem";
import { EngineStatus } from "../ui/EngineStatus";
import { Icon } from "../ui/Icon";
import { useLoad } from "../ui/load";
import { OnwardTile } from "../ui/OnwardTile";
import { useHeading } from "../ui/Screen";

const WAYS = ["together", "bots", "solo", "real"];
const PLACES = ["friends", "stats", "archive", "rules"];
const GAMES_TO_CONTINUE = 2;

export async function gamesInProgress(): Promise<Unfinished[]> {
  return (await readAll("unfinished"))
    .filter((row) => !row.over)
    .sort((a, b) => b.touched - a.touched);
}

export function Home() {
  const heading = useHeading("");
  const inProgress = useLoad(gamesInProgress, []).value ?? [];
  const isTodays = (row: Unfinished): boolean => row.mode === "daily" && row.date === today.value;
  const others = inProgress.filter((row) => !isTodays(row));
  const next = GAMES.find((game) => !digest.value.games[game]?.days[today.value]);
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
        <a class="icon-button" href="#/settings" aria-label={t("nav.settings")}>
          <Icon name="settings" />
        </a>
      </div>
      <div class="masthead">
        <h1 ref={heading} tabIndex={-1} lang="en">
          Dice O’Clock
        </h1>
        <p class="muted">
          {capitalised(dateText(today.value, { weekday: "long", day: "numeric", month: "long" }))}
        </p>
      </div>
      <Update />
      <div class="dailies">
        {GAMES.map((game) => (
          <DailyCard
            key={game}
            game={game}
            featured={game === next}
            begun={inProgress.some((row) => isTodays(row) && row.game === game)}
          />
        ))}
      </div>
      {!next && <Countdown />}
      <EngineStatus />
      {others.slice(0, GAMES_TO_CONTINUE).map((row) => (
        <Continue key={row.id} row={row} />
      ))}
      <div class="ways">
        {WAYS.map((way) => (
          <a key={way} class="card tile" href={`#/new/${way}`}>
            <b>{t(`way.${way}`)}</b> <small class="muted">{wayNote(way)}</small>
          </a>
        ))}
      </div>
      <nav>
        {PLACES.map((place) => (
          <a key={place} href={`#/${place}`}>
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

function wayNote(way: string): string {
  const [best] = Object.values(digest.value.records);
  if (way !== "solo" || !best) return t(`way.${way}.note`);
  const [[measure, n] = []] = Object.entries(best.result);
  return t("way.solo.best", { result: t(`unit.${measure}`, { n }) });
}

async function amongFriends(game: string, date: string): Promise<string> {
  const results = (await readAll("results", "date", date)).filter((result) => result.game === game);
  if (!results.length) return "";
  const rows = await ask("standings", { results, roster: roster() });
  const ranked = rows.filter((row) => row.place);
  const place = ranked.find((row) => row.me)?.place;
  const n = ranked.filter((row) => !row.me).length;
  if (!n) return "";
  return place ? t("home.place", { place, of: ranked.length }) : t("home.friendsPlayed", { n });
}

function DailyCard({ game, featured, begun }: { game: string; featured: boolean; begun: boolean }) {
  const { streak, days } = digest.value.games[game] ?? {};
  const result = days?.[today.value];
  const alive = streak?.until && today.value <= streak.until;
  const friends = useLoad(() => amongFriends(game, today.value), [today.value, t("you")]).value;
  const { measure } = gameFacts(game);
  const done = result && t("home.done", { result: t(`unit.${measure}`, { n: result[measure] }) });
  const notes = [alive && t("home.streak", { n: streak.current }), friends].filter(Boolean);
  return (
    <a class={featured ? "card daily featured" : "card daily"} href={`#/daily/${game}`}>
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

export function Continue({ row }: { row: Unfinished }) {
  const scores = row.scores
    .map((score, seat) => `${seatName(row.seats, seat)} ${score}`)
    .join(", ");
  const name = [
    t(`${row.game}.name`),
    row.date && dateText(row.date),
    row.realDice && t("mark.realDice"),
  ];
  return (
    <OnwardTile
      href={row.mode === "daily" ? `#/daily/${row.game}/${row.date}` : `#/game/${row.id}`}
      title={`${t("continue")}: ${name.filter(Boolean).join(" · ")}`}
      note={scores}
    />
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
