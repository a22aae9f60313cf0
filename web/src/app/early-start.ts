// Imported before all else. With its files cached, Python starts at once. On a first visit it
// waits, so that the first screen is downloaded first.

import { serviceWorkers } from "../browser/offline";
import { WorkerEngine } from "../engine/worker-engine";

export const engine = new WorkerEngine();
export const startedEarly = Boolean(serviceWorkers()?.controller);
if (startedEarly) engine.start();
