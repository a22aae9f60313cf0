// Imported before all else. With its files cached Python starts at once; otherwise the first
// screen gets the line first.

import { startEngine } from "../engine/client";

export const startedEarly = Boolean(navigator.serviceWorker?.controller);
if (startedEarly) startEngine();
