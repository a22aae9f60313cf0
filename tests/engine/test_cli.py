import io
import json
import os
import subprocess
import sys

import pytest

from diceoclock import daily_game
from diceoclock.cli import main
from diceoclock.sharing.code import SharedGame, read_code, write_code
from tests.games import TODAY, daily_code, day, decisions, played, puzzles_game
from web.packaging.paths import ROOT


@pytest.fixture
def run(capsys, monkeypatch):
    def command(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(arguments)
        return status, *capsys.readouterr()

    return command


def replayed(run, *arguments):
    status, output, errors = run("replay", *arguments, "--json")
    assert (status, errors) == (0, "")
    return json.loads(output)


def test_replay_clock(run):
    assert replayed(run, "clock", "--players", "2", "12 stop 5") == {
        **{"scores": [12, 0], "to_move": 1, "over": False, "winner": None},
        **{"legal": ["roll", "stop"], "bank": 5, "turns": [1, 0], "rolls": [1, 1]},
    }


def test_replay_top3(run):
    assert replayed(run, "top3-joker", "--games", "2", "3,1,5,2,4/4 keep1 4,2,6,2") == {
        **{"scores": [0], "to_move": 0, "over": False, "winner": None},
        **{"legal": ["keep2", "keep4", "keep6", "joker"], "kept": [1], "games_won": [0]},
    }


def test_replay_reads_one_game_a_line(run):
    status, output, errors = run("replay", "clock", "-", "--json", typed="\ufeff2 3\r\n\n4\nstop\n")
    assert [json.loads(line)["bank"] for line in output.splitlines()] == [5, 0, 4]
    assert (status, errors) == (
        2,
        "diceoclock: line 4: move 1: illegal move 'stop': the bank is empty\n",
    )


def piped(*arguments, typed=b"", code_page="cp1252"):
    """Through real pipes, to which Windows gives its code page."""
    command = [sys.executable, "-m", "diceoclock", *arguments]
    environment = os.environ | {"PYTHONIOENCODING": code_page}
    done = subprocess.run(
        command, input=typed, capture_output=True, env=environment, cwd=ROOT / "engine"
    )
    return done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")


@pytest.mark.parametrize("ending", ["\r", "\r\n", "\u2028"])
def test_replay_takes_any_line_ending(ending):
    typed = f"2 3{ending}4{ending}5 6{ending}".encode()
    output, _ = piped("replay", "clock", "-", "--json", typed=typed, code_page="utf-8")
    assert [json.loads(line)["bank"] for line in output.splitlines()] == [5, 4, 11]


@pytest.mark.parametrize("typed", [b"2\r3\r", b"\xef\xbb\xbf2\r\n3\r\n"])
def test_play_takes_moves_from_a_file_as_editors_save_it(typed):
    output, _ = piped("play", "clock", "--real-dice", "--json", typed=typed)
    assert json.loads(output)["bank"] == 5


@pytest.mark.parametrize("code_page", ["cp1252", "cp866"])
def test_the_share_text_is_piped_as_utf_8(run, code_page):
    moves = " ".join(decisions(played(daily_game("clock", TODAY))))
    share = replayed(run, "clock", "--date", TODAY, moves)["share"]
    output, _ = piped("replay", "clock", "--date", TODAY, moves, code_page=code_page)
    assert output.splitlines()[1:] == share.splitlines() and not share.isascii()


def test_names_and_errors_are_piped_as_utf_8():
    assert "Оля" in piped("results", "-", typed=daily_code(nickname="Оля").encode())[0]
    assert "'стоп'" in piped("replay", "clock", "-", typed="стоп".encode())[1]


def test_replay_advises(run):
    found = replayed(run, "clock", "--advise", "8 12 10 stop 8 6 12 5")
    assert found["values"] == pytest.approx({"roll": 11.423738, "stop": 10.342873}, abs=1e-5)
    assert found["exact"] is True
    assert replayed(run, "clock-kids", "--advise", "12 11 10 9 8")["values"] == {}


@pytest.mark.parametrize(("game", "variant"), [("clock", "clock"), ("top3", "top3-joker")])
def test_a_finished_daily_has_a_share_text_and_a_review(run, game, variant):
    moves = " ".join(decisions(played(daily_game(game, TODAY))))
    found = replayed(run, variant, "--date", TODAY, "--review", moves)
    shared = read_code(found["share"].split()[-1])
    assert (found["winner"], shared.player, shared.nickname, shared.date) == (0, 0, "", TODAY)
    linked = replayed(run, variant, "--date", TODAY, "--site-url", "https://example.org/d/", moves)
    assert linked["share"].endswith(f"\nhttps://example.org/d/#/r/{daily_code(game)}")
    assert json.loads(run("review", linked["share"], "--json")[1])["review"] == found["review"]
    assert "Best possible" in run("review", linked["share"])[1]


def test_review_names_the_player_and_the_date(run):
    code = daily_code(player=7, nickname="Оля", hinted=True)
    lines = run("review", code)[1].splitlines()
    assert lines[0] == f"{TODAY}  clock  10 turns, 24 rolls (hinted)  Оля"
    assert lines[2].startswith("Оля: expected 15.2 turns")
    label = {"variant": "clock", "date": TODAY, "player": 7, "nickname": "Оля", "hinted": True}
    assert json.loads(run("review", code, "--json")[1]).items() >= label.items()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_review_names_each_code_that_it_leaves_out(run, flags):
    puzzles = write_code(SharedGame(puzzles_game(), TODAY, nickname="Ira"))
    whole, cut = daily_code(), daily_code("top3")[:-3]
    status, output, errors = run("review", f"{whole}\n{cut}.\n{puzzles}", *flags)
    assert (status, output) == run("review", whole, *flags)[:2]
    first, second = errors.splitlines()
    assert first.startswith("diceoclock: line 2: the code is cut short")
    assert second == f"diceoclock: there is no review of {TODAY}  puzzles  3 right  Ira"


def test_review_with_nothing_to_review_gives_every_cause_in_one_line(run):
    puzzles = write_code(SharedGame(puzzles_game(), TODAY))
    status, output, errors = run("review", f"{puzzles} {daily_code()[:-3]}")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert "no review of" in errors and "cut short" in errors


@pytest.mark.parametrize(
    ("arguments", "begun_on", "late"),
    [
        (["top3", "--daily"], TODAY, False),
        (["clock", "--date", TODAY], TODAY, False),
        (["puzzles"], TODAY, False),
        (["clock", "--date", TODAY], day(1), True),
        (["clock", "--date", TODAY], day(-1), True),
    ],
)
def test_a_daily_played_across_midnight_belongs_to_its_start(
    run, monkeypatch, arguments, begun_on, late
):
    name, dates = arguments[0], [begun_on]
    game = puzzles_game() if name == "puzzles" else played(daily_game(name, TODAY))
    asked = (m for at, m, _ in game.steps() if m == "roll" or len(at.legal()) > 1)

    def answer_after_midnight(prompt):
        dates.append(day(1, begun_on))
        return next(asked)

    monkeypatch.setattr("diceoclock.cli.play.today", lambda: dates[-1])
    monkeypatch.setattr("builtins.input", answer_after_midnight)
    shared = read_code(run("play", *arguments)[1].split()[-1])
    assert (shared.date, shared.late) == (TODAY, late)


def test_daily(run):
    clock = json.loads(run("daily", "clock", "--date", TODAY, "--json")[1])
    assert (len(clock["dice"]), clock["dice"][:3], clock["par"]) == (
        100,
        [12, 3, 1],
        {"turns": 7, "rolls": 16},
    )
    assert (
        "Attempt 1: joker 4; 3,1,5,2,4; 4,2,6,2; 3,6,1; 1,3; 2"
        in run("daily", "top3", "--date", TODAY)[1]
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["replay", "chess", ""], "invalid choice"),
        (["replay", "clock", "13"], "malformed move '13'"),
        (["replay", "clock", "\x1b[2J"], r"'\x1b[2J'"),
        (["replay", "clock", "--players", "9", ""], "1 to 8 players"),
        (["replay", "clock", "--players", "x", ""], "invalid int"),
        (["replay", "clock", "--attempts", "3", ""], "no format 'attempts'"),
        (["replay", "top3", "--attempts", "0", ""], "1 to 100"),
        (["replay", "top3", "--attempts", "2", "--games", "2", ""], "not allowed with"),
        (["replay", "clock-kids", "--date", TODAY, ""], "no daily challenge; choose from clock"),
        (["replay", "clock", "--date", TODAY, "--players", "2", ""], "a solo clock or top3"),
        (["replay", "top3-joker", "--date", TODAY, "--attempts", "10", ""], "no format flag"),
        (["replay", "clock", "--date", TODAY, "12"], "write roll"),
        (["replay", "clock", "--review", "5"], "only a finished game"),
        (["daily", "clock", "--date", "2027-02-30"], "not a calendar date"),
        (["results", "no/such/file"], "cannot read"),
        (["review", "hello"], "no share code"),
        (["simulate", "clock", "steady", "--runs", "1"], "at least 2 runs"),
        (["play", "clock", "--real-dice", "--bot", "steady"], "needs the app's dice"),
        (["play", "clock", "--players", "-1", "--bot", "steady", "--bot", "steady"], "people"),
        (["play", "clock", "--seed", "\udcff"], "printable"),
        (["play", "clock", "--date", ""], "not a calendar date"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, arguments, cause):
    status, output, errors = run(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_play_draws_the_dial_and_ends_with_the_share_text(run):
    typed = "\n".join(["nonsense", *decisions(played(daily_game("clock", TODAY)))])
    status, output, _ = run("play", "clock", "--date", TODAY, typed=typed)
    assert status == 0
    assert "malformed move 'nonsense': type one of roll, auto, hint, quit" in output
    for part in ("[12]", "Finished: 10 turns, 24 rolls.", "Review"):
        assert part in output
    assert read_code(output.split()[-1]).game.position.result(0) == {"turns": 10, "rolls": 24}


def test_play_marks_a_hinted_game(run):
    first, *rest = decisions(played(daily_game("clock", TODAY)))
    output = run("play", "clock", "--date", TODAY, typed="\n".join([first, "hint", *rest]))[1]
    assert "Best: roll." in output and read_code(output.split()[-1]).hinted


def test_play_keeps_the_score_for_real_dice_with_undo(run):
    typed = "1\n2\n5\nundo\njoker4\n6\nundo\nend\n\n"
    output = run("play", "top3-joker", "--real-dice", "--attempts", "1", "--json", typed=typed)[1]
    assert json.loads(output)["scores"] == [3]
    typed = "1\n12\n11\n10\n9\n8\n\n"
    output = run("play", "clock-kids", "--real-dice", "--json", typed=typed)[1]
    assert json.loads(output)["turns"] == [2]


def test_bots_play_a_match_of_games_by_default(run):
    bots = ("--bot", "steady", "--bot", "watchmaker")
    output = run("play", "top3", "--players", "0", *bots, "--seed", "s", "--json")[1]
    assert max(json.loads(output)["games_won"]) == 2


def test_play_leaves_cleanly(run, monkeypatch):
    assert run("play", "clock", typed="\n")[::2] == (0, "")

    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    status, output, errors = run("play", "top3")
    assert (status, errors) == (0, "") and output.endswith("Left the game.\n")


def test_simulate_gives_intervals(run):
    output = run("simulate", "clock", "steady", "stop-after-3", "--runs", "200", "--json")[1]
    first, second = json.loads(output)["bots"]
    assert first["mean"] + second["mean"] == pytest.approx(1)
    normal = 1.96 * (first["mean"] * second["mean"] / 200) ** 0.5
    found = [first["mean"] - first["low"], first["margin"], first["high"] - first["mean"]]
    assert found == pytest.approx([normal] * 3, rel=0.06)
