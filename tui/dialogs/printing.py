"""Printing from inside the app: the page opens in the browser."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual.binding import Binding, BindingType

from rulesets.core.actions.forms import Field, FieldChoice
from rulesets.core.errors import Refusal
from rulesets.core.game.printing import printing_of
from saves.library import Library
from saves.session import AnySession
from tui.dialogs.files import ask_to_write
from tui.dialogs.form import FormDialog
from tui.exports import find_piece
from tui.print.job import NO_OPTIONS, Options, decks_of, printable
from tui.print.preview import open_in_browser
from tui.widgets.screen import AppScreen

_SWITCHES = {
    "backs": ("Backs", "For paper printed on both sides, flipped on the long edge."),
    "ink_saving": ("Save ink", "Black lines on white."),
    "rules_card": ("Rules cards", "The turn and its rules, on two cards."),
    "mat": ("Play mats", "Pages to lay the cards and counters on."),
}


class Subject(NamedTuple):
    """What is printed. With no `piece` it is the whole campaign."""

    label: str
    piece: str | None = None
    is_referees: bool = False


class Printer(NamedTuple):
    screen: AppScreen
    library: Library
    session: AnySession
    tell: Callable[[str], object]

    def subjects(self) -> list[Subject]:
        game, table = self.session.game, self.session.campaign.table
        secret = game.referees_exportable if self.session.seat.is_referee else None
        return [
            Subject(each.label, each.id or each.label, exportable is secret)
            for exportable in filter(None, (game.exportable, secret))
            for each in exportable.pieces(table)
        ] + [Subject("The whole campaign")]

    def piece(self, subject: Subject) -> Any:
        if subject.piece is None:
            return None
        return find_piece(self.session.campaign, subject.piece, subject.is_referees)

    def ask(self, piece: str | None = None) -> None:
        self.screen.show(PrintForm(self, piece))

    def open(self, subject: Subject, options: Options = NO_OPTIONS) -> None:
        self.tell("Making the page…")
        self.screen.run_worker(self._open(subject, options))

    def save(self, subject: Subject, options: Options) -> None:
        name = self.session.name if subject.piece is None else subject.label
        where = self.screen, self.library, self.session.campaign, self.tell
        ask_to_write(*where, name, ".html", subject.piece, subject.is_referees, options)

    async def _open(self, subject: Subject, options: Options) -> None:
        """Make and open the page in a thread, so that keys are not delayed."""

        def make_and_open() -> bool:
            piece, campaign = self.piece(subject), self.session.campaign
            return open_in_browser(printable(campaign, options, piece, subject.is_referees))

        try:
            if await asyncio.to_thread(make_and_open):
                self.tell(f"{subject.label} is open in your browser. Print it from there, at 100%.")
            else:
                self.tell("No browser would open, so write the page to a file.")
                self.save(subject, options)
        except Refusal as refusal:
            self.screen.refused(refusal)
        self.screen.repaint()


class PrintForm(FormDialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "Open in browser", priority=True),
        Binding("ctrl+s", "save", "To a file", key_display="^S"),
    ]

    def __init__(self, printer: Printer, piece: str | None) -> None:
        super().__init__("Print")
        self._printer, self._subjects = printer, printer.subjects()
        self._names: dict[int, list[str]] = {}
        self._first = next(
            n for n, each in enumerate(self._subjects) if each.piece in (piece, None)
        )

    @property
    def _number(self) -> int:
        return int(self.answers.get("what") or self._first)

    def _cards(self) -> dict[str, str]:
        """Card names by answer.

        Answers include the subject, so another subject clears the ticks.
        """
        printer, number = self._printer, self._number
        if number not in self._names:
            decks = decks_of(printer.session.campaign, printer.piece(self._subjects[number]))
            self._names[number] = [*dict.fromkeys(card.name for d in decks for card in d.cards)]
        return {f"{number}.{n}": name for n, name in enumerate(self._names[number])}

    def _ticked(self, cards: dict[str, str]) -> list[str]:
        answers = (each.strip() for each in self.answers.get("cards", "").split(","))
        return [each for each in answers if each in cards]

    def fields(self) -> list[Field]:
        campaign, cards = self._printer.session.campaign, self._cards()
        printing = printing_of(campaign.game)
        rules, mats = printing.rules_cards(campaign.table), printing.mats(campaign.table)
        subjects = [FieldChoice(str(n), each.label) for n, each in enumerate(self._subjects)]
        fields = [Field("what", "What", "choice", True, str(self._number), subjects)]
        applies = {"backs": cards, "ink_saving": cards or mats, "rules_card": rules, "mat": mats}
        fields += [
            Field(name, label, "switch", answer=self.answers.get(name, ""), about=about)
            for name, (label, about) in _SWITCHES.items()
            if applies[name]
        ]
        if cards:
            choices = [FieldChoice(*each) for each in cards.items()]
            about = "Prints one copy of each ticked card. With none ticked, prints everything."
            ticked = ", ".join(self._ticked(cards))
            fields.append(
                Field("cards", "Only these", "choices", False, ticked, choices, about=about)
            )
        return fields

    def _close_to(self, then: Callable[[Subject, Options], None]) -> None:
        cards = self._cards()
        switches = {
            name: self.rows[name].answer == "yes" for name in _SWITCHES if name in self.rows
        }
        options = Options(tuple(cards[each] for each in self._ticked(cards)), **switches)
        self.close(partial(then, self._subjects[self._number], options))

    def accept(self) -> None:
        self._close_to(self._printer.open)

    def action_save(self) -> None:
        self.handle(partial(self._close_to, self._printer.save))
