import type { Series } from "#generated/contract";
import { dotted, personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";

/** How a series stands after the game on these dice, and why that game counts for nobody. */
export function MatchVerdict({
  series,
  seed,
}: {
  series: Series | null | undefined;
  seed: string | null;
}) {
  if (!series) return null;
  const { sides, legs, wins, best_of, winner } = series;
  const champion = winner !== null && sides[winner];
  const results = legs.find((leg) => leg.seed === seed)?.results ?? [];
  const helped = results.flatMap((row) => (row?.hinted ? personName(row) : []));
  const standing = champion
    ? t(champion.me ? "series.youWin" : "series.winner", { name: personName(champion) })
    : t("series.bestOf", { n: best_of });
  return (
    <>
      {best_of > 1 && (
        <p class={champion ? "match-verdict serif brass" : "brass"} data-testid="match">
          {dotted(standing, wins.join(":"))}
        </p>
      )}
      {helped.length > 0 && sides.length > 1 && (
        <p class="small muted">{t("series.void", { names: helped.join(", ") })}</p>
      )}
    </>
  );
}
