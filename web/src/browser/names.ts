/** Other sites may share the origin, so all that we store is named after our own path. */
export const ownName = (base: string, thing: string): string =>
  `diceoclock:${new URL(base).pathname}:${thing}`;
