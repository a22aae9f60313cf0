import type { GameState, Scene, Setup, VariantId } from "#generated/contract";
import type { Cue } from "../../browser/feedback";
import { seatName } from "../../i18n/format";
import type { GameUi, Mood } from "./game-ui";

const EVERYDAY = ["rolled", "kept"];
const PLAIN: Cue[] = ["keep", "snap"];
const BAD: Cue[] = ["bust", "crack", "minus", "duel"];
const MOODS: Partial<Record<Cue, Mood>> = {
  bust: "bad",
  crack: "bad",
  half: "good",
  jump: "good",
  climb: "good",
};

/** The mover, or once the game is over, the winner. */
export const seatOnShow = ({ to_move, winner }: Pick<Scene, "to_move" | "winner">): number =>
  to_move ?? winner ?? 0;

/**
 * The sound of the last move: that of its last event which has one. A snap, which comes with
 * nearly every roll on its watches, gives way to any other.
 */
export function cueOf(ui: GameUi, events: Scene["events"], variant: VariantId): Cue | undefined {
  const cues = ui.cuesOn?.(variant) ?? ui.cues;
  const heard = events.flatMap((event) => cues[event.type] ?? []);
  return heard.findLast((cue) => cue !== "snap") ?? heard.at(-1);
}

/** What the last move did. A plain roll or keep is told only when no rule has fired. */
export function story(ui: GameUi, scene: Scene, { seats, variant }: Setup) {
  const name = (seat: number): string => seatName(seats, seat);
  const notable = scene.events.filter((event) => !EVERYDAY.includes(event.type));
  const told = (notable.length ? notable : scene.events).map((event) =>
    ui.tell(event, name, variant),
  );
  const cue = cueOf(ui, notable, variant);
  const tone = !cue || PLAIN.includes(cue) ? "" : BAD.includes(cue) ? "bad" : "good";
  return { text: told.join(" ").trim(), notable: notable.length > 0, tone };
}

/** How the last move sits with whoever made it. Most moves are nothing to remark on. */
export function moodOf(ui: GameUi, { events, setup }: GameState): Mood | undefined {
  const own = events.map((event) => ui.mood?.(event)).findLast(Boolean);
  const cue = cueOf(ui, events, setup.variant);
  return own ?? (cue && MOODS[cue]);
}
