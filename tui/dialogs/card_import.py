"""A spreadsheet's columns, to check or reassign before its cards come in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import Static

from rulesets.core.actions.forms import Field, FieldChoice
from rulesets.core.cards.sheets.cells import Column
from rulesets.core.cards.sheets.store import Entry
from rulesets.core.errors import Refusal
from rulesets.core.text import counted, one_line, spelled
from saves.card_transfer import CardImport, Workshop
from saves.session import AnySession
from tui.dialogs.form import FormDialog
from tui.widgets.canvas import Inked, fit
from tui.widgets.screen import AppScreen

_TO, _UPDATE = "=to", "=update"
_SAMPLES = 3


def preview_import(
    screen: AppScreen, session: AnySession, source: Path | str, then: Callable[[str], object]
) -> None:
    shop, to = Workshop(session.campaign, session.taken_seat), ""
    if shop.store.holder != "deck":
        seats = [each.id for each in shop.store.holders(session.table, shop.seat) if each.offered]
        to = session.table.selected if session.table.selected in seats else next(iter(seats), "")
    screen.show(CardImportDialog(CardImport(shop, source, to), then))


class CardImportDialog(FormDialog):
    def __init__(self, job: CardImport, then: Callable[[str], object]) -> None:
        super().__init__(f"Import {job.file.path.name if job.file.path else 'cards'}")
        self.job, self._then, self._cards = job, then, Static(id="cards")
        self._can_update, self._outcome = False, ("", "")
        self._guessed = job.file.meanings({})
        self.answers_changed()

    def contents(self) -> ComposeResult:
        for widget in super().contents():
            if widget is self.remark:
                yield self._cards
            yield widget

    def on_mount(self) -> None:
        self._show_cards()

    def answers_changed(self) -> None:
        job = self.job
        job.to = self.answers.get(_TO, job.to).strip()
        job.chosen = {
            heading: self.answers[str(n)]
            for n, heading in enumerate(self._guessed)
            if str(n) in self.answers
        }
        self._entries = list[Entry]()
        try:
            self._entries = job.batch().entries
            self._can_update = bool(job.namesakes())
            job.update = self._can_update and self.answers.get(_UPDATE) == "yes"
            self._outcome = f"✓ {job.preview()}", "good"
        except Refusal as refusal:
            self._outcome = f"✗ {refusal}", "bold bad"
        if self.is_mounted:
            self._show_cards()

    def fields(self) -> list[Field]:
        update = Field(_UPDATE, "Update what is here", "switch", answer=spelled(self.job.update))
        meanings = self.job.file.meanings(self.job.chosen)
        columns = [self._column(n, *pair) for n, pair in enumerate(meanings.items())]
        return [self._receiver(), *([update] if self._can_update else []), *columns]

    def _receiver(self) -> Field:
        job, shop = self.job, self.job.workshop
        if shop.store.holder == "deck":
            example = "from the file"
            return Field(
                _TO, "Deck's name", "text", False, self.answers.get(_TO, ""), example=example
            )
        holders = shop.store.holders(shop.campaign.table, shop.seat)
        choices = [FieldChoice(each.id, each.label) for each in holders if each.offered]
        return Field(_TO, "Whose cards", "choice", True, job.to, choices)

    def _column(self, place: int, heading: str, column: Column | None) -> Field:
        tabs = (tab for tab in self.job.file.tabs if heading in tab.headings)
        cells = (row.cells[tab.headings.index(heading)] for tab in tabs for row in tab.rows)
        sample = fit(one_line(next(filter(None, cells), "")[:100]), 20)
        choices = [FieldChoice(c.field, c.label, sample) for c in self.job.workshop.store.columns]
        return Field(
            str(place), fit(heading, 21), "choice", False, column.field if column else "", choices
        )

    def comment(self) -> Inked:
        return self._outcome

    def _show_cards(self) -> None:
        """Show the first few cards as they would be imported."""
        count = _SAMPLES if self.app.size.height < 36 else 3 * _SAMPLES
        lines = [_as_read(each) for each in self._entries[:count]]
        self._cards.border_title = counted(len(self._entries), "row") if lines else ""
        self._cards.styles.height = count + 1
        self._cards.update(self.inked([("\n".join(lines), "")]))

    def accept(self) -> None:
        self.job.preview()  # unlike `run`, it refuses with no advice about the command line
        self.close(partial(self._then, self.job.run()))


def _as_read(entry: Entry) -> str:
    def said(field: str, value: object) -> str:
        return (
            field if value is True else f"{field} {value}" if isinstance(value, int) else str(value)
        )

    values = [said(k, v) for k, v in entry.values.items() if v is not None and v is not False]
    return one_line(" · ".join([f"{entry.copies}× {entry.name}", *values])[:200])
