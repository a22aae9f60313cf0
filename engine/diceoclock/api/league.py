"""Calls for sharing results, receiving them and comparing them."""

from dataclasses import asdict, replace

from diceoclock.api import open_games
from diceoclock.api.table import table_of
from diceoclock.core.errors import Damaged
from diceoclock.core.fields import Json
from diceoclock.history import league
from diceoclock.history.results import filed
from diceoclock.history.roster import read_roster
from diceoclock.play.game import Game
from diceoclock.play.record import CHALLENGE, Record
from diceoclock.sharing import message
from diceoclock.sharing.chat import find_results
from diceoclock.sharing.code import read_code, shared_from, write_code

_PROBLEMS_SHOWN = 50


def share(record: str, lines: list[str], player: int, nickname: str, site: str) -> Json:
    opened = open_games.borrow(record)
    code = write_code(shared_from(opened, player, nickname))
    return {"text": message.compose(opened.game, lines, code, site), "code": code}


def share_table(lines: list[str], codes: list[str], player: int, nickname: str, site: str) -> str:
    """The standings with one link. The player's own results go under their present nickname."""

    def signed(code: str) -> str:
        shared = read_code(code)
        own = shared.player == player
        return (own and write_code(replace(shared, nickname=nickname))) or code

    return "\n".join([*lines, message.link(site, [signed(code) for code in codes])])


def scan(text: str, roster: Json, now: int) -> Json:
    """The results in a text. `received` keeps their order of appearance."""
    findings = find_results(text)
    first = now - len(findings.results)
    found = enumerate(findings.results.items(), first)
    results = [filed(code, shared, received) for received, (code, shared) in found]
    known = read_roster(roster)
    known.meet(results)
    return {
        "results": results,
        "problems": [asdict(problem) for problem in findings.problems[:_PROBLEMS_SHOWN]],
        "problem_count": len(findings.problems),
        "roster": known.to_json(),
        "senders": [
            known.describe(person)
            for person in dict.fromkeys(known.person(result["player"]) for result in results)
        ],
    }


def new_challenge(code: str, id: str, now: int, today: str) -> Json:
    return table_of(Record(id, Game(read_code(code).game.setup), now, today, CHALLENGE))


def standings(results: list[Json], roster: Json) -> list[Json]:
    return league.standings(results, read_roster(roster))


def week_table(game: str, date: str, results: list[Json], roster: Json) -> Json:
    return league.week_table(game, date, results, read_roster(roster))


def head_to_head(friend: int, results: list[Json], roster: Json) -> Json:
    return league.head_to_head(friend, results, read_roster(roster))


def friends(roster: Json) -> list[Json]:
    return read_roster(roster).listing()


def own_devices(roster: Json) -> list[int]:
    known = read_roster(roster)
    return known.devices(known.me)


def edit_roster(roster: Json, player: int, change: Json) -> Json:
    known = read_roster(roster)
    match change:
        case {"name": str(name)}:
            known.rename(player, name)
        case {"removed": bool(removed)}:
            known.set_removed(player, removed)
        case {"same_as": int(other)}:
            known.merge(player, other)
        case {"is_me": True, "adopt": bool(adopt)}:
            known.claim(player, adopt)
        case _:
            raise Damaged("there is no such change to a friend")
    return known.to_json()
