"""The cards on the left, with their copies in the chosen deck; the chosen card on the right."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulesets.core.actions.moves import Move
from rulesets.core.cards import box_view, deck_lists
from rulesets.core.cards.box import Card, Deck, box_of
from rulesets.core.common import corrections
from rulesets.core.errors import Illegal, Invalid
from rulesets.core.text import counted, fold, one_line
from rulesets.core.view import Face
from saves.errors import Overtaken
from tui.screens.card_editor.form import CardForm
from tui.screens.game.screen import AnyBoard
from tui.transfers import ask_path, ask_to_write
from tui.widgets.browser import Browser
from tui.widgets.canvas import Canvas, Line, Part, fit, width_of
from tui.widgets.faces import draw_face
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu, Question

_LEAST_FOR_TEXT = 30  # columns


class Row(NamedTuple):
    name: str
    card: Card | None
    """None for a name on a deck list that is not written up yet."""


class CardEditor(Browser[Row]):
    heading = "Cards"
    nothing = (
        "No cards yet. Press s for a starter deck to print, a to add a card of your own, or i to "
        "import a deck. A card that you name in play is remembered here too."
    )

    def __init__(self, board: AnyBoard) -> None:
        super().__init__()
        self.board, self.subheading, self.box = board, board.session.name, box_of(board.scope())
        self.seen = board.session.version
        self._deck_index, self._columns = 0, (0, 0)

    @property
    def deck(self) -> Deck | None:
        decks: list[Deck] = self.board.table.decks
        return decks[min(self._deck_index, len(decks) - 1)] if decks else None

    def source(self) -> Iterable[Row]:
        table = self.board.table
        contents = self.box.contents(table, self.deck) if self.deck else []
        unwritten = [Row(each.name, None) for each, card in contents if card is None]
        rows = [Row(card.name, card) for card in table.cards] + unwritten
        self._columns = (
            max((width_of(row.name) for row in rows), default=0) + 1,
            max((width_of(self._described(row)) for row in rows), default=0),
        )
        return rows

    def words(self, item: Row) -> str:
        return f"{item.name} {self._described(item)} {item.card.text if item.card else ''}"

    def follow(self) -> bool:
        is_changed = self.seen != self.board.session.version
        if is_changed:
            self._changed()
        return is_changed

    # Keys

    def own_keys(self) -> Sequence[Key]:
        row, deck = self.chosen, self.deck
        keys = [Key("a", "Add card", partial(self._edit, Row("", None)))]
        if row:
            keys.append(Key("enter", "Edit", partial(self._edit, row)))
        if row and deck:
            keys += [
                Key("+", "Copy in", partial(self._change_copies, deck, row, 1)),
                Key("-", "Out", partial(self._change_copies, deck, row, -1)),
            ]
        if row and row.card:
            keys.append(
                Key("x", "Forget", partial(self._do, Move(deck_lists.forget, card=row.card)))
            )
        if deck:
            keys += [
                Key("p", "Print", partial(self._write, deck, ".html")),
                Key("o", "Export", partial(self._write, deck, ".toml")),
            ]
        return [
            *keys,
            Key("s", "Starter decks", self._offer_starters),
            Key("d", "Deck…", self._offer_decks),
            Key("i", "Import", partial(ask_path, self, "File to import", self._import)),
            Key("u", "Undo", partial(self._do, Move(corrections.undo))),
            Key("r", "Redo", partial(self._do, Move(corrections.redo))),
        ]

    def press(self, key: str) -> None:
        decks = len(self.board.table.decks)
        if key in ("tab", "shift+tab") and decks:
            self._show_deck(
                (min(self._deck_index, decks - 1) + (1 if key == "tab" else -1)) % decks
            )
        elif key == "!":
            self.insist()
        else:
            super().press({"right": "+", "=": "+", "left": "-"}.get(key, key))

    def _do(self, move: Move) -> None:
        decks = len(self.board.table.decks)
        try:
            said = self.board.record(move, self.seen).text
        except Illegal as refusal:
            anyway = partial(self._do, move.forced())
            raise Illegal(f"{refusal} {self.offer_anyway(anyway)}") from None
        except Overtaken:
            self._changed()
            raise
        self._done(said, decks)

    def _done(self, said: str, decks_before: int) -> None:
        self._changed()
        if len(self.board.table.decks) > decks_before:
            self._show_deck(len(self.board.table.decks) - 1)
        self.tell(said)

    def _changed(self) -> None:
        self.seen = self.board.session.version
        self.board.table_changed()
        self.reload()

    def _show_deck(self, index: int) -> None:
        self._deck_index = index
        if self.deck and self.deck.cards:
            self._go_to(self.deck.cards[0].name)
        self.reload()

    def _go_to(self, name: str) -> None:
        names = [fold(row.name) for row in self.source()]
        if fold(name) in names:
            self.search, self.index = "", names.index(fold(name))

    def _edit(self, row: Row) -> None:
        def save(move: Move, name: str) -> None:
            self._do(move)
            self._go_to(name)

        if row.card:
            move, title = box_view.edit_card(self.box, row.card), row.name
        else:
            move, title = box_view.add_card(self.box, row.name), "New card"
        self.open_overlay(CardForm(self.board, move, title, save))

    def _change_copies(self, deck: Deck, row: Row, change: int) -> None:
        self._do(box_view.change_copies(deck, row.name, change))

    def _offer_starters(self) -> None:
        items = [
            Item(
                each.name,
                partial(self._do, Move(deck_lists.starter, deck=each)),
                each.about.partition(". ")[0],
            )
            for each in self.box.starters
        ]
        self.open_overlay(Menu("Starter decks: Tableside's own, and not playtested", items))

    def _offer_decks(self) -> None:
        def ask(move: Move, text: str = "") -> Callable[[], None]:
            def answer(name: str) -> None:
                if not fold(name):
                    raise Invalid("Type the deck's name, or press Esc.")
                self._do(move.given(name=name))

            return partial(self.open_overlay, Question("Deck's name", answer, text))

        items = [Item("New deck", ask(Move(deck_lists.new_deck)), key="n")]
        if deck := self.deck:
            rename, scrap = (
                Move(deck_lists.rename_deck, deck=deck),
                Move(deck_lists.scrap, deck=deck),
            )
            items += [
                Item(f"Rename {deck.name}", ask(rename, deck.name), key="r"),
                Item(f"Scrap {deck.name}", partial(self._do, scrap), key="x"),
            ]
        self.open_overlay(Menu("Deck", items))

    def _write(self, deck: Deck, suffix: str) -> None:
        def tell(said: str) -> None:
            self.tell(said + (" Open it in a browser and print it." if suffix == ".html" else ""))

        board = self.board
        ask_to_write(
            self, board.library, board.session.campaign, tell, deck.name, suffix, deck.name
        )

    def _import(self, path: Path) -> None:
        decks = len(self.board.table.decks)
        self._done(self.board.session.bring_in(path), decks)

    # Drawing

    def lines(self, index: int, width: int) -> Sequence[Line]:
        row = self.items[index]
        copies = self.deck.copies_of(row.name) if self.deck else 0
        count = (
            (f"{copies:2}× ", "bold accent") if copies else ("  · " if self.deck else "", "faint")
        )
        ink = "bold reverse" if index == self.index else "muted" if self.deck and not copies else ""
        name_room, kind_room = self._columns
        name_room = min(name_room, max(width // 2 + 2, width - kind_room - 6))
        name, kind = fit(row.name, name_room), self._described(row)
        line: list[Part] = [count, (name, ink), " " * (name_room + 1 - width_of(name))]
        line.append((kind, "muted"))
        if row.card and width - name_room - kind_room > _LEAST_FOR_TEXT:
            line += [" " * (kind_room + 2 - width_of(kind)), (one_line(row.card.text), "muted")]
        return [line]

    def draw_body(self, area: Canvas) -> None:
        self._draw_decks(area.area(0, 0, None, 1))
        if deck := self.deck:
            is_legal = not self.box.faults(self.board.table, deck)
            verdict = self.box.verdict(self.board.table, deck)
            area.line(1, (f"✓ {verdict}", "good") if is_legal else (f"✗ {verdict}", "accent"))
        body, row = area.area(0, 3), self.chosen
        width = min(44, max(29, area.width // 4)) if row else 0
        self.draw_list(body.area(0, 0, body.width - width - 1))
        if row:
            face = (
                self.box.face(row.card) if row.card else Face(row.name, text="Enter writes it up.")
            )
            side = body.area(body.width - width, 0)
            height = min(width * 2 // 3, side.height - 4 * bool(deck and deck.about))
            draw_face(side.area(0, 0, None, height), face, "accent", "muted")
            if deck:
                side.paragraph(height, deck.about, "muted")

    def _draw_decks(self, row: Canvas) -> None:
        decks: list[Deck] = self.board.table.decks
        if not decks:
            cards = counted(len(self.board.table.cards), "card")
            row.line(0, (f"{cards} remembered, and no deck yet.", "muted"))
            return
        x = row.line(0, ("Tab ", "bold accent")) if len(decks) > 1 else 0
        shown = min(self._deck_index, len(decks) - 1)
        for index in range(max(0, shown - 1), len(decks)):
            ink = "bold reverse" if index == shown else "bar"
            label = (f" {fit(decks[index].name, 28)} ", ink)
            x = row.button(x, 0, partial(self._show_deck, index), label) + 1

    def _described(self, row: Row) -> str:
        return self.box.described(row.card) if row.card else "name only"
