"""The row as the terminal draws it."""

from diceoclock.games.top3.view import Top3View


def text_of(view: Top3View) -> str:
    row = [
        f"*{face}*" if step == view["joker_at"] else f"[{face}]"
        for step, face in enumerate(view["kept"])
    ]
    lines = [f"attempt {view['attempt']}  row " + " ".join(row + ["[ ]"] * view["dice_left"])]
    if view["rolled"]:
        lines.append("rolled " + " ".join(str(die["face"]) for die in view["rolled"]))
    joker = view["joker"]
    if joker and joker["face"] and joker["refusal"] != "used":
        lines.append(f"joker {joker['face']}, for {joker['cost']} point")
    if view["games_won"]:
        lines.append("games won " + " : ".join(map(str, view["games_won"])))
    return "\n".join(lines)
