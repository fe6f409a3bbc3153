"""The cards on the left, with their copies in the chosen deck; the chosen card on the right."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from rulesets.core.actions.moves import Move
from rulesets.core.cards import box_view, deck_lists
from rulesets.core.cards.box import CardLike, Deck, box_of
from rulesets.core.common import corrections
from rulesets.core.errors import Illegal, Invalid
from rulesets.core.text import counted, fold, one_line
from rulesets.core.view import Face
from saves.errors import Overtaken
from tui.dialogs.files import ask_path, ask_to_import, ask_to_write
from tui.dialogs.menu import Item, Menu
from tui.dialogs.printing import Printer, Subject
from tui.dialogs.question import Question
from tui.screens.card_editor.form import CardForm
from tui.screens.game.screen import AnyBoard
from tui.screens.lists import ListScreen
from tui.widgets.canvas import Canvas, Handler, Line, Part, fit, width_of
from tui.widgets.drawing import Drawing
from tui.widgets.faces import draw_face

_LEAST_FOR_TEXT = 30  # columns


class Row(NamedTuple):
    name: str
    card: CardLike | None
    """None for a name on a deck list that is not written up yet."""


class CardEditor(ListScreen[Row]):
    nothing = (
        "No cards yet. Press s for a starter deck to print, a to add a card of your own, or i to "
        "import a deck. A card that you name in play is remembered here too."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add card"),
        Binding("enter", "edit", "Edit"),
        Binding("plus", "copy_in", "Copy in", key_display="+"),
        Binding("minus", "copy_out", "Out", key_display="-"),
        Binding("right,equals_sign", "copy_in", show=False),
        Binding("left", "copy_out", show=False),
        Binding("x", "forget", "Forget"),
        Binding("p", "print", "Print"),
        Binding("P", "print_options", "Print options"),
        Binding("o", "export", "Export"),
        Binding("s", "offer_starters", "Starters"),
        Binding("d", "offer_decks", "Deck…"),
        Binding("i", "import", "Import"),
        Binding("g", "picture", "Art"),
        Binding("u", "undo", "Undo"),
        Binding("r", "redo", "Redo"),
        Binding("c", "duplicate", "Duplicate"),
        Binding("tab", "next_deck(1)", show=False),
        Binding("shift+tab", "next_deck(-1)", show=False),
        Binding("exclamation_mark", "force", show=False),
    ]

    def __init__(self, board: AnyBoard) -> None:
        super().__init__("Cards", board.session.name)
        self.board, self.box = board, box_of(board.scope())
        self._refused: Move | None = None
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

    def body(self) -> ComposeResult:
        yield Drawing(self._draw_decks, id="decks")
        yield Horizontal(self.rows, Drawing(self._draw_face, id="face"))

    def list_width(self) -> int:
        width = self.app.size.width
        return width - min(44, max(29, width // 4)) - 4

    def on_mount(self) -> None:
        self._unsubscribe = self.board.session.subscribe(partial(self.call_later, self._catch_up))

    def on_unmount(self) -> None:
        self._unsubscribe()

    def _catch_up(self) -> None:
        if self.seen != (version := self.board.session.version):
            self.seen = version
            self.reload()

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        row, deck = self.chosen, self.deck
        needs: dict[str, object] = {"edit": row, "forget": row and row.card, "force": self._refused}
        needs |= dict.fromkeys(("picture", "duplicate"), needs["forget"])
        needs |= dict.fromkeys(("copy_in", "copy_out"), deck and row)
        return bool(deck if action in ("print", "export", "next_deck") else needs.get(action, True))

    def choose(self, item: Row) -> None:
        if item.card:
            move, title = box_view.edit_card(self.box, item.card), item.name
        else:
            move, title = box_view.add_card(self.box, item.name), "New card"

        def submit(move: Move, seen: int) -> Handler:
            said = self.board.record(move, seen).text
            return partial(self._done, said, self._deck_count, form.rows["name"].answer)

        form = CardForm(self.board.session, move, submit, title, drafts=self.board.drafts)
        self.show(form)

    def action_add(self) -> None:
        self.choose(Row("", None))

    def action_edit(self) -> None:
        self.rows.action_select()

    def action_copy_in(self, change: int = 1) -> None:
        if self.deck and self.chosen:
            self._do(box_view.change_copies(self.deck, self.chosen.name, change))

    def action_copy_out(self) -> None:
        self.action_copy_in(-1)

    def action_forget(self) -> None:
        if self.chosen:
            self._do(Move(deck_lists.forget, card=self.chosen.card))

    def action_undo(self) -> None:
        self._do(Move(corrections.undo))

    def action_redo(self) -> None:
        self._do(Move(corrections.redo))

    def action_force(self) -> None:
        if self._refused:
            self._do(self._refused.forced())

    def action_next_deck(self, step: int) -> None:
        self._show_deck((min(self._deck_index, self._deck_count - 1) + step) % self._deck_count)

    def action_import(self) -> None:
        ask_path(self, "File to import", self._import)

    def action_picture(self) -> None:
        from tui.dialogs.cards import ask_picture

        if self.chosen:
            ask_picture(self, self.board.session, self._telling(), self.chosen.name)

    def action_duplicate(self) -> None:
        self._copy(card=self.chosen.name if self.chosen else "")

    def _copy(self, deck: str = "", card: str = "") -> None:
        from tui.dialogs.cards import CopyForm

        self.show(CopyForm(self.board.library, self.board.session, self._telling(), deck, card))

    def _telling(self) -> Callable[[str], None]:
        """A function that reports the step which a dialog is about to make."""
        return partial(self._done, decks_before=self._deck_count)

    def action_print(self) -> None:
        if deck := self.deck:
            self._printer.open(Subject(deck.name, deck.name))

    def action_print_options(self) -> None:
        self._printer.ask(self.deck.name if self.deck else None)

    @property
    def _printer(self) -> Printer:
        return Printer(self, self.board.library, self.board.session, self.tell)

    def action_export(self, suffix: str = ".toml") -> None:
        if deck := self.deck:
            library, campaign = self.board.library, self.board.session.campaign
            ask_to_write(self, library, campaign, self.tell, deck.name, suffix, deck.name)

    @property
    def _deck_count(self) -> int:
        return len(self.board.table.decks)

    def _do(self, move: Move) -> None:
        decks, self._refused = self._deck_count, None
        try:
            said = self.board.record(move, self.seen).text
        except Illegal as refusal:
            self._refused = move
            raise Illegal(f"{refusal} Press ! to do it anyway.") from None
        except Overtaken:
            self._catch_up()
            raise
        self._done(said, decks)

    def _done(self, said: str, decks_before: int, card: str = "") -> None:
        self.seen = self.board.session.version
        if self._deck_count > decks_before:
            self._show_deck(self._deck_count - 1)
        else:
            self._go_to(card)
        if self.items:
            self.tell(said)

    def _show_deck(self, index: int) -> None:
        self._deck_index = index
        self._go_to(self.deck.cards[0].name if self.deck and self.deck.cards else "")

    def _go_to(self, name: str) -> None:
        names = [fold(row.name) for row in self.source()] if name else []
        if fold(name) in names:
            self.end_search()
        self.reload(names.index(fold(name)) if fold(name) in names else None)

    def action_offer_starters(self) -> None:
        items = [
            Item(
                each.name,
                partial(self._do, Move(deck_lists.starter, deck=each)),
                each.about.partition(". ")[0],
            )
            for each in self.box.starters
        ]
        self.show(Menu("Starter decks: Tableside's own, and not playtested", items))

    def action_offer_decks(self) -> None:
        def ask(move: Move, text: str = "") -> Callable[[], None]:
            def answer(name: str) -> None:
                if not fold(name):
                    raise Invalid("Type the deck's name, or press Esc.")
                self._do(move.given(name=name))

            return partial(self.show, Question("Deck's name", answer, text))

        items = [Item("New deck", ask(Move(deck_lists.new_deck)), key="n")]
        if deck := self.deck:
            rename, scrap = (
                Move(deck_lists.rename_deck, deck=deck),
                Move(deck_lists.scrap, deck=deck),
            )
            items += [
                Item(f"Rename {deck.name}", ask(rename, deck.name), key="r"),
                Item(f"Copy {deck.name}", partial(self._copy, deck.name), key="c"),
                Item("Export as a spreadsheet", partial(self.action_export, ".csv"), key="s"),
                Item("Export as a plain list", partial(self.action_export, ".txt"), key="l"),
                Item(f"Scrap {deck.name}", partial(self._do, scrap), key="x"),
            ]
        self.show(Menu("Deck", items))

    def _import(self, source: Path | str) -> None:
        session, tell = self.board.session, self._telling()
        ask_to_import(self, session, source, lambda *what: tell(session.bring_in(*what)), tell)

    def on_paste(self, event: events.Paste) -> None:
        if len(event.text.strip().splitlines()) > 1:
            event.stop()
            self.handle(partial(self._import, event.text))

    # Drawing

    def lines(self, index: int, width: int) -> Sequence[Line]:
        row = self.items[index]
        copies = self.deck.copies_of(row.name) if self.deck else 0
        count = (
            (f"{copies:2}× ", "bold accent") if copies else ("  · " if self.deck else "", "faint")
        )
        ink = "muted" if self.deck and not copies else ""
        name_room, kind_room = self._columns
        name_room = min(name_room, max(width // 2 + 2, width - kind_room - 6))
        name, kind = fit(row.name, name_room), self._described(row)
        line: list[Part] = [count, (name, ink), " " * (name_room + 1 - width_of(name))]
        line.append((kind, "muted"))
        if row.card and width - name_room - kind_room > _LEAST_FOR_TEXT:
            line += [" " * (kind_room + 2 - width_of(kind)), (one_line(row.card.text), "muted")]
        return [line]

    def _draw_face(self, area: Canvas) -> None:
        row, deck = self.chosen, self.deck
        if row:
            face = (
                self.box.face(row.card) if row.card else Face(row.name, text="Enter writes it up.")
            )
            remarks = self.box.understood(row.card) if row.card else []
            has_more = face.picture or remarks or (deck and deck.about)
            y = min(area.width * 2 // 3, area.height - 4 * bool(has_more))
            draw_face(area.area(0, 0, None, y), face, "accent", "muted")
            y = area.paragraph(y, "It has a picture.", "muted") if face.picture else y
            if remarks and all(each.label == "Automatic" for each in remarks):
                y = area.paragraph(y, "✓ All of it is automatic.", "good")
            else:  # the card itself shows the rest
                for each in (each for each in remarks if each.label != "Automatic"):
                    y = area.paragraph(y, str(each), "accent" if each.label == "Reminder" else "")
            if deck:
                area.paragraph(y, deck.about, "muted")

    def _draw_decks(self, row: Canvas) -> None:
        if deck := self.deck:
            is_legal = not self.box.faults(self.board.table, deck)
            verdict = self.box.verdict(self.board.table, deck)
            row.line(1, (f"✓ {verdict}", "good") if is_legal else (f"✗ {verdict}", "accent"))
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
