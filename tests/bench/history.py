"""Ten years of dailies with twenty friends, and a very long chat."""

import json
import time
from statistics import median

from diceoclock import daily_game
from diceoclock.history.stats import digest
from diceoclock.history.summary import summarise
from diceoclock.league.results import shared_result
from diceoclock.league.roster import Roster
from diceoclock.play.record import write_record
from diceoclock.sharing.code import SharedGame, write_code
from tests.bench.report import report, under
from tests.bench.start import start_ups, visited
from tests.bench.table import WATCH_TASKS
from tests.games import daily_code, daily_record, day, played

DAYS, FRIENDS, DAYS_A_BATCH = 3653, 20, 200
PUT_ROWS = """async (text) => {
  const open = indexedDB.open(`diceoclock:${location.pathname}:data`);
  const db = await new Promise((ok) => { open.onsuccess = () => ok(open.result); });
  const stores = JSON.parse(text);
  const transaction = db.transaction(Object.keys(stores), "readwrite");
  for (const [store, rows] of Object.entries(stores))
    for (const row of rows) transaction.objectStore(store).put(row);
  await new Promise((ok) => { transaction.oncomplete = ok; });
  db.close();
}"""
KEEP = "([name, text]) => localStorage.setItem(`diceoclock:${location.pathname}:${name}`, text)"
TIME_TO = """async ([action, selector]) => {
  const start = performance.now();
  if (action.startsWith("#")) location.hash = action;
  else document.querySelector(action).click();
  while (!document.querySelector(selector)) await new Promise((ok) => setTimeout(ok, 2));
  return performance.now() - start;
}"""


def one_day(game, date):
    record = daily_record(game, date)
    plays = (record.game, played(daily_game(game, date), "beginner"))
    shares = (
        SharedGame(plays[player % 2], date, player, f"Friend {player}")
        for player in range(FRIENDS + 1)
    )
    return record, [shared_result(write_code(shared), shared, record.started) for shared in shares]


def fill(player):
    today = player.page.evaluate("new Date().toISOString().slice(0, 10)")
    summaries, roster = [], Roster(0)
    for first in range(0, DAYS, DAYS_A_BATCH):
        dates = [day(-back, today) for back in range(first, min(DAYS, first + DAYS_A_BATCH))]
        batch = [one_day(game, date) for date in dates for game in ("clock", "top3")]
        rows = {
            "games": [{"id": record.id, "record": write_record(record)} for record, _ in batch],
            "summaries": [summarise(record) for record, _ in batch],
            "results": [result for _, results in batch for result in results],
        }
        player.page.evaluate(PUT_ROWS, json.dumps(rows))
        summaries += rows["summaries"]
        roster.meet(rows["results"])
    player.page.evaluate(KEEP, ["roster", json.dumps(roster.to_json())])
    player.page.evaluate(KEEP, ["digest", json.dumps(digest(summaries, today))])


def opening_time(player, start, action, selector):
    """From a fresh start of the app each time, so that no cache of the engine helps."""
    times = []
    for _ in range(5):
        player.open(start).reload()
        player.page.wait_for_selector(action if not action.startswith("#") else "h1")
        times.append(player.page.evaluate(TIME_TO, [action, selector]))
    return median(times)


def chat(megabytes):
    """Talk, with a result about every five kilobytes."""
    talk = "01.01.27, 12:03 - Оля: ну і кубики сьогодні, three busts in a row 🙂\n" * 52
    count = megabytes * 10**6 // (len(talk.encode()) + 60)
    codes = (
        daily_code(("clock", "top3")[n % 2], day(-(n // 20)), player=n % 20) for n in range(count)
    )
    return "".join(f"{talk}https://example.org/#/r/{code}\n" for code in codes), count


def import_time(browser, server, megabytes):
    player = visited(browser, server).open("paste")
    text, count = chat(megabytes)
    player.page.evaluate("(text) => { window.chat = new File([text], 'chat.txt'); }", text)
    player.page.evaluate(WATCH_TASKS)
    start = time.perf_counter()
    player.page.locator("input[type=file]").evaluate(
        """(input) => { const files = new DataTransfer(); files.items.add(chat);
          input.files = files.files; input.dispatchEvent(new Event("change")); }"""
    )
    player.page.wait_for_function(
        "(text) => document.body.textContent.includes(text)", arg=f"{count:,} results found"
    )
    found = time.perf_counter() - start, count, max(player.page.evaluate("longTasks"), default=0)
    player.context.close()
    return found


def measure(browser, server):
    (small, *_), (large, count, pause) = (import_time(browser, server, size) for size in (2, 10))
    report(
        f"a 10 MB chat with {count:,} results",
        f"{large:.1f} s, longest pause {pause:.0f} ms",
        "a few seconds",
    )
    report("10 MB against 2 MB", f"{large / small:.1f}", "5", large / small <= 5)

    empty, veteran = visited(browser, server), visited(browser, server)
    fill(veteran)
    fresh, full = (stages["all"] for stages in start_ups([empty, veteran], 11))
    figure = f"{full / fresh:.2f} ({full:.0f} ms against {fresh:.0f} ms)"
    report("start-up with ten years against an empty profile", figure, "1.10", full / fresh <= 1.1)
    for name, *how in (
        ("statistics", "", "#/stats", ".bar-chart"),
        ("the day's table", "", "#/friends", ".standings li"),
        ("the week's table", "", "#/friends/week", ".week"),
        ("head to head", "friends/people", ".line", "dialog .list"),
    ):
        under(f"{name}, with ten years", opening_time(veteran, *how), 500, "ms")
