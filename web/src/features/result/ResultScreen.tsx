import "./result.css";
import "./cheers.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameState, Review } from "#generated/contract";
import { holdButtons } from "../../browser/tap-shield";
import { hasTable, isWatch } from "../../engine/constants";
import type { ResultUi } from "../../games/shared/game-ui";
import { dailyName, dotted, formatName, marksOf, nameAtTable } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import type { ChangeRecord } from "../../play/table";
import { Loaded, Problem } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Screen } from "../../ui/Screen";
import { Standings } from "../friends/Standings";
import { LuckAndCost, WorthChart } from "../review/parts";
import { Remark } from "../review/Remark";
import { InstallOffer } from "../settings/InstallOffer";
import { MendNames } from "../table/players/Names";
import { SheetLink } from "../table/sheet/SheetLink";
import { canBeCorrected } from "../table/sheet-game";
import { Again } from "./Again";
import { Details } from "./Details";
import { useFinishedGame, useJudgement, useLateReview } from "./finished-game";
import { LastWord, PartyDetails, PartyResult } from "./PartyResult";
import { PartySharing } from "./PartySharing";
import { useParty } from "./party-data";
import { Sharing } from "./Sharing";
import { SoloDetails, SoloResult } from "./SoloResult";

/** Somebody who taps Roll steadily through the finish sees the result for this long. */
const LONGEST_HOLD_MS = 2500;

interface ResultProps {
  state: GameState;
  ui: ResultUi;
  /** True if the game ended just now, and false if a finished game was opened. */
  justEnded: boolean;
  onUndo(): void;
  /** Only of a game that can be changed after its end. */
  changeRecord?: ChangeRecord;
  /** Further links, beside the review's. */
  children?: ComponentChildren;
}

export function ResultScreen({
  state,
  ui,
  justEnded,
  onUndo,
  changeRecord,
  children,
}: ResultProps) {
  const { id, game, daily, date, setup } = state;
  // The review of three or more takes long, so it is among the details and waits for them to open.
  const remarksFit = setup.seats.length < 3;
  const [unfolded, setUnfolded] = useState(false);
  const finished = useFinishedGame(state, remarksFit);
  const lateReview = useLateReview(state, unfolded && !remarksFit);
  const summary = finished.value?.summary;
  const judgement = useJudgement(state, summary);
  const judged = judgement.value;
  const solo = setup.seats.length === 1;
  const awarded = useParty(state);
  const party = awarded.value;
  // What stands below waits for the verdict or the awards, or it would jump when they come.
  const above = solo ? judgement : awarded;
  const below = !above.value && !above.error ? { ...finished, value: undefined } : finished;
  const review = below.value?.review ?? lateReview;
  const remarks = (
    <>
      {party && <LastWord state={state} />}
      {review && <Remark id={id} review={review} />}
    </>
  );
  // With real dice the game ended on a tap, and Undo must work at once.
  const byItself = justEnded && !setup.real_dice && Boolean(below.value);
  useLayoutEffect(
    () => (byItself ? holdButtons(".result", LONGEST_HOLD_MS) : undefined),
    [byItself],
  );
  const kind =
    !date && !isWatch(setup.variant)
      ? [t(`variant.${setup.variant}`), formatName(setup.format)]
      : [];
  const classes = [
    "result wide",
    !solo && "several",
    setup.seats.length > 4 && "full-table",
    state.mode === "challenge" && "answered",
    state.mode === "daily" && "of-a-day",
    justEnded && "just-ended",
  ];
  return (
    <Screen
      title={daily && date ? dailyName(daily, date) : nameAtTable(game, setup.variant)}
      note={dotted(...kind, ...marksOf(state))}
      class={classes.filter(Boolean).join(" ")}
    >
      <div class="glance">
        {solo ? (
          <SoloResult {...{ state, ui, summary, judged, justEnded }} />
        ) : (
          <PartyResult {...{ state, party }}>{remarksFit && remarks}</PartyResult>
        )}
        <Problem error={above.error} onRetry={above.retry} />
        {solo && remarks}
        {below.value && ui.Remark && <ui.Remark state={state} />}
        {below.value && !party && setup.real_dice && <Again state={state} class="button primary" />}
      </div>
      <Loaded from={below}>
        {({ summary }) => {
          const rows = judged?.rows.some((row) => !row.me) && judged.rows;
          const fold = (posts: ComponentChildren) => (
            <>
              <Details
                beside={solo}
                onOpen={() => setUnfolded(true)}
                id={id}
                label={t(rows ? "result.table" : "result.details")}
              >
                {rows && <Standings rows={rows} />}
                {judged && <SoloDetails {...{ state, summary, judged }} />}
                {party && <PartyDetails {...{ state, party }} />}
                {remarksFit && review && <Glimpse review={review} />}
                <Onwards {...{ state, ui }}>{children}</Onwards>
                {changeRecord && <MendNames {...{ state, changeRecord }} />}
                {posts}
                {!remarksFit && remarks}
                {lateReview && <Glimpse review={lateReview} />}
              </Details>
              <InstallOffer />
            </>
          );
          if (party) return <PartySharing {...{ state, summary, party, onUndo, fold }} />;
          return <Sharing {...{ state, summary, onUndo, fold }} />;
        }}
      </Loaded>
    </Screen>
  );
}

/** The review in brief, where one person played against bots. */
function Glimpse({ review }: { review: Review }) {
  const seat = review.own_seat;
  const account = seat !== null && review.accounts[seat];
  if (!account || review.accounts.length === 1) return null;
  return (
    <>
      <LuckAndCost unit={review.unit} account={account} />
      <div class="card stack small">
        <WorthChart {...{ review, seat, account }} />
        {!review.exact && <p class="muted">{t("estimate")}</p>}
      </div>
    </>
  );
}

function Onwards({ state, ui, children }: Pick<ResultProps, "state" | "ui" | "children">) {
  const { id, date } = state;
  return (
    <div class="row">
      {state.reviewable && (
        <a class="button" href={href({ screen: "review", of: "game", key: id })}>
          {t("review.title")}
        </a>
      )}
      {date && hasTable(state) && <Again state={state} class="button" />}
      {children}
      {(ui.Sheet || canBeCorrected(state)) && <SheetLink state={state} />}
    </div>
  );
}
