"""Every ink can be read in every theme, however few colours the terminal has."""

import pytest
from rich.color import ColorSystem
from textual.theme import BUILTIN_THEMES

from tests.support.games import saved
from tests.support.screens import app_for, window
from tui.widgets.inks import DARK, LIGHT, Inks

SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT}
SYSTEMS["standard"] = ColorSystem.STANDARD
THEMES = [DARK, LIGHT, *(each for each in BUILTIN_THEMES.values() if not each.ansi)]


def luminance(colour, system):
    """From WCAG 2."""
    parts = [part / 255 for part in colour.downgrade(system).get_truecolor()]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("system", SYSTEMS)
def test_text_has_a_contrast_of_at_least_four_and_a_half(system):
    for theme in THEMES:
        inks = Inks(theme, system)
        for colour in ("", "muted", "accent", "good", "bad", "red", "blue", "violet"):
            for ink in (colour, f"bar bold {colour}"):
                style = inks.style(ink)
                low, high = sorted(
                    luminance(c, SYSTEMS[system]) for c in (style.color, style.bgcolor)
                )
                assert (high + 0.05) / (low + 0.05) >= 4.5, (theme.name, ink)


@pytest.mark.parametrize("name", ["nord", "ansi-dark"])
def test_a_theme_is_chosen_in_the_palette_colours_the_board_and_is_remembered(name):
    with window(saved(script="strike 1 4")) as screen:
        before = screen.picture()
        screen.press(". theme enter").type(name).press("enter").wait(0.1)
        assert screen.app.theme == name
        assert "Ann strikes" in screen.text
        assert screen.picture() != before
    assert app_for().theme == name


def test_the_light_theme_of_earlier_releases_is_still_light(library):
    library.root.mkdir()
    (library.root / "settings.toml").write_text('theme = "light"')
    assert not app_for().current_theme.dark
