// Making a group.

import { randomHex } from "../browser/entropy";
import type { Data } from "./data";
import { factsIn } from "./facts/facts";
import { formerGroupIds } from "./facts/outlasting";
import type { Saying } from "./people";

/** What makes a group. One whose founding was taken back has its id again, for the same name. */
export async function founding(data: Data, text: string, devices: number[]): Promise<Saying[]> {
  const said = await factsIn(data, "statements");
  const isFree = (id: number): boolean =>
    !said.some(({ kind, group }) => group === id && (kind === "found" || kind === "disband"));
  const former = (await formerGroupIds(data, text)).find(isFree);
  const group = former ?? Number.parseInt(randomHex(4), 16);
  const found: Saying = { kind: "found", group, text, devices };
  // A title begins a new edition, which outranks the links that friends have had.
  return former === undefined ? [found] : [found, { kind: "title", group, text }];
}
