"""Made-up results and statements, and reading a chat or a backup as the page does."""

from diceoclock.history.backup import BackupReader, first_lines, game_line, result_line
from diceoclock.league.links import links_of
from diceoclock.league.people import who_is_who
from diceoclock.league.results import result_fact
from diceoclock.league.roster import Roster
from diceoclock.league.statements import statement
from diceoclock.play.record import write_record
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.envelope import seal, unseal
from tests.games import NOON, TODAY, day, shared_result
from web.packaging.paths import ROOT

MONDAY = "2027-01-04"
SITE = "https://someone-longer.github.io/dice-oclock/"


def result(device, turns, rolls=30, offset=0, received=0, **marks):
    """A daily of Clock. That of the device 1 was played here."""
    return {
        **{"device": device, "nickname": f"p{device}", "game": "clock", "variant": "clock"},
        **{"date": day(offset, MONDAY), "result": {"turns": turns, "rolls": rolls}},
        **{"code": f"{device}-{turns}", "play": turns * 1000 + rolls, "received": received},
        **{"hinted": False, "late": False, "practice": False},
        **{"skill": None, "graded": "skill" in marks},
        **({"source": "daily"} if device == 1 else {}),
        **marks,
    }


def scored(device, score, offset=0, game="clock", turns=10, **marks):
    """A graded daily, of which only the score matters."""
    graded = {"skill": score, "luck_score": 50, "result_score": score, "daily_score": score}
    return result(device, turns, offset=offset, game=game, **graded, **marks)


def said(*sayings):
    """Statements at the times 1, 2, …, each from its kind, its devices and perhaps a text."""
    return [
        statement(kind, at, [own for own in rest if type(own) is int], *filter(is_text, rest))
        for at, (kind, *rest) in enumerate(sayings, 1)
    ]


def is_text(value):
    return type(value) is str


def heard(by, *devices, animal="", at=100, as_of=0):
    return statement("heard", at, devices, animal) | {"by": by, "as_of": as_of}


def signatures(results):
    names = ("device", "nickname", "date", "received")
    return [{name: own[name] for name in names} | {"count": 1} for own in results]


def roster_json(statements=(), results=(), me=1):
    return who_is_who([statement("id", 0, [me]), *statements], signatures(results))


def roster_of(statements=(), results=(), me=1):
    return Roster(roster_json(statements, results, me))


def signing(roster=None, nickname="Оля"):
    return {"roster": roster or roster_json(), "nickname": nickname, "animal": "cat", "site": SITE}


def fact(record, device=None, touched=0):
    return {"id": record.id, "record": write_record(record), "device": device, "touched": touched}


def counted(record, device=None):
    return fact(record, device) | {"of": record.id, "code": None}


def overlong(code):
    """A result whose code has a good checksum, and goes on after its game."""
    return result_fact(seal(unseal(code) + (1 << 1000)), 0)


def read_chat(text, roster=None):
    """A text's results, and what else its links bring."""
    reader = ChatReader(text)
    results = [shared_result(code, n) for n, (code, _) in enumerate(reader.read())]
    assert reader.problems == []
    return results, links_of(reader, roster or roster_of(me=9), TODAY, 100)


def results_in(text):
    return read_chat(text)[0]


def read_backup(text, stored_here=False):
    reader = BackupReader(NOON, stored_here)
    results = reader.read(text.splitlines())
    return reader.end() | {"results": results}


def write_backup(backup, me=1):
    """What a device writes that holds just what `read_backup` gave."""
    games, results = backup["games"], backup["results"]
    settings, rest = backup["profile"]["settings"], len(games) + len(results)
    return "".join(
        [
            first_lines(me, settings, backup["statements"], backup["missed"], rest),
            *(game_line(game, me) for game in games),
            *(result_line(own["code"], own["received"]) for own in results),
        ]
    )


def sample(name):
    return (ROOT / "tests" / "samples" / name).read_text("utf-8")
