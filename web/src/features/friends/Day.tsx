import type { DailyId } from "#generated/contract";
import { addDays } from "../../browser/dates";
import { today } from "../../browser/today";
import { constants, variantOn } from "../../engine/constants";
import {
  capitalised,
  dateText,
  dotted,
  gameNameOn,
  postedDay,
  resultParts,
  WITH_WEEKDAY,
} from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { Pager } from "../../ui/Pager";
import { reveal, useCrowned, useDay, useDayTablePost } from "./league-data";
import { BestPlay, Podium } from "./Podium";
import { Standings } from "./Standings";
import { TableFooter } from "./TableFooter";

export interface PeriodProps {
  game: DailyId;
  date: string;
  onDate(date: string): void;
}

export function Day({ game, date, onDate }: PeriodProps) {
  return (
    <>
      <Pager
        label={
          variantOn(game, date)
            ? dotted(dateText(date), gameNameOn(game, date))
            : capitalised(dateText(date, WITH_WEEKDAY))
        }
        onEarlier={() => onDate(addDays(date, -1))}
        onLater={date < today.value ? () => onDate(addDays(date, 1)) : undefined}
      />
      <DayTable key={game + date} game={game} date={date} />
    </>
  );
}

function DayTable({ game, date }: Omit<PeriodProps, "onDate">) {
  const loaded = useDay(game, date);
  const { solved } = constants.scoring[game];
  const crowned = useCrowned(game, date);
  const all = loaded.value?.rows ?? [];
  const title = dotted(`Dice O’Clock ${postedDay(date)}`, gameNameOn(game, date));
  const usePost = () => useDayTablePost(title, all);
  return (
    <>
      <Loaded from={loaded}>
        {({ rows, played, revealed }) => {
          const [leader] = rows;
          if (!leader) return <p class="card">{t("friends.empty")}</p>;
          return (
            <>
              {!played && (
                <OnwardTile
                  to={{ screen: "daily", game, date }}
                  title={t(solved ? "friends.playSame" : "invite.play")}
                  note={t("home.beat", { result: resultParts(game, leader.result).main })}
                />
              )}
              <Podium {...{ rows, crowned }} figure={({ result }) => resultParts(game, result).n} />
              <BestPlay rows={rows} />
              <Standings {...{ rows, crowned }} closed={!revealed} />
              {!revealed && solved && (
                <button type="button" class="button" onClick={() => reveal(game, date)}>
                  {t("friends.look")}
                </button>
              )}
            </>
          );
        }}
      </Loaded>
      <TableFooter
        usePost={all.some((row) => row.place || row.unranked === "hinted") ? usePost : undefined}
        namesPlayer={all.some((row) => row.me)}
      />
    </>
  );
}
