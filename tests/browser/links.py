"""Links as friends' phones write and read them. Each is given as its route."""

from diceoclock.play.record import SEED_DIGITS
from diceoclock.sharing.chat import ChatReader
from diceoclock.sharing.code import SharedGame, write_code
from diceoclock.sharing.postscript import Chain, Postscript, Someone, write_postscript
from tests.games import daily_code, played, seated, seed, shared_result

ME, BOB = 1, 2


def results_in(text):
    reader = ChatReader(text)
    found = [shared_result(code) for code, _ in reader.read()]
    assert reader.problems == []
    return found


def link_to(codes, *people, **said):
    """Each of the people is a list of devices, and the first of them is the sender."""
    postscript = Postscript([Someone(devices) for devices in people], **said)
    return f"r/{''.join(codes)}{write_postscript(postscript)}"


def challenge_code(number, bot="steady", **sender):
    return write_code(SharedGame(played(seated("clock", number=number), bot), **sender))


def series_link(numbers, codes, players=(BOB, ME)):
    """Its games are on the dice of these numbers. The first player has challenged, and posts."""
    chain = Chain(players, [seed(number)[:SEED_DIGITS] for number in numbers])
    return link_to(codes, *([player] for player in players), chain=chain)


def crowd_link(people):
    return f"r/{''.join(daily_code(player=100 + n, nickname=f'P{n}') for n in range(people))}"
