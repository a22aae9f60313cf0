"""Habits, second tries, practice, and missed puzzles that come back."""

from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from diceoclock import DiceOClockError, advise, new_game, review
from diceoclock.analysis.habits import CLEAR_MARGIN, decisions_of
from diceoclock.api import teaching
from diceoclock.games.clock import ideas as clock_ideas
from diceoclock.games.clock import prospects, values
from diceoclock.games.top3 import ideas as top3_ideas
from diceoclock.history.learning import learning
from diceoclock.history.missed import after_answer, due_on
from diceoclock.history.summary import summarise
from diceoclock.play.record import write_record
from tests.games import TODAY, daily_record, day, free_record, played, seated, written

IDEAS = [
    (game, idea)
    for game, own in (("clock", clock_ideas), ("top3", top3_ideas))
    for idea in own.IDEAS
]


def summaries(bots, game="clock"):
    """The earliest first."""
    return [summarise(daily_record(game, day(n), bot)) for n, bot in enumerate(bots)]


@pytest.mark.parametrize(
    ("moves", "played_move", "habit"),
    [
        ("5", "stop", "stopping_early"),
        ("11 10 9 8", "roll", "stopping_late"),
        ("8 12", "stop", "double_early"),
        ("11 10 5", "roll", "jump_late"),
        ("8 12 10 stop 8 6 12 5 stop 9 8 2", "stop", "trap_early"),
        ("8 12 10 stop 8 6 12 5 stop 10 2", "roll", "trap_late"),
    ],
)
def test_a_mistake_in_clock_is_named_by_its_idea(moves, played_move, habit):
    position = written(new_game("clock"), moves).position
    best = "roll" if played_move == "stop" else "stop"
    assert clock_ideas.habit(position, best, played_move) == habit


@pytest.mark.parametrize("ideas", [clock_ideas, top3_ideas])
def test_every_habit_has_an_idea_and_a_sentence(ideas):
    assert tuple(ideas.IDEAS) == get_args(ideas.Idea)
    assert all(
        own.startswith(tuple(ideas.IDEAS)) and ideas.tell(own) for own in get_args(ideas.Habit)
    )


@pytest.mark.parametrize("names", [("",), ("", "bot:steady")])
@pytest.mark.parametrize("variant", ["clock", "clock-kids", "top3-joker"])
def test_the_sorted_mistakes_are_the_reviews(variant, names):
    game = played(seated(variant, names, 2), "beginner")
    ideas, found = summarise(free_record("a", game))["ideas"], review(game)
    assert [own["number"] for own in ideas["mistakes"]] == sorted(found.mistakes(0)) != []
    assert sum(ideas["by_idea"].values()) == found.accounts[0].decisions
    costs = sum(own["cost"] for own in ideas["mistakes"])
    assert costs == pytest.approx(found.accounts[0].cost, abs=0.005)


def test_games_that_are_not_the_players_own_unaided_show_no_habit():
    others = [seated("clock", "ab"), seated("watch-domino")]
    records = [free_record("a", played(game)) for game in others]
    daily = daily_record("clock")
    records += [replace(daily, hinted=True), replace(daily, id="a", mode="practice")]
    assert not any("ideas" in summarise(record) for record in records)


def test_among_three_only_one_seats_clear_mistakes_count():
    counted = made = 0
    for number, variant in enumerate(["clock", "clock", "clock-kids", "top3-joker"]):
        game = played(seated(variant, ("a", "b", "bot:beginner"), number), "beginner")
        found, ideas = review(game), decisions_of(game, game.steps(), 1)
        clear = [n for n in sorted(found.mistakes(1)) if found.steps[n].cost >= CLEAR_MARGIN]
        assert [own["number"] for own in ideas["mistakes"]] == clear
        counted, made = counted + len(clear), made + len(found.mistakes(1))
    assert 0 < counted < made


@pytest.mark.parametrize("variant", ["clock", "clock-kids"])
def test_the_estimate_errs_by_less_than_the_clear_margin_where_it_can_be_checked(
    variant, monkeypatch
):
    """Two players' game is solved, so the estimate for three can be tried on it."""
    games = [played(seated(variant, "ab", number), "beginner") for number in range(5)]
    choices = [own for game in games for own, _, _ in game.steps() if len(own.legal()) > 1]
    exact = [advise(own).best for own in choices]

    def estimate(position, seat):
        if position.to_move is None or position.contenders:
            return prospects.win_chance(position, seat)
        racers = [(score, n < position.to_move) for n, score in enumerate(position.scores)]
        own = prospects._finish_rounds(position.rules, *racers.pop(seat), position.last_round)
        prizes = prospects._prizes(position.rules, tuple(racers), position.last_round)
        return sum(chance * prize for chance, prize in zip(own, prizes, strict=False))

    monkeypatch.setattr(values, "win_chance", estimate)
    monkeypatch.setattr(values, "solve_turn", cache(values.solve_turn.__wrapped__))
    guesses = zip(map(advise, choices), exact, strict=True)
    assert all(own.best == best or own.margin < CLEAR_MARGIN for own, best in guesses)


def test_a_bot_that_took_the_seat_adds_to_nobodys_habits():
    game = played(seated("clock", "abc", 1), "beginner", lambda own: len(own.moves) > 40)
    played(game, "beginner", lambda own: own.position.to_move == 1)
    handed = len(game.moves)
    game.play("bot:1:beginner")
    played(game)
    assert any(step.seat == 0 and step.best for step in review(game).steps[:handed])
    assert all(own["number"] < handed for own in decisions_of(game, game.steps(), 0)["mistakes"])


@pytest.mark.parametrize("variant", ["clock-kids", "top3-joker"])
def test_a_mistake_among_three_can_be_tried_again_and_practised(variant):
    game = played(seated(variant, "abc", 1), "beginner")
    record, name = write_record(free_record("a", game)), game.variant.game
    by_idea = {own["idea"]: own for own in decisions_of(game, game.steps(), 1)["mistakes"]}
    assert by_idea
    for idea, own in by_idea.items():
        assert teaching.second_try({"record": record}, own["number"])["state"]["to_move"] == 1
        mistakes = [{"record": record, "number": own["number"]}]
        assert teaching.to_practise(name, idea, "a", mistakes, [], [])["puzzle"]["idea"] == idea


def test_the_costliest_habit_is_priced_by_the_game_and_only_from_enough_decisions():
    games = summaries(["lowest"] * 12, "top3")
    found = learning("top3", games)
    costs = [m["cost"] for s in games[2:] for m in s["ideas"]["mistakes"] if m["idea"] == "joker"]
    assert found["costliest"] == {
        "habit": "joker_spared",
        "idea": "joker",
        "price": pytest.approx(sum(costs) / 10),
        "unit": "points",
    }
    assert (found["improved"], found["ideas"][1]["mistakes"]) == (None, len(costs))
    assert found["ideas"][1]["listed"][0]["id"] == games[-1]["id"]
    short = summarise(
        free_record("a", played(new_game("top3-joker", seed=1, attempts=2), "highest"))
    )
    assert short["ideas"]["mistakes"] and learning("top3", [short])["costliest"] is None


def test_a_habit_that_has_halved_is_shown_as_better():
    found = learning("clock", summaries(["stop-at-9"] * 10 + ["watchmaker"] * 10))
    assert (found["costliest"], found["enough"], found["improved"]["price"]) == (None, True, 0)
    assert found["improved"]["habit"].endswith("_early")
    assert found["improved"]["earlier_price"] > 0.5


def test_a_second_try_sets_up_the_position_and_judges_it_as_the_review_does():
    record = daily_record("top3", bot="beginner")
    source, found = {"record": write_record(record)}, review(record.game)
    number = found.mistakes(0)[0]
    posed, step = teaching.second_try(source, number), found.steps[number]
    assert posed["state"]["view"] == record.game.position_at(number).view()
    assert (posed["played"], posed["state"]["record"]) == (step.move, "")
    again, mended = (teaching.solve(posed["puzzle"], move) for move in (step.move, step.best))
    assert (again["right"], mended["right"]) == (False, True)
    assert again["values"][0]["value"] - again["values"][1]["value"] == pytest.approx(
        step.cost, abs=0.01
    )
    for wrong in (0, -1, 10**6):
        with pytest.raises(DiceOClockError, match="no choice"):
            teaching.second_try(source, wrong)


@pytest.mark.parametrize(
    ("answer", "compared"),
    [
        ("keep2", ["keep2", "keep6"]),
        ("keep6", ["keep2", "keep6"]),
        ("keep3", ["keep2", "keep3", "keep6"]),
    ],
)
def test_a_second_try_is_compared_with_the_move_that_was_played(answer, compared):
    game = written(new_game("top3", attempts=1), "1,2,4,4,6 keep1 2,3,5,6 keep6")
    posed = teaching.second_try({"record": write_record(free_record("a", game))}, 3)
    solution = teaching.solve(posed["puzzle"], answer, posed["played"])
    assert [own["move"] for own in solution["values"]] == compared


@pytest.mark.parametrize(("game", "idea"), IDEAS)
def test_each_idea_has_an_example_that_is_about_it(game, idea):
    example = teaching.example(game, idea, [])
    shown = teaching._replayed(example["puzzle"])
    best, other = (own["move"] for own in teaching.solve(example["puzzle"], None)["values"])
    assert shown.variant.ideas.idea(shown.position, best, other) == idea


TRAP = {"game": "clock", "idea": "trap", "setup": {"variant": "clock"}}
JOKER = {"game": "top3", "idea": "joker", "setup": {"variant": "top3-joker"}}


def test_a_missed_puzzle_comes_back_after_three_days_until_it_is_got_right():
    missed = after_answer(after_answer([], TRAP, False, TODAY), JOKER, True, TODAY)
    assert missed == [{"puzzle": TRAP, "due": day(3)}]
    assert after_answer(missed, TRAP, True, day(2)) == missed
    assert after_answer(missed, TRAP, False, day(3)) == [{"puzzle": TRAP, "due": day(6)}]
    assert after_answer(missed, TRAP, True, day(3)) == []


def test_a_missed_puzzle_is_due_from_its_day_on_and_in_the_practice_of_its_idea():
    missed = after_answer(after_answer([], TRAP, False, TODAY), JOKER, False, day(1))
    assert [due_on(missed, day(n)) for n in (2, 3, 4)] == [[], [TRAP], [TRAP, JOKER]]
    assert due_on(missed, day(4), "top3", "joker") == [JOKER]
    assert due_on(missed, day(4), "top3", "trap") == []
