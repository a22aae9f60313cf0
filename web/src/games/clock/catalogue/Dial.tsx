// The rules that live on the dial: its hours, the twins' chains, the bonus and the lifebuoy.

import type { Rules } from "#generated/watches";
import { at, HOUR_RING, type Point, star, times } from "./geometry";
import type { Look } from "./looks";
import { Chain, GOLD, INK, IVORY, Label, MARKS, TWIN_COLOURS } from "./marks";
import { bonusesOf, HOURS, type Stretch, twinsOf, twinsPair } from "./rules";

const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
/** How far from an hour's middle its chain ends. */
const HOOK = 21;

export const hourText = (rules: Rules, hour: number): string =>
  rules.minus.includes(hour) ? `−${hour}` : `${hour}`;

/** Hours that are chained to each other share a colour. */
export function twinColour(rules: Rules, hour: number): string | undefined {
  const chained = twinsOf(rules).some((hours) => hours.includes(hour));
  return chained ? TWIN_COLOURS[hour % rules.twin] : undefined;
}

function markOf(rules: Rules, hour: number, { enamel, ink }: Look) {
  if (rules.fatal.includes(hour)) return { mark: MARKS.cracked, ink: "#fff" };
  if (rules.minus.includes(hour)) return { mark: MARKS.minus, ink: "#fff" };
  if (rules.doublers.includes(hour)) return { mark: MARKS.bell, ink: INK };
  const stroke = twinColour(rules, hour);
  if (stroke)
    return { mark: <circle r="19" fill={enamel} stroke={stroke} stroke-width="3" />, ink };
  return undefined;
}

/** An hour that no roll has taken, round the origin. */
export function HourAtRest({ look, rules, hour }: { look: Look; rules: Rules; hour: number }) {
  const marked = markOf(rules, hour, look);
  const roman = look.numerals === "roman" && !marked;
  const text = (roman && ROMAN[hour - 1]) || hourText(rules, hour);
  // The serif typeface draws a minus as a hairline.
  const serif = ["serif", "roman"].includes(look.numerals) && !rules.minus.includes(hour);
  const size = roman
    ? 23
    : marked && text.length > 1
      ? 24 - 2 * (text.length - 1)
      : serif
        ? 27
        : 25;
  return (
    <>
      {marked?.mark}
      <Label
        size={size}
        class={serif ? "serif" : undefined}
        transform={look.numerals === "italic" ? "skewX(-11)" : undefined}
        fill={marked?.ink ?? look.ink}
      >
        {text}
      </Label>
    </>
  );
}

/** From an hour's edge to its twin's, and the heading there in degrees. */
export function chainPath([hour, twin]: Stretch): { d: string; end: Point; heading: number } {
  const [[fromX, fromY], [toX, toY]] = [at(HOUR_RING, hour / HOURS), at(HOUR_RING, twin / HOURS)];
  const [across, down] = [toX - fromX, toY - fromY];
  const edge = HOOK / Math.hypot(across, down);
  const end: Point = [toX - across * edge, toY - down * edge];
  const heading = (Math.atan2(down, across) * 180) / Math.PI;
  return { d: `M${fromX + across * edge} ${fromY + down * edge}L${end}`, end, heading };
}

export function Chains({ rules, look }: { rules: Rules; look: Look }) {
  const paired = twinsPair(rules);
  return (
    <>
      {twinsOf(rules).map(([hour, twin]) => {
        if (paired && hour > twin) return null;
        const { d, end, heading } = chainPath([hour, twin]);
        const colour = twinColour(rules, hour) ?? INK;
        return (
          <g key={hour}>
            <Chain d={d} colour={colour} enamel={look.enamel} />
            {!paired && (
              <path
                d="M1 0-12-8.5v17Z"
                transform={`translate(${end}) rotate(${heading})`}
                fill={look.ink}
              />
            )}
          </g>
        );
      })}
    </>
  );
}

/** A pip for each good roll, and a star for each that brings a bonus. `rolls` of them are lit. */
export function BonusPlate({ rules, rolls }: { rules: Rules; rolls?: number }) {
  const count = rules.bonuses.length;
  const all = bonusesOf(rules);
  const next = rolls === undefined ? undefined : all.find(({ roll }) => roll > rolls);
  const half = Math.max(25, count * 5.5 + 5);
  return (
    <>
      <rect
        x={-half}
        y="-17"
        width={2 * half}
        height="35"
        rx="11"
        fill={INK}
        stroke={GOLD}
        stroke-width="1.5"
      />
      {times(count, (place) => {
        const x = (place - (count - 1) / 2) * 11;
        const paint = { fill: place < (rolls ?? count) ? GOLD : "none", stroke: GOLD };
        return rules.bonuses[place] ? (
          <path key={place} d={star(5.6, [x, -7.5])} {...paint} />
        ) : (
          <circle key={place} cx={x} cy="-8" r="3.2" {...paint} />
        );
      })}
      <Label size={17} y={7} fill={IVORY}>
        +{(next ?? all.at(-1))?.bonus}
      </Label>
    </>
  );
}
