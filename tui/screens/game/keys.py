"""A board's keys for moves, and which of them its key bar shows."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from textual import events
from textual.screen import Screen

from rulesets.core.actions.declaring import Shortcut
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.scope import AnyScope
from rulesets.core.common import party, secrets
from saves.session import AnySession
from tui.dialogs.menu import Item, Menu
from tui.widgets.canvas import fit
from tui.widgets.keys import Key

_JOIN_KEY = "j"


class MakesMoves(Protocol):
    """What these keys need from a board."""

    session: AnySession

    @property
    def page(self) -> str: ...

    def scope(self) -> AnyScope: ...

    def listed_moves(self) -> list[ListedMove]: ...

    def extra_hints(self) -> Sequence[str]: ...

    def run(self, move: Move) -> None: ...

    def open_form(self, move: Move) -> None: ...

    def tell(self, text: str, ink: str) -> None: ...

    def show(self, screen: Screen[None]) -> None: ...


def name_of(event: events.Key) -> str:
    return str(event.character) if event.is_printable and event.character != " " else event.key


def of_shortcuts(board: MakesMoves) -> list[Key]:
    def press(shortcut: Shortcut) -> None:
        if caution := shortcut.caution and shortcut.caution(board.scope()):
            board.tell(caution, "accent")
        else:
            board.run(shortcut.move)

    def about(move: Move) -> str:
        return "" if move.arguments else move.action.help

    return [
        Key(each.key, each.label, partial(press, each), about(each.move), each.page)
        for each in board.session.game.shortcuts
    ]


def of_listed_moves(board: MakesMoves) -> list[Key]:
    """The keys of the moves listed now. They override the game's shortcuts."""
    moves = (each for each in board.listed_moves() if each.key)
    return [Key(each.key, each.label, partial(board.run, each.move), each.hint) for each in moves]


def hinted(board: MakesMoves) -> list[str]:
    """What the key bar shows, most useful first."""
    shortcuts = [each for each in board.session.game.shortcuts if each.page in ("", board.page)]

    def key_for(listed: ListedMove) -> str:
        move = listed.move
        same = (each for each in shortcuts if each.move.action is move.action)
        return listed.key or next((s.key for s in same if s.move.arguments == move.arguments), "")

    moves = [each for each in board.listed_moves() if not each.thing]
    usual, rare = ([key_for(m) for m in moves if m.is_rare is wanted] for wanted in (False, True))
    own = [] if board.session.seat.is_shared else ["*"]
    common = ["tab", "e", "l", "n", *own, ".", "q", "#"]
    hints, join = board.extra_hints(), Move(party.join).action
    if join.verb in board.session.game.actions and not board.session.may_use(join):
        hints = [each for each in hints if each != _JOIN_KEY]
    return list(dict.fromkeys([*usual, *hints, *rare, *common]))


def offer_secrets(board: MakesMoves) -> None:
    session = board.session
    if session.seat.is_shared:
        board.tell("A secret belongs to one seat. Press q, then s, to open a seat's window.", "")
        return
    own = session.table.secrets_of(session.seat.id)
    moves = [Move(secrets.secret).listed()]
    moves += [Move(secrets.edit_secret, number=each).listed(fit(each.text, 60)) for each in own]
    if own:
        moves += [
            Move(secrets.secrets).listed("Read them all"),
            Move(secrets.delete_secret).listed(),
        ]
    items = [Item(each.label, partial(board.open_form, each.move)) for each in moves]
    board.show(Menu("Your secrets", items))


def join_key(board: MakesMoves) -> Key:
    return Key(_JOIN_KEY, "Join", partial(board.run, Move(party.join)), "Add someone to the party.")
