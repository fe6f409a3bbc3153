"""The command palette: every action of the game, and what belongs to the app."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import cast

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from rulesets.core.actions import Action
from rulesets.core.text import fold
from saves.transfer import import_piece
from tui.app import Tableside
from tui.board.screen import AnyBoard, Board
from tui.transfers import ask_export, ask_path
from tui.widgets.canvas import Handler


class Commands(Provider):
    async def discover(self) -> Hits:
        for title, about, handler in self._commands():
            yield DiscoveryHit(_display(title, about), handler, title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for title, about, handler in self._commands():
            if score := matcher.match(title) or 0.01 * (fold(query) in fold(about)):
                yield Hit(score, _display(title, about), handler, title)

    def _commands(self) -> Iterator[tuple[str, str, Handler]]:
        if isinstance(board := self.screen, Board):
            for title, about, handler in _board_commands(board):
                yield title, about, partial(board.handle, handler)
        app = cast(Tableside, self.app)
        yield "Theme", "Switch between dark and light", app.switch_theme
        yield "Quit", "Everything is saved already", app.exit


def _display(title: str, about: str) -> Content:
    return Content.assemble((f"{title:14} ", "bold"), about)


def _board_commands(board: AnyBoard) -> Iterator[tuple[str, str, Handler]]:
    def start(action: Action) -> None:
        board.open_form(action.verb) if action.params else board.do(action.verb)

    def bring_in(path: Path) -> None:
        board.tell(import_piece(board.campaign, path))
        board.table_changed()

    for action in board.game.actions.values():
        yield action.verb.capitalize(), action.summary, partial(start, action)
    export = partial(ask_export, board, board.library, board.campaign, board.tell)
    yield "Export", "Write a file to keep, move or print", export
    if portable := board.game.portable:
        ask = partial(ask_path, board, "File to import", bring_in)
        yield "Import", f"Bring in a {portable.noun} from a file", ask
    yield "Log", "Search, amend or rewind past steps", partial(board.press, "l")
    yield "Campaigns", "Back to the home screen", board.leave
