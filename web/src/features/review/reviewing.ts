import type { Person } from "#generated/contract";
import type { Data } from "../../data/data";
import { known } from "../../data/derived/known";
import { storedRecord } from "../../data/games";
import type { Args } from "../../engine/engine";
import { Failure } from "../../engine/failure";
import type { RouteTo } from "../../ui/routes";
import { useQuery, useTask } from "../../ui/services";

export type ReviewSource = Args<"coaching.review">["source"];

export async function sourceOf(
  data: Data,
  { of, key }: RouteTo<"review" | "retry">,
): Promise<ReviewSource> {
  const record = of === "game" ? await storedRecord(data, key) : undefined;
  if (record === null) throw new Failure("missing");
  return record === undefined ? { code: key } : { record };
}

/** Undefined for the player's own game. */
export async function friendOf(data: Data, source: ReviewSource): Promise<Person | undefined> {
  if (!("code" in source)) return undefined;
  const { roster } = await known(data);
  const person = await data.engine.ask("people.sender", { code: source.code, roster });
  return person.me ? undefined : person;
}

export const useReview = (route: RouteTo<"review">) =>
  useQuery(async (data) => {
    const source = await sourceOf(data, route);
    const review = await data.engine.ask("coaching.review", { source });
    return { source, review, friend: await friendOf(data, source) };
  }, []);

export const useReviewStep = (source: ReviewSource, number: number) =>
  useTask(({ engine }) => engine.ask("coaching.review_step", { source, number }), [number]).value;
