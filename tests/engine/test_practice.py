"""Practice and the lesson's example, for pupils who each have one habit."""

from collections import Counter
from functools import cache
from itertools import count, islice, pairwise
from typing import NamedTuple, get_args

import pytest

from diceoclock import advise
from diceoclock.api import teaching
from diceoclock.games.clock import ideas as clock_ideas
from diceoclock.games.top3 import ideas as top3_ideas
from diceoclock.history.learning import learning
from diceoclock.history.summary import summarise
from diceoclock.play.record import setup_json, write_record
from diceoclock.play.variants import main_variant
from tests.games import free_record, seated

ROUNDS = 16
IDEAS = {"clock": clock_ideas, "top3": top3_ideas}
# With each habit, the answer that its owner must learn to give.
CURES = {
    "clock": {
        **{f"{idea}_early": "roll" for idea in ("stopping", "trap", "jump", "double")},
        **{f"{idea}_late": "stop" for idea in ("stopping", "trap", "jump", "double")},
        "last_round": "roll",
        "score": None,
    },
    "top3": {
        "room_high": "lowest",
        "room_low": "higher",
        "joker_spent": "lowest",
        "joker_spared": "joker",
        "score": None,
    },
}
HABITS = [(game, habit) for game in CURES for habit in CURES[game]]


class Question(NamedTuple):
    position: object
    answer: str
    # The best move and the next, as the player sees them.
    choice: object
    again: bool


def idea_of(game, habit):
    return next(idea for idea in IDEAS[game].IDEAS if habit.startswith(idea))


def game_with(game, habit, number, where):
    """Best play, but for every chance to show the habit."""
    alone = IDEAS[game].IDEAS[idea_of(game, habit)].players == 1
    found = seated(main_variant(game).name, ("",) if alone else ("bot:steady", ""), number)
    while not found.over:
        position, best = found.position, advise(found).best
        tempted = position.to_move == found.setup.own_seat and where(position)
        wrong = [move for move in found.legal if tempted and move != best]
        found.play(next((m for m in wrong if IDEAS[game].habit(position, best, m) == habit), best))
    return free_record(str(number), found)


@cache
def mistakes_of(game, habit, where=lambda position: True):
    """As the page gives them, from three games in which the habit showed."""
    records = (game_with(game, habit, number, where) for number in count())
    games = ((record, summarise(record)) for record in records)
    shown = list(islice((own for own in games if own[1]["ideas"]["mistakes"]), 3))
    texts = {record.id: write_record(record) for record, _ in shown}
    ideas = learning(game, [summary for _, summary in shown])["ideas"]
    (own,) = (own for own in ideas if own["idea"] == idea_of(game, habit))
    return [{"record": texts[m["id"]], "number": m["number"]} for m in own["habitual"]]


def question(posed):
    game = teaching._replayed(posed["puzzle"])
    position, view = game.position, game.position.view()
    best, second = (own["move"] for own in teaching.solve(posed["puzzle"], None)["values"])
    if "bank" in view:
        choice = view["score"], view["bank"]
    else:
        choice = {best, second}, "joker" in (best, second) and position.joker
    return Question(position, game.variant.ideas.answer(position, best), choice, posed.get("again"))


def practice(game, idea, mistakes=(), due=(), rounds=ROUNDS, seed=""):
    asked = []
    for number in range(rounds):
        posed = teaching.to_practise(game, idea, f"{seed}{number}", mistakes, due, asked)
        assert posed["state"]["setup"]["seats"][posed["state"]["to_move"]]["bot"] is None
        asked.append(posed["asked"])
        yield question(posed)


def assert_varied(questions):
    for length in range(5, len(questions) + 1):
        answers = Counter(own.answer for own in questions[:length])
        assert max(answers.values()) / length <= 0.6, answers
    assert all(first.choice != second.choice for first, second in pairwise(questions))


def test_every_habit_has_a_pupil():
    for game, ideas in IDEAS.items():
        assert set(CURES[game]) == set(get_args(ideas.Habit))


@pytest.mark.parametrize(("game", "idea"), [(g, idea) for g in IDEAS for idea in IDEAS[g].IDEAS])
def test_without_mistakes_no_fixed_answer_gets_over_60_percent_and_no_choice_repeats(game, idea):
    assert_varied(list(practice(game, idea)))


@pytest.mark.parametrize(("game", "habit"), HABITS)
def test_practice_and_the_example_lean_against_the_habit(game, habit):
    idea, mistakes, cure = idea_of(game, habit), mistakes_of(game, habit), CURES[game][habit]
    questions = list(practice(game, idea, mistakes))
    assert_varied(questions)
    if cure:
        assert question(teaching.example(game, idea, mistakes)).answer == cure
        assert questions[0].answer == cure
        assert sum(own.answer == cure for own in questions) >= ROUNDS / 2


def test_who_spends_the_joker_at_once_practises_first_rolls_with_both_answers():
    mistakes = mistakes_of("top3", "joker_spent", lambda position: not position.kept)
    questions = [*practice("top3", "joker", mistakes)]
    assert {(own.position.kept, own.answer) for own in questions} == {((), "lowest"), ((), "joker")}
    assert question(teaching.example("top3", "joker", mistakes)).position.kept == ()


@pytest.mark.parametrize("scores", [range(30), range(50, 76)])
def test_who_stops_too_soon_in_one_part_of_the_game_practises_there(scores):
    mistakes = mistakes_of("clock", "stopping_early", lambda position: position.score in scores)
    near = range(scores.start - 12, scores.stop + 12)
    assert all(own.position.score in near for own in practice("clock", "stopping", mistakes))


def test_missed_puzzles_with_one_answer_come_back_once_each_among_others():
    mistakes = mistakes_of("clock", "stopping_early")
    first = (teaching.to_practise("clock", "stopping", str(n), mistakes, [], []) for n in range(6))
    due = [own["puzzle"] for own in first]
    questions = list(practice("clock", "stopping", mistakes, due, rounds=20))
    assert_varied(questions)
    again = [own.position for own in questions if own.again]
    assert Counter(again) == Counter(teaching._replayed(own).position for own in due)


def test_missed_puzzles_of_any_game_come_once_each_and_keep_like_choices_apart():
    def puzzle(variant, moves):
        setup = setup_json(seated(variant).setup)
        return {"game": "clock", "idea": None, "setup": setup, "moves": moves}

    due = [puzzle("clock", "4 5"), puzzle("clock", "2 7"), puzzle("clock-kids", "8")]
    asked = []
    while posed := teaching.to_repeat(due, asked):
        asked.append(posed["asked"])
    assert [own["moves"] for own in asked] == ["4 5", "8", "2 7"]
