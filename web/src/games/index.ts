// One line for each game, under the name of its folder.
export { clock } from "./clock";
export { top3 } from "./top3";
