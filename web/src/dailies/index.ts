// One line for each daily, under its name.
export { clock } from "./clock";
export { puzzles } from "./puzzles";
export { top3 } from "./top3";
export { watch } from "./watch";
