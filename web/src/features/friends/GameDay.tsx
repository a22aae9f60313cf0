import type { DailyId } from "#generated/contract";
import { constants } from "../../engine/constants";
import { resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { reveal, useGameDay } from "./league-data";
import { BestPlay, Podium } from "./Podium";
import { Standings } from "./Standings";
import { GameTableFooter } from "./TableFooter";

interface GameDayProps {
  game: DailyId;
  date: string;
}

/** One daily's own table for a day, in its game's ranking. */
export function GameDay({ game, date }: GameDayProps) {
  const loaded = useGameDay(game, date);
  const { solved } = constants.scoring[game];
  return (
    <>
      <div class="stack league">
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
                <Podium rows={rows} />
                <BestPlay rows={rows} />
                <Standings rows={rows} closed={!revealed} />
                {!revealed && solved && (
                  <button type="button" class="button" onClick={() => reveal(game, date)}>
                    {t("friends.look")}
                  </button>
                )}
              </>
            );
          }}
        </Loaded>
      </div>
      <GameTableFooter game={game} date={date} rows={loaded.value?.rows} />
    </>
  );
}
