import type { ComponentType } from "preact";
import type { DailyId } from "#generated/contract";
import { DailyPuzzles } from "../features/puzzles/DailyPuzzles";
import type { OpenGame } from "../features/table/open-game";

/** The dailies that are not played at a game's table. */
export const DAILY_SCREENS: Partial<Record<DailyId, ComponentType<OpenGame & { step?: string }>>> =
  {
    puzzles: DailyPuzzles,
  };
