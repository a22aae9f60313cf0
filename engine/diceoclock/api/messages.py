"""Calls that write what a player posts. The page gives the translated lines."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NotRequired, TypedDict

from diceoclock.api import open_games
from diceoclock.api.registry import call
from diceoclock.history.copies import CountedGame, as_shared, signature
from diceoclock.history.streaks import Run, streak_through
from diceoclock.league import messages
from diceoclock.league.introductions import Introductions
from diceoclock.league.messages import DayPart, Entry, Message
from diceoclock.league.podium import Podium
from diceoclock.league.results import device_of
from diceoclock.league.roster import Roster, RosterJson
from diceoclock.league.series import Series
from diceoclock.play.record import PLAYER_IDS, SEED_DIGITS
from diceoclock.sharing.code import SharedGame, read_code, read_label, write_code
from diceoclock.sharing.link import link
from diceoclock.sharing.pack import packed
from diceoclock.sharing.postscript import Chain, Postscript, TableKind, TableMark, write_postscript


class Signing(TypedDict):
    """Who posts, and the site's address for the link."""

    roster: RosterJson
    nickname: str
    animal: str
    site: str
    # The id of the group that is posted to. The link then names it, and holds nobody else.
    group: NotRequired[int | None]


class Post(TypedDict):
    text: str
    # A link that takes these results to another of the player's browsers. None without a code.
    carried: str | None


class SeriesPost(TypedDict):
    messages: Sequence[Message]
    carried: str


class DayGame(TypedDict):
    game: CountedGame
    line: str
    # For a message that has no room for `line`.
    short_line: str


class TableLine(TypedDict):
    """A place in a table."""

    line: str
    person: int
    # The results behind it, with those that break a tie. None in a month or in all time.
    codes: Sequence[str]


class _Poster:
    def __init__(self, signing: Signing) -> None:
        self.signing = signing
        self.roster = Roster({**signing["roster"], "only": signing.get("group")})
        words = signing["roster"]["words"]
        self._introductions = Introductions(self.roster, words, signing["animal"])
        # A link is written several times while its message is fitted.
        self._device = cache(_device_in)

    def game(self, game: CountedGame) -> SharedGame:
        record = open_games.for_reading(game["record"])
        return as_shared(game, record, self.roster.me, self.signing["nickname"])

    def signed(self, code: str, person: int) -> str:
        """The player's games get the current nickname. A friend's code goes on as it came."""
        if person != self.roster.me:
            return code
        shared, nickname = read_code(code), self.signing["nickname"]
        signed = replace(shared, nickname=signature(shared.player, shared.nickname, nickname))
        return write_code(signed) or code

    def link(
        self,
        codes: Sequence[str],
        chain: Chain | None = None,
        carried: bool = False,
        table: TableMark | None = None,
    ) -> str:
        """These codes, with each person's devices and animal. A table's are packed."""
        people, relayed = self._introductions.of(map(self._device, codes))
        as_of, group = self.signing["roster"]["as_of"], self.roster.group_mark()
        inviter = None if codes else self.signing["nickname"]
        said = Postscript(people, chain, carried, as_of, group, inviter, relayed, table)
        return link(self.signing["site"], packed(codes) if table else codes, write_postscript(said))


def _device_in(code: str) -> int:
    label = read_label(code)
    return device_of(label.player, label.nickname)


@call
def game(game: CountedGame, lines: Sequence[str], signing: Signing) -> Post:
    poster = _Poster(signing)
    shared = poster.game(game)
    code = write_code(shared)
    return {
        "text": messages.game_text(shared, lines, poster.link([code]) if code else ""),
        "carried": poster.link([code], carried=True) if code else None,
    }


@call
def day(
    title: str,
    score_label: str,
    date: str,
    runs: Sequence[Run],
    games: Sequence[DayGame],
    signing: Signing,
) -> Post:
    poster = _Poster(signing)
    played = [DayPart(poster.game(own["game"]), own["line"], own["short_line"]) for own in games]
    codes = [code for own in played if (code := write_code(own.shared))]
    streak = streak_through(runs, date)
    return {
        "text": messages.day_text(title, streak, score_label, played, poster.link(codes)),
        "carried": poster.link(codes, carried=True),
    }


@call
def table(
    title: str, kind: TableKind, lines: Sequence[TableLine], signing: Signing
) -> Sequence[Message]:
    """Several messages if the table does not fit one. Without results the link is the site."""
    poster = _Poster(signing)
    lines = [own for own in lines if poster.roster.shown(own["person"])]
    entries = [
        Entry([own["line"]], [poster.signed(code, own["person"]) for code in own["codes"]])
        for own in lines
    ]
    limit = messages.WEEK_LIMIT if kind == "week" else messages.MESSAGE_LIMIT

    def written(people: int) -> list[Message]:
        def address(codes: Sequence[str]) -> str:
            mark: TableMark = {"kind": kind, "people": people}
            return poster.link(codes, table=mark) if codes else signing["site"]

        return messages.split([title], entries, address, limit)

    whole = written(0)
    return whole if len(whole) == 1 else written(sum(bool(own.codes) for own in entries))


@call
def invitation(lines: Sequence[str], signing: Signing) -> Post:
    """Its link has no results. It names the player, and the group if there is one."""
    return {"text": messages.lines_text(lines, _Poster(signing).link([])), "carried": None}


@call
def challenge(lines: Sequence[str], podium: Podium, signing: Signing) -> Post:
    """Its link has the challenger's game and the player's answer, however many others answered."""
    poster, challenger, own = _Poster(signing), podium["challenger"], podium["own"]
    posted = [own, challenger] if own and not challenger["me"] else [challenger]
    codes = [poster.signed(row["code"], row["person"]) for row in posted]
    players = [row["device"] for row in posted[::-1]]
    link = poster.link(codes, _chain(players, [podium["first"]], 0))
    return {"text": messages.lines_text(lines, link), "carried": None}


def _chain(players: Sequence[int], seeds: Sequence[str], best_of: int) -> Chain | None:
    """A terminal's device has no id to post."""
    is_pair = len(players) == 2 and max(players) < PLAYER_IDS
    return Chain(players, seeds, best_of) if is_pair else None


@call
def series(
    heading: Sequence[str], legs: Sequence[Sequence[str]], series: Series, signing: Signing
) -> SeriesPost:
    """`legs` has each leg's lines. The links hold every leg, so any browser can show the score."""
    poster = _Poster(signing)
    entries = [
        Entry(lines, [poster.signed(r["code"], r["person"]) for r in leg["results"][::-1] if r])
        for lines, leg in zip(legs, series["legs"], strict=True)
    ]
    seeds = [leg["seed"][:SEED_DIGITS] for leg in series["legs"]]
    # A series is named by its first seed, even if that leg has not arrived here.
    seeds = list(dict.fromkeys([series["first"], *seeds]))
    # The devices that played the first leg, the challenger's first.
    players = [
        row["device"] if row else side["person"]
        for side, row in zip(series["sides"], series["legs"][0]["results"], strict=True)
    ][:: -1 if series["challenger"] else 1]
    chain = _chain(players, seeds, series["best_of"] if seeds[1:] else 0)

    def address(codes: Sequence[str], carried: bool = False) -> str:
        # A link opens on its first code, so the latest game goes first.
        return poster.link(codes[::-1], chain, carried)

    return {
        "messages": messages.series_messages(heading, entries, address),
        "carried": address([code for own in entries for code in own.codes], carried=True),
    }
