// Today's dailies: the next one as the hero, and the others as tiles.

import type { DailyId, GameId, Overview } from "#generated/contract";
import { today } from "../../browser/today";
import { dailyUi } from "../../dailies/registry";
import { variantOn } from "../../engine/constants";
import {
  dotted,
  gameName,
  gameNameOn,
  personName,
  pitchOn,
  resultParts,
  unbroken,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { resultOn } from "./dailies";
import { Hero } from "./Hero";
import { lessonOf, useRanked } from "./home-data";

const FACES_SHOWN = 3;

interface DailyProps {
  game: DailyId;
  overview: Overview;
  begun: boolean;
  /** The lesson to offer with it. */
  lesson?: GameId;
}

/** The result to beat, or the player's place once they have played. A tile has no room for a name. */
function AmongFriends({ game, named }: { game: DailyId; named?: boolean }) {
  const ranked = useRanked(game, today.value);
  const friends = ranked.filter((row) => !row.me);
  const [leader] = friends;
  if (!leader) return null;
  const place = ranked.find((row) => row.me)?.place;
  const toBeat = {
    name: personName(leader),
    result: unbroken(resultParts(game, leader.result).main),
  };
  return (
    <p class="brass among">
      <span class="faces">
        {friends.slice(0, FACES_SHOWN).map((row) => (
          <Face key={row.person} avatar={avatarOf(row)} />
        ))}
      </span>
      <span class={place || named ? "" : "unseen"}>
        {place ? t("home.place", { place, of: ranked.length }) : t("home.toBeat", toBeat)}
      </span>
      {!place && !named && <span aria-hidden="true">{toBeat.result}</span>}
    </p>
  );
}

function Title({ game }: { game: DailyId }) {
  const name = gameNameOn(game, today.value);
  return (
    <h2>
      <span class="unseen">{dotted(t(`${game}.today`), variantOn(game, today.value) && name)}</span>
      <span aria-hidden="true">{name}</span>
    </h2>
  );
}

/** A daily that changes goes by today's variant, so its own name stands above that. */
const kindOf = (game: DailyId) =>
  variantOn(game, today.value) && <span aria-hidden="true">{t(`${game}.today`)}</span>;

const begunText = (game: DailyId): string => dailyUi(game).words?.begun() ?? t("home.begun");

export function NextDaily({ game, begun, lesson }: DailyProps) {
  const { Emblem } = dailyUi(game);
  const address = href({ screen: "daily", game });
  const actions = lesson ? (
    <>
      <a class="button primary" href={href(lessonOf(lesson))} data-testid="lesson-offer">
        {t("home.learn")}
      </a>
      <a class="button" href={address} aria-label={`${t("home.playNow")}: ${t(`${game}.today`)}`}>
        {t("home.playNow")}
      </a>
    </>
  ) : (
    <span class="button primary">{t(begun ? "continue" : "play")}</span>
  );
  return (
    <Hero
      class="daily"
      href={lesson ? undefined : address}
      caps={kindOf(game)}
      picture={<Emblem date={today.value} />}
      actions={actions}
    >
      <Title game={game} />
      <p class="aim">{pitchOn(game, today.value)}</p>
      {begun ? <p class="brass">{begunText(game)}</p> : <AmongFriends game={game} named />}
    </Hero>
  );
}

export function DailyTile({ game, overview, begun, lesson }: DailyProps) {
  const { Emblem, brief } = dailyUi(game);
  const result = resultOn(overview, game, today.value);
  const kind = kindOf(game);
  return (
    <div class="card daily daily-tile">
      <a href={href({ screen: "daily", game })}>
        <Emblem date={today.value} />
        <div>
          {kind && <p class="caps brass">{kind}</p>}
          <Title game={game} />
          {result ? (
            <p class="good">{t("home.done", { result: resultParts(game, result).main })}</p>
          ) : (
            <p class="muted">
              {begun ? begunText(game) : (brief?.() ?? pitchOn(game, today.value))}
            </p>
          )}
          <AmongFriends game={game} />
        </div>
      </a>
      {lesson && (
        <a
          class="to-lesson brass"
          href={href(lessonOf(lesson))}
          aria-label={`${t("home.lesson")}: ${gameName(lesson)}`}
        >
          <Icon name="learn" />
          {t("home.lesson")}
        </a>
      )}
    </div>
  );
}
