import { binaryKind, textPieces } from "../browser/files";
import { Failure } from "../engine/failure";
import { isMail } from "./chat-files";
import type { Data } from "./data";

/** What a file holds, by its content. Throws for a kind that no screen reads. */
export async function kindOfFile(data: Data, file: Blob): Promise<"backup" | "chat" | "text"> {
  const binary = await binaryKind(file);
  if (binary === "zip") return "chat";
  if (binary) throw new Failure(`is_${binary}`);
  if (await isMail(file)) return "chat";
  let blank = true;
  for await (const start of textPieces(file)) {
    const kind = await data.engine.ask("backups.kind_of_text", { start });
    if (kind === "chat" || (blank && kind === "backup")) return kind;
    if (blank && kind === "csv") throw new Failure("is_csv");
    blank &&= kind === "empty";
  }
  if (blank) throw new Failure("is_empty");
  return "text";
}
