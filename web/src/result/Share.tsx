import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BASE } from "../browser/scope";
import { settings } from "../browser/settings";
import { ask } from "../engine/client";
import { facts, gameFacts } from "../engine/facts";
import type { Summary, Table } from "../engine/types";
import { resultText, seatName } from "../i18n/format";
import { language, t } from "../i18n/language";
import { roster } from "../store/profile";
import { gameUi } from "../table/game-ui";
import { marksOf } from "../table/TableScreen";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/load";
import { SendButtons, useSending, type Way } from "../ui/sending";

export function rivalText({ game, watchmaker }: Summary): string {
  const { measure } = gameFacts(game);
  return watchmaker ? t(`result.watchmaker.${measure}`, { n: watchmaker[measure] }) : "";
}

export const finalScores = ({ game, view, scores }: Table): number[] =>
  gameUi(game).matchScores?.(view) ?? scores;

/** The template for the engine, which adds the emoji line and the link. */
function linesOf(table: Table, summary: Summary): string[] {
  const { seats, variant } = table.setup;
  const title = ["Dice O’Clock", t(`${table.game}.name`), table.date ?? t(`variant.${variant}`)];
  const scores = finalScores(table).map((score, seat) => {
    return `${seat === table.winner ? "🏆 " : ""}${seatName(seats, seat)} ${score}`;
  });
  const result = summary.result && [resultText(summary.result), rivalText(summary)];
  const outcome = result ? result.filter(Boolean).join("; ") : scores.join(", ");
  return [title.join(" · "), [outcome, ...marksOf(table)].join(" · ")];
}

export function Share({
  table,
  summary,
  main,
}: {
  table: Table;
  summary: Summary;
  main?: ComponentChildren;
}) {
  const { nickname, askedNickname } = settings.value;
  const [asking, setAsking] = useState<Way>();
  const { shown, outcome, send } = useSending();
  const compose = async () => {
    const signed = { player: roster().me, nickname, site: BASE };
    const shared = await ask("share", {
      record: table.record,
      lines: linesOf(table, summary),
      ...signed,
    });
    return { ...shared, nickname };
  };
  // Safari copies only inside the tap, so the text is kept ready, down to the last letter typed.
  const { value: ready } = useLoad(compose, [nickname, language.value]);
  const sendNow = async (way: Way): Promise<void> =>
    send(way, (ready?.nickname === nickname ? ready : await compose()).text);
  const named = (event: Event): void => {
    event.preventDefault();
    settings.set({ askedNickname: true });
    setAsking(undefined);
    if (asking) void sendNow(asking);
  };
  const needsName = ready?.code && !askedNickname && !nickname;
  return (
    <>
      {ready && (
        <section class="card stack">
          <h2 class="small muted">
            {t(ready.code && !table.date ? "share.challenge" : "share.title")}
          </h2>
          <pre ref={shown} class="share-text" data-testid="share-text">
            {ready.text}
          </pre>
        </section>
      )}
      <SendButtons
        main={main}
        outcome={outcome}
        ready={Boolean(ready)}
        onSend={needsName ? setAsking : sendNow}
      />
      {asking && (
        <Dialog title={t("share.askName")} onClose={() => setAsking(undefined)}>
          <form class="stack" onSubmit={named}>
            <NicknameField />
            <button type="submit" class="button primary">
              {t(`share.${asking}`)}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function NicknameField() {
  const type = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    // A code holds so many bytes, and the player should see the name as friends will.
    const { read } = new TextEncoder().encodeInto(
      input.value,
      new Uint8Array(facts.limits.nickname),
    );
    if (read < input.value.length) input.value = input.value.slice(0, read);
    settings.set({ nickname: input.value });
  };
  return (
    <label class="field">
      <span class="small muted">{t("settings.nickname")}</span>
      <input type="text" autocomplete="nickname" value={settings.value.nickname} onInput={type} />
    </label>
  );
}
