"""The watches' stars, the way through the Cabinet, and what classic Clock's figures leave out."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diceoclock.api.history import judge
from diceoclock.games.clock.catalogue import CATALOGUE, SHELVES
from diceoclock.history.backup import BackupReader, first_lines, game_line
from diceoclock.history.cabinet import cabinet, star_news
from diceoclock.history.copies import second_copy
from diceoclock.history.fairness import fairness
from diceoclock.history.learning import learning
from diceoclock.history.missed import after_answer
from diceoclock.history.overview import overview
from diceoclock.history.stars import stars_of, why_uncounted
from diceoclock.history.stats import statistics
from diceoclock.history.summary import summarise
from diceoclock.play.record import CHALLENGE, PRACTICE, setup_json, write_record
from tests.games import NOON, TODAY, daily_record, free_record, played, seated, watch_records

NAMES = [rules.name for rules in CATALOGUE]
FIRST = NAMES[0]
(RECORD,) = watch_records(FIRST.removeprefix("watch-"), "steady")
SUMMARY = summarise(RECORD)


def game(number, skill, variant=FIRST, device=1, seed=None, **changes):
    name = f"{variant}-{number}"
    setup = SUMMARY["setup"] | {"seed": seed or name}
    summary = SUMMARY | {"id": name, "variant": variant, "started": number, "setup": setup}
    return {"summary": summary | {"skill": skill} | changes, "ended": number, "device": device}


def row(*skills, variant=FIRST, start=0):
    return [game(number, skill, variant) for number, skill in enumerate(skills, start)]


def earners(games):
    return [star["ended"] for star in stars_of(FIRST, games)["earned"]]


def whole(rows):
    """`rows` has each watch's skills. They were played in this order."""
    return cabinet(
        [
            stars_of(name, row(*skills, variant=name, start=100 * place))
            for place, (name, skills) in enumerate(rows.items())
        ]
    )


@pytest.mark.parametrize(
    ("skills", "expected"),
    [
        ((), []),
        ((0,), [0]),
        ((100,), [0]),
        ((74, 75), [0]),
        ((50, 100), [0, 1]),
        ((100, 49, 100), [0]),
        ((100, 100), [0, 1]),
        ((70, 100, 100), [0, 1, 2]),
        ((69, 100, 100), [0, 1]),
        ((69, 100, 100, 70, 0, 100, 100, 100), [0, 1, 3]),
    ],
)
def test_each_star_goes_to_the_game_that_completes_its_row(skills, expected):
    assert earners(row(*skills)) == expected


@pytest.mark.parametrize(
    ("skills", "progress"),
    [
        ((84,), {"now": 84, "games": 1, "needs": 66}),
        ((49,), {"now": 49, "games": 2, "needs": 75}),
        ((74, 75), {"now": 74, "games": 1, "needs": 75}),
        ((95, 95), {"now": 95, "games": 1, "needs": 80}),
        ((80, 70, 95), {"now": 81, "games": 2, "needs": 88}),
        ((100, 100, 69), {"now": 89, "games": 3, "needs": 90}),
        ((90, 90, 90), None),
    ],
)
def test_the_progress_to_the_next_star(skills, progress):
    assert stars_of(FIRST, row(*skills))["progress"] == progress


@given(st.lists(st.integers(40, 100), min_size=1, max_size=8))
def test_the_skill_that_is_said_to_be_needed_earns_the_star_and_no_less_does(skills):
    stars = stars_of(FIRST, row(*skills))
    if progress := stars["progress"]:
        needed = [progress["needs"]] * progress["games"]
        assert len(earners(row(*skills, *needed))) > len(stars["earned"])
        less = [skill - 1 for skill in needed]
        assert len(earners(row(*skills, *less))) == len(stars["earned"])


@given(st.lists(st.tuples(*(st.integers(*own) for own in ((50, 100), (1, 2), (0, 9)))), max_size=9))
def test_neither_a_later_game_nor_a_second_device_takes_a_star_away(plays):
    games = [
        game(number, skill, device=device, started=started)
        for number, (skill, device, started) in enumerate(plays)
    ]
    earned = earners(games)
    assert earners(games[::-1]) == earned
    for end in range(len(games)):
        assert earners(games[:end]) == [own for own in earned if own < end]
    assert len(earners([own for own in games if own["device"] == 1])) <= len(earned)


def test_a_row_may_go_on_on_another_device():
    assert earners([game(0, 95), game(1, 95, device=2), game(2, 95)]) == [0, 1, 2]


def test_dailies_and_challenges_count_and_the_other_games_say_why_not():
    daily = daily_record("watch")
    ahead = RECORD.game.setup.seats[0]
    reasons = {
        None: [
            RECORD,
            daily,
            replace(RECORD, mode=CHALLENGE),
            replace(daily, started_on="2027-02-01"),
        ],
        "hinted": [replace(RECORD, hinted=True), replace(daily, hinted=True)],
        "practice": [replace(daily, mode=PRACTICE), second_copy(daily)],
        "seen_dice": [second_copy(replace(RECORD, mode=CHALLENGE))],
        "house_rule": [free_record("bot", played(seated(FIRST, ("bot:watchmaker",))))],
    }
    for reason, records in reasons.items():
        assert {why_uncounted(summarise(own)) for own in records} == {reason}
    setup = RECORD.game.setup
    for reason, changed in {
        "real_dice": replace(setup, seed=None, real_dice=True),
        "house_rule": replace(setup, seats=(replace(ahead, head_start=9),)),
    }.items():
        assert why_uncounted(SUMMARY | {"setup": setup_json(changed)}) == reason


def test_a_game_that_does_not_count_neither_earns_a_star_nor_breaks_a_row():
    games = [game(0, 100, hinted=True), game(1, 80), game(2, 0, hinted=True), game(3, 80)]
    assert earners(games) == [1, 3]


def test_dice_count_only_the_first_time_even_if_that_was_with_hints():
    games = [game(0, 100, seed="a", hinted=True), game(1, 100, seed="a"), game(2, 100)]
    stars = stars_of(FIRST, games)
    assert earners(games) == [2]
    assert star_news(games[1]["summary"], cabinet([stars]))["uncounted"] == "seen_dice"


def test_a_second_copy_that_ended_sooner_leaves_the_dice_to_the_copy_that_counts():
    assert earners([game(0, 100, seed="a", id="copy-1"), game(1, 100, seed="a")]) == [1]


@pytest.mark.parametrize(("skill", "graded", "stars"), [(100, 8, 3), (10, 200, 1)])
def test_games_are_graded_only_until_the_last_star(skill, graded, stars):
    games = [game(number, skill, version=0) for number in range(200)]
    rounds = 0
    while ungraded := stars_of(FIRST, games)["ungraded"]:
        assert stars_of(FIRST, games)["progress"] is None
        rounds += 1
        for own in games:
            own["summary"]["version"] |= own["summary"]["id"] in ungraded
    assert sum(own["summary"]["version"] for own in games) == graded
    assert len(earners(games)) == stars
    assert rounds <= 5


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ({}, NAMES[0]),
        # Another game as good would earn a star, and otherwise the next watch is nearer.
        ({NAMES[0]: (80,)}, NAMES[0]),
        ({NAMES[0]: (60,)}, NAMES[1]),
        ({NAMES[0]: (80, 80)}, NAMES[1]),
        ({NAMES[0]: (95, 95), NAMES[20]: (80,)}, NAMES[20]),
        (dict.fromkeys(NAMES[:8], (60,)), NAMES[8]),
        (dict.fromkeys(NAMES[:16], (60,)) | {NAMES[3]: (70,)}, NAMES[3]),
        # Nobody is held at a star that they keep missing.
        (dict.fromkeys(NAMES[:16], (95,) * 3) | {NAMES[3]: (60,) * 3}, NAMES[3]),
        (dict.fromkeys(NAMES[:16], (95,) * 3) | {NAMES[3]: (60,) * 4}, NAMES[16]),
        (dict.fromkeys(NAMES, (95,) * 3) | {NAMES[3]: (10,) * 50}, NAMES[3]),
        (dict.fromkeys(NAMES, (95,) * 3), None),
    ],
)
def test_the_next_star(rows, expected):
    assert whole(rows)["next"] == expected


def test_one_game_fills_each_shelf_and_one_completes_the_cabinet():
    order = NAMES[::-1]
    counted = whole(dict.fromkeys(order, (95,) * 4))
    news = {
        (name, number): star_news(game(100 * place + number, 95, name)["summary"], counted)
        for place, name in enumerate(order)
        for number in range(4)
    }
    assert [news[FIRST, number]["star"] for number in range(4)] == [1, 2, 3, None]
    filling = {key: own["shelf"] for key, own in news.items() if own["shelf"] is not None}
    assert filling == {(shelf[0].name, 2): number for number, shelf in enumerate(SHELVES)}
    assert [key for key, own in news.items() if own["last_of_all"]] == [(FIRST, 2)]


def test_a_shelf_that_lacks_one_star_is_not_full():
    counted = whole({NAMES[1]: (95, 95)} | dict.fromkeys([*NAMES[2:8], FIRST], (95,) * 3))
    news = star_news(game(702, 95)["summary"], counted)
    assert (news["star"], news["shelf"]) == (3, None)


def test_a_watch_has_its_own_record_which_a_first_game_does_not_break():
    games = [game(n, 10, result={"turns": turns, "rolls": 30}) for n, turns in enumerate((9, 7, 8))]

    def honours(count, number):
        summaries = [own["summary"] for own in games[:count]]
        counted = cabinet([stars_of(FIRST, games[:count])])
        return judge(summaries[number], [], overview(summaries), [], counted)["honours"]

    assert [honours(1, 0), honours(2, 1), honours(3, 2)] == [["star"], ["record"], []]


def test_a_backup_tells_when_a_watchs_game_ended():
    fact = {"id": RECORD.id, "record": write_record(RECORD), "device": None, "touched": NOON + 7}
    reader = BackupReader(now=NOON + 999)
    reader.read((first_lines(1, {}, [], [], 1) + game_line(fact, 1)).splitlines())
    assert reader.end()["games"] == [fact | {"device": 1}]


def test_classic_clocks_figures_leave_out_the_watches_except_for_the_fairness_of_the_die():
    classic = [summarise(daily_record("clock", bot="beginner"))]
    duel = free_record("duel", played(seated(FIRST, ("", "bot:steady"))))
    both = [*classic, SUMMARY, summarise(duel)]
    assert statistics("clock", both, TODAY) == statistics("clock", classic, TODAY)
    assert overview(both) == overview(classic)
    assert learning("clock", both) == learning("clock", classic)
    assert fairness("clock", both)["total"] == sum(sum(own["faces"]) for own in both)


def test_the_days_watch_has_statistics_of_its_own_without_a_row_for_each_record():
    stats = statistics("watch", [summarise(daily_record("watch")), SUMMARY], TODAY)
    assert (stats["played"], stats["best"]) == (1, [])


def test_a_missed_position_of_a_watch_does_not_come_back_in_practice():
    puzzle = {"game": "clock", "idea": None, "setup": SUMMARY["setup"], "moves": "5"}
    assert after_answer([], puzzle, False, TODAY) == []
