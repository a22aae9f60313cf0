"""The types that all games share with the page. The build turns them into TypeScript."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypedDict


class OnPage:
    """Names the TypeScript type of a value whose possibilities depend on the games registered."""

    def __init__(self, typescript: str) -> None:
        self.typescript = typescript

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, str]:
        return {"tsType": self.typescript}


GameId = Annotated[str, OnPage("GameId")]
DailyId = Annotated[str, OnPage("DailyId")]
GameOrDaily = Annotated[str, OnPage("GameOrDaily")]
VariantId = Annotated[str, OnPage("VariantId")]
FormatKind = Annotated[str, OnPage("FormatKind")]
# What a value is counted in: a variant's measure, or `chance` for the chance to win.
Unit = Annotated[str, OnPage("Unit")]
ResultUnit = Annotated[str, OnPage("ResultUnit")]
# A seat's result as named numbers, such as turns and rolls.
Result = Annotated[dict[str, int], OnPage("Result")]

# Each game has its own TypedDicts for these three. Only that game's code looks inside them.
View = Annotated[Mapping[str, object], OnPage("unknown")]
Event = Annotated[Mapping[str, object], OnPage("AnyEvent")]
Reason = Annotated[Mapping[str, object], OnPage("{ type: string }")]

Outcome = Literal["won", "drawn", "lost"]


class Rolled(TypedDict):
    """The one event that every game has."""

    type: Literal["rolled"]
    seat: int
    faces: Sequence[int]


class Left(TypedDict):
    type: Literal["left"]
    seat: int


class HandedOver(TypedDict):
    """A bot has taken a person's seat."""

    type: Literal["handed_over"]
    seat: int
    bot: str


# Why a seat can neither leave nor be handed over just now.
Stay = Literal["has_left", "in_turn", "no_turn_to_come"]
