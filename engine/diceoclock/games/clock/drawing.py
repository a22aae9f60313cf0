"""The dial as the terminal draws it."""

from diceoclock.games.clock.view import ClockView

_BRACKETS = {"free": "  ", "taken": "[]", "overshoot": "!!", "finish": "<>", "forgiven": "()"}
_DIAL = """\
           {11}
     {10}        {0}
  {9}              {1}
{8}  {bank:^14}  {2}
  {7}              {3}
     {6}        {4}
           {5}
[taken]  !overshoots!  <finishes>  risk {risk}/12{notes}"""


def text_of(view: ClockView) -> str:
    if view["sudden_death"]:
        faces = " ".join(str(roll["face"]) for roll in view["sudden_death"][-1] if roll["face"])
        return f"Sudden death. Rolled so far: {faces or '-'}"
    hours = [
        f"{_BRACKETS[fate][0]}{hour:>2}{_BRACKETS[fate][1]}"
        for hour, fate in enumerate(view["hours"], 1)
    ]
    notes = "  (forgiven once)" * ("forgiven" in view["hours"])
    notes += "  the next roll counts double" * view["doubling"]
    dial = _DIAL.format(*hours, bank=f"bank {view['bank']}", risk=view["risk"], notes=notes)
    stop = view["stop"]
    if stop["refusal"] == "dead_end":
        return f"{dial}\nNo stop: nobody can finish from {view['total']}."
    if stop["refusal"] == "barred":
        return f"{dial}\nNo stop: {view['total']} is barred."
    return dial if stop["refusal"] else f"{dial}\nStopping gives {stop['score']}."
