"""Runs every game's `solver.py`, and extends the puzzles' answer key."""

from importlib import import_module
from pathlib import Path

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


if __name__ == "__main__":
    main()
