"""The two typefaces, cut to the letters and weights that the page uses."""

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from web.packaging.paths import GENERATED, MODULES

FONTS = GENERATED / "fonts"
_WEIGHTS = {"rubik": (400, 700), "playfair-display": 800}
_LETTERS = {
    "latin": [*range(0x20, 0x7F), *map(ord, "\u00a0«»·×–—’“”…−")],
    "cyrillic": [*range(0x410, 0x450), *map(ord, "ЁёЄєІіЇїҐґ№")],
}


def write_fonts() -> None:
    FONTS.mkdir(exist_ok=True)
    options = subset.Options(layout_features=["kern", "tnum", "lnum"], hinting=False)
    for face, weights in _WEIGHTS.items():
        for script, letters in _LETTERS.items():
            name = f"{face}-{script}"
            source = MODULES / f"@fontsource-variable/{face}/files/{name}-wght-normal.woff2"
            font = TTFont(source, recalcTimestamp=False)
            cutter = subset.Subsetter(options)
            cutter.populate(unicodes=letters)
            cutter.subset(font)
            instantiateVariableFont(font, {"wght": weights}).save(FONTS / f"{name}.woff2")
