"""What the Watchmaker says on a watch, against the rules' own moves."""

import pytest

from diceoclock import new_game, review
from diceoclock.api import coaching
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.clock.solved import turns_left
from diceoclock.games.clock.twists import TwistReason
from diceoclock.play.record import write_record
from tests.engine.test_reasons import FACES, advice_in_games
from tests.games import free_record, played, seated, written
from web.packaging.sentences import kinds_of

FOR_STOPPING = {
    *("take_ladder", "before_ladder", "before_ravine", "spare_gone", "minus_waiting"),
    *("bonus_taken", "bell_spent", "twins_closed", "cracked", "good_spot", "bank_it"),
}


def happened(position, kind):
    return any(event["type"] == kind for event in position.events)


def claim_holds(position, said):
    rules, rolled = position.rules, [position.play(str(face)) for face in FACES]
    good = [own for own in rolled if own.turn.rolls > position.turn.rolls]
    lost = [own for own in rolled if own.turns != position.turns and own.to_move is not None]
    assert said.get("risk", len(lost)) == len(lost)
    assert "twist" not in said or getattr(rules, said["twist"])
    assert said["type"] not in ("twins_closed", "cracked") or len(lost) > 1
    stopped = position.play("stop").score
    match said["type"]:
        case "take_ladder":
            return (position.total, stopped) == (said["foot"], said["top"])
        case "before_ladder":
            return stopped < said["foot"] < max(own.total for own in rolled)
        case "ladder_ahead":
            return any(
                (own.total, own.total + own.jump) == (said["foot"], said["top"]) for own in good
            )
        case "before_ravine":
            return said["n"] == sum(own.stop_refusal() == "barred" for own in good) > 0
        case "run_up":
            return stopped < said["edge"] and said["edge"] + 1 in rules.barred
        case "bonus_next" | "bonus_ahead":
            return rules.bonuses[position.turn.rolls + said["n"] - 1] == said["bonus"] > 0
        case "bonus_taken":
            return not any(rules.bonuses[position.turn.rolls :])
        case "minus_waiting":
            return said["n"] == sum(happened(own, "subtracted") for own in rolled) > 0
        case "minus_gone":
            return not any(happened(own, "subtracted") for own in rolled)
        case "twins_closed":
            return said["n"] == sum(part["twin"] is not None for part in position.view()["parts"])
        case "cracked":
            return said["n"] == sum(happened(own, "fatal_one") for own in rolled)
        case "spare_ready" | "spare_gone":
            forgives = any(happened(own, "forgiven") for own in rolled)
            return forgives == (said["type"] == "spare_ready")
        case "bell_rung" | "bell_spent":
            return position.doubling == (said["type"] == "bell_rung")
        case "faces_finish":
            return said["n"] == sum(own.to_move is None for own in rolled) > 1
        case "can_finish":
            return rolled[said["face"] - 1].to_move is None
        case "good_spot":
            later = set(range(stopped, rules.target)) - rules.barred
            return turns_left(rules, stopped) == min(turns_left(rules, own) for own in later)
        case "past_best":
            return said["spot"] not in rules.barred and said["turns"] > said["spot_turns"]
        case "no_closer" | "give_up":
            return turns_left(rules, stopped) >= turns_left(rules, position.score)
        case "trap":
            return [
                own.to_move is None for own in map(position.play("stop").play, map(str, FACES))
            ] == [face == said["face"] for face in FACES]
    return said["type"] in ("bank_it", "worth_risk")


def test_the_reasons_on_every_watch_hold():
    seen = set()
    for rules in CATALOGUE:
        for position, advice, _ in advice_in_games(
            rules.name, 1, 40 if rules.ladders and rules.bonuses else 5
        ):
            said = advice.reason
            assert claim_holds(position, said), (rules.name, position, said)
            assert (said["type"] in FOR_STOPPING) == (advice.best == "stop")
            assert new_game(rules.name).variant.wording.tell(said)
            seen.add(said["type"])
    assert seen >= set(kinds_of(TwistReason))


def remark_on(game):
    return coaching.review({"record": write_record(free_record("a", game))})["remark"]


def test_the_remark_names_a_missed_ladder_even_beside_a_somewhat_costlier_mistake():
    moves = "8 2 stop 12 10 9 7 6 1 12 10 stop 12 11 stop 12 11 stop 12 11"
    remark = remark_on(written(new_game("watch-firefighter"), moves))
    assert (remark["number"], remark["advice"]["reason"]["type"]) == (1, "take_ladder")
    assert remark["cost"] > 0


def test_the_remark_praises_a_ladder_that_was_taken():
    moves = "8 stop 5 stop 12 11 10 stop 12 11"
    remark = remark_on(written(new_game("watch-firefighter"), moves))
    assert (remark["number"], remark["move"], remark["cost"]) == (1, "stop", 0)


@pytest.mark.parametrize("name", ["porcelain", "sniper", "belfry", "firefighter"])
def test_the_remark_never_hides_a_blunder(name):
    for number in range(10):
        game = played(seated(f"watch-{name}", number=number), "beginner")
        worst = max(step.cost for step in review(game).steps)
        assert worst < 0.15 or remark_on(game)["cost"] > worst / 3 - 0.05


@pytest.mark.parametrize("game", [seated("clock"), seated("watch-gemini", "ab")])
def test_classic_and_a_table_of_people_get_no_such_remark(game):
    assert remark_on(played(game, "beginner")) is None
