// A text for the chat, kept ready for the tap that sends it.

import type { Post, Signing } from "#generated/contract";
import { BASE } from "../../browser/scope";
import type { Data } from "../../data/data";
import { known } from "../../data/derived/known";
import { settings } from "../../data/preferences";
import { language } from "../../i18n/sentences";
import type { Load } from "../../ui/loading";
import { useQuery, useServices } from "../../ui/services";

export interface ReadyPost extends Load<Post> {
  /** The text under the name and animal as they are now. */
  latest(): Promise<string>;
  onSent(): void;
}

export function usePost(
  compose: (data: Data, signing: Signing) => Promise<Post>,
  inputs: unknown[],
  afterSending?: (data: Data) => Promise<unknown>,
): ReadyPost {
  const { data: now } = useServices();
  const { nickname, animal } = settings.value;
  const signed = `${animal} ${nickname}`;
  const write = async (data: Data) => {
    const { roster } = await known(data);
    return { ...(await compose(data, { roster, nickname, animal, site: BASE })), signed };
  };
  // Safari copies only inside the tap, so the text is kept ready, down to the last letter typed.
  const loaded = useQuery(write, [signed, language.value, ...inputs]);
  const ready = loaded.value;
  return {
    ...loaded,
    latest: async () => (ready?.signed === signed ? ready : await write(now)).text,
    onSent() {
      afterSending?.(now).catch(() => {});
    },
  };
}
