"""A watch as plain text. Its twists have other names than those of classic Clock."""

from diceoclock.core.contract import Event
from diceoclock.games.clock import wording
from diceoclock.games.clock.wording import mark as mark
from diceoclock.games.clock.wording import picture as picture

_SENTENCES = wording.SENTENCES | {
    "fatal_one": "Hour {face} is fatal: a bank of {lost} is lost.",
    "doubled": "Doubled: {face} counts as {worth}.",
    "half_circle": "A bonus of {bonus}.",
    "finished": "{total} finishes!",
    "jumped": "A ladder: {total} becomes {score}.",
}


def tell(event: Event) -> str:
    return _SENTENCES[str(event["type"])].format_map(event)
