"""The log: every step, by evenings, to search, correct or rewind to."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, Protocol

from textual.binding import Binding, BindingType

from rulesets.core.actions.moves import Move
from rulesets.core.common.corrections import amend, bookmark, insert, omit, rewind
from rulesets.core.errors import Invalid
from saves.journal import LostStep, day_of, is_new_evening
from saves.records import Step
from saves.session import AnySession
from tui.dialogs.menu import Item, Menu
from tui.screens.lists import ListScreen
from tui.screens.reading import Entry, ReadingScreen, Topic
from tui.widgets.canvas import Line, wrap

_MOST_ROWS = 16


class Corrector(Protocol):
    """What the log needs from the board. `seen` is the version that the log showed."""

    def run(self, move: Move, seen: int) -> None: ...

    def type_after(self, move: Move, rest: str, seen: int) -> None: ...

    def amend(self, step: Step, seen: int) -> None: ...


class LogScreen(ListScreen[Step]):
    nothing = "No notes or results yet. Press n on the board to write one."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "amend", "Amend"),
        Binding("t", "amend_turn", "Retype the turn"),
        Binding("i", "insert", "Insert after"),
        Binding("x", "omit", "Omit"),
        Binding("w", "rewind", "Rewind to here"),
        Binding("b", "bookmark", "Bookmark now"),
        Binding("j", "show_journal", "Notes and results"),
        Binding("j", "show_all", "Every step"),
    ]

    def __init__(self, session: AnySession, board: Corrector) -> None:
        super().__init__("Log", f"{session.name}, newest first")
        self.session, self._board, self._seen = session, board, session.version
        self._is_journal = False

    def source(self) -> Iterable[Step]:
        self._seen = self.session.version
        return self.session.log(self._is_journal, with_lost=bool(self.search))

    def words(self, item: Step) -> str:
        return f"{item.searchable} {day_of(item.when)}"

    def lines(self, index: int, width: int) -> Sequence[Line]:
        step = self.items[index]
        mark = "⚑" if step.bookmark else "★" if step.highlights else " "
        margin = f"{step.number:>5} {step.when:%H:%M} {mark} "
        ink = "bold" if step.highlights else ""
        lines: list[Line] = [
            [(" " * len(margin) if row else margin, "muted"), (text, ink)]
            for row, text in enumerate(wrap(step.text, width - len(margin)))
        ]
        if len(lines) > _MOST_ROWS:
            lines[_MOST_ROWS:] = [[" " * len(margin), ("… Enter, then f, for the rest", "muted")]]
        if not index or is_new_evening(self.items[index - 1], step):
            lines.insert(0, [(day_of(step.when), "bold accent")])
        return lines

    def choose(self, item: Step) -> None:
        corrections = [
            Item("Amend it", self.action_amend, "later steps are played again", "a"),
            Item("Retype its turn", self.action_amend_turn, "as one or more typed lines", "t"),
            Item("Insert after it", self.action_insert, "a step that was forgotten", "i"),
            Item("Omit it", self.action_omit, "take it out; undo puts it back", "x"),
            Item("Rewind to it", self.action_rewind, "one undo returns to now", "w"),
        ]
        whole = [Topic("", [Entry("", text) for text in item.said])]
        read = partial(self.show, ReadingScreen("Log", f"step {item.number}", whole))
        items = [] if isinstance(item, LostStep) else corrections
        self.show(Menu(f"Step {item.number}", [*items, Item("Read it in full", read, "", "f")]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"show_journal": not self._is_journal, "show_all": self._is_journal}.get(
            action, True
        )

    def action_show_journal(self) -> None:
        self._is_journal = not self._is_journal
        self.reload(0)

    action_show_all = action_show_journal

    def action_bookmark(self) -> None:
        self.close(partial(self._board.run, Move(bookmark), self._seen))

    def action_rewind(self) -> None:
        if step := self._standing():
            self.close(partial(self._board.run, Move(rewind, step=step.number), self._seen))

    def action_omit(self) -> None:
        if step := self._standing():
            self.close(partial(self._board.run, Move(omit, step=step.number), self._seen))

    def action_insert(self) -> None:
        if step := self._standing():
            move = Move(insert, step=step.number)
            self.close(partial(self._board.type_after, move, "", self._seen))

    def action_amend(self) -> None:
        if step := self._standing():
            self.close(partial(self._board.amend, step, self._seen))

    def action_amend_turn(self) -> None:
        if step := self._standing():
            turn = self.session.turn_around(step.number)
            move = Move(amend, step=(turn[0].number, turn[-1].number))
            lines = "; ".join(each.line for each in turn)
            self.close(partial(self._board.type_after, move, lines, self._seen))

    def _standing(self) -> Step | None:
        if isinstance(self.chosen, LostStep):
            raise Invalid("That step is no longer in the log, so it can only be read.")
        return self.chosen
