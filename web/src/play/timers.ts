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
  /** After a turn has ended, or a move has done more than one thing. */
  turn: 1300,
  /** The first roll for the finish, with its pause. Each later one is quicker. */
  finishingRoll: 820,
  /** How long the scores stay in view after one game of a match. */
  scores: 4000,
  /** How long any other announcement stays, and how long the dice are seen before one. */
  announcement: 2400,
  beforeAnnouncement: 700,
  /** One pass of the roll-off, and the look at a tie before the next. */
  rollOff: 1100,
  tie: 900,
  /** From the game's final move to its result. */
  finish: 2300,
};

/** A bot's tumble, and its pause: before its turn, after a roll, for each die of it, and after any other move. */
export const BOT_MS = {
  quick: { tumble: 170, turn: 350, roll: 130, die: 30, other: 60 },
  slow: { tumble: MS.tumble, turn: MS.turn, roll: 700, die: 0, other: 700 },
};
