"""Films a page whose time stands still between frames, so a slow machine draws the same strip."""

import io
import time
from pathlib import Path

from PIL import Image, ImageDraw

SCRIPT = Path(__file__).with_name("camera.js").read_text("utf-8")
COLUMNS, ROWS = 6, 2
CAPTION, MARGIN = 28, 6
TICK_MS = 16


def film(player, action, cues):
    """Does the action, and films from when the last cue, a selector, is on the page.

    Whatever began by an earlier cue is over by then.
    Returns the strip, and the animations that it shows.
    """
    page, clock = player.page, player.context.clock
    page.evaluate("document.fonts.ready.then(() => true)")
    devtools = player.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    with player.timers_stopped():
        camera = page.evaluate_handle(f"() => {{ {SCRIPT}; return newCamera(); }}")
        camera.evaluate("(camera) => camera.finish()")
        action()
        for place, cue in enumerate(cues):
            if place:
                camera.evaluate("(camera) => camera.finish()")
            _tick_until(player, cue)
        length = camera.evaluate("(camera) => camera.length()")
        assert length, "nothing moves"
        step = int(length / (COLUMNS * ROWS - 1)) + 1
        frames = {}
        for number in range(COLUMNS * ROWS):
            passed = step if number else 0
            camera.evaluate("(camera, passed) => camera.advance(passed)", passed)
            clock.run_for(passed)
            frames[number * step] = Image.open(io.BytesIO(page.screenshot()))
        return _strip(frames), set(camera.evaluate("(camera) => camera.shown()"))


def _tick_until(player, cue):
    deadline = time.monotonic() + 30
    while not player.page.locator(cue).count():
        assert time.monotonic() < deadline, f"{cue} never came"
        player.context.clock.run_for(TICK_MS)


def _strip(frames):
    width, height = frames[0].width + MARGIN, frames[0].height + CAPTION
    strip = Image.new("RGB", (COLUMNS * width, ROWS * height))
    for number, (milliseconds, frame) in enumerate(frames.items()):
        left, top = number % COLUMNS * width, number // COLUMNS * height
        ImageDraw.Draw(strip).text((left + MARGIN, top + 2), f"{milliseconds} ms", font_size=20)
        strip.paste(frame, (left, top + CAPTION))
    return strip
