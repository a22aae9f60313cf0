"""Three games on one tablet, against a count on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_corrections import tap
from tests.browser.test_flat_table import TABLET

FOUR = ("Ira", "Max", "Dan", "Sofia")


def enter(tablet, turns, last=False):
    made = int(tablet.page.locator("[data-count]").get_attribute("data-count"))
    moves = [*[None] * made, *turns.replace(",", "").split()]
    tablet.play([*moves, None] if last else moves)
    if not last:
        tablet.at_move(len(moves))


def has_result(tablet, winner, awards, wins):
    expect(tablet.part("party-headline")).to_have_text(f"{winner} wins")
    expect(tablet.part("awards").locator("li")).to_have_text(awards)
    expect(tablet.part("household-wins").get_by_role("listitem")).to_contain_text(wins)


@pytest.mark.long
def test_an_evening_with_a_correction_a_leaver_and_a_reload(new_player):
    tablet = new_player(**TABLET).open("new/real")
    tablet.choose("Kids’ version")
    for place, name in enumerate(FOUR, 1):
        if not tablet.page.get_by_label(f"Name of player {place}").count():
            tablet.button("Add a player").tap()
        tablet.page.get_by_label(f"Name of player {place}").fill(name)
    tablet.button("Start").tap()
    tap(tablet, "flat-offer")

    # Max rolled 10 and 8 in the first round, and 3 was entered.
    enter(tablet, "12 11 stop, 10 3 stop, 5 5, 9 7 stop")
    enter(tablet, "6 1, 9 11 stop, 12 10 8 stop, 2 3 4 5 6 stop")
    enter(tablet, "10 stop")
    tap(tablet, "table-menu", "score-sheet", "turn-0.1.1", "enter-8")
    expect(tablet.part("what-changes")).to_contain_text("In the lead Sofia → Max")
    tap(tablet, "correct", "to-game")
    scores = tablet.reload().part("plaque").locator(".score")
    expect(scores).to_have_text(["33", "38", "30", "36"])
    enter(tablet, "12, 11 10, 8 stop", last=True)
    awards = [
        "Sofia 44 The bravest lucky roll Dodged 5 bad numbers",
        "Ira 33 A fine turn +23 points in round 1",
        "Dan 30 The closest miss Got 51, just too many",
    ]
    has_result(tablet, "Max", awards, ["Max: 1", ": 0", ": 0", ": 0"])
    tap(tablet.unfold(), "score-sheet")
    on_paper = [23, 18, 0, 16, 23, 38, 30, 36, 33, 50, 30, 44]
    expect(tablet.page.locator("[data-testid^='turn-0.'] b")).to_have_text([*map(str, on_paper)])
    tap(tablet, "to-game")

    # Max starts the rematch, and Sofia goes to bed in its second round.
    tablet.button("Rematch").tap()
    tablet.at_move(0)
    enter(tablet, "7 stop, 12 11 10 stop, 4 stop, 9 8 stop, 3 3")
    tap(tablet, "table-menu", "players", "leave-2", "leave")
    expect(tablet.text("Sofia leaves the game.")).to_be_visible()
    enter(tablet, "9 8, 12 11 stop", last=True)
    awards = [
        "Ira 40 The most stops Said “stop” 2 times",
        "Max 7 A fine turn +7 points in round 1",
        "Sofia 4 · left In the game 1 roll in all",
    ]
    has_result(tablet, "Dan", awards, [": 1", ": 1", ": 0", ": 0"])

    tablet.open("new/real").choose("TOP 3")
    tablet.choose("Attempts")
    tablet.page.locator("[inputmode=numeric]").fill("2")
    tablet.part("housemate").filter(has_text="Sofia").tap()
    tablet.button("Start").tap()
    tablet.at_move(0)
    enter(tablet, "keep1 keep2 keep4 end, keep1 keep3 keep5 keep6, keep2 keep6")
    enter(tablet, "keep1 keep2 keep3 keep6, keep3 keep4 keep6, keep1 keep2 keep5 end", last=True)
    awards = ["Ira 13 Most ones Began 2 rows on a one", "Dan 7 A fine attempt 5 points in one row"]
    has_result(tablet, "Max", awards, ["Max: 2", "Dan: 1", "Ira: 0"])

    people = tablet.open("household").reload().part("household-person")
    for name, count in (
        ("Max", "2 wins"),
        ("Dan", "1 win"),
        ("Ira", "3 games"),
        ("Sofia", "2 games"),
    ):
        expect(people.filter(has_text=name)).to_contain_text(count)
