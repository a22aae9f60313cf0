import type { Podium, ResultFact } from "#generated/contract";
import { known } from "../../data/derived/known";
import { undatedResults } from "../../data/derived/results";
import { factsIn } from "../../data/facts/facts";
import { markSent } from "../../data/people";
import { constants } from "../../engine/constants";
import { dotted, postedName, resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { useQuery } from "../../ui/services";
import { seriesKind } from "../challenges/series-data";
import { usePost } from "../post/post";

/** The podium on these dice. `posted` comes back with the first podium that was made after it. */
export const usePodium = (seed: string, posted?: ResultFact[]) =>
  useQuery(
    async (data) => {
      const first = seed.slice(0, constants.seed_digits);
      const podium = await data.engine.ask("challenges.podium", {
        first,
        results: await undatedResults(data, (own) => own.startsWith(first), false),
        statements: await factsIn(data, "statements"),
        roster: (await known(data)).roster,
      });
      return { podium, posted };
    },
    [seed, posted],
  );

export function useChallengePost(podium: Podium) {
  const { challenger, own, first } = podium;
  const told = own && !challenger.me ? [challenger, own] : [challenger];
  return usePost(
    ({ engine }, signing) => {
      const results = told.map((row) =>
        dotted(
          `${postedName(row, signing.nickname)}: ${resultText(row.result)}`,
          row.hinted && t("mark.hinted"),
        ),
      );
      const lines = [dotted("Dice O’Clock", seriesKind(podium)), ...results];
      if (challenger.me) lines.push(t("series.yourMove"));
      return engine.ask("messages.challenge", { lines, podium, signing });
    },
    [challenger.code, own?.code],
    (data) => markSent(data, [first]),
  );
}
