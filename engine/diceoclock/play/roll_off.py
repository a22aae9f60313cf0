"""Who starts: the highest roll, and those tied for it roll again."""

from dataclasses import replace

from diceoclock.core.dice import stream
from diceoclock.core.errors import BadSetup
from diceoclock.core.seats import highest
from diceoclock.core.setup import Setup
from diceoclock.play.variants import variant_named

# One pass of the roll-off: the faces by seat.
Pass = dict[int, list[int]]


def roll_off(setup: Setup) -> tuple[int, list[Pass]]:
    """The seat that starts, and what was rolled."""
    if setup.seed is None:
        raise BadSetup("a roll-off needs the app's dice")
    variant = variant_named(setup.variant)
    faces = stream(f"{setup.seed}/start", variant.sides)
    seats = list(range(len(setup.seats)))
    passes = []
    while len(seats) > 1:
        rolled = {seat: [next(faces) for _ in range(variant.roll_off_dice)] for seat in seats}
        passes.append(rolled)
        seats = [seats[place] for place in highest([sum(dice) for dice in rolled.values()])]
    return seats[0], passes


def started_by(setup: Setup, starter: int) -> Setup:
    """The same order round the table, with the starter in seat 0."""
    return replace(setup, seats=setup.seats[starter:] + setup.seats[:starter])
