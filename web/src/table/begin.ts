import { replace, route } from "../browser/router";
import type { Table } from "../engine/types";
import { saveGame } from "../store/games";

let justBegun: Table | undefined;

/** Saves a new game and opens it in this screen's place, so that Back leads home. */
export async function begin(asked: Promise<Table>): Promise<void> {
  const from = route.peek();
  const table = await asked;
  if (route.peek() !== from) return;
  if (await saveGame(table, null)) justBegun = table;
  replace(`game/${table.id}`);
}

/** The table as the engine first gave it, which alone holds the roll-off. */
export function takeBegun(id: string): Table | undefined {
  const table = justBegun?.id === id ? justBegun : undefined;
  justBegun = undefined;
  return table;
}
