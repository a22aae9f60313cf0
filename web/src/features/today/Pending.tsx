// What waits for the player besides today's dailies: challenges, and games under way.

import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { href } from "../../ui/routes";
import { Continue } from "./Continue";
import { staysOnHome, type Unfinished, useWaitingChallenges } from "./home-data";

const GAMES_SHOWN = 2;
const RIVALS_SHOWN = 4;

/** It stands above the hero, so that its late arrival moves no button. */
export function Pending({ games }: { games: Unfinished[] }) {
  const current = games.filter(staysOnHome);
  const n = current.length - GAMES_SHOWN;
  return (
    <div class="pending">
      <Challenges />
      {current.slice(0, GAMES_SHOWN).map((row) => (
        <Continue key={row.id} row={row} brief />
      ))}
      {n > 0 && (
        <a class="card tile brass" href={href({ screen: "archive" })}>
          <b aria-hidden="true">{t("home.more", { n })}</b>
          <span class="unseen">{t("home.moreUnfinished", { n })}</span>
        </a>
      )}
    </div>
  );
}

function Challenges() {
  const waiting = useWaitingChallenges();
  const sides = waiting.flatMap(({ sides }) => sides.slice(1));
  const rivals = [...new Map(sides.map((side) => [side.person, side])).values()];
  if (!rivals.length) return null;
  const [n, shown] = [waiting.length, rivals.slice(0, RIVALS_SHOWN)];
  return (
    <a class="card tile brass" href={href({ screen: "friends", tab: "challenges" })}>
      <b aria-hidden="true">{t("home.challenges.brief", { n })}</b>
      <span class="unseen">{`${t("home.challenges", { n })}: ${shown.map(personName).join(", ")}`}</span>
      <span class="faces">
        {shown.map((rival) => (
          <Face key={rival.person} avatar={avatarOf(rival)} />
        ))}
      </span>
    </a>
  );
}
