import type { Types } from "#generated/games/clock";
import type { Cue } from "../../browser/feedback";

type Cues = Partial<Record<Types["event"]["type"], Cue>>;

export const CUES: Cues = {
  fatal_one: "bust",
  bust: "bust",
  overshoot: "bust",
  doubled: "double",
  full_circle: "double",
  half_circle: "half",
  stopped: "bank",
  jumped: "jump",
  finished: "finish",
  sudden_death: "duel",
  tied: "duel",
  won: "finish",
};

export const WATCH_CUES: Cues = {
  ...CUES,
  fatal_one: "crack",
  full_circle: "toll",
  jumped: "climb",
  forgiven: "splash",
  subtracted: "minus",
  twinned: "snap",
};
