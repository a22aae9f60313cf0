// Where the seats of a flat table are. Edges go clockwise from the bottom, which is 0.

import type { GameState } from "#generated/contract";

export interface Place {
  edge: number;
  /** Its place on that edge, counted clockwise, and how many seats the edge has. */
  nth: number;
  of: number;
}

function seatsByEdge(seats: number, portrait: boolean): number[] {
  if (seats === 2) return [1, 0, 1, 0];
  // Three leave one long edge free, and the stage grows into it.
  if (seats === 3) return portrait ? [1, 1, 1, 0] : [1, 1, 0, 1];
  const longFirst = portrait ? [1, 3, 0, 2] : [0, 2, 1, 3];
  return [0, 1, 2, 3].map((edge) => Math.ceil((seats - longFirst.indexOf(edge)) / 4));
}

/** In playing order, which goes clockwise. */
export const placesOf = (seats: number, portrait: boolean): Place[] =>
  seatsByEdge(seats, portrait).flatMap((of, edge) =>
    Array.from({ length: of }, (_, nth) => ({ edge, nth, of })),
  );

type Turn = Pick<GameState, "to_move" | "winner" | "left" | "bots">;

/** The seats that still play, from the mover on. Once the game is over, from the winner. */
export function inTurn({ to_move, winner, left, bots }: Turn): number[] {
  const first = to_move ?? winner ?? 0;
  return bots.map((_, later) => (first + later) % bots.length).filter((own) => !left.includes(own));
}

/** The seat that the stage faces. While bots play, it is the next person's. */
export function facedSeat(turn: Turn): number {
  const seats = inTurn(turn);
  return seats.find((seat) => !turn.bots[seat]) ?? seats[0] ?? 0;
}

/** The quarter turns that face an edge, the short way round from `quarters`. */
export const turnedTo = (edge: number, quarters: number): number =>
  quarters + ((((edge - quarters + 1) % 4) + 4) % 4) - 1;
