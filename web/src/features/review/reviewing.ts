import type { Data } from "../../data/data";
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

export const useReview = (route: RouteTo<"review">) =>
  useQuery(async (data) => {
    const source = await sourceOf(data, route);
    return { source, review: await data.engine.ask("coaching.review", { source }) };
  }, []);

export const useReviewStep = (source: ReviewSource, number: number) =>
  useTask(({ engine }) => engine.ask("coaching.review_step", { source, number }), [number]).value;
