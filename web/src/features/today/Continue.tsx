import { hasDaily } from "../../engine/facts";
import { dateText, dotted, gameName, seatName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { OnwardTile } from "../../ui/OnwardTile";
import type { UnfinishedRow } from "./home-data";

export function Continue({ row }: { row: UnfinishedRow }) {
  const { id, game, date, seats } = row;
  const name = dotted(gameName(game), date && dateText(date), row.realDice && t("mark.realDice"));
  const daily = row.mode === "daily" && date && hasDaily(game);
  return (
    <OnwardTile
      to={daily ? { screen: "daily", game, date } : { screen: "game", id }}
      title={`${t("continue")}: ${name}`}
      note={row.scores.map((score, seat) => `${seatName(seats, seat)} ${score}`).join(", ")}
    />
  );
}
