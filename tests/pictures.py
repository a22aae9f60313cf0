"""Draws the icons, the link preview, the README's screenshot, contact sheets and filmstrips."""

import base64
import sys
from functools import partial

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.player import PROFILE, Player
from tests.browser.screens import rich_backup, screens, visit
from tests.browser.server import FaultyServer
from tests.filmstrips.scenes import SCENES
from tests.filmstrips.strips import draw_filmstrips
from tests.games import TODAY, day
from web.packaging.fonts import FONTS
from web.packaging.paths import ROOT, WEB

PUBLIC = WEB / "public"
SHEETS = ROOT / ".tools" / "contact-sheets"
SPREAD = "background: #050912; gap: 20px; justify-content: center; flex-wrap: wrap"
README_SCREENS = ("home", "race-clock", "cabinet", "watch-ladder")
# On a later day, this table would carry the offer of a new challenge.
SHOWN_ON = {"race-clock": day(-6)}


def inline(content, kind="image/png"):
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def draw(browser, path, width, height, body, layout=""):
    page = browser.new_page(viewport={"width": width, "height": height})
    faces = "".join(
        f"@font-face {{ font-family: {name}; font-weight: 400 800; "
        f"src: url({inline((FONTS / f'{name}-latin.woff2').read_bytes(), 'font/woff2')}) }}"
        for name in ("rubik", "playfair-display")
    )
    page.set_content(
        f"<style>{faces}</style>"
        f"<body style='margin: 0; min-height: 100vh; box-sizing: border-box; display: flex; "
        f"align-items: center; color: #f6efdf; font-family: Rubik; {layout}'>{body}"
    )
    page.evaluate("document.fonts.ready.then(() => true)")
    page.screenshot(path=path, full_page=True)
    page.close()


def use_palette(path):
    """Every first visit downloads the icons, and this makes them a third of the size."""
    picture = Image.open(path).convert("RGB")
    picture.quantize(128, kmeans=1, dither=Image.Dither.NONE).save(path, optimize=True)


def seated(browser, server, **profile):
    player = Player(browser.new_context(**PROFILE | profile), server.url).restore(rich_backup())
    # Home's figures are worked out after the import.
    player.open().until_present(".streak.brass")
    return player


def phones(player, names):
    pictures = []
    for name in names:
        player.set_time(f"{SHOWN_ON.get(name, TODAY)}T12:00:00+00:00")
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        visit(player, name)
        pictures.append(
            f"<img src='{inline(player.page.screenshot())}' width=360 style='border-radius: 22px'>"
        )
    return "".join(pictures)


def draw_icons(browser, server):
    icon = inline((WEB / "icon.svg").read_bytes(), "image/svg+xml")
    for size in (32, 180, 192, 512):
        path = PUBLIC / f"icon-{size}.png"
        draw(browser, path, size, size, f"<img src='{icon}' width={size}>")
        use_palette(path)


def draw_screenshot_and_preview(browser, server):
    player = seated(browser, server, device_scale_factor=2)
    screenshot = ROOT / "docs" / "screenshot.png"
    draw(browser, screenshot, 1540, 680, phones(player, README_SCREENS), SPREAD)
    visit(player, "clock-bot")
    dial = inline(player.page.locator(".watch").screenshot())
    words = (
        "<h1 style='font: 800 88px playfair-display; margin: 0'>Dice O’Clock</h1>"
        "<p style='font-size: 44px; color: #f0b94d'>"
        "Same dice for everyone.<br>Was it luck or skill?"
    )
    body = f"<img src='{dial}' width=520 style='border-radius: 50%'><div>{words}</div>"
    # Chromium dithers a gradient, which triples the file.
    layout = "background: #14234a; justify-content: space-evenly"
    draw(browser, PUBLIC / "preview.png", 1200, 630, body, layout)
    player.context.close()


def draw_contact_sheet(language, theme, browser, server):
    SHEETS.mkdir(exist_ok=True)
    path = SHEETS / f"{language}-{theme}.png"
    print(path.relative_to(ROOT), flush=True)
    player = seated(browser, server, locale=language, color_scheme=theme)
    draw(browser, path, 3820, 680, phones(player, screens()), SPREAD)
    player.context.close()


def main(word=""):
    stills = {"icons": draw_icons, "screenshot-and-preview": draw_screenshot_and_preview} | {
        f"contact-sheets/{language}-{theme}": partial(draw_contact_sheet, language, theme)
        for language in ("en", "uk", "ru")
        for theme in ("dark", "light")
    }
    jobs = [job for name, job in stills.items() if word in name]
    if scenes := [name for name in SCENES if word in f"filmstrips/{name}"]:
        jobs.append(partial(draw_filmstrips, names=scenes))
    if not jobs:
        names = [*stills, *(f"filmstrips/{name}" for name in SCENES)]
        sys.exit(f"No picture has {word!r} in its name. There are: {', '.join(names)}")
    with FaultyServer() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for job in jobs:
            job(browser, server)


if __name__ == "__main__":
    main(*sys.argv[1:])
