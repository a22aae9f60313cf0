// What a table has at its top: the first three, and in one game's table the best play.

import "./podium.css";
import type { Person, Standing } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";

/** Marks a winner of last week, or with `justWon` of the week on show. */
export function Crown({ worn, justWon }: { worn: boolean; justWon?: boolean }) {
  if (!worn) return null;
  const meaning = t(justWon ? "ranking.crown" : "friends.crown");
  return (
    <span class="crown" title={meaning}>
      <Icon name="crown" />
      <span class="unseen">{meaning}</span>
    </span>
  );
}

interface PodiumProps {
  rows: (Person & { place: number | null })[];
  crowned?: number[];
}

/** Hidden from screen readers, since the list below repeats it. It needs two players or more. */
export function Podium({ rows, crowned = [] }: PodiumProps) {
  const top = rows.filter((row) => row.place).slice(0, 3);
  if (top.length < 2) return null;
  return (
    <div class="steps" aria-hidden="true">
      {top.map((row) => (
        <div key={row.person} class={`place-${row.place}`}>
          <span class="on-step">
            {crowned.includes(row.person) && (
              <span class="crown">
                <Icon name="crown" />
              </span>
            )}
            <Face avatar={avatarOf(row)} />
            <b>{row.place}</b>
          </span>
          <span class="step-front">
            <Name class="name">{personName(row)}</Name>
          </span>
        </div>
      ))}
    </div>
  );
}

export const bestPlayers = (rows: Standing[]): Standing[] =>
  rows.filter((row) => row.place).length > 1 ? rows.filter((row) => row.best_play) : [];

export function BestPlay({ rows }: { rows: Standing[] }) {
  const best = bestPlayers(rows);
  const [first] = best;
  if (!first) return null;
  return (
    <div class="card remark best-play">
      <Face avatar={avatarOf(first)} />
      <p>
        <b>{t("friends.bestPlay", { names: best.map(personName).join(", ") })}</b>{" "}
        <small class="muted own-line">{t("friends.skill", { n: first.skill ?? 0 })}</small>
      </p>
      <Icon name="skill" />
    </div>
  );
}
