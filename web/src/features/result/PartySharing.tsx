// The buttons of a party's result: its picture, and the way on.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameState, Message, Party, Summary } from "#generated/contract";
import { BASE } from "../../browser/scope";
import { UndoButton } from "../../games/shared/MoveButton";
import { avatarsAt } from "../../games/shared/seats";
import { dotted, formatName, variantName } from "../../i18n/format";
import { t } from "../../i18n/sentences";
import { PictureDialog } from "../post/PictureDialog";
import { Preview, usePosting } from "../post/Posting";
import { partyDrawing } from "../post/picture/party";
import { Again } from "./Again";
import { headlineOf, othersOf, raceOf } from "./party-words";
import { useGamePost } from "./posts";

interface Finished {
  state: GameState;
  summary: Summary;
  party: Party;
}

function drawingOf({ state, party }: Finished) {
  const { variant, format } = state.setup;
  const avatars = avatarsAt(state);
  return partyDrawing({
    ...headlineOf(state),
    caps: dotted(variantName(variant), formatName(format)),
    avatars,
    first: party.first,
    race: raceOf(state, party),
    cards: othersOf(state, party).map(({ seat, name, score, note, award }) => ({
      avatars: avatars.slice(seat, seat + 1),
      caps: dotted(name, score, note),
      title: award?.title ?? "",
      note: award?.why ?? "",
    })),
  });
}

/** A party has no code, so its picture goes with the site's own address. */
const linked = (messages: Message[]): Message[] =>
  messages.map(({ text }) => ({ text: `${text}\n${BASE}`, link: BASE }));

function PartyPicture(props: Finished & { onClose(): void }) {
  const post = useGamePost(props.state, props.summary);
  return (
    <PictureDialog
      title={t("party.picture")}
      drawing={drawingOf(props)}
      name={props.state.game}
      post={{
        ...post,
        value: post.value && { messages: linked(post.value.messages) },
        latest: () => post.latest().then(linked),
      }}
      testId="picture-text"
      onClose={props.onClose}
    />
  );
}

export function PartySharing(
  props: Finished & { onUndo(): void; fold(posts: ComponentChildren): ComponentChildren },
) {
  const { state, summary, onUndo, fold } = props;
  const posting = usePosting(useGamePost(state, summary));
  const [sharing, setSharing] = useState(false);
  return (
    <>
      {fold(<Preview posting={posting} title={t("share.title")} testId="share-text" />)}
      <div class="footer">
        <div class="row actions">
          {state.setup.real_dice && <UndoButton onUndo={onUndo} />}
          <button
            type="button"
            class="button"
            data-testid="party-picture"
            onClick={() => setSharing(true)}
          >
            {t("share.share")}
          </button>
          <Again state={state} class="button primary" />
        </div>
      </div>
      {sharing && <PartyPicture {...props} onClose={() => setSharing(false)} />}
    </>
  );
}
