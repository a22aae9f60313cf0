"""A week's recap claims only what its games bear out."""

from diceoclock.league.periods import table
from diceoclock.league.recap import recap
from tests.engine.friends import MONDAY, result, roster_of
from tests.games import day


def games(device, *scores, skill=80, luck=50, start=0, **marks):
    """One daily a day."""
    grades = {"skill": skill, "luck_score": luck, "result_score": 50}
    return [
        result(device, 10, offset=offset, daily_score=score, **grades, **marks)
        for offset, score in enumerate(scores, start)
    ]


def recap_of(*people, today=7):
    results = [own for person in people for own in person]
    return recap(table("week", results, roster_of()), day(today, MONDAY))


def told(award):
    return award and ([own["person"] for own in award["people"]], award["figure"])


def test_each_award_goes_to_its_own_person():
    found = recap_of(
        games(1, 90, 60, 70, skill=70, luck=80),
        games(2, 50, 58, 60, skill=99, luck=40),
        games(3, 40, 40, 40, skill=60, luck=10),
    )
    awards = [told(found[name]) for name in ("winner", "best_play", "luckiest", "unluckiest")]
    assert awards == [([1], 220), ([2], 99), ([1], 80), ([3], 10)]
    closest = found["closest"]
    assert (closest["dates"], closest["gap"]) == ([day(1, MONDAY)], 2)
    assert [own["person"] for own in closest["people"]] == [1, 2]


def test_a_week_is_over_only_after_its_sunday():
    week = games(1, 90), games(2, 80)
    assert [recap_of(*week, today=today)["over"] for today in (0, 6, 7)] == [False, False, True]


def test_there_is_none_of_an_empty_week_of_one_person_or_before_all_is_graded():
    assert recap_of() is None
    assert recap_of(games(1, 90, 80, 70)) is None
    assert recap_of(games(1, 90), games(2, 80), [result(3, 10, daily_score=None)]) is None


def test_those_who_are_level_share_an_award_and_equal_luck_gives_none():
    found = recap_of(games(1, 70, 71, 70), games(2, 71, 70, 70), games(3, 9, 9, 70, skill=79))
    assert (told(found["winner"]), told(found["best_play"])) == (([1, 2], 211), ([1, 2], 80))
    assert (found["luckiest"], found["unluckiest"]) == (None, None)
    assert (found["closest"]["gap"], len(found["closest"]["people"])) == (0, 3)


def test_equally_close_days_are_all_named():
    closest = recap_of(games(1, 70, 90, 60), games(2, 71, 70, 59))["closest"]
    assert closest == {"dates": [MONDAY, day(2, MONDAY)], "gap": 1, "people": []}


def test_the_closest_day_needs_two_days_with_a_rival():
    assert recap_of(games(1, 70, 70, 70), games(2, 69))["closest"] is None


def test_luck_needs_three_games_of_two_people():
    found = recap_of(games(1, 70, 70, 70, luck=20), games(2, 70, 70, luck=90))
    assert (found["luckiest"], found["unluckiest"]) == (None, None)


def test_best_play_needs_half_the_days_of_the_most_regular():
    def best(days):
        regulars = games(1, *[70] * 6), games(2, *[70] * 6, skill=81)
        return told(recap_of(*regulars, games(3, *[70] * days, skill=100))["best_play"])

    assert (best(2), best(3)) == (([2], 81), ([3], 100))


def test_games_that_score_nothing_earn_nothing():
    late = games(2, 70, 70, 70, skill=100, luck=99, start=3, late=True)
    hinted = games(2, 70, skill=100, luck=99, start=6, hinted=True)
    found = recap_of(games(1, 70, 70, 70, luck=60), games(2, 60, 60, 60, skill=70), late, hinted)
    assert (told(found["best_play"]), told(found["luckiest"])) == (([1], 80), ([1], 60))
