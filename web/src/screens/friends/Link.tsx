import { today } from "../../browser/today";
import { ask } from "../../engine/client";
import { GAMES } from "../../engine/facts";
import type { Filed } from "../../engine/types";
import { dateText, personName } from "../../i18n/format";
import { t } from "../../i18n/language";
import { Standings } from "../../result/Standings";
import { freshGame } from "../../store/games";
import { type Received, receive, standingsFor } from "../../store/league";
import { begin } from "../../table/begin";
import { Guide } from "../../table/Guide";
import { Countdown } from "../../ui/Countdown";
import { Loaded, Problem } from "../../ui/Loaded";
import { useAction, useLoad } from "../../ui/load";
import { Card, Screen } from "../../ui/Screen";
import { DayResults } from "./DayTable";
import { IsThisYou } from "./IsThisYou";

/** `#/r/CODE`, with one code or a whole table's. */
export function Link({ path }: { path: string[] }) {
  const { value, error } = useLoad(() => receive(path.join("/")), []);
  return (
    <Screen title={t("link.title")}>
      <Problem error={error} />
      {value ? <Arrived received={value} /> : !error && <Guide game={GAMES[0] ?? ""} />}
    </Screen>
  );
}

function Arrived({ received }: { received: Received }) {
  const [first] = received.results;
  const cause = received.problems[0]?.cause ?? (first ? null : "damaged");
  const names = received.senders.map(personName).join(", ");
  return (
    <>
      {cause && (
        <p class="card problem" role="alert">
          {t(`code.${cause}`)}
        </p>
      )}
      {first && !first.date && <Challenge result={first} names={names} />}
      {first?.date &&
        (first.date > today.value ? (
          <Card title={t("friends.played", { names })}>
            <p>{t("link.tomorrow", { date: dateText(first.date) })}</p>
            <Countdown until={first.date} sentence="daily.opensIn" />
          </Card>
        ) : (
          <DayResults game={first.game} date={first.date} />
        ))}
      <a class="button" href="#/">
        {t("nav.home")}
      </a>
      {received.possiblyMe.length > 0 && first?.date && (
        <details>
          <summary class="small muted">{t("link.mine")}</summary>
          <IsThisYou senders={received.possiblyMe} />
        </details>
      )}
    </>
  );
}

function Challenge({ result, names }: { result: Filed; names: string }) {
  const loaded = useLoad(() => standingsFor(result.seed), []);
  const action = useAction();
  // One id for these dice, so that a challenge is resumed and never restarted.
  const id = `challenge-${result.seed}`;
  const accept = () => begin(ask("new_challenge", { code: result.code, ...freshGame(), id }));
  return (
    <Loaded from={loaded}>
      {(rows) =>
        rows.some((row) => row.me) ? (
          <Standings rows={rows} />
        ) : (
          <Card title={t("link.challengeFrom", { name: names })}>
            <p>
              {t("link.challenge", {
                game: `${t(`${result.game}.name`)}, ${t(`variant.${result.variant}`)}`,
              })}
            </p>
            <button type="button" class="button primary" onClick={() => action.run(accept)}>
              {t("friends.playSame")}
            </button>
            <Problem error={action.error} />
          </Card>
        )
      }
    </Loaded>
  );
}
