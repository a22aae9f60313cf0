// Skill, luck and the result score, as the watchmaker's gauges.

import "./grades.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n/sentences";

type Kind = "skill" | "luck" | "result";

export function Gauge({ kind, value, testId }: { kind: Kind; value: number; testId?: string }) {
  return (
    <span class="dial-gauge" data-kind={kind} style={{ "--value": value }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="ticks" r="43" pathLength="40" />
        <circle class="groove" r="36" pathLength="133.3" />
        <circle class="reading" r="36" pathLength="133.3" />
      </svg>
      <span class="caps">{t(`grade.${kind}`)}</span>{" "}
      <b class="serif" data-testid={testId}>
        {value}
      </b>
      <small aria-hidden="true" data-text="/100" />
    </span>
  );
}

export const gaugeOf = (kind: Kind, value: number) => <Gauge {...{ kind, value }} testId={kind} />;

export interface Grade {
  figure: ComponentChildren;
  note?: string;
  meaning: string;
}

/** A tap on any figure explains it. */
export function GradeRow({ grades }: { grades: Grade[] }) {
  const [open, setOpen] = useState(-1);
  const id = useId();
  return (
    <div class="grades">
      <div>
        {grades.map(({ figure, note }, place) => (
          <button
            key={place}
            type="button"
            aria-expanded={open === place}
            aria-controls={id}
            onClick={() => setOpen(open === place ? -1 : place)}
          >
            {figure} {note && <small class="muted">{note}</small>}
          </button>
        ))}
      </div>
      <p id={id} class="small centred" role="status">
        {grades[open]?.meaning}
      </p>
    </div>
  );
}

/** `name` is of a friend whose game it is. */
export function Grades({ skill, luck, name }: { skill: number; luck: number; name?: string }) {
  const grade = (kind: "skill" | "luck", value: number): Grade => ({
    figure: gaugeOf(kind, value),
    meaning: name
      ? t(`grade.${kind}.friend`, { luck, name })
      : t(`grade.${kind}.meaning`, { luck }),
  });
  return <GradeRow grades={[grade("skill", skill), grade("luck", luck)]} />;
}
