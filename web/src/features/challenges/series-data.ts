import type { Person, Series, Signing, Standing } from "#generated/contract";
import type { Data } from "../../data/data";
import { allSeries } from "../../data/derived/challenges";
import { markSent, say } from "../../data/people";
import { constants } from "../../engine/constants";
import {
  dotted,
  formatName,
  marksText,
  personName,
  postedName,
  resultText,
  variantName,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { Route } from "../../ui/routes";
import { useAction, useQuery } from "../../ui/services";
import { usePost } from "../post/post";

export function useDismissing() {
  const { run, error } = useAction();
  return { error, dismiss: (text: string) => run((data) => say(data, { kind: "dismiss", text })) };
}

export const useAllSeries = () => useQuery((data) => allSeries(data), []);

/**
 * The series that a game on these dice belongs to, or null. Of several it is one with `person` in
 * it, then the longest, and then one that is finished.
 */
export const useSeriesOn = (seed: string | null, person?: number) =>
  useQuery(
    async (data) => {
      const found = seed ? await seriesOn(data, seed, person) : null;
      // Only its own games are graded.
      return seed && found
        ? seriesOn(
            data,
            seed,
            person,
            found.legs.map((leg) => leg.seed),
          )
        : null;
    },
    [seed, person],
  );

async function seriesOn(data: Data, seed: string, person?: number, seeds?: string[]) {
  const has = ({ sides }: Series) => sides.some((side) => side.person === person);
  const fit = (series: Series): number =>
    Number(has(series)) * 1000 + series.legs.length * 2 + Number(series.stage === "finished");
  const found = (await allSeries(data, seeds)).filter(
    (series) =>
      series.legs.some((leg) => leg.seed === seed) && (person !== undefined || series.sides[0]?.me),
  );
  return found.sort((a, b) => fit(b) - fit(a))[0] ?? null;
}

export const useSeriesWith = (friend: number) =>
  useQuery(
    async (data) => {
      const isOurs = ({ sides: [one, other] }: Series) => one?.me && other?.person === friend;
      const ours = (await allSeries(data)).filter(isOurs);
      return { ours, tallies: await data.engine.ask("challenges.tallies", { series: ours }) };
    },
    [friend],
  );

/** The rival's result on the first leg that the player has yet to play. */
export const legToPlay = ({ legs, stage }: Series): Standing | undefined =>
  (stage === "to_play" && legs.find(({ results }) => !results[0])?.results[1]) || undefined;

export const challengeTitle = (from: Person): string =>
  from.me ? t("series.yours") : t("podium.theirs", { name: personName(from) });

/** The screen of the challenge on these dice. */
export const podiumOf = (seed: string): Route => ({
  screen: "challenge",
  id: seed.slice(0, constants.seed_digits),
});

export const seriesKind = ({ variant, format }: Pick<Series, "variant" | "format">): string =>
  dotted(variantName(variant), formatName(format));

/** The heading, which each of its messages repeats, and the lines of each leg. */
function linesOf(series: Series, { nickname }: Signing) {
  const { sides, wins, best_of, winner } = series;
  const names = sides.map((side) => postedName(side, nickname));
  const score = `${names[0]} ${wins.join(":")} ${names[1]}`;
  const heading = [dotted("Dice O’Clock", seriesKind(series))];
  if (best_of > 1) heading.push(`${t("series.bestOf", { n: best_of })}: ${score}`);
  const legs = series.legs.map((leg, place, { length }) => {
    const lines = length > 1 ? ["", t("series.leg", { n: place + 1 })] : [];
    for (const [side, row] of leg.results.entries()) {
      if (!row) continue;
      const grades = typeof row.skill === "number" && `🧠${row.skill} 🍀${row.luck_score}`;
      const line = dotted(`${names[side]}: ${resultText(row.result)}`, grades, marksText(row));
      lines.push(side === leg.winner ? `🏆 ${line}` : line);
    }
    return lines;
  });
  if (series.stage === "sent") legs.at(-1)?.push(t("series.yourMove"));
  else if (best_of > 1 && winner !== null)
    legs.at(-1)?.push(t("series.winner", { name: names[winner] ?? "" }));
  return { heading, legs };
}

export const useSeriesPost = (series: Series) =>
  usePost(
    ({ engine }, signing) =>
      engine.ask("messages.series", { ...linesOf(series, signing), series, signing }),
    [series],
    (data) => markSent(data, series.unsent),
  );
