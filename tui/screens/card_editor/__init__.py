"""The editor of remembered cards and decks, for any game with a card box."""

from tui.screens.game.screen import AnyBoard
from tui.widgets.keys import Key


def cards_key(board: AnyBoard) -> Key:
    def open_editor() -> None:
        from tui.screens.card_editor.screen import CardEditor  # forms take 20 ms to import

        board.show(CardEditor(board))

    return Key("c", "Cards", open_editor, "Edit cards and decks; print, export and import them.")
