"""The part of a board that asks for moves and hands them to its session."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.scope import Scope
from rulesets.core.common import corrections
from rulesets.core.common.actions import set_
from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.game.perform import Outcome
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import AnyTable, Player
from saves.drafts import Drafts
from saves.errors import Damaged
from saves.library import Library
from saves.records import Step
from saves.session import Session
from tui.dialogs.menu import Item, Menu
from tui.screens.game import frame
from tui.screens.game.disk import Disk
from tui.screens.game.notice import Notice
from tui.screens.game.prompt import Prompt, PromptEntry
from tui.screens.game.slow_work import SlowWork
from tui.screens.reading import Entry, ReadingScreen, Topic
from tui.widgets.canvas import Canvas, Handler, Inked, wrap
from tui.widgets.drawing import Drawing
from tui.widgets.screen import AppScreen

T = TypeVar("T", bound=AnyTable)


class MoveScreen(AppScreen, Generic[T]):
    keeps_actor = False
    """Whether the player chosen with Tab outlasts a step, as it should in a party game."""

    def __init__(self, library: Library, session: Session[T]) -> None:
        super().__init__()
        self.library, self.session, self.game = library, session, session.game
        self.drafts = Drafts(library.root, session.campaign.folder, session.taken_seat)
        self.canvas = Drawing(self._draw, id="table")
        self.prompt_entry = PromptEntry(self.canvas)
        self.disk, self.slow_work = Disk(library, session, self), SlowWork(self, self.repaint)
        self.prompt: Prompt | None = None
        self.notice: Notice | None = None
        self.chosen_actor = ""

    def _draw(self, screen: Canvas) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Update whatever the board keeps about the table, if the table has changed."""
        raise NotImplementedError

    def new_prompt(self, text: str, is_quick: bool) -> Prompt:
        return Prompt(self, text, is_quick)

    # The table, as this window has it

    @property
    def table(self) -> T:
        return self.session.table

    @property
    def seat(self) -> Seat:
        return self.session.seat

    @property
    def actor(self) -> Player | None:
        actor: Player | None = self.scope().actor
        return actor

    def scope(self) -> Scope[T, Any]:
        return self.session.scope(self.chosen_actor)

    def listed_moves(self) -> list[ListedMove]:
        return self.session.main_moves(self.chosen_actor)

    def preview(self, move: Move | str) -> Inked | None:
        """What a move would say, or why it would be refused.

        None if it is incomplete or invalid.
        """
        preview = self.session.preview(move, self.chosen_actor)
        return (preview.text, "accent" if preview.is_refused else "good") if preview else None

    # Asking for a move

    def run(self, move: Move, seen: int = 0) -> None:
        """Make a move, or ask for what it lacks."""
        if move.is_finished:
            self.do(move, seen)
        elif move.can_be_typed_on and not self.session.is_prose(move, self.chosen_actor):
            self.type_on(move, seen)
        else:
            self.open_form(move)

    def offer_moves(self, title: str, moves: Sequence[ListedMove]) -> None:
        seen = self.session.version
        items = [Item(each.label, partial(self.run, each.move, seen), each.hint) for each in moves]
        if items:
            self.show(Menu(title, items))

    def menu_for(self, thing: str, title: str) -> Handler:
        """What a click on a thing in the view does."""
        return lambda: self.offer_moves(title, self.session.moves_on(thing, self.chosen_actor))

    def correct(self, path: str) -> Handler:
        """What a click on a stored number does."""
        return partial(self.run, Move(set_, path=path))

    def begin(self, text: str, is_quick: bool = True, seen: int = 0) -> Prompt:
        """Open the prompt on the start of a line."""
        if self.prompt:
            self.prompt.close()
        prompt = self.prompt = self.new_prompt(text, is_quick)
        prompt.seen = seen or prompt.seen
        return prompt

    def type_on(self, move: Move | str, seen: int = 0) -> Prompt:
        """Ask at the prompt for what a move lacks."""
        return self.begin(f"{self.session.line_of(move, self.chosen_actor)} ", seen=seen)

    def type_after(self, move: Move, rest: str, seen: int) -> None:
        self.begin(f"{self.session.line_of(move)} {rest}", is_quick=False, seen=seen)

    def open_form(self, move: Move, title: str = "") -> None:
        from tui.dialogs.action import MoveForm  # forms take 20 ms to import

        if self.session.form(move, self.chosen_actor).fields:
            submit = self.submit_form
            self.show(MoveForm(self.session, move, submit, title, self.chosen_actor, self.drafts))
        else:
            self.do(move)

    def amend(self, step: Step, seen: int) -> None:
        """Open a past step as a form, on the table as it was then."""
        from tui.dialogs.action import MoveForm

        start = Move(corrections.amend, step=step.number)
        past, move = self.session.before(step)
        if move is None or not past.form(move).fields:
            self.type_after(start, step.line, seen)
            return

        def submit(filled: Move, version: int) -> Handler:
            return self.submit_form(
                start.given(line=past.line_of(filled)), version, filled.is_forced
            )

        title = f"Amend step {step.number}: {move.action.label}"
        form, (field, *others) = MoveForm(past, move, submit, title), past.form(move).fields
        if step.line or others or not field.choices:
            self.show(form)
            return

        # A secret cannot be shown to be edited, so it is picked again.
        def pick(answer: str) -> None:
            self.do(start.given(line=past.line_of(move.answered({field.name: answer}))), seen)

        items = [Item(each.label, partial(pick, each.answer), each.hint) for each in field.choices]
        self.show(Menu(title, [*items, Item("Another…", partial(self.show, form), key="0")]))

    # Making a move

    def do(self, move: Move | str, seen: int = 0) -> None:
        """Make a move chosen on the table that is shown, and show any refusal."""
        try:
            self.submit(move, seen or self.session.version)
        except Refusal as refusal:
            self._not_made(move, refusal)

    def submit(self, move: Move | str, seen: int) -> None:
        """Make a move from the prompt. A refusal that retyping could fix is raised."""
        try:
            if self.session.is_question(move, self.chosen_actor):
                self.slow_work.ask(
                    partial(self.session.do, move, self.chosen_actor),
                    lambda outcome: self.tell(outcome.text),
                    partial(self._not_made, move),
                )
            else:
                self._made(self.record(move, seen))
        except (Illegal, Damaged) as refusal:
            self._not_made(move, refusal)

    def submit_form(self, move: Move, seen: int, forced: bool = False) -> Handler:
        """Make a move from a dialog. Any refusal is raised. Gives what to do once it has closed."""
        move = move.forced() if forced else move
        if self.session.is_question(move, self.chosen_actor):
            return partial(self.do, move)
        return partial(self._made, self.record(move, seen))

    def record(self, move: Move | str, seen: int) -> Outcome:
        """Make a move without showing its result."""
        with self.disk.saving():
            outcome = self.session.do(move, self.chosen_actor, seen, finish_later=True)
        self.catch_up()
        return outcome

    def _made(self, outcome: Outcome) -> None:
        if not self.keeps_actor:
            self.chosen_actor = ""
        is_in_the_log = outcome.said == next(self.session.log()).said and not outcome.request
        if outcome.said and not (is_in_the_log and frame.fits_under_the_board(outcome.text)):
            self.tell(outcome.text)
        if outcome.action:
            self.follow_up(self.session.follow_ups(outcome.action, self.chosen_actor))

    def follow_up(self, moves: Sequence[ListedMove]) -> None:
        """Offer the moves that follow straight after this window's move."""
        if len(moves) == 1 and not moves[0].move.is_finished:
            self.run(moves[0].move)
        else:
            self.offer_moves("Next", moves)

    def _not_made(self, move: Move | str, refusal: Refusal) -> None:
        if isinstance(refusal, Invalid) and refusal.ask:
            self.type_on(move).fail(refusal)
        elif isinstance(refusal, Illegal):
            forced = self.session.forced(move, self.chosen_actor)
            anyway = partial(self.do, forced, self.session.version)
            self.notice = Notice(f"✗ {refusal}\nPress ! to do it anyway.", "bold bad", then=anyway)
        else:
            self.refused(refusal)

    def refused(self, refusal: Refusal) -> None:
        self.notice = self.disk.notice_of(refusal)

    def tell(self, text: str, ink: str = "") -> None:
        width, height = self.canvas.size
        if len(wrap(text, max(40, width - 4))) > max(10, height - 10):
            entries = [Entry("", line) for line in text.split("\n") if line]
            self.show(ReadingScreen(self.game.title, self.session.name, [Topic("", entries)]))
        else:
            self.notice = Notice(text, ink)
