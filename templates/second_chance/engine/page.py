"""What the build takes from the game for the page. `Page` lists what else it can have."""

from typing import TypedDict

from diceoclock.core.page import Page

from .position import SIDES, Event, View


class Types(TypedDict):
    view: View
    event: Event


PAGE = Page(Types, numbers={"SECOND_CHANCE_SIDES": SIDES})
