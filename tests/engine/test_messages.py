"""What players post, and what its readers make of it."""

import re
from dataclasses import replace
from functools import cache, partial
from itertools import product

import pytest

from diceoclock.api import messages
from diceoclock.history.copies import restored_day
from diceoclock.history.entries import entry_of
from diceoclock.league.roster import Roster
from diceoclock.league.series import all_series
from diceoclock.league.standings import standings
from diceoclock.league.statements import statement
from diceoclock.sharing.code import SharedGame, write_code
from diceoclock.sharing.grid import grid
from tests.engine.friends import (
    SITE,
    counted,
    read_chat,
    results_in,
    roster_json,
    roster_of,
    said,
    signing,
)
from tests.games import (
    NOON,
    TODAY,
    challenge_result,
    daily_record,
    daily_result,
    day,
    puzzles_record,
    shared_result,
)
from web.packaging.sentences import BLANK, languages
from web.packaging.sentences import sentences as read_sentences

sentences = cache(read_sentences)
RUNS = [{"start": day(-4), "until": day(1), "length": 5}]


def day_text(*records, line="Game", **sender):
    games = [{"game": counted(record), "line": line, "short_line": line} for record in records]
    return messages.day(
        "Dice O’Clock #8", "Day’s score", records[0].date, RUNS, games, signing(**sender)
    )["text"]


def score_of(record):
    code = write_code(SharedGame(record.game, record.date))
    return shared_result(code, graded=True)["daily_score"]


def test_the_days_score_is_that_of_the_best_daily_that_counts():
    clock, weak = daily_record("clock"), puzzles_record(right=1)
    assert 30 < score_of(clock) < 90
    for records, score in (
        ([clock, weak], score_of(clock)),
        ([clock, puzzles_record(right=5)], 90),
        ([replace(clock, hinted=True), weak], 30),
        ([replace(clock, started_on=day(9)), weak], 30),
    ):
        assert f": {score}/100\n" in day_text(*records)


def test_the_day_has_its_streak_and_each_games_grades_and_grid():
    *lines, link = day_text(daily_record("clock"), daily_record("top3", bot="beginner")).split("\n")
    assert lines[:8] == [
        "Dice O’Clock #8 🔥5",
        f"🏅 Day’s score: {score_of(daily_record('clock'))}/100",
        "",
        "Game",
        "🧠97 🍀76",
        "💥💥💥💥🟨",
        "🟨🟨🟨💥🎯",
        "",
    ]
    assert [len(line) for line in lines[10:]] == [5, 5]
    assert re.fullmatch(re.escape(SITE) + r"#/r/DoCk\w+DoCk\w+PoSt\w+", link)


def test_a_hinted_game_posts_no_grades_and_a_day_outside_the_streak_no_flame():
    text = day_text(daily_record("clock", day(-9), hinted=True, started_on=TODAY))
    assert not re.search("[🧠🍀🔥🏅]", text)
    assert "🔥3\n" in day_text(daily_record("clock", day(-2)))


def test_the_day_fits_its_limits_in_games_of_up_to_100_turns():
    longest = "Циферблат: 100 ходів, 300 кидків · із запізненням"
    roster = roster_json([statement("mine", NOON, [2])], me=2**24 - 1)
    clocks = [
        daily_record("clock", day(n), bot)
        for n in range(60)
        for bot in ("stop-at-45", "stop-after-1")
    ]
    clocks = [own for own in clocks if own.game.position.turns[0] <= 100]
    assert max(own.game.position.turns[0] for own in clocks) > 90
    for clock in clocks:
        for records, limit in (([clock], 280), ([clock, daily_record("top3", clock.date)], 500)):
            text = day_text(*records, line=longest, roster=roster, nickname="я" * 12)
            assert len(text) <= limit
            assert "🎯" in text
            assert len(results_in(text)) == len(records)


def line_in(language, record):
    """As long as the page can make it: each plural has its longest form."""
    words = sentences(language)
    variant = record.game.variant
    name = words[f"variant.{variant.name}" if variant.collection else f"{record.daily.name}.name"]

    def filled(blank, n):
        return max(blank[2].split("|"), key=len) if blank[2] else str(n)

    units = [
        BLANK.sub(partial(filled, n=n), words[f"unit.{unit}"])
        for unit, n in record.game.position.result(0).items()
    ]
    marks = [words[f"mark.{mark}"] for mark in ("late", "hinted") if getattr(record, mark)]
    line = " · ".join([f"{name}: {', '.join(units)}", *marks])
    return {"game": counted(record), "line": line, "short_line": f"{name}: {units[0]}"}


def longest_game(daily, when):
    """Of up to 100 turns."""
    records = (daily_record(daily, when, f"stop-at-{bank}") for bank in (25, 35, 45, 55))
    records = [own for own in records if own.game.position.turns[0] <= 100]
    return max(records, key=lambda own: len(own.game.moves))


@pytest.mark.parametrize("offset", range(24))
def test_four_dailies_fit_600_in_each_language_and_name_the_watch(offset):
    when = day(offset)
    watch = longest_game("watch", when)
    records = [longest_game("clock", when), daily_record("top3", when), puzzles_record(when), watch]
    devices = [statement("mine", NOON, [device]) for device in range(2, 8)]
    roster = roster_json(devices, me=2**24 - 1) | {"as_of": NOON}
    sender = signing(roster=roster, nickname="я" * 12) | {"site": SITE.ljust(50, "x")}
    runs = [{"start": day(-1200), "until": day(99), "length": 1299}]
    marks = [(False, False), (False, True), (True, True)]
    for language, (hinted, late) in product(languages(), marks):
        label, begun = sentences(language)["score.day"], day(30) if late else when
        aided = [replace(own, hinted=hinted, started_on=begun) for own in records]
        games = [line_in(language, record) for record in aided]
        for posted, limit in ((games, 600), (games[3:], 280)):
            text = messages.day("Dice O’Clock №1234", label, when, runs, posted, sender)["text"]
            assert len(text) <= limit
            assert sentences(language)[f"variant.{watch.game.variant.name}"] in text
            assert len(results_in(text)) == len(posted)
            assert ("🏅" in text) == (not hinted and not late)
            marked = (sentences(language)["mark.hinted"], "💡")
            assert sum(map(text.count, marked)) == hinted * len(posted)


def test_a_usual_day_of_four_keeps_its_lines_and_grids():
    records = [daily_record("clock"), daily_record("top3"), puzzles_record(), daily_record("watch")]
    text = day_text(*records, line="Циферблат: 10 ходів, 24 кидки")
    assert (text.count("24 кидки"), text.count("🎯"), text.count("🧠")) == (4, 2, 3)


def test_a_long_grid_counts_its_runs_and_then_loses_its_middle():
    assert grid([*"aaaaaaaaab"], 2) == ["aaaaa", "aaaab"]
    assert grid([*"aaaaaaaaaaabbbc"], 2) == ["a×11bbbc"]
    assert grid([*"abcdefghijklmnop"], 2) == ["abcde", "…mnop"]


def table_texts(results, roster):
    rows = [row for row in standings(results, Roster(roster)) if row["place"]]
    lines = [
        {
            "person": row["person"],
            "codes": [row["code"]],
            "line": f"{row['place']}. p{row['person']}: 10 turns, 24 rolls · 🧠97",
        }
        for row in rows
    ]
    return [own["text"] for own in messages.table("Title", "day", lines, signing(roster))]


def test_a_tables_link_ranks_people_as_its_text_does_after_a_merge():
    results = [
        daily_result(bot=bot, player=n, received=n)
        for n, bot in enumerate(["steady", "watchmaker", "beginner"], 1)
    ]
    results[0]["source"] = "daily"
    [text] = table_texts(results, roster_json(said(("same", 2, 3))))
    assert re.findall(r"(\d)\. p(\d)", text) == [("1", "1"), ("2", "2")]
    arrived, links = read_chat(text)
    reader = roster_of(links["statements"], arrived, me=9)
    assert [(row["place"], row["person"]) for row in standings(arrived, reader)] == [(1, 1), (2, 2)]
    assert (arrived[0]["nickname"], reader.person(3)) == ("Оля", 2)


def test_a_long_table_is_split_into_messages_that_each_carry_their_own_places():
    results = [daily_result(player=n, nickname="я" * 12) for n in range(2, 202)]
    texts = table_texts(results, roster_json([], results))
    for number, text in enumerate(texts, 1):
        assert text.startswith(f"Title · {number}/{len(texts)}\n1. p")
        assert 1850 * (number < len(texts)) < len(text) <= 2000
        assert [str(own["device"]) for own in results_in(text)] == re.findall(r"\. p(\d+)", text)
    assert len(results_in("\n".join(texts))) == 200


def test_a_series_message_alone_gives_a_stranger_the_same_score_and_waits_for_nothing():
    second = {"first": challenge_result(100)["seed"][:8], "number": 2, "players": [1, 2]}
    results = [
        challenge_result(100, player=1) | {"source": "free"},
        challenge_result(100, "beginner", player=2),
        challenge_result(101, player=1) | {"source": "challenge", "series": second},
    ]
    (ours,) = all_series(results, [], roster_of())
    [message] = messages.series(["Title"], [[], []], ours, signing())["messages"]
    arrived, links = read_chat(message["text"])
    (theirs,) = all_series(arrived, links["statements"], roster_of(me=9))
    assert (theirs["wins"], theirs["best_of"]) == (ours["wins"], 3) == ([1, 0], 3)
    assert (theirs["stage"], theirs["waiting"]) == ("between_friends", None)
    assert arrived[0]["seed"] == results[2]["seed"]


def test_a_game_is_posted_under_the_id_of_the_device_that_played_it():
    for device, signed in ((None, 1), (5, 5)):
        post = messages.game(counted(daily_record("clock"), device), ["Line"], signing())
        assert [own["device"] for own in results_in(post["text"])] == [signed]


@pytest.mark.parametrize(
    ("player", "signed", "posted"), [(7, "Bob", "Bob"), (7, "", "Оля"), (0, "", "")]
)
def test_a_claimed_day_keeps_its_nickname_or_gets_the_players(player, signed, posted):
    game = restored_day(daily_result(player=player, nickname=signed))
    row = standings([entry_of(game, 1, False)["result"]], roster_of())[0]
    [table] = messages.table(
        "", "day", [{"person": 1, "codes": [row["code"]], "line": ""}], signing()
    )
    for text in (messages.game(game, [], signing())["text"], table["text"]):
        [found], _ = read_chat(text)
        assert (found["device"], found["nickname"]) == (player, posted)


def test_only_the_link_for_another_browser_says_that_it_is_the_players_own():
    post = messages.game(counted(daily_record("clock")), ["Line"], signing())
    assert [read_chat(post[name])[1]["carried"] for name in ("text", "carried")] == [[], [1]]
