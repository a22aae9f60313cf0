"""Dice from a text seed. The method never changes: every past daily challenge depends on it."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import count, islice

from diceoclock.core.errors import BadSetup, seed_text, whole_number

# 252 is a multiple of both 6 and 12, so the bytes below it favour no face.
FAIR_BYTES = 252
_UNFAIR_BYTES = bytes(range(FAIR_BYTES, 256))
# Each face up to the one asked for is kept in memory.
_MOST_FACES = 10**8


def _fair_bytes(seed: str) -> Iterator[int]:
    for block in count():
        digest = sha256(f"{seed}:{block}".encode(errors="surrogatepass")).digest()
        yield from digest.translate(None, _UNFAIR_BYTES)


def stream(seed: str, sides: int) -> Iterator[int]:
    """The seed's faces, without end."""
    return (byte % sides + 1 for byte in _fair_bytes(seed))


def faces(seed: str, sides: int, how_many: int) -> list[int]:
    """The first faces of a seed."""
    return list(islice(stream(seed, sides), how_many))


def face_at(seed: str, sides: int, index: int) -> int:
    """One face of a seed, from 0. On average a late face costs no more than an early one."""
    if not (type(seed) is str and type(sides) is type(index) is int):
        seed = seed_text(seed)
        sides, index = whole_number("sides", sides), whole_number("the index", index)
    if sides < 1:
        raise BadSetup(f"a die has at least 1 side, not {sides}")
    if not 0 <= index <= _MOST_FACES:
        raise BadSetup(f"the index must be 0 to {_MOST_FACES:,}, not {index}")
    return _first_bytes(seed, max(32, 1 << index.bit_length()))[index] % sides + 1


@lru_cache(maxsize=16)
def _first_bytes(seed: str, how_many: int) -> bytes:
    """`how_many` is a power of two, so a long game misses this cache only a few times."""
    return bytes(islice(_fair_bytes(seed), how_many))
