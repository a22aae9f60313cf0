"""Earning a watch's stars."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.player import sentence
from tests.games import decisions, played, seated
from tests.marks import long


@pytest.mark.parametrize("language", ["en", long("uk"), long("ru")])
def test_three_stars_are_earned_offline_and_are_in_the_cabinet_after_a_reload(
    new_player, server, language
):
    said = partial(sentence, language)
    player = new_player(locale=language).open()
    expect(player.text(said("offline.ready"))).to_be_visible()
    server.stop()
    player.page.locator("nav [href='#/cabinet']").click()
    name = said("variant.watch-firefighter")
    player.link(f"{said('cabinet.next')} {name}").click()
    games = [played(seated("watch-firefighter", number=n), "watchmaker") for n in range(3)]
    player.deal(games[0].setup.seed)
    player.part("play").click()
    player.play(decisions(games[0])[:1])
    player.at_move(1)
    player.page.go_back()
    news = player.part("star-news")
    for star, game in enumerate(games, 1):
        player.deal(game.setup.seed)
        # The card continues the game that was left.
        (player.part("play") if star == 1 else player.button(said("result.again"))).click()
        player.until_present(".table")
        player.finish(game)
        expect(news).to_contain_text(said(f"cabinet.star.{star}"))
    expect(player.part("next-star")).to_contain_text(said("variant.watch-lifebuoy"))
    assert len(player.stored("games")) == len(games)

    player.reload()
    expect(news).to_contain_text(said("cabinet.star.3"))
    expect(player.page.locator(".just-ended")).to_have_count(0)
    news.click()
    # The Cabinet needs no engine.
    player.page.add_init_script("Worker.prototype.postMessage = () => {}")
    player.page.reload()
    expect(player.link(f"{name} 3 ").locator(".star.gilded")).to_have_count(3)
    expect(player.page.get_by_role("img", name="72")).to_contain_text("3")
