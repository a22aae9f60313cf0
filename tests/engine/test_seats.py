import pytest

from diceoclock import BadSetup
from diceoclock.core.seats import chances_given, checked_seat, share_among_others, win_share


def test_a_seat_may_be_counted_from_the_end():
    assert [checked_seat((0, 0, 0), seat) for seat in (-3, 0, 2)] == [-3, 0, 2]


@pytest.mark.parametrize("seat", [-4, 3])
def test_a_seat_beyond_the_table(seat):
    with pytest.raises(BadSetup, match=f"must be 0 to 2, not {seat}"):
        checked_seat((0, 0, 0), seat)


def test_a_draw_is_shared_only_by_the_leaders():
    assert [win_share(None, (7, 3, 7), seat) for seat in range(3)] == [0.5, 0, 0.5]
    assert [win_share(1, (100, 100), seat) for seat in range(2)] == [0, 1]


def test_the_others_keep_their_proportions_when_one_chance_is_known():
    assert chances_given(0.6, 1, (0.6, 0.2, 0.2)) == pytest.approx((0.3, 0.6, 0.1))


def test_seats_without_a_chance_share_evenly_and_never_owe():
    assert share_among_others(0.5, 0, (1, 0, 0)) == pytest.approx([0, 0.25, 0.25])
    assert min(share_among_others(0.5, 0, (0.5, 0.5, 0))) == 0
