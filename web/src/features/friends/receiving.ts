import { useEffect, useState } from "preact/hooks";
import { textPieces } from "../../browser/files";
import { kindOfFile } from "../../data/file-kind";
import { type Received, receive } from "../../data/receiving";
import { facts } from "../../engine/facts";
import { Failure } from "../../engine/failure";
import { handOver, useHandedOver } from "../../ui/handover";
import { route } from "../../ui/router";
import { useAction, useTask } from "../../ui/services";

export type { Received };

export const useLink = (codes: string) => useTask((data) => receive(data, [codes]), []);

export function usePasting(onReceived: (received: Received) => void) {
  const action = useAction();
  const [received, setReceived] = useState<Received>();
  const handedOver = useHandedOver("paste");
  const [redirected, setRedirected] = useState(false);
  const read = (file: Blob): void =>
    action.run(async (data, job) => {
      setReceived(undefined);
      setRedirected(file === handedOver);
      // Only the start, since any text at all is read as a chat.
      const kind = await kindOfFile(data, file.slice(0, 1 << 16)).catch((error: Error) => {
        if (error.cause !== "is_empty" || (file instanceof File && !file.size)) throw error;
      });
      if (kind === "backup") return route.peek().screen === "paste" && handOver("backup", file);
      if (file.size > facts.limits.chat) throw new Failure("too_large");
      const found = await receive(data, textPieces(file), job);
      setReceived(found);
      onReceived(found);
    });
  useEffect(() => handedOver && read(handedOver), []);
  return { action, received, redirected, read };
}
