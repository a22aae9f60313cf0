// What a watch of the catalogue puts on the table in place of the classic one's pictures.
// Each drawing is made once, so that a move does not touch it.

import "./cased.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { ClockView } from "#generated/games/clock";
import { clocks, type Rules, type WatchId } from "#generated/watches";
import { Body, Hand } from "./catalogue/Body";
import { BonusPlate, Chains, HourAtRest } from "./catalogue/Dial";
import { CASE } from "./catalogue/geometry";
import { lookOf } from "./catalogue/looks";
import { Badge, MARKS } from "./catalogue/marks";
import { Track, TrackNumbers } from "./catalogue/Track";

interface OnWatch {
  watch: WatchId;
}

/** A drawing as large as the case. */
export const Layer = (props: { class: string; children: ComponentChildren }) => (
  <div class={`layer ${props.class}`} aria-hidden="true">
    <svg viewBox={`${-CASE} ${-CASE} ${2 * CASE} ${2 * CASE}`} aria-hidden="true">
      {props.children}
    </svg>
  </div>
);

export const Casing = ({ watch }: OnWatch) =>
  useMemo(
    () => (
      <Layer class="casing">
        <Body look={lookOf(watch)} />
        <Track rules={clocks[watch].rules} />
        <Chains rules={clocks[watch].rules} look={lookOf(watch)} />
      </Layer>
    ),
    [watch],
  );

export const Milestones = ({ watch }: OnWatch) =>
  useMemo(
    () => (
      <Layer class="milestones">
        <TrackNumbers rules={clocks[watch].rules} />
      </Layer>
    ),
    [watch],
  );

export const Cover = ({ watch }: OnWatch) =>
  useMemo(
    () => (
      <Layer class="cover">
        <Body look={lookOf(watch)} closed />
      </Layer>
    ),
    [watch],
  );

export const Pointer = ({ watch }: OnWatch) =>
  useMemo(
    () => (
      <svg viewBox="-10 -86 20 172" aria-hidden="true">
        <Hand look={lookOf(watch)} long={85} />
      </svg>
    ),
    [watch],
  );

interface NumeralProps extends OnWatch {
  rules: Rules;
  hour: number;
  /** With real dice an hour is a button, and shows the digits that the die does. */
  digits: boolean;
}

export const Numeral = ({ watch, rules, hour, digits }: NumeralProps) =>
  useMemo(() => {
    const look = lookOf(watch);
    const numerals = digits && look.numerals === "roman" ? "serif" : look.numerals;
    return (
      <Badge class="numeral">
        <HourAtRest look={{ ...look, numerals }} rules={rules} hour={hour} />
      </Badge>
    );
  }, [watch, rules, hour, digits]);

/** The lifebuoy and the count of good rolls, which change within a turn. */
export function Complications({ watch, view }: OnWatch & { view: ClockView }) {
  const { rules } = clocks[watch];
  const rolls = view.parts.length;
  const plate = useMemo(() => <BonusPlate {...{ rules, rolls }} />, [rules, rolls]);
  return (
    <>
      {view.spare && <Badge class={`lifebuoy ${view.spare}`}>{MARKS.lifebuoy}</Badge>}
      {rules.bonuses.length > 0 && <Badge class="bonus-plate">{plate}</Badge>}
    </>
  );
}
