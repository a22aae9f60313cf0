// The styles that others build on come first.
import "../ui/parts.css";
import "../features/table/table.css";
import "../features/table/table-layouts.css";
import "../ui/print.css";

export { startUpkeep } from "../data/derived/upkeep";
export { dropVersion1, migrate } from "../data/transfer/migration";
export { acceptDrops } from "../features/link/dropping";
export { DayDone } from "../features/result/DayDone";
export { Routed } from "./Routed";
