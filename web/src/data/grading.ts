// Skill and luck of stored results. They take the solver, so they are added to the rows later.

import type { Grade, SharedResult } from "#generated/contract";
import { facts, gameOfVariant } from "../engine/facts";
import { mapInSlices } from "../engine/slices";
import { FIRST_STEPS, warmUp } from "../engine/warm-up";
import { blocksSoFar, readStamps } from "./block-stamps";
import { firstDayOf, lastDayOf } from "./blocks";
import type { Data } from "./data";
import { noteChange } from "./rows";

/** Writing so many rows is short enough for a move to wait behind. */
const BATCH = 60;

const lacksGrade = ({ graded = 0 }: SharedResult): boolean => graded < facts.grade_version;

async function gradesOf({ engine }: Data, results: SharedResult[]): Promise<Map<string, Grade>> {
  const codes = results.map(({ code }) => code);
  const grades = await mapInSlices(codes, {}, (slice) =>
    engine.ask("league.grade", { codes: slice }),
  );
  return new Map(grades.map((grade, place) => [codes[place] ?? "", grade]));
}

/** The results with their grades, which are stored too if there is room. */
export async function withGrades(data: Data, results: SharedResult[]): Promise<SharedResult[]> {
  const grades = await gradesOf(data, results.filter(lacksGrade));
  if (!grades.size) return results;
  await data.db.amendResults(grades).catch(() => {});
  return results.map((result) => ({ ...result, ...grades.get(result.code) }));
}

/** Grades every daily's result, the newest first. It goes on where an earlier start left off. */
export async function gradeAll(data: Data, afterBlock: (block: string) => Promise<unknown>) {
  const { db, engine } = data;
  const versioned = (stamp: string): string => `${facts.grade_version},${stamp}`;
  const atStart = await readStamps(data);
  const { all, blocks = {} } = (await db.get("graded")) ?? {};
  if (all === versioned(atStart.ofAll)) return;
  const save = (done?: string) => db.writeCache(noteChange("graded", { all: done, blocks }));
  const warm = new Set<string>();
  for (const block of await blocksSoFar(data)) {
    const stamp = versioned((await readStamps(data)).of(block));
    if (blocks[block] === stamp) continue;
    const rows = await db.inRange("results", {
      index: "date",
      from: firstDayOf(block),
      to: lastDayOf(block),
    });
    const due = rows.filter(lacksGrade).reverse();
    for (const game of due.flatMap(({ variant }) => gameOfVariant(variant) ?? [])) {
      if (!warm.has(game)) await warmUp(engine, game, {}, FIRST_STEPS);
      warm.add(game);
    }
    for (let start = 0; start < due.length; start += BATCH) {
      await db.amendResults(await gradesOf(data, due.slice(start, start + BATCH)));
    }
    // Grading has changed the block's stamp, so the next round looks at it once more.
    blocks[block] = stamp;
    await save();
    await afterBlock(block);
  }
  await save(versioned(atStart.ofAll));
}
