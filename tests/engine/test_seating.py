"""A latecomer, mended names, the next game's seats, and two copies of a rewritten game."""

import json
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from diceoclock import Game, Setup
from diceoclock.api import seats as calls
from diceoclock.core.errors import BadSetup, Damaged, IllegalMove
from diceoclock.core.setup import Format, Seat
from diceoclock.history.changes import changes_of
from diceoclock.history.copies import counted_games
from diceoclock.league.roster import Roster
from diceoclock.play import seating
from diceoclock.play.record import CHALLENGE, PRACTICE, read_record, write_record
from diceoclock.play.variants import VARIANTS
from tests.engine.friends import roster_json
from tests.games import NOON, TODAY, daily_record, free_record, played, seated, written

LATE = Seat("Ян", animal="frog")
NEXT = ("next", "next", NOON, TODAY)


def real(moves, names="ABC", variant="clock", **fields):
    return replace(free_record("id", written(seated(variant, names, real=True), moves)), **fields)


def joined(record):
    return seating.reseated(record, [*record.game.setup.seats, LATE])


def renamed(record, name="Оля"):
    first, *others = record.game.setup.seats
    return seating.reseated(record, [replace(first, name=name), *others])


def again(record):
    return read_record(write_record(seating.rematch(record, *NEXT)))


def names(game):
    return [seat.bot or seat.name for seat in game.setup.seats]


@pytest.mark.parametrize(
    ("record", "where"),
    [
        (real(""), "this_game"),
        (real("1 1 5"), "this_game"),
        (real("1 1 5 stop"), "new_game"),
        (real("1 1 5 stop 1"), "new_game"),
        (real("leave:3 1"), "this_game"),
        (real("leave:3 1 1"), "new_game"),
        (real("1 1 leave:3"), "new_game"),
        (real("5", "A"), "this_game"),
        (real("5 stop", "A"), "new_game"),
        (real("keep6 keep6 keep1", variant="top3"), "this_game"),
        (real("keep6 keep6 keep6", variant="top3"), "new_game"),
        (real("", "ABCDEFG"), "this_game"),
        (real("", "ABCDEFGH"), None),
        (real("leave:1", "ABCDEFGH"), "new_game"),
        (real("leave:1", "AB"), None),
    ],
)
def test_a_latecomer_joins_until_the_first_round_is_over(record, where):
    assert calls.offers(write_record(record))["latecomer"] == where
    if where == "this_game":
        assert joined(record).game.moves == record.game.moves
    else:
        with pytest.raises(BadSetup):
            joined(record)


@pytest.mark.parametrize("variant", ["clock", "clock-kids", "watch-ruin", "top3-joker"])
def test_a_joined_game_goes_as_if_all_had_begun_it(variant):
    game = played(seated(variant, ("A", "B")), until=lambda game: game.position.to_move == 1)
    record = joined(replace(free_record("id", game), tally=(2, 1)))
    assert (record.tally, record.reseats, len(game.setup.seats)) == ((2, 1, 0), 1, 2)
    reopened = read_record(write_record(record)).game
    assert played(reopened).moves == played(seated(variant, ("A", "B", "Ян"))).moves


def test_each_new_name_counts_once_and_changes_nothing_else():
    record = real("5 stop leave:2 leave:3")
    once = renamed(record)
    assert (names(once.game), once.game.position) == (["Оля", "B", "C"], record.game.position)
    assert [own.reseats for own in (once, renamed(once), renamed(once, "A"))] == [1, 1, 2]
    assert json.loads(write_record(renamed(real(""))))["version"] == 2
    first, *others = record.game.setup.seats
    assert seating.reseated(record, [replace(first, animal="pig"), *others]).reseats == 1
    assert once.corrections == 0


@pytest.mark.parametrize("count", [-1, 10**6, True, "1"])
@pytest.mark.parametrize("field", ["corrections", "reseats"])
def test_a_count_of_changes_is_checked(field, count):
    with pytest.raises(Damaged, match=field):
        read_record(json.dumps(json.loads(write_record(real(""))) | {field: count}))


@pytest.mark.parametrize(
    "seats",
    [[Seat()], [Seat()] * 4, [Seat(), Seat(head_start=5)], [Seat(), Seat(bot="steady")]],
)
def test_nothing_but_names_is_mended(seats):
    with pytest.raises(BadSetup, match="only names"):
        seating.reseated(free_record("id", seated("clock", "AB")), seats)


@pytest.mark.parametrize(
    "record",
    [
        daily_record("clock"),
        replace(daily_record("clock"), mode=PRACTICE),
        replace(free_record("id", seated("clock")), mode=CHALLENGE),
    ],
    ids=lambda record: record.mode,
)
def test_a_game_on_shared_dice_keeps_its_seat(record):
    for change in (renamed, joined):
        with pytest.raises(BadSetup, match="cannot be changed"):
            change(record)
    offers = calls.offers(write_record(record))
    assert offers == {"seats": [{"leaving": None, "bots": [], "ending": None}], "latecomer": None}


def test_a_registered_game_refuses_coming_and_going(monkeypatch):
    closed = replace(VARIANTS["clock"], name="closed", number=None, open_table=False)
    monkeypatch.setitem(VARIANTS, "closed", closed)
    record = free_record("id", Game(Setup("closed", (Seat(), Seat()), seed="1")))
    with pytest.raises(IllegalMove, match="in closed nobody leaves"):
        record.game.play("leave:1")
    with pytest.raises(BadSetup, match="in closed nobody joins"):
        joined(record)
    offers = calls.offers(write_record(record))
    assert (offers["latecomer"], offers["seats"][0]["leaving"]) == (None, None)
    assert names(renamed(record).game)[0] == "Оля"


@pytest.mark.parametrize(
    ("table", "moves", "seated_next", "tally"),
    [
        ("ABCD", "leave:2", ["C", "D", "A"], (3, 4, 1)),
        ("ABCD", "leave:1 bot:3:steady", ["B", "steady", "D"], (2, 0, 4)),
        # Leaving a game of two gives it up, and so does leaving the bots to it.
        ("AB", "leave:1", ["B", "A"], (3, 1)),
        (("A", "bot:steady"), "bot:1:beginner", ["steady", "A"], (2, 1)),
    ],
)
def test_a_rematch_is_for_those_who_stayed(table, moves, seated_next, tally):
    game = written(seated("top3", table, match=Format("games", 2)), moves)
    record = replace(free_record("id", game), tally=(1, 2, 3, 4)[: len(table)])
    following = again(record)
    assert (names(following.game), following.tally) == (seated_next, tally)
    assert (following.game.setup.seed, following.game.setup.format) == ("next", game.setup.format)
    assert seating.in_step(following, record, record) is following


def test_a_new_game_has_everyone_who_is_at_the_table():
    record = real("1 leave:2 1 5", tally=(1, 2, 0))
    everyone = [*record.game.setup.seats, LATE]
    new = seating.with_latecomer(record, everyone, *NEXT)
    game, tally = new.game, new.tally
    assert (names(game), tally, game.moves) == (["A", "C", "Ян"], (1, 0, 0), [])
    assert (game.setup.real_dice, game.setup.seats[-1].animal) == (True, "frog")
    assert seating.with_latecomer(replace(record, tally=()), everyone, *NEXT).tally == ()
    with pytest.raises(BadSetup, match="no latecomer"):
        seating.with_latecomer(record, everyone[:-1], *NEXT)


def test_a_rematch_follows_the_winner_and_the_names_of_its_last_game():
    was, last = real("leave:1", "AB", tally=(2, 0)), real("leave:2", "AB", tally=(2, 0))
    following = joined(again(was))
    assert (again(was).version, following.tally) == (1, (1, 2, 0))
    mended = seating.in_step(following, was, renamed(last))
    assert (names(mended.game), mended.tally) == (["B", "Оля", "Ян"], (0, 3, 0))
    assert list(map(write_record, counted(following, mended))) == [write_record(mended)]
    assert seating.in_step(following, was, replace(last, id="other")) is following


def test_two_who_stayed_have_their_rematch_without_the_leaver():
    assert names(again(real("leave:2")).game) == ["C", "A"]


def test_a_solo_games_rematch_follows_nothing():
    assert seating.rematch(real("", "A"), *NEXT).follows is None


@pytest.mark.parametrize(("sooner", "tally"), [(1, (1, 0)), (0, ())])
def test_the_tally_lasts_for_less_than_twelve_hours(sooner, tally):
    now = NOON + 12 * 3_600_000 - sooner
    assert seating.rematch(real("leave:1", "AB"), "next", "next", now, TODAY).tally == tally


def test_a_new_game_gets_a_tally_only_once_its_last_game_has_a_winner():
    was, won = real("", "AB"), real("leave:1", "AB")
    new = seating.with_latecomer(was, [*was.game.setup.seats, LATE], *NEXT)
    assert seating.in_step(new, was, joined(was)) is new
    assert seating.in_step(new, was, won).tally == (0, 1, 0)


def test_a_rematch_keeps_its_own_mended_name_and_gets_no_namesakes():
    was = real("leave:1", "AB")
    swapped = seating.reseated(was, was.game.setup.seats[::-1])
    assert names(seating.in_step(again(was), was, swapped).game) == ["A", "B"]
    assert names(seating.in_step(renamed(again(was)), was, swapped).game) == ["Оля", "B"]
    assert names(seating.in_step(joined(again(was)), was, renamed(was, "ян")).game)[1] == "A"


@pytest.mark.parametrize("follows", [{"id": "a"}, {"id": "a", "places": [-1]}, {"places": []}, 1])
def test_the_link_to_the_last_game_is_checked(follows):
    with pytest.raises(Damaged):
        read_record(json.dumps(json.loads(write_record(real(""))) | {"follows": follows}))


def facts(*records):
    return [
        {"id": own.id, "record": write_record(own), "device": None, "touched": 0} for own in records
    ]


def counted(*records):
    either = [
        counted_games(own, [], Roster(roster_json()))
        for own in (facts(*records), facts(*records[::-1]))
    ]
    assert either[0] == either[1]
    return [read_record(game["record"]) for game in either[0]]


def arrival(stored, arriving):
    both = (
        {"games": facts(own), "results": [], "roster": roster_json()} for own in (stored, arriving)
    )
    found = changes_of(*both, TODAY)
    return found["fates"][0], [change["effect"] for change in found["changes"]]


SLIP = real("5 stop 6 stop leave:1", "AB")
MENDED = {"corrections": 1, "rewrites": ({"0.1.0": ("5 stop", "9 stop")},)}
SHORTENED = {"corrections": 1, "rewrites": ({"0.1.1": ("6 stop leave:1", "")},)}


@pytest.mark.parametrize(
    ("later", "plan"),
    [
        (renamed(SLIP), ("advance", [])),
        (replace(SLIP, corrections=2), ("advance", [])),
        (real("9 stop 6 stop leave:1", "AB", **MENDED), ("displace", ["dropped"])),
        (real("9 stop", "AB", **SHORTENED), ("displace", ["dropped"])),
    ],
)
def test_the_copy_with_more_corrections_counts_and_the_slip_does_not_return(later, plan):
    assert list(map(write_record, counted(SLIP, later))) == [write_record(later)]
    assert arrival(SLIP, later) == plan
    assert arrival(later, SLIP) == ("same", [])


def test_a_copy_that_was_played_on_takes_the_names_of_a_renamed_one():
    begun = played(seated("clock", "AB"), until=lambda game: len(game.moves) == 9)
    for early, late in (
        (real("5 stop", "AB"), SLIP),
        (free_record("id", begun), free_record("id", played(seated("clock", "AB")))),
    ):
        for copies in ((renamed(early), late), (early, renamed(late))):
            assert list(map(write_record, counted(*copies))) == [write_record(renamed(late))]
        assert arrival(renamed(early), late) == arrival(late, renamed(early)) == ("advance", [])


def test_a_latecomer_outranks_neither_further_moves_nor_a_correction():
    early = real("5 stop", "AB")
    for other in (SLIP, real("9 stop", "AB", **MENDED)):
        counts, kept = counted(joined(early), other)
        assert (counts.game.moves, names(counts.game)) == (other.game.moves, ["A", "B"])
        assert names(kept.game) == ["A", "B", "Ян"]
    assert list(map(write_record, counted(joined(early), early))) == [write_record(joined(early))]


@pytest.mark.parametrize("changed", [MENDED, {"corrections": 2}])
def test_a_copy_that_was_played_on_elsewhere_is_kept_beside_a_corrected_one(changed):
    here, elsewhere = real("9 stop 6", "AB", **changed), real("5 stop 6 stop 7 stop 8", "AB")
    assert [own.game.moves for own in counted(here, elsewhere)] == [
        here.game.moves,
        elsewhere.game.moves,
    ]


def test_a_correction_counts_before_any_number_of_new_names_and_takes_them():
    mended = real("9 stop 6 stop leave:1", "AB", **MENDED)
    twice = renamed(renamed(SLIP, "Ола"))
    (both,) = counted(twice, mended)
    assert (both.game.moves, names(both.game)) == (mended.game.moves, ["Оля", "B"])
    assert arrival(mended, twice) == ("advance", [])
    assert arrival(twice, mended) == ("displace", ["dropped"])


def imported(records):
    games, nothing = [], {"results": [], "roster": roster_json()}
    for arriving in facts(*records):
        plan = changes_of({"games": games, **nothing}, {"games": [arriving], **nothing}, TODAY)
        games += [arriving] * len(plan["fresh"])
    return tuple(own["record"] for own in counted_games(games, [], Roster(roster_json())))


def test_the_order_of_imports_does_not_matter():
    early, mended = real("5 stop", "AB"), real("9 stop 6", "AB", **MENDED)
    copies = [early, SLIP, mended, real("5 stop 7 stop 8", "AB"), replace(early, corrections=2)]
    copies += [renamed(early), renamed(SLIP, "Іра"), renamed(renamed(mended), "Max")]
    copies += [joined(early), joined(renamed(early)), joined(mended)]
    for three in combinations(copies, 3):
        assert len(set(map(imported, permutations(three)))) == 1, facts(*three)
