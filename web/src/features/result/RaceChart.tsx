import "./race-chart.css";
import type { Avatar } from "../../ui/avatars";
import { Face } from "../../ui/Face";
import type { Plot } from "../post/picture/plot";

interface RaceChartProps {
  plot: Plot;
  text: string[];
  avatars: Avatar[];
  first: number[];
}

/** It stretches to its box, so labels and faces are HTML and keep their size. */
export function RaceChart({ plot, text, avatars, first }: RaceChartProps) {
  return (
    <div class="race-chart" role="img" aria-label={text.join("; ")} data-testid="race-chart">
      <div style={{ "--lanes": plot.lanes }}>
        {plot.levels.map(({ score, y, isGoal }) => (
          <u
            key={score}
            class={isGoal ? "to-reach" : ""}
            style={{ top: `${y}%` }}
            data-text={score}
          />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {plot.lines.map(({ seat, points }, place) => (
            <polyline
              key={place}
              points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
              stroke={avatars[seat]?.colour}
              stroke-width={first.includes(seat) ? 4 : 2.2}
            />
          ))}
        </svg>
        <small data-text={plot.axis} />
        {plot.ticks.map(({ x, text, winner }) => (
          <b key={x} style={{ left: `${x}%` }} data-text={text}>
            {winner !== null && <Face avatar={avatars[winner]} />}
          </b>
        ))}
        {plot.ends.map(({ seat, x, y, lane }) => (
          <i key={seat} style={{ left: `${x}%`, top: `${y}%`, "--lane": lane }}>
            <Face avatar={avatars[seat]} />
          </i>
        ))}
      </div>
    </div>
  );
}
