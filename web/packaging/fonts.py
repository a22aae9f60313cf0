"""Rubik, cut to the letters and weights that the page uses."""

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from web.packaging.paths import GENERATED, MODULES

_LETTERS = {
    "latin": [*range(0x20, 0x7F), *map(ord, "\u00a0«»·×–—’“”…−")],
    "cyrillic": [*range(0x410, 0x450), *map(ord, "ЁёЄєІіЇїҐґ")],
}


def write_fonts() -> None:
    for script, letters in _LETTERS.items():
        source = MODULES / f"@fontsource-variable/rubik/files/rubik-{script}-wght-normal.woff2"
        font = TTFont(source, recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
        cutter.populate(unicodes=letters)
        cutter.subset(font)
        instantiateVariableFont(font, {"wght": (400, 700)}).save(GENERATED / f"{script}.woff2")
