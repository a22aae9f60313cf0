// Importing a backup: read it, show what it would do, and do that in one transaction.

import type { Displaced, Roster, SharedResult, Signature } from "#generated/contract";
import type { Args } from "../engine/engine";
import { Failure } from "../engine/failure";
import { checkCancelled, inSlices, type Job, partOf } from "../engine/slices";
import { type BackupFile, readBackup, type TextSource } from "./backup-file";
import type { Data } from "./data";
import { meet, ownDevices, resultsOf } from "./friends";
import { type Answers, MergePlan } from "./merging";
import { refreshOverview } from "./overview";
import {
  freshEra,
  mayBeKnown,
  profileOf,
  profileWrite,
  signatureOf,
  untilWritten,
} from "./profile";
import {
  type Change,
  guard,
  joined,
  type LastImport,
  noteChange,
  type Profile,
  type Settings,
  type Write,
} from "./rows";
import { BATCH, Staging } from "./staging";

/** Whose id, nickname and settings the device has afterwards. */
export type Identity = "backup" | "device";

export interface ImportPlan {
  counts: MergePlan["counts"] & { results: number; friends: number; devices: number };
  /** Whether names, merges, removals or the order of results change for people known here. */
  corrects: boolean;
  displaced: Displaced[];
  /** `same`: there is nothing to choose. `take`: nobody knows this device. `ask`: friends may. */
  identity: "same" | "take" | "ask";
  /** Whether the backup is from a device that is known as the player's own. */
  known: boolean;
  nickname: string;
}

type OwnId = Args<"identity.add_backup">["own_id"];

/** Up to this many new results wait in memory for the import's own transaction. */
const MOST_UNSTAGED = 2 * BATCH;

export class Import {
  private readonly staging: Staging;
  private readonly answers: Answers = new WeakMap();
  private file: BackupFile = { profile: undefined, games: [], results: [] };
  private era = "";
  /** New results: who sent each, the player's own in full, and those not staged. */
  private readonly signatures: Signature[] = [];
  private readonly ownResults: SharedResult[] = [];
  private readonly unstaged: SharedResult[] = [];
  /** Known results that reached the backup's device sooner, or have a series only there. */
  private readonly corrections = new Map<string, Partial<SharedResult>>();
  private shown: ImportPlan | undefined;

  constructor(private readonly data: Data) {
    this.staging = new Staging(data);
  }

  /** Replays what is new in a backup. Call `end` afterwards, whatever happens. */
  async read(source: TextSource, job: Job = {}): Promise<ImportPlan> {
    const { db, engine } = this.data;
    const profile = await profileOf(this.data);
    this.era = profile.era;
    const [file, arrivals] = await Promise.all([
      readBackup(engine, source, partOf(job, 0, 0.05)),
      db.all("results", ({ code, received, series }) => [code, received, !series] as const),
    ]);
    this.file = { ...file, results: [] };
    const known = new Map(arrivals.map(([code, received]) => [code, received]));
    const marked = new Set(arrivals.flatMap(([code, , plain]) => (plain ? [] : code)));
    const fresh = new Map<string, BackupFile["results"][number]>();
    for (const result of file.results) {
      const { code, received, series } = result;
      if (series && known.has(code) && !marked.has(code)) this.correct(code, { series });
      const before =
        fresh.get(code)?.received ?? this.corrections.get(code)?.received ?? known.get(code);
      if (before !== undefined && before <= received) continue;
      if (known.has(code)) this.correct(code, { received });
      else fresh.set(code, result);
    }
    // A game takes about as long as ten results.
    const share = 0.05 + (0.95 * fresh.size) / (fresh.size + 10 * file.games.length + 1);
    const own = await ownDevices(this.data, await this.combined(profile.roster, "keep_id"));
    await this.replayResults([...fresh.values()], own, partOf(job, 0.05, share));
    this.shown = (await this.plan(await profileOf(this.data), partOf(job, share, 1))).plan;
    return this.shown;
  }

  /** Returns a new plan in place of importing, if it would now displace other games than shown. */
  async apply(identity: Identity, job: Job = {}): Promise<ImportPlan | "imported"> {
    const outcome = await untilWritten(async () => {
      const before = await profileOf(this.data);
      // The staged results were chosen by what was stored, which an erase or an undo has changed.
      if (before.era !== this.era) throw new Failure("stale");
      const disturbed = await this.staging.disturbed();
      const { plan, games } = await this.plan(before, { signal: job.signal });
      const asked = ({ displaced, identity }: ImportPlan) => JSON.stringify([displaced, identity]);
      if (!this.shown || asked(plan) !== asked(this.shown)) {
        this.shown = plan;
        return plan;
      }
      const rest = await this.stageGames(games, job);
      const take = identity === "backup" && plan.identity !== "same";
      const { write, settings } = await this.finalWrite(before, games, rest, take);
      write.guards.push(this.staging.intact(disturbed));
      checkCancelled(job);
      if (!(await this.data.db.write(write))) return undefined;
      this.data.local.settings.set(settings);
      return "imported" as const;
    });
    await refreshOverview(this.data).catch(() => {});
    return outcome;
  }

  /** Frees what was staged and not imported. */
  end(): Promise<void> {
    return this.staging.end().catch(() => {});
  }

  private async replayResults(results: BackupFile["results"], own: number[], job: Job) {
    // The database writes one batch while the engine replays the next.
    let writing = Promise.resolve();
    const stage = async (rows: SharedResult[]): Promise<void> => {
      for (let start = 0; start < rows.length; start += BATCH) {
        await this.staging.write(rows.slice(start, start + BATCH).map((row) => [this.put(row)]));
      }
    };
    const keep = async (replayed: SharedResult[]): Promise<void> => {
      for (const result of replayed) {
        this.signatures.push(signatureOf(result));
        this.unstaged.push(result);
        if (own.includes(result.player)) this.ownResults.push(result);
      }
      if (this.unstaged.length <= MOST_UNSTAGED) return;
      await writing;
      writing = stage(
        this.unstaged.splice(0, this.unstaged.length - (this.unstaged.length % BATCH)),
      );
      // Its failure is met at the next `await`.
      writing.catch(() => {});
    };
    const replay = (slice: typeof results) =>
      this.data.engine.ask("backups.replay_results", { results: slice });
    await inSlices(results, job, replay, keep).finally(() => writing);
  }

  private correct(code: string, fields: Partial<SharedResult>): void {
    this.corrections.set(code, { ...this.corrections.get(code), ...fields });
  }

  private put(row: SharedResult): Change {
    return { store: "results", key: row.code, row: { ...row, imported: this.staging.id } };
  }

  private async combined(roster: Roster, own_id: OwnId): Promise<Roster> {
    const backup = this.file.profile?.roster;
    return backup
      ? this.data.engine.ask("identity.add_backup", { roster, backup, own_id })
      : roster;
  }

  private async rosterAfter({ roster }: Profile, ownId: OwnId): Promise<Roster> {
    return meet(this.data, await this.combined(roster, ownId), this.signatures);
  }

  private async plan(profile: Profile, job: Job) {
    const { data } = this;
    const roster = await this.rosterAfter(profile, "keep_id");
    const [ownBefore, own] = [
      await ownDevices(data, profile.roster),
      await ownDevices(data, roster),
    ];
    const newlyOwn = own.filter((device) => !ownBefore.includes(device));
    const games = new MergePlan(data, this.answers);
    await games.add(this.file.games, job);
    await games.addDays([...this.ownResults, ...(await resultsOf(data, newlyOwn))], {
      signal: job.signal,
    });

    const met = new Map(
      profile.roster.friends.map((device) => [device.player, JSON.stringify(device)]),
    );
    const [known, unknown] = [true, false].map((isMet) =>
      roster.friends.filter(({ player }) => met.has(player) === isMet),
    ) as [Roster["friends"], Roster["friends"]];
    const theirs = this.file.profile?.roster.me ?? roster.me;
    const plan: ImportPlan = {
      counts: {
        ...games.counts,
        results: this.signatures.length,
        friends: unknown.filter((device) => device.same_as === null).length,
        devices: newlyOwn.filter((device) => device !== theirs).length,
      },
      corrects:
        this.corrections.size > 0 ||
        known.some((device) => met.get(device.player) !== JSON.stringify(device)) ||
        unknown.some(({ player, same_as }) => same_as !== null && player !== theirs),
      displaced: games.displaced,
      identity: theirs === roster.me ? "same" : (await mayBeKnown(data, profile)) ? "ask" : "take",
      known: ownBefore.includes(theirs),
      nickname: String(this.file.profile?.settings.nickname ?? ""),
    };
    return { plan, games };
  }

  /** Stages the new games, if they are many. Returns the ids left for the real transaction. */
  private async stageGames(games: MergePlan, job: Job): Promise<string[]> {
    const ids = [...games.after.keys()];
    const copies = new Set([...games.copies.values()].flat());
    const added = ids.filter((id) => !games.before.get(id) && !copies.has(id));
    if (added.length <= BATCH) return ids;
    const size = Math.floor(BATCH / 2);
    for (let start = 0; start < added.length; start += size) {
      checkCancelled(job);
      const batch = added.slice(start, start + size);
      await this.staging.write(batch.map((id) => games.write(() => this.tag(), [id]).changes));
      job.onProgress?.(start / added.length);
    }
    const staged = new Set(added);
    return ids.filter((id) => !staged.has(id));
  }

  private tag() {
    return { imported: this.staging.id };
  }

  private async finalWrite(before: Profile, games: MergePlan, ids: string[], take: boolean) {
    const { db, local, clock } = this.data;
    // Read first and guarded below, since finishing a game meanwhile would use the device's id.
    const marks = await db.get("marks");
    const used =
      before.shared ||
      before.lastBackup !== null ||
      (await resultsOf(this.data, [before.roster.me])).length > 0;
    const roster = await this.rosterAfter(
      before,
      take ? (used ? "adopt_and_keep_alias" : "adopt_and_forget") : "keep_id",
    );
    const theirs = this.file.profile?.settings ?? {};
    const ours: Settings = local.settings.value;
    const unnamed: Settings =
      !ours.nickname && theirs.nickname ? { nickname: theirs.nickname } : {};
    const settings: Settings = take ? theirs : unnamed;
    const moved = [...(await db.getMany("results", [...this.corrections.keys()])).values()];
    const undo: LastImport = {
      id: this.staging.id,
      time: clock().now,
      before: { roster: before.roster, shared: before.shared },
      rosterAfter: roster,
      settings: { before: ours, after: settings },
      games: ids.flatMap((id) => {
        const row = games.before.get(id);
        return row ? [{ before: row, copies: games.copies.get(id) ?? [] }] : [];
      }),
      results: moved,
    };
    const rest: Write = {
      guards: [guard("marks", "", (now) => now?.summaries === marks?.summaries)],
      changes: [
        ...this.unstaged.map((row) => this.put(row)),
        ...moved.map(
          (row): Change => ({
            store: "results",
            key: row.code,
            row: { ...row, ...this.corrections.get(row.code) },
          }),
        ),
        noteChange("marks", { summaries: "", imports: [...(marks?.imports ?? []), undo.id] }),
        noteChange("lastImport", undo),
      ],
    };
    const profile = { ...before, roster, shared: before.shared || take, era: freshEra() };
    const write = joined(
      profileWrite(before, profile),
      games.write(() => this.tag(), ids),
      rest,
    );
    return { write, settings };
  }
}
