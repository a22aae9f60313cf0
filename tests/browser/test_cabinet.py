"""Earning a watch's stars."""

from playwright.sync_api import expect

from tests.games import decisions, played, seated


def test_three_stars_are_earned_offline_and_are_in_the_cabinet_after_a_reload(new_player, server):
    player = new_player().open()
    player.offline_ready()
    server.stop()
    player.link("Cabinet").click()
    player.link("Next star: Firefighter").click()
    games = [played(seated("watch-firefighter", number=n), "watchmaker") for n in range(3)]
    player.deal(games[0].setup.seed)
    player.part("play").click()
    player.play(decisions(games[0])[:1])
    player.at_move(1)
    player.page.go_back()
    news = player.part("star-news")
    for game, begin, told in zip(
        games, ("Continue", "Play again", "Play again"), ("First", "Second", "Third"), strict=True
    ):
        player.deal(game.setup.seed)
        player.button(begin).click()
        player.until_present(".table")
        player.finish(game)
        expect(news).to_contain_text(f"{told} star!")
    expect(player.part("next-star")).to_have_text("Next: Lifebuoy")
    assert len(player.stored("games")) == len(games)

    player.reload()
    expect(news).to_contain_text("Third star!")
    expect(player.page.locator(".just-ended")).to_have_count(0)
    news.click()
    # The Cabinet needs no engine.
    player.page.add_init_script("Worker.prototype.postMessage = () => {}")
    player.page.reload()
    expect(player.link("Firefighter 3 of 3 stars")).to_be_visible()
    expect(player.page.get_by_role("img", name="3 of 72 stars")).to_be_visible()
