"""Every screen, in a profile that has something to show on each."""

from functools import cache

from diceoclock.core.setup import Format
from diceoclock.games.clock.catalogue import CATALOGUE
from diceoclock.play.record import CHALLENGE, Record
from diceoclock.sharing.code import SharedGame, write_code
from diceoclock.sharing.postscript import GroupMark
from tests.browser.links import ME, challenge_code, crowd_link, link_to, series_link
from tests.browser.player import TWO_FRAMES, Player, sentence
from tests.games import (
    NOON,
    TODAY,
    backup_of,
    begun_daily,
    challenge_result,
    daily_code,
    daily_record,
    daily_result,
    day,
    first_game,
    free_record,
    played,
    puzzles_record,
    seated,
    seed,
    shared_result,
    watch_records,
    written,
)
from web.packaging.sentences import languages

OWN_DEVICES = f"text=/^({'|'.join(sentence(own, 'devices.own') for own in languages())})$/"
HOUSEMATE = "[data-testid=housemate]"
LAST_WATCH = "[href$=tourbillon] .watch-face"
CROWD = ("Олександра-Вікторія", "Костянтин", "Оля", "Max", "Всеволод", "Іра", "Святослав", "Ян")
PAIR = ("Оля", "Костянтин")
MENU = "[data-testid=table-menu]"
PLAYERS = (MENU, "[data-testid=players]")
FRIENDS = {2: ("Іра", "watchmaker"), 3: ("Max", "beginner"), 4: ("Олександрина", "steady")}


def _view(game):
    return game.position.view()


@cache
def tables():
    def jump_trap(game):
        view = _view(game)
        return game.position.to_move == 0 and view["stop"]["jump"] and view["stop"]["only_face"]

    def long_stretch(game):
        view = _view(game)
        return view["stretch"] and len(view["stretch"]["misses"]) > 3 and view["stop"]["only_face"]

    def choice(game):
        return len(game.legal) > 2 and _view(game)["attempt"] > 2 and len(_view(game)["kept"]) == 2

    def different(game):
        return len(set(game.position.rolled))

    games = Format("games", 2)
    return {
        "clock-bot": first_game(jump_trap, "clock", ("Оля", "bot:watchmaker")),
        "clock-double": first_game(
            lambda g: _view(g)["doubling"] and _view(g)["risk"] > 4, "clock"
        ),
        "clock-endgame": first_game(long_stretch, "clock"),
        "clock-99": first_game(lambda g: _view(g)["total"] == 99, "clock", PAIR),
        "clock-crowd": played(
            seated("clock", CROWD), until=lambda g: len(g.moves) > 90 and _view(g)["bank"]
        ),
        "clock-duel": first_game(
            lambda g: g.position.passes and g.position.contender_faces, "clock-kids", CROWD[:3]
        ),
        "clock-kids": first_game(
            lambda g: len(g.moves) > 9 and _view(g)["risk"] == 3, "clock-kids", CROWD[2:5]
        ),
        "clock-real": written(seated("clock", PAIR, real=True), "8 6 12 5 stop 4 9"),
        "clock-four": written(
            seated("clock", CROWD[:4], real=True), "8 6 stop 12 5 stop 4 4 7 stop 12 9 6"
        ),
        "clock-stretch": first_game(
            lambda g: _view(g)["stretch"] and _view(g)["stop"]["only_face"], "clock", CROWD[:6]
        ),
        "watch-ladder": first_game(lambda g: _view(g)["stop"]["jump"], "watch-alpinist"),
        "watch-crowd": first_game(
            lambda g: g.position.stop_refusal() == "barred" and len(g.moves) > 40,
            "watch-archipelago",
            CROWD,
        ),
        "watch-bot": first_game(
            lambda g: len(g.position.events) > 3 and g.position.to_move == 0,
            "watch-tourbillon",
            ("Оля", "bot:steady"),
        ),
        "watch-duel": written(seated("watch-usurer", PAIR, real=True), "12 11 10 7 12 11 10 9"),
        "watch-real": written(seated("watch-chimera", PAIR, real=True), "8 9 stop 5"),
        "top3-choice": first_game(choice, "top3-joker", PAIR, games),
        "top3-five": first_game(lambda g: different(g) == 5 and "joker" in g.legal, "top3-joker"),
        "top3-four": first_game(lambda g: len(g.legal) == 5 and "keep6" in g.legal, "top3-joker"),
        "top3-bot": first_game(
            choice, "top3", ("", "bot:steady", "bot:steady"), Format("points", 30)
        ),
        "top3-three": first_game(
            lambda g: min(g.position.scores) > 9 and 1 in _view(g)["games_won"],
            "top3",
            ("Олександра",) * 2 + ("Max",),
            games,
        ),
        "top3-rescue": first_game(lambda g: "end" in g.legal, "top3-joker", CROWD, games),
        "top3-sum": first_game(
            lambda g: g.position.scores[0] > 8 and g.position.match.made == 1, "top3-joker"
        ),
        "clock-departed": written(
            played(seated("clock", CROWD[:5]), until=lambda g: g.position.turns == (3,) * 5),
            "bot:2:steady leave:4",
        ),
        "top3-real": written(seated("top3-joker", CROWD, match=games, real=True), "keep1 keep2"),
    }


def _third_round(game):
    return _view(game)["attempt"] == 3


def _finished():
    return {
        "result-crowd": played(seated("clock", CROWD)),
        "result-duel": first_game(
            lambda g: g.over and g.position.passes[1:], "clock-kids", CROWD[:3]
        ),
        "result-party": played(seated("clock", CROWD[1:5], 2)),
        "result-leaver": played(
            written(
                played(seated("top3", CROWD[2:6], 1, Format("points", 30)), until=_third_round),
                "leave:2 bot:3:steady",
            )
        ),
        "result-bot": played(seated("clock", ("", "bot:watchmaker")), "beginner"),
        "result-departed": played(written(seated("clock", CROWD[:3], 1), "bot:2:steady leave:3")),
        "result-match": played(seated("top3-joker", PAIR, 3, Format("games", 2)), "beginner"),
    }


def _about_to_finish(game):
    return _view(game)["hours"].count("finish") > 1


def _races():
    """Dailies in mid-game, against three ghosts and against the Watchmaker."""

    def late_in(game):
        return _view(game).get("attempt") == 10 or "finish" in _view(game).get("hours", ())

    return [
        begun_daily("clock", day(-6), late_in),
        begun_daily("top3", day(-6), late_in),
        begun_daily("clock", day(-10), lambda game: game.position.turns[0] == 4),
    ]


def _challenges():
    """A series that waits for the player, one that is over, and a challenge to points."""
    ira, me = {"player": 2, "nickname": "Іра"}, {"player": 1, "nickname": "Оля"}
    second = {"first": challenge_result(100)["seed"][:8], "number": 2, "players": [2, 1]}
    return [
        challenge_result(100, received=1, **me),
        challenge_result(100, "beginner", received=2, **ira),
        challenge_result(101, received=3, **ira) | {"series": second},
        challenge_result(102, "beginner", received=4, player=4, nickname="Олександрина"),
        challenge_result(102, received=5, **me),
        challenge_result(103, variant="top3", match=Format("points", 30), player=3, nickname="Max"),
    ]


def _puzzles_result(when, player):
    record = puzzles_record(when, right=4 - player)
    shared = SharedGame(record.game, when, player, FRIENDS.get(player, "Я")[0])
    return shared_result(write_code(shared))


def _on_watches():
    """Two stars and a hinted game on one watch, and a game under way on it."""
    *counted, hinted, begun = watch_records(
        "chimera", "watchmaker", "watchmaker", "steady", "steady"
    )
    hinted.hinted = True
    begun.game = first_game(lambda game: len(game.legal) > 1, "watch-chimera")
    return [*counted, hinted, begun]


def best_on_watches(count):
    """Games that earn every star of the first watches."""
    names = [rules.name.removeprefix("watch-") for rules in CATALOGUE[:count]]
    return [
        record
        for place, name in enumerate(names)
        for record in watch_records(name, *["watchmaker"] * 3, start=10 + 3 * place)
    ]


def _fill_a_shelf(player):
    records = best_on_watches(8)
    player.upload(backup_of(records))
    player.part("import-apply").click()
    player.part("take-back").wait_for()
    player.page.evaluate(f"location.hash = '#/game/{records[-1].id}'")
    player.part("full-shelf").wait_for()


def finish_the_day(player, nickname="Оля"):
    records = [daily_record(game) for game in ("clock", "top3", "watch")]
    player.upload(backup_of([*records, puzzles_record()], settings={"nickname": nickname}))
    player.part("import-apply").click()
    player.part("take-back").wait_for()
    player.page.evaluate("location.hash = '#/'")


def _share_the_day(player):
    player.part("hero").locator("button.primary").click()
    player.part("next-star").wait_for()


@cache
def rich_backup():
    days = [day(-back) for back in (0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14)]
    dailies = [daily_record("clock", when) for when in days]
    dailies += [daily_record("top3", when, "beginner") for when in days[1:]]
    dailies.append(daily_record("clock", day(-7), started_on=TODAY))
    dailies += [*_races(), puzzles_record(day(-1)), puzzles_record(TODAY, answers=2)]
    dailies += [daily_record("watch", day(-1)), begun_daily("watch", day(-6), _about_to_finish)]
    results = [daily_result("clock", when, player=1, nickname="Оля") for when in days[:5]]
    results += [
        daily_result(
            game, when, bot, player=player, nickname=name, hinted=(player, when) == (4, TODAY)
        )
        for player, (name, bot) in FRIENDS.items()
        for when in days[:5]
        for game in ("clock", "top3")
    ]
    results += [
        daily_result(game, day(-6), bot, player=player, nickname=name)
        for player, (name, bot) in FRIENDS.items()
        for game in ("clock", "top3")
    ]
    results += [
        daily_result("top3", when, "beginner", player=1, nickname="Оля") for when in days[1:5]
    ]
    results += [
        daily_result("watch", when, bot, player=player, nickname=name)
        for player, (name, bot) in FRIENDS.items()
        for when in (TODAY, day(-1), day(-6))
    ]
    results += [*_challenges(), *(_puzzles_result(day(-1), player) for player in (1, 2))]
    free = [free_record(name, game) for name, game in (tables() | _finished()).items()]
    answers = [
        Record(
            f"challenge-{seed(n)}", played(seated("clock", number=n), bot), NOON, TODAY, CHALLENGE
        )
        for n, bot in ((3, "watchmaker"), (4, "beginner"), (21, "watchmaker"), (5, "steady"))
    ]
    return backup_of(dailies + free + answers + _on_watches(), results, settings={"animal": "fox"})


def offer_a_backup(player):
    records = [daily_record("clock", day(-7)), daily_record("top3", day(-1), "watchmaker")]
    records[1].started -= 1
    player.upload(backup_of(records, me=9, settings={"nickname": "Олександрина"}) + "{torn")
    player.part("import-apply").wait_for()


def _shows(selector):
    return lambda player: player.page.wait_for_selector(selector)


def _parts(*test_ids):
    """Taps all but the last, which it waits for."""
    *tapped, last = (f"[data-testid='{own}']" for own in test_ids)
    return [*tapped, _shows(f"{last}:enabled")]


def _in_the_lesson(*moves):
    at_rest = _shows(".moves[aria-busy=false]")
    return [step for move in moves for step in (f"button[data-move={move}]:enabled", at_rest)]


def paste_a_chat(player):
    known = [daily_code(player=2, nickname="Іра", bot="watchmaker"), _challenges()[5]["code"]]
    player.page.locator("textarea").fill("\n".join([*known, daily_code()[:-3]]))
    player.page.wait_for_selector(".series-group")


def _series(dice, bots, **marks):
    """A link with Іра's games on these dice. The player's own are in the backup."""
    codes = [
        challenge_code(number, bot, player=2, nickname="Іра", **marks)
        for number, bot in zip(dice, bots, strict=True)
    ]
    return series_link(dice, codes[::-1], (2, ME))


def _import_a_day(player):
    player.upload(backup_of([daily_record("clock", day(-20))]))
    player.part("import-apply").click()


def _receiving():
    """Each adds to the profile, so they come last and in this order."""
    take_back, question = _shows("[data-testid=take-back]"), _shows("section.card .row")
    new, pasted = (daily_code("top3", player=n, nickname=CROWD[n - 5]) for n in (5, 6))
    own_id = f"r/{daily_code('top3', player=ME, nickname='Оля')}"
    pasted_receipt = f".receipt:has-text('{CROWD[1]}')"
    bots = ("beginner", "watchmaker", "beginner")

    on_a_watch = challenge_result(104, variant="watch-tourbillon", player=2, nickname="Іра")

    def paste(player):
        player.page.locator("textarea").fill(pasted)

    return {
        "link-new": (f"r/{new}", take_back),
        "paste-new": ("paste", paste, take_back),
        "imported": ("backup", _import_a_day, take_back),
        "link-own-id": (own_id, question),
        "link-merge": (link_to([new], [5], [3, 4]), question),
        "link-too-early": (
            f"r/{daily_code(when=day(31), player=2, nickname='Іра')}",
            _shows(".problem li"),
        ),
        "link-crowd": (crowd_link(51), _shows("dialog")),
        "received": ("friends/received", question),
        "received-results": (
            "friends/received",
            f"{pasted_receipt} summary",
            ".receipt .icon-button",
        ),
        "received-refusals": ("friends/received", "details.card summary"),
        "received-take-back": ("friends/received", ".receipt:has-text('Max') .button"),
        "link-deleted": (own_id, question, "section.card button", _shows("a.quiet-action")),
        "series-open": (_series((3, 4), bots[:2]), _shows("[data-testid=match]")),
        "series-won": (_series((3, 4, 21), bots), _shows(".match-verdict")),
        "result-deciding": (f"game/challenge-{seed(21)}", _shows(".match-verdict")),
        "series-void": (_series((5,), bots[:1], hinted=True), _shows(".standings")),
        "result-void": (f"game/challenge-{seed(5)}", _shows("[data-testid=verdict]")),
        "link-watch-challenge": (
            f"r/{on_a_watch['code']}",
            take_back,
        ),
        "dismissed": ("friends/challenges", ".unfinished:has-text('Max') .icon-button"),
    }


def _room():
    """The player's challenge that many have answered. They add people, so they come late."""
    bots = ("beginner", "steady", "beginner", "watchmaker", "watchmaker")
    codes = [
        challenge_code(102, bot, player=20 + n, nickname=CROWD[n + 1], hinted=n == 4)
        for n, bot in enumerate(bots)
    ]
    tied = [challenge_code(9, player=20 + n, nickname=CROWD[n + 1]) for n in range(5)]
    podium, code = f"challenge/{seed(102)[:8]}", _shows("[data-testid=qr]")
    return {
        "link-room": (f"r/{''.join(codes)}", _shows(".standings")),
        "podium": (podium, code),
        "podium-answer": (f"challenge/{seed(3)[:8]}", code),
        "podium-add": (podium, "[data-testid=add-answer]"),
        "link-room-tied": (f"r/{''.join(tied)}", _shows("[data-testid=entrants]")),
        "podium-unplayed": (f"challenge/{seed(9)[:8]}", _shows("[data-testid=entrants]")),
        "podium-missing": ("challenge/nothing", _shows("p.card")),
        "challenges-podiums": ("friends/challenges", _shows("[data-testid=to-podium]")),
        "invite-code": ("friends", "[data-testid=invite]", "[data-testid=show-qr]", code),
    }


def _groups():
    """They narrow the tables, so they come after every other screen that shows one."""
    family = GroupMark(7, "Велика родина Шевченків", [3])
    codes = [
        daily_code(player=own, nickname=FRIENDS[own][0], bot=FRIENDS[own][1]) for own in (2, 3)
    ]

    def paste(player):
        player.page.locator("textarea").fill(f"{codes[0]} {daily_code(player=8, nickname='Ніна')}")
        player.until_present("[data-testid=day-news][aria-busy=false]")

    table = _shows("[data-testid=table][aria-busy=false]")
    return {
        "link-invitation": (link_to([], [2], group=family, inviter="Іра"), _shows(".footer")),
        "link-table": (link_to(codes, [2], group=family), table),
        "friends-group": ("friends", table, _shows("[data-testid=group]")),
        "invite": ("friends", "[data-testid=invite]", _shows("[data-testid=invitation-text]")),
        "paste-newcomer": ("paste", paste),
        "groups": ("friends/people", _shows("[data-testid=edit-group]")),
        "group-edit": ("friends/people", "[data-testid=edit-group]"),
    }


@cache
def screens():
    """Each screen's name, its route, and what to click or do there."""
    games = {name: (f"game/{name}",) for name in tables()}
    iras = daily_code("top3", player=2, nickname="Іра", bot="watchmaker")
    carried = link_to([iras], [2], carried=True)
    return {
        "home": ("",),
        **games,
        "hint-warning": ("game/clock-double", "[data-key=KeyH]"),
        "help": ("game/clock-double", ".tools button:last-child"),
        "table-menu": ("game/clock-four", MENU),
        "help-kids": ("game/clock-kids", MENU, "[data-testid=help]"),
        "help-watch": ("game/watch-bot", MENU, "[data-testid=help]"),
        "players": ("game/clock-departed", *PLAYERS, _shows(".people-seated")),
        "players-leaving": ("game/clock-departed", *PLAYERS, "[data-testid=leave-0]"),
        "players-names": ("game/clock-departed", *PLAYERS, "[data-testid=mend-names]"),
        "players-latecomer": ("game/clock-departed", *PLAYERS, "[data-testid=add-player]"),
        "discard": ("", ".unfinished > button"),
        "result-daily": (f"daily/clock/{TODAY}",),
        "result-late": (f"daily/clock/{day(-7)}",),
        "result-details": (f"daily/clock/{day(-2)}", Player.unfold),
        "result-top3": (f"daily/top3/{day(-1)}",),
        **{name: (f"game/{name}",) for name in _finished()},
        "post-party": ("game/result-party", "[data-testid=party-picture]", _shows("img.picture")),
        "nickname": (f"daily/clock/{TODAY}", ".footer button"),
        "gauge": (f"daily/clock/{TODAY}", ".grades button"),
        "review-clock": (f"review/game/daily-clock-{TODAY}",),
        "review-departed": ("review/game/result-departed",),
        "review-match": ("review/game/result-match",),
        "new-together": ("new/together", ".switch:last-child"),
        "new-bots": ("new/bots", ".choice label:last-child"),
        "new-household": ("new/together", *(f"{HOUSEMATE} >> nth={n}" for n in (2, 0, 3))),
        "household": ("household",),
        "housemate": ("household", "[data-testid=household-person]"),
        "new-solo": ("new/solo",),
        "new-real": ("new/real",),
        "cabinet": ("cabinet", _shows(".star.gilded"), _shows(LAST_WATCH)),
        "watch-card": ("cabinet/chimera", _shows("[data-testid=star-progress]")),
        "watch-card-unplayed": ("cabinet/tourbillon",),
        "new-watch": ("new/bots/tourbillon",),
        "hint-for-stars": ("game/chimera-3", "[data-key=KeyH]"),
        "result-star": ("game/chimera-1",),
        "review-watch": ("review/game/chimera-2",),
        "retry-watch": ("game/chimera-2", "a.remark", _shows("[data-move]")),
        "result-no-star": ("game/chimera-2",),
        "learn": ("learn", _shows("[data-testid=habit]")),
        "idea-clock": ("idea/clock/stopping", _shows(".topic")),
        "idea-top3": ("idea/top3/score",),
        "retry": (f"review/game/daily-top3-{day(-1)}", ".card a.primary", _shows("[data-move]")),
        "practice-none": ("practice",),
        "puzzle": ("daily/puzzles", _shows("[data-move]")),
        **{f"puzzle-{n}": (f"game/daily-puzzles-{day(-1)}/{n}",) for n in (1, 4, 5)},
        "result-puzzles": (f"daily/puzzles/{day(-1)}",),
        "link-puzzles": (f"p/{_puzzles_result(TODAY, 2)['code']}",),
        "lesson": ("lesson",),
        "lesson-choice": ("lesson", *_in_the_lesson("roll", "roll")),
        "lesson-top3": ("lesson/top3", *_in_the_lesson("roll", "keep1")),
        "licences": ("licences",),
        "rules-clock": ("rules/clock",),
        "rules-top3": ("rules/top3",),
        "strategy-clock": ("strategy/clock",),
        "strategy-top3": ("strategy/top3",),
        "fairness": ("fairness/clock",),
        "sheet": ("sheet/top3/result-match",),
        "sheet-crowd": ("sheet/top3/top3-rescue",),
        "sheet-three": ("sheet/top3/top3-three",),
        "sheet-blank": ("sheet/top3",),
        "sheet-real": ("sheet/clock/clock-real",),
        "sheet-correcting": ("sheet/clock/clock-real", *_parts("turn-0.1.0", "enter-7", "correct")),
        "sheet-asking": ("sheet/clock/watch-duel", *_parts("turn-0.1.0", "enter-2", "enter-stop")),
        "sheet-real-crowd": (
            "sheet/top3/top3-real",
            *_parts("turn-0.1.0", "enter-keep3", "correct"),
        ),
        "friends-day": ("friends",),
        "friends-score": ("friends", ".one-table li:nth-child(2) button"),
        "friends-mark": ("friends/week", ".to-beat button"),
        "friends-wins": ("friends/all", ".one-table button"),
        "friends-hidden": ("friends/day/top3",),
        "friends-empty": (f"friends/day/clock/{day(-30)}",),
        "friends-week": ("friends/week",),
        "friends-month": (f"friends/month/{day(-1)}",),
        "friends-all": ("friends/all",),
        "friends-people": ("friends/people",),
        "friend": ("friend/2",),
        "friend-edit": ("friends/people", ".person button"),
        "challenges": ("friends/challenges",),
        "link-revenge": (f"r/{_challenges()[2]['code']}",),
        "link-answered": (f"r/{_challenges()[3]['code']}",),
        "link-challenge": (f"r/{_challenges()[5]['code']}",),
        "link-played": (f"r/{daily_code(player=2, nickname='Іра', bot='watchmaker')}",),
        "race-clock": (f"daily/clock/{day(-6)}", _shows(".ghost")),
        "race-top3": (f"daily/top3/{day(-6)}", _shows(".ghost")),
        "race-watchmaker": (f"daily/clock/{day(-10)}", _shows(".ghost")),
        "race-watch": (f"daily/watch/{day(-6)}", _shows(".ghost")),
        "result-days-watch": (f"daily/watch/{day(-1)}",),
        "friends-watch": (f"friends/day/watch/{day(-1)}",),
        "archive-watch": (f"archive/watch/{day(-1)[:7]}",),
        "link-watch": (f"r/{daily_code('watch', player=2, nickname='Іра', bot='watchmaker')}",),
        "new-link": ("new/link",),
        "own-devices": ("friends/people", OWN_DEVICES),
        "split": (
            "friends/people",
            OWN_DEVICES,
            ".device button",
        ),
        "paste": ("paste", paste_a_chat),
        "link": (f"r/{iras}",),
        "link-carried": (carried, _shows("[data-testid=accept]")),
        "claim": (carried, "section.card button", _shows("dialog .row")),
        "link-tomorrow": (f"r/{daily_code(when=day(1), player=2, nickname='Іра')}",),
        "link-damaged": (f"r/{daily_code()[:-3]}",),
        "stats": ("stats",),
        "archive": (f"archive/clock/{day(-1)[:7]}",),
        "settings": ("settings",),
        "backup": ("backup",),
        "exported": (
            "backup",
            "[data-testid=export]",
            lambda player: player.page.wait_for_selector(".card .row"),
        ),
        "erase": ("backup", ".danger"),
        "import-plan": ("backup", offer_a_backup),
        **_receiving(),
        "result-shelf": ("backup", _fill_a_shelf),
        "cabinet-shelf": ("cabinet", _shows(".filled"), _shows(LAST_WATCH)),
        "home-done": ("backup", finish_the_day, _shows(".hero .primary:enabled")),
        "home-star": ("", _share_the_day),
        "post-table": (f"friends/day/{day(-1)}", ".footer button", _shows("img.picture")),
        "post-recap": ("friends/week", "[data-testid=recap]", _shows("img.picture")),
        "post-day": (f"daily/clock/{day(-1)}", ".as-picture", _shows("img.picture")),
        **_groups(),
        **_room(),
        "roll-off": ("new/together", ".footer .primary", _shows("[data-testid=roll-off]")),
        "missing-game": ("game/nothing",),
        "not-found": ("nowhere",),
    }


SETTLED = """() => document.querySelector("h1") && !document.querySelector(".waiting")
  && !document.querySelector(".still-counting")
  && ![...document.querySelectorAll(".step-story")].some((part) => !part.textContent)
  && (!document.querySelector(".link") || document.querySelector(".footer, a.button, dialog"))
  && (!document.querySelector(".result") || document.querySelector(".share-text"))"""


def visit(player, name):
    """Opens a screen afresh, and waits until all of it is there."""
    route, *steps = screens()[name]
    page = player.page
    # A plan would wait for the player's return.
    if player.part("import-apply").count():
        page.keyboard.press("Escape")
    for address in ("nowhere/between", route):
        page.evaluate("(route) => { location.hash = `#/${route}`; }", address)
        page.evaluate(TWO_FRAMES)
    page.wait_for_function(SETTLED)
    for step in steps:
        step(player) if callable(step) else page.locator(step).first.click()
        page.evaluate(TWO_FRAMES)
        page.wait_for_function(SETTLED)
