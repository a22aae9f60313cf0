// What every period's table has at its top: the first three, and the best play.

import "./podium.css";
import type { Person } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";

interface Placed extends Person {
  place: number | null;
  best_play: boolean;
  skill?: number | null;
}

/** Marks a winner of last week. */
export function Crown({ worn }: { worn: boolean }) {
  if (!worn) return null;
  return (
    <span class="crown" title={t("friends.crown")}>
      <Icon name="crown" />
      <span class="unseen">{t("friends.crown")}</span>
    </span>
  );
}

interface PodiumProps<Row> {
  rows: Row[];
  crowned: number[];
  figure(row: Row): number;
}

/** Hidden from screen readers, since the list below repeats it. It needs two players or more. */
export function Podium<Row extends Placed>({ rows, crowned, figure }: PodiumProps<Row>) {
  const top = rows.filter((row) => row.place).slice(0, 3);
  if (top.length < 2) return null;
  return (
    <div class="steps" aria-hidden="true">
      {top.map((row) => (
        <div key={row.person} class={`place-${row.place}`}>
          <Crown worn={crowned.includes(row.person)} />
          <Face avatar={avatarOf(row)} />
          <Name class="name">{personName(row)}</Name>
          <b class="serif">{figure(row)}</b>
        </div>
      ))}
    </div>
  );
}

export const bestPlayers = <Row extends Placed>(rows: Row[]): Row[] =>
  rows.filter((row) => row.place).length > 1 ? rows.filter((row) => row.best_play) : [];

export function BestPlay({
  rows,
  mean,
  pending,
}: {
  rows: Placed[];
  mean?: boolean;
  pending?: boolean;
}) {
  const best = bestPlayers(rows);
  const [first] = best;
  if (!first) return pending ? <p class="small muted centred">{t("friends.grading")}</p> : null;
  return (
    <div class="card remark best-play">
      <Face avatar={avatarOf(first)} />
      <p>
        <b>{t("friends.bestPlay", { names: best.map(personName).join(", ") })}</b>{" "}
        <small class="muted own-line">
          {t(mean ? "friends.meanSkill" : "friends.skill", { n: first.skill ?? 0 })}
        </small>
      </p>
      <Icon name="skill" />
    </div>
  );
}
