"""How a player comes to see each animation.

A scene sets the stage, and returns the action to film with the cues to wait for.
"""

from dataclasses import replace
from functools import partial

from diceoclock import Game
from diceoclock.core.setup import Format
from tests.browser.links import challenge_code
from tests.browser.screens import CROWD, PAIR, best_on_watches
from tests.games import (
    TODAY,
    backup_of,
    daily_record,
    daily_result,
    day,
    decisions,
    first_game,
    free_record,
    needs_a_tap,
    played,
    seated,
)

LANDING = (".tumbling", ".fresh:not(:has(.tumbling))")
RESULT = ".just-ended:has(.share-text)"


def _tap(player, selector):
    target = player.page.locator(selector).first
    target.wait_for()
    return lambda: target.evaluate("(target) => target.click()")


def _go(player, route):
    return lambda: player.page.evaluate("(route) => { location.hash = `#/${route}`; }", route)


def _last_move(player, record, cues, records=()):
    """Seats the player one move before the record's end."""
    game = record.game
    before = Game(game.setup)
    for move in decisions(game)[:-1]:
        before.play(move)
    player.restore(backup_of([*records, replace(record, game=before)]))
    player.open(f"game/{record.id}").at_move(len(before.moves))
    return _tap(player, f'[data-move="{decisions(game)[-1]}"][aria-disabled=false]'), cues


def _move(variant, reaches, *cues, names=PAIR):
    def scene(player):
        return _last_move(player, free_record("game", first_game(reaches, variant, names)), cues)

    return scene


def _fired(kind):
    return lambda game: any(event["type"] == kind for event in game.position.events)


def _last_event(kind):
    return lambda game: bool(game.moves) and game.position.events[-1]["type"] == kind


def _game_won(player):
    def reaches(game):
        return _last_event("game_won")(game) and needs_a_tap(*list(game.steps())[-1][:2])

    game = first_game(reaches, "top3-joker", PAIR, Format("games", 2))
    return _last_move(player, free_record("game", game), (".announcement",))


def _clock_roll(kind, also=lambda event: True):
    def reaches(game):
        return any(own["type"] == kind and also(own) for own in game.position.events)

    return _move("clock", reaches, *LANDING)


def _watch_roll(name, kind):
    def reaches(game):
        return _fired(kind)(game) and not _fired("overshoot")(game) and game.position.score > 0

    return _move(f"watch-{name}", reaches, *LANDING, names=("",))


def _chosen(move, kept):
    """A die that the player chose, since a forced keep plays itself."""

    def reaches(game):
        if not game.moves or not game.moves[-1].startswith(move):
            return False
        *_, (before, _, _) = game.steps()
        return len(before.legal()) > 1 and len(before.view()["kept"]) == kept

    return reaches


def _engine_starting(game, cue, player):
    """The table is drawn from its preview, and the engine never answers."""
    player.open().offline_ready()
    player.page.add_init_script("Worker.prototype.postMessage = () => {}")
    player.page.goto(f"{player.url}#/daily/{game}")
    player.page.reload()
    return _tap(player, "[data-move=roll][aria-disabled=false]"), (cue,)


def _daily_result(cheer, bot, past):
    """`past` counts back to the days already played, which decide the honour."""

    def scene(player):
        records = [daily_record("clock", day(-back), "watchmaker") for back in past]
        cues = (".watch > .lid", f".just-ended:has([data-cheer={cheer}]):has(.share-text)")
        return _last_move(player, daily_record("clock", TODAY, bot), cues, records)

    return scene


def _copy(game):
    copy = Game(game.setup)
    copy.restore(game.moves)
    return copy


def _rolling_for_the_finish(player):
    def far_off(game):
        return game.position.score == 88 and len(played(_copy(game)).moves) > len(game.moves) + 9

    player.seat_at(first_game(far_off, "clock"))
    return _tap(player, "[data-testid=finish]"), (".misses li + li", ".tumbling")


def _won_match(player):
    game = played(seated("clock", PAIR))
    return _last_move(player, free_record("game", game), (".watch > .lid", RESULT))


def _last_star(watches, cue):
    def scene(player):
        *earlier, last = best_on_watches(watches)
        return _last_move(player, last, (".watch > .lid", f".just-ended:has({cue})"), earlier)

    return scene


def _cabinet(route, cue, player):
    player.open("settings")
    return _go(player, route), (cue,)


def _lifted_watch(player):
    return player.open("cabinet").link("Canyon").hover, ("a:hover",)


def _roll_off(cues, player):
    player.open("new/together")
    return _tap(player, ".footer .primary"), cues


def _flat_handover(player):
    player.page.set_viewport_size({"width": 1024, "height": 768})
    scene = _move("clock", _fired("stopped"), ".moment", names=CROWD[:4])(player)
    player.part("table-menu").click()
    player.part("flat-switch").click()
    return scene


def _help(player):
    player.open("daily/clock").at_move(0)
    return _tap(player, ".tools button:last-child"), ("dialog[open]",)


def _podium(player):
    bots = ("steady", "watchmaker", "beginner")
    results = [
        daily_result(bot=bot, player=number, nickname=CROWD[number])
        for number, bot in enumerate(bots, 1)
    ]
    player.restore(backup_of([daily_record("clock")], results))
    return _go(player, "friends"), (".steps",)


def _invitation(player):
    player.open("paste")
    return _go(player, f"r/{challenge_code(3, 'steady', player=2, nickname='Іра')}"), (
        ".invitation-picture",
    )


def _lesson_roll(player):
    player.open("lesson")
    return _tap(player, "[data-testid=roll]"), LANDING


def _puzzle_answer(player):
    player.open("daily/puzzles")
    return _tap(player, "[data-move][aria-disabled=false]"), ("[data-testid=answer]",)


# These need the files in the browser's cache, and so a service worker and their own Python.
BEFORE_THE_ENGINE = {
    "clock-in-the-air": partial(_engine_starting, "clock", ".d12.tumbling"),
    "top3-in-the-air": partial(_engine_starting, "top3", ".shaking"),
}

SCENES = BEFORE_THE_ENGINE | {
    "clock-throw": _move("clock", lambda game: len(game.moves) == 1, ".tumbling"),
    "clock-bust": _clock_roll("bust", lambda event: len(event["hours"]) > 2),
    "clock-fatal-one": _clock_roll("fatal_one", lambda event: event["lost"]),
    "clock-overshoot": _clock_roll("overshoot", lambda event: event["lost"]),
    "clock-full-circle": _clock_roll("full_circle"),
    "clock-doubled": _clock_roll("doubled"),
    "clock-half-circle": _move(
        "clock",
        lambda game: _fired("half_circle")(game) and not _fired("overshoot")(game),
        *LANDING,
    ),
    "clock-stop": _move("clock", _fired("stopped"), ".moment"),
    "clock-gain": _move(
        "clock",
        lambda game: _fired("stopped")(game) and game.position.score > 45,
        ".gain",
        names=("",),
    ),
    "clock-jump": _move("clock", _fired("jumped"), ".moment"),
    "clock-sudden-death": _clock_roll("sudden_death"),
    "clock-tie": _clock_roll("tied"),
    "clock-last-round": _move("clock", _last_event("finished"), ".tumbling", ".announcement"),
    "top3-game-won": _game_won,
    "clock-finish": _move("clock", _fired("finished"), ".tumbling", ".lid", names=("",)),
    "clock-for-the-finish": _rolling_for_the_finish,
    "watch-climb": _move("watch-alpinist", _fired("jumped"), ".moment", names=("",)),
    "watch-lifebuoy": _watch_roll("lifebuoy", "forgiven"),
    "watch-twin": _watch_roll("gemini", "twinned"),
    "watch-minus": _watch_roll("usurer", "subtracted"),
    "watch-bell": _watch_roll("belfry", "full_circle"),
    "watch-bonus": _watch_roll("marathon", "half_circle"),
    "watch-crack": _watch_roll("porcelain", "fatal_one"),
    "watch-finish": _move("watch-rocket", _fired("finished"), ".tumbling", ".lid", names=("",)),
    "top3-throw": _move("top3-joker", lambda game: len(game.moves) == 1, ".tumbling"),
    "top3-keep": _move("top3-joker", _chosen("keep", 1), ".climbing"),
    "top3-joker": _move("top3-joker", _chosen("joker", 2), ".climbing"),
    "top3-landing": _move(
        "top3-joker", _chosen("keep", 1), ".climbing", ".tumbling", ".dice:not(.tumbling)"
    ),
    "top3-row-scored": _move(
        "top3-joker",
        lambda game: _chosen("keep", 2)(game) and game.moves[-1] == "keep6",
        ".ended",
    ),
    "result-record": _daily_result("record", "steady", past=(4,)),
    "result-milestone": _daily_result("milestone", "steady", past=(1, 2)),
    "result-flawless": _daily_result("flawless", "watchmaker", range(3, 30)),
    "result-winner": _won_match,
    "result-star": _last_star(1, ".just-won"),
    "result-shelf": _last_star(8, ".full-shelf"),
    "cabinet": partial(_cabinet, "cabinet", ".next-up"),
    "cabinet-hover": _lifted_watch,
    "watch-card": partial(_cabinet, "cabinet/alpinist", ".showcase"),
    "roll-off-throw": partial(_roll_off, (".flying",)),
    "roll-off-crown": partial(_roll_off, (".flying", ".wears-crown")),
    "flat-handover": _flat_handover,
    "dialog": _help,
    "podium": _podium,
    "invitation": _invitation,
    "lesson": _lesson_roll,
    "puzzle-answer": _puzzle_answer,
}
