// Where a lesson leaves the player.

import type { GameId } from "#generated/contract";
import { goBack, note, noted } from "../../browser/history";
import { memory } from "../../data/preferences";
import { DAILIES, tableOf } from "../../engine/constants";
import { replace, route } from "../../ui/router";
import { href } from "../../ui/routes";

/** The address at which a lesson was last offered and taken, until the lesson has noted it. */
let takenAt: string | undefined;
/** The address that the player has come back to from a lesson, in order to play. */
let returnedTo: string | undefined;

export function takeOffer(): void {
  takenAt = href(route.peek());
}

/** The note is in the tab's history, so it outlasts a reload, and Back and Forward. */
export function noteOrigin(): void {
  if (takenAt) note({ from: takenAt });
  takenAt = undefined;
}

/** Whether the lesson lies on top of the invitation or the table that offered it. */
export const wasInvited = (): boolean => Boolean(noted().from);

export const dailyOf = (game: GameId) => DAILIES.find((daily) => tableOf(daily) === game);

/** Unless the player is `justLooking`, it leads on to a game. */
export function leaveLesson(game: GameId, justLooking: boolean): void {
  memory.set({ lessons: [...new Set([...memory.value.lessons, game])] });
  returnedTo = noted().from;
  if ((returnedTo || justLooking) && goBack()) return;
  const daily = dailyOf(game);
  replace(daily ? { screen: "daily", game: daily } : { screen: "home" });
}

/** True once, on the screen that a lesson has just returned to. */
export function takeReturn(): boolean {
  const returned = returnedTo === href(route.peek());
  returnedTo = undefined;
  return returned;
}
