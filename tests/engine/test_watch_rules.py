"""Each field of the rules record, played out by hand."""

import pytest

from diceoclock import IllegalMove, advise, new_game, review
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.graph import turn_graph
from diceoclock.games.clock.hopes import can_finish
from diceoclock.games.clock.rules import CLASSIC, FACES, KIDS, rules_of
from diceoclock.games.clock.turn import FRESH_TURN, advance
from tests.games import played, seated, written


def after(watch, moves, players=1):
    return written(new_game(f"watch-{watch}", players), moves).position


def kinds(position):
    return [event["type"] for event in position.events]


def test_a_ladder_is_climbed_only_by_stopping_on_its_foot():
    assert after("firefighter", "8 stop").scores == (28,)
    assert after("firefighter", "8 2 stop").scores == (10,)
    assert after("firefighter", "5 3").view()["stop"]["score"] == 28


def test_a_stop_on_a_barred_total_is_refused():
    inside = after("canyon", "12 11 7")
    assert (inside.legal(), inside.view()["stop"]["refusal"]) == (("roll",), "barred")
    with pytest.raises(IllegalMove, match="stopping on 30 is barred"):
        inside.play("stop")
    assert after("canyon", "12 11 6 stop 10 9 12 stop").scores == (60,)


@pytest.mark.parametrize(("face", "total"), [(7, 38), (9, 40), (11, 40), (12, 31)])
def test_a_finish_anywhere_in_the_window_makes_the_score_the_target(face, total):
    end = after("usurer", f"12 10 9 stop {face}")
    assert (end.total, end.to_move is None) == (total, total == 40)


def test_with_no_window_nothing_overshoots():
    end = after("canyon", "12 11 6 stop 10 9 12 stop 9 12")
    assert end.scores == (70,) and {"type": "finished", "seat": 0, "total": 81} in end.events


def test_the_spare_forgives_one_repeat_a_turn_and_only_counts_as_a_roll():
    before, forgiven = after("tourbillon", "2 12"), after("tourbillon", "2 12 2")
    assert kinds(forgiven) == ["rolled", "forgiven"] and forgiven.rolls == (3,)
    assert forgiven.turn == before.turn._replace(spare_used=True)
    assert [own.view()["hours"][1] for own in (before, forgiven)] == ["forgiven", "taken"]
    assert (before.risk, forgiven.risk) == (1, 5)
    assert [own.view()["spare"] for own in (before, forgiven)] == ["ready", "used"]
    assert forgiven.play("3").bank == 2 + 12 + 6
    assert kinds(forgiven.play("12")) == ["rolled", "bust"]
    assert kinds(after("lifebuoy", "2 2 2 3 3")) == ["rolled", "forgiven"]


def test_the_spare_never_forgives_a_fatal_hour():
    assert kinds(after("lifebuoy", "2 1")) == ["rolled", "fatal_one"]


@pytest.mark.parametrize(
    ("watch", "moves", "taken"),
    [
        ("gemini", "4", (1, 4, 10)),
        ("gemini", "7", (1, 7)),
        ("gemini", "12", (1, 6, 12)),
        ("domino", "5 4", (1, 4, 5, 6)),
        ("domino", "12", (1, 12)),
    ],
)
def test_a_good_roll_takes_its_twin_too(watch, moves, taken):
    assert after(watch, moves).taken == taken


@pytest.mark.parametrize(("moves", "twins"), [("5", [6]), ("5 4", []), ("12", [])])
def test_a_twin_is_told_only_if_it_was_free(moves, twins):
    events = after("domino", moves).events
    assert [event["twin"] for event in events if event["type"] == "twinned"] == twins


def test_a_twin_busts_like_any_taken_hour():
    (_, bust) = after("gemini", "4 10").events
    assert (bust["type"], bust["hours"], bust["lost"]) == ("bust", (4, 10), 4)


def test_a_minus_hour_subtracts_doubled_too_and_a_bonus_is_never_doubled():
    assert after("tourbillon", "12 5").bank == 2
    assert after("tourbillon", "2 3 12 4").bank == 2 + 3 + 12 + 8 + 12
    assert after("tourbillon", "12 5").events[1]["amount"] == 10


@pytest.mark.parametrize(("moves", "refusal"), [("4", "in_debt"), ("12 4 8", "empty_bank")])
def test_stopping_needs_a_bank_above_0_so_a_score_never_falls(moves, refusal):
    position = after("usurer", f"10 stop {moves}")
    assert (position.legal(), position.view()["stop"]["refusal"]) == (("roll",), refusal)
    lost = position.play("1")
    assert (lost.scores, lost.events[1]["lost"]) == ((10,), 0)


def test_only_the_fatal_hours_are_taken_from_the_start():
    assert after("mirror", "1 5").bank == 11
    assert kinds(after("mirror", "11")) == ["rolled", "fatal_one"]


def test_two_who_finish_on_different_totals_go_to_sudden_death():
    position = after("usurer", "12 11 10 7 12 11 10 9", players=2)
    assert (position.scores, position.contenders) == ((40, 40), (0, 1))


NAMED = {rules.name: rules for rules in CATALOGUE}
SAMPLE = [CLASSIC, KIDS, *(NAMED[f"watch-{name}"] for name in ("tourbillon", "domino", "mirror"))]


@pytest.mark.parametrize("rules", SAMPLE, ids=lambda rules: rules.name)
def test_the_turn_graph_follows_the_rules(rules):
    graph = turn_graph(rules)
    later = {place: number for number, place in enumerate([*graph.order, graph.bust])}
    for place, turn in enumerate(graph.turns):
        afters = (advance(rules, turn, face) for face in FACES)
        expected = tuple(graph.place(own) if own else graph.bust for own in afters)
        assert graph.successors[place] == expected
        assert all(later[own] > later[place] for own in expected)


@pytest.mark.parametrize("score", [0, 20, 45, 58])
def test_the_search_for_a_finish_agrees_with_trying_every_run(score):
    rules = rules_of("watch-x", 60, window=0, twin=6, doublers=[3, 9], minus=[4], bonuses=[0, 0, 5])

    def every_run(turn):
        if (reach := rules.reach(score + turn.bank)) != "free":
            return reach == "finish"
        return any(every_run(own) for face in FACES if (own := advance(rules, turn, face)))

    turns = turn_graph(rules).turns
    assert [can_finish(rules, score, own) for own in turns] == list(map(every_run, turns))


@pytest.mark.parametrize("players", [2, 3, 8])
def test_advice_among_several_is_called_an_estimate(players):
    advice = advise(new_game("watch-tourbillon", players))
    assert not advice.exact and advise(new_game("watch-tourbillon")).exact
    assert advice.values["roll"] == pytest.approx(1 / players, abs=0.02)


def test_skill_is_halved_by_a_fifth_of_best_plays_turns():
    game = played(seated("watch-jackpot"), "stop-at-20")
    account = review(game).accounts[0]
    assert account.cost > 0.5
    assert account.skill == int(100 * 2 ** (-account.cost / (account.start / 5)))
    assert account.start - account.luck + account.cost == pytest.approx(game.position.turns[0])


def test_a_refused_stop_climbs_no_ladder():
    back_on_the_foot = after("seesaw", "7 stop 2 3")
    assert (back_on_the_foot.total, back_on_the_foot.jump) == (6, 0)


def test_one_short_of_a_window_is_a_ravine_and_no_dead_end():
    assert after("lighthouse", "12 11 10 stop 12 11 10 3").stop_refusal() == "barred"


def test_rules_have_no_twist_by_default():
    plain = rules_of("plain", 10).json()
    assert {field for field, value in plain.items() if value} == {"target", "fatal"}


def test_a_doubler_that_is_still_free_counts_towards_a_finish():
    rules = rules_of("watch-x", 2 + 2 * 3, fatal=[1, *range(4, 13)], doublers=[2])
    assert can_finish(rules, 0, FRESH_TURN) and not can_finish(
        rules._replace(target=9), 0, FRESH_TURN
    )
