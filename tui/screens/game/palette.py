"""What the palette offers on a board: every action of the game, as a form."""

from collections.abc import Iterator
from functools import partial

from rulesets.core.actions.moves import Move
from tui.screens.game.screen import AnyBoard
from tui.widgets.overlays import Item


def commands(board: AnyBoard) -> Iterator[Item]:
    if board.other_copies:
        yield Item("Import the other copy", board.import_other_copies, "As a second campaign")
    for verb, action in board.game.actions.items():
        if board.session.may_use(action):
            yield Item(verb.capitalize(), partial(board.open_form, Move(action)), action.summary)
    yield Item("Export", partial(_export, board), "Write a file to keep, move or print")
    if exportable := board.game.exportable:
        yield Item("Import", partial(_import, board), f"Bring in a {exportable.noun} from a file")
    yield Item("Log", partial(board.press, "l"), "Search, amend or rewind past steps")
    yield Item("Campaigns", board.leave, "Back to the home screen")


def _export(board: AnyBoard) -> None:
    from tui.transfers import ask_export

    ask_export(board, board.library, board.session.campaign, board.tell)


def _import(board: AnyBoard) -> None:
    from tui.transfers import ask_path

    ask_path(board, "File to import", board.bring_in)
