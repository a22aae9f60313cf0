// Skill and luck, as two of the watchmaker's gauges.

import "./grades.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n/sentences";

type Kind = "skill" | "luck";

export function Gauge({ kind, value, testId }: { kind: Kind; value: number; testId?: string }) {
  return (
    <span class={`dial-gauge ${kind}`} style={{ "--value": value }}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="ticks" r="43" pathLength="40" />
        <circle class="groove" r="36" pathLength="133.3" />
        <circle class="reading" r="36" pathLength="133.3" />
      </svg>
      <span class="caps">{t(`grade.${kind}`)}</span>{" "}
      <b class="serif" data-testid={testId}>
        {value}
      </b>
    </span>
  );
}

interface GradesProps {
  skill: number;
  luck: number;
  /** Of a friend whose game it is. */
  name?: string;
  /** Stands between the two. */
  children?: ComponentChildren;
}

/** A tap on either gauge explains it. */
export function Grades({ skill, luck, name, children }: GradesProps) {
  const [open, setOpen] = useState<Kind>();
  const id = useId();
  const gauge = (kind: Kind, value: number) => (
    <button
      type="button"
      aria-expanded={open === kind}
      aria-controls={id}
      onClick={() => setOpen(open === kind ? undefined : kind)}
    >
      <Gauge kind={kind} value={value} testId={kind} />
    </button>
  );
  return (
    <div class="grades">
      <div>
        {gauge("skill", skill)}
        {children}
        {gauge("luck", luck)}
      </div>
      <p id={id} class="small centred" role="status">
        {open &&
          (name ? t(`grade.${open}.friend`, { luck, name }) : t(`grade.${open}.meaning`, { luck }))}
      </p>
    </div>
  );
}
