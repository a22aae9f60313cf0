// A class belongs to the one style sheet that mentions it, unless it is listed here.

/** Classes by their owner. Another sheet may restyle them only together with a class of its own. */
export const SHARED = {
  "ui/base.css": [
    ...["screen", "wide", "columns", "stack", "row", "card", "problem"],
    ...["button", "primary", "icon-button", "icon"],
    ...["serif", "caps", "small", "good", "bad", "brass", "countdown"],
  ],
  "ui/parts.css": [
    "bar",
    "tools",
    "verdict",
    "footer",
    "answers",
    "pager",
    "remark",
    "field",
    "field-note",
    "line",
    "list",
    "me",
    "number",
  ],
  "ui/face.css": ["face"],
  "ui/medal.css": ["medal"],
  "dailies/puzzles/emblem.css": ["riddle"],
  "dailies/watch/emblem.css": ["days-watch"],
  "features/cabinet/stars.css": ["nameplate"],
  "features/challenges/series.css": ["series"],
  "features/lesson/offer.css": ["owl"],
  "features/result/cheers.css": ["trophy"],
  "features/result/result.css": ["result", "just-ended", "glance", "headline", "folded"],
  "features/result/race-chart.css": ["race-chart"],
  "features/table/flat.css": ["flat", "middle"],
  "features/table/plaques.css": ["plaques", "live-moves"],
  "features/table/ghosts.css": ["ghost"],
  "features/table/seats.css": ["chips", "chip", "name", "score"],
  "features/table/table-layouts.css": ["table", "own-dice"],
  "features/table/table.css": [
    ...["race", "turns", "stage", "gauges", "message", "bubble"],
    ...["moves", "undo", "key", "alerts", "over-stage"],
  ],
  "features/today/archive.css": ["calendar"],
  "features/today/dailies.css": ["emblem"],
  "features/today/home.css": ["faces", "pending", "tile"],
  "games/clock/cased.css": ["cased"],
  "games/clock/catalogue/rule-lines.css": ["rule-lines"],
  "games/clock/hours.css": ["finish", "overshoot"],
  "games/clock/moments.css": ["lid"],
  "games/clock/watch.css": ["watch", "hour-place", "hour", "hand", "taken"],
  "games/top3/die.css": ["die", "joker"],
  "games/top3/felt.css": ["dice", "pick"],
  "games/top3/stairs.css": ["stairs", "riser"],
  "games/top3/top3.css": ["top3-gauges"],
};

/** No sheet owns these, so each styles them only together with a class of its own. */
export const STATES = ["best", "current", "late", "offered", "tumbling"];
