import "./standings.css";
import type { ComponentChildren } from "preact";
import type { Person, Standing } from "#generated/contract";
import { constants } from "../../engine/constants";
import { dotted, marksText, personName, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { href, type Route } from "../../ui/routes";
import { bestPlayers } from "./Podium";

interface LineProps {
  person: Person & { place: number | null };
  figure: string;
  /** `note` stands under the name, and `rest` under the figure. */
  note: ComponentChildren;
  rest: ComponentChildren;
  to: Route | undefined;
}

export function Line({ person, figure, note, rest, to }: LineProps) {
  const cells = (
    <>
      <b class="place serif">{person.place ?? "–"}</b> <Face avatar={avatarOf(person)} />
      <span class="who">
        <Name class="name">{personName(person)}</Name>
      </span>{" "}
      <b class="figure serif">{figure}</b> <small class="muted note">{note}</small>{" "}
      <small class="muted figure-note">{rest}</small>
    </>
  );
  return (
    <li class={person.me ? "me" : ""}>
      {to ? (
        <a href={href(to)}>
          {cells}
          <Icon name="next" />
        </a>
      ) : (
        <div>{cells}</div>
      )}
    </li>
  );
}

interface StandingsProps {
  rows: Standing[];
  /** Leaves out the links to reviews, since a review shows the dice. */
  closed?: boolean;
}

/** Results on the same dice. In a solved game each links to its review. */
export function Standings({ rows, closed }: StandingsProps) {
  const best = bestPlayers(rows);
  const close = rows.find((row) => row.tie_broken);
  return (
    <>
      <ol class="card standings">
        {rows.map((row) => {
          const { main, rest: others } = resultParts(row.game, row.result);
          const rest = row.tie_broken ? <b class="decided">{others}</b> : others;
          const { skill, luck_score: luck } = row;
          const grades =
            typeof skill === "number" && t("friends.grades", { skill, luck: luck ?? 0 });
          const opens = !closed && constants.scoring[row.game].solved;
          const marks = dotted(
            grades,
            row.unranked === "second" && t("mark.second"),
            marksText(row),
          );
          const note = marks && (
            <>
              {marks}
              {best.includes(row) && <b class="badge"> {t("friends.bestPlay.short")}</b>}
            </>
          );
          return (
            <Line
              key={row.code}
              {...{ note, rest }}
              person={row}
              figure={main}
              to={opens ? { screen: "review", of: "code", key: row.code } : undefined}
            />
          );
        })}
      </ol>
      {close && (
        <p class="small muted centred">
          {t("attempts" in close.result ? "verdict.pointsDecide" : "verdict.rollsDecide")}
        </p>
      )}
    </>
  );
}
