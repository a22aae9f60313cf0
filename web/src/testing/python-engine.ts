// The real engine for unit tests: CPython in a child process, one JSON line each way.

import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { afterAll } from "vitest";
import type { Engine } from "../engine/engine";
import { answerOf } from "../engine/failure";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const PYTHON = resolve(
  ROOT,
  ".venv",
  process.platform === "win32" ? "Scripts" : "bin",
  "python",
);
const LOOP = `
import sys
from diceoclock.api import handle
for request in sys.stdin:
    print(handle(request), flush=True)`;

const child = spawn(PYTHON, ["-X", "utf8", "-c", LOOP], {
  cwd: resolve(ROOT, "engine"),
  stdio: ["pipe", "pipe", "inherit"],
});
const waiting: ((answer: string) => void)[] = [];
createInterface({ input: child.stdout }).on("line", (line) => waiting.shift()?.(line));
child.on("exit", () => {
  const error = JSON.stringify({ error: { cause: "internal", message: "Python has exited" } });
  for (const answer of waiting.splice(0)) answer(error);
});
afterAll(() => void child.stdin.end());

/** The JSON that one of the Python tests' modules prints. */
export function printedBy<Value>(module: string): Value {
  const env = { ...process.env, PYTHONPATH: resolve(ROOT, "engine") };
  const options = { cwd: ROOT, env, encoding: "utf8", maxBuffer: 1 << 26 } as const;
  return JSON.parse(execFileSync(PYTHON, ["-m", module], options));
}

export const pythonEngine: Engine = {
  async ask(call, args) {
    child.stdin.write(`${JSON.stringify({ call, args })}\n`);
    return answerOf(await new Promise<string>((answer) => waiting.push(answer)));
  },
};
