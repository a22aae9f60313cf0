"""Dice from a text seed. The method never changes: every past daily challenge depends on it."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import count, islice

from diceoclock.core.errors import BadSetup, seed_text, whole_number

# 252 is a multiple of both 6 and 12, so the bytes below it favour no face.
FAIR_BYTES = 252
# Each face up to the one asked for is kept in memory.
_MOST_FACES = 10**8


def stream(seed: str, sides: int) -> Iterator[int]:
    """The seed's faces, without end."""
    for block in count():
        for byte in sha256(f"{seed}:{block}".encode(errors="surrogatepass")).digest():
            if byte < FAIR_BYTES:
                yield byte % sides + 1


def faces(seed: str, sides: int, how_many: int) -> list[int]:
    """The first faces of a seed."""
    return list(islice(stream(seed, sides), how_many))


def face_at(seed: str, sides: int, index: int) -> int:
    """One face of a seed, from 0. A late face costs no more than an early one."""
    if not (type(seed) is str and type(sides) is type(index) is int):
        seed = seed_text(seed)
        sides, index = whole_number("sides", sides), whole_number("the index", index)
    if sides < 1:
        raise BadSetup(f"a die has at least 1 side, not {sides}")
    drawn, rest = _drawn_so_far(seed, sides)
    if not 0 <= index <= _MOST_FACES:
        raise BadSetup(f"the index must be 0 to {_MOST_FACES:,}, not {index}")
    while len(drawn) <= index:
        drawn.append(next(rest))
    return drawn[index]


@lru_cache(maxsize=16)
def _drawn_so_far(seed: str, sides: int) -> tuple[list[int], Iterator[int]]:
    return [], stream(seed, sides)
