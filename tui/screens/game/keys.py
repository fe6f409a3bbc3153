"""The keys that every board has, besides the game's own. What they open is imported late."""

from functools import partial
from typing import TYPE_CHECKING

from rulesets.core.actions.declaring import Shortcut
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common import party, secrets
from tui.widgets.canvas import fit
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu

if TYPE_CHECKING:
    from tui.screens.game.screen import AnyBoard


def shortcut_keys(board: "AnyBoard") -> list[Key]:
    return [
        Key(each.key, each.label, partial(_press, board, each), _about(each), each.page)
        for each in board.game.shortcuts
    ]


def _press(board: "AnyBoard", shortcut: Shortcut) -> None:
    if caution := shortcut.caution and shortcut.caution(board.scope()):
        board.tell(caution, "accent")
    else:
        board.run(shortcut.move)


def _about(shortcut: Shortcut) -> str:
    return "" if shortcut.move.arguments else shortcut.move.action.help


def listed_keys(board: "AnyBoard") -> list[Key]:
    """Keys whose meaning the game gives just now. They come before its shortcuts."""
    moves = (each for each in board.listed_moves() if each.key)
    return [Key(each.key, each.label, partial(board.run, each.move), each.hint) for each in moves]


def hinted_keys(board: "AnyBoard") -> list[str]:
    """What the key bar shows, most useful first."""
    shortcuts = [each for each in board.game.shortcuts if each.page in ("", board.page)]

    def key_for(listed: ListedMove) -> str:
        move = listed.move
        same = (each for each in shortcuts if each.move.action is move.action)
        return listed.key or next((s.key for s in same if s.move.arguments == move.arguments), "")

    moves = [each for each in board.listed_moves() if not each.thing]
    usual, rare = ([key_for(m) for m in moves if m.is_rare is wanted] for wanted in (False, True))
    own = [] if board.seat.is_shared else ["*"]
    return list(
        dict.fromkeys([*usual, *board.extra_hints(), *rare, "tab", "e", "l", "n", *own, "q"])
    )


def _offer_secrets(board: "AnyBoard") -> None:
    own = board.table.secrets_of(board.seat.id)
    edits = [Move(secrets.edit_secret, number=each).listed(fit(each.text, 60)) for each in own]
    moves = [Move(secrets.secret).listed(), *edits]
    if own:
        moves += [
            Move(secrets.secrets).listed("Read them all"),
            Move(secrets.delete_secret).listed(),
        ]
    items = [Item(each.label, partial(board.open_form, each.move)) for each in moves]
    board.open_overlay(Menu("Your secrets", items))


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
        Key("*", "Secrets", partial(_offer_secrets, board), "Notes that only your seat can read."),
        Key(":", "Type", partial(board.begin, "", False), "Type any line. Tab completes it."),
        Key("!", "Do it anyway", board.insist, "After a refusal, do it anyway."),
        Key("?", "Help", open_help, "Keys, rules and rulings."),
        Key("q", "Campaigns", board.leave, "Back to the campaigns. Ctrl+Q quits."),
    ]


def join_key(board: "AnyBoard") -> Key:
    return Key("j", "Join", partial(board.run, Move(party.join)), "Add someone to the party.")
