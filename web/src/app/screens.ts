// The styles that others build on come first.
import "../ui/parts.css";
import "../features/table/table.css";
import "../features/table/table-layouts.css";
import "../ui/print.css";

export { startUpkeep } from "../data/upkeep";
export { Routed } from "./Routed";
