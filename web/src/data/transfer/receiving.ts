// The one way in: what has arrived is planned, agreed to where needed, and written as one receipt.
//
// A link's results are stored at once. Those that need the player's word count only after it, so a
// question is derived too, and closing it changes nothing.

import { randomHex } from "../../browser/entropy";
import { Failure } from "../../engine/failure";
import { checkCancelled, type Job } from "../../engine/slices";
import type { Data } from "../data";
import { known, nextTime } from "../derived/known";
import { addFacts, HERE, stampsIn } from "../facts/facts";
import type { Receipt, Settings } from "../facts/receipts";
import { follow } from "../groups";
import { type Saying, timed } from "../people";
import type { Work } from "../store/database";
import { type Plan, planOf } from "./plan";
import { type Arrival, nothing } from "./reading";

const TRIES = 10;

/** Either the plan waits for consent, or it is written. With nothing new there is no receipt. */
export interface Outcome {
  plan: Plan;
  asks: boolean;
  receipt: string | null;
}

const needsConsent = (plan: Plan): boolean => {
  const { source, crowd, revisited = false } = plan.arrival;
  return (
    source === "backup" || crowd > 0 || plan.changes.length > 0 || (revisited && hasNews(plan))
  );
};

export const hasNews = ({ facts, settings }: Plan): boolean =>
  [...Object.values(facts), Object.keys(settings)].some((list) => list.length);

const question = ({ changes, takesId }: Plan): string => JSON.stringify([changes, takesId]);

/**
 * Plans an arrival and writes it, unless it needs consent. `agreed` is the plan that the player has
 * said yes to. They are asked again if it would now do something else to their games.
 */
export async function receive(data: Data, arrival: Arrival, agreed?: Plan, job: Job = {}) {
  const id = randomHex(8);
  const outcome = await settle(data, arrival, agreed, job, (plan) => {
    const { games, results, statements } = plan.facts;
    const senders = results.length
      ? results.map(({ device }) => device)
      : statements.flatMap(({ by }) => by ?? []);
    const receipt: Omit<Receipt, "keys"> = {
      id,
      source: arrival.source,
      time: data.clock().now,
      at: plan.at,
      games: games.length,
      results: results.length,
      devices: [...new Set(senders)],
      ...(plan.repeats.length > 0 && { repeats: plan.repeats }),
      ...(plan.arrival.profiles.length && {
        settings: { before: data.local.settings.value, after: plan.settings },
      }),
    };
    return async (transaction) => {
      const keys = await addFacts(transaction, id, plan.facts);
      transaction.put("receipts", id, { ...receipt, keys });
    };
  });
  const isWritten = !outcome.asks && hasNews(outcome.plan);
  if (isWritten && arrival.profiles.length) data.local.settings.set(outcome.plan.settings);
  const receipt = isWritten ? id : null;
  // All is saved by now, so a failure here must not be reported as the arrival's.
  if (!outcome.asks) await follow(data, arrival, receipt).catch(() => {});
  return { ...outcome, receipt } satisfies Outcome;
}

/** What the player's saying something would do to their history. */
export async function planOfSaying(data: Data, sayings: Saying[]): Promise<Plan> {
  const statements = timed(sayings, nextTime(data, (await known(data)).roster));
  return planOf(data, { ...nothing("link"), statements });
}

/** Stores such a plan, and some settings. With `receipt`, both go again if that is taken back. */
export async function agreeTo(
  data: Data,
  agreed: Plan,
  receipt: string | null,
  after: Settings = {},
): Promise<Plan> {
  const before = data.local.settings.value;
  const { plan, asks } = await settle(data, agreed.arrival, agreed, {}, ({ facts }) => {
    return async (transaction) => {
      const row = await transaction.get<Receipt>("receipts", receipt ?? "");
      const added = await addFacts(transaction, row?.id ?? HERE, facts);
      if (!row) return;
      const keys = [...new Set([...row.keys, ...added])];
      transaction.put("receipts", row.id, { settings: { before, after }, ...row, keys });
    };
  });
  if (asks) throw new Failure("stale");
  data.local.settings.set(after);
  return plan;
}

async function settle(
  data: Data,
  arrival: Arrival,
  agreed: Plan | undefined,
  job: Job,
  writing: (plan: Plan) => Work<void>,
): Promise<Omit<Outcome, "receipt">> {
  for (let tries = 0; tries < TRIES; tries++) {
    const plan = await planOf(data, arrival, job);
    const asks = agreed ? question(plan) !== question(agreed) : needsConsent(plan);
    if (asks || !hasNews(plan)) return { plan, asks };
    checkCancelled(job);
    const write = writing(plan);
    // A held write is made again later, when the stamps are others.
    let held = false;
    const unlessChanged: Work<boolean> = async (transaction) => {
      if (!held && (await stampsIn(transaction)).all !== plan.stamp) return false;
      await write(transaction);
      return true;
    };
    // An import must not be called done while it is in memory only.
    const { db } = data;
    held = await (arrival.source === "backup"
      ? db.write(unlessChanged)
      : db.writeOrHold(unlessChanged));
    if (held) return { plan, asks };
  }
  throw new Failure("stale");
}
