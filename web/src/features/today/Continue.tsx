// Unfinished games: a tile for each, and the few that Home shows.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dailyUi } from "../../dailies/registry";
import { gameInfo, isDaily, isGame } from "../../engine/constants";
import {
  dateText,
  dotted,
  gameNameOn,
  namedScores,
  seatName,
  variantName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Confirm } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { href } from "../../ui/routes";
import { isDiscardable, staysOnHome, type Unfinished, useDiscarding } from "./home-data";

const SHOWN_ON_HOME = 2;

function standing({ game, date, seats, scores, games_won: gamesWon }: Unfinished): string {
  const words = date && isDaily(game) && dailyUi(game).words;
  if (words) return words.soFar(scores[0] ?? 0);
  const name = (seat: number): string => seatName(seats, seat);
  if (!gamesWon) return namedScores(scores, name);
  return t("home.match", { games: namedScores(gamesWon, name), scores: scores.join(" : ") });
}

export function Continue({ row }: { row: Unfinished }) {
  const { id, game, variant, date, mode } = row;
  const usual = date || !isGame(game) || variant === gameInfo(game).variants[0]?.name;
  const [asking, setAsking] = useState(false);
  const { discard, error } = useDiscarding();
  const name = dotted(
    usual ? gameNameOn(game, date) : variantName(variant),
    date && dateText(date),
    (mode === "practice" || mode === "challenge") && t(`mark.${mode}`),
    row.real_dice && t("mark.realDice"),
  );
  const tile = useRef<HTMLDivElement>(null);
  // Discarding removes the focused button, so the focus moves to the heading.
  useLayoutEffect(() => {
    const own = tile.current;
    return () => {
      if (own?.contains(document.activeElement))
        document.querySelector("h1")?.focus({ preventScroll: true });
    };
  }, []);
  const daily = mode === "daily" && date && isDaily(game);
  return (
    <>
      <div ref={tile} class="unfinished">
        <OnwardTile
          to={daily ? { screen: "daily", game, date } : { screen: "game", id }}
          title={`${t("continue")}: ${name}`}
          note={standing(row)}
        />
        {isDiscardable(row) && (
          <IconButton icon="close" label={t("archive.discard")} onClick={() => setAsking(true)} />
        )}
      </div>
      <Problem error={error} />
      {asking && (
        <Confirm
          title={t("archive.discard")}
          action={t("archive.discardNow")}
          danger
          onConfirm={() => discard(id)}
          onClose={() => setAsking(false)}
        >
          <p>{dotted(name, standing(row))}</p>
          <p>{t("archive.discardWarning")}</p>
        </Confirm>
      )}
    </>
  );
}

export function HomeGames({ rows }: { rows: Unfinished[] }) {
  const current = rows.filter(staysOnHome);
  const n = current.length - SHOWN_ON_HOME;
  if (!current.length) return null;
  return (
    <div class="stack">
      {current.slice(0, SHOWN_ON_HOME).map((row) => (
        <Continue key={row.id} row={row} />
      ))}
      {n > 0 && (
        <a class="more small brass" href={href({ screen: "archive" })}>
          {t("home.moreUnfinished", { n })}
        </a>
      )}
    </div>
  );
}
