"""The Cabinet's watches. A released watch keeps its name, its rules and its place in the list.

The first shelf has one idea on each watch, and the second has two. Every watch must meet these
terms, which the tests check:

- A finish is possible from every score that can be reached, and best play takes 6 to 12 turns.
- Stopping at a bank of 20 takes at least 10% more turns. On at least 14 watches, the best number
  among 10, 15, 20, 25, 30 and 40 takes 8% more.
- A turn has at most 16,000 positions.
- At most two watches need an exact finish, and each field differs from classic on at least two.
"""

from diceoclock.games.clock.rules import Rules, rules_of


def _between(*stretches: tuple[int, int]) -> list[int]:
    return [total for first, last in stretches for total in range(first, last + 1)]


def _on_roll(number: int, bonus: int) -> list[int]:
    return [0] * (number - 1) + [bonus]


# fmt: off
_ONE_IDEA = (
    rules_of("watch-firefighter", 100, ladders={8: 28, 33: 53, 58: 78, 83: 98}),
    rules_of("watch-lifebuoy", 120, spare=True),
    rules_of("watch-canyon", 70, barred=_between((30, 59))),
    rules_of("watch-marathon", 120, window=5, bonuses=_on_roll(4, 20)),
    rules_of("watch-gemini", 60, window=3, twin=6),
    rules_of("watch-usurer", 40, window=2, minus=[4, 8]),
    rules_of("watch-porcelain", 40, window=3, fatal=[1, 2, 3]),
    rules_of("watch-belfry", 70, window=2, doublers=[6, 12]),
)
_TWO_IDEAS = (
    rules_of("watch-alpinist", 100, ladders={11: 30, 54: 76}, barred=_between((34, 47), (80, 94))),
    rules_of("watch-jackpot", 150, spare=True, bonuses=_on_roll(7, 77)),
    rules_of("watch-seesaw", 70, minus=[3, 9], ladders={6: 21, 27: 42, 48: 63}),
    rules_of("watch-domino", 90, window=5, twin=1, bonuses=_on_roll(3, 15)),
    rules_of("watch-ferry", 120, spare=True, barred=_between((20, 44), (70, 94))),
    rules_of("watch-echo", 60, window=3, twin=6, doublers=[3, 6, 9, 12]),
    rules_of("watch-ruin", 60, fatal=[1, 6, 12], ladders={7: 20, 27: 40, 45: 57}),
    rules_of("watch-mirror", 50, window=2, fatal=[11, 12], doublers=[1, 2]),
)
_FOR_MASTERS = (
    rules_of("watch-lighthouse", 70, window=3, spare=True, barred=_between((48, 69))),
    rules_of(
        "watch-rocket", 150, window=10, bonuses=[0, 0, 5, 10, 20, 40],
        ladders={10: 45, 60: 95, 110: 145},
    ),
    rules_of(
        "watch-eclipse", 60, fatal=[1, 7], twin=6, doublers=[6, 12], barred=_between((20, 34)),
    ),
    rules_of(
        "watch-archipelago", 100, window=5, spare=True, bonuses=_on_roll(5, 15),
        barred=_between((5, 17), (25, 37), (45, 57), (65, 77), (85, 97)),
    ),
    rules_of("watch-chimera", 60, window=2, spare=True, twin=6, minus=[3, 5]),
    rules_of(
        "watch-labyrinth", 80, window=3, minus=[4, 8], ladders={9: 22, 40: 54},
        barred=_between((24, 34), (58, 68)),
    ),
    rules_of("watch-sniper", 30, window=0, spare=True, minus=[5, 10]),
    rules_of(
        "watch-tourbillon", 100, window=2, doublers=[12], bonuses=_on_roll(4, 12), spare=True,
        twin=6, minus=[5], ladders={13: 31, 60: 78}, barred=_between((38, 52)),
    ),
)
# fmt: on

SHELVES = (_ONE_IDEA, _TWO_IDEAS, _FOR_MASTERS)
CATALOGUE: tuple[Rules, ...] = (*_ONE_IDEA, *_TWO_IDEAS, *_FOR_MASTERS)
