"""The full-screen app."""

import sys
import traceback
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import ThemeProvider

from rulesets.core.errors import Refusal
from rulesets.core.table.seats import Seat
from rulesets.core.text import clean
from saves.library import Library
from saves.session import AnySession, Session
from tui import settings
from tui.dialogs.palette import Palette
from tui.interpreter import tune_for_play
from tui.screens.game.screen import AnyBoard, Board
from tui.screens.home import Home
from tui.screens.searchable import SearchableScreen
from tui.type_ahead import TypeAheadApp
from tui.widgets.inks import DARK, LIGHT
from tui.widgets.screen import AppScreen

if TYPE_CHECKING:
    from tui.phones.server import PhoneServer


class Tableside(TypeAheadApp):
    TITLE = "Tableside"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False)]

    def __init__(self, library: Library, session: AnySession | None = None) -> None:
        super().__init__()
        self.library, self._session = library, session
        self.animation_level = "none"
        self._seats: dict[Path, Seat] = {}
        self.phones: PhoneServer | None = None
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        name = settings.theme_of(library.root)
        self.theme = name if name in self.available_themes else DARK.name

    def on_mount(self) -> None:
        self.watch(self, "theme", self._theme_changed, init=False)
        session = self._session
        self.push_screen(board_for(self.library, session) if session else self._home())

    def on_ready(self) -> None:
        self.set_timer(0.1, tune_for_play)  # after the first paint

    def on_app_focus(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Board):
                screen.disk.look_soon()

    def on_home_opened(self, opened: Home.Opened) -> None:
        session, served = opened.session, self.phones and self.phones.session.campaign
        if self.phones and served and served.folder == session.campaign.folder:
            if session.identity == self.phones.seating.identity:
                session = Session(served, session.taken_seat)  # so each hears the other at once
            else:  # the one served was trashed, and this has its name
                self._stop_phones()
        self.switch_screen(board_for(self.library, session))
        self._phones_changed()

    def on_board_wants_phones(self, wanted: Board.WantsPhones) -> None:
        from tui.dialogs.phones import PhonesDialog  # the server takes 100 ms to import
        from tui.phones.server import PhoneServer

        campaign = wanted.session.campaign
        if not self.phones or self.phones.session.campaign is not campaign:
            self._stop_phones()
            self.phones = PhoneServer(self.library.root, Session(campaign))
            self.phones.seating.listeners.append(partial(self.call_later, self._phones_changed))
        self.push_screen(PhonesDialog(self.phones))

    def on_unmount(self) -> None:
        self._stop_phones()

    def _stop_phones(self) -> None:
        if self.phones:
            self.phones.stop()

    def _phones_changed(self) -> None:
        for screen in self.screen_stack if self.phones else ():
            if isinstance(screen, Board) and self.phones:
                is_served = screen.session.campaign is self.phones.session.campaign
                screen.phones_notice = self.phones.needs_attention() if is_served else ""
            if isinstance(screen, AppScreen) and screen.is_mounted:
                screen.repaint()

    def on_board_left(self, left: Board.Left) -> None:
        self._seats[left.session.campaign.folder] = left.session.taken_seat
        self.switch_screen(self._home())

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        """Any binding may meet a refusal, which its screen shows."""
        try:
            return await super().run_action(*arguments, **options)
        except Refusal as refusal:
            if isinstance(self.screen, AppScreen):
                self.screen.refused(refusal)
            return True

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, Palette):
            self.push_screen(Palette())

    def search_themes(self) -> None:
        self.push_screen(Palette([ThemeProvider], placeholder="Search for themes…"))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if isinstance(screen, AppScreen):
            yield from screen.commands()
        yield SystemCommand("Theme", "Choose the colours", self.action_change_theme)
        yield SystemCommand("Quit", "Everything is saved already", self.action_quit)

    def _home(self) -> Home:
        return Home(self.library, self._seats)

    def _theme_changed(self, name: str) -> None:
        settings.remember_theme(self.library.root, name)
        for screen in self.screen_stack:
            if isinstance(screen, SearchableScreen):  # its rows hold the old theme's colours
                screen.reload()

    def _fatal_error(self) -> None:
        """Textual's own report prints every variable, and so the table's secrets."""
        report = f"{traceback.format_exc()}\nTableside has failed. Every step it showed is saved."
        self.panic(Text(clean(report)))


def board_for(library: Library, session: AnySession) -> AnyBoard:
    name = f"tui.games.{session.game.key.replace('-', '_')}"
    if not find_spec(name):
        from tui.screens.game.plain import PlainBoard

        return PlainBoard(library, session)
    board: AnyBoard = import_module(name).BOARD(library, session)
    return board


def run(library: Library, session: AnySession | None = None) -> None:
    app = Tableside(library, session)
    app.run()
    sys.exit(app.return_code)
