// Each rule's own moment on a watch of the catalogue. Several can come with one roll.

import "./flourish.css";
import type { Types } from "#generated/games/clock";
import type { Rules } from "#generated/watches";
import { Layer } from "./Cased";
import { chainPath, twinColour } from "./catalogue/Dial";
import {
  arc,
  at,
  HOUR_RING,
  scatter,
  star,
  strokes,
  TRACK,
  times,
  turnOf,
} from "./catalogue/geometry";
import { ABYSS, Badge, GOLD, INK, IVORY, Ladder, Line, MARKS, Mark, RAIL } from "./catalogue/marks";
import { HOURS } from "./catalogue/rules";

const turned = (hour: number) => ({ "--angle": `${(hour * 360) / HOURS}deg` });

/** They fan out across the dial from an hour. */
const cracks = (hour: number): string =>
  strokes(5, (branch) => {
    const [fromX, fromY] = at(HOUR_RING - 18, hour / HOURS);
    const [toX, toY] = at(130, hour / HOURS + (branch + 1) / 6);
    const points = times(8, (step) => {
      const stray = (axis: number) => (step % 7 ? 22 * scatter(branch * 16 + step + axis) - 11 : 0);
      return [
        fromX + ((toX - fromX) * step) / 7 + stray(0),
        fromY + ((toY - fromY) * step) / 7 + stray(8),
      ];
    });
    return `M${points.join(" ")}`;
  });

interface FlourishProps {
  event: Types["event"];
  rules: Rules;
  /** The hour that was rolled. */
  hour: number;
}

export function Flourish({ event, rules, hour }: FlourishProps) {
  switch (event.type) {
    case "jumped": {
      const [foot, top] = [turnOf(event.total, rules.target), turnOf(event.score, rules.target)];
      const along = (offset: number): string => arc(TRACK + offset, foot, top);
      return (
        <>
          <Layer class="flourish lit">
            <Line d={along(0)} colour={`${GOLD}88`} width={30} stroke-linecap="round" />
            <Ladder middle={along(0)} rails={along(-RAIL) + along(RAIL)} colour="#fff" />
          </Layer>
          <div class="flourish climbed">
            <Mark rule="ladder" />
          </div>
        </>
      );
    }
    case "twinned": {
      const { d } = chainPath([event.face, event.twin]);
      const colour = twinColour(rules, hour) ?? INK;
      return (
        <>
          <Layer class="flourish lit">
            <Line d={d} colour={colour} width={11} stroke-linecap="round" />
            <Line d={d} colour={IVORY} width={4} stroke-linecap="round" />
          </Layer>
          <div class="flourish snapped" style={turned(event.twin)}>
            <Badge>
              <circle r="22" fill="none" stroke={colour} stroke-width="5" />
            </Badge>
          </div>
        </>
      );
    }
    case "fatal_one":
      return (
        <Layer class="flourish lit">
          <Line d={cracks(hour)} colour={IVORY} width={4.5} />
          <Line d={cracks(hour)} colour={ABYSS} width={2.2} />
        </Layer>
      );
    case "forgiven":
      return (
        <div class="flourish tossed" style={turned(hour)}>
          <Mark rule="lifebuoy" />
        </div>
      );
    case "full_circle":
      return (
        <div class="flourish rung" style={turned(hour)}>
          <Mark rule="bell" />
        </div>
      );
    case "subtracted":
      return (
        <div class="flourish dropped" style={turned(hour)}>
          <Mark rule="minus" />
        </div>
      );
    case "half_circle":
      return (
        <div class="flourish starred">
          <Badge>
            <path d={strokes(8, (n) => star(5, at(36, n / 8)))} fill={GOLD} />
            {MARKS.bonus}
          </Badge>
        </div>
      );
    default:
      return null;
  }
}
