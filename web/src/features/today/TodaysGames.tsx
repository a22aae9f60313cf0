import type { ComponentChildren } from "preact";
import type { DailyId, GameOrDaily, Overview } from "#generated/contract";
import { today } from "../../browser/today";
import { dailyUi } from "../../dailies/registry";
import { DAILIES, variantOn } from "../../engine/constants";
import {
  dateText,
  dayName,
  dotted,
  gameNameOn,
  personName,
  pitchOn,
  resultParts,
  unbroken,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { avatarOf, Face } from "../../ui/Face";
import { href } from "../../ui/routes";
import { resultOn, unplayed } from "./dailies";
import { useRanked } from "./home-data";

/** The first daily that is still to play gets the large card, the `hero`. */
export function TodaysGames({ overview, begun }: { overview: Overview; begun: GameOrDaily[] }) {
  const [next] = unplayed(overview, today.value);
  const hero = next ?? DAILIES[0];
  const games = [...DAILIES].sort((a, b) => Number(b === hero) - Number(a === hero));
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

const FACES_SHOWN = 3;

/** The result to beat, or the player's place once they have played. Alone, the children. */
function AmongFriends(props: { game: DailyId; done: boolean; children: ComponentChildren }) {
  const { game, done } = props;
  const ranked = useRanked(game, today.value);
  const friends = ranked.filter((row) => !row.me);
  const [leader] = friends;
  if (!leader) return <>{props.children}</>;
  const place = ranked.find((row) => row.me)?.place;
  const { main } = resultParts(game, leader.result);
  const toBeat = t(done ? "home.leader" : "home.toBeat", {
    name: personName(leader),
    result: unbroken(main),
  });
  return (
    <p class="small brass among">
      <span class="faces">
        {friends.slice(0, FACES_SHOWN).map((row) => (
          <Face key={row.person} avatar={avatarOf(row)} />
        ))}
      </span>
      <span>{place ? t("home.place", { place, of: ranked.length }) : toBeat}</span>
    </p>
  );
}

interface DailyCardProps {
  game: DailyId;
  overview: Overview;
  hero: boolean;
  begun: boolean;
}

function DailyCard({ game, overview, hero, begun }: DailyCardProps) {
  const { Emblem, words } = dailyUi(game);
  const result = resultOn(overview, game, today.value);
  const done = result && t("home.done", { result: resultParts(game, result).main });
  // A daily that changes says what it is today, also when friends have played it.
  const changes = Boolean(variantOn(game, today.value));
  const name = gameNameOn(game, today.value);
  const pitch = !done && !begun && <p class="small muted">{pitchOn(game, today.value)}</p>;
  return (
    <a
      class={hero ? "card daily spread hero" : "card daily spread"}
      href={href({ screen: "daily", game })}
    >
      <div>
        {(hero || changes) && (
          <p class="caps brass" aria-hidden={changes}>
            {changes
              ? t(`${game}.today`)
              : dotted(dayName(today.value), dateText(today.value, { weekday: "long" }))}
          </p>
        )}
        <h2>
          <span class="unseen">{dotted(t(`${game}.today`), changes && name)}</span>
          <span aria-hidden="true">{name}</span>
        </h2>
        {(done || begun) && (
          <p class={done ? "small good" : "small muted"}>
            {done ?? words?.begun() ?? t("home.begun")}
          </p>
        )}
        {changes && pitch}
        <AmongFriends game={game} done={Boolean(done)}>
          {!changes && pitch}
        </AmongFriends>
        {hero && (
          <span class={done ? "button" : "button primary"}>
            {t(done ? "home.result" : begun ? "continue" : "play")}
          </span>
        )}
      </div>
      <Emblem date={today.value} />
    </a>
  );
}
