"""Challenges by link, as series."""

from hypothesis import given
from hypothesis import strategies as st

from diceoclock.league.roster import Device, Roster
from diceoclock.league.series import all_series, leg_tallies

ME, IRA, MAX = 1, 2, 3


def result(leg, player, turns, number=None, players=(ME, IRA), received=0, hinted=False):
    made = {
        **{"player": player, "nickname": "", "game": "clock", "variant": "clock", "date": None},
        **{"seed": f"{leg:08x}" * 4, "result": {"turns": turns, "rolls": 30}, "play": turns},
        **{"code": f"{leg}-{player}", "received": received, "hinted": hinted, "practice": False},
    }
    mark = {"first": f"{1:08x}", "number": number, "players": list(players)}
    return made | ({"series": mark} if number else {})


def legs(outcomes):
    """A series in which the player has `w`on, `d`rawn or `l`ost each leg."""
    return [
        result(leg, player, turns, leg if leg > 1 else None)
        for leg, letter in enumerate(outcomes, 1)
        for player, turns in ((ME, 10), (IRA, {"w": 11, "d": 10, "l": 9}[letter]))
    ]


def told(results, roster=None):
    return [
        (
            [side["player"] for side in own["sides"]],
            own["stage"],
            own["wins"],
            own["best_of"],
            own["winner"],
        )
        for own in all_series(results, roster or Roster(ME))
    ]


def test_a_challenge_waits_for_the_player_or_for_an_answer():
    assert told([result(1, IRA, 9)]) == [([ME, IRA], "to_play", [0, 0], 1, None)]
    assert told([result(1, ME, 9, 1, [ME])]) == [([ME], "sent", [0, 0], 1, None)]
    assert told([result(1, ME, 9)]) == []


def test_everyone_who_answers_one_challenge_has_a_series_of_their_own():
    results = [result(1, ME, 10), result(1, IRA, 9, received=1), result(1, MAX, 12, received=2)]
    assert told(results) == [
        ([ME, MAX], "finished", [1, 0], 1, 0),
        ([ME, IRA], "finished", [0, 1], 1, 1),
    ]


@given(st.permutations([0, 1, 2]))
def test_an_answer_pairs_its_player_with_the_challenger_alone_in_any_order(order):
    answers = [result(1, ME, 10, 1, (IRA, ME)), result(1, MAX, 12, 1, (IRA, MAX))]
    results = [
        own | {"received": n} for own, n in zip([*answers, result(1, IRA, 9)], order, strict=True)
    ]
    assert sorted(own[0] for own in told(results)) == [[ME, IRA], [IRA, MAX]]
    found = all_series(results[1:], Roster(ME))
    assert sorted((own["stage"], own["sides"][own["challenger"]]["player"]) for own in found) == [
        ("finished", IRA),
        ("to_play", IRA),
    ]


def test_a_result_of_the_players_own_waits_until_it_is_sent():
    results = [result(1, ME, 10, 1, (IRA, ME)) | {"unsent": True}, result(1, IRA, 9)]
    (own,) = all_series(results, Roster(ME))
    assert (own["unsent"], own["legs"][0]["margin"]) == (True, {"margin": 1, "unit": "turns"})
    assert not all_series(results, Roster(IRA))[0]["unsent"]


def test_nobody_has_won_while_a_crossed_revenge_is_open():
    results = [*legs("w"), result(2, ME, 7, 2), result(3, IRA, 9, 2), result(3, ME, 7)]
    assert told(results) == [([ME, IRA], "sent", [2, 0], 3, None)]


def test_a_best_of_three_can_be_made_five_and_no_more():
    def end(outcomes):
        (own,) = all_series(legs(outcomes), Roster(ME))
        return (
            own["wins"],
            own["best_of"],
            own["winner"],
            own["revenge"] and own["revenge"]["number"],
        )

    assert end("w") == ([1, 0], 1, 0, 2)
    assert end("wdl") == ([1, 1], 3, None, 4)
    assert end("lwl") == ([1, 2], 3, 1, 4)
    assert end("lwlw") == ([2, 2], 5, None, 5)
    assert end("lwlww") == ([3, 2], 5, 0, None)
    assert end("wwwl") == ([3, 0], 5, 0, None)
    assert end("d" * 12) == ([0, 0], 3, None, None)


def test_a_revenge_waits_for_its_rival_alone():
    results = [*legs("w"), result(2, IRA, 7, 2)]
    assert told(results) == [([ME, IRA], "to_play", [1, 0], 3, None)]
    assert told(results, Roster(IRA)) == [([IRA, ME], "sent", [0, 1], 3, None)]
    assert sorted(own[1] for own in told(results, Roster(MAX))) == ["between_friends", "to_play"]
    assert all_series(results, Roster(ME))[0]["revenge"] is None


def test_revenges_that_cross_are_both_played():
    results = [*legs("w"), result(3, IRA, 7, 2), result(2, ME, 7, 2)]
    for me in (ME, IRA):
        (own,) = all_series(results, Roster(me))
        assert ([leg["seed"][7] for leg in own["legs"]], own["stage"]) == (
            ["1", "2", "3"],
            "to_play",
        )


@given(st.permutations(legs("wldw") * 2))
def test_the_order_of_arrival_and_repeats_change_nothing(shuffled):
    arrived = [own | {"received": place} for place, own in enumerate(shuffled)]
    assert told(arrived) == [([ME, IRA], "finished", [2, 1], 3, 0)]


def test_a_leg_from_a_second_browser_joins_once_that_is_merged():
    results = [*legs("w"), result(2, ME, 7, 2), result(2, 9, 6)]
    assert len(told(results)) == 2
    assert told(results, Roster(ME, {IRA: Device(), 9: Device(same_as=IRA)})) == [
        ([ME, IRA], "finished", [1, 1], 3, None)
    ]


def test_a_hinted_leg_counts_for_nobody_and_a_removed_friend_is_not_listed():
    results = [*legs("wdl"), result(4, ME, 3, 4, hinted=True), result(4, IRA, 9)]
    found = all_series(results, Roster(ME))
    assert found[0]["wins"] == [1, 1]
    assert leg_tallies(found) == [{"game": "clock", "tally": {"won": 1, "drawn": 1, "lost": 1}}]
    assert told(results, Roster(ME, {IRA: Device(removed=True)})) == []
