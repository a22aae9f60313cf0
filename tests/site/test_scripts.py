"""The lessons: what their scripts teach, and how long that takes."""

import pytest

from diceoclock import advise, new_game
from diceoclock.games import GAMES
from web.packaging.constants import page_of
from web.packaging.scripts import NEXT, steps_of
from web.packaging.sentences import BLANK, languages, sentences

SCRIPTS = {game: script for game in GAMES if (script := page_of(game).script)}
WORDS_A_SECOND = 200 / 60
# The tap, and the dice's tumble.
SECONDS_A_STEP = 1


def ways_through(game):
    """Every list of steps from the start to an end that takes no step twice."""
    steps = steps_of(SCRIPTS[game])

    def onward(way):
        leads = steps[way[-1]]["leads"].values()
        if not leads:
            yield [steps[place] for place in way]
        for place in set(leads) - set(way):
            yield from onward([*way, place])

    return list(onward([0]))


def words(game, step, said):
    text = BLANK.sub("0", said[f"{game}.script.{step['says']}"]) if step["says"] else ""
    return sum(any(map(str.isalnum, word)) for word in text.split())


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", SCRIPTS)
def test_a_step_has_at_most_15_words_and_a_lesson_takes_under_a_minute(game, language):
    said = sentences(language)
    assert max(words(game, step, said) for step in steps_of(SCRIPTS[game])) <= 15
    for way in ways_through(game):
        reading = sum(words(game, step, said) for step in way) / WORDS_A_SECOND
        assert reading + len(way) * SECONDS_A_STEP < 60


@pytest.mark.parametrize("game", SCRIPTS)
def test_every_step_is_reached_and_the_players_choice_changes_the_result(game):
    steps = steps_of(SCRIPTS[game])
    assert {0, *(place for step in steps for place in step["leads"].values())} == {
        *range(len(steps))
    }
    for step in steps:
        assert step["leads"].keys() <= {*step["state"]["legal"], NEXT}
        assert step["says"] or len(step["leads"]) == 1
    assert len({str(way[-1]["state"]["results"]) for way in ways_through(game)}) > 1


def test_every_way_through_clock_has_a_stop_a_bust_the_trap_and_the_finish():
    ways = ways_through("clock")
    assert len(ways) == 4
    for way in ways:
        events = {event["type"] for step in way for event in step["state"]["events"]}
        assert events >= {"stopped", "bust", "finished"}
        assert events.isdisjoint({"full_circle", "half_circle", "jumped"})
        assert {step["says"] for step in way} & {"trapped", "spared"}


def test_what_the_watchmaker_says_of_clock_is_what_the_solver_finds():
    script = SCRIPTS["clock"]
    best = {}
    for moves, step in script.steps.items():
        if step.says in ("lucky", "small", "close"):
            game = new_game(script.variant)
            for move in moves.split():
                game.play(move)
            best[step.says] = advise(game.position).best
    assert best == {"lucky": "stop", "small": "roll", "close": "roll"}
    states = {step["says"]: step["state"] for step in steps_of(script)}
    waited = states["slow"]["results"][0]["turns"] - states["close"]["view"]["round"]
    assert states["trapped"]["scores"][0] == script.figures["trap"]
    assert states["spared"]["scores"][0] == script.figures["spot"]
    assert waited == script.figures["trap_turns"]


def test_in_top3_every_die_that_looks_open_can_be_kept():
    for step in steps_of(SCRIPTS["top3"]):
        if step["state"]["view"]["offers"]:
            assert step["leads"].keys() == {*step["state"]["legal"]}
