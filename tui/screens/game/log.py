"""The log: every step that stands, by evenings, to search, correct or rewind to."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile

from rulesets.core.actions.moves import Move
from rulesets.core.common.corrections import (
    amend,
    bookmark,
    ends_in_free_text,
    insert,
    omit,
    rewind,
)
from rulesets.core.errors import Invalid
from saves.journal import LostStep, day_of, is_new_evening
from saves.records import Step
from tui.screens.game.screen import AnyBoard
from tui.widgets.browser import Browser, Entry, TextScreen
from tui.widgets.canvas import Line, wrap
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu

_MOST_ROWS = 16
_LONGEST_TURN = 12  # steps


class LogScreen(Browser[Step]):
    heading = "Log"

    def __init__(self, board: AnyBoard) -> None:
        super().__init__()
        self.board, self.subheading = board, f"{board.session.name}, newest first"
        self.seen = board.session.version
        self.is_journal = False

    def source(self) -> Iterable[Step]:
        self.seen = self.board.session.version
        return self.board.session.log(self.is_journal, with_lost=bool(self.search))

    def words(self, item: Step) -> str:
        return f"{item.searchable} {day_of(item.when)}"

    def lines(self, index: int, width: int) -> Sequence[Line]:
        step = self.items[index]
        mark = "⚑" if step.bookmark else "★" if step.highlights else " "
        margin = f"{step.number:>5} {step.when:%H:%M} {mark} "
        ink = "bold" if step.highlights else ""
        lines: list[Line] = [
            [(" " * len(margin) if row else margin, "muted"), (text, ink)]
            for row, text in enumerate(wrap(step.text, width - len(margin))[:_MOST_ROWS])
        ]
        if not index or is_new_evening(self.items[index - 1], step):
            lines.insert(0, [(day_of(step.when), "bold accent")])
        return lines

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("enter", "Choose", self._choose),
            Key("a", "Amend", self._amend),
            Key("t", "Amend the turn", self._amend_turn),
            Key("i", "Insert after", self._insert),
            Key("x", "Omit", self._omit),
            Key("w", "Rewind to here", self._rewind),
            Key("b", "Bookmark now", lambda: self._leave_with(Move(bookmark))),
            Key("j", "Every step" if self.is_journal else "Notes and results", self._switch),
        ]

    def _choose(self) -> None:
        if step := self.chosen:
            items = [
                Item("Amend it", self._amend, "retype it; later steps are played again", "a"),
                Item("Amend its turn", self._amend_turn, "that player's steps around it too", "t"),
                Item("Insert after it", self._insert, "a step that was forgotten", "i"),
                Item("Omit it", self._omit, "take it out; one undo comes back", "x"),
                Item("Rewind to it", self._rewind, "one undo comes back", "w"),
                Item("Read it in full", partial(self._read_in_full, step), "", "f"),
            ]
            is_cut = len(self.lines(self.index, self.sheet.width - 5)) >= _MOST_ROWS
            first, is_cut = (-1, True) if isinstance(step, LostStep) else (0, is_cut)
            self.open_overlay(Menu(f"Step {step.number}", items[first : len(items) - 1 + is_cut]))

    def _read_in_full(self, step: Step) -> None:
        self.show(TextScreen("Log", f"step {step.number}", (Entry("", text) for text in step.said)))

    def _switch(self) -> None:
        self.is_journal, self.index = not self.is_journal, 0
        self.nothing = "No notes or results yet. Press n on the board to write one."
        self.reload()

    def _standing(self) -> Step | None:
        if isinstance(self.chosen, LostStep):
            raise Invalid("That step is no longer in the log, so it can only be read.")
        return self.chosen

    def _rewind(self) -> None:
        if step := self._standing():
            self._leave_with(Move(rewind, step=step.number))

    def _omit(self) -> None:
        if step := self._standing():
            self._leave_with(Move(omit, step=step.number))

    def _insert(self) -> None:
        if step := self._standing():
            self._leave_typing(Move(insert, step=step.number))

    def _amend(self) -> None:
        if step := self._standing():
            if not (step.line or step.secret):
                raise Invalid(f"Step {step.number} was not a typed line, so it cannot be retyped.")
            self._leave_typing(Move(amend, step=step.number), step.line)

    def _amend_turn(self) -> None:
        """The chosen step, and those next to it that the same player took."""
        chosen, scope = self._standing(), self.board.scope()
        if chosen is None:
            return

        def belongs(step: Step) -> bool:
            is_plain = step.line and not (step.secret or ends_in_free_text(step.line, scope))
            return bool(is_plain) and step.by == chosen.by

        story = self.board.session.log()
        near = list(takewhile(lambda step: step.number > chosen.number - _LONGEST_TURN, story))
        index = near[0].number - chosen.number
        turn = list(takewhile(belongs, near[index:]))[::-1]
        if not turn:
            self._amend()
            return
        turn += takewhile(belongs, near[:index][::-1][:_LONGEST_TURN])
        lines = "; ".join(step.line for step in turn)
        self._leave_typing(Move(amend, step=(turn[0].number, turn[-1].number)), lines)

    def _leave_typing(self, move: Move, rest: str = "") -> None:
        start = self.board.session.line_of(move)
        self.close()
        self.board.begin(f"{start} {rest}", is_quick=False).seen = self.seen

    def _leave_with(self, move: Move) -> None:
        self.close()
        self.board.run(move, self.seen)
