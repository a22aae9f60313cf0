"""The moments of a table of several, and its result."""

from playwright.sync_api import expect

from diceoclock.core.setup import Format
from tests.games import backup_of, decisions, first_game, free_record, played, seated, written


def test_the_last_round_is_announced_once_and_the_result_has_awards_and_a_picture(player):
    game = written(seated("clock-kids", ("Ira", "Max", "Dan"), real=True), "12 11 10 9")
    page, announcement = player.seat_at(game).page, player.part("announcement")
    with player.timers_stopped():
        page.locator('[data-move="8"]').click()
        player.until_present('[data-count="5"]')
        player.context.clock.run_for(400)
        expect(announcement).to_contain_text("Last round!")
        page.locator(".announcement").click()
        expect(announcement).to_have_count(0)
    player.play([*game.moves, "8", "5"])
    player.button("Undo").click()
    player.at_move(5)
    assert announcement.count() == 0
    player.reload().at_move(5)
    assert announcement.count() == 0
    player.finish(written(game, "8 12 11 10 9 2 7 3 4 stop"))
    expect(player.part("party-headline")).to_have_text("Ira wins")
    expect(player.part("awards").locator("li")).to_have_text(
        ["Dan 7 A fine turn +7 points in round 1", "Max 0 The closest miss Got 51, just too many"]
    )
    assert "Ira: 50; Max: 0; Dan: 7" in player.part("race-chart").get_attribute("aria-label")
    player.part("party-picture").click()
    assert "MAX" in player.part("picture").get_attribute("alt").upper()
    assert player.part("picture-text").inner_text().endswith(player.url)


def test_a_bot_waits_while_the_winner_of_a_game_is_announced(player):
    def last_attempt(game):
        return game.position.to_move == 1 and game.position.view()["attempt"] == 5

    game = first_game(last_attempt, "top3", ("Olya", "bot:steady"), Format("games", 2))
    player.restore(backup_of([free_record("game", game)]))
    played(game, until=lambda game: game.position.match.past_games)
    ended = game.position.events[-1]
    player.open("game/game").until_present(".announcement")
    winner = ("Olya", "Steady")[ended["seat"]]
    expect(player.part("announcement")).to_contain_text(
        f"{winner} wins game 1With {max(ended['scores'])} points"
    )
    expect(player.page.locator(".message [aria-hidden]")).to_contain_text("Points:")
    assert len(player.stored_moves("game")) == len(decisions(game))
    player.page.keyboard.press("Escape")
    player.until("(n) => document.querySelector('[data-count]').dataset.count > n", len(game.moves))
