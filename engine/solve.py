"""Runs every game's `solver.py`, extends the puzzles' answer key, and lists the catalogue."""

from importlib import import_module
from pathlib import Path

from catalogue_table import write_table
from diceoclock.core.solutions import pack
from diceoclock.dailies.puzzles.solver import write_key
from diceoclock.games import GAMES

GAMES_FOLDER = Path(__file__).parent / "diceoclock" / "games"


def main() -> None:
    for game in GAMES:
        if not (GAMES_FOLDER / game / "solver.py").exists():
            continue
        for name, values in import_module(f"diceoclock.games.{game}.solver").solutions().items():
            path = GAMES_FOLDER / game / "solutions" / f"{name}.bin"
            path.parent.mkdir(exist_ok=True)
            size = path.write_bytes(pack(values.ravel().tolist()))
            print(f"{game}/solutions/{path.name}: {size:,} bytes")
    print(f"the answer key: {write_key():,} bytes")
    write_table()


if __name__ == "__main__":
    main()
