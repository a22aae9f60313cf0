import json
import pickle
from contextlib import suppress

import pytest

from diceoclock import BadSetup, DiceOClockError, advise, new_game, new_watch, review, simulate
from diceoclock.cli import main
from diceoclock.games.clock.checks import reachable_scores
from diceoclock.games.clock.rules import rules_of
from diceoclock.play.variants import VARIANTS
from diceoclock.sharing.code import SharedGame, write_code
from tests.engine.test_pupil import NUMBERS, OTHERS, TEXTS
from tests.games import played, seed


@pytest.fixture(autouse=True)
def forgotten_afterwards():
    before = set(VARIANTS)
    yield
    for name in set(VARIANTS) - before:
        del VARIANTS[name]


def test_an_own_watch_is_played_advised_and_reviewed_like_any_other():
    assert new_watch("Tiny", 30, twin=6, ladders={5: 20}).name == "watch-tiny"
    game = played(new_game("watch-tiny", seed=seed(1)), "watchmaker")
    assert review(pickle.loads(pickle.dumps(game))).accounts[0].skill == 100
    (simulated,) = simulate("watch-tiny", "watchmaker", 1000)
    assert abs(simulated.mean - advise(new_game("watch-tiny")).values["roll"]) < simulated.margin
    assert review(played(new_game("watch-tiny", 3, seed=1), "steady")).exact is False
    assert write_code(SharedGame(game, None)) is None


def test_the_rules_that_the_command_lists_make_the_same_watch(capsys):
    main(["watches", "--json"])
    listed = json.loads(capsys.readouterr().out)["watches"][-1]
    new_watch("copy", **listed["rules"])
    assert advise(new_game("watch-copy")).values["roll"] == pytest.approx(listed["turns"])


def test_making_it_again_gives_the_same_one_and_other_rules_need_another_name():
    assert new_watch("twice", 20) is new_watch("watch-twice", 20)
    for name in ("twice", "canyon"):
        with pytest.raises(BadSetup, match=f"already a watch-{name}, with other rules"):
            new_watch(name, 21)


def test_a_score_with_no_finish_does_no_harm_where_nobody_can_stop():
    new_watch("exact", 20, window=0, barred=[19])
    assert review(played(new_game("watch-exact", 2, seed=1), "watchmaker")).accounts[0].cost < 1e-6


@pytest.mark.parametrize(
    ("target", "rules", "message"),
    [
        (20, {"window": 0}, "watch-bad cannot be finished from a score of 19: bar it"),
        (20, {"fatal": range(1, 13)}, "watch-bad cannot be finished from a score of 0$"),
        (20, {"minus": range(1, 13)}, "cannot be finished from a score of 0"),
        (200, {"barred": range(1, 200)}, "cannot be finished from a score of 0"),
        (75, {"barred": range(1, 75)}, "best play takes over 100 turns on watch-bad"),
        (50, {"doublers": [2, 4, 6, 8, 10], "spare": True}, "watch-bad has over 40,000 positions"),
        (10**9, {}, "the target of watch-bad is over 300"),
        (301, {}, "the target of watch-bad is over 300"),
        (20, {"bonuses": [301]}, "a bonus is 0 to 300, not 301"),
        (20, {"doublers": [0]}, "a doubler is 1 to 12, not 0"),
        (20, {"ladders": {0: 5}}, "a ladder's foot is 1 to 19, not 0"),
        (20, {"ladders": {9: 9}}, "must lead up"),
        (0, {}, "the target is 1 to 300, not 0"),
        (20, {"window": -1}, "the window is 0 to 300, not -1"),
        (20, {"fatal": [13]}, "a fatal hour is 1 to 12, not 13"),
        (20, {"twin": 12}, "the twin is 0 to 11, not 12"),
        (20, {"bonuses": [1] * 13}, "more bonuses than a turn has rolls"),
        (20, {"barred": [20]}, "a barred total is 1 to 19, not 20"),
        (20, {"ladders": {9: 5}}, "the ladder from 9 to 5 must lead up"),
        (20, {"ladders": {9: 20}}, "must end below the target"),
        (20, {"ladders": {5: 9, 9: 12}}, "from 5 to 9 ends on the foot of another"),
        (20, {"ladders": [(5, 9), (5, 12)]}, "shares its foot"),
        (20, {"ladders": {5: 9}, "barred": [9]}, "ends on a barred total"),
        (20, {"ladders": [5, 9]}, "a ladder"),
        (20, {"ladders": 5}, "pairs of a foot and a top"),
        (20, {"minus": 3}, "a list of whole numbers"),
        (20, {"minus": "3"}, "a list of whole numbers"),
        (20.5, {}, "a whole number"),
        (20, {"spare": "no"}, "True or False"),
    ],
)
def test_bad_rules_are_refused_by_name(target, rules, message):
    with pytest.raises(DiceOClockError, match=message):
        new_watch("bad", target, **rules)
    assert "watch-bad" not in VARIANTS


def test_rules_at_their_limits_are_accepted():
    assert new_watch("edge", 300, twin=6, bonuses=[300] * 12).name == "watch-edge"


def test_the_scores_that_can_be_reached_follow_the_ladders():
    rules = rules_of("watch-x", 12, fatal=set(range(1, 13)) - {5}, ladders={5: 6})
    assert reachable_scores(rules) == [0, 6, 11]


@pytest.mark.parametrize("name", ["", "my watch", "годинник", "x" * 25, None])
def test_a_bad_name(name):
    with pytest.raises(DiceOClockError, match="a watch's name"):
        new_watch(name, 20)


@pytest.mark.parametrize("field", rules_of("", 0).json())
def test_a_wrong_type_raises_only_our_own_error(field):
    for number, junk in enumerate([*NUMBERS, *TEXTS, *OTHERS]):
        with suppress(DiceOClockError):
            new_watch(f"junk-{number}", **{"target": 5, "twin": 6, field: junk})
