"""The loop of a game in the terminal: draw the table, read a move, say what happened."""

from diceoclock.analysis.advice import advise
from diceoclock.cli import report
from diceoclock.core.departures import is_departure, read_departure
from diceoclock.core.errors import DiceOClockError, MalformedMove
from diceoclock.core.protocol import ROLL
from diceoclock.play.bots import bot_named
from diceoclock.play.game import Game


class Prompt:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.hinted = False

    def play(self) -> None:
        """Returns when the game is over or the player leaves."""
        try:
            while self._step():
                pass
        except (EOFError, KeyboardInterrupt):
            print()
        print(self.game if self.game.over else "Left the game.")

    def _step(self) -> bool:
        game = self.game
        if game.over:
            if not game.setup.real_dice or input("Over. Enter ends, or undo > ").strip() != "undo":
                return False
            game.undo()
        elif bot := game.bot_to_move:
            self._move(bot_named(game.variant, bot)(game.position))
        elif forced := game.forced_move:
            self._move(forced)
        else:
            print("", self._table(), sep="\n")
            return self._run_command(input(f"{', '.join(self._words())} > ").strip().lower())
        return True

    def _table(self) -> str:
        return str(self.game)

    def _words(self) -> list[str]:
        hint = ["hint"] if self.game.variant.strategy else []
        if self.game.setup.real_dice:
            moves = ["the face rolled" if move == ROLL else move for move in self.game.legal]
            return [*moves, "undo", *hint, "quit"]
        return [*self.game.legal, "auto", *hint, "quit"]

    def _run_command(self, typed: str) -> bool:
        game = self.game
        word = self._completed(typed)
        try:
            if word == "hint":
                print(report.advice_text(game.variant, advise(game)))
                self.hinted = True
            elif word == "undo":
                game.undo()
            elif word == "auto":
                self._roll_until_a_choice()
            elif word != "quit":
                self._move(word)
        except MalformedMove as error:
            # The rules' own message speaks of faces, which are typed only with real dice.
            choices = MalformedMove(word, f"type one of {', '.join(self._words())}")
            print(error if game.setup.real_dice else choices)
        except DiceOClockError as error:
            print(error)
        return word != "quit"

    def _completed(self, typed: str) -> str:
        """Enter rolls; otherwise a word's start is enough, or the face of a die to keep."""
        fitting = (w for w in self._words() if w.startswith(typed) or w == f"keep{typed}")
        return next(fitting, typed) if typed else ROLL

    def _roll_until_a_choice(self) -> None:
        game, seat = self.game, self.game.position.to_move
        self._move(ROLL)
        while game.legal == (ROLL,) and game.position.to_move == seat:
            self._move(ROLL)

    def _move(self, move: str) -> None:
        game = self.game
        mover = game.position.to_move or 0
        sentences = map(game.variant.wording.tell, game.play(move).events)
        name = game.name_of(read_departure(move).seat if is_departure(move) else mover)
        print(*([] if game.setup.solo else [f"{name}:"]), *sentences)
