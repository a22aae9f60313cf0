// The rules that live on the bezel: ladders, ravines and the finish zone.

import type { Rules } from "#generated/watches";
import { arc, at, TRACK, turnOf } from "./geometry";
import { ABYSS, chequers, GOLD, INK, IVORY, JADE, Label, Ladder, RAIL, Ravine } from "./marks";
import { laddersOf, ravinesOf, stretchText, zoneText } from "./rules";

/** A ravine's broken edge, from the outside in: each radius, and how far the edge leans there. */
const RIM = [
  [166, -0.004],
  [159, 0.003],
  [152, -0.003],
  [145, 0.005],
  [138, 0],
] as const;

export function Track({ rules }: { rules: Rules }) {
  const place = (total: number): number => turnOf(total, rules.target);
  return (
    <>
      {ravinesOf(rules).map(([first, last]) => {
        const [from, to] = [place(first - 0.5), place(last + 0.5)];
        const near = RIM.map(([radius, lean]) => at(radius, from + lean)).join(" ");
        const far = RIM.map(([radius, lean]) => at(radius, to - lean)).reverse();
        const sides = [arc(138, from, to), far.join(" "), arc(166, to + 0.004, from - 0.004)];
        const gap = `M${near} ${sides.join("L").replaceAll("M", "")}Z`;
        return <Ravine key={first} gap={gap} rims={`M${near}M${far.join(" ")}`} />;
      })}
      {laddersOf(rules).map(([foot, top]) => {
        const along = (offset: number): string => arc(TRACK + offset, place(foot), place(top));
        return <Ladder key={foot} middle={along(0)} rails={along(-RAIL) + along(RAIL)} />;
      })}
    </>
  );
}

/** The number at a ladder's foot, or at its top. */
export const Rung = ({ total, top }: { total: number; top: boolean }) => (
  <>
    <circle r="12.5" fill={top ? GOLD : INK} stroke={top ? "#7a4e0e" : GOLD} stroke-width="1.6" />
    <Label size={total > 99 ? 11.5 : 14} fill={top ? INK : IVORY}>
      {total}
    </Label>
  </>
);

/** They are apart from the track, so that the table can draw the race between the two. */
export function TrackNumbers({ rules }: { rules: Rules }) {
  const place = (total: number): number => turnOf(total, rules.target);
  const zone = zoneText(rules);
  const half = zone.length * 4 + 19;
  return (
    <>
      {ravinesOf(rules).map((ravine) => {
        const turn = place((ravine[0] + ravine[1]) / 2);
        const upright = turn * 360 + (Math.abs(turn - 0.5) < 0.25 ? 180 : 0);
        return (
          <g key={turn} transform={`translate(${at(TRACK + 1, turn)}) rotate(${upright})`}>
            <rect x="-25" y="-8" width="50" height="16" rx="8" fill={ABYSS} />
            <Label size={14} fill="#ffd9cf">
              {stretchText(ravine)}
            </Label>
          </g>
        );
      })}
      {rules.ladders.flat().map((total, end) => (
        <g key={end} transform={`translate(${at(TRACK, place(total))})`}>
          <Rung total={total} top={end % 2 > 0} />
        </g>
      ))}
      <g transform={`translate(0 ${-TRACK - 1})`}>
        <rect
          x={-half}
          y="-13"
          width={2 * half}
          height="26"
          rx="6"
          fill={JADE}
          stroke={GOLD}
          stroke-width="1.6"
        />
        {[-1, 1].map((side) => (
          <path
            key={side}
            d={chequers(2, 4.5)}
            transform={`scale(${-side} 1.5) translate(${2.5 - half})`}
            fill={IVORY}
          />
        ))}
        <Label size={zone.length > 5 ? 14 : 15} fill="#fff">
          {zone}
        </Label>
      </g>
    </>
  );
}
