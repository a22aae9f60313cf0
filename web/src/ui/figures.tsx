import type { Tally } from "#generated/contract";
import { t } from "../i18n/sentences";

/** A large number under its label. */
export function Stat(props: { label: string; value: string; unit?: string; tone?: string }) {
  return (
    <p class="card stat">
      <span class="small muted">{props.label}</span>
      <span>
        <b class={props.tone}>{props.value}</b> {props.unit}
      </span>
    </p>
  );
}

const OUTCOMES = ["won", "drawn", "lost"] as const;

export function Tallies({ rows }: { rows: [string, Tally][] }) {
  return (
    <table class="list">
      <thead>
        <tr>
          <td />
          {OUTCOMES.map((outcome) => (
            <th key={outcome} scope="col" class="number">
              {t(`tally.${outcome}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, tally]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {OUTCOMES.map((outcome) => (
              <td key={outcome} class="number">
                {tally[outcome]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
