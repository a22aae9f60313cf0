"""Challenges by link, as series."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diceoclock.league.hearsay import leg
from diceoclock.league.series import all_series, leg_tallies
from diceoclock.play.record import PLAYER_IDS
from tests.engine.friends import roster_of, said

ME, IRA, MAX = 1, 2, 3
# The lowest number that a nickname at a terminal can get.
TERMINAL = PLAYER_IDS


def start(dice):
    return f"{dice:08x}"


def mark(number, players=(ME, IRA), best_of=0):
    stated = {"best_of": best_of} if best_of else {}
    return {"first": start(1), "number": number, "players": list(players), **stated}


def result(dice, device, turns, number=None, players=(ME, IRA), best_of=0, **more):
    """A result with the mark that its link gave it."""
    return {
        **{"device": device, "nickname": "", "game": "clock", "variant": "clock", "date": None},
        **{"seed": start(dice) * 4, "result": {"turns": turns, "rolls": 30}, "play": turns},
        **{
            "code": f"{dice}-{device}-{turns}",
            "received": 0,
            "hinted": False,
            "late": False,
            "practice": False,
        },
        **{"format": None, "skill": None},
        **({"series": mark(number, players, best_of=best_of)} if number else {}),
        **more,
    }


def legs(outcomes, best_of=0):
    """A series in which the player has `w`on, `d`rawn or `l`ost each leg."""
    return [
        result(number, device, turns, number if number > 1 else None, best_of=best_of)
        for number, letter in enumerate(outcomes, 1)
        for device, turns in ((ME, 10), (IRA, {"w": 11, "d": 10, "l": 9}[letter]))
    ]


def series(results, *sayings, me=ME, marks=()):
    """As the device `me` has them: its own games hold their marks, and the rest are statements."""
    statements, rows = [*said(*sayings), *marks], []
    for own in map(dict, results):
        if own["device"] == me and not own.pop("echo", False):
            own.setdefault("source", "challenge" if "series" in own else "free")
        elif "series" in own:
            statements.append(leg(own["seed"][:8], own.pop("series"), 0))
        rows.append(own)
    return all_series(rows, statements, roster_of(statements, me=me))


def told(results, *sayings, **options):
    return [
        (
            [side["person"] for side in own["sides"]],
            own["stage"],
            own["wins"],
            own["best_of"],
            own["winner"],
        )
        for own in series(results, *sayings, **options)
    ]


def challengers(results, **options):
    return [own["sides"][own["challenger"]]["person"] for own in series(results, **options)]


def test_a_challenge_waits_for_the_player_or_for_an_answer():
    assert told([result(1, IRA, 9)]) == [([ME, IRA], "to_play", [0, 0], 1, None)]
    assert told([result(1, ME, 9, 1, [ME])]) == [([ME], "sent", [0, 0], 1, None)]
    assert told([result(1, ME, 9)], ("sent", start(1))) == [([ME], "sent", [0, 0], 1, None)]
    assert told([result(1, ME, 9)]) == []
    assert told([result(1, ME, 9, source="challenge")], ("sent", start(1))) == []


def test_a_challenge_with_two_unmarked_results_waits_once():
    assert challengers([result(1, MAX, 9), result(1, IRA, 8)]) == [IRA]
    assert [own[0] for own in told([result(1, MAX, 9), result(1, IRA, 8)])] == [[ME, IRA]]


def test_everyone_who_answers_one_challenge_has_a_series_of_their_own():
    results = [result(1, ME, 10), result(1, IRA, 9, received=1), result(1, MAX, 12, received=2)]
    assert told(results) == [
        ([ME, MAX], "finished", [1, 0], 1, 0),
        ([ME, IRA], "finished", [0, 1], 1, 1),
    ]
    assert told([*results, result(2, ME, 9, 2, received=3)]) == [
        ([ME, IRA], "sent", [0, 1], 3, None),
        ([ME, MAX], "finished", [1, 0], 1, 0),
    ]


@given(st.permutations([0, 1, 2]))
def test_an_answer_pairs_its_player_with_the_challenger_alone_in_any_order(order):
    answers = [result(1, ME, 10, 1, (IRA, ME)), result(1, MAX, 12, 1, (IRA, MAX))]
    results = [
        own | {"received": n} for own, n in zip([*answers, result(1, IRA, 9)], order, strict=True)
    ]
    assert sorted(own[0] for own in told(results)) == [[ME, IRA], [IRA, MAX]]
    assert sorted(own[1] for own in told(results[1:])) == ["finished", "to_play"]
    assert challengers(results) == challengers(results[1:]) == [IRA, IRA]


def test_the_players_own_game_tells_who_challenged_whom():
    ira = result(1, IRA, 9, received=-1)
    assert challengers([result(1, ME, 10), ira]) == [ME]
    assert challengers([result(1, ME, 10, source="challenge"), ira]) == [IRA]
    answer, claim = result(1, ME, 10, 1, (IRA, ME)), leg(start(1), mark(1), 0)
    assert challengers([answer, ira], marks=[claim]) == [IRA]
    assert challengers([result(2, ME, 10, 2, (IRA, ME))]) == [ME]


def test_a_result_of_the_players_own_waits_until_it_is_sent_or_comes_back_in_a_chat():
    results = [result(1, ME, 10, 1, (IRA, ME)), result(1, IRA, 9)]
    (own,) = series(results)
    assert (own["unsent"], own["legs"][0]["margin"]) == ([start(1)], {"margin": 1, "unit": "turns"})
    assert own["waiting"]
    echo = result(1, ME, 10, echo=True)
    for (sent,) in (
        series(results, ("sent", start(1))),
        series([*results, echo]),
        series(results, me=IRA),
    ):
        assert (sent["unsent"], sent["waiting"]) == ([], None)


def test_a_dismissed_challenge_waits_again_after_a_further_result_or_an_undo():
    results = [result(1, IRA, 9)]
    dismissal = ("dismiss", series(results)[0]["waiting"])
    assert dismissal[1] == f"{start(1)}/{IRA}/1"
    assert series(results, dismissal)[0]["waiting"] is None
    assert series(results, dismissal, ("undo", "1"))[0]["waiting"]
    assert series([*results, result(2, IRA, 9, 2)], dismissal)[0]["waiting"]


@pytest.mark.parametrize(
    ("outcomes", "best_of", "wins", "of", "winner", "stage", "revenge"),
    [
        ("w", 0, [1, 0], 1, 0, "finished", (2, 3)),
        ("d", 0, [0, 0], 1, None, "finished", (2, 3)),
        ("wd", 0, [1, 0], 3, None, "open", (3, 3)),
        ("wdl", 0, [1, 1], 3, None, "open", (4, 3)),
        ("lwl", 0, [1, 2], 3, 1, "finished", (4, 5)),
        ("lwlw", 0, [2, 2], 5, None, "open", (5, 5)),
        ("wwl", 0, [2, 1], 5, None, "open", (4, 5)),
        ("lwlww", 0, [3, 2], 5, 0, "finished", None),
        ("wwl", 3, [2, 1], 3, 0, "finished", (4, 5)),
        ("wl", 5, [1, 1], 5, None, "open", (3, 5)),
        ("d" * 11, 0, [0, 0], 3, None, "open", (12, 3)),
        ("d" * 12, 0, [0, 0], 3, None, "finished", None),
    ],
)
def test_a_best_of_three_can_be_made_five_and_no_more(
    outcomes, best_of, wins, of, winner, stage, revenge
):
    assert told(legs(outcomes, best_of)) == [([ME, IRA], stage, wins, of, winner)]
    (own,) = series(legs(outcomes, best_of))
    assert own["revenge"] == (revenge and mark(revenge[0], best_of=revenge[1]))


def test_a_revenge_waits_for_its_rival_alone():
    results = [*legs("w"), result(2, IRA, 7, 2)]
    assert told(results) == [([ME, IRA], "to_play", [1, 0], 3, None)]
    assert told(results, me=IRA) == [([IRA, ME], "sent", [0, 1], 3, None)]
    assert told(results, me=MAX) == [([ME, IRA], "between_friends", [1, 0], 3, None)]
    assert series(results)[0]["revenge"] is None


def test_the_challengers_own_revenge_is_no_challenge_of_its_own():
    results = [result(1, ME, 10), result(1, IRA, 9, 1), result(2, ME, 7, 2)]
    assert told(results) == [([ME, IRA], "sent", [0, 1], 3, None)]


@pytest.mark.parametrize(("outcomes", "stage"), [("ww", "finished"), ("wl", "between_friends")])
def test_nothing_of_a_series_waits_for_a_bystander(outcomes, stage):
    (own,) = series(legs(outcomes), me=MAX, marks=[leg(start(1), mark(1), 0)])
    assert (own["stage"], own["waiting"], own["revenge"]) == (stage, None, None)


def test_revenges_that_cross_are_both_games_of_the_same_best_of_three():
    results = [*legs("w"), result(3, IRA, 7, 2), result(2, ME, 7, 2)]
    for me in (ME, IRA):
        (own,) = series(results, me=me)
        assert ([game["seed"][7] for game in own["legs"]], own["stage"]) == (
            ["1", "2", "3"],
            "to_play",
        )
    results.append(result(2, IRA, 9))
    assert told(results) == [([ME, IRA], "to_play", [2, 0], 3, 0)]
    # A link numbers the two in a row.
    posted = [leg(start(3), mark(3), 0)]
    assert told([*results, result(3, ME, 9)], marks=posted) == [
        ([ME, IRA], "finished", [2, 1], 3, 0)
    ]


def test_an_open_game_that_cannot_change_the_winner_does_not_hide_them():
    results = [*legs("www", 5), result(4, IRA, 7, 3, best_of=5)]
    assert told(results) == [([ME, IRA], "to_play", [3, 0], 5, 0)]
    results = [*legs("wlw", 3), result(4, IRA, 7, 3, best_of=3)]
    assert told(results) == [([ME, IRA], "to_play", [2, 1], 3, None)]


def test_a_leg_from_a_second_browser_joins_once_that_is_merged():
    results = [*legs("w"), result(2, ME, 7, 2), result(2, 9, 6)]
    assert len(told(results)) == 2
    assert told(results, ("same", IRA, 9)) == [([ME, IRA], "open", [1, 1], 3, None)]


def test_a_revenge_between_two_of_the_players_own_devices_is_no_series():
    assert told([result(2, IRA, 9, number=2)], ("mine", IRA)) == []


def test_a_hinted_leg_counts_for_nobody_and_a_removed_friend_is_not_listed():
    results = [*legs("wdlw"), result(5, ME, 3, 5, hinted=True), result(5, IRA, 9)]
    found = series(results)
    assert found[0]["wins"] == [2, 1]
    assert leg_tallies(found) == [{"game": "clock", "tally": {"won": 2, "drawn": 1, "lost": 1}}]
    assert told(results, ("remove", IRA)) == []


def test_a_practice_game_answers_no_challenge():
    practice = result(1, IRA, 5, practice=True)
    assert told([result(1, ME, 9, 1, [ME]), practice]) == [([ME], "sent", [0, 0], 1, None)]


@pytest.mark.parametrize(
    "other",
    [{"variant": "top3", "result": {"points": 5}}, {"format": {"kind": "points", "length": 9}}],
)
def test_another_game_on_the_same_seed_answers_no_challenge(other):
    results = [result(1, IRA, 5, **other), result(1, ME, 9, 1, [ME], received=1)]
    assert told(results) == [([ME], "sent", [0, 0], 1, None)]


def test_a_challenge_from_a_terminal_can_be_answered_and_revenged():
    results = [result(1, MAX, 5), result(1, TERMINAL, 9), result(1, ME, 10, 1, (0, ME))]
    assert told(results) == [([ME, TERMINAL], "finished", [0, 1], 1, 1)]
    assert series(results)[0]["revenge"]["players"] == [ME, 0]
    results[1]["device"] = 0
    assert told(results) == [([ME, 0], "finished", [0, 1], 1, 1)]


def test_a_series_whose_first_game_is_missing_keeps_its_name_and_its_game():
    (own,) = series([result(2, IRA, 9, 2, received=4)])
    assert [
        own[name] for name in ("first", "game", "variant", "format", "received", "best_of")
    ] == [*(start(1), "clock", "clock", None, 4, 3)]


DICE, DEVICES, FEW = st.integers(1, 3), st.integers(1, 4), st.integers(0, 1)
MARKS = st.builds(
    mark, DICE, st.lists(DEVICES, min_size=2, max_size=2), best_of=st.sampled_from([0, 3, 5])
)
RECEIVED = st.builds(result, DICE, st.integers(2, 4), st.integers(9, 10), received=FEW)
PLAYED = st.builds(result, DICE, st.just(ME), st.just(9), source=st.just("challenge"), series=MARKS)


@settings(max_examples=100)
@given(
    st.lists(RECEIVED, max_size=8),
    st.lists(PLAYED, unique_by=lambda own: own["seed"]),
    st.lists(st.builds(leg, DICE.map(start), MARKS, FEW), max_size=5),
    st.randoms(use_true_random=True),
)
def test_the_order_of_results_and_marks_changes_nothing(received, played, marks, chance):
    facts = received + played, marks
    shuffled = (chance.sample(own, len(own)) for own in facts)
    assert all_series(*shuffled, roster_of()) == all_series(*facts, roster_of())


@given(st.permutations(legs("wldw") * 2))
def test_the_order_of_arrival_and_repeats_change_no_score(shuffled):
    arrived = [own | {"received": place} for place, own in enumerate(shuffled)]
    assert told(arrived) == [([ME, IRA], "finished", [2, 1], 3, 0)]
