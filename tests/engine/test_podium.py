"""A challenge that many have answered."""

from itertools import permutations

from diceoclock.api import messages
from diceoclock.league.hearsay import leg
from diceoclock.league.podium import podium
from diceoclock.league.roster import Person
from diceoclock.league.series import all_series
from tests.engine.friends import read_chat, roster_of, said, signing
from tests.engine.test_series import IRA, MAX, ME, mark, result, series, start
from tests.games import challenge_result

OWN = result(1, ME, 11, 1, [ME], source="challenge")


def podium_of(results, *statements):
    return podium(start(1), results, statements, roster_of(statements))


def places(found):
    return [(own["person"], own["place"]) for own in found["entrants"]]


def test_fewer_turns_and_then_fewer_rolls_win_and_equals_share_a_place():
    answers = [result(1, IRA, 9), result(1, MAX, 11), result(1, 4, 3, hinted=True)]
    answers += [result(1, 5, 11, result={"turns": 11, "rolls": 31})]
    for order in permutations(answers):
        found = podium_of([OWN, *order])
        assert places(found) == [(IRA, 1), (ME, 2), (MAX, 2), (5, 4), (4, None)]
    marks = [(own["tie_broken"], own["hinted"]) for own in found["entrants"]]
    assert marks == [(False, False), (True, False), (True, False), (True, False), (False, True)]
    assert found["challenger"] == found["own"] == found["entrants"][1]


def test_a_second_try_other_dice_another_game_and_a_removed_friend_have_no_place():
    results = [OWN, result(1, IRA, 12), result(1, IRA, 5, received=1), result(2, MAX, 5)]
    results += [
        result(1, 4, 5, variant="clock-kids"),
        result(1, 5, 5),
        result(1, 6, 5, practice=True),
    ]
    assert places(podium_of(results, *said(("remove", 5)))) == [(ME, 1), (IRA, 2)]
    assert podium_of([result(2, MAX, 5)]) is None
    assert podium_of([result(1, 5, 5)], *said(("remove", 5))) is None


def test_it_tells_nothing_but_final_results():
    found = podium_of([result(1, IRA, 9, skill=90, luck_score=99, line=[20, 40])])
    told = {"device", "code", "result", "place", "hinted", "tie_broken"}
    assert found["challenger"].keys() == told | Person.__annotations__.keys()
    assert found["own"] is None


def test_the_challenger_is_whom_the_answers_name_whoever_arrived_first():
    results = [result(1, IRA, 9), result(1, MAX, 12, received=1)]
    maxs = leg(start(1), mark(1, (MAX, IRA)), 0)
    assert podium_of(results, maxs)["challenger"]["person"] == MAX
    answer = result(1, ME, 10, 1, (MAX, ME), source="challenge")
    answered_in_turn = leg(start(1), mark(1, (ME, IRA)), 0)
    assert podium_of([*results, answer], answered_in_turn)["challenger"]["person"] == MAX
    assert podium_of([*results, OWN], maxs)["challenger"]["person"] == ME
    assert podium_of(results[:1], maxs)["challenger"]["person"] == IRA


def test_a_revenge_leaves_the_podium_as_it_is_and_each_series_counts_the_answers():
    results = [OWN, result(1, IRA, 9), result(1, MAX, 12), result(2, ME, 7, 2, source="challenge")]
    assert podium_of(results) == podium_of(results[:3])
    assert [own["answers"] for own in series(results)] == [2, 2]
    assert [own["answers"] for own in series([OWN])] == [0]
    assert [own["answers"] for own in series([result(2, IRA, 9, 2)])] == [0]


def test_a_link_holds_only_the_challenge_and_the_players_answer():
    results = [challenge_result(7, player=own, received=own) for own in range(1, 30)]
    first = results[0]["seed"][:8]

    def link(**own):
        found = podium(first, [results[0] | own, *results[1:]], [], roster_of())
        return messages.challenge([], found, signing(nickname="Олександрина"))["text"]

    challenge = link(source="free")
    answer = link(source="challenge", series={"first": first, "number": 1, "players": [5, 1]})
    assert [own["device"] for own in read_chat(challenge)[0]] == [1]
    assert len(challenge) < 170
    assert len(answer) < 260
    posted, links = read_chat(answer)
    (between,) = all_series(posted, links["statements"], roster_of(me=5))[:1]
    assert [own["device"] for own in posted] == [1, 5]
    assert ([own["person"] for own in between["sides"]], between["challenger"]) == ([5, 1], 0)
