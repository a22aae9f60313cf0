import "./challenge.css";
import type { Podium as Challenge, Entrant } from "#generated/contract";
import { dotted, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Route } from "../../ui/routes";
import { Podium } from "../friends/Podium";
import { Line } from "../friends/Standings";
import { stepsOf } from "../friends/steps";

/** A challenge's podium, and under it everyone else. With `linked` a rival leads to their series. */
export function Entrants({ podium, linked }: { podium: Challenge; linked?: boolean }) {
  const { entrants, game } = podium;
  const { apart } = stepsOf(entrants);
  const below = entrants.filter((row) => !apart.includes(row));
  const winners = entrants.filter(({ place }) => place === 1).map(({ person }) => person);
  const to = ({ me, code }: Entrant): Route | undefined =>
    linked && !me ? { screen: "r", codes: code } : undefined;
  const told = (row: Entrant) => {
    const { main, rest } = resultParts(game, row.result);
    return { result: dotted(main, row.tie_broken && rest), to: to(row) };
  };
  if (entrants.length < 2) return null;
  return (
    <div class="stack entrants" data-testid="entrants">
      <Podium rows={entrants} crowned={winners} told={told} />
      {below.length > 0 && (
        <ol class="card standings">
          {below.map((row) => {
            const { main, rest } = resultParts(game, row.result);
            return (
              <Line
                key={row.person}
                person={row}
                figure={main}
                note={row.hinted && t("mark.hinted")}
                rest={row.tie_broken && <b class="decided">{rest}</b>}
                to={to(row)}
              />
            );
          })}
        </ol>
      )}
    </div>
  );
}
