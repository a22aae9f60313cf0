"""Posts that hold many results, or need several messages."""

import pytest
from playwright.sync_api import expect

from diceoclock.core.setup import Format
from tests.browser.links import BOB, ME, results_in, series_link
from tests.engine.tables import GROUP_NAME, places, posted
from tests.games import backup_of, challenge_result, day, free_record, played, seated


@pytest.mark.long
def test_a_weeks_link_stores_each_result_once_as_its_own_code(player):
    lines = places(8, [day(offset) for offset in range(-4, 1)])
    codes = sorted(code for own in lines for code in own["codes"])
    [message] = posted(lines)
    player.open(f"r/{codes[0]}").until_stored("results")
    player.open(message["link"].partition("#/")[2])
    expect(player.page.get_by_role("heading", name=GROUP_NAME)).to_be_visible()
    assert sorted(own["code"] for own in player.stored("results")) == codes
    player.part("take-back").click()
    expect(player.part("take-back")).to_have_count(0)
    assert [own["code"] for own in player.stored("results")] == codes[:1]


@pytest.mark.long
def test_a_long_series_is_sent_message_by_message(player):
    numbers, match = range(100, 112), Format("attempts", 100)
    games = [played(seated("top3", number=number, match=match)) for number in numbers]
    records = [free_record(f"leg-{n}", game) for n, game in enumerate(games)]
    player.restore(backup_of(records, me=ME, settings={"nickname": "Оля"}))
    bobs = {"variant": "top3", "match": match, "player": BOB, "nickname": "Bob"}
    codes = [challenge_result(number, **bobs)["code"] for number in numbers]
    player.open(series_link(numbers, codes[::-1]))
    sent = []
    for number in (1, 2):
        player.button(f"Send {number} of 2").click()
        expect(player.page.locator(".has-gone")).to_have_count(number)
        sent.append(player.copied())
    assert max(map(len, sent)) <= 2000
    assert len(results_in("\n".join(sent))) == 2 * len(numbers)
