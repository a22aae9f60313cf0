// Who stands on a podium's steps.

const STEPS = 3;

interface Steps<Row> {
  /** The first three, with a step each. */
  apart: Row[];
  /** How many more share the last step's place. */
  level: number;
  /** If more than three share the first place, they all stand on one step instead. */
  together: Row[];
}

export function stepsOf<Row extends { place: number | null }>(rows: Row[]): Steps<Row> {
  const ranked = rows.filter((row) => row.place);
  const apart = ranked.length > 1 ? ranked.slice(0, STEPS) : [];
  const level = ranked.slice(STEPS).filter((row) => row.place === apart.at(-1)?.place);
  return level[0]?.place === 1
    ? { apart: [], together: [...apart, ...level], level: 0 }
    : { apart, together: [], level: level.length };
}
