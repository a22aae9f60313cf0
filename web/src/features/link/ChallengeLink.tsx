// A link with a challenge, its answer, or a whole series.

import type { ComponentChildren } from "preact";
import type { Series, Standing } from "#generated/contract";
import { dotted, formatName, personName, variantName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded, Problem } from "../../ui/Loaded";
import { MatchVerdict } from "../challenges/MatchVerdict";
import { SeriesActions } from "../challenges/SeriesActions";
import { SeriesCard } from "../challenges/SeriesCard";
import { useSeriesOn } from "../challenges/series-data";
import { Standings } from "../friends/Standings";
import { marginText } from "../result/verdict";
import { useBeginning } from "../table/begin";
import { chooseGhost } from "../table/race";
import { type Contest, useContest } from "./contests";
import { Accept, Invitation, Outcome } from "./Invitation";

interface ChallengeLinkProps {
  result: Standing;
  extras: ComponentChildren;
  atOnce: boolean;
  /** The part of the extras that a series of the player's own shows too. */
  notices?: ComponentChildren;
}

export function ChallengeLink({ result, extras, notices, atOnce }: ChallengeLinkProps) {
  const contest = useContest(result);
  const found = useSeriesOn(result.seed, result.person);
  const both = contest.value && found.value !== undefined ? contest.value : undefined;
  const series = found.value ?? undefined;
  return (
    <Loaded from={{ ...(found.error ? found : contest), value: both }}>
      {(played) => {
        const answered = played.rows.length > 1;
        const kind = t(answered ? "invite.answered" : "invite.challenge");
        const occasion = dotted(kind, variantName(result.variant), formatName(result.format));
        if (!played.own) {
          return <Unplayed {...{ result, series, occasion, extras, atOnce }} rows={played.rows} />;
        }
        return (
          <>
            <Outcome contest={played} occasion={occasion} />
            <div class="centred">
              <MatchVerdict series={series} seed={result.seed} />
            </div>
            {series && series.legs.length > 1 && <SeriesCard series={series} />}
            {answered && <Standings rows={played.rows} />}
            {series?.sides[0]?.me ? (
              <>
                {notices}
                <SeriesActions series={series} />
              </>
            ) : (
              extras
            )}
          </>
        );
      }}
    </Loaded>
  );
}

interface UnplayedProps extends ChallengeLinkProps {
  series: Series | undefined;
  occasion: string;
  rows: Contest["rows"];
}

function Unplayed({ result, series, occasion, rows, extras, atOnce }: UnplayedProps) {
  const { error, answer } = useBeginning();
  const { legs = [], sides = [], challenger = 0 } = series ?? {};
  const ours = Boolean(sides[0]?.me);
  // Somebody who opens an answer races the challenger, and not whoever has answered.
  const opening = legs.length === 1 ? legs[0]?.results[challenger] : undefined;
  const rival = opening ?? result;
  const between = series && !ours && betweenText(series, result.seed);
  const accept = (): void => {
    chooseGhost(result.seed, rival.person);
    answer(rival.code, ours && legs.length > 1);
  };
  return (
    <>
      <Invitation
        occasion={occasion}
        format={result.format}
        from={rival}
        result={rival}
        headline={between || undefined}
        brief={rows.length > 1 || legs.length > 1}
      />
      <div class="centred">
        <MatchVerdict series={series} seed={result.seed} />
      </div>
      {series && legs.length > 1 && <SeriesCard series={series} />}
      {rows.length > 1 && <Standings rows={rows} closed />}
      {extras}
      <Problem error={error} />
      <div class="footer">
        <Accept result={rival} atOnce={atOnce} onAccept={accept} />
      </div>
    </>
  );
}

/** How a leg went between two other people, once both have played it. */
function betweenText({ legs, sides }: Series, seed: string): string {
  const { winner = null, margin } = legs.find((leg) => leg.seed === seed) ?? {};
  const [one = "", other = ""] = (winner ? [...sides].reverse() : sides).map(personName);
  if (!margin) return "";
  return t(winner === null ? "invite.tied" : "invite.beat", {
    one,
    other,
    margin: marginText(margin),
  });
}
