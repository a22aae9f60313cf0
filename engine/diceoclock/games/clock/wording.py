"""Clock as plain text."""

from diceoclock.core.contract import Event
from diceoclock.games.clock.drawing import text_of
from diceoclock.games.clock.position import ClockPosition

SENTENCES = {
    "rolled": "Rolled {faces[0]}.",
    "fatal_one": "The fatal one: a bank of {lost} is lost.",
    "bust": "Hour {face} is taken: a bank of {lost} is lost.",
    "overshoot": "{total} overshoots: a bank of {lost} is lost.",
    "doubled": "Full circle: {face} counts as {worth}.",
    "full_circle": "The next roll counts double.",
    "subtracted": "Hour {face} subtracts {amount}.",
    "forgiven": "Hour {face} is taken, and the spare forgives it.",
    "twinned": "Hour {face} takes its twin, {twin}.",
    "half_circle": "Half circle: {bonus} more.",
    "finished": "Exactly {total}!",
    "stopped": "Stopped with {bank}, on {total}.",
    "jumped": "Jump of 13: {total} becomes {score}.",
    "sudden_death": "Sudden death: the highest face wins.",
    "tied": "A tie for the highest face, so they roll again.",
    "won": "The game is over.",
    "left": "Leaves the game.",
    "handed_over": "Hands the seat to the bot {bot}.",
    "take_jump": "Stopping adds a jump of {jump}, to {score}.",
    "good_spot": "No later score is a better place to finish from than {score}.",
    "bank_it": "The next roll loses the bank {risk} times in 12, and it holds {bank}.",
    "last_chance": "It is the last round, so only a finish counts.",
    "jump_trap": "Stopping jumps to {score}, where only a {face} finishes: {turns:g} more turns.",
    "trap": "Stopping leaves {score}, where only a {face} finishes: {turns:g} more turns.",
    "past_best": "From {score} a finish takes {turns:g} turns, from {spot} only {spot_turns:g}.",
    "give_up": "Any roll loses the bank, which is the aim: {start} is better than {score}.",
    "can_finish": "Rolling {face} finishes right now.",
    "no_closer": "Stopping on {score} brings the finish no closer.",
    "double_next": "The next roll counts double, which is worth a risk of {risk} in 12.",
    "roll_from_here": "At the start you would stop, but from a score of {start} rolling is better.",
    "stop_from_here": "At the start you would roll, but from {start} it pays to be on {score}.",
    "roll_to_win": "Alone you would stop, but against a score of {rival} rolling wins more often.",
    "stop_to_win": "Alone you would roll, but against a score of {rival} stopping wins more often.",
    "worth_risk": "A bank of {bank} is worth a risk of {risk} in 12.",
    "faces_finish": "{n} faces finish right now.",
    "take_ladder": "Stopping on {foot} climbs the ladder to {top}.",
    "before_ladder": "A roll may pass the ladder on {foot}, which the next turn can aim for.",
    "ladder_ahead": "One roll can reach the ladder from {foot} to {top}.",
    "before_ravine": "{n} of the faces would end on a barred total.",
    "run_up": "From {score} the barred totals are a long leap. They start after {edge}.",
    "bonus_next": "The next good roll adds a bonus of {bonus}.",
    "bonus_ahead": "A bonus of {bonus} is only {n} good rolls away.",
    "bonus_taken": "The bonus is in the bank, and this turn has no more.",
    "minus_waiting": "{n} of the free hours would subtract from the bank.",
    "minus_gone": "The minus hours are taken, so every free hour adds.",
    "twins_closed": "Twins have taken {n} more of the hours, so the risk is {risk} in 12.",
    "cracked": "With {n} fatal hours, the risk is already {risk} in 12.",
    "spare_ready": "The spare is still there, so the risk is only {risk} in 12.",
    "spare_gone": "The spare is spent, and the risk is now {risk} in 12.",
    "bell_rung": "The next roll counts double, which is worth a risk of {risk} in 12.",
    "bell_spent": "The doubling is spent, and the risk is {risk} in 12.",
}
# Later entries win, so a stop with a jump shows as the jump.
_MARKS = {
    "fatal_one": "💥",
    "bust": "💥",
    "overshoot": "💥",
    "stopped": "🟨",
    "jumped": "🚀",
    "finished": "🎯",
}


def picture(position: ClockPosition) -> str:
    return text_of(position.view())


def tell(event: Event) -> str:
    return SENTENCES[str(event["type"])].format_map(event)


def mark(position: ClockPosition) -> str:
    marks = [_MARKS[event["type"]] for event in position.events if event["type"] in _MARKS]
    return marks[-1] if marks else ""
