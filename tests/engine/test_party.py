"""Every award and chart of random parties, recounted from the written moves alone."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from diceoclock import DiceOClockError, MoveError
from diceoclock.analysis.party import party
from diceoclock.core.setup import Format
from diceoclock.games.clock import story as clock_story
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.games.top3 import story as top3_story
from diceoclock.play.bots import bot_named
from tests.games import seated, written

FORMATS = [
    *(Format("attempts", n) for n in (1, 5)),
    Format("points", 20),
    *(Format("games", n) for n in (1, 2, 3)),
]
MISSES = ("near_miss", "near_game")


def random_party(number, variant, match=None):
    """Careless players, of whom some leave. Every third game has real dice."""
    random, real = Random(number), number % 3 == 0
    game = seated(variant, "abcdefgh"[: 2 + number % 7], number, match, real)
    leaving = 0.02 if number % 4 == 0 else 0
    while not game.over:
        if random.random() < leaving:
            with suppress(MoveError):
                game.play(f"leave:{random.randrange(len(game.setup.seats)) + 1}")
            continue
        careless = match or random.random() < 0.2
        move = (
            random.choice(game.legal)
            if careless
            else bot_named(game.variant, "steady")(game.position)
        )
        game.play(random.randint(1, 12) if real and move == "roll" else move)
    return game


def moves_by_seat(game):
    """The engine only says whose move it is. What the move did is worked out here."""
    for (before, _, _), move in zip(game.steps(), game.moves, strict=True):
        yield before.to_move, move


def settle(rules, score, faces):
    """A turn's rolls by the rules page: the bank, the good rolls, the ending and the last total."""
    taken, bank, good, double, spare = set(rules.fatal), 0, 0, False, rules.spare
    for face in faces:
        if face in taken:
            if not spare or face in rules.fatal:
                return bank, good, "bust", None
            spare = False
            continue
        gain = face * (-1 if face in rules.minus else 1) * (2 if double else 1)
        total = score + bank + gain + sum(rules.bonuses[good : good + 1])
        if rules.window is not None and total > rules.target + rules.window:
            return bank, good, "overshoot", total
        taken |= {face, (face + rules.twin - 1) % 12 + 1}
        bank, good, double = total - score, good + 1, face in rules.doublers
        if total >= rules.target:
            return bank, good, "finish", total
    return bank, good, None, None


def recount_clock(game):
    rules, players = game.position.rules, len(game.setup.seats)
    lines, faces, rolled_off, left = [[0] for _ in range(players)], [], set(), set()
    feats, counts = defaultdict(list), Counter()
    for seat, move in moves_by_seat(game):
        score, at = lines[seat][-1], len(lines[seat])
        if move.startswith("leave:"):
            left.add(int(move[6:]) - 1)
            continue
        if score == rules.target:
            rolled_off.add(seat)
            continue
        bank, *_ = settle(rules, score, faces)
        if move == "stop":
            reached = dict(rules.ladders).get(score + bank, score + bank)
            counts["stops", seat] += 1
            counts["ladders" if rules.is_watch else "jumps", seat] += reached != score + bank
        else:
            face = int(move)
            counts["rolls", seat] += 1
            counts["twelves", seat] += face == 12 and 12 not in {*rules.fatal, *rules.minus}
            counts["ones", seat] += face == 1 and 1 in rules.fatal
            if bank > 0 and score + bank not in rules.barred:
                ends = [settle(rules, score, [*faces, own])[2] for own in range(1, 13)]
                losing = [end in ("bust", "overshoot") for end in ends]
                feats["bold", seat] += [] if losing[face - 1] else [(sum(losing), at)]
            faces.append(face)
            bank, good, ending, total = settle(rules, score, faces)
            feats["run", seat].append((good, at))
            if not ending:
                continue
            reached = rules.target if ending == "finish" else score
            if ending != "finish":
                feats["lost", seat].append((bank, at))
            if ending == "overshoot":
                feats["near_miss", seat].append((total, at))
        feats["turn", seat].append((reached - score, at))
        lines[seat].append(reached)
        faces = []
    for seat in rolled_off - left - {game.position.winner}:
        counts["duel", seat] = rules.target
    return [lines], feats, counts


def recount_top3(game):
    players, games, misses = len(game.setup.seats), [], []
    feats, counts, kept, joker, cost, left = defaultdict(list), Counter(), [], 0, 0, set()
    lines = [[0] for _ in range(players)]
    for (before, _, after), move in zip(game.steps(), game.moves, strict=True):
        seat, ended = before.to_move, move == "end"
        if move.startswith("leave:"):
            left.add(int(move[6:]) - 1)
        elif move.startswith("keep"):
            kept.append(int(move[4:]))
        elif move.startswith("joker"):
            kept.append(int(move[5:] or joker))
            cost = 1
        elif not ended:
            dice, _, face = move.partition("/")
            joker = int(face or joker)
            ended = kept and max(*map(int, dice.split(",")), 0 if cost else joker) <= kept[-1]
        if ended or len(kept) == 5 or 6 in kept:
            points = (sum(kept[2:]) or len(kept)) - cost
            feats["attempt", seat].append((points, 0))
            feats["row", seat].append((len(kept), 0))
            if not games and len(lines[seat]) == 1:
                counts["start", seat] = points
            facts = {"jokers": cost, "rows": len(kept) > 2, "sixes": 6 in kept, "ones": 1 in kept}
            for kind, n in {**facts, "points": points}.items():
                counts[kind, seat] += n
            lines[seat].append(lines[seat][-1] + points)
            kept, joker, cost = [], 0, 0
        totals = {own: lines[own][-1] for own in range(players) if own not in left}
        is_full = game.setup.format.kind == "games" and all(len(lines[own]) == 6 for own in totals)
        if is_full or after.to_move is None:
            if any(line[1:] for line in lines) or not games:
                games.append(lines)
            gaps = {own: max(totals.values()) - total for own, total in totals.items()}
            misses += [(own, gap, len(games)) for own, gap in gaps.items() if gap]
            lines = [[0] for _ in range(players)]
    for seat, gap, at in misses:
        feats["near_game" if games[1:] else "near_miss", seat].append((gap, at))
    for at, lines in enumerate(games, 1):
        for seat, line in enumerate(lines):
            feats["game", seat].append((line[-1], at))
    return games, feats, counts


def check(game, recount):
    """Returns the awards that it has found true."""
    result, seats = party(game), range(len(game.setup.seats))
    games, feats, counts = recount(game)
    for lines in games:
        for step in range(1, max(map(len, lines))):
            scores = {seat: line[step] for seat, line in enumerate(lines) if len(line) > step}
            for seat, score in scores.items():
                others = [own for other, own in scores.items() if other != seat]
                counts["lead", seat] += bool(others) and score > max(others)
    feats.update({key: [(n, 0)] for key, n in counts.items()})
    drawn = [panel["lines"] for panel in result["chart"]["panels"]]
    if len(games) <= 4:
        assert drawn == games
    else:
        assert [line[-1] for line in drawn[0]] == list(game.position.games_won())
    awards = {own["seat"]: own["award"] for own in result["placings"] if own["award"]}
    assert awards.keys() == set(seats) - {game.position.winner}
    for seat, award in awards.items():
        kind = award["kind"]
        if kind == "company":
            assert not counts["rolls", seat] and not counts["points", seat]
            continue
        greatest = min if kind in MISSES else max
        best = {own: greatest(n for n, _ in feats[kind, own]) for own in seats if feats[kind, own]}
        assert (award["n"], award["at"]) in feats[kind, seat] and award["n"] == best[seat] > 0
        assert award["top"] == (best[seat] == greatest(best.values()))
        level = [own for own in best if own != seat and best[own] == best[seat]]
        assert award["level"] == (level if award["top"] else [])
    return list(awards.values())


def test_the_awards_of_clock_and_of_every_watch_are_true():
    variants = ["clock", "clock-kids"] * 40 + [rules.name for rules in CATALOGUE] * 3
    games = [random_party(number, variant) for number, variant in enumerate(variants)]
    awards = [award for game in games for award in check(game, recount_clock)]
    assert {own["kind"] for own in awards} == {*get_args(clock_story.AwardKind), "company"}
    assert any(own["level"] for own in awards)


def test_the_awards_of_top_3_are_true_in_every_format():
    games = [
        random_party(number, ("top3", "top3-joker")[number // 2 % 2], FORMATS[number // 5 % 6])
        for number in range(150)
    ]
    awards = [award for game in games for award in check(game, recount_top3)]
    assert {own["kind"] for own in awards} == {*get_args(top3_story.AwardKind), "company"}
    assert any(game.position.winner is None for game in games)


@pytest.mark.parametrize(("variant", "match"), [("clock", None), ("top3", Format("games", 2))])
def test_a_full_table_gets_seven_different_awards(variant, match):
    for number in (6, 13, 27, 34, 41):
        placings = party(random_party(number, variant, match))["placings"]
        assert len({own["award"]["kind"] for own in placings[1:]}) == 7


def awards_of(game):
    return [own["award"] for own in party(game)["placings"]]


def test_a_feat_that_the_winner_outdid_is_not_called_the_greatest():
    game = written(seated("clock-kids", "ab", real=True), "12 11 10 9 8 2 3 stop")
    assert awards_of(game) == [
        None,
        {"kind": "turn", "n": 5, "at": 1, "top": False, "level": []},
    ]


def test_a_player_who_left_before_a_roll_is_thanked_and_comes_last():
    game = written(seated("clock-kids", "abc", real=True), "leave:1 12 11 10 9 8 1")
    result = party(game)
    assert [own["seat"] for own in result["placings"]] == [1, 2, 0]
    assert [own["kind"] for own in awards_of(game)[1:]] == ["rolls", "company"]
    assert result["chart"]["panels"][0]["lines"] == [[0], [0, 50], [0, 0]]


def test_in_a_draw_everyone_has_an_award_and_those_who_drew_come_first():
    game = seated("top3", "abc", match=Format("attempts", 1), real=True)
    result = party(written(game, "keep6 keep1 keep2 keep6 keep2 keep3 keep6"))
    assert result["first"] == [1, 2] and all(awards_of(game))


def test_a_game_under_way_has_no_awards():
    with pytest.raises(DiceOClockError, match="finished game"):
        party(seated("clock", "ab"))
