import type { Scene, Setup } from "#generated/contract";
import type { Cue } from "../../browser/feedback";
import { seatName } from "../../i18n/format";
import type { GameUi, Mood } from "./game-ui";

const EVERYDAY = ["rolled", "kept"];

/** The mover, or once the game is over, the winner. */
export const seatOnShow = ({ to_move, winner }: Pick<Scene, "to_move" | "winner">): number =>
  to_move ?? winner ?? 0;

/** The sound of the last move: that of its last event which has one. */
export const cueOf = (ui: GameUi, events: Scene["events"]): Cue | undefined =>
  events.map((event) => ui.cues[event.type]).findLast(Boolean);

/** What the last move did. A plain roll or keep is told only when no rule has fired. */
export function story(ui: GameUi, scene: Scene, { seats, variant }: Setup) {
  const name = (seat: number): string => seatName(seats, seat);
  const notable = scene.events.filter((event) => !EVERYDAY.includes(event.type));
  const told = (notable.length ? notable : scene.events).map((event) =>
    ui.tell(event, name, variant),
  );
  const cue = cueOf(ui, notable);
  const tone = !cue || cue === "keep" ? "" : ["bust", "duel"].includes(cue) ? "bad" : "good";
  return { text: told.join(" ").trim(), notable: notable.length > 0, tone };
}

/** How the last move sits with whoever made it. Most moves are nothing to remark on. */
export function moodOf(ui: GameUi, { events }: Scene): Mood | undefined {
  const own = events.map((event) => ui.mood?.(event)).findLast(Boolean);
  const cue = cueOf(ui, events);
  return (
    own ?? (cue === "bust" ? "bad" : cue && ["half", "jump"].includes(cue) ? "good" : undefined)
  );
}
