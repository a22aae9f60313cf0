// The bezel unrolled and magnified: the road just ahead, with its ladders, ravines and finish zone.

import "./road.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { ClockView } from "#generated/games/clock";
import { clocks, type Rules } from "#generated/watches";
import { numberText } from "../../i18n/sentences";
import { Face, type NamedAvatar } from "../../ui/Face";
import { strokes } from "./catalogue/geometry";
import { ABYSS, chequers, IVORY, JADE, Label, Ladder, Line, RAIL, Ravine } from "./catalogue/marks";
import { laddersOf, ravinesOf, type Stretch, zoneText } from "./catalogue/rules";
import { Rung } from "./catalogue/Track";
import { atLadder, watchOf } from "./view";
import { roadAhead } from "./watch-words";

/** The width of one total, and how many are in view. */
const STEP = 8;
const SPAN = 42;
const HEIGHT = 34;
/** In view behind the score, and at least ahead of the total. */
const BEHIND = 3;
const AHEAD = 26;
/** The road starts before 0, since a bank can be negative. */
const START = -SPAN;

const zoneEnd = ({ target, window }: Rules): number => target + (window ?? 9);
/** The road goes on a little, for the zone's numbers. */
const roadEnd = (rules: Rules): number => Math.max(SPAN - BEHIND, zoneEnd(rules) + 9);

/** An open finish alone is nothing to aim at. */
const hasRoad = ({ ladders, barred, window }: Rules): boolean =>
  ladders.length + barred.length > 0 || window !== null;

const Strip = ({ rules, children }: { rules: Rules; children: ComponentChildren }) => (
  <svg
    viewBox={`${START * STEP} ${-HEIGHT / 2} ${(roadEnd(rules) - START) * STEP} ${HEIGHT}`}
    aria-hidden="true"
  >
    {children}
  </svg>
);

/** Where a stretch of totals begins and ends, in the drawing. */
const edges = ([first, last]: Stretch): Stretch => [(first - 0.5) * STEP, (last + 0.5) * STEP];

function ground(rules: Rules) {
  const ticks = strokes(rules.target, (total) => `M${total * STEP} 17v${total % 5 ? -3 : -6}`);
  const [from, to] = edges([rules.target, zoneEnd(rules)]);
  return (
    <Strip rules={rules}>
      <Line d={ticks} colour="#fff6" width={1} />
      {ravinesOf(rules)
        .map(edges)
        .map(([left, right]) => {
          const [near, far] = [`${left}-18l3 9-5 9 5 9-3 9`, `${right} 18l3-9-5-9 5-9-3-9`];
          return <Ravine key={left} gap={`M${near}L${far}Z`} rims={`M${near}M${far}`} />;
        })}
      {laddersOf(rules).map(([foot, top]) => {
        const along = (y: number): string => `M${foot * STEP} ${y}H${top * STEP}`;
        return <Ladder key={foot} middle={along(0)} rails={along(-RAIL) + along(RAIL)} />;
      })}
      <g transform={`translate(${from})`}>
        <rect
          y="-17"
          width={to - from}
          height={HEIGHT}
          fill={JADE}
          stroke="#6fe0b2"
          stroke-width="1.5"
        />
        <path d={chequers((to - from) / STEP, STEP)} fill={IVORY} />
        <Label size={13} x={to - from + 32} fill="#8ff0c8">
          {zoneText(rules)}
        </Label>
      </g>
    </Strip>
  );
}

/** They are drawn over the bank's beads. */
const numbers = (rules: Rules) => (
  <Strip rules={rules}>
    {ravinesOf(rules)
      .flat()
      .map((total, end) => (
        <g key={end} transform={`translate(${total * STEP + (end % 2 ? -11 : 11)})`}>
          <circle r="11" fill={ABYSS} />
          <Label size={13} fill="#ffd9cf">
            {total}
          </Label>
        </g>
      ))}
    {rules.ladders.flat().map((total, end) => (
      <g key={end} transform={`translate(${total * STEP})`}>
        <Rung total={total} top={end % 2 > 0} />
      </g>
    ))}
  </Strip>
);

interface RoadProps {
  view: ClockView;
  avatar: NamedAvatar | undefined;
}

export function Road(props: RoadProps) {
  const watch = watchOf(props.view);
  const rules = watch && clocks[watch].rules;
  return rules && hasRoad(rules) ? <Lens {...props} rules={rules} /> : null;
}

function Lens({ rules, view, avatar }: RoadProps & { rules: Rules }) {
  const [below, above] = useMemo(() => [ground(rules), numbers(rules)], [rules]);
  const { score, total, bank, stop } = view;
  const length = roadEnd(rules) - START;
  const share = (totals: number): string => `${(100 * totals) / length}%`;
  const place = (own: number) => ({ transform: `translateX(${share(own - START)})` });
  const wanted = Math.max(Math.min(score, total) - BEHIND, total + AHEAD - SPAN);
  const first = Math.min(wanted, roadEnd(rules) - SPAN);
  const state = atLadder(view) ? "at-ladder" : stop.refusal ? "refused" : "";
  return (
    <div class="road" role="img" aria-label={roadAhead(rules, view)}>
      <div
        style={{
          width: `${(100 * length) / SPAN}%`,
          transform: `translateX(${share(START - first)})`,
        }}
      >
        {below}
        <i
          class="beads"
          style={{ left: share(Math.min(score, total) - START), width: share(Math.abs(bank)) }}
        />
        {above}
        <div style={place(score)}>
          <Face avatar={avatar} />
        </div>
        <div class="road-total" style={place(total)}>
          {bank !== 0 && <b class={state} data-text={numberText(total)} />}
        </div>
      </div>
    </div>
  );
}
