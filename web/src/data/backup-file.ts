// A backup's lines, parsed by the engine. Nothing is replayed here.

import type { ArrivingResult, ProfileEntry } from "#generated/contract";
import type { Engine } from "../engine/engine";
import { checkCancelled, inSlices, type Job } from "../engine/slices";
import type { Arriving } from "./merging";

export interface BackupFile {
  profile: ProfileEntry | undefined;
  games: Arriving[];
  results: ArrivingResult[];
}

export interface TextSource {
  pieces: Iterable<string> | AsyncIterable<string>;
  /** About how many characters will come, for the progress bar. */
  size: number;
}

interface Line {
  text: string;
  number: number;
}

/**
 * The lines that are not blank, a piece of the text at a time. UTF-16 without a byte order mark
 * arrives with a NUL beside each character. The engine drops those.
 */
async function* linesOf({ pieces, size }: TextSource, job: Job): AsyncGenerator<Line[]> {
  let [rest, count, read] = ["", 0, 0];
  const numbered = (texts: string[]): Line[] =>
    texts
      .map((text) => ({ text: text.trim(), number: ++count }))
      .filter(({ text }) => /[^\s\0]/.test(text));
  for await (const piece of pieces) {
    checkCancelled(job);
    // A carriage return at the very end may be the first half of a Windows line end.
    const texts = (rest + piece).split(/\r\0?\n|\n|\r(?!\0?$)/);
    rest = texts.pop() ?? "";
    yield numbered(texts);
    read += piece.length;
    job.onProgress?.(Math.min(1, read / size));
  }
  yield numbered([rest]);
}

export async function readBackup(engine: Engine, source: TextSource, job: Job) {
  const file: BackupFile = { profile: undefined, games: [], results: [] };
  let expected: number | undefined;
  let [found, last] = [0, 1];
  const pace = { size: 1 };
  for await (const lines of linesOf(source, job)) {
    last = lines.at(-1)?.number ?? last;
    const header = expected === undefined && lines.shift();
    if (header) {
      expected = await engine.ask("backups.read_header", {
        text: header.text,
        line: header.number,
      });
    }
    found += lines.length;
    await inSlices(
      lines,
      { signal: job.signal, pace },
      (slice) =>
        engine.ask("backups.read_entries", {
          texts: slice.map(({ text }) => text),
          lines: slice.map(({ number }) => number),
        }),
      (entries, slice) => {
        for (const [place, entry] of entries.entries()) {
          const line = slice[place]?.number ?? last;
          if (entry.kind === "profile") file.profile = entry;
          else if (entry.kind !== "result") file.games.push({ entry, line });
          else file.results.push({ ...entry, line });
        }
      },
    );
  }
  expected ??= await engine.ask("backups.read_header", { text: "", line: 1 });
  await engine.ask("backups.check_complete", { expected, found, line: last });
  return file;
}
