/** How many milliseconds things take at the table. */
export const MS = {
  doubleTap: 320,
  /** How long the last button is disabled once it is the next person's turn. */
  handover: 700,
  tumble: 420,
  /** How long a roll that leaves no choice stays in view. */
  read: 950,
  /** From a kept die to the next roll. */
  beat: 500,
  /** Between two moves of a bot's turn. */
  bot: 700,
  /** After a turn has ended, or a move has done more than one thing. */
  turn: 1300,
  /** How long the scores stay in view after one game of a match, even with fast bots. */
  scores: 4500,
  /** From the game's final move to its result. */
  finish: 2300,
};
