import "./series.css";
import type { Series, Standing } from "#generated/contract";
import { marksText, personName, resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Name } from "../../ui/Name";

function Cell({ row, won }: { row: Standing | null; won: boolean }) {
  if (!row) return <td class="muted">{t("series.toPlay")}</td>;
  return (
    <td class={won ? "good won" : ""}>
      {resultText(row.result)} <small class="muted">{marksText(row)}</small>
      {won && <span class="unseen">, {t("archive.won")}</span>}
    </td>
  );
}

/** The score, and each leg side by side. */
export function SeriesCard({ series }: { series: Series }) {
  const { sides, legs, wins, best_of } = series;
  return (
    <section class="card series" data-testid="series">
      <h2 class="caps centred">{t("series.bestOf", { n: best_of })}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {sides.map((side, place) => (
              <th key={side.person} scope="col">
                <Face avatar={avatarOf(side)} /> <b class="serif">{wins[place]}</b>{" "}
                <Name class="name">{personName(side)}</Name>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {legs.map(({ seed, results, winner: won }, place) => (
            <tr key={seed}>
              <th scope="row" class="muted">
                {place + 1}
              </th>
              {results.map((row, side) => (
                <Cell key={side} row={row} won={side === won} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
