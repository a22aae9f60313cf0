"""One of the Cabinet's watches on the day's dice."""

from diceoclock.dailies.clock import ClockDaily
from diceoclock.dailies.daily import Rota
from diceoclock.games.clock import WATCHES
from diceoclock.games.clock.rules import WATCH_PREFIX


def _rota(since: str, names: str) -> Rota:
    watches = {watch.name: watch for watch in WATCHES}
    return Rota(since, [watches[WATCH_PREFIX + name] for name in names.split()])


class _Watch(ClockDaily):
    name = "watch"
    variant = WATCHES[0]
    # A released rota never changes. docs/architecture.md says how to add a later one.
    rotas = (
        _rota(
            "2027-01-01",
            # Each column is a shelf.
            """
            firefighter  echo      lighthouse
            usurer       alpinist  chimera
            marathon     ruin      archipelago
            gemini       ferry     rocket
            lifebuoy     mirror    labyrinth
            belfry       domino    sniper
            canyon       seesaw    tourbillon
            porcelain    jackpot   eclipse
            """,
        ),
    )


DAILY = _Watch()
