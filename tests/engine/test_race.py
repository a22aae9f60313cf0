"""Ghosts, what is at stake, the verdict and the honours."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diceoclock import daily_game, new_game
from diceoclock.core.protocol import ROLL
from diceoclock.core.setup import Format
from diceoclock.history.judgement import judge
from diceoclock.history.overview import overview
from diceoclock.history.summary import summarise
from diceoclock.league.race import ghost, race, turn_ends
from diceoclock.league.standings import standings
from diceoclock.league.verdict import verdict
from diceoclock.play.bots import bot_named
from diceoclock.play.variants import VARIANTS
from tests.engine.friends import roster_of
from tests.games import (
    TODAY,
    daily_record,
    daily_result,
    day,
    played,
    seated,
    shared_result,
    written,
)

CLOCK = VARIANTS["clock"]
BOTS = st.sampled_from(["beginner", "steady", "watchmaker"])


def rows_of(results):
    return standings(
        [own | shared_result(own["code"], graded=True) for own in results], roster_of()
    )


def made_up(*results):
    """Friends from id 2 on, with any results, all on one real code."""
    base = daily_result()
    fields = [
        {"device": n, "result": {"turns": t, "rolls": r}, "skill": 80}
        for n, (t, r) in enumerate(results, 2)
    ]
    return standings([base | own for own in fields], roster_of())


def on_spliced_dice(variant, bot, seed, other_seed, is_known):
    """A game whose dice come from `seed` where `is_known`, and from the other seed elsewhere."""
    game = new_game(variant)
    while not game.over:
        move = bot_named(game.variant, bot)(game.position)
        own_seed = seed if is_known(game.position) else other_seed
        game.play(game.position.draw(own_seed) if move == ROLL else move)
    return game


@given(st.sampled_from(["clock", "top3-joker"]), BOTS, BOTS, st.integers(0, 999), st.floats(0, 1))
def test_a_ghost_tells_nothing_of_the_dice_still_to_come(variant, own_bot, bot, number, share):
    length = len(played(seated(variant, number=number), own_bot).moves)
    made = min(length - 1, int(share * length))
    player = played(seated(variant, number=number), own_bot, lambda g: len(g.moves) == made)
    seed, racing = player.setup.seed, player.variant.racing

    def is_known(position):
        if variant == "clock":
            return position.drawn < player.position.drawn
        return position.match.made < player.position.match.made

    shown = []
    for other_seed in (seed, "a", "b", "c"):
        rival = on_spliced_dice(variant, bot, seed, other_seed, is_known)
        ends = list(turn_ends(racing, (after for _, _, after in rival.steps())))
        shown.append(ghost(player, racing, None, ends))
    assert shown[1:] == shown[:1] * 3


def test_a_ghost_is_held_back_until_its_dice_are_rolled_and_shows_whole_at_the_end():
    # The day begins 12 3 1 8 5 5: Steady loses two turns on three dice each.
    rows = rows_of([daily_result(player=2)])
    game, seen = daily_game("clock", TODAY), []
    for move in ("roll", "stop", "roll", "roll", "roll", "stop", "roll", "roll"):
        game.play(move)
        (own,) = race(game, rows)["ghosts"]
        seen.append((len(own["scores"]), own["held_back"]))
    assert seen == [(0, False), *[(0, True)] * 2, *[(1, True)] * 4, (2, True)]
    (own,) = race(played(game), rows)["ghosts"]
    assert (own["scores"], own["held_back"]) == ([0, 0, 0, 0, 24, 53, 76, 89, 89, 100], False)


def test_a_ghost_that_has_finished_is_not_held_back():
    rows = rows_of([daily_result(player=2)])
    game = played(daily_game("clock", TODAY), "stop-after-1", lambda g: g.position.rolls[0] == 25)
    assert [(own["scores"][-1], own["held_back"]) for own in race(game, rows)["ghosts"]] == [
        (100, False)
    ]


@pytest.mark.parametrize("game", ["clock", "top3"])
def test_without_ranked_friends_the_watchmaker_races_and_nothing_is_at_stake(game):
    rows = rows_of([daily_result(game, player=2, hinted=True), daily_result(game, player=1)])
    best = played(daily_game(game, TODAY), "watchmaker")
    mine = daily_game(game, TODAY)
    for _, move, after in best.steps():
        mine.play(move)
        found = race(mine, rows)
        (own,) = found["ghosts"]
        assert (own["friend"], found["stake"], own["held_back"]) == (None, None, False)
        assert [0, *own["scores"]][-1] == after.scores[0]


@pytest.mark.parametrize(("turns", "shown"), [(0, [2, 3, 4]), (4, [2, 5, 6]), (9, [2, 6, 7])])
def test_the_leader_races_with_the_two_best_who_can_still_be_caught(turns, shown):
    rows = made_up((2, 9), (3, 9), (4, 9), (6, 40), (7, 40), (8, 40))
    game = played(daily_game("clock", TODAY), until=lambda g: g.position.turns[0] == turns)
    assert [own["friend"]["person"] for own in race(game, rows)["ghosts"]] == shown


@pytest.mark.parametrize(
    ("results", "stake"),
    [
        ([(9, 30), (10, 25), (12, 5)], (2, "won", 3)),
        ([(10, 24), (12, 5)], (2, "drawn", 2)),
        ([(10, 23)], None),
    ],
)
def test_a_finishing_face_is_set_against_the_best_friend_it_would_reach(results, stake):
    game = played(daily_game("clock", TODAY), until=lambda g: g.position.rolls[0] == 23)
    assert game.position.view()["total"] == 98
    found = race(game, made_up(*results))["stake"]
    assert (found and (found["n"], found["outcome"], found["friend"]["person"])) == stake
    assert race(daily_game("clock", TODAY), made_up(*results))["stake"] is None


def test_on_a_watch_the_stake_counts_every_face_that_finishes():
    # The day's watch is the Firefighter, on which any total from 100 up finishes.
    rows = rows_of([daily_result("watch", bot="stop-after-1", player=2)])
    game = played(daily_game("watch", TODAY), until=lambda g: g.position.total >= 92)
    now = game.position
    faces = [face for face in range(100 - now.total, 13) if face not in now.taken]
    found = race(game, rows)["stake"]
    assert (found["n"], found["ways"], found["outcome"]) == (faces[0], len(faces), "won")
    assert len(faces) > 1


def test_top3_names_only_points_that_the_last_attempt_can_still_reach():
    def reachable(moves, **match):
        game = written(new_game("top3", **match), moves)
        return [n for n, _ in game.variant.racing.finishes(game.position)]

    assert reachable("", attempts=2) == []
    assert reachable("", attempts=1)[-1] == 15
    assert reachable("4,4,4,4,4 keep4", attempts=1) == [1, 2, 6]
    assert reachable("4,4,4,4,4 keep4", points=2) == [2, 6]


def test_a_game_to_points_is_won_by_fewer_attempts_and_then_by_the_total():
    top3 = VARIANTS["top3"]
    slow, quick, quick_and_high = (
        {"points": p, "attempts": a} for p, a in ((34, 13), (31, 6), (33, 6))
    )
    assert sorted([slow, quick, quick_and_high], key=top3.rank) == [quick_and_high, quick, slow]
    told = verdict(top3, quick, None, [], slow)
    assert (told["outcome"], told["margin"], told["unit"]) == ("won", 7, "attempts")
    game = played(seated("top3", match=Format("points", 30)))
    assert game.position.result(0)["attempts"] == game.position.match.made


@pytest.mark.parametrize(
    ("mine", "skill", "told"),
    [
        ((7, 30), 50, ("won", 2, "turns", False)),
        ((9, 20), 80, ("drawn", 0, "turns", False)),
        ((9, 23), 81, ("lost", 3, "rolls", True)),
        ((15, 30), None, ("lost", 6, "turns", False)),
    ],
)
def test_the_verdict_names_the_best_friend(mine, skill, told):
    result = dict(zip(("turns", "rolls"), mine, strict=True))
    found = verdict(CLOCK, result, skill, made_up((9, 20), (12, 20)), {"turns": 1, "rolls": 9})
    assert found["friend"]["person"] == 2
    assert (found["outcome"], found["margin"], found["unit"], found["won_on_skill"]) == told


def judged(record, others=(), results=()):
    summaries = [summarise(own) for own in (record, *others)]
    same_day = [own for own in summaries if own["date"] == record.date and own["mode"] == "daily"]
    return judge(summaries[0], rows_of(results), overview(summaries), same_day)


def test_each_honour_has_its_cause():
    earlier = [daily_record("clock", day(-n), "watchmaker") for n in (1, 2)]
    mine = daily_result(player=1) | {"source": "daily"}
    friend = daily_result(bot="watchmaker", player=2)
    assert judged(daily_record("clock"), results=[mine, friend])["honours"] == ["victory"]
    worse = daily_record("clock", day(-3), "beginner")
    assert judged(daily_record("clock"), [worse])["honours"] == ["record"]
    better = daily_record("clock", day(-6))
    assert judged(daily_record("clock", bot="watchmaker"), [better])["honours"] == ["flawless"]
    results = [mine, daily_result(bot="beginner", player=2)]
    assert judged(daily_record("clock"), [better], results)["honours"] == ["best_play"]
    first, second = daily_record("clock"), replace(daily_record("top3"), started=2**42)
    assert judged(first, [second, *earlier])["honours"][0] == "milestone"
    later = judged(second, [first, *earlier])
    assert (later["streak"], "milestone" in later["honours"]) == (3, False)


def test_good_play_on_bad_dice_gets_its_due_and_hints_earn_nothing():
    records = (daily_record("clock", day(n), "watchmaker") for n in range(30))
    unlucky = next(own for own in records if summarise(own)["luck_score"] < 20)
    assert judged(unlucky, [daily_record("clock", day(-6))])["honours"] == [
        "flawless",
        "undeserved",
    ]
    assert judged(replace(unlucky, hinted=True))["honours"] == []


def test_practice_is_set_against_the_watchmaker_alone():
    practice = replace(daily_record("clock"), id="again", mode="practice")
    found = judged(practice, results=[daily_result(bot="beginner", player=2)])
    assert (found["verdict"]["friend"], found["honours"], found["streak"]) == (None, [], 0)


def test_the_watchmakers_finish_shows_only_once_the_player_has_finished():
    game = played(daily_game("clock", day(2)), "beginner")
    almost = played(daily_game("clock", day(2)), "beginner", lambda g: g.moves == game.moves[:-1])
    (before,), (after,) = race(almost, [])["ghosts"], race(game, [])["ghosts"]
    assert (before["held_back"], before["scores"]) == (True, after["scores"][:-1])
    assert after["scores"][-1] == 100


def test_the_friend_whose_link_was_accepted_always_races():
    rows = made_up((2, 9), (3, 9), (4, 9), (6, 40))
    ghosts = race(daily_game("clock", TODAY), rows, chosen=5)["ghosts"]
    assert [own["friend"]["person"] for own in ghosts] == [2, 3, 5]


def test_a_hinted_games_verdict_does_not_count():
    results = [daily_result(player=1, hinted=True), daily_result(bot="watchmaker", player=2)]
    told = judged(daily_record("clock", hinted=True), results=results)["verdict"]
    assert (told["outcome"], told["counts"]) == ("won", False)
