// A link with a challenge, its answer, or a whole series.

import type { ComponentChildren } from "preact";
import type { Podium, Series, Standing } from "#generated/contract";
import { dotted, formatName, personName, variantName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded, Problem } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { MatchVerdict } from "../challenges/MatchVerdict";
import { SeriesActions } from "../challenges/SeriesActions";
import { SeriesCard } from "../challenges/SeriesCard";
import { podiumOf, useSeriesOn } from "../challenges/series-data";
import { Standings } from "../friends/Standings";
import { marginText } from "../result/verdict";
import { useBeginning } from "../table/begin";
import { chooseGhost } from "../table/race";
import { useContest } from "./contests";
import { Entrants } from "./Entrants";
import { Accept, Invitation, Outcome } from "./Invitation";
import { usePodium } from "./podium-data";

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
  const ranked = usePodium(result.seed);
  const podium = ranked.value?.podium ?? undefined;
  const both = found.value !== undefined && ranked.value ? contest.value : undefined;
  const failed = [found, ranked].find(({ error }) => error);
  const series = found.value ?? undefined;
  const answers = (podium?.entrants.length ?? 1) - 1;
  return (
    <Loaded from={{ ...(failed ?? contest), value: both }}>
      {(played) => {
        const answered = played.rows.length > 1;
        const kind = t(answered ? "invite.answered" : "invite.challenge");
        const occasion = dotted(kind, variantName(result.variant), formatName(result.format));
        if (!played.own) {
          return <Unplayed {...{ result, series, occasion, podium, extras, atOnce }} />;
        }
        return (
          <>
            <Outcome contest={played} occasion={occasion} />
            <div class="centred">
              <MatchVerdict series={series} seed={result.seed} />
            </div>
            {series && series.legs.length > 1 && <SeriesCard series={series} />}
            {answers > 1 && (
              <OnwardTile
                to={podiumOf(result.seed)}
                title={t("podium.title")}
                note={t("podium.answers", { n: answers })}
              />
            )}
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
  podium: Podium | undefined;
}

function Unplayed({ result, series, occasion, podium, extras, atOnce }: UnplayedProps) {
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
        brief={(podium?.entrants.length ?? 0) > 1 || legs.length > 1}
      />
      <div class="centred">
        <MatchVerdict series={series} seed={result.seed} />
      </div>
      {series && legs.length > 1 && <SeriesCard series={series} />}
      {podium && <Entrants podium={podium} />}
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
