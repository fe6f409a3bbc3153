"""The inks: `bold`, `italic`, `underline`, `reverse`, `bar` and the colours, joined by spaces.

The colours come from the theme, each made readable with the colours that the terminal has.
"""

from functools import cache
from typing import Any

from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.style import Style
from textual.app import App
from textual.color import BLACK, WHITE, Color
from textual.theme import Theme

DARK = Theme(
    "tableside-dark",
    primary="#7cc4ff",
    secondary="#d3a6ff",
    accent="#f5b952",
    warning="#f5b952",
    success="#7fd88f",
    error="#ff8585",
    foreground="#e0e0e0",
    background="#121212",
    surface="#1c1f26",
    panel="#2a303c",
)
LIGHT = Theme(
    "tableside-light",
    primary="#0b5cad",
    secondary="#7132b0",
    accent="#8f5200",
    warning="#8f5200",
    success="#136b2b",
    error="#b3211e",
    foreground="#1f1f1f",
    background="#f6f4ef",
    surface="#e9e7e1",
    panel="#d0d4dc",
    dark=False,
)

_FROM_THEME = {
    "accent": "accent",
    "good": "success",
    "bad": "error",
    "red": "error",
    "blue": "primary",
    "violet": "secondary",
}
_TOWARDS_GROUND = {"muted": 0.3, "faint": 0.55}
_SYSTEMS = {"256": ColorSystem.EIGHT_BIT, "standard": ColorSystem.STANDARD}
_SYSTEMS |= {"windows": ColorSystem.WINDOWS}
READABLE, VISIBLE = 4.5, 3.0
"""WCAG's contrast for text, and for lines and marks."""


class Inks:
    def __init__(self, theme: Theme, color_system: str | None) -> None:
        self._system = _SYSTEMS.get(color_system or "", ColorSystem.TRUECOLOR)
        variables = theme.to_color_system().generate()
        self._colours = {ink: Color.parse(variables[name]) for ink, name in _FROM_THEME.items()}
        self._ground, self._bar, text = (
            Color.parse(variables[name]) for name in ("background", "panel", "foreground")
        )
        self._colours[""] = text
        for ink, share in _TOWARDS_GROUND.items():
            self._colours[ink] = text if text.ansi is not None else text.blend(self._ground, share)
        self._styles: dict[str, Style] = {}

    def style(self, ink: str) -> Style:
        if ink not in self._styles:
            words = ink.split()
            ground = self._bar if "bar" in words else self._ground
            name = next((each for each in reversed(words) if each in self._colours), "")
            colour = self._readable(self._colours[name], ground, name)
            plain = [each for each in words if each not in self._colours and each != "bar"]
            colours = Style(color=colour.rich_color, bgcolor=ground.rich_color)
            self._styles[ink] = colours + Style.parse(" ".join(plain) or "none")
        return self._styles[ink]

    def _readable(self, colour: Color, ground: Color, ink: str) -> Color:
        if colour.ansi is not None or ground.ansi is not None:  # the terminal's own choice
            return colour
        farthest = max(WHITE, BLACK, key=lambda each: self._contrast(each, ground))
        shades = (colour.with_alpha(1).blend(farthest, step / 20) for step in range(20))
        least = VISIBLE if ink == "faint" else READABLE
        return next((each for each in shades if self._contrast(each, ground) >= least), farthest)

    def _contrast(self, one: Color, other: Color) -> float:
        return contrast(one.rich_color, other.rich_color, self._system)


def contrast(one: RichColor, other: RichColor, system: ColorSystem) -> float:
    """The WCAG contrast of two colours, as the terminal will show them."""
    darker, lighter = sorted(_luminance(each.downgrade(system)) for each in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: RichColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.get_truecolor().normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


_made: dict[tuple[str, str | None], Inks] = {}


def inks_of(app: App[Any]) -> Inks:
    key = app.theme, None if app.is_headless else app.console.color_system
    if key not in _made:
        _made[key] = Inks(app.current_theme, key[1])
    return _made[key]


@cache
def shows_on_blanks(ink: str) -> bool:
    return not {"bar", "reverse", "underline", "strike"}.isdisjoint(ink.split())
