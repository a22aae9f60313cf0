"""The day's puzzles: what they are, and that they travel as any daily does."""

import json
from collections import Counter
from itertools import pairwise
from statistics import median

import pytest

from diceoclock import BadSetup, DiceOClockError, advise, daily_game, new_game, par
from diceoclock.api import messages, puzzles
from diceoclock.cli import main
from diceoclock.dailies.puzzles import DAILY, answer_key, solver
from diceoclock.dailies.puzzles import five as days
from diceoclock.history.overview import overview
from diceoclock.history.stats import statistics
from diceoclock.history.summary import summarise
from diceoclock.league.standings import standings
from diceoclock.play.bots import bot_named
from diceoclock.play.record import write_record
from diceoclock.puzzles import search
from diceoclock.sharing.chat import ChatReader, find_results
from diceoclock.sharing.code import SharedGame, write_code
from tests.engine.friends import counted, read_backup, results_in, roster_of, signing
from tests.games import (
    TODAY,
    backup_of,
    daily_record,
    day,
    puzzles_game,
    puzzles_record,
    shared_result,
    written,
)
from tests.puzzle_year import DIGEST, digest, puzzles_of_2027
from web.packaging.paths import ROOT

# A fresh solve may move a value by one step of the solutions, which is 2 ** -20.
ROUNDING = 2 * 2**-20


def replayed(own):
    match = {"attempts": own.setup.format.length} if own.setup.format else {}
    return written(new_game(own.setup.variant, len(own.setup.seats), **match), " ".join(own.moves))


def keyed(date):
    return [answer_key.choice_at(DAILY.seed(date), number) for number in range(5)]


def found(five):
    return [(own.position.legal(), own.best) for own in five]


# The first and last days of the key, the days just outside it, and some days between.
@pytest.mark.parametrize(
    ("date", "covered"),
    [
        *(("2015-12-31", False), ("2016-01-01", True), ("2040-12-31", True), ("2041-01-01", False)),
        *((day(367 * year), True) for year in range(-10, 13, 2)),
    ],
)
def test_the_answer_key_agrees_with_the_search(date, covered):
    assert answer_key.covers(date) == covered
    assert keyed(date) == found(days.puzzle(DAILY.seed(date), number) for number in range(5))


def test_extending_the_key_keeps_its_days_and_adds_the_searched_ones(monkeypatch):
    shipped = (ROOT / "engine/diceoclock/dailies/puzzles" / answer_key.FILE).read_bytes()
    assert solver.extended_key(solver.LAST_DAY) == shipped
    choices, places = answer_key.shipped()
    monkeypatch.setattr(solver, "shipped", lambda: (choices, places[:-5]))
    assert solver.extended_key(solver.LAST_DAY) == shipped


def test_a_result_is_read_without_a_search(monkeypatch):
    codes = [write_code(SharedGame(puzzles_game(day(n), right=n), day(n))) for n in range(6)]
    answer_key.choice_at.cache_clear()
    monkeypatch.setattr(answer_key, "puzzle", None)
    assert [own["result"]["right"] for own in results_in(" ".join(codes))] == [0, 1, 2, 3, 4, 5]


def test_a_slice_of_a_chat_ends_at_each_date_that_has_to_be_searched():
    dates = [day(0), day(1), "2015-12-30", "2015-12-31"]
    codes = [write_code(SharedGame(puzzles_game(date), date)) for date in dates]
    reader = ChatReader(" ".join(codes))
    assert [len(list(reader.read(650_000))) for _ in range(3)] == [2, 1, 1]


@pytest.mark.parametrize("seed", [None, "abc", "diceoclock/1/clock/2027-01-01", "a/b"])
def test_puzzles_come_only_from_a_date(seed):
    with pytest.raises(BadSetup):
        new_game("puzzles", seed=seed)


@pytest.mark.long
def test_a_year_of_puzzles_is_pinned_and_worth_thinking_about(monkeypatch):
    gaps, within = [], search._within

    def noting(found, wanted):
        unit = search._MARGIN_UNITS[wanted.players]
        gaps.extend(abs(found - edge) * unit for edge in (wanted.least_margin, wanted.most_margin))
        return within(found, wanted)

    monkeypatch.setattr(search, "_within", noting)
    days.puzzle.cache_clear()
    days.search_step.cache_clear()
    year, margins, rights, tables = [], [], Counter(), Counter()
    for five in puzzles_of_2027():
        year.append(five)
        games = [replayed(own) for own in five]
        advice = [advise(game) for game in games]
        assert [(own.best, True) for own in five] == [(a.best, a.exact) for a in advice]
        margins.append([a.margin / (0.01 if a.unit == "chance" else 0.1) for a in advice])
        assert sorted(game.variant.game for game in games) == ["clock"] * 3 + ["top3"] * 2
        assert len({(own.setup.variant, own.idea) for own in five}) >= 4
        steady = [bot_named(game.variant, "steady")(game.position) for game in games]
        assert sum(move != own.best for move, own in zip(steady, five, strict=True)) >= 2
        for game, own in zip(games, five, strict=True):
            name, keeps = game.variant.game, [move for move in game.legal if "keep" in move]
            fixed = {"roll": "roll", "stop": "stop", "lowest": keeps[:1], "highest": keeps[-1:]}
            fixed["joker"] = ["joker"] if "joker" in game.legal else keeps[:1]
            rights.update([name, *((name, way) for way, move in fixed.items() if own.best in move)])
            tables[repr(game.position)] += 1
    assert digest(year) == DIGEST
    assert [keyed(day(n)) for n in range(365)] == [found(five) for five in year]
    assert min(gaps) > ROUNDING
    assert min(map(min, margins)) >= 1
    typical = [median(column) for column in zip(*margins, strict=True)]
    assert all(earlier > later for earlier, later in pairwise(typical)), typical
    shares = {key: count / rights[key[0]] for key, count in rights.items() if type(key) is tuple}
    assert max(shares.values()) <= 0.6, shares
    assert len(tables) >= 0.94 * tables.total()


def test_replay_takes_the_days_puzzles_as_they_are_listed(capsys):
    assert main(["daily", "Puzzles", "--date", TODAY, "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["puzzles"]
    assert [("attempts" in own) for own in listed] == [False, True, False, True, False]
    for own in listed:
        flags = [f"--{name}={own[name]}" for name in ("players", "attempts") if name in own]
        main(["replay", own["variant"], own["moves"], *flags, "--advise", "--json"])
        values = json.loads(capsys.readouterr().out)["values"]
        fewest = own["variant"] == "clock" and own["players"] == 1
        assert (min if fewest else max)(values, key=values.get) == own["best"]


def test_the_terminal_plays_the_five_with_one_answer_each(capsys, monkeypatch):
    typed = iter(["", "hint", "auto", *puzzles_game(right=4).moves])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    assert main(["play", "puzzles", "--date", TODAY]) == 0
    out = capsys.readouterr().out
    assert (out.count("Right."), out.count("Wrong."), out.count("Type one of")) == (4, 1, 3)
    assert "✅✅✅✅❌" in out and results_in(out)[0]["result"] == {"right": 4}


def test_an_answer_is_one_of_the_open_moves_and_is_shown_only_once_it_is_given():
    game = daily_game("puzzles", TODAY)
    with pytest.raises(DiceOClockError, match="answer one of roll, stop"):
        game.play("8")
    record = write_record(puzzles_record(right=1, answers=2))
    solutions = [puzzles.pose(record, number)["solution"] for number in range(3)]
    assert [own and own["right"] for own in solutions] == [True, False, None]
    assert par("puzzles", TODAY) == {"right": 5}


def day_message(*records):
    games = [{"game": counted(record), "line": "Line", "short_line": "Line"} for record in records]
    return messages.day("Title", "Score", TODAY, [], games, signing())["text"]


def test_a_link_holds_the_puzzles_alone_or_beside_the_games():
    alone = day_message(puzzles_record())
    whole = day_message(daily_record("clock"), daily_record("top3"), puzzles_record())
    assert "#/r/PuZl" in alone and "#/r/DoCk" in whole and len(whole) <= 500
    assert [own["game"] for own in results_in(whole)] == ["clock", "top3", "puzzles"]
    assert results_in(alone)[0]["result"] == {"right": 3}


def test_a_cut_or_wrapped_code_of_puzzles_is_treated_as_any_other():
    code = write_code(SharedGame(puzzles_game(), TODAY, 2, "Іра"))
    assert list(find_results(f"{code[:2]}\n> {code[2:11]}\n{code[11:]}").results) == [code]
    assert [own.cause for own in find_results(code[:-2]).problems] == ["cut"]


def test_puzzles_join_the_streak_the_statistics_the_backup_and_the_table():
    records = [daily_record("clock", day(-1)), puzzles_record()]
    summaries = [summarise(record) for record in records]
    assert [run["length"] for run in overview(summaries)["runs"]] == [2]
    assert "medal" not in summaries[1] and not overview(summaries[1:])["best"]
    assert statistics("puzzles", summaries, TODAY)["mean"] == 3
    codes = [write_code(SharedGame(puzzles_game(right=n), TODAY, n)) for n in (2, 5)]
    backup = read_backup(backup_of(records, results_in(" ".join(codes))))
    assert len(backup["games"]) == 2
    rows = standings([shared_result(own["code"]) for own in backup["results"]], roster_of())
    assert [(row["person"], row["place"], row["best_play"]) for row in rows] == [
        (5, 1, False),
        (2, 2, False),
    ]


def test_a_pinned_link_of_puzzles_opens():
    (result,) = results_in((ROOT / "tests" / "samples" / "puzzles-1.txt").read_text("utf-8"))
    assert (result["date"], result["nickname"], result["result"]) == (TODAY, "Оля", {"right": 3})
