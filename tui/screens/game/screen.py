"""The base of every game's board. It draws the table, and hands moves to its session."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.scope import Scope
from rulesets.core.common.actions import set_
from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.game.perform import Outcome
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import AnyTable, Player
from rulesets.core.text import listed
from saves.errors import Damaged, SaveError
from saves.journal import EVENING_GAP
from saves.library import Library
from saves.other_copies import OtherCopy
from saves.session import AnySession, Session
from tui.screens.game import frame
from tui.screens.game.background import Background
from tui.screens.game.frame import Notice
from tui.screens.game.keys import frame_keys, listed_keys, shortcut_keys
from tui.screens.game.prompt import Prompt
from tui.widgets.canvas import Canvas, Handler, Inked, wrap
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu
from tui.widgets.surface import Surface

T = TypeVar("T", bound=AnyTable)
A = TypeVar("A")

WIDE = 124
"""From this many columns there is a side panel."""


class Board(Surface, Generic[T]):
    """A game's board overrides `draw_table`, and whichever other hooks it needs."""

    keeps_actor = False
    """Whether the seat chosen with Tab outlasts a step, as it should in a party game."""

    def __init__(self, library: Library, session: Session[T]) -> None:
        self.library, self.session, self.game = library, session, session.game
        self.folder = session.campaign.folder
        self.chosen_actor = ""
        self.typed_before: list[str] = []
        self.notice: Notice | None = None
        self.background = Background(lambda: self.stage.call_later(self.stage.repaint))
        self.fault, self._is_blocked = "", False
        self.recap = session.last_time()
        if self.recap:
            latest = next(session.log())
            if time.time() - latest.when.timestamp() > EVENING_GAP.seconds:
                told = "\n".join(text[:300] for text in self.recap)
                self.notice = Notice(told, title="Last time")
            if latest.highlights:  # it shows under the board already
                self.recap = []
        self.other_copies: list[OtherCopy] = []
        self._notice_other_copies()
        self._unsubscribe = session.subscribe(self._changed)

    # Hooks

    def draw_table(self, area: Canvas) -> None:
        """At 80 × 24 the area is 80 × 17."""
        raise NotImplementedError

    def draw_aside(self, area: Canvas) -> int:
        """Draw above the log in a wide window, and give the number of rows used."""
        return 0

    @property
    def page(self) -> str:
        """Which of the game's shortcuts are live, besides those for every page."""
        return ""

    def own_keys(self) -> Sequence[Key]:
        """Keys that are not moves: a cursor, another page. They are asked for once."""
        return ()

    def hinted(self) -> Sequence[str] | None:
        """The keys that the key bar shows just now, most useful first; None for all."""
        return None

    def extra_hints(self) -> Sequence[str]:
        """Keys for the key bar besides those of the listed moves, such as another page's."""
        return ()

    def next_line(self) -> str:
        return self.game.status(self.table)

    def new_prompt(self, text: str, is_quick: bool) -> Prompt:
        return Prompt(self, text, is_quick)

    def table_changed(self) -> None:
        """After a step, an undo, or a change made elsewhere."""

    # What a board can do

    @property
    def table(self) -> T:
        return self.session.table

    @property
    def seat(self) -> Seat:
        return self.session.seat

    @property
    def viewer(self) -> str:
        return self.seat.id

    @property
    def actor(self) -> Player | None:
        actor: Player | None = self.scope().actor
        return actor

    def run(self, move: Move, seen: int = 0) -> None:
        """Make a move, or ask for what it lacks."""
        if move.is_finished:
            self.do(move, seen)
        elif move.can_be_typed_on:
            line = self.session.line_of(move, self.chosen_actor)
            self.begin(f"{line} ").seen = seen or self.session.version
        else:
            self.open_form(move)

    def do(self, move: Move | str, seen: int = 0) -> Outcome | None:
        """Make it on the table as it is shown. A refusal is shown, and gives None."""
        try:
            return self._perform(move, seen or self.session.version)
        except Refusal as refusal:
            if isinstance(refusal, Invalid) and refusal.ask:
                self.begin(f"{self.session.line_of(move, self.chosen_actor)} ").fail(refusal)
            else:
                self._show_refusal(refusal, move)
            return None

    def listed_moves(self) -> list[ListedMove]:
        return self.session.main_moves(self.chosen_actor)

    def offer_moves(self, title: str, moves: Sequence[ListedMove]) -> None:
        seen = self.session.version
        items = [Item(each.label, partial(self.run, each.move, seen), each.hint) for each in moves]
        if items:
            self.open_overlay(Menu(title, items))

    def menu_for(self, thing: str, title: str) -> Handler:
        """What a click on a thing in the view does."""
        return lambda: self.offer_moves(title, self.session.moves_on(thing, self.chosen_actor))

    def begin(self, text: str, is_quick: bool = True) -> Prompt:
        """Open the prompt on the start of a line."""
        prompt = self.new_prompt(text, is_quick)
        self.open_overlay(prompt)
        return prompt

    def run_line(self, line: str, seen: int = 0) -> None:
        """Like a shortcut: a line that ends in a space asks for the rest."""
        if line.endswith(" "):
            self.begin(line).seen = seen or self.session.version
        else:
            self.do(line, seen)

    def offer(self, title: str, lines: Sequence[tuple[str, str]]) -> None:
        """A menu of labelled lines, each run as a shortcut's would be."""
        seen = self.session.version
        items = [Item(label, partial(self.run_line, line, seen)) for label, line in lines]
        if items:
            self.open_overlay(Menu(title, items))

    def correct(self, path: str) -> Handler:
        """What a click on a stored number does."""
        return partial(self.run, Move(set_, path=path))

    @property
    def typing(self) -> str:
        """The verb of the line being typed, if there is one."""
        action = self.overlay.completion.action if isinstance(self.overlay, Prompt) else None
        return action.verb if action else ""

    def open_form(self, move: Move, title: str = "") -> None:
        from tui.dialogs.action import ActionForm

        if self.session.form(move, self.chosen_actor).fields:
            self.open_overlay(ActionForm(self, move, title))
        else:
            self.do(move)

    def when_ready(self, key: Hashable, work: Callable[[], A]) -> A | None:
        """For use while drawing: None until `work` has run in the background, then its result."""
        return self.background.answer(key, work)

    def tell(self, text: str, ink: str = "") -> None:
        lines = wrap(text, max(40, self.sheet.width - 4))
        if len(lines) > max(10, len(self.sheet.rows) - 10):
            from tui.widgets.browser import Entry, TextScreen

            entries = (Entry("", line) for line in text.split("\n") if line)
            self.show(TextScreen(self.game.title, self.session.name, entries))
        else:
            self.notice = Notice(text, ink)

    def scope(self) -> Scope[T, Any]:
        return self.session.scope(self.chosen_actor)

    def preview(self, move: Move | str) -> Inked | None:
        """What it would say, or why it would be refused. None if it makes no sense."""
        preview = self.session.preview(move, self.chosen_actor)
        return (preview.text, "accent" if preview.is_refused else "good") if preview else None

    def submit(self, move: Move | str, seen: int) -> None:
        """Make a move from a prompt or a form. What retyping could mend is raised."""
        try:
            self._perform(move, seen)
        except (Illegal, Damaged) as refusal:
            self._show_refusal(refusal, move)

    def record(self, move: Move | str, seen: int) -> Outcome:
        """Make a move and say nothing of it. `state.toml` is rewritten after the paint."""
        try:
            outcome = self.session.do(move, self.chosen_actor, seen, hurry=True)
        except SaveError as fault:
            self.fault = str(fault)
            raise
        if not outcome.is_question:
            self.stage.after_paint(self._finish_saving)
        self.fault = ""
        return outcome

    def _perform(self, move: Move | str, seen: int) -> Outcome:
        outcome = self.record(move, seen)
        if not (outcome.is_question or self.keeps_actor):
            self.chosen_actor = ""
        if outcome.said:
            is_told = outcome.said == next(self.session.log()).said and not outcome.request
            if not is_told or len(frame.lines_of(Notice(outcome.text), 76)) > frame.MESSAGE_ROWS:
                self.tell(outcome.text)
        if outcome.action and not outcome.is_question:
            self._follow_up(self.session.follow_ups(outcome.action, self.chosen_actor))
        return outcome

    def _follow_up(self, moves: Sequence[ListedMove]) -> None:
        if len(moves) == 1 and not moves[0].move.is_finished:
            self.run(moves[0].move)
        else:
            self.offer_moves("Next", moves)

    def _finish_saving(self) -> None:
        with suppress(Refusal):  # `follow` reports whatever is wrong with the folder
            if warnings := self.session.finish_saving():
                self.notice = Notice(" ".join(warnings), "accent")
                self.stage.repaint()

    def _changed(self) -> None:
        self.recap = []
        if self.chosen_actor not in (each.id for each in self.game.actors(self.table)):
            self.chosen_actor = ""
        self.table_changed()

    def refused(self, refusal: Refusal) -> None:
        self._show_refusal(refusal, "")

    def _show_refusal(self, refusal: Refusal, move: Move | str) -> None:
        text = f"✗ {refusal}"
        if isinstance(refusal, Illegal) and move:
            forced = self.session.forced(move, self.chosen_actor)
            text += "\n" + self.offer_anyway(partial(self.do, forced, self.session.version))
        elif isinstance(refusal, Damaged):
            self.offered = self._repair
            text += "\nCorrect the file, or press ! to rebuild it. The broken one is kept."
        self.notice = Notice(text, "bold bad")

    def _repair(self) -> None:
        from saves.repair import repair

        said = repair(self.session.campaign.folder)
        self.session.refresh()
        self.fault, self._is_blocked = "", False
        self.tell("\n".join(said))

    # Keys

    def before_input(self) -> None:
        super().before_input()
        self.notice = None

    def live_keys(self) -> list[Key]:
        return [*listed_keys(self), *self.page_keys()]

    def page_keys(self) -> list[Key]:
        """Those that mean the same whatever the state of play."""
        pages = ("", self.page)
        return [key for key in self._keys if key.page in pages]

    def all_keys(self) -> list[Key]:
        """Those of every page, for the manual."""
        return self._keys

    @cached_property
    def _keys(self) -> list[Key]:
        return [*self.own_keys(), *shortcut_keys(self), *frame_keys(self)]

    def commands(self) -> Iterable[Item]:
        from tui.screens.game.palette import commands

        return commands(self)

    def leave(self) -> None:
        from tui.screens.home import Home

        self.stage.finish_chore()  # the home screen reads the state file
        self._unsubscribe()
        self.give_way_to(
            Home(self.library, {self.session.campaign.folder: self.session.taken_seat})
        )

    def act_as(self, seat: str) -> None:
        self.chosen_actor = seat

    def next_actor(self) -> None:
        seats = [each.id for each in self.game.actors(self.table) if each.offered]
        if seats:
            now = self.actor.id if self.actor else ""
            self.act_as(seats[(seats.index(now) + 1) % len(seats) if now in seats else 0])

    def paste(self, text: str) -> None:
        if "\n" not in text.strip().replace("\r", "\n"):
            self.begin("", is_quick=False).paste(text.strip())
            return
        self.bring_in(text)

    def bring_in(self, source: Path | str) -> None:
        self.tell(self.session.bring_in(source))

    # Following the disk

    def follow(self) -> bool:
        try:
            if not (self.session.refresh() or self._is_blocked):
                return self._notice_other_copies()
        except Refusal as fault:
            self.stage.follower.retry()  # no event says that a lock or a full disk has come free
            is_new, self.fault, self._is_blocked = self.fault != str(fault), str(fault), True
            if is_new:
                self.refused(fault)
            return is_new
        self.notice, self.offered, self.fault, self._is_blocked = None, None, "", False
        self._notice_other_copies()
        return True

    def _notice_other_copies(self) -> bool:
        """Says whether they are not as they were."""
        before = self.other_copies
        with suppress(Refusal):
            self.other_copies = self.session.other_copies()
        if new := [each for each in self.other_copies if each not in before]:
            self.offered = self.import_other_copies
            way_out = "Press ! to make a second campaign of it."
            self.notice = Notice(f"{new[0].warning} {way_out}", "accent", "Another copy")
        elif self.notice and self.notice.title == "Another copy" and not self.other_copies:
            self.notice = self.offered = None
        return self.other_copies != before

    def import_other_copies(self) -> None:
        from saves.packing import import_campaign

        names = [import_campaign(self.library, each.path).name for each in self.other_copies]
        self._notice_other_copies()
        self.tell(f"Imported as {listed(names)}. Press q to see the campaigns.")

    # Drawing

    def main_width(self, screen: Canvas) -> int:
        return screen.width - min(52, screen.width // 3) if screen.width >= WIDE else screen.width

    def draw(self, screen: Canvas) -> None:
        self.background.forget_wanted()
        frame.draw(self, screen)
        if self.background.has_work:
            self.stage.call_after_refresh(self.background.start)


AnyBoard = Board[Any]


def board_for(library: Library, session: AnySession) -> AnyBoard:
    module = import_module(f"tui.games.{session.game.key.replace('-', '_')}")
    board: AnyBoard = module.BOARD(library, session)
    return board
