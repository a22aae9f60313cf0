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

from diceoclock import Game
from diceoclock.core.setup import Format
from diceoclock.play.roll_off import roll_off, started_by
from diceoclock.sharing.code import read_code
from tests.browser.screens import CROWD
from tests.games import backup_of, decisions, first_game, free_record, played, seated, written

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
        page.get_by_role("spinbutton").fill(str(setup.format.length))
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


def seat_at(player, game):
    player.restore(backup_of([free_record("game", game)]))
    player.open("game/game").at_move(len(game.moves))


def test_three_players_go_through_sudden_death_and_have_a_rematch(player):
    names = ("Оля", "<i>Max</i>", "Ira")
    game = first_game(lambda g: any(e["type"] == "tied" for e in g.position.events), "clock", names)
    set_up(player, "together", game)
    player.play(decisions(game))
    expect(player.page.locator("h1")).to_contain_text("sudden death")
    expect(player.text("A tie for the highest face")).to_be_visible()
    text = player.finish(played(game))
    assert f"🏆 {names[game.position.winner]} 100" in text and "#/r/" not in text
    player.button("Rematch").click()
    expect(player.page.locator(".chips li")).to_have_text(["<i>Max</i> 0", "Ira 0", "Оля 0"])
    player.open("new/together")
    expect(player.page.get_by_label("Name of player 3")).to_have_value("Ira")


def test_a_match_of_games_with_the_joker_starts_with_a_roll_off(player):
    listed = next(
        g
        for n in range(9)
        if roll_off((g := seated("top3-joker", ("Оля", "Max"), n, Format("games", 2))).setup)[0]
    )
    set_up(player, "together", listed, "TOP 3", "With the joker", with_roll_off=True)
    expect(player.page.get_by_role("dialog")).to_contain_text("First to play: Max")
    player.button("Play").click()
    game = played(Game(started_by(listed.setup, 1)))
    assert "joker" in game.moves
    text = player.finish(game)
    winner = game.setup.seats[game.position.winner].name
    expect(player.page.locator(".headline h2")).to_have_text(winner)
    games_won = sorted(game.position.match.games_won, reverse=True)
    expect(player.page.locator(".podium .score")).to_have_text([str(won) for won in games_won])
    assert re.search(rf"🏆 {winner} 2\b", text)
    player.link("Sheet").click()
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
    expect(player.text("an estimate")).to_be_visible()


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
    assert not player.page.evaluate("window.awake")
    for count in reversed(range(len(game.moves))):
        player.button("Undo").click()
        player.at_move(count)
    expect(player.part("score")).to_have_text("0")
    assert player.stored("summaries") == []
    player.play([*game.moves[:-1], ending])
    player.at_move(len(game.moves)) if ending == "7" else player.part("share-text").wait_for()


def test_solo_records_are_kept_apart_and_a_challenge_is_compared(new_player):
    player, friend = new_player(), new_player()
    player.open("settings").page.get_by_label("Kids’ version of Clock").check()
    games = sorted(
        (played(seated("clock-kids", number=n)) for n in range(4)), key=lambda g: g.position.turns
    )
    for game, is_record in ((games[1], True), (games[3], False), (games[0], True)):
        set_up(player, "solo", game)
        text = player.finish(game)
        expect(player.page.get_by_text("A new record")).to_have_count(int(is_record))
    expect(player.button("Undo")).to_have_count(0)
    player.open("new/solo")
    expect(player.text(f"Best: {games[0].position.turns[0]} turn")).to_be_visible()
    player.choose("Classic")
    expect(player.text("No record yet")).to_be_visible()

    friend.page.goto(text.split()[-1])
    friend.button("Play the same dice").click()
    reply = friend.finish(played(Game(games[0].setup), "beginner"))
    expect(friend.page.locator(".standings li")).to_have_count(2)
    player.page.goto(reply.split()[-1])
    expect(player.page.locator(".standings li")).to_have_count(2)


def test_the_buttons_say_what_they_will_do_in_any_language(player):
    seat_at(player, written(seated("clock", real=True), "8 12 10 stop 8 6 12 5 stop 12 stop 3"))
    expect(player.part("stop")).to_have_text("Stop: 91 + 5 → 96, where only a 4 finishes")
    player.button("Hint").click()
    player.button("Show it").click()
    expect(
        player.text("Stopping jumps you to 96, where only a 4 finishes: 12 more turns on average.")
    ).to_be_visible()
    player.button("Got it").click()
    player.button("Rules and language").click()
    player.choose("Українська")
    player.button("Закрити").click()
    player.page.locator('[data-move="8"]').click()
    expect(player.part("stop")).to_have_text("Стоп: із 99 фінішувати неможливо")
    expect(player.part("stop")).to_be_disabled()
    expect(player.page.locator("html")).to_have_attribute("lang", "uk")


def test_a_hint_marks_the_game_for_good(player):
    game = written(seated("clock", number=1), "roll")
    seat_at(player, game)
    player.button("Hint").click()
    player.button("Show it").click()
    expect(player.text("Best: Roll")).to_be_visible()
    text = player.reload().finish(played(game))
    assert "with hints" in text and read_code(text.rpartition("/")[2]).hinted
    expect(player.page.get_by_text("A new record")).to_have_count(0)


def test_rolling_until_a_choice_stops_there_and_can_be_interrupted(player):
    def drags_on(game):
        ahead = Game(game.setup)
        ahead.restore(game.moves)
        played(ahead, until=lambda g: len(g.legal) > 1)
        return (
            game.position.scores[0] > 94
            and not ahead.over
            and len(ahead.moves) - len(game.moves) > 14
        )

    game = first_game(drags_on, "clock", bot="beginner")
    seat_at(player, game)
    player.button("Roll until I have a choice").click()
    player.button("Pause the rolls").click()
    expect(player.part("roll")).to_be_enabled()
    choice = len(played(game, until=lambda g: len(g.legal) > 1).moves)
    assert len(player.stored_moves("game")) < choice
    player.button("Roll until I have a choice").click()
    player.at_move(choice)
    expect(player.part("stop")).to_be_enabled()


def test_a_tap_skips_the_tumble_without_making_a_move(new_player):
    player = new_player(reduced_motion="no-preference", has_touch=True)
    player.context.clock.install(time=1_798_804_800)
    player.open("daily/clock").at_move(0)
    player.context.clock.pause_at(1_798_804_800 + 600)
    player.part("roll").click()
    player.page.locator(".d12.tumbling").wait_for(state="attached")
    assert (player.part("bank").inner_text(), len(player.stored("games"))) == ("0", 1)
    finger = player.context.new_cdp_session(player.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 260, "y": 590}]}
    )
    expect(player.part("bank")).to_have_text("12")
    player.context.clock.resume()
    player.at_move(1)
    player.page.evaluate("addEventListener('click', () => { window.lifted = true; }, true)")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_function("window.lifted")
    assert player.page.locator('[data-count="1"][aria-busy=false]').count() == 1


def test_children_get_a_head_start_and_a_gentle_prompt(player):
    player.open("settings").page.get_by_label("Stop now?").check()
    game = seated("clock", ("Оля", "Max"))
    seats = (replace(game.setup.seats[0], head_start=20), game.setup.seats[1])
    game = played(
        Game(replace(game.setup, seats=seats)), "stop-after-5", lambda g: g.position.view()["risky"]
    )
    player.open("new/together").page.get_by_label("Name of player 1").fill("Оля")
    player.page.get_by_label("Roll for who starts").uncheck()
    player.page.get_by_label("A house rule").check()
    player.page.get_by_label("Head start of player 1").fill("20")
    player.deal(game.setup.seed)
    player.button("Start").click()
    expect(player.part("score")).to_have_text("20")
    expect(player.text("house rule: Оля +20")).to_be_visible()
    player.play(decisions(game))
    expect(player.text("Stop now?")).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_score_sheet_prints_on_one_page(player, paper):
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
        assert len(PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages) == 1


@pytest.mark.parametrize("variant", ["clock", "top3"])
def test_the_fairness_pages_python_prints_the_games_rolls(player, variant):
    game = played(seated(variant))
    player.restore(backup_of([free_record("game", game)])).open("review/game/game")
    player.link("Fair dice").click()
    printed = subprocess.check_output(
        [sys.executable, "-c", player.page.locator("pre").inner_text()], text=True
    )
    if variant == "clock":
        rolls = [move for move in game.moves if move != "stop"]
        assert printed.split()[: len(rolls)] == rolls
    else:
        assert str(json.loads(f"[{game.moves[0]}]")) in printed.splitlines()[0]


def test_the_review_steps_through_a_game(player):
    game = played(seated("clock"), "beginner")
    player.restore(backup_of([free_record("game", game)])).open("review/game/game")
    expect(player.page.locator(".lead")).to_contain_text(
        f"{game.position.turns[0]} turns, where best play averages 15.2"
    )
    expect(player.page.get_by_role("heading", name="The costliest decision")).to_be_visible()
    player.page.get_by_role("slider").press("End")
    expect(player.page.locator(".step-story")).to_contain_text("Exactly 100! Good luck")
