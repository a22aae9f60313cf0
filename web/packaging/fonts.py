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


def _line_up_digits(font: TTFont) -> None:
    """A canvas cannot ask a font for its lining digits, so they become its usual ones."""
    layout = font["GSUB"].table
    features = (own.Feature for own in layout.FeatureList.FeatureRecord if own.FeatureTag == "lnum")
    for index in {index for feature in features for index in feature.LookupListIndex}:
        for swap in layout.LookupList.Lookup[index].SubTable:
            for table in font["cmap"].tables:
                table.cmap = {code: swap.mapping.get(own, own) for code, own in table.cmap.items()}


def write_fonts() -> None:
    FONTS.mkdir(exist_ok=True)
    options = subset.Options(layout_features=["kern", "tnum", "lnum"], hinting=False)
    for face, weights in _WEIGHTS.items():
        for script, letters in _LETTERS.items():
            name = f"{face}-{script}"
            source = MODULES / f"@fontsource-variable/{face}/files/{name}-wght-normal.woff2"
            font = TTFont(source, recalcTimestamp=False)
            _line_up_digits(font)
            cutter = subset.Subsetter(options)
            cutter.populate(unicodes=letters)
            cutter.subset(font)
            instantiateVariableFont(font, {"wght": weights}).save(FONTS / f"{name}.woff2")
