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
_GROUND = ("#e0e0e0 on #121212", "#1f1f1f on #f6f4ef")
_BAR = ("#2a303c", "#d0d4dc")


@cache
def style_of(ink: str, is_dark: bool) -> Style:
    shade = 0 if is_dark else 1
    style = Style.parse(_GROUND[shade])
    for word in ink.split():
        if word == "bar":
            style += Style(bgcolor=_BAR[shade])
        else:
            style += Style.parse(_COLOURS[word][shade] if word in _COLOURS else word)
    return style


@cache
def shows_on_blanks(ink: str) -> bool:
    return not {"bar", "reverse", "underline", "strike"}.isdisjoint(ink.split())
