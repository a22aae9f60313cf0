"""Skill, luck and medals."""

import json
from collections import Counter
from dataclasses import replace
from math import floor, sqrt
from statistics import mean, median

import pytest

from diceoclock import Game, advise, daily_game, review
from diceoclock.analysis.grades import luck_score, medal
from diceoclock.cli import main
from diceoclock.core.setup import Format, Seat
from diceoclock.history.overview import overview
from diceoclock.history.stats import statistics
from diceoclock.history.summary import summarise
from tests.games import TODAY, daily_record, day, decisions, free_record, played, seated, written

RUNS = 1500


def account(game):
    return review(game).accounts[0]


@pytest.mark.parametrize("variant", ["clock", "clock-kids", "top3", "top3-joker"])
def test_best_play_ends_as_the_distribution_says_with_full_skill_and_average_luck(variant):
    games = [played(seated(variant, number=n), "watchmaker") for n in range(RUNS)]
    first = games[0]
    chances = first.variant.solved.yardstick(first.position_at(0), first.position).chances
    counts = Counter(game.position.result(0)[first.variant.measure] for game in games)
    gaps = (sum(counts[n] for n in range(end)) / RUNS - sum(chances[:end]) for end in range(100))
    # Kolmogorov and Smirnov's limit at 1%.
    assert max(map(abs, gaps)) < 1.63 / sqrt(RUNS)
    accounts = list(map(account, games))
    assert {own.skill for own in accounts} == {100}
    assert mean(own.luck_score for own in accounts) == pytest.approx(50, abs=2)


@pytest.mark.parametrize(
    ("game", "bot", "about"),
    [
        ("clock", "steady", 95),
        ("top3", "steady", 95),
        ("clock", "stop-at-20", 71),
        ("clock", "beginner", 43),
    ],
)
def test_the_median_skills_of_2027(game, bot, about):
    skills = [account(played(daily_game(game, day(n)), bot)).skill for n in range(365)]
    assert median(skills) == pytest.approx(about, abs=1)


@pytest.mark.parametrize(
    ("variant", "match", "halving"),
    [
        ("clock", None, 5),
        ("clock-kids", None, 4),
        ("top3", Format("attempts", 7), 10.5),
        ("top3-joker", Format("games", 2), 15),
    ],
)
def test_skill_halves_with_each_so_much_cost(variant, match, halving):
    own = account(played(seated(variant, match=match), "beginner"))
    assert own.cost > 0.5
    assert own.skill == floor(100 * 2 ** (-own.cost / halving))


@pytest.mark.parametrize(
    ("result", "direction", "luck"),
    [
        (2, 1, 45),
        (2, -1, 55),
        (2.5, 1, 65),
        (1.25, -1, 81),
        (-3.5, 1, 1),
        (-3.5, -1, 99),
        (9, 1, 99),
    ],
)
def test_luck_counts_a_tie_half_and_is_interpolated_and_clamped(result, direction, luck):
    assert luck_score(result, [0, 0.2, 0.5, 0.3], direction) == luck


def test_luck_rounds_half_up():
    assert luck_score(1, [0, 0.25, 0.75], 1) == 13


def test_luck_leaves_out_the_cost_and_starts_from_a_head_start():
    quick, timid = (played(daily_game("clock", TODAY), bot) for bot in ("steady", "beginner"))
    assert quick.position.turns == timid.position.turns
    assert (account(quick).luck_score, account(timid).luck_score) == (76, 88)
    ahead = played(Game(replace(seated("clock").setup, seats=(Seat(head_start=50),))))
    chances = ahead.variant.solved.yardstick(ahead.position_at(0), ahead.position).chances
    assert sum(n * chance for n, chance in enumerate(chances)) == pytest.approx(
        account(ahead).start, abs=0.1
    )


def test_only_solo_games_that_are_not_to_points_are_graded():
    to_points = seated("top3", match=Format("points", 30))
    assert not advise(to_points).exact
    for game in (played(to_points), played(seated("clock", ("a", "b")))):
        assert {(own.skill, own.luck_score) for own in review(game).accounts} == {(None, None)}
    assert account(written(seated("clock-kids", real=True), "12 11 10 9 8")).luck_score == 99


@pytest.mark.parametrize(
    ("skill", "hinted", "earned"),
    [
        (95, False, "gold"),
        (94, False, "silver"),
        (75, False, "silver"),
        (74, False, "bronze"),
        (100, True, "bronze"),
    ],
)
def test_medals(skill, hinted, earned):
    assert medal(skill, hinted) == earned


def test_home_shows_each_days_best_medal_and_no_hinted_skill():
    records = [
        daily_record("clock", bot="watchmaker"),
        daily_record("top3", bot="beginner"),
        daily_record("top3", day(-1), "watchmaker", hinted=True),
    ]
    assert overview(list(map(summarise, records)))["medals"] == {
        TODAY: {"medal": "gold", "skill": 100},
        day(-1): {"medal": "bronze", "skill": None},
    }


def test_the_trend_leaves_out_hints_practice_and_real_dice():
    records = [
        daily_record("clock", day(-n), "watchmaker" if n < 10 else "beginner") for n in range(12)
    ]
    aided = [
        daily_record("clock", day(1), "beginner", hinted=True),
        replace(daily_record("clock", day(2), "beginner"), id="again", mode="practice"),
        free_record("real", written(seated("clock-kids", real=True), "2 stop 12 11 10 9 6")),
    ]
    stats = statistics("clock", list(map(summarise, records + aided)), TODAY)
    assert (len(stats["trend"]), stats["skill"]) == (12, 100)
    assert stats["earlier_skill"] == round(mean(account(r.game).skill for r in records[10:]))
    assert stats["medals"][0] == {"medal": "gold", "count": 10}


def test_the_terminal_gives_both(capsys):
    moves = " ".join(decisions(played(daily_game("clock", TODAY))))
    main(["replay", "clock", moves, "--date", TODAY, "--review", "--json"])
    (own,) = json.loads(capsys.readouterr().out)["review"]["accounts"]
    assert (own["skill"], own["luck_score"]) == (97, 76)
    main(["replay", "clock", moves, "--date", TODAY, "--review"])
    assert "Skill 97, luck 76." in capsys.readouterr().out


def test_a_game_to_points_claims_no_average(capsys):
    moves = " ".join(played(seated("top3", match=Format("points", 30))).moves)
    main(["replay", "top3", moves, "--points", "30", "--review"])
    told = capsys.readouterr().out
    assert "attempts." in told and "an estimate" in told
    assert "expected" not in told and "Skill" not in told
