import type { DailyGameId, GameId, Overview, Standing } from "#generated/contract";
import { today } from "../../browser/today";
import { DAILY_GAMES } from "../../engine/facts";
import { Emblem } from "../../games/Emblem";
import { dateText, gameName, resultParts, WITH_WEEKDAY } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { href } from "../../ui/routes";
import { resultOn, unplayed } from "./dailies";
import { useRanked } from "./home-data";

/** The first game that is still to play is the hero. */
export function TodaysGames({ overview, begun }: { overview: Overview; begun: GameId[] }) {
  const [next] = unplayed(overview, today.value);
  const hero = next ?? DAILY_GAMES[0];
  const games = [...DAILY_GAMES].sort((a, b) => Number(b === hero) - Number(a === hero));
  return (
    <>
      <div class="dailies">
        {games.map((game) => (
          <DailyCard
            key={game}
            {...{ game, overview }}
            hero={game === hero}
            begun={begun.includes(game)}
          />
        ))}
      </div>
      {!next && <Countdown />}
    </>
  );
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
  hero: boolean;
  begun: boolean;
}

function DailyCard({ game, overview, hero, begun }: DailyCardProps) {
  const result = resultOn(overview, game, today.value);
  const friends = amongFriends(useRanked(game, today.value));
  const done = result && t("home.done", { result: resultParts(game, result).main });
  return (
    <a class={hero ? "card daily hero" : "card daily"} href={href({ screen: "daily", game })}>
      <div>
        {hero && <p class="caps brass">{dateText(today.value, WITH_WEEKDAY)}</p>}
        <h2>
          <span class="unseen">{t(`${game}.today`)}</span>
          <span aria-hidden="true">{gameName(game)}</span>
        </h2>
        <p class={done ? "small good" : "small muted"}>
          {done ?? t(begun ? "home.begun" : `${game}.pitch`)}
        </p>
        {friends && <p class="small brass">{friends}</p>}
        {hero && (
          <span class={done ? "button" : "button primary"}>
            {t(done ? "home.result" : begun ? "continue" : "play")}
          </span>
        )}
      </div>
      <Emblem game={game} />
    </a>
  );
}
