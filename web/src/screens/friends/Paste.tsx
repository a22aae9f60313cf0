import { useRef, useState } from "preact/hooks";
import { FileRefused, readText } from "../../browser/files";
import { facts } from "../../engine/facts";
import { t } from "../../i18n/language";
import { type Received, receive } from "../../store/league";
import { FileButton } from "../../ui/fields";
import { Problem, Waiting } from "../../ui/Loaded";
import { useAction } from "../../ui/load";
import { Card, Screen } from "../../ui/Screen";
import { IsThisYou } from "./IsThisYou";

/** A text box lays out all that it holds, which for a whole chat would freeze the page. */
const LONGEST_SHOWN = 20_000;

export function Paste() {
  const box = useRef<HTMLTextAreaElement>(null);
  const action = useAction();
  const [received, setReceived] = useState<Received>();
  const take = (getText: () => string | Promise<string>): void => {
    setReceived(undefined);
    void action.run(async () => {
      const text = await getText();
      if (text.length > facts.limits.text) throw new FileRefused("too_large");
      const found = await receive(text);
      if (box.current && !found.problem_count) box.current.value = "";
      setReceived(found);
    });
  };
  const pasted = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    take(() => text);
  };
  return (
    <Screen title={t("friends.add")}>
      <label class="field">
        <span>{t("paste.label")}</span>
        <textarea ref={box} rows={5} spellcheck={false} onPaste={pasted} />
      </label>
      <div class="row">
        <FileButton
          label={t("paste.file")}
          onFile={(file) => take(() => readText(file, facts.limits.text))}
        />
        <button
          type="button"
          class="button primary"
          onClick={() => take(() => box.current?.value ?? "")}
        >
          {t("paste.read")}
        </button>
      </div>
      <p class="small muted">{t("paste.privacy")}</p>
      {action.busy && <Waiting />}
      <Problem error={action.error} />
      <div class="stack" role="status">
        {received && <Outcome received={received} />}
      </div>
      {received && received.possiblyMe.length > 0 && <IsThisYou senders={received.possiblyMe} />}
    </Screen>
  );
}

function Outcome({ received }: { received: Received }) {
  const { results, problems, problem_count, added } = received;
  const [latest] = results
    .filter((result) => result.date)
    .sort((a, b) => `${b.date}`.localeCompare(`${a.date}`));
  return (
    <Card
      title={results.length ? t("paste.found", { n: results.length, added }) : t("paste.nothing")}
    >
      {problems.length > 0 && (
        <ul class="points bad">
          {problems.map(({ line, cause }, place) => (
            <li key={place}>{`${t("error.line", { line })} ${t(`code.${cause}`)}`}</li>
          ))}
          {problem_count > problems.length && (
            <li>{t("paste.more", { n: problem_count - problems.length })}</li>
          )}
        </ul>
      )}
      {latest && (
        <a class="button primary" href={`#/friends/day/${latest.game}/${latest.date}`}>
          {t("paste.toTable")}
        </a>
      )}
      {results
        .filter((result) => !result.date)
        .slice(-5)
        .map((result) => (
          <a key={result.code} class="button" href={`#/r/${result.code}`}>
            {t("link.challengeFrom", { name: result.nickname || t(`${result.game}.name`) })}
          </a>
        ))}
    </Card>
  );
}
