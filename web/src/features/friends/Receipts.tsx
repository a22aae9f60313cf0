// All that was received, to take back, and all that the player has said no to.

import { useEffect, useRef, useState } from "preact/hooks";
import type { People, ResultFact } from "#generated/contract";
import { dateOf } from "../../browser/dates";
import { shieldLastTap } from "../../browser/tap-shield";
import {
  dateText,
  dotted,
  gameNameOn,
  isolated,
  nameOrAnimal,
  personName,
  WITH_YEAR,
} from "../../i18n/format";
import { language, t } from "../../i18n/sentences";
import { Confirm } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Loaded, Problem } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { namesOf } from "./groups-data";
import { devicesOf, peopleOf, useEveryone, useRefusals, useSaying } from "./people-data";
import { MergeQuestions, OwnResultsQuestion } from "./Questions";
import { type Receipt, useGroupsIn, useReceipts, useResultsIn } from "./receipts-data";

const PAGE = 20;

const timeOf = ({ time }: Receipt): string =>
  dotted(
    dateText(dateOf(time), WITH_YEAR),
    new Date(time).toLocaleTimeString(language.value, { timeStyle: "short" }),
  );

const titleOf = ({ source, devices }: Receipt, people: People | undefined): string =>
  dotted(t(`receipts.${source}`), namesOf(peopleOf(people, devices)));

const contentOf = ({ games, results }: Receipt): string =>
  dotted(
    games > 0 && t("receipts.games", { n: games }),
    results > 0 && t("devices.results", { n: results }),
  ) || t("receipts.noResults");

function resultName({ device, nickname, game, date }: ResultFact, people: People | undefined) {
  const [sender] = peopleOf(people, [device]);
  return dotted(
    sender ? personName(sender) : nameOrAnimal(nickname, device),
    gameNameOn(game, date),
    date ? dateText(date, WITH_YEAR) : t("mark.challenge"),
  );
}

export function Receipts() {
  const { loaded, error, takenBack, takeBack } = useReceipts();
  const people = useEveryone().value;
  const [shown, setShown] = useState(PAGE);
  const [asking, setAsking] = useState<Receipt>();
  const outcome = useRef<HTMLParagraphElement>(null);
  // The button that was pressed is gone, and the focus with it.
  useEffect(() => void (takenBack && outcome.current?.focus()), [takenBack]);
  return (
    <Screen title={t("receipts.title")}>
      <p ref={outcome} class="good outcome" role="status" tabIndex={-1}>
        {takenBack > 0 && t("receipts.takenBack")}
      </p>
      <Problem error={error} />
      {people && <OwnResultsQuestion devices={devicesOf(people.me)} receipt={null} />}
      <MergeQuestions />
      <Refusals people={people} />
      <Loaded from={loaded}>
        {(all) => (
          <>
            {!all.length && <p class="card">{t("receipts.empty")}</p>}
            {all.slice(0, shown).map((receipt) => (
              <ReceiptCard
                key={receipt.id}
                {...{ receipt, people }}
                onTakeBack={() => setAsking(receipt)}
              />
            ))}
            <More n={all.length - shown} onClick={() => setShown(shown * 3)} />
          </>
        )}
      </Loaded>
      {asking && (
        <Confirm
          title={titleOf(asking, people)}
          action={t("receipts.takeBack")}
          danger
          onConfirm={() => takeBack(asking.id)}
          onClose={() => setAsking(undefined)}
        >
          <p>{dotted(timeOf(asking), contentOf(asking))}</p>
          <GroupsIn receipt={asking} />
          <p>{t(asking.source === "backup" ? "receipts.warning.backup" : "receipts.warning")}</p>
        </Confirm>
      )}
    </Screen>
  );
}

const groupText = (name: string): string => t("group.named", { name: isolated(name) });

function GroupsIn({ receipt }: { receipt: Receipt }) {
  const names = useGroupsIn(receipt);
  return names.length ? <small class="muted">{dotted(...names.map(groupText))}</small> : null;
}

function More({ n, onClick }: { n: number; onClick(): void }) {
  if (n <= 0) return null;
  return (
    <button type="button" class="button" onClick={onClick}>
      {t("series.more", { n })}
    </button>
  );
}

interface ReceiptProps {
  receipt: Receipt;
  people: People | undefined;
}

function ReceiptCard({ receipt, people, onTakeBack }: ReceiptProps & { onTakeBack(): void }) {
  const [open, setOpen] = useState(false);
  const title = titleOf(receipt, people);
  return (
    <section class="card receipt" data-testid="receipt">
      <div class="device">
        <span>
          <b>{title}</b> <small class="muted">{timeOf(receipt)}</small>{" "}
          <small class="muted">{contentOf(receipt)}</small> <GroupsIn receipt={receipt} />
        </span>
        <button
          type="button"
          class="button"
          aria-label={`${t("receipts.takeBack")}: ${dotted(title, timeOf(receipt))}`}
          onClick={onTakeBack}
        >
          {t("receipts.takeBack")}
        </button>
      </div>
      {receipt.results > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary class="small muted">{t("receipts.each")}</summary>
          {open && <Results {...{ receipt, people }} />}
        </details>
      )}
    </section>
  );
}

function Results({ receipt, people }: ReceiptProps) {
  const [shown, setShown] = useState(PAGE);
  const { ignore, undo, error } = useSaying();
  const ignored = useRefusals().value?.results ?? [];
  return (
    <Loaded from={useResultsIn(receipt, shown)}>
      {(results) => (
        <>
          {results.slice(0, shown).map((result) => {
            const name = resultName(result, people);
            const gone = ignored.find(
              (one) => one.device === result.device && one.play === result.play,
            );
            return (
              <div key={result.code} class="line person small">
                <span>{gone ? dotted(name, t("receipts.deleted")) : name}</span>
                <IconButton
                  icon={gone ? "undo" : "close"}
                  label={`${t(gone ? "receipts.undo" : "receipts.delete")}: ${name}`}
                  onClick={() => {
                    // The list of what is deleted may appear above, and move these lines.
                    shieldLastTap();
                    if (gone) undo(gone.received);
                    else ignore([result.code]);
                  }}
                />
              </div>
            );
          })}
          <Problem error={error} />
          <More n={receipt.results - shown} onClick={() => setShown(shown * 3)} />
        </>
      )}
    </Loaded>
  );
}

function Refusals({ people }: { people: People | undefined }) {
  const { results = [], merges = [], groups = [] } = useRefusals().value ?? {};
  const { undo, error } = useSaying();
  const lines = [
    ...results.map((result) => ({ at: result.received, text: resultName(result, people) })),
    ...groups.map(({ at, text }) => ({ at, text: groupText(text) })),
    ...merges.map(({ at, devices }) => {
      const [one = "", other = ""] = devices.map(
        (device) => peopleOf(people, [device]).map(personName)[0] ?? nameOrAnimal("", device),
      );
      return { at, text: t("receipts.distinct", { one, other }) };
    }),
  ];
  if (!lines.length) return null;
  return (
    <details class="card">
      <summary>{t("receipts.refused", { n: lines.length })}</summary>
      {lines.map(({ at, text }) => (
        <div key={at} class="line person small">
          <span>{text}</span>
          <IconButton
            icon="undo"
            label={`${t("receipts.undo")}: ${text}`}
            onClick={() => undo(at)}
          />
        </div>
      ))}
      <Problem error={error} />
    </details>
  );
}
