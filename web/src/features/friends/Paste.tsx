import { useRef } from "preact/hooks";
import { hasDaily } from "../../engine/facts";
import { gameName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { FileButton } from "../../ui/fields";
import { Working } from "../../ui/Loaded";
import { href } from "../../ui/routes";
import { Card, Screen } from "../../ui/Screen";
import { IsThisYou } from "./Claim";
import { problemText } from "./problem-text";
import { type Received, usePasting } from "./receiving";

/** A text box lays out all that it holds, which for a whole chat would freeze the page. */
const LONGEST_SHOWN = 20_000;

/** `mine`: the player has come to restore their own results. */
export function Paste({ mine }: { mine: boolean }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const { action, received, redirected, read } = usePasting(({ problemCount, saved }) => {
    if (box.current && saved && !problemCount) box.current.value = "";
  });
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    read(new Blob([text]));
  };
  const readBox = (): void => {
    const text = box.current?.value ?? "";
    // The first of two taps has emptied the box, and its outcome must stay.
    if (text || !received) read(new Blob([text]));
  };
  return (
    <Screen title={t("friends.add")}>
      <label class="field">
        <span>{t("paste.label")}</span>
        <textarea ref={box} rows={5} spellcheck={false} onPaste={pasted} />
      </label>
      <div class="row">
        <FileButton label={t("paste.file")} onFile={read} />
        <button type="button" class="button primary" onClick={readBox}>
          {t("paste.read")}
        </button>
      </div>
      <p class="small muted">{t("paste.privacy")}</p>
      <Working action={action} label={t("paste.reading")} />
      <div class="stack" role="status">
        {redirected && <p>{t("paste.wasChat")}</p>}
        {received && <Outcome received={received} />}
      </div>
      {received?.results.some(({ date }) => date) && (
        <IsThisYou senders={received.senders} asked={mine} />
      )}
    </Screen>
  );
}

function Outcome({ received }: { received: Received }) {
  const { results, problems, problemCount, added, restoredDays } = received;
  const [latest] = results
    .filter((result) => result.date)
    .sort((a, b) => `${b.date}`.localeCompare(`${a.date}`));
  return (
    <Card
      title={results.length ? t("paste.found", { n: results.length, added }) : t("paste.nothing")}
    >
      {!received.saved && added > 0 && <p class="bad">{t("paste.unsaved")}</p>}
      {restoredDays > 0 && <p class="good">{t("friends.restored", { n: restoredDays })}</p>}
      {problems.length > 0 && (
        <ul class="points bad">
          {problems.map(({ line, cause }, place) => (
            <li key={place}>{`${t("error.line", { line })} ${problemText(cause)}`}</li>
          ))}
          {problemCount > problems.length && (
            <li>{t("paste.more", { n: problemCount - problems.length })}</li>
          )}
        </ul>
      )}
      {latest?.date && hasDaily(latest.game) && (
        <a
          class="button primary"
          href={href({ screen: "friends", tab: "day", game: latest.game, date: latest.date })}
        >
          {t("paste.toStandings")}
        </a>
      )}
      {results
        .filter((result) => !result.date)
        .slice(-5)
        .map(({ code, nickname, game }) => (
          <a key={code} class="button" href={href({ screen: "r", codes: code })}>
            {t("link.challengeFrom", { name: nickname || gameName(game) })}
          </a>
        ))}
    </Card>
  );
}
