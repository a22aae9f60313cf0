"""What the build takes from the game for the page. docs/architecture.md lists what it can have."""

from typing import TypedDict

from .position import SIDES, Event, View


class Types(TypedDict):
    view: View
    event: Event


NUMBERS = {"SECOND_CHANCE_SIDES": SIDES}
