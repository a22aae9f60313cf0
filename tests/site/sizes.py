"""What a visit downloads, as GitHub Pages serves it."""

from web.packaging.server import as_served
from web.packaging.site import SITE

FIRST_VISIT_LIMIT = 3_350_000
FIRST_SCREEN_LIMIT = 60_000


def weight(*patterns, site=SITE):
    files = [path for pattern in patterns for path in site.glob(pattern) if path.is_file()]
    assert len(files) >= len(patterns)
    return sum(len(as_served(path)) for path in files)


def first_visit(site=SITE):
    """Every file but the preview picture, which only chat apps fetch."""
    return weight("**/*", site=site) - weight("preview.png", site=site)


def first_screen(site=SITE):
    """In the heaviest language. Fonts are swapped in when they come, so nothing waits for them."""
    language = max(weight(f"assets/{code}-*", site=site) for code in ("en", "uk", "ru"))
    return weight("index.html", "assets/index-*", site=site) + language
