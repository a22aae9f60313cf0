"""Brings `web/generated/` up to date: `python -m web.packaging.generate`.

Each step is imported only when it has to run, so a run with nothing to do is instant.
"""

from web.packaging.freshness import refresh, sources
from web.packaging.paths import GENERATED

ENGINE_SOURCES = (
    "engine/**/*",
    "web/packaging/**/*",
    "web/package-lock.json",
    "requirements/*.txt",
)


def _contract() -> None:
    from web.packaging.contract import write_contract
    from web.packaging.watches import write_watches

    write_contract()
    write_watches()


def _sentences() -> None:
    from web.packaging.sentences import write_sentences

    write_sentences()


def _fonts() -> None:
    from web.packaging.fonts import write_fonts

    write_fonts()


def generate() -> None:
    refresh(GENERATED / "contract.ts", sources(*ENGINE_SOURCES), _contract)
    locales = sources(*ENGINE_SOURCES, "web/src/**/locales/*.json")
    refresh(GENERATED / "sentence-keys.ts", locales, _sentences)
    fonts = sources("web/packaging/fonts.py", "web/package-lock.json")
    refresh(GENERATED / "fonts", fonts, _fonts)


if __name__ == "__main__":
    generate()
