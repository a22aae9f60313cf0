"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from datetime import date

from diceoclock.core.errors import BadSetup, quoted
from diceoclock.dailies import DAILIES, daily_named
from diceoclock.dailies.daily import Daily
from diceoclock.play.variants import VARIANTS, listed_names


def _format_kinds() -> list[str]:
    return list(dict.fromkeys(kind for variant in VARIANTS.values() for kind in variant.formats))


def in_any_case(names: Iterable[str]) -> Callable[[str], str]:
    known = {name.lower(): name for name in names}
    return lambda typed: known.get(typed.lower(), typed)


def add_variant(parser: ArgumentParser, also: Sequence[str] = ()) -> None:
    names = list(dict.fromkeys([*VARIANTS, *also]))
    choices = ", ".join(dict.fromkeys([*listed_names(), *also]))

    def chosen(typed: str) -> str:
        if (name := in_any_case(names)(typed)) not in names:
            raise ArgumentTypeError(f"invalid choice: {quoted(typed)}; choose from {choices}")
        return name

    parser.add_argument("variant", type=chosen, help=f"{choices}; see also: diceoclock watches")
    formats = parser.add_mutually_exclusive_group()
    for kind in _format_kinds():
        games = ", ".join({v.title or v.game: v for v in VARIANTS.values() if kind in v.formats})
        formats.add_argument(f"--{kind}", type=int, metavar="N", help=f"{games}: play to N {kind}")


def add_site(parser: ArgumentParser) -> None:
    parser.add_argument("--site-url", default="", metavar="URL", help="the address to link to")


def match_format(options: Namespace) -> dict[str, int]:
    lengths = {kind: getattr(options, kind) for kind in _format_kinds()}
    return {kind: length for kind, length in lengths.items() if length is not None}


def chosen_daily(options: Namespace, players: int) -> Daily:
    daily = daily_named(options.variant)
    if players != 1 or match_format(options):
        raise BadSetup(f"a daily challenge is a solo {' or '.join(DAILIES)}, with no format flag")
    return daily


def today() -> str:
    return date.today().isoformat()
