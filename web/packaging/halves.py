"""Cuts the wheel's bytes in two, so that a first roll need not wait for all of them.

A zip's list of contents stands at its end. With zeros in place of the later half, Python imports
whatever lies in the first, and raises on anything else.
"""

import io
import re
import zipfile
from collections.abc import Mapping

from web.packaging.wheel import zipped

# The code that a person's move can import, and Clock's solo solutions, for the odds of a finish.
_FOR_A_MOVE = re.compile(
    r"diceoclock/(__init__|api/(__init__|registry|play|open_games)"
    r"|(core|games|dailies|play|puzzles)/.*)\.pyc"
    r"|diceoclock/games/clock/solutions/(clock|clock-kids|watch-.*)\.bin"
)


def halves(files: Mapping[str, bytes]) -> tuple[bytes, bytes]:
    """The later half and the first. Joined in this order they are the wheel."""
    first = [name for name in files if _FOR_A_MOVE.fullmatch(name)]
    whole = zipped({name: files[name] for name in sorted(files, key=first.__contains__)})
    cut = zipfile.ZipFile(io.BytesIO(whole)).getinfo(first[0]).header_offset
    return whole[:cut], whole[cut:]
