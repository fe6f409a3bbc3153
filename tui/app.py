"""The full-screen app."""

import gc
import sys
import traceback
from importlib import import_module
from typing import ClassVar

from rich.text import Text
from textual.app import App
from textual.binding import Binding, BindingType

from rulesets.core.text import clean
from saves.library import Library
from saves.session import AnySession
from tui import settings
from tui.widgets.overlays import Item
from tui.widgets.stage import Stage
from tui.widgets.surface import Surface


class Tableside(App[None], inherit_css=False):
    TITLE = "Tableside"
    ENABLE_COMMAND_PALETTE = False  # the stage draws its own, thirty times as fast
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, library: Library, session: AnySession | None = None) -> None:
        super().__init__()
        self.library, self._session = library, session
        if settings.prefers_light(library.root):
            self.theme = "textual-light"

    def get_default_screen(self) -> Stage:
        theme = Item("Theme", self.switch_theme, "Switch between dark and light")
        return Stage(self._first(), [theme, Item("Quit", self.exit, "Everything is saved already")])

    def _first(self) -> Surface:
        if self._session:
            from tui.screens.game.screen import board_for

            return board_for(self.library, self._session)
        from tui.screens.home import Home

        return Home(self.library)

    def switch_theme(self) -> None:
        is_light = self.current_theme.dark
        self.theme = "textual-light" if is_light else "textual-dark"
        settings.remember_theme(self.library.root, is_light)

    def on_app_focus(self) -> None:
        if isinstance(self.screen, Stage):
            self.screen.follower.look_soon()

    def on_ready(self) -> None:
        self.set_timer(0.02, self._settle)

    def _settle(self) -> None:
        """What the first paint could do without, done before the first key needs it."""
        import_module("fasteners")
        gc.collect()
        gc.freeze()
        gc.set_threshold(700, 3, 3)  # with the rest frozen, old paints are cheap to collect sooner
        gc.enable()

    def _fatal_error(self) -> None:
        """Textual's own report prints every variable, and so the table's secrets."""
        report = f"{traceback.format_exc()}\nTableside has failed. Every step it showed is saved."
        self.panic(Text(clean(report)))


def run(library: Library, session: AnySession | None = None) -> None:
    sys.setswitchinterval(0.0002)  # so that a key does not wait on odds being worked out
    app = Tableside(library, session)
    app.run()
    sys.exit(app.return_code)
