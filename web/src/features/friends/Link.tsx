import type { SharedResult } from "#generated/contract";
import { today } from "../../browser/today";
import { GAMES, gameAmong, hasDaily } from "../../engine/facts";
import { dateText, personName, variantName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { Countdown } from "../../ui/Countdown";
import { Loaded, Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { useBeginning } from "../table/begin";
import { Guide } from "../table/Guide";
import { IsThisYou } from "./Claim";
import { DayResults } from "./Day";
import { useChallenge } from "./league-data";
import { problemText } from "./problem-text";
import { type Received, useLink } from "./receiving";
import { Standings } from "./Standings";

export function Link({ codes }: { codes: string }) {
  const { value, error, retry } = useLink(codes);
  return (
    <Screen title={t("link.title")}>
      <Problem error={error} onRetry={retry} />
      {value ? (
        <Arrived received={value} />
      ) : (
        !error && <Guide game={gameAmong(GAMES, undefined)} />
      )}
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
          {problemText(cause)}
        </p>
      )}
      {received.restoredDays > 0 && (
        <p class="good centred">{t("friends.restored", { n: received.restoredDays })}</p>
      )}
      {first && !first.date && <Challenge result={first} names={names} />}
      {first?.date &&
        hasDaily(first.game) &&
        (first.date > today.value ? (
          <Card title={t("friends.played", { names })}>
            <p>{t("link.tomorrow", { date: dateText(first.date) })}</p>
            <Countdown until={first.date} />
          </Card>
        ) : (
          <DayResults game={first.game} date={first.date} />
        ))}
      <a class="button" href={href({ screen: "home" })}>
        {t("nav.home")}
      </a>
      {first?.date && <IsThisYou senders={received.senders} />}
    </>
  );
}

function Challenge({ result, names }: { result: SharedResult; names: string }) {
  const { error, challenge } = useBeginning();
  const game = variantName(result.variant);
  return (
    <Loaded from={useChallenge(result.seed)}>
      {(rows) =>
        rows.some((row) => row.me) ? (
          <Standings rows={rows} />
        ) : (
          <Card title={t("link.challengeFrom", { name: names })}>
            <p>{t("link.challenge", { game })}</p>
            <button type="button" class="button primary" onClick={() => challenge(result.code)}>
              {t("friends.playSame")}
            </button>
            <Problem error={error} />
          </Card>
        )
      }
    </Loaded>
  );
}
