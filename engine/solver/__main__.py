"""Rebuilds every shipped table."""

from pathlib import Path

from diceoclock.clock.turn import CLASSIC, KIDS
from diceoclock.core.tables import pack
from solver import clock, top3

PACKAGE = Path(__file__).parent.parent / "diceoclock"


def write(game: str, name: str, table: clock.Floats) -> None:
    path = PACKAGE / game / "tables" / f"{name}.bin"
    path.parent.mkdir(exist_ok=True)
    size = path.write_bytes(pack(table.ravel().tolist()))
    print(f"{game}/tables/{path.name}: {size:,} bytes")


def main() -> None:
    for rules in (CLASSIC, KIDS):
        for name, table in clock.solve(rules).items():
            write("clock", f"{rules.name}-{name}", table)
    write("top3", "duel", top3.solve(with_joker=False))
    write("top3", "duel-joker", top3.solve(with_joker=True))


if __name__ == "__main__":
    main()
