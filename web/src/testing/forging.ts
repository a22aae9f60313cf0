// Texts that no honest phone would write, made by the engine's own functions.

import { execFileSync } from "node:child_process";
import { PYTHON, ROOT } from "./python-engine";

const IMPORTS = `
from diceoclock.play.record import read_record
from diceoclock.sharing.code import SharedGame, write_code
from diceoclock.sharing.postscript import Chain, Postscript, Someone, write_postscript
from tests.chat_files import mailed, zipped
from tests.games import daily_code`;

/** The value of a Python expression. It may use the names above. */
export function forged(expression: string): string {
  const env = { ...process.env, PYTHONPATH: `${ROOT}/engine` };
  const script = `${IMPORTS}\nprint(${expression})`;
  return execFileSync(PYTHON, ["-c", script], { cwd: ROOT, env, encoding: "utf8" }).trim();
}

export const codeOf = (date: string, player: number, nickname: string, bot = "steady"): string =>
  forged(`daily_code("clock", "${date}", "${bot}", player=${player}, nickname="${nickname}")`);

/** Each list is one person's devices, the sender's first. */
export const postscriptOf = (...people: number[][]): string =>
  forged(`write_postscript(Postscript([Someone(own) for own in ${JSON.stringify(people)}]))`);
