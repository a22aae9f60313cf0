// Games that arrive from a backup or from the player's other devices. The engine decides each.

import type { Displaced, GameEntry, Merge, SharedResult, StoredGame } from "#generated/contract";
import { dailyId, GAMES, isDaily } from "../engine/facts";
import { inSlices, type Job, mapInSlices } from "../engine/slices";
import { warmUp } from "../engine/warm-up";
import type { Data } from "./data";
import { gameChanges, recordIs } from "./games";
import { firstsAndRepeats } from "./repeats";
import type { GameRow, Write } from "./rows";

export interface Arriving {
  entry: GameEntry;
  /** Its line in the backup. */
  line: number | null;
  /** Whether it is the copy that is kept of another game. */
  spare?: boolean;
}

/** The engine's answers so far, so that planning again replays only what has changed. */
export type Answers = WeakMap<GameEntry, { stored: string | null; merge: Merge }>;

/** From this many games on, nearly every position gets solved anyway. */
const MANY_GAMES = 10;

const SAME: Merge = { verdict: "same", store: null, displaced: null, spares: [] };

/** What would be stored. Nothing is written until its `write` is. */
export class MergePlan {
  /** The stored rows that the plan is based on. */
  readonly before = new Map<string, GameRow | undefined>();
  readonly after = new Map<string, StoredGame>();
  /** For each game's id, the ids of the copies that are kept beside it. */
  readonly copies = new Map<string, string[]>();
  readonly counts = { add: 0, unread: 0, advance: 0, displace: 0, same: 0, keep: 0, copies: 0 };
  readonly displaced: Displaced[] = [];
  private readonly copiesOfDisplaced = new Set<string>();
  private readonly removed = new Set<string>();

  constructor(
    private readonly data: Data,
    private readonly answers: Answers = new WeakMap(),
  ) {}

  /** The finished dailies that would be stored. */
  get dailies(): StoredGame[] {
    return [...this.after.values()].filter(({ summary }) => summary?.mode === "daily");
  }

  /** Plans as if this stored game were gone. The caller deletes it. */
  without(row: GameRow): void {
    this.before.set(row.id, row);
    this.removed.add(row.id);
  }

  async add(arriving: Arriving[], job: Job = {}): Promise<void> {
    let waiting = arriving;
    while (waiting.length) {
      // Two copies with one id are merged one after the other.
      const [now, later] = firstsAndRepeats(waiting, ({ entry }) => entry.id);
      waiting = [...later, ...(await this.mergeEach(now, waiting === arriving ? job : {}))];
    }
  }

  /** The dailies in results that the player's own devices have shared. */
  async addDays(results: SharedResult[], job: Job = {}): Promise<void> {
    const dated = results.flatMap((result) =>
      result.date && isDaily(result.game)
        ? [{ result, id: dailyId(result.game, result.date) }]
        : [],
    );
    await this.load(dated.map(({ id }) => id));
    const own = dated.map(({ result, id }) => ({ result, stored: this.recordOf(id) }));
    const entries = await mapInSlices(own, { signal: job.signal }, (slice) =>
      this.data.engine.ask("backups.days_from_results", { results: slice }),
    );
    await this.add(
      entries.map((entry) => ({ entry, line: null })),
      job,
    );
  }

  /** `extra` gives the further fields of a game's row. */
  write(extra: (before: GameRow | undefined) => Partial<GameRow>, ids = [...this.after.keys()]) {
    const { now } = this.data.clock();
    const write: Write = { guards: [], changes: [] };
    for (const id of ids) {
      const [row, game] = [this.before.get(id), this.after.get(id)];
      write.guards.push(recordIs(id, row ? String(row.record) : null));
      if (game)
        write.changes.push(
          ...gameChanges(game, now, extra(this.removed.has(id) ? undefined : row)),
        );
    }
    return write;
  }

  /** Returns the games that these give rise to. */
  private async mergeEach(arriving: Arriving[], job: Job): Promise<Arriving[]> {
    await this.load(arriving.map(({ entry }) => entry.id));
    const pairs = arriving.map((one) => ({ ...one, stored: this.recordOf(one.entry.id) }));
    const isNew = ({ entry, stored }: (typeof pairs)[number]): boolean =>
      stored !== entry.record && this.answers.get(entry)?.stored !== stored;
    const fresh = pairs.filter(isNew);
    for (const game of fresh.length >= MANY_GAMES ? GAMES : [])
      await warmUp(this.data.engine, game, job);
    await inSlices(
      fresh,
      job,
      (games) => this.data.engine.ask("backups.merge_games", { games }),
      (merges, slice) => {
        for (const [place, { entry, stored }] of slice.entries()) {
          this.answers.set(entry, { stored, merge: merges[place] ?? SAME });
        }
      },
    );
    return pairs.flatMap(({ entry, stored, line, spare }) => {
      const merge = (stored !== entry.record && this.answers.get(entry)?.merge) || SAME;
      if (!spare) this.counts[merge.verdict]++;
      // The copy of a displaced game is told of with that game.
      else if (merge.store && !this.copiesOfDisplaced.has(entry.id)) this.counts.copies++;
      if (merge.displaced) for (const { id } of merge.spares) this.copiesOfDisplaced.add(id);
      if (merge.displaced && !this.after.has(entry.id)) this.displaced.push(merge.displaced);
      if (merge.store) this.after.set(entry.id, merge.store);
      const copies = [...(this.copies.get(entry.id) ?? []), ...merge.spares.map(({ id }) => id)];
      if (copies.length) this.copies.set(entry.id, copies);
      return merge.spares.map((copy) => ({ entry: copy, line, spare: true }));
    });
  }

  private async load(ids: string[]): Promise<void> {
    const missing = ids.filter((id) => !this.before.has(id));
    if (!missing.length) return;
    const rows = await this.data.db.getMany("games", missing);
    for (const id of missing) this.before.set(id, rows.get(id));
  }

  private recordOf(id: string): string | null {
    const row = this.removed.has(id) ? undefined : this.before.get(id);
    return this.after.get(id)?.record ?? (row ? String(row.record) : null);
  }
}

/** A day restored from a code remembers the player's own game, which a split brings back. */
export const rememberingDisplaced = (before: GameRow | undefined): Partial<GameRow> =>
  before ? { displaced: before.displaced ?? before.record } : {};
