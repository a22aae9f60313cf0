// A tablet lying flat between the players.
//
// A waiting seat's buttons are a picture. The one real set lies over the next person's plaque, so a
// roll changes no plaque.

import { createContext } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameState } from "#generated/contract";
import { usingKeyboard } from "../../browser/input";
import { media } from "../../browser/media";
import { tapBesidePalms } from "../../browser/palms";
import { memory } from "../../data/preferences";
import type { Controls } from "../../games/shared/controls";
import { CONTROL } from "../../play/tap-guard";
import { facedSeat, type Place, placesOf, turnedTo } from "./places";

/** The stage rests on the last move, and then turns. `flat.css` has the two parts of this time. */
const HANDOVER_MS = 950;

const large = media("(min-width: 640px) and (min-height: 600px)");
const portrait = media("(orientation: portrait)");
const touched = media("(any-pointer: coarse)");

export interface Flat {
  places: Place[];
  /** The edges that have a seat. */
  edges: number[];
  /** The seat that has the buttons, and its place. */
  faced: number;
  place: Place;
  /** How far the stage has turned since the table opened. */
  quarters: number;
  /** Whether the turn has only just passed, so that a tap would be the last player's. */
  handingOver: boolean;
}

/** Undefined at an upright table. */
export const FlatTable = createContext<Flat | undefined>(undefined);

/** A party's choice is remembered apart from that of one person against bots. */
const choiceFor = ({ setup }: GameState) =>
  setup.seats.filter(({ bot }) => !bot).length > 1 ? "flat" : "flatAlone";

export const canLieFlat = (state: GameState): boolean => large.value && state.scores.length > 1;

export const liesFlat = (state: GameState): boolean =>
  canLieFlat(state) && memory.field(choiceFor(state));

export const layFlat = (state: GameState, flat: boolean): void =>
  memory.set({ [choiceFor(state)]: flat });

/** On a tablet with several people, until one of them has scored. */
export function offersFlat(state: GameState): boolean {
  const { setup, scores, games_won } = state;
  const begun = setup.seats.some(
    ({ bot, head_start }, seat) => !bot && scores[seat] !== head_start,
  );
  const atStart = !begun && !games_won?.some(Boolean);
  return canLieFlat(state) && touched.value && choiceFor(state) === "flat" && atStart;
}

export function useFlat(state: GameState): Flat | undefined {
  const flat = liesFlat(state);
  const seats = state.scores.length;
  const faced = flat ? facedSeat(state) : null;
  const [settled, settle] = useState(faced);
  const quarters = useRef(0);
  useEffect(() => (flat ? tapBesidePalms() : undefined), [flat]);
  useEffect(() => {
    if (faced === null || settled === null) return settle(faced);
    const timer = setTimeout(() => settle(faced), HANDOVER_MS);
    return () => clearTimeout(timer);
  }, [faced]);
  return useMemo(() => {
    if (faced === null) return undefined;
    const places = placesOf(seats, portrait.value);
    const place = places[faced] as Place;
    quarters.current = turnedTo(place.edge, quarters.current);
    const edges = [...new Set(places.map(({ edge }) => edge))];
    const handingOver = settled !== null && settled !== faced;
    return { places, edges, faced, place, quarters: quarters.current, handingOver };
  }, [faced, settled, seats, flat && portrait.value]);
}

/** No tap counts during a handover, or waits behind an entry that may end the turn. */
export function guarded(controls: Controls, flat: Flat | undefined): Controls {
  if (!flat || usingKeyboard.value || controls.behind) return controls;
  if (flat.handingOver) return { ...controls, blocked: CONTROL.all, unlit: CONTROL.all };
  return controls.busy && controls.queues ? { ...controls, blocked: CONTROL.all } : controls;
}
