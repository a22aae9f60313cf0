// What a watch is made of: its case and its dial, without the marks of any rule.

import { useId } from "preact/hooks";
import { circle, DIAL, HOUR_RING, spoke, strokes, TRACK } from "./geometry";
import type { Look } from "./looks";
import { Line } from "./marks";
import { CASES, type Case, HANDS, METALS, PATTERNS } from "./parts";

const stops = (colours: string[]) =>
  colours.map((colour, place) => (
    <stop key={place} offset={place / (colours.length - 1)} stop-color={colour} />
  ));

/** `closed` gives its lid: the same case and enamel, with no track and no minutes. */
export function Body({ look, closed }: { look: Look; closed?: boolean }) {
  const id = useId();
  const [light, body, shadow] = METALS[look.metal];
  const [front, back] = [`url(#${id}front)`, `url(#${id}back)`];
  const { edge, inlay }: Case = CASES[look.shape]();
  const [width, engrave] = PATTERNS[look.pattern];
  const minutes = (count: number, from: number) =>
    strokes(count, (n) => spoke(from, DIAL, n / count));
  return (
    <>
      <linearGradient id={`${id}front`} x2=".8" y2="1">
        {stops([light, body, shadow, body, light, shadow])}
      </linearGradient>
      <linearGradient id={`${id}back`} x2=".6" y2="1">
        {stops([shadow, body, light, body])}
      </linearGradient>
      <radialGradient id={`${id}dome`} cy=".42" r=".6">
        {stops(["#ffffff24", "#ffffff0c", "#ffffff00", "#00000004", "#0c060040"])}
      </radialGradient>
      <clipPath id={`${id}dial`}>
        <circle r={DIAL} />
      </clipPath>
      <g class="pendant" stroke={shadow} display={closed ? "none" : undefined}>
        <ellipse cy="-210" rx="35" ry="25" fill="none" stroke-width="10.5" />
        <ellipse cy="-210" rx="35" ry="25" fill="none" stroke={front} stroke-width="8" />
        <rect x="-11" y="-190" width="22" height="24" fill={back} />
        <rect x="-21" y="-205" width="42" height="20" rx="8" fill={back} />
        <path d={strokes(7, (n) => `M${n * 5 - 15}-202v14`)} />
      </g>
      <path d={edge} transform="translate(0 5)" fill="#0004" />
      <path d={edge} fill={front} stroke={shadow} stroke-width="1.2" />
      <Line d={edge} transform="scale(.986)" colour={`${light}90`} width={1.2} />
      {inlay && <path d={inlay} fill={look.gem} stroke={shadow} />}
      <circle r="167" fill={back} />
      <circle r="163.5" fill={closed ? front : `hsl(${look.hue} 52% 14%)`} stroke="#0006" />
      <Line d={strokes(60, (n) => spoke(TRACK + 8, TRACK + 12, n / 60))} colour="#fff3" width={1} />
      <circle r="140" fill={front} />
      <circle r={DIAL} fill={look.enamel} />
      <path
        d={engrave()}
        clip-path={`url(#${id}dial)`}
        fill={width ? "none" : look.engraving}
        fill-rule="evenodd"
        fill-opacity=".6"
        stroke={look.engraving}
        stroke-width={width}
        stroke-opacity=".55"
      />
      {closed ? (
        <circle r="70" fill={back} stroke={shadow} />
      ) : (
        <>
          {/* A band of enamel quietens the guilloche behind the numerals. */}
          <Line d={circle(HOUR_RING + 3)} colour={`${look.enamel}a8`} width={54} />
          <Line d={circle(82) + minutes(60, 132)} colour={`${look.ink}70`} width={0.8} />
          <Line d={minutes(12, 130)} colour={`${look.ink}b0`} width={2} />
        </>
      )}
      <circle r={DIAL} fill={`url(#${id}dome)`} stroke={shadow} />
    </>
  );
}

export function Hand({ look, long, turn = 0 }: { look: Look; long: number; turn?: number }) {
  const d = HANDS[look.hands](long);
  return (
    <g transform={`rotate(${turn * 360})`} fill-rule="evenodd">
      <path d={d} transform="translate(1.5 2)" fill="#0004" />
      <path d={d} fill={look.gem} stroke="#0007" stroke-width=".8" />
    </g>
  );
}
