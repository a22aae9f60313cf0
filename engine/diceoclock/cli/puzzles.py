"""The day's puzzles in the terminal: listed, and played."""

import json

from diceoclock.analysis.advice import advice_at
from diceoclock.cli import report
from diceoclock.cli.prompt import Prompt
from diceoclock.play.game import Game
from diceoclock.puzzles.day import COUNT, puzzle
from diceoclock.puzzles.search import Puzzle


def as_json(date: str, seed: str) -> str:
    listed = [
        {
            "variant": own.setup.variant,
            "players": len(own.setup.seats),
            **({own.setup.format.kind: own.setup.format.length} if own.setup.format else {}),
            "moves": " ".join(own.moves),
            "best": own.best,
        }
        for own in (puzzle(seed, number) for number in range(COUNT))
    ]
    return json.dumps({"date": date, "seed": seed, "puzzles": listed})


def as_text(seed: str) -> str:
    """Without the answers."""
    return "\n\n".join(_posed(seed, number) for number in range(COUNT))


def _game_of(own: Puzzle) -> Game:
    game = Game(own.setup)
    game.restore(own.moves)
    return game


def _posed(seed: str, number: int) -> str:
    game = _game_of(puzzle(seed, number))
    variant, match = game.variant, game.setup.format
    most = "the fewest" if variant.lower_is_better else "the most"
    aim = f"for {most} {variant.measure}" if game.setup.solo else "to win"
    length = f", {match.length} {match.kind} each" if match else ""
    order = "" if game.setup.solo else " Player 2 moves last in each round."
    return f"Puzzle {number + 1} of {COUNT}: {variant.title}{length}. Play {aim}.{order}\n{game}"


class PuzzlePrompt(Prompt):
    def _table(self) -> str:
        return _posed(self.game.setup.seed or "", len(self.game.moves))

    def _words(self) -> list[str]:
        return [*self.game.legal, "quit"]

    def _run_command(self, typed: str) -> bool:
        # There is one answer, so Enter alone gives none, and there is no hint.
        if typed and self._completed(typed) in self._words():
            return super()._run_command(typed)
        print(f"Type one of {', '.join(self._words())}.")
        return True

    def _move(self, move: str) -> None:
        game = _game_of(puzzle(self.game.setup.seed or "", len(self.game.moves)))
        super()._move(move)
        print(report.advice_text(game, advice_at(game.variant, game.position, move)))
