import { useRef } from "preact/hooks";
import type { Sender } from "#generated/contract";
import { readClipboard } from "../../browser/clipboard";
import { today } from "../../browser/today";
import { isDaily } from "../../engine/facts";
import { dateText, dotted, personName, SHORT_DATE } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { avatarOf, Face } from "../../ui/Face";
import { FileButton } from "../../ui/fields";
import { Working } from "../../ui/Loaded";
import { Name } from "../../ui/Name";
import { href, type RouteTo } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { SeriesList } from "../challenges/Challenges";
import { useAllSeries } from "../challenges/series-data";
import { IsThisYou } from "../friends/Claim";
import { RemovedSenders, Tomorrow } from "./Notices";
import { problemText } from "./problem-text";
import { type Received, type ReceivedFiles, usePasting } from "./receiving";

/** A text box lays out all that it holds, which for a whole chat would freeze the page. */
const LONGEST_SHOWN = 20_000;
const TYPING_MS = 100;
const DATES_NAMED = 3;
const UNREAD_NAMED = 50;

export function Paste({ whose }: Pick<RouteTo<"paste">, "whose">) {
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = useRef<Blob | undefined>(undefined);
  const { action, received, misplaced, read } = usePasting(whose === "shared", (found, [file]) => {
    const done = found.results.length && found.saved && !found.problemCount && !found.unread.length;
    if (box.current && done && file === typed.current) box.current.value = "";
  });
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    if (text ? text.length <= LONGEST_SHOWN : !files.length) return;
    event.preventDefault();
    read(text ? [new Blob([text])] : files);
  };
  const pause = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  // A phone's keyboard pastes line by line. Wait for the last line, so that all are counted as new.
  const typing = (): void => {
    clearTimeout(pause.current);
    pause.current = setTimeout(readBox, TYPING_MS);
  };
  const readBox = (): void => {
    const text = box.current?.value.trim() && box.current.value;
    typed.current = text ? new Blob([text]) : undefined;
    if (typed.current) read([typed.current]);
  };
  const fromClipboard = async (): Promise<void> => {
    const text = await readClipboard();
    if (text) read([new Blob([text])]);
    else box.current?.focus();
  };
  const asked = whose === "mine";
  const offered = received?.senders.some(({ like_me, me }) => !me && (like_me || asked));
  const claiming = received && <IsThisYou senders={received.senders} asked={asked} />;
  return (
    <Screen title={t("friends.add")}>
      <label class="field">
        <span>{t("paste.label")}</span>
        <textarea
          ref={box}
          rows={received ? 2 : 5}
          spellcheck={false}
          onPaste={pasted}
          onInput={typing}
        />
      </label>
      <div class="row">
        <FileButton label={t("paste.file")} multiple onFiles={read} />
        <button
          type="button"
          class={received ? "button" : "button primary"}
          onClick={fromClipboard}
        >
          {t("paste.clipboard")}
        </button>
      </div>
      <Working action={action} label={t("paste.reading")} />
      {offered && claiming}
      <div class="stack" role="status">
        {misplaced && <p>{t("paste.wasChat")}</p>}
        {received && <Found received={received} />}
      </div>
      {received && <RemovedSenders received={received} />}
      {received && <Tomorrow received={received} />}
      {received?.results.some(({ date }) => !date) && <FoundSeries received={received} />}
      {!offered && claiming}
      <p class="small muted">{t("paste.privacy")}</p>
    </Screen>
  );
}

function whatCame({ results }: Received, { devices }: Sender): string {
  const own = results.filter(({ player }) => devices.includes(player));
  const dates = [...new Set(own.flatMap(({ date }) => date ?? []))].sort();
  const named = (list: string[]): string[] => list.map((date) => dateText(date, SHORT_DATE));
  const ends = named([dates[0] ?? today.value, dates.at(-1) ?? today.value]).join(" – ");
  const n = new Set(own.filter(({ date }) => !date).map(({ seed }) => seed)).size;
  return dotted(
    dates.length > DATES_NAMED
      ? t("paste.days", { n: dates.length, ends })
      : named(dates).join(", "),
    n > 0 && t("paste.challenges", { n }),
  );
}

function Found({ received }: { received: ReceivedFiles }) {
  const { results, added, restoredDays, senders } = received;
  const [latest] = results
    .filter(({ date }) => date && date <= today.value)
    .sort((a, b) => `${b.date}`.localeCompare(`${a.date}`));
  return (
    <Card
      title={results.length ? t("paste.found", { n: results.length, added }) : t("paste.nothing")}
    >
      {!received.saved && added > 0 && <p class="bad">{t("paste.unsaved")}</p>}
      {restoredDays > 0 && <p class="good">{t("friends.restored", { n: restoredDays })}</p>}
      {latest?.date && isDaily(latest.game) && (
        <a
          class="button primary"
          href={href({ screen: "friends", tab: "day", game: latest.game, date: latest.date })}
        >
          {t("paste.toStandings")}
        </a>
      )}
      {senders.length > 0 && (
        <ul class="stack senders">
          {senders.map((sender) => (
            <li key={sender.player} class="remark">
              <Face avatar={avatarOf(sender)} />
              <p>
                <b>
                  <Name>{personName(sender)}</Name>
                </b>{" "}
                <small class="muted">{whatCame(received, sender)}</small>
              </p>
            </li>
          ))}
        </ul>
      )}
      <Problems received={received} />
    </Card>
  );
}

function Problems({ received: { unread, problems, problemCount } }: { received: ReceivedFiles }) {
  const lines = [
    ...unread
      .slice(0, UNREAD_NAMED)
      .map(({ file, why }) => ({ file, text: t(`paste.unread.${why}`) })),
    ...problems.map(({ file, line, cause }) => ({
      file,
      text: `${t("error.line", { line })} ${problemText(cause)}`,
    })),
  ];
  const more = unread.length + problemCount - lines.length;
  if (!lines.length) return null;
  return (
    <ul class="points bad detail">
      {lines.map(({ file, text }, place) => (
        <li key={place}>
          {file && <Name>{file}</Name>}
          {file && " · "}
          {text}
        </li>
      ))}
      {more > 0 && <li>{t("paste.more", { n: more })}</li>}
    </ul>
  );
}

function FoundSeries({ received }: { received: Received }) {
  const seeds = new Set(received.results.map(({ seed }) => seed));
  const all = useAllSeries().value ?? [];
  return <SeriesList all={all.filter(({ legs }) => legs.some(({ seed }) => seeds.has(seed)))} />;
}
