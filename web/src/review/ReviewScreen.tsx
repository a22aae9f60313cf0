import { useState } from "preact/hooks";
import { ask, EngineError } from "../engine/client";
import type { Account, Review, ReviewSource } from "../engine/types";
import { amountIn, amountText, dateText, resultText, seatName } from "../i18n/format";
import { t } from "../i18n/language";
import { storedRecord } from "../store/games";
import { gameUi } from "../table/game-ui";
import { Choice } from "../ui/fields";
import { Loaded } from "../ui/Loaded";
import { useLoad } from "../ui/load";
import { Card, Screen } from "../ui/Screen";
import { LuckAndCost, Mistake } from "./parts";
import { Stepper } from "./Stepper";

async function sourceOf([kind, key = ""]: string[]): Promise<ReviewSource> {
  if (kind === "code") return { code: key };
  const record = await storedRecord(key);
  if (record === null) throw new EngineError("missing", "missing");
  return { record };
}

/** `#/review/game/ID` or `#/review/code/CODE`. */
export function ReviewScreen({ path }: { path: string[] }) {
  const loaded = useLoad(async () => {
    const source = await sourceOf(path);
    return { source, review: await ask("review", { source }) };
  }, []);
  const review = loaded.value?.review;
  const note = review && [t(`${review.game}.name`), review.date && dateText(review.date)];
  return (
    <Screen title={t("review.title")} note={note?.filter(Boolean).join(" · ")}>
      <Loaded from={loaded}>
        {(found) => <Report {...found} id={path[0] === "game" ? path[1] : undefined} />}
      </Loaded>
    </Screen>
  );
}

/** The engine's verdict, with the figures that bear it out. */
function lead({ unit, results }: Review, account: Account): string {
  const start = amountText(unit, account.start);
  const opening =
    unit === "chance"
      ? t(`review.lead.${account.result === 1 ? "won" : account.result ? "drawn" : "lost"}`, {
          start,
        })
      : t("review.lead.solo", { result: amountText(unit, results[0]?.[unit] ?? 0), start });
  return `${opening} ${t(`review.verdict.${account.verdict}`)}`;
}

function Report({ source, review, id }: { source: ReviewSource; review: Review; id?: string }) {
  const { seats, seed } = review.setup;
  const [seat, setSeat] = useState(
    Math.max(
      0,
      seats.findIndex((own) => !own.bot),
    ),
  );
  const account = review.accounts[seat];
  if (!account) return null;
  const { Picture } = gameUi(review.game);
  return (
    <>
      {seats.length > 1 && (
        <Choice
          label={t("setup.players")}
          hideLabel
          options={seats.map((_, place) => String(place))}
          value={String(seat)}
          name={(place) => seatName(seats, Number(place))}
          onChange={(place) => setSeat(Number(place))}
        />
      )}
      <p class="lead">{lead(review, account)}</p>
      <LuckAndCost unit={review.unit} account={account} />
      <ul class="card points">
        {account.accuracy !== null && (
          <li>
            {t("review.accuracy", { ...account, percent: Math.floor(account.accuracy * 100) })}
          </li>
        )}
        {amountIn(review.unit, account.gifts) > 0 && (
          <li>{t("review.gifts", { amount: amountText(review.unit, account.gifts) })}</li>
        )}
        {review.watchmaker && (
          <li>{t("review.watchmaker", { result: resultText(review.watchmaker) })}</li>
        )}
        {review.par && <li>{t("review.par", { result: resultText(review.par) })}</li>}
        {!review.exact && <li>{t("estimate")}</li>}
      </ul>
      {account.costliest.map((step, place) => (
        <Card key={step.number} title={t(place ? "review.nextCostliest" : "review.costliest")}>
          <Mistake game={review.game} step={step} />
          {seats.length > 1 && (
            <p class="small muted">
              {step.before.scores
                .map((score, own) => `${seatName(seats, own)} ${score}`)
                .join(" · ")}
            </p>
          )}
          <Picture moment={step.before} best={step.advice?.best} />
        </Card>
      ))}
      <Stepper {...{ source, review, seat, account }} />
      <div class="row">
        <a class="button" href={`#/strategy/${review.game}`}>
          {t("nav.strategy")}
        </a>
        {id && seed && (
          <a class="button" href={`#/fairness/${review.game}/${id}`}>
            {t("nav.fairness")}
          </a>
        )}
      </div>
    </>
  );
}
