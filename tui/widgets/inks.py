"""The inks: `bold`, `italic`, `underline`, `reverse`, `bar` and the colours, joined by spaces."""

from functools import cache

from rich.style import Style

# Each as it is on a dark ground and on a light one.
_COLOURS = {
    "muted": ("#a0a6b0", "#565b64"),
    "faint": ("#666c78", "#8c919a"),
    "accent": ("#f5b952", "#8f5200"),
    "good": ("#7fd88f", "#136b2b"),
    "bad": ("#ff8585", "#b3211e"),
    "red": ("#ff7b86", "#c0182b"),
    "blue": ("#7cc4ff", "#0b5cad"),
    "violet": ("#d3a6ff", "#7132b0"),
}
_BAR = ("#2a303c", "#d0d4dc")


@cache
def style_of(ink: str, ground: Style, is_dark: bool) -> Style:
    style, shade = ground, 0 if is_dark else 1
    for word in ink.split():
        if word == "bar":
            style += Style(bgcolor=_BAR[shade])
        else:
            style += Style.parse(_COLOURS[word][shade] if word in _COLOURS else word)
    return style
