"""Links, and chats as they are pasted, chosen, dropped and shared."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.server import Drip
from tests.chat_files import CHAT, KINDS, PHOTO
from tests.games import TODAY, daily_code, day

FILES = """const files = (contents) => contents.map((bytes, place) =>
  new File([new Uint8Array(bytes)], `part${place}`));"""
DROP = f"""(contents) => {{ {FILES}
  const dataTransfer = new DataTransfer();
  for (const file of files(contents)) dataTransfer.items.add(file);
  document.body.dispatchEvent(new DragEvent("drop", {{ dataTransfer, bubbles: true }}));
}}"""
# What Android does with the manifest's share target.
SHARE = f"""async ([text, contents]) => {{ {FILES}
  const manifest = document.querySelector("link[rel=manifest]").href;
  const {{ action, method, enctype, params }} = (await (await fetch(manifest)).json()).share_target;
  const form = Object.assign(document.createElement("form"), {{ action, method, enctype }});
  const field = (own) => form.appendChild(Object.assign(document.createElement("input"), own));
  const chosen = new DataTransfer();
  for (const file of files(contents)) chosen.items.add(file);
  field({{ name: params.text, value: text }});
  field({{ type: "file", name: params.files[0].name, multiple: true, files: chosen.files }});
  document.body.appendChild(form).submit();
}}"""


def test_a_chat_says_whose_results_it_held_and_reports_a_cut_code(player):
    codes = [daily_code(when=day(n), player=2, nickname="Ira") for n in (-3, 1)]
    chat = f"Привіт 🎲\r\n{' '.join(codes)}\r\n{daily_code('top3')[:-4]}\r\nбувай"
    player.open("paste").upload(chat.encode("utf-16"))
    expect(player.text("2 results found, 2 new")).to_be_visible()
    expect(player.page.locator(".senders")).to_have_text("Ira 29 Dec, 2 Jan")
    expect(player.text("Line 3: This result’s code is cut short")).to_be_visible()
    expect(player.text("opens at midnight")).to_be_visible()
    player.link("See the table").click()
    expect(player.page).to_have_url(f"{player.url}#/friends/day/clock/{day(-3)}")


def test_a_300_mb_zip_is_read_and_too_much_text_is_refused(player, tmp_path):
    with ZipFile(path := tmp_path / "export", "w") as archive:
        for number in range(150):
            archive.writestr(f"IMG-{number}.jpg", PHOTO * 100)
        archive.writestr("chat", "ну і кубики\n" * 100_000 + CHAT)
    player.open("paste").page.locator("input[type=file]").set_input_files(path)
    expect(player.text("3 results found, 3 new")).to_be_visible()
    path.write_bytes(b" " * 50_000_001)
    player.page.locator("input[type=file]").set_input_files(path)
    expect(player.page.get_by_role("alert")).to_contain_text("over 50 MB")
    path.unlink()


def test_files_are_dropped_on_any_screen_and_shared_from_other_apps_offline(player, server):
    player.open().offline_ready()
    player.context.set_offline(True)
    server.stop()
    player.page.evaluate(DROP, [list(part) for part in KINDS["parts"]])
    expect(player.text("3 results found, 3 new")).to_be_visible()
    code = daily_code("top3", player=3)
    player.open().page.evaluate(SHARE, [f"look: {code}", [list(KINDS["attached"][0])]])
    expect(player.text("4 results found, 1 new")).to_be_visible()
    assert not any("inbox" in name for name in player.page.evaluate("caches.keys()"))


def test_a_top3_link_teaches_top3_while_the_engine_loads(player, server):
    server.faults[".wasm"] = drip = Drip()
    player.page.goto(f"{player.url}#/r/{daily_code('top3', player=2, nickname='Ira')}")
    expect(player.text("Build a rising row from five dice")).to_be_visible()
    drip.allowed.release(10)
    expect(player.part("accept")).to_have_text("Race Ira")


def test_a_removed_friends_link_offers_to_bring_them_back(player):
    link = f"r/{daily_code(player=2, nickname='Ira')}"
    player.open(link).part("accept").wait_for()
    player.open("friends/people").button("Ira").click()
    player.button("Remove").click()
    expect(player.button("Undo")).to_be_visible()
    expect(player.open(link).text("You have removed from your tables: Ira")).to_be_visible()
    expect(player.part("accept")).to_have_count(0)
    player.button("Bring back").click()
    player.part("accept").click()
    expect(player.page).to_have_url(f"{player.url}#/daily/clock/{TODAY}")
