// Charts stretch to their box, so labels are HTML and keep their size. Each has a text form.

import "./charts.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { numberText, t } from "../i18n/sentences";
import { Name } from "./Name";

function Figure(props: { title: string; lines(): string[]; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <figure class="chart">
      <figcaption class="small muted">{props.title}</figcaption>
      <div aria-hidden="true">{props.children}</div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="small muted">{t("chart.asText")}</summary>
        {open && (
          <ul class="small">
            {props.lines().map((line, place) => (
              <li key={place}>{line}</li>
            ))}
          </ul>
        )}
      </details>
    </figure>
  );
}

interface LineChartProps {
  title: string;
  values: number[];
  describe(value: number, place: number): string;
  /** A second, dashed line, and the names of both. */
  other?: { values: number[]; names: [string, string] };
  range?: [number, number];
  ends?: [string, string];
  marks?: { place: number; kind: "bad" | "good" | "cursor"; label?: string }[];
  onPick?(place: number): void;
}

export function LineChart(props: LineChartProps) {
  const { title, values, other, describe, range, ends, marks, onPick } = props;
  const all = [...values, ...(other?.values ?? [])];
  const [low, high] = range ?? [Math.floor(Math.min(...all)), Math.ceil(Math.max(...all))];
  const last = values.length - 1;
  const x = (place: number): number => (last ? (place / last) * 100 : 50);
  const y = (value: number): number => (high > low ? ((high - value) / (high - low)) * 100 : 50);
  const line = (own: number[]) => own.map((value, place) => `${x(place)},${y(value)}`).join(" ");
  const points = line(values);
  const pick = (event: PointerEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
    if (event.buttons) onPick?.(Math.round(share * last));
  };
  return (
    <Figure title={title} lines={() => values.map(describe)}>
      <div class="line-chart">
        <div class="scale">
          <span>{numberText(high)}</span>
          <span>{numberText(low)}</span>
        </div>
        <div class="plot" onPointerDown={pick} onPointerMove={pick}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`${x(0)},100 ${points} ${x(last)},100`} />
            <polyline points={last ? points : `${points} ${points}`} />
            {other && <polyline class="other" points={line(other.values)} />}
          </svg>
          {marks?.map(({ place, kind, label }) => (
            <i
              key={kind + place}
              class={kind}
              style={{ left: `${x(place)}%`, top: `${y(values[place] ?? low)}%` }}
            >
              {label && <b>{label}</b>}
            </i>
          ))}
        </div>
        {ends && (
          <div class="ends">
            <span>{ends[0]}</span>
            <span>{ends[1]}</span>
          </div>
        )}
        {other && (
          <div class="legend">
            {other.names.map((name) => (
              <Name key={name}>{name}</Name>
            ))}
          </div>
        )}
      </div>
    </Figure>
  );
}

interface BarChartProps {
  title: string;
  bars: { label: string; value: number; note?: string }[];
  band?: [number, number];
}

export function BarChart({ title, bars, band }: BarChartProps) {
  const top = Math.max(1, band?.[1] ?? 0, ...bars.map((bar) => bar.value));
  const percent = (value: number): string => `${(value / top) * 100}%`;
  const lines = (): string[] =>
    bars.map(
      ({ label, value, note }) => `${label}: ${numberText(value)}${note ? ` (${note})` : ""}`,
    );
  return (
    <Figure title={title} lines={lines}>
      <div class="bar-chart">
        {bars.map(({ label, value, note }) => (
          <div key={label} class={note ? "marked" : ""}>
            <span>{label}</span>
            <span class="track">
              {band && <u style={{ left: percent(band[0]), width: percent(band[1] - band[0]) }} />}
              <i style={{ width: percent(value) }} />
            </span>
            <span>
              {numberText(value)}
              {note && ` ◂ ${note}`}
            </span>
          </div>
        ))}
      </div>
    </Figure>
  );
}
