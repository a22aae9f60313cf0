import { ask } from "../engine/client";
import { gameFacts } from "../engine/facts";
import type { Standing } from "../engine/types";
import { personName, resultText, rounded } from "../i18n/format";
import { t } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { useLoad } from "../ui/load";

export const standingMarks = ({ unranked, hinted, late }: Standing): string[] =>
  [hinted && "hinted", unranked !== "hinted" && unranked, late && "late"]
    .filter(Boolean)
    .map((mark) => t(`mark.${mark}`));

/** Results on the same dice. Each opens in the review. */
export function Standings({ rows }: { rows: Standing[] }) {
  return (
    <ol class="card standings">
      {rows.map((row) => (
        <Line key={row.code} row={row} />
      ))}
    </ol>
  );
}

function Line({ row }: { row: Standing }) {
  // Solving each game takes a moment, so the places show first.
  const { value: found } = useLoad(() => ask("luck_and_cost", { code: row.code }), [row.code]);
  const { measure } = gameFacts(row.game);
  const { [measure]: n, ...rest } = row.result;
  const luck = rounded(found?.luck ?? 0);
  const skill =
    found &&
    t("friends.luckAndCost", { sign: luck > 0 ? "+" : "", luck, cost: rounded(found.cost) });
  return (
    <li class={row.me ? "me" : ""}>
      <a href={`#/review/code/${row.code}`}>
        <b class="place">{row.place ?? "–"}</b> <bdi class="name">{personName(row)}</bdi>{" "}
        <b class="figure">{t(`unit.${measure}`, { n })}</b>{" "}
        <small class="muted skill">
          {[skill, ...standingMarks(row)].filter(Boolean).join(" · ")}
        </small>{" "}
        <small class="muted rest">{resultText(rest)}</small>
        <Icon name="next" />
      </a>
    </li>
  );
}
