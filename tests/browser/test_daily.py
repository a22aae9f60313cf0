"""The daily challenge, from the first visit to a friend's table."""

from playwright.sync_api import expect

from diceoclock import daily_game
from diceoclock.sharing.code import read_code
from diceoclock.sharing.envelope import seal
from tests.games import TODAY, daily_code, day, decisions, played, written

CLOCK = played(daily_game("clock", TODAY))
CLOCK_ID = f"daily-clock-{TODAY}"
REFUSE_COPY = "navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))"


def test_a_newcomer_plays_by_taps_copies_the_result_and_a_friend_compares(new_player, server):
    olya = new_player(reduced_motion="no-preference", has_touch=True)
    requests = []
    olya.context.on("request", lambda request: requests.append(request.url))
    olya.open().link("Today’s Clock").tap()
    expect(olya.page).to_have_url(f"{server.url}#/daily/clock/{TODAY}")
    for count, (before, move, _) in enumerate(CLOCK.steps()):
        olya.at_move(count)
        expect(olya.part("score")).to_have_text(str(before.scores[0]))
        expect(olya.part("bank")).to_have_text(str(before.turn.bank))
        assert olya.part("stop").is_enabled() == ("stop" in before.legal())
        assert not olya.scrolls()
        olya.part(move).tap()
    expect(olya.text("A new record")).to_be_visible()
    expect(olya.link("Today’s TOP 3")).to_be_visible()
    assert olya.stored_moves(CLOCK_ID) == CLOCK.moves
    assert all(url.startswith((server.url, "blob:")) for url in requests)

    olya.button("Copy").tap()
    olya.page.get_by_label("Nickname").fill("<b>Оля</b>")
    olya.page.keyboard.press("Enter")
    expect(olya.text("Copied")).to_be_visible()
    text = olya.page.evaluate("navigator.clipboard.readText()")
    assert text == olya.part("share-text").inner_text()
    assert f"{TODAY}\n10 turns, 24 rolls; the Watchmaker took 11\n💥×4" in text

    friend = new_player()
    friend.page.goto(text.split()[-1])
    expect(friend.text("Played by: <b>Оля</b>")).to_be_visible()
    expect(friend.page.locator("main")).not_to_contain_text("10 turns")
    friend.link("Play the same dice").click()
    friend.finish(played(daily_game("clock", TODAY), "watchmaker"))
    expect(friend.page.locator(".standings li")).to_contain_text(
        ["1 <b>Оля</b> 10 turns", "2 You 11 turns"]
    )


def test_the_daily_top3_is_played_shared_reviewed_and_practised(player):
    game = played(daily_game("top3", TODAY))
    text = player.open("daily/top3").finish(game)
    assert read_code(text.rpartition("/")[2]).game.moves == game.moves
    assert f"{game.position.scores[0]} points; the Watchmaker scored" in text
    player.link("Review").click()
    expect(player.text("Best possible, for someone who knew the dice: 57 points")).to_be_visible()
    player.page.go_back()
    player.button("Practice").click()
    practice = player.finish(played(daily_game("top3", TODAY), "beginner"))
    assert read_code(practice.rpartition("/")[2]).practice
    player.open("daily/top3")
    expect(player.part("share-text")).to_have_text(text)


def test_a_double_tap_makes_one_move_and_reload_and_back_keep_it(player):
    player.open().link("Today’s Clock").click()
    player.part("roll").dblclick(delay=60)
    player.at_move(1)
    player.reload().at_move(1)
    player.page.go_back()
    expect(player.text("Your game is waiting")).to_be_visible()
    player.link("Today’s Clock").click()
    player.part("roll").click()
    player.at_move(2)
    assert player.stored_moves(CLOCK_ID) == ["12", "3"]


def test_the_day_is_the_local_date(new_player):
    zone, now, date, left = "Europe/Kyiv", "2027-03-27T22:30:00Z", "2027-03-28", "22:30:00"
    player = new_player(now, timezone_id=zone).open("daily/clock")
    player.part("roll").click()
    player.at_move(1)
    assert player.page.url.endswith(date)
    assert (
        player.stored_moves(f"daily-clock-{date}")
        == written(daily_game("clock", date), "roll").moves
    )
    player.open(f"daily/clock/{day(1, date)}")
    expect(player.text(f"Opens in {left}")).to_be_visible()


def test_a_game_begun_before_midnight_stays_that_days(new_player):
    player = new_player(f"{TODAY}T23:59:58Z").open("daily/clock")
    player.play(decisions(CLOCK)[:2])
    player.set_time(f"{day(1)}T00:00:01Z")
    expect(player.link("A new day")).to_be_visible()
    player.open().link("Continue: Clock · 1 January").click()
    assert "late" not in player.finish(CLOCK)
    expect(player.text("Next dice in 23:59:59")).to_be_visible()
    player.link("A new day").click()
    expect(player.page).to_have_url(f"{player.url}#/daily/clock/{day(1)}")
    player.open().has_streak(1)


def test_an_untouched_table_left_overnight_offers_the_new_day(player):
    player.open("daily/clock").at_move(0)
    player.set_time(f"{day(1)}T08:00:00Z")
    expect(player.text("played late")).to_be_visible()
    expect(player.link("today’s challenge")).to_be_visible()


def test_a_missed_day_is_late_and_mends_no_streak(player):
    player.open("archive").button("Earlier").click()
    player.link("31 December, not played").click()
    assert "played late" in player.finish(played(daily_game("clock", day(-1))))
    player.page.go_back()
    expect(player.link("31 December")).to_contain_text("played late")
    expect(player.open("stats").page.locator(".stat").first).to_have_text("Streak0")


def test_a_link_dated_tomorrow_is_kept_and_opens_at_midnight(player):
    player.open(f"r/{daily_code(when=day(1), player=5, nickname='East')}")
    expect(player.text("opens at midnight")).to_be_visible()
    player.set_time(f"{day(1)}T00:00:00Z")
    expect(player.link("Play the same dice")).to_be_visible()
    expect(player.open().reload().text("1 friend has played")).to_be_visible()


def test_a_bad_link_says_what_is_wrong(player):
    code = daily_code()
    links = {
        code[:-1]: "cut short",
        code[:9] + code[:8:-1]: "damaged",
        seal(1, 2): "newer version",
        "x": "damaged",
    }
    for link, cause in links.items():
        expect(player.open(f"r/{link}").page.get_by_role("alert")).to_contain_text(cause)


def test_a_refused_copy_shows_the_text_selected_and_the_share_sheet_gets_it_whole(player):
    player.context.add_init_script(
        "navigator.share = async ({ text }) => { window.shared = text; }"
    )
    player.context.add_init_script(REFUSE_COPY)
    text = player.open("daily/clock").finish(CLOCK)
    player.button("Copy").click()
    player.page.keyboard.press("Enter")
    expect(player.text("The browser refused")).to_be_visible()
    assert player.page.evaluate("String(getSelection())").strip() == text
    expect(player.page.get_by_text("Copied")).to_have_count(0)
    player.button("Share").click()
    assert player.page.evaluate("window.shared") == text
