"""Whole games at the table, in every mode."""

import io
import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from diceoclock import Game, review
from diceoclock.core.setup import Format
from diceoclock.play.roll_off import roll_off, started_by
from tests.browser.links import results_in
from tests.browser.screens import CROWD
from tests.games import (
    NOON,
    backup_of,
    day,
    decisions,
    first_game,
    free_record,
    played,
    seated,
    written,
)

WATCH_WAKE_LOCK = """navigator.wakeLock.request = async () => {
  window.awake = true;
  return { release() { window.awake = false; } };
}"""


def set_up(player, way, game, *choices, with_roll_off=False):
    """Fills in the form for a game that the engine has already played."""
    setup, page = game.setup, player.open(f"new/{way}").page
    for choice in choices:
        player.choose(choice)
    if setup.format:
        page.locator("[inputmode=numeric]").fill(str(setup.format.length))
    for place, seat in enumerate(setup.seats if way != "solo" else (), 1):
        if place > 2:
            player.button("Add a player").click()
        if seat.bot:
            page.get_by_label(f"Who plays in seat {place}").select_option(seat.bot)
        else:
            page.get_by_label(f"Name of player {place}").fill(seat.name)
    if setup.seed:
        player.deal(setup.seed)
    if setup.seed and not setup.solo:
        page.get_by_label("Roll for who starts").set_checked(with_roll_off)
    player.button("Start").click()


def test_three_players_go_through_sudden_death_and_have_a_rematch(player):
    names = ("Оля", "<i>Max</i>", "Ira")
    game = first_game(lambda g: any(e["type"] == "tied" for e in g.position.events), "clock", names)
    set_up(player, "together", game)
    player.play(decisions(game))
    expect(player.page.locator("h1")).to_contain_text("Sudden death", ignore_case=True)
    expect(player.text("A tie for the highest face")).to_be_visible()
    expect(player.page.locator(".pass")).to_contain_text(["A tie", "sudden death"])
    text = player.finish(played(game))
    faces = zip(*game.position.passes[-1], strict=True)
    named = ", ".join(f"{names[seat]} — {face}" for seat, face in faces)
    expect(player.page.locator(".headline")).to_contain_text(f"Sudden death: {named}.")
    assert re.search(r"🏆 <i>Max</\si>\s—\s100", text) and "#/r/" not in text
    player.button("Rematch").click()
    expect(player.page.locator(".chips li")).to_have_text(
        ["To play: <i>Max</i> 0", "Ira 0", "Оля 0"]
    )
    leader = names[game.position.winner]
    expect(player.reload().page.locator("h1")).to_contain_text(f"tonight {leader} 1")
    player.open("new/together")
    expect(player.page.get_by_label("Name of player 3")).to_have_value("Ira")


def test_a_match_of_games_with_the_joker_starts_with_a_roll_off(player):
    listed = next(
        g
        for n in range(9)
        if roll_off((g := seated("top3-joker", ("Оля", "Max"), n, Format("games", 2))).setup)[0]
    )
    set_up(player, "together", listed, "TOP 3", "With the joker", with_roll_off=True)
    expect(player.page.get_by_role("dialog")).to_contain_text("Max starts")
    player.button("Play").click()
    game = played(Game(started_by(listed.setup, 1)), until=lambda g: g.position.match.past_games)
    player.play(decisions(game))
    ended = game.position.events[-1]
    expect(player.page.locator(".message")).to_contain_text(
        "Max — {}, Оля — {}".format(*ended["scores"])
    )
    expect(player.page.locator(".chips .games-won")).to_contain_text(
        [f"games won: {won}" for won in game.position.match.games_won]
    )
    played(game)
    assert "joker" in game.moves
    text = player.finish(game)
    winner = game.setup.seats[game.position.winner].name
    expect(player.page.locator(".headline h2")).to_have_text(f"{winner} wins")
    expect(player.page.locator(".headline")).to_contain_text("2 games won")
    expect(player.part("awards")).to_contain_text(f"{min(game.position.match.games_won)} game")
    assert re.search(rf"🏆 {winner}\s—\s2\b", text)
    player.unfold().link("Sheet").click()
    won = player.page.get_by_role("row", name="Games won").get_by_role("cell")
    expect(won).to_have_text([str(games) for games in game.position.match.games_won])


def test_a_points_match_can_end_in_a_draw(player):
    game = first_game(
        lambda g: g.over and g.position.winner is None, "top3", ("a", "b"), Format("points", 12)
    )
    set_up(player, "together", game, "TOP 3", "Points")
    player.finish(game)
    expect(player.page.locator(".headline h2")).to_have_text("A draw")


@pytest.mark.parametrize(("variant", "choice"), [("clock", "Clock"), ("top3", "TOP 3")])
def test_bots_play_their_own_moves(player, variant, choice):
    match = Format("games", 1) if variant == "top3" else None
    game = played(seated(variant, ("", "bot:watchmaker", "bot:beginner"), 1, match))
    set_up(player, "bots", game, choice)
    player.finish(game)
    assert player.stored_moves(player.page.url.rpartition("/")[2]) == game.moves
    expect(player.unfold().text("estimate")).to_be_visible()


@pytest.mark.parametrize(
    ("variant", "match", "choices", "moves", "ending"),
    [
        ("clock-kids", None, ["Kids’ version"], "5 stop 12 11 10 9 8", "7"),
        (
            "top3-joker",
            Format("attempts", 1),
            ["TOP 3", "With the joker", "Attempts"],
            "keep1 keep2 joker4 end keep2 keep6",
            "end",
        ),
    ],
)
def test_real_dice_undo_past_the_end_of_a_turn_and_of_the_game(
    player, variant, match, choices, moves, ending
):
    player.context.add_init_script(WATCH_WAKE_LOCK)
    game = written(seated(variant, ("a", "b"), match=match, real=True), moves)
    set_up(player, "real", game, *choices)
    player.at_move(0)
    player.page.wait_for_function("window.awake")
    assert "real dice" in player.finish(game)
    player.until("!window.awake")
    for count in reversed(range(len(game.moves))):
        player.button("Undo").click()
        player.skip_tap_delay()
        player.at_move(count)
    expect(player.part("score")).to_have_text("0")
    assert player.rows("facts", "games/") == []
    player.play([*game.moves[:-1], ending])
    player.at_move(len(game.moves)) if ending == "7" else player.part("details").wait_for()


@pytest.mark.long
def test_solo_records_are_kept_apart(player):
    player.open("settings").page.get_by_label("Kids’ version of Clock").check()
    games = sorted(
        (played(seated("clock-kids", number=n)) for n in range(4)), key=lambda g: g.position.turns
    )
    for hour, game, is_record in ((13, games[1], 0), (14, games[3], 0), (15, games[0], 1)):
        # The first game is known by its time, and is no record.
        player.set_time(f"{day(0)}T{hour}:00:00Z")
        set_up(player, "solo", game)
        player.finish(game)
        expect(player.page.get_by_text("A new record")).to_have_count(is_record)
    expect(player.button("Undo")).to_have_count(0)
    player.open("new/solo")
    expect(
        player.text(f"Record (Kids’ version): {games[0].position.turns[0]} turn")
    ).to_be_visible()
    player.choose("Classic")
    expect(player.text("No record yet")).to_be_visible()


def test_the_buttons_say_what_they_will_do_in_any_language(player):
    player.seat_at(written(seated("clock", real=True), "8 12 10 stop 8 6 12 5 stop 12 stop 3"))
    expect(player.part("stop")).to_have_text("Stop: 91 + 5 → 96: only a 4 finishes")
    player.button("Hint").click()
    player.button("Show it").click()
    expect(
        player.text("Stopping jumps you to 96, where only a 4 finishes: 12 more turns on average.")
    ).to_be_visible()
    player.button("Got it").click()
    player.part("table-menu").click()
    player.part("help").click()
    player.choose("Українська")
    player.button("Закрити").click()
    player.page.locator('[data-move="8"]').click()
    expect(player.part("stop")).to_have_text("Стоп: із 99 фінішувати неможливо")
    expect(player.part("stop")).to_be_disabled()
    expect(player.page.locator("html")).to_have_attribute("lang", "uk")


def test_a_hint_marks_the_game_for_good(player):
    game = written(seated("clock", number=1), "roll")
    player.seat_at(game)
    player.button("Hint").click()
    player.button("Show it").click()
    expect(player.text("Best: Roll")).to_be_visible()
    text = player.reload().finish(played(game))
    assert "with hints" in text and results_in(text)[0]["hinted"]
    expect(player.page.get_by_text("A new record")).to_have_count(0)


def test_animals_are_picked_and_remembered_and_equal_names_are_told_apart(player):
    page = player.open("new/together").page
    for place, animal in ((1, "Penguin"), (2, "Lion")):
        page.get_by_label(f"Name of player {place}").fill("Оля")
        player.choose(animal)
    page.get_by_label("Roll for who starts").uncheck()
    player.deal(seated("clock").setup.seed)
    player.button("Start").click()
    expect(page.locator(".chips .name")).to_have_text(["Оля (1)", "Оля (2)"])
    tints = []
    for count, animal in ((0, "penguin"), (2, "lion")):
        player.play(["roll", "stop"][:count])
        player.at_move(count)
        face = page.locator(".chip.current .face")
        expect(face).to_have_css("background-image", re.compile(animal))
        tints.append(page.locator(".tint").evaluate("(t) => getComputedStyle(t).backgroundColor"))
    assert tints[0] != tints[1]
    player.open("new/together").reload()
    expect(page.get_by_role("radio", name="Penguin")).to_be_checked()
    player.choose("Lion")
    page.get_by_label("Name of player 2").focus()
    expect(page.get_by_role("radio", name="Penguin")).to_be_checked()


def test_the_kids_version_speaks_to_a_child(player):
    player.seat_at(written(seated("clock-kids", ("Оля", "Max"), real=True), "12 11 10"))
    expect(player.page.get_by_role("group", name="to exactly 50")).to_be_visible()
    expect(player.text("Anything but 1, 10, 11 or 12!")).to_be_visible()
    moves = ["12", "11", "10", "5", "stop", "12", "11", "10", "stop", "12", "8", "7"]
    message = player.page.locator(".message [aria-hidden]")
    player.play(moves[:10])
    expect(message.locator("p")).to_have_text(
        ["Оля · Hooray, exactly 50!", "Max · Your last turn! Try for exactly 50."]
    )
    player.part("table-menu").click()
    player.part("help").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Collect exactly 50")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("100")


def test_home_tells_the_truth_about_unfinished_games_and_lets_old_ones_go(player):
    def one_nil(game):
        return game.position.match.games_won == (1, 0)

    match = first_game(one_nil, "top3", ("Оля", "Max"), Format("games", 2))
    games = {"a": match, **{name: written(seated("clock"), "roll") for name in "bcd"}}
    player.restore(backup_of([free_record(*item) for item in games.items()])).open()
    tiles = player.link("Continue:")
    expect(tiles.first).to_contain_text("Games won: Оля — 1, Max — 0")
    expect(player.link("2 more unfinished games")).to_be_visible()
    player.button("Discard this game").last.click()
    player.page.get_by_role("button", name="Discard", exact=True).click()
    expect(player.link("1 more unfinished game is")).to_be_visible()
    player.open("daily/top3").play(["roll"])
    player.set_time(f"{day(8)}T12:00:00Z")
    expect(player.open().link("Continue:")).to_contain_text(["TOP 3 · 1 January"])
    expect(tiles).to_have_count(1)
    expect(player.button("Discard this game")).to_have_count(0)
    player.link("Archive").click()
    expect(tiles).to_have_count(4)


def test_a_child_gets_a_head_start(player):
    player.open("new/together").page.get_by_label("Name of player 1").fill("Оля")
    player.page.get_by_label("Roll for who starts").uncheck()
    player.page.get_by_label("A house rule").check()
    player.page.get_by_label("Head start of player 1").fill("20")
    player.button("Start").click()
    expect(player.part("score")).to_have_text("20")
    expect(player.text("house rule: Оля +20")).to_be_visible()


def test_a_score_sheet_prints_on_one_page(new_player):
    player = new_player(painted=True)
    matches = {
        "long": Format("attempts", 100),
        "games": Format("games", 3),
        "short": Format("attempts", 5),
    }
    player.restore(
        backup_of(
            [
                free_record(name, played(seated("top3", CROWD, 0, match)))
                for name, match in matches.items()
            ]
        )
    )
    for route in ("", *(f"/{name}" for name in matches)):
        player.open(f"sheet/top3{route}")
        if not route:
            player.page.get_by_label("Players").select_option("8")
        expect(player.page.locator(".sheet thead").first.locator("td, th")).to_have_count(9)
        for paper in ("A4", "Letter"):
            assert len(PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages) == 1, paper


@pytest.mark.parametrize("variant", ["clock", "top3"])
def test_the_fairness_pages_python_prints_the_games_rolls(player, variant):
    game = played(seated(variant))
    real = written(seated("clock-kids", real=True), "12 11 10 9 8")
    later = replace(free_record("real", real), started=NOON + 1)
    player.restore(backup_of([free_record("game", game), later])).open("learn")
    player.link("Fair dice").nth(["clock", "top3"].index(variant)).click()
    printed = subprocess.check_output(
        [sys.executable, "-c", player.page.locator("pre").inner_text()], text=True
    )
    if variant == "clock":
        rolls = [move for move in game.moves if move != "stop"]
        assert printed.split()[: len(rolls)] == rolls
    else:
        assert str(json.loads(f"[{game.moves[0]}]")) in printed.splitlines()[0]


def test_the_review_steps_through_a_game(player):
    game, pair = played(seated("clock"), "beginner"), played(seated("clock", "ab"), "watchmaker")
    player.restore(backup_of([free_record("game", game)])).open("review/game/game")
    expect(player.page.locator(".lead")).to_contain_text(
        f"{game.position.turns[0]} turns, where best play averages 15.2"
    )
    expect(player.page.get_by_role("heading", name="The costliest decision")).to_be_visible()
    player.page.get_by_role("slider").press("End")
    expect(player.page.locator(".step-story")).to_contain_text("Exactly 100! Lucky by")
    player.restore(backup_of([free_record("pair", pair)])).open("review/game/pair")
    stop = pair.moves.index("stop")
    player.page.get_by_role("slider").fill(str(stop + 1))
    after = pair.position_at(stop + 1)
    mover = after.events[0]["seat"]
    expect(player.page.locator(".clock-picture").last).to_contain_text(
        f"{'ab'[mover]} · Score: {after.scores[mover]} of 100"
    )
    player.page.get_by_role("slider").fill("1")
    expect(player.page.locator(".step-story")).to_contain_text(re.compile("a: (un)?lucky by"))


def test_a_mistaken_roll_is_told_with_its_answer(player):
    game = played(seated("clock"), "stop-at-32")
    steps = review(game).steps
    number = next(n for n, step in enumerate(steps) if step.move == "roll" and step.cost > 0.01)
    player.restore(backup_of([free_record("game", game)])).open("review/game/game")
    player.page.get_by_role("slider").fill(str(number + 1))
    expect(player.page.locator(".step-story")).to_contain_text("cost")
    answer = player.page.locator(".step-story ~ details")
    answer.locator("summary").click()
    expect(answer).to_contain_text(re.compile("(Unl|L)ucky by"))


def test_enter_rolls_after_a_reload_and_after_the_roll_off_is_clicked_away(player):
    player.open("daily/clock").reload()
    expect(player.part("roll")).to_be_focused()
    player.open("new/together").page.locator(".footer .primary").click()
    player.page.locator("dialog .primary").click()
    expect(player.part("roll")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.page.wait_for_selector("[data-count]:not([data-count='0'])")
