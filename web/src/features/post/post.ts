// A text for the chat, kept ready for the tap that sends it.

import type { Message, Post, Signing } from "#generated/contract";
import { BASE } from "../../browser/scope";
import type { Data } from "../../data/data";
import { known } from "../../data/derived/known";
import { settings } from "../../data/preferences";
import { language } from "../../i18n/sentences";
import type { Load } from "../../ui/loading";
import { useQuery, useServices } from "../../ui/services";

/** What does not fit one message is sent as several, each of which stands alone. */
interface Messages {
  messages: Message[];
  carried?: string | null;
}

export interface ReadyPost extends Load<Messages> {
  /** Whether the value was written under the name and animal as they are now. */
  isLatest: boolean;
  /** The messages under those. */
  latest(): Promise<Message[]>;
  /** To be called once every message has gone. */
  onSent(): void;
}

const asMessages = ({ text, carried }: Post): Messages => ({
  messages: [{ text, link: text.slice(text.lastIndexOf("\n") + 1) }],
  carried,
});

export function usePost(
  compose: (data: Data, signing: Signing) => Promise<Post | Messages>,
  inputs: unknown[],
  afterSending?: (data: Data) => Promise<unknown>,
): ReadyPost {
  const { data: now } = useServices();
  const { nickname, animal } = settings.value;
  const signed = `${animal} ${nickname}`;
  const write = async (data: Data) => {
    const { roster } = await known(data);
    const post = await compose(data, { roster, nickname, animal, site: BASE });
    return { ...("messages" in post ? post : asMessages(post)), signed };
  };
  // Safari copies only inside the tap, so the text is kept ready, down to the last letter typed.
  const loaded = useQuery(write, [signed, language.value, ...inputs]);
  const ready = loaded.value;
  return {
    ...loaded,
    isLatest: ready?.signed === signed,
    latest: async () => (ready?.signed === signed ? ready : await write(now)).messages,
    onSent() {
      afterSending?.(now).catch(() => {});
    },
  };
}
