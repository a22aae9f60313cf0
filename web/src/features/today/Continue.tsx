// The tile of an unfinished game.

import { Fragment } from "preact";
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
import { Face, namedAvatarsOf } from "../../ui/Face";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { isDiscardable, type Unfinished, useDiscarding } from "./home-data";

const SCORES_SHOWN = 4;

function standing({ game, date, seats, scores, games_won: gamesWon }: Unfinished): string {
  const words = date && isDaily(game) && dailyUi(game).words;
  if (words) return words.soFar(scores[0] ?? 0);
  const name = (seat: number): string => seatName(seats, seat);
  if (!gamesWon) return namedScores(scores, name);
  return t("home.match", { games: namedScores(gamesWon, name), scores: scores.join(" : ") });
}

/** Faces stand for the names, which would not fit. A crowd has no room for its scores either. */
function BriefStanding({ row }: { row: Unfinished }) {
  const { game, date, seats, scores } = row;
  if (date && isDaily(game) && dailyUi(game).words) return <>{standing(row)}</>;
  return (
    <>
      <span class="unseen">{standing(row)}</span>
      <span class="faces" aria-hidden="true">
        {namedAvatarsOf(seats).map((avatar, seat) => (
          <Fragment key={seat}>
            <Face avatar={avatar} />
            {seats.length <= SCORES_SHOWN && <b>{scores[seat]}</b>}
          </Fragment>
        ))}
      </span>
    </>
  );
}

export function Continue({ row, brief }: { row: Unfinished; brief?: boolean }) {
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
        <a
          class="card tile"
          href={href(daily ? { screen: "daily", game, date } : { screen: "game", id })}
        >
          <b>{`${t("continue")}: ${name}`}</b>{" "}
          <small class="muted">{brief ? <BriefStanding row={row} /> : standing(row)}</small>
        </a>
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
