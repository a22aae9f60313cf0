"""Solutions: the lists of values that a game's solver writes, as they are packed in the wheel.

Values are fixed-point. Neighbours are close, so their second differences are stored, one byte
plane after another, which zlib packs well.
"""

import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise

SCALE = 1 << 20
_PLANES = 4


def pack(values: Iterable[float]) -> bytes:
    numbers = [round(value * SCALE) for value in values]
    for _ in range(2):
        numbers = [after - before for before, after in pairwise([0, *numbers])]
    # Zigzag: small negative numbers get small codes too.
    codes = [2 * number if number >= 0 else -2 * number - 1 for number in numbers]
    planes = (bytes(code >> 8 * plane & 255 for code in codes) for plane in range(_PLANES))
    return zlib.compress(b"".join(planes), 9)


def unpack(packed: bytes) -> Sequence[float]:
    planes = zlib.decompress(packed)
    size = len(planes) // _PLANES
    joined = bytearray(len(planes))
    for plane in range(_PLANES):
        place = plane if sys.byteorder == "little" else _PLANES - 1 - plane
        joined[place::_PLANES] = planes[plane * size : (plane + 1) * size]
    differences = (code >> 1 ^ -(code & 1) for code in array("I", joined))
    return array("d", (number / SCALE for number in accumulate(accumulate(differences))))


@cache
def load(package: str, name: str) -> Sequence[float]:
    """A solution that ships in a game's folder, unpacked on first use."""
    import pkgutil  # slow to import, and the page's start-up needs no solution

    packed = pkgutil.get_data(package, f"solutions/{name}.bin")
    if packed is None:
        raise FileNotFoundError(f"the solution {name} is missing from {package}")
    return unpack(packed)
