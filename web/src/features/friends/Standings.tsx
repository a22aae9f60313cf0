import "./standings.css";
import type { Standing } from "#generated/contract";
import { gameFacts } from "../../engine/facts";
import { dotted, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Icon } from "../../ui/Icon";
import { href } from "../../ui/routes";
import { useLuckAndCost } from "./league-data";

export const standingMarks = ({ unranked, hinted, late }: Standing): string[] =>
  ([hinted && "hinted", unranked !== "hinted" && unranked, late && "late"] as const).flatMap(
    (mark) => (mark ? t(`mark.${mark}`) : []),
  );

/** Results on the same dice. In a solved game each opens in the review. */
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
  const found = useLuckAndCost(row);
  const { main, rest } = resultParts(row.game, row.result);
  const luck = found?.luck ?? 0;
  const skill =
    found && t("friends.luckAndCost", { sign: luck > 0 ? "+" : "", luck, cost: found.cost });
  const cells = (
    <>
      <b class={row.place === 1 ? "place first" : "place"}>{row.place ?? "–"}</b>{" "}
      <bdi class="name">{personName(row)}</bdi> <b class="figure serif">{main}</b>{" "}
      <small class="muted skill">{dotted(skill, ...standingMarks(row))}</small>{" "}
      <small class="muted rest">{rest}</small>
    </>
  );
  return (
    <li class={row.me ? "me" : ""}>
      {gameFacts(row.game).solved ? (
        <a href={href({ screen: "review", of: "code", key: row.code })}>
          {cells}
          <Icon name="next" />
        </a>
      ) : (
        <div>{cells}</div>
      )}
    </li>
  );
}
