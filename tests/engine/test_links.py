"""What is taken from the links of a chat, besides their results."""

import pytest

from diceoclock.league.hearsay import leg
from diceoclock.sharing.postscript import Chain, Postscript, Someone, write_postscript
from tests.engine.friends import heard, read_chat, result, roster_of, said
from tests.games import daily_code, day

IRA, MAX = daily_code(player=2), daily_code(player=3)


def link(codes, *people, **rest):
    postscript = write_postscript(Postscript([Someone(own) for own in people], **rest))
    return f"https://example.org/#/r/{codes}{postscript}\n"


def links_in(text, *sayings):
    return read_chat(text, roster_of(said(*sayings), [result(2, 9)]))[1]


def test_each_link_is_its_senders_word_and_a_repeated_one_counts_from_its_last_place():
    first, second = link(IRA + MAX, [2, 7], [], [3], as_of=5), link(MAX, [3])
    assert links_in(first + second + first) == {
        "statements": [heard(3, 3), heard(2, 2, 7, at=101, as_of=5), heard(2, 3, at=101, as_of=5)],
        **{"too_early": [], "unwanted": [], "removed": [], "carried": [], "crowd": 0},
        **{"groups": [], "inviters": [], "tabled": False, "table": None},
    }


def test_a_link_without_a_sender_and_the_players_own_tell_nothing_of_people():
    assert links_in(link(IRA, [], [2, 3]) + link(IRA, [1], [2, 3]) + MAX)["statements"] == []


@pytest.mark.parametrize(("best_of", "stated"), [(0, {}), (5, {"best_of": 5})])
def test_a_link_numbers_the_games_of_its_series(best_of, stated):
    seeds = ["aaaaaaaa", "bbbbbbbb"]
    mark = {"first": seeds[0], "players": [1, 2]} | stated
    assert links_in(link(IRA, [1], chain=Chain([1, 2], seeds, best_of)))["statements"] == [
        leg(seeds[0], mark | {"number": 1}, 100),
        leg(seeds[1], mark | {"number": 2}, 100),
    ]


def test_a_result_dated_after_tomorrow_is_refused_and_its_link_says_nothing():
    tomorrow, later = (daily_code(when=day(n), player=3) for n in (1, 2))
    found = links_in(link(tomorrow, [3]) + link(later, [4], carried=True))
    assert (found["too_early"], found["statements"], found["carried"]) == (
        [later],
        [heard(3, 3)],
        [],
    )


def test_a_removed_persons_link_brings_nothing_that_stands_only_there():
    stranger = daily_code(player=4)
    found = links_in(link(IRA + MAX + stranger, [2], [3, 4], carried=True) + MAX, ("remove", 2))
    assert (found["removed"], found["unwanted"]) == ([2], [stranger])
    assert found["statements"] == found["carried"] == []


def test_only_a_link_made_for_another_browser_offers_its_sender():
    assert links_in(link(IRA, [2], [1]) + link(MAX, [3], [2], carried=True))["carried"] == [3]


def test_more_than_fifty_new_people_in_one_link_need_consent():
    codes = [daily_code(player=player) for player in range(1, 54)]
    refused = daily_code(when=day(2), player=99)
    assert links_in(link("".join(codes)))["crowd"] == 51
    assert links_in(link("".join(codes[:-1]) + refused) + link(codes[-1]))["crowd"] == 0


def test_only_its_two_players_post_a_series():
    found = links_in(link(MAX, [3], chain=Chain([1, 2], ["aaaaaaaa"])))
    assert found["statements"] == [heard(3, 3)]
