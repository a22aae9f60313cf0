// What a table has at its top: the first places, and in one game's table the best play.

import "./podium.css";
import type { Person, Standing } from "#generated/contract";
import { personName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { href, type Route } from "../../ui/routes";
import { stepsOf } from "./steps";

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

type Placed = Person & { place: number | null };

interface PodiumProps<Row> {
  rows: Row[];
  crowned?: number[];
  /**
   * What a step says under its name, and where it leads. With it the list below leaves out those
   * who have a step of their own. Without it the podium is a picture of that list.
   */
  told?(row: Row): { result: string; to: Route | undefined };
}

/** It needs two players or more. */
export function Podium<Row extends Placed>({ rows, crowned = [], told }: PodiumProps<Row>) {
  const { apart, together, level } = stepsOf(rows);
  if (!apart.length && !together.length) return null;
  const standing = (row: Row) => (
    <span key={row.person} class="on-step">
      {crowned.includes(row.person) && (
        <span class="crown">
          <Icon name="crown" />
        </span>
      )}
      <Face avatar={avatarOf(row)} />
      <b>{row.place}</b>
    </span>
  );
  const step = (row: Row) => {
    const { result, to } = told?.(row) ?? {};
    const Step = to ? "a" : "div";
    return (
      <Step key={row.person} class={`place-${row.place}`} href={to && href(to)}>
        {standing(row)}{" "}
        <span class="step-front">
          <Name class="name">{personName(row)}</Name> {result && <small>{result}</small>}
          {!told && level > 0 && row === apart.at(-1) && <small>+{level}</small>}
        </span>
      </Step>
    );
  };
  const isTold = told && apart.length > 0;
  return (
    <div class={isTold ? "steps told" : "steps"} aria-hidden={!isTold} data-testid="podium">
      {apart.map(step)}
      {together.length > 0 && (
        <div class="place-1 shared-step">
          <span>{together.map(standing)}</span>
          <span class="step-front">
            {together.map((row) => (
              <Name key={row.person} class="name">
                {personName(row)}
              </Name>
            ))}
          </span>
        </div>
      )}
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
