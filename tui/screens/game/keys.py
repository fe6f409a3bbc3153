"""The keys that every board has, besides the game's own. What they open is imported late."""

from functools import partial
from typing import TYPE_CHECKING

from tui.widgets.keys import Key

if TYPE_CHECKING:
    from tui.screens.game.screen import AnyBoard


def shortcut_keys(board: "AnyBoard") -> list[Key]:
    return [
        Key(each.key, each.label, partial(board.run_line, each.line), page=each.page)
        for each in board.game.shortcuts
    ]


def frame_keys(board: "AnyBoard") -> list[Key]:
    def open_log() -> None:
        from tui.screens.game.log import LogScreen

        board.show(LogScreen(board))

    def open_help() -> None:
        from tui.screens.game.help import HelpScreen

        board.show(HelpScreen(board))

    return [
        Key("tab", "Who acts", board.next_actor, "Act as the next player."),
        Key("l", "Log", open_log, "The log, to search, amend or rewind."),
        Key(":", "Type", partial(board.begin, "", False), "Type any line. Tab completes it."),
        Key("!", "Do it anyway", board.insist, "After a refusal, do it anyway."),
        Key("?", "Help", open_help, "Keys, rules and rulings."),
        Key("q", "Campaigns", board.leave, "Back to the campaigns. Ctrl+Q quits."),
    ]


def join_key(board: "AnyBoard") -> Key:
    return Key("j", "Join", partial(board.run_line, "join "), "Add someone to the party.")
