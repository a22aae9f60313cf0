"""A chat with the day's puzzles in it against the same chat without them."""

import subprocess
import sys
import time
from statistics import median

from diceoclock.sharing.code import SharedGame, write_code
from tests.bench import last_release
from tests.bench.report import against
from tests.bench.start import visited
from tests.games import daily_code, day, puzzles_game
from web.packaging.paths import ROOT

# People and days: one message, a family's month, and a year.
SIZES = ((1, 1), (4, 30), (3, 365))
BOTS = ("steady", "beginner")
ROUNDS = 5
PASTE = """async (text) => {
  const field = document.querySelector("textarea");
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  while (!/found/.test(document.querySelector("main").innerText))
    await new Promise((resolve) => setTimeout(resolve, 5));
  return performance.now() - start;
}"""


def chats(people, days):
    """With the puzzles, and without."""
    whole, without = [], []
    for when in (day(-offset) for offset in range(days)):
        for person in range(people):
            sender = {"player": person + 2, "nickname": f"Friend {person}"}
            codes = [
                daily_code(game, when, BOTS[person % 2], **sender) for game in ("clock", "top3")
            ]
            without.append(f"[{when}] Friend: https://example.org/#/r/{''.join(codes)}")
            answers = SharedGame(puzzles_game(when, right=person), when, **sender)
            whole.append(without[-1] + write_code(answers))
    return "\n".join(whole), "\n".join(without)


def in_the_terminal(text, root=ROOT):
    command = [sys.executable, "-m", "diceoclock", "results", "-", "--json"]
    start = time.perf_counter()
    subprocess.check_output(command, input=text.encode(), cwd=root / "engine")
    return (time.perf_counter() - start) * 1000


def measure(browser, server):
    def in_the_page(text):
        player = visited(browser, server)
        player.open("paste").page.wait_for_selector("textarea")
        took = player.page.evaluate(PASTE, text)
        player.context.close()
        return took

    for people, days in SIZES:
        texts = chats(people, days)
        for place, read in (("terminal", in_the_terminal), ("page", in_the_page)):
            rounds = [[read(text) for text in texts] for _ in range(ROUNDS)]
            medians = map(median, zip(*rounds, strict=True))
            against(f"{people} × {days} days with puzzles, in the {place}", *medians, 1.5, "ms")
        released = (in_the_terminal(text, last_release.checkout()) for text in texts)
        against("  the last release's terminal", *released, None, "ms")
