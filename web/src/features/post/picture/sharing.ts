// A picture for the chat, kept ready for the tap that sends it, and the ways of sending it.
//
// It is drawn when its preview opens, since Safari shares and copies only inside a tap. An app may
// take the picture and drop its text, so the link is offered afterwards too.

import { useEffect, useMemo } from "preact/hooks";
import {
  canShareFile,
  copy,
  copyPicture,
  hasShareSheet,
  openShareSheet,
} from "../../../browser/clipboard";
import { download } from "../../../browser/files";
import { useTask } from "../../../ui/services";
import { type Drawing, paint } from "./frame";

/** `drawing` is plain data but for `draw`, so its JSON tells when to paint again. */
export function usePicture(drawing: Drawing | undefined, name: string) {
  const key = JSON.stringify(drawing);
  const { value, ...painting } = useTask(
    async () => ({
      key,
      file: drawing && new File([await paint(drawing)], `${name}.png`, { type: "image/png" }),
    }),
    [key],
  );
  const file = value?.file;
  const url = useMemo(() => file && URL.createObjectURL(file), [file]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  // An outdated picture stays on show until the next is there, but is not sent.
  return { ...painting, url, file: value?.key === key ? file : undefined };
}

/** After `saved` the link is on the clipboard, and after `savedAlone` it is not. */
export type PictureSent = "shared" | "closed" | "copied" | "saved" | "savedAlone";

export const sharesFiles = (): boolean =>
  hasShareSheet && canShareFile(new File([""], "a.png", { type: "image/png" }));

export async function savePicture(file: File, link: string): Promise<PictureSent> {
  const copied = copy(link);
  download(file);
  return (await copied) ? "saved" : "savedAlone";
}

/** Tries the share sheet, then the clipboard, and at last a download. */
export async function sendPicture(file: File, link: string): Promise<PictureSent> {
  const sent = sharesFiles() ? await openShareSheet({ files: [file], text: link }) : "refused";
  if (sent !== "refused") return sent;
  return (await copyPicture(file, link)) ? "copied" : savePicture(file, link);
}
