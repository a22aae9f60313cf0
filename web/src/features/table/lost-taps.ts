import { signal } from "@preact/signals";
import { noteWaitingTaps } from "../../data/waiting-taps";

/** The taps that waited for the engine, and were dropped where their table could not say so. */
export const lostTaps = signal(noteWaitingTaps(0));
