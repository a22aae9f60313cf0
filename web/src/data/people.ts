// The people whose results are here, and what the player says of them.

import type { People, Statement } from "#generated/contract";
import { constants } from "../engine/constants";
import type { Data } from "./data";
import { freshId, known, nextTime } from "./derived/known";
import { addFacts, factsIn, HERE } from "./facts/facts";

/** A statement without its time. */
export type Saying = Pick<Statement, "kind"> &
  Partial<Pick<Statement, "devices" | "text" | "group" | "to">>;

export const timed = (sayings: Saying[], at: number): Statement[] =>
  sayings.map(({ kind, devices = [], text = "", ...rest }) => ({
    kind,
    at,
    devices,
    text,
    ...rest,
  }));

export async function everyone(data: Data): Promise<People> {
  return data.engine.ask("people.everyone", { roster: (await known(data)).roster });
}

export const refusals = async (data: Data) =>
  data.engine.ask("people.refusals", { statements: await factsIn(data, "statements") });

/** Returns their time, by which `undo` names them. */
export async function say(data: Data, ...sayings: Saying[]): Promise<number> {
  const at = nextTime(data, (await known(data)).roster);
  const statements = timed(sayings, at);
  await data.db.writeOrHold((transaction) => addFacts(transaction, HERE, { statements }));
  return at;
}

export const undo = (data: Data, at: number) => say(data, { kind: "undo", text: String(at) });

/** Makes one of the player's devices somebody else's. For this device's own id, it draws another. */
export async function disown(data: Data, device: number): Promise<void> {
  const { settings } = data.local;
  const { roster } = await known(data);
  const claims = (await factsIn(data, "statements")).filter(
    ({ kind, devices }) => kind === "mine" && devices.includes(device),
  );
  const anew: Saying[] = device === roster.me ? [{ kind: "id", devices: [freshId()] }] : [];
  await say(data, ...anew, { kind: "split", devices: [device] });
  // A claim's text is the nickname that the player got by it.
  if (claims.some(({ text }) => text && text === settings.value.nickname)) {
    settings.set({ nickname: "" });
  }
}

/** Notes that the player's games on these dice have gone out in a message. */
export async function markSent(data: Data, seeds: string[]): Promise<void> {
  const said = (await factsIn(data, "statements")).filter(({ kind }) => kind === "sent");
  const fresh = seeds.map(sentSaying).filter((own) => !said.some(({ text }) => text === own.text));
  if (fresh.length) await say(data, ...fresh);
}

export const sentSaying = (seed: string): Saying => ({
  kind: "sent",
  text: seed.slice(0, constants.seed_digits),
});
