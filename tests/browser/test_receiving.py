"""Links, and chats as they are pasted, chosen, dropped and shared."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.server import Drip
from tests.chat_files import CHAT, PHOTO, READ, TEXTS
from tests.games import TODAY, daily_code, day

FILES = """const files = (contents) => contents.map((hex, place) => new File(
  [Uint8Array.from(hex.match(/../g) ?? [], (byte) => parseInt(byte, 16))], `part${place}`));"""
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


def test_chats_are_chosen_dropped_and_shared_offline(player, server, tmp_path):
    """One journey, since starting a page takes longer than any of its steps."""
    player.open().offline_ready()
    player.context.set_offline(True)
    server.stop()
    page = player.page

    page.evaluate(DROP, [part.hex() for part in READ["several files"].files])
    expect(player.text("3 results found, 3 new")).to_be_visible()

    # Unit tests have only a stand-in for the browser's decoding, and Node's unpacking.
    spoilt = [READ[f"an entry with {own}"].files[0] for own in ("a bad checksum", "Deflate64")]
    odd = READ["only an unread entry, with an odd name"].files
    deep = READ["mail past the depth limit stays closed"].files
    page.evaluate(DROP, [own.hex() for own in (*spoilt, *odd, *deep, *TEXTS.values())])
    expect(page.locator(".points li")).to_have_text(
        [
            "part0/a.txt · Not read: it is damaged.",
            re.compile("^part1/a.txt · Not read: its compression is not supported"),
            re.compile("^part2/../<b>Чат"),
            re.compile("^part3/a/b/c · .* nested more than 3 levels deep"),
            *(re.compile(f"^part{4 + n} · Line 5: .* cut short") for n in range(len(TEXTS))),
        ]
    )

    with ZipFile(path := tmp_path / "export", "w") as archive:
        for number in range(15):
            archive.writestr(f"IMG-{number}.jpg", PHOTO * 500)
        archive.writestr("chat", "ну і кубики\n" * 100_000 + CHAT + daily_code(player=4))
    assert path.stat().st_size > 300_000_000
    page.locator("input[type=file]").set_input_files(path)
    expect(player.text("4 results found, 1 new")).to_be_visible()
    path.write_bytes(b" " * 50_000_001)
    page.locator("input[type=file]").set_input_files(path)
    expect(page.get_by_role("alert")).to_contain_text("over 50 MB")
    path.unlink()

    codes = [daily_code(when=day(n), player=5, nickname="Ira") for n in (-3, 1)]
    chat = f"Привіт 🎲\r\n{' '.join(codes)}\r\n{daily_code('top3')[:-4]}\r\nбувай"
    player.upload(chat.encode("utf-16"))
    expect(player.text("2 results found, 2 new")).to_be_visible()
    expect(page.locator(".senders")).to_have_text("Ira 29 Dec, 2 Jan")
    expect(player.text("Line 3: This result’s code is cut short")).to_be_visible()
    expect(player.text("opens at midnight")).to_be_visible()
    player.link("See the table").click()
    expect(page).to_have_url(f"{player.url}#/friends/day/{day(-3)}")

    mail = READ["mail with attachments"].files[0]
    page.evaluate(SHARE, [f"look: {daily_code('top3', player=3)}", [mail.hex()]])
    expect(player.text("4 results found, 1 new")).to_be_visible()
    assert not any("inbox" in name for name in page.evaluate("caches.keys()"))


def test_a_share_that_comes_without_its_file_says_so(new_player, server):
    player = new_player(own_python=False)
    player.open().offline_ready()
    for text, files in (("WhatsApp Chat with Dice", []), ("", [""])):
        player.open().page.evaluate(SHARE, [text, files])
        expect(player.page.get_by_role("alert")).to_contain_text("passed on no file")


def test_a_link_offers_its_lesson_while_loading_and_brings_back_a_removed_friend(player, server):
    server.faults[".wasm"] = drip = Drip()
    player.page.goto(f"{player.url}#/r/{daily_code('top3', player=2, nickname='Ira')}")
    expect(player.part("lesson")).to_have_attribute("href", "#/lesson/top3")
    drip.allowed.release(10)
    expect(player.part("accept")).to_have_text("Race Ira")

    link = f"r/{daily_code(player=2, nickname='Ira')}"
    player.open("friends/people").button("Ira").click()
    player.button("Remove").click()
    expect(player.button("Undo")).to_be_visible()
    expect(player.open(link).text("You have removed from your tables: Ira")).to_be_visible()
    expect(player.part("accept")).to_have_count(0)
    player.button("Bring back").click()
    player.part("accept").click()
    expect(player.page).to_have_url(f"{player.url}#/daily/clock/{TODAY}")
