import "./watch-face.css";
import { useMemo } from "preact/hooks";
import { clocks, type WatchId } from "#generated/watches";
import { Body, Hand } from "./Body";
import { BonusPlate, Chains, HourAtRest } from "./Dial";
import { at, CASE, HOUR_RING, times } from "./geometry";
import { lookOf } from "./looks";
import { MARKS } from "./marks";
import { METALS } from "./parts";
import { HOURS } from "./rules";
import { Track, TrackNumbers } from "./Track";

/** The top of the bow. */
const BOW = 242;

function drawn(watch: WatchId) {
  const [look, { rules }] = [lookOf(watch), clocks[watch]];
  const [light, , shadow] = METALS[look.metal];
  return (
    <svg
      class="watch-face"
      viewBox={`${-CASE} ${-BOW} ${2 * CASE} ${BOW + CASE}`}
      aria-hidden="true"
    >
      <Body look={look} />
      <Track rules={rules} />
      <TrackNumbers rules={rules} />
      <Chains {...{ rules, look }} />
      {rules.spare && <g transform="translate(0 -56)">{MARKS.lifebuoy}</g>}
      {rules.bonuses.length > 0 && (
        <g transform="translate(0 52) scale(1.15)">
          <BonusPlate rules={rules} />
        </g>
      )}
      {times(HOURS, (place) => (
        <g key={place} transform={`translate(${at(HOUR_RING, (place + 1) / HOURS)})`}>
          <HourAtRest {...{ look, rules }} hour={place + 1} />
        </g>
      ))}
      <Hand look={look} long={60} turn={-0.155} />
      <Hand look={look} long={80} turn={0.17} />
      <circle r="7.5" fill={light} stroke={shadow} stroke-width="1.5" />
      <circle r="3" fill="#b8321f" />
    </svg>
  );
}

/** A still picture of a watch at rest, as wide as its container. With the bow it is 368 by 426. */
export const WatchFace = ({ watch }: { watch: WatchId }) => useMemo(() => drawn(watch), [watch]);
