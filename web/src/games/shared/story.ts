import type { Scene } from "#generated/contract";
import type { Cue } from "../../browser/feedback";
import type { GameUi } from "./game-ui";

const EVERYDAY = ["rolled", "kept"];

/** The sound of the last move: that of its last event which has one. */
export const cueOf = (ui: GameUi, events: Scene["events"]): Cue | undefined =>
  events.map((event) => ui.cues[event.type]).findLast(Boolean);

/** What the last move did. A plain roll or keep is told only when no rule has fired. */
export function story(ui: GameUi, scene: Scene, name: (seat: number) => string) {
  const notable = scene.events.filter((event) => !EVERYDAY.includes(event.type));
  const told = (notable.length ? notable : scene.events).map((event) => ui.tell(event, name));
  const cue = cueOf(ui, notable);
  const tone = !cue || cue === "keep" ? "" : ["bust", "duel"].includes(cue) ? "bad" : "good";
  return { text: told.join(" ").trim(), notable: notable.length > 0, tone };
}
