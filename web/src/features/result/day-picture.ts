// The player's own day as a picture: its score, and each finished daily.

import type { DailyId, Summary, Table } from "#generated/contract";
import { dailiesOn } from "../../data/derived/history";
import { known } from "../../data/derived/known";
import { resultsBetween } from "../../data/derived/results";
import { settings } from "../../data/preferences";
import { dotted, gameNameOn, markedName, marksOf, resultText } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { animalAvatar, asAnimal } from "../../ui/avatars";
import { useQuery } from "../../ui/services";
import { signUrl } from "../friends/Signs";
import { periodTitle } from "../friends/table-words";
import { cardsDrawing } from "../post/picture/cards";
import type { Drawing } from "../post/picture/frame";

function dayDrawing(date: string, finished: Summary[], table: Table): Drawing {
  const { nickname, animal } = settings.value;
  const day = table.rows[0]?.days[0];
  return cardsDrawing({
    caps: periodTitle("day", date),
    title: markedName(nickname),
    note: day ? t("picture.dayScore", { n: day.score }) : t("score.none"),
    hero: { avatars: [animalAvatar(asAnimal(animal) ?? "fox")], figure: day?.score },
    cards: finished.map((summary) => {
      const { game, skill, luck_score: luck, result, hinted } = summary;
      const isGraded = !hinted && skill !== undefined && luck !== undefined;
      return {
        sign: signUrl(game as DailyId),
        caps: gameNameOn(game, date),
        title: resultText(result ?? {}),
        note: dotted(isGraded && t("friends.grades", { skill, luck }), ...marksOf(summary)),
        figure: day?.dailies.find((own) => own.game === game)?.score,
      };
    }),
  });
}

export function useDayDrawing(date: string) {
  const { value, error } = useQuery(
    async (data) => {
      const finished = await dailiesOn(data, date, true);
      const results = (await resultsBetween(data, null, date, date)).filter((own) => own.source);
      const field = { results, roster: (await known(data)).roster };
      return { finished, table: await data.engine.ask("league.table", { period: "day", field }) };
    },
    [date],
  );
  return { error, drawing: value && dayDrawing(date, value.finished, value.table) };
}
