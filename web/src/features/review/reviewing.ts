import { storedRecord } from "../../data/games";
import type { Args } from "../../engine/engine";
import { Failure } from "../../engine/failure";
import type { RouteTo } from "../../ui/routes";
import { useQuery, useTask } from "../../ui/services";

export type ReviewSource = Args<"coaching.review">["source"];

export const useReview = ({ of, key }: RouteTo<"review">) =>
  useQuery(async (data) => {
    const record = of === "game" ? await storedRecord(data, key) : undefined;
    if (record === null) throw new Failure("missing");
    const source: ReviewSource = record === undefined ? { code: key } : { record };
    return { source, review: await data.engine.ask("coaching.review", { source }) };
  }, []);

export const useReviewStep = (source: ReviewSource, number: number) =>
  useTask(({ engine }) => engine.ask("coaching.review_step", { source, number }), [number]).value;
