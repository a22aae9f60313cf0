"""The terminal's loop for a daily whose moves are answers."""

from diceoclock.analysis.advice import advice_at
from diceoclock.cli import report
from diceoclock.cli.prompt import Prompt
from diceoclock.dailies.daily import Daily
from diceoclock.play.game import Game


class AnswerPrompt(Prompt):
    def __init__(self, game: Game, daily: Daily) -> None:
        super().__init__(game)
        self.daily = daily

    def _table(self) -> str:
        return self.game.variant.wording.picture(self.game.position)

    def _words(self) -> list[str]:
        return [*self.game.legal, "quit"]

    def _run_command(self, typed: str) -> bool:
        # An answer is final, so Enter alone gives none, and there is no hint.
        if typed and self._completed(typed) in self._words():
            return super()._run_command(typed)
        print(f"Type one of {', '.join(self._words())}.")
        return True

    def _move(self, move: str) -> None:
        asked = self.daily.asked(self.game.position)
        super()._move(move)
        if asked:
            variant, position = asked
            print(report.advice_text(variant, advice_at(variant, position, move)))
