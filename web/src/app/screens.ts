// The styles that others build on come first.
import "../ui/parts.css";
import "../features/table/table.css";
import "../features/table/table-layouts.css";
import "../ui/print.css";

export { migrate } from "../data/transfer/migration";
export { acceptDrops } from "../features/link/dropping";
export { DayDone } from "../features/result/DayDone";
export { startBackground } from "./background";
export { LaterNotices } from "./LaterNotices";
export { Routed } from "./Routed";
