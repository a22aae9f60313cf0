"""The daily challenge, from the first visit to a friend's table."""

import re

import pytest
from playwright.sync_api import expect

from diceoclock import daily_game, review
from diceoclock.sharing.envelope import seal
from tests.browser.links import results_in
from tests.browser.player import sentence
from tests.games import (
    TODAY,
    backup_of,
    daily_code,
    daily_record,
    daily_result,
    day,
    decisions,
    played,
    written,
)
from tests.marks import long

CLOCK = played(daily_game("clock", TODAY))
CLOCK_ID = f"daily-clock-{TODAY}"
REFUSE_COPY = "navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))"


def test_a_newcomer_plays_by_taps_and_sees_the_whole_result_at_once(new_player, server):
    olya = new_player(heard=True, reduced_motion="no-preference", has_touch=True)
    requests = []
    olya.context.on("request", lambda request: requests.append(request.url))
    olya.open().link("Today’s Clock").tap()
    expect(olya.page).to_have_url(f"{server.url}#/daily/clock/{TODAY}")
    for count, (before, move, _) in enumerate(CLOCK.steps()):
        olya.at_move(count)
        expect(olya.part("score")).to_have_text(str(before.scores[0]))
        expect(olya.part("bank")).to_have_text(str(before.turn.bank))
        expect(olya.part("stop")).to_be_enabled(enabled="stop" in before.legal())
        assert not olya.scrolls()
        olya.part(move).tap()
        olya.until_present(f'.tumbling, [data-count="{count + 1}"], .result')
        olya.skip_tap_delay()
    expect(olya.text("Gold for skill")).to_be_visible()
    expect(olya.page.get_by_text("A new record")).to_have_count(0)
    expect(olya.part("verdict")).to_have_text("You beat the Watchmaker by 1 turn")
    expect(olya.part("skill")).to_have_text(str(review(CLOCK).accounts[0].skill))
    expect(olya.part("daily-score")).to_have_text(str(review(CLOCK).accounts[0].daily_score))
    for part in (olya.part("verdict"), olya.part("details"), olya.link("Today’s TOP 3")):
        expect(part).to_be_in_viewport(ratio=1)
    assert not olya.scrolls()
    assert olya.stored_moves(CLOCK_ID) == CLOCK.moves
    assert all(url.startswith((server.url, "blob:")) for url in requests)
    assert f"{TODAY}\n10 turns, 24 rolls; the Watchmaker took 11\n💥×4" in (
        olya.part("share-text").inner_text()
    )
    olya.link("Try that choice again").tap()
    expect(olya.page).to_have_url(re.compile(rf"#/retry/game/{CLOCK_ID}/\d+$"))


@pytest.mark.parametrize("language", ["uk", long("en"), long("ru")])
@pytest.mark.long
def test_one_message_posts_the_day_and_a_friend_races_it_offline(new_player, server, language):
    olya, friend = (new_player(locale=language).open() for _ in range(2))
    for player in (olya, friend):
        expect(player.text(sentence(language, "offline.ready"))).to_be_visible()
        player.context.set_offline(True)
    server.stop()
    top3 = played(daily_game("top3", TODAY))
    olya.reload().open("daily/clock").finish(CLOCK)
    olya.page.locator(".footer .primary").click()
    olya.at_move(0)
    olya.finish(top3)
    olya.button(sentence(language, "share.day")).click()
    olya.page.locator("dialog input").first.fill("<b>Оля</b>")
    olya.page.keyboard.press("Enter")
    expect(olya.text(sentence(language, "share.copied"))).to_be_visible()
    text = olya.copied()
    olya.until(
        "(text) => document.querySelector('[data-testid=day-text]').innerText === text", text
    )
    assert re.match("Dice O’Clock [#№]8 🔥1\n", text) and len(text) <= 500
    assert [own["result"] for own in results_in(text)] == [
        game.position.result(0) for game in (CLOCK, top3)
    ]

    for game, outcome in (("clock", "behind"), ("top3", "won")):
        expect(friend.follow(text).page.locator(".invitation h2")).to_contain_text("<b>Оля</b>")
        friend.part("accept").click()
        expect(friend.page.locator(".chip.ghost")).to_contain_text("<b>Оля</b>")
        friend.finish(played(daily_game(game, TODAY), "watchmaker"))
        expect(friend.part("verdict")).to_contain_text("<b>Оля</b>")
        expect(friend.part("verdict")).to_contain_text(sentence(language, f"verdict.{outcome}"))
    expect(friend.follow(text).part("verdict")).to_have_count(2)


@pytest.mark.parametrize("language", ["uk", long("en"), long("ru")])
def test_the_days_watch_is_raced_from_a_link_and_posted_offline(new_player, server, language):
    olya = new_player(locale=language).open()
    expect(olya.text(sentence(language, "offline.ready"))).to_be_visible()
    olya.context.set_offline(True)
    server.stop()
    name, game = sentence(language, "variant.watch-firefighter"), daily_game("watch", TODAY)
    olya.reload().open(f"r/{daily_code('watch', bot='beginner', player=2, nickname='Ira')}")
    expect(olya.page.locator(".invitation")).to_contain_text(name)
    expect(olya.page.locator(".invitation .watch-face")).to_be_visible()
    olya.part("accept").click()
    expect(olya.page.locator(".chip.ghost")).to_contain_text("Ira")
    olya.finish(played(game, "watchmaker"))
    expect(olya.part("verdict")).to_contain_text("Ira")
    olya.button(sentence(language, "share.day")).click()
    olya.page.locator("dialog input").first.fill("Оля")
    olya.page.keyboard.press("Enter")
    expect(olya.text(sentence(language, "share.copied"))).to_be_visible()
    (posted,) = results_in(olya.copied())
    assert (posted["game"], posted["result"]) == ("watch", game.position.result(0))
    assert f"/100\n\n{name}: " in olya.copied()

    tile = olya.open().link(sentence(language, "watch.today"))
    expect(tile).to_contain_text(name)
    olya.set_time(f"{day(1)}T00:00:01+00:00")
    olya.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tile).to_contain_text(sentence(language, "variant.watch-echo.note"))
    expect(tile.locator(".watch-face")).to_be_visible()


def test_the_verdict_changes_when_a_friends_result_arrives_in_another_tab(player):
    player.open("daily/clock").finish(CLOCK)
    expect(player.part("verdict")).to_contain_text("the Watchmaker")
    other = player.context.new_page()
    other.goto(f"{player.url}#/r/{daily_code(player=2, nickname='Ira')}")
    for page in (other, player.page):
        expect(page.get_by_test_id("verdict")).to_have_text("A tie with Ira")


def test_a_late_daily_has_no_score_and_a_place_that_rolls_decided_is_no_tie(player):
    ira = daily_result(bot="beginner", player=2, nickname="Ira")
    player.restore(backup_of([daily_record("clock", started_on=day(1))], [ira]))
    player.open("daily/clock")
    expect(player.text("No score")).to_be_visible()
    expect(player.part("daily-score")).to_have_count(0)
    expect(player.part("verdict")).to_contain_text("Ira is 8 rolls ahead")
    expect(player.text("your 24 to their 16")).to_be_visible()
    expect(player.part("day-text")).to_be_hidden()
    assert "Clock: 10 turns" in player.part("day-text").inner_text()
    expect(player.unfold().text("With equal turns, fewer rolls win.")).to_be_visible()
    player.link("Review").click()
    player.page.go_back()
    expect(player.part("day-text")).to_be_visible()


def test_a_setting_turns_the_ghosts_off(player):
    player.open("daily/clock").play(decisions(CLOCK)[:1])
    expect(player.page.locator(".chip.ghost")).to_contain_text("Watchmaker")
    player.open("settings").page.get_by_label("Ghosts").uncheck()
    player.open("daily/clock").play(decisions(CLOCK)[:4])
    expect(player.page.locator(".ghost")).to_have_count(0)


@pytest.mark.long
def test_the_daily_top3_is_played_shared_reviewed_and_practised(player):
    game = played(daily_game("top3", TODAY))
    text = player.open("daily/top3").finish(game)
    assert results_in(text)[0]["result"] == game.position.result(0)
    assert f"{game.position.scores[0]} points; the Watchmaker scored" in text
    player.unfold().link("Review").click()
    expect(player.text("Best possible, for someone who knew the dice: 57 points")).to_be_visible()
    player.page.go_back()
    player.button("Practice").click()
    practice = player.finish(played(daily_game("top3", TODAY), "beginner"))
    assert results_in(practice)[0]["practice"]
    player.open("daily/top3")
    expect(player.part("share-text")).to_have_text(text)


def test_a_double_tap_makes_one_move_and_reload_and_back_keep_it(player):
    player.open().link("Today’s Clock").click()
    player.at_move(0)
    with player.timers_stopped():
        player.part("roll").click()
        expect(player.part("bank")).to_have_text("12")
        player.part("roll").click(force=True)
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
    expect(player.unfold().text("Next dice in 23:59:59")).to_be_visible()
    player.link("Today’s Clock").click()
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
    expect(player.part("accept")).to_be_visible()
    expect(player.open().reload().text("East: ")).to_be_visible()


def test_a_bad_link_says_what_is_wrong(player):
    code = daily_code()
    links = {
        code[:-1]: "cut short",
        code[:9] + code[:8:-1]: "damaged",
        seal(1, 3): "newer version",
        "x": "damaged",
    }
    for link, cause in links.items():
        expect(player.open(f"r/{link}").page.get_by_role("alert")).to_contain_text(cause)


def test_sharing_tries_the_sheet_then_the_clipboard_and_then_selects_the_text(player):
    player.context.add_init_script("navigator.share = (data) => sheet(data)")
    player.named("Оля").open("daily/clock").finish(CLOCK)
    text, share = player.part("day-text").inner_text(), player.button("Share the day")

    def sheet_does(script):
        player.page.evaluate(f"() => {{ window.sheet = async (data) => {{ {script} }}; }}")
        share.click()

    sheet_does("window.shared = data.text")
    player.page.wait_for_function("(text) => window.shared === text", arg=text)
    sheet_does("throw new DOMException('', 'AbortError')")
    expect(player.page.get_by_text("Copied")).to_have_count(0)
    sheet_does("throw new DOMException('', 'NotAllowedError')")
    expect(player.text("Copied")).to_be_visible()
    assert player.copied() == text
    player.page.evaluate("navigator.clipboard.writeText('')")
    player.page.evaluate(f"() => {{ {REFUSE_COPY}; }}")
    share.click()
    expect(player.text("Copied")).to_be_visible()
    assert player.copied() == text
    player.page.evaluate("() => { document.execCommand = () => false; }")
    share.click()
    expect(player.text("The browser refused")).to_be_visible()
    assert player.page.evaluate("String(getSelection())").strip() == text
    expect(player.page.get_by_text("Copied")).to_have_count(0)
