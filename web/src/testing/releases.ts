// Phones as earlier releases left them. `tests/samples/` has what each stored, and what it showed.

import { readFileSync } from "node:fs";
import { Device, done } from "./device";
import { ROOT } from "./python-engine";

export const RELEASES = ["291ce21", "58d61eb"];
const INDEXES = {
  games: [],
  unfinished: [],
  summaries: ["game", "date", "started"],
  results: ["date", "player", "seed"],
};

export const sample = (name: string): string =>
  readFileSync(`${ROOT}/tests/samples/${name}`, "utf8");

export async function storedBy(name: string): Promise<Device> {
  const { localStorage, indexedDB: stores } = JSON.parse(sample(`${name}.json`));
  const device = new Device();
  device.today = "2027-01-01";
  for (const [key, text] of Object.entries(localStorage)) device.storage.set(key, text as string);
  const opening = indexedDB.open(device.name, 1);
  opening.onupgradeneeded = () => {
    for (const [store, indexes] of Object.entries(INDEXES)) {
      const made = opening.result.createObjectStore(store, {
        keyPath: store === "results" ? "code" : "id",
      });
      for (const index of indexes) made.createIndex(index, index);
      for (const row of stores[store] ?? []) made.put(row);
    }
  };
  (await done(opening)).close();
  return device;
}
