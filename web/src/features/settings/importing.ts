// The import in progress. It lives outside the screen, so the player can go and play meanwhile.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { textPieces } from "../../browser/files";
import type { Data } from "../../data/data";
import { kindOfFile } from "../../data/file-kind";
import { type Identity, Import, type ImportPlan } from "../../data/importing";
import { lastImport, undoImport } from "../../data/undo-import";
import { Failure } from "../../engine/failure";
import type { Job } from "../../engine/slices";
import { handOver, useHandover } from "../../ui/handover";
import { route } from "../../ui/router";
import { useQuery, useServices } from "../../ui/services";

export type { Identity, ImportPlan };

type Stage =
  | { name: "idle"; error?: Error; outcome?: "imported" | "undone" }
  | { name: "reading" | "saving" | "undoing"; done: number; stop: AbortController }
  /** `changed`: the device's games changed after the plan was first shown. */
  | { name: "asking"; plan: ImportPlan; changed: boolean; of: Import };

const stage = signal<Stage>({ name: "idle" });
/** Reads a file that was handed over during other work. */
let afterwards: (() => void) | undefined;

async function work(
  name: "reading" | "saving" | "undoing",
  task: (job: Job) => Promise<Stage>,
  of?: Import,
) {
  const stop = new AbortController();
  const onProgress = (done: number): void => {
    const shown = stage.peek();
    // A percent is as fine as the bar can show.
    if (!("stop" in shown) || shown.stop !== stop || done - shown.done >= 0.01) {
      stage.value = { name, done, stop };
    }
  };
  onProgress(0);
  const next = await task({ signal: stop.signal, onProgress }).catch(
    (error: Error): Stage => ({
      name: "idle",
      error: error.cause === "cancelled" ? undefined : error,
    }),
  );
  stage.value = next;
  if (next.name === "idle") void of?.end();
  const waiting = afterwards;
  afterwards = undefined;
  waiting?.();
}

function read(data: Data, file: Blob): void {
  const { name } = stage.peek();
  if (name === "asking" || name === "reading") cancel();
  if (stage.peek().name !== "idle") {
    afterwards = () => read(data, file);
    return;
  }
  const of = new Import(data);
  const task = async (job: Job): Promise<Stage> => {
    const kind = await kindOfFile(data, file);
    if (kind === "text") throw new Failure("is_text");
    if (kind === "chat") {
      if (route.peek().screen === "backup") handOver("paste", [file], true);
      return { name: "idle" };
    }
    const plan = await of.read({ pieces: textPieces(file), size: file.size }, job);
    return { name: "asking", plan, changed: false, of };
  };
  void work("reading", task, of);
}

function apply(identity: Identity): void {
  const asking = stage.peek();
  if (asking.name !== "asking") return;
  const task = async (job: Job): Promise<Stage> => {
    const plan = await asking.of.apply(identity, job);
    return plan === "imported"
      ? { name: "idle", outcome: plan }
      : { ...asking, plan, changed: true };
  };
  void work("saving", task, asking.of);
}

function cancel(): void {
  const current = stage.peek();
  if ("stop" in current) current.stop.abort();
  if (current.name !== "asking") return;
  stage.value = { name: "idle" };
  void current.of.end();
}

function clearOutcome(): void {
  if (stage.peek().name === "idle") stage.value = { name: "idle" };
}

export function useImporting() {
  const { data } = useServices();
  useHandover("backup", ({ files: [file] }) => file && read(data, file));
  const last = useQuery(lastImport, []).value;
  // An outcome is news only until the player has seen it and left.
  useEffect(() => clearOutcome, []);
  const undo = (id: string): void => {
    if (stage.peek().name !== "idle") return;
    void work("undoing", async () => {
      await undoImport(data, id);
      return { name: "idle", outcome: "undone" };
    });
  };
  return {
    stage: stage.value,
    last,
    read: (file: Blob) => read(data, file),
    apply,
    cancel,
    undo,
    clearOutcome,
  };
}
