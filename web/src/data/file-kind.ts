import { binaryKind, START_BYTES, textOf, textPieces } from "../browser/files";
import { facts } from "../engine/facts";
import { Failure } from "../engine/failure";
import { isMail } from "./chat-files";
import type { Data } from "./data";

/** What a file holds, by its content. Throws for a kind that no screen reads. */
export async function kindOfFile(data: Data, file: Blob): Promise<"backup" | "chat" | "text"> {
  const binary = await binaryKind(file);
  if (binary === "zip") return "chat";
  if (binary) throw new Failure(`is_${binary}`);
  if (await isMail(file)) return "chat";
  const kindOf = (start: string) => data.engine.ask("backups.kind_of_text", { start });
  const first = await kindOf(await textOf(file.slice(0, START_BYTES)));
  if (first === "backup") return first;
  if (first === "csv") throw new Failure("is_csv");
  // A chat's first code may be anywhere.
  let blank = true;
  for await (const piece of textPieces(file.slice(0, facts.limits.chat))) {
    const kind = await kindOf(piece);
    if (kind === "chat") return kind;
    blank &&= kind === "empty";
  }
  if (blank) throw new Failure("is_empty");
  return "text";
}
