import type { Contract } from "#generated/contract";

type Calls = Contract["calls"];
export type Call = keyof Calls;
export type Args<C extends Call> = Calls[C]["args"];
export type Answer<C extends Call> = Calls[C]["answer"];

/** The Python engine. A call that it refuses rejects with a `Failure`. */
export interface Engine {
  ask<C extends Call>(call: C, args: Args<C>): Promise<Answer<C>>;
}
