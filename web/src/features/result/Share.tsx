import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameState, Summary } from "#generated/contract";
import { settings } from "../../data/preferences";
import { t } from "../../i18n/sentences";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Loaded";
import { NicknameField } from "../../ui/NicknameField";
import { type Channel, SendButtons, useSending } from "../../ui/sending";
import { useShareText } from "./finished-game";

export function Share(props: { state: GameState; summary: Summary; main?: ComponentChildren }) {
  const { state, summary, main } = props;
  const { nickname, askedNickname } = settings.value;
  const [asking, setAsking] = useState<Channel>();
  const { shown, outcome, send } = useSending();
  const { loaded, latest, onShared } = useShareText(state, summary);
  const ready = loaded.value;
  const sendNow = async (channel: Channel): Promise<void> => {
    const text = await latest();
    onShared();
    await send(channel, text);
  };
  const named = (event: Event): void => {
    event.preventDefault();
    settings.set({ askedNickname: true });
    setAsking(undefined);
    if (asking) void sendNow(asking);
  };
  const needsName = ready?.code && !askedNickname && !nickname;
  return (
    <>
      <Problem error={loaded.error} onRetry={loaded.retry} />
      {ready && (
        <section class="card stack">
          <h2 class="small muted">
            {t(ready.code && !state.date ? "share.challenge" : "share.title")}
          </h2>
          <pre ref={shown} class="share-text" data-testid="share-text" onCopy={onShared}>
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
