"""The one table on Friends, and what a daily's result says of it."""

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game, review
from tests.games import TODAY, backup_of, daily_record, daily_result, day, played


def score_of(game, bot, date=TODAY):
    return review(played(daily_game(game, date), bot)).accounts[0].daily_score


def test_a_result_and_the_table_agree_and_a_row_opens_its_score(player):
    page, mine = player.page, score_of("clock", "steady")
    iras = {game: score_of(game, "watchmaker") for game in ("clock", "top3")}
    results = [daily_result(game, bot="watchmaker", player=2, nickname="Ira") for game in iras]
    results.append(daily_result(player=3, nickname="Max", hinted=True))
    player.restore(backup_of([daily_record("clock")], results)).open(f"daily/clock/{TODAY}")
    lead = mine - max(iras.values())
    expect(player.part("day-place")).to_have_text(f"You lead the day by {lead}")
    expect(player.part("could-raise")).to_contain_text("TOP 3, Puzzles, Firefighter")

    table = player.open("friends").part("table")
    expect(table.locator(".place")).to_have_text(["1", "2"])
    expect(table.get_by_role("button")).to_have_text(
        [
            f"1 You Clock, 10 turns {mine}",
            f"2 Ira Clock, 11 turns {iras['clock']}",
            f"Watchmaker The mark to beat {iras['clock']}",
        ]
    )
    expect(player.text("with hints: Max")).to_be_visible()
    table.get_by_role("button", name="Ira").click()
    expect(player.part("breakdown").locator("b")).to_have_text(list(map(str, iras.values())))
    player.part("breakdown").get_by_role("link", name="TOP 3").click()
    expect(page).to_have_url(f"{player.url}#/friends/day/top3/{TODAY}")
    expect(player.link("Play the same dice")).to_be_visible()
    expect(page.locator("[href*=review]")).to_have_count(0)
    player.choose("Today")
    expect(table).to_be_visible()


@pytest.mark.long
def test_a_games_old_address_leads_to_the_one_week_and_its_winner_is_crowned(player):
    dates = [day(-n) for n in range(5, 12)]
    results = [
        daily_result(when=date, bot=bot, player=number, nickname=bot)
        for date in dates
        for number, bot in ((2, "watchmaker"), (3, "beginner"))
    ]
    player.restore(backup_of([], [*results, daily_result(player=2, nickname="watchmaker")]))
    sums = [
        str(sum(sorted(score_of("clock", bot, date) for date in dates)[-5:]))
        for bot in ("watchmaker", "beginner")
    ]
    table = player.open(f"friends/week/top3/{dates[0]}").part("table")
    expect(table.locator(".figure")).to_have_text(sums)
    expect(table.locator("li:has(.crown)")).to_contain_text("watchmakerWon the week")
    table.get_by_role("button").first.click()
    expect(player.part("breakdown").get_by_text("does not count")).to_have_count(2)
    player.page.go_back()
    expect(player.part("breakdown")).to_have_count(0)
    expect(player.open("friends").part("table")).to_contain_text("watchmakerWon last week")
    player.choose("All time")
    expect(table.locator(".figure")).to_have_text(["1 week", "0 weeks"])
