"""How soon a first visit on a slow line takes the lesson's first roll."""

from statistics import median

from tests.bench.report import report, under
from tests.bench.start import SLOW_LINE
from tests.browser.player import PROFILE, Player

# Taps the offer and then Roll, each in the frame after it appears. The die's tumble ends the wait.
TAP_AT_ONCE = """window.rolled = new Promise((resolve, reject) => {
  setTimeout(reject, 30_000, new Error("the lesson took no roll"));
  const tapped = new WeakSet();
  const look = () => {
    if (document.querySelector(".d12.tumbling")) return resolve(performance.now());
    const next = document.querySelector("[href='#/lesson'], [data-testid=roll]:enabled");
    if (next && !tapped.has(next)) tapped.add(next) && next.click();
    requestAnimationFrame(look);
  };
  look();
});"""
FETCHED = """(until) => performance.getEntries()
  .filter(({ transferSize, responseEnd }) => transferSize && responseEnd <= until)
  .reduce((sum, { transferSize }) => sum + transferSize, 0)"""


def first_roll(browser, server, route):
    """Its time, and the bytes that the page has fetched by then."""
    profile = PROFILE | {"locale": "uk-UA", "reduced_motion": "no-preference"}
    player = Player(browser.new_context(**profile), server.url, None)
    player.context.add_init_script(TAP_AT_ONCE)
    session = player.context.new_cdp_session(player.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_LINE)
    server.requests.clear()
    player.page.goto(f"{server.url}#/{route}", wait_until="commit")
    rolled = player.page.evaluate("rolled")
    fetched = player.page.evaluate(FETCHED, rolled)
    player.page.wait_for_timeout(2000)
    assert any(".wasm" in name for name in server.requests), "Python is not being downloaded"
    player.context.close()
    return rolled, fetched


def measure(browser, server):
    for way, route in (("at #/lesson", "lesson"), ("from Home", "")):
        times, sizes = zip(*(first_roll(browser, server, route) for _ in range(5)), strict=True)
        under(f"the lesson's first roll {way}, at 1.6 Mbit/s", median(times) / 1000, 3, "s")
        report("  fetched by then", f"{median(sizes) / 1e3:.0f} KB")
