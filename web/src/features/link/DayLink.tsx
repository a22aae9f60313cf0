// A link with dailies: the one that is still to play, and the verdicts on the others.

import type { ComponentChildren } from "preact";
import type { DailyId, Standing } from "#generated/contract";
import { today } from "../../browser/today";
import { DAILIES } from "../../engine/constants";
import { dailyName, dateText, dotted, resultParts } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Loaded } from "../../ui/Loaded";
import { OnwardTile } from "../../ui/OnwardTile";
import { href } from "../../ui/routes";
import { Standings } from "../friends/Standings";
import { verdictText } from "../result/verdict";
import { chooseGhost } from "../table/race";
import { useDayContests } from "./contests";
import { Accept, Invitation, Outcome } from "./Invitation";

interface DayLinkProps {
  /** The link's results. */
  rows: Standing[];
  date: string;
  extras: ComponentChildren;
  atOnce: boolean;
}

export function DayLink({ rows: sent, date, extras, atOnce }: DayLinkProps) {
  const resultOf = (game: DailyId) => sent.find((row) => row.game === game && row.date === date);
  const past = date < today.value;
  const occasion = (game: DailyId): string =>
    dotted(dailyName(game, date), past ? t("invite.earlierDay") : t("today"));
  return (
    <Loaded from={useDayContests(DAILIES.filter(resultOf), date, sent[0]?.person ?? 0)}>
      {(contests) => {
        const next = contests.find(({ own }) => !own);
        const played = contests.filter(({ own }) => own);
        const result = next && resultOf(next.game);
        const [shown = DAILIES[0]] = contests.map(({ game }) => game);
        return (
          <>
            {next && result && (
              <Invitation
                from={result}
                result={result}
                occasion={occasion(next.game)}
                brief={played.length > 0}
              />
            )}
            {next && past && (
              <p class="small muted centred">{t("invite.late", { date: dateText(date) })}</p>
            )}
            {contests.map((contest) => {
              const { game, own, verdict, rows } = contest;
              if (!next) {
                return (
                  <div key={game} class="stack">
                    <Outcome contest={contest} occasion={occasion(game)} />
                    {verdict && <Standings rows={rows} />}
                  </div>
                );
              }
              const { main } = resultParts(game, (own ?? resultOf(game))?.result ?? {});
              const note = verdict
                ? verdictText(verdict)
                : t(own ? "home.done" : "home.beat", { result: main });
              const to = { screen: "daily", game, date } as const;
              return (
                contest !== next && (
                  <OnwardTile key={game} to={to} title={dailyName(game, date)} note={note} />
                )
              );
            })}
            {extras}
            <div class="footer">
              {next && result ? (
                <Accept
                  {...{ result, atOnce }}
                  to={{ screen: "daily", game: next.game, date }}
                  onAccept={() => chooseGhost(result.seed, result.person)}
                />
              ) : (
                <div class="row actions">
                  <a class="button" href={href({ screen: "home" })}>
                    {t("nav.home")}
                  </a>
                  <a
                    class="button primary"
                    href={href({ screen: "friends", tab: "day", game: shown, date })}
                  >
                    {t("paste.toStandings")}
                  </a>
                </div>
              )}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
