/** The site's address, with its closing slash. */
export const BASE = new URL(".", location.href).href;

/** Other sites may share the origin, so all that we store is named after our own path. */
export function ownName(thing: string): string {
  return `diceoclock:${new URL(BASE).pathname}:${thing}`;
}
