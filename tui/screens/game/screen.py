"""The base of every game's board. Whatever is done on one ends as a typed line."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from importlib import import_module
from typing import Any, Generic, TypeVar

from rulesets.core.actions.kinds import Scope
from rulesets.core.actions.options import as_word
from rulesets.core.actions.parsing import with_force
from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.game.perform import Outcome, perform, scope_of
from rulesets.core.table.chance import is_luck
from rulesets.core.table.state import AnyTable, Player
from rulesets.core.text import listed
from saves.campaign import Campaign
from saves.errors import Damaged, SaveError
from saves.journal import EVENING_GAP, last_time
from saves.library import Library
from saves.other_copies import OtherCopy
from tui.screens.game import frame
from tui.screens.game.background import Background
from tui.screens.game.frame import Notice
from tui.screens.game.keys import frame_keys, shortcut_keys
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

    def __init__(self, library: Library, campaign: Campaign, viewer: str = "") -> None:
        self.library, self.campaign, self.game = library, campaign, campaign.game
        self.viewer, self.folder = viewer, campaign.folder
        self.chosen_seat = ""
        self.typed_before: list[str] = []
        self.notice: Notice | None = None
        self.background = Background(lambda: self.stage.call_later(self.stage.repaint))
        self.fault, self._is_blocked = "", False
        self.recap = last_time(campaign.history)
        if self.recap:
            latest = next(campaign.story())
            if time.time() - latest.when.timestamp() > EVENING_GAP.seconds:
                told = "\n".join(text[:300] for text in self.recap)
                self.notice = Notice(told, title="Last time")
            if latest.highlights:  # it shows under the board already
                self.recap = []
        self.other_copies: list[OtherCopy] = []
        self._notice_other_copies()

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
        """Keys that are not typed lines: a cursor, another page. They are asked for once."""
        return ()

    def hinted(self) -> Sequence[str] | None:
        """The keys that the key bar shows just now, most useful first; None for all."""
        return None

    def next_line(self) -> str:
        return self.game.status(self.table)

    def new_prompt(self, text: str, is_quick: bool) -> Prompt:
        return Prompt(self, text, is_quick)

    def table_changed(self) -> None:
        """After a step, an undo, or a change made elsewhere."""

    # What a board can do

    @property
    def table(self) -> T:
        table: T = self.campaign.table
        return table

    @property
    def seat(self) -> str:
        """Who acts in this window; empty for whoever the game is waiting for."""
        return self.chosen_seat or self.viewer

    @property
    def actor(self) -> Player | None:
        actor: Player | None = self.scope().actor
        return actor

    def do(self, line: str, seen: int = 0) -> Outcome | None:
        """Perform a line on the table as it is shown. A refusal is shown, and gives None."""
        try:
            return self._perform(line, seen or self.campaign.version)
        except Refusal as refusal:
            if isinstance(refusal, Invalid) and refusal.ask:
                self.begin(f"{line} ").fail(refusal)
            else:
                self._show_refusal(refusal, line)
            return None

    def begin(self, text: str, is_quick: bool = True) -> Prompt:
        """Open the prompt on the start of a line."""
        prompt = self.new_prompt(text, is_quick)
        self.open_overlay(prompt)
        return prompt

    def run_line(self, line: str, seen: int = 0) -> None:
        """Like a shortcut: a line that ends in a space asks for the rest."""
        if line.endswith(" "):
            self.begin(line).seen = seen or self.campaign.version
        else:
            self.do(line, seen)

    def offer(self, title: str, lines: Sequence[tuple[str, str]]) -> None:
        """A menu of labelled lines, each run as a shortcut's would be."""
        seen = self.campaign.version
        items = [Item(label, partial(self.run_line, line, seen)) for label, line in lines]
        if items:
            self.open_overlay(Menu(title, items))

    def correct(self, path: str) -> Handler:
        """What a click on a stored number does."""
        return partial(self.run_line, f"set {as_word(path)} ")

    @property
    def typing(self) -> str:
        """The verb of the line being typed, if there is one."""
        action = self.overlay.completion.action if isinstance(self.overlay, Prompt) else None
        return action.verb if action else ""

    def open_form(self, verb: str) -> None:
        from tui.dialogs.action import ActionForm

        self.open_overlay(ActionForm(self, self.game.actions[verb]))

    def when_ready(self, key: Hashable, work: Callable[[], A]) -> A | None:
        """For use while drawing: None until `work` has run in the background, then its result."""
        return self.background.answer(key, work)

    def tell(self, text: str, ink: str = "") -> None:
        lines = wrap(text, max(40, self.sheet.width - 4))
        if len(lines) > max(10, len(self.sheet.rows) - 10):
            from tui.widgets.browser import Entry, TextScreen

            entries = (Entry("", line) for line in text.split("\n") if line)
            self.show(TextScreen(self.game.title, self.campaign.name, entries))
        else:
            self.notice = Notice(text, ink)

    def scope(self) -> Scope:
        return scope_of(self.game, self.table, self.seat, self.viewer)

    def preview(self, line: str) -> Inked | None:
        """What a line would say, or the rule that it would break. None if it makes no sense."""
        try:
            tree = self.campaign.tree
            outcome = perform(self.game, tree, line, seat=self.seat, viewer=self.viewer, dry=True)
        except Illegal as refusal:
            return str(refusal), "accent"
        except Refusal:
            return None
        # A roll or a card must not show before it is made.
        return "" if is_luck(outcome.chance) else " ".join(outcome.said), "good"

    def submit(self, line: str, seen: int) -> None:
        """Perform a line from a prompt or a form. What retyping could mend is raised."""
        try:
            self._perform(line, seen)
        except (Illegal, Damaged) as refusal:
            self._show_refusal(refusal, line)

    def record(self, line: str, seen: int) -> Outcome:
        """Perform a line and say nothing of it. `state.toml` is rewritten after the paint."""
        before = self.campaign.version
        try:
            outcome = self.campaign.do(
                line, seat=self.seat, viewer=self.viewer, seen=seen, hurry=True
            )
        except SaveError as fault:
            self.fault = str(fault)
            raise
        finally:
            if self.campaign.version != before:
                self._changed()
                self.stage.after_paint(self._update_state_file)
        self.fault = ""
        return outcome

    def _perform(self, line: str, seen: int) -> Outcome:
        outcome = self.record(line, seen)
        if not (outcome.is_question or self.keeps_actor):
            self.chosen_seat = ""
        if outcome.said:
            is_told = outcome.said == next(self.campaign.story()).said and not outcome.request
            if not is_told or len(frame.lines_of(Notice(outcome.text), 76)) > frame.MESSAGE_ROWS:
                self.tell(outcome.text)
        return outcome

    def _update_state_file(self) -> None:
        before = self.campaign.version
        with suppress(Refusal):  # `follow` reports whatever is wrong with the folder
            if warnings := self.campaign.update_state_file():
                self.notice = Notice(" ".join(warnings), "accent")
                self.stage.repaint()
        if self.campaign.version != before:
            self._changed()
            self.stage.repaint()

    def _changed(self) -> None:
        self.recap = []
        if self.chosen_seat not in (each.id for each in self.game.seats(self.table)):
            self.chosen_seat = ""
        self.table_changed()

    def refused(self, refusal: Refusal) -> None:
        self._show_refusal(refusal, "")

    def _show_refusal(self, refusal: Refusal, line: str) -> None:
        text = f"✗ {refusal}"
        if isinstance(refusal, Illegal) and line:
            forced = with_force(line, self.scope())
            text += "\n" + self.offer_anyway(partial(self.do, forced, self.campaign.version))
        elif isinstance(refusal, Damaged):
            self.offered = self._repair
            text += "\nCorrect the file, or press ! to rebuild it. The broken one is kept."
        self.notice = Notice(text, "bold bad")

    def _repair(self) -> None:
        from saves.repair import repair

        said = repair(self.campaign.folder)
        self.campaign.refresh()
        self.fault, self._is_blocked = "", False
        self._changed()
        self.tell("\n".join(said))

    # Keys

    def before_input(self) -> None:
        super().before_input()
        self.notice = None

    def live_keys(self) -> list[Key]:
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
        self.give_way_to(Home(self.library))

    def act_as(self, seat: str) -> None:
        self.chosen_seat = seat

    def next_actor(self) -> None:
        seats = [each.id for each in self.game.seats(self.table) if each.offered]
        if seats:
            now = self.actor.id if self.actor else ""
            self.act_as(seats[(seats.index(now) + 1) % len(seats) if now in seats else 0])

    def paste(self, text: str) -> None:
        if "\n" not in text.strip().replace("\r", "\n"):
            self.begin("", is_quick=False).paste(text.strip())
            return
        from saves.transfer import import_text

        said = import_text(self.campaign, text)
        self._changed()
        self.tell(said)

    # Following the disk

    def follow(self) -> bool:
        try:
            if not (self.campaign.refresh() or self._is_blocked):
                return self._notice_other_copies()
        except Refusal as fault:
            self.stage.follower.retry()  # no event says that a lock or a full disk has come free
            is_new, self.fault, self._is_blocked = self.fault != str(fault), str(fault), True
            if is_new:
                self.refused(fault)
            return is_new
        self.notice, self.offered, self.fault, self._is_blocked = None, None, "", False
        self._changed()
        self._notice_other_copies()
        return True

    def _notice_other_copies(self) -> bool:
        """Says whether they are not as they were."""
        before = self.other_copies
        with suppress(Refusal):
            self.other_copies = self.campaign.other_copies()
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


def board_for(library: Library, campaign: Campaign, viewer: str = "") -> AnyBoard:
    module = import_module(f"tui.games.{campaign.game.key.replace('-', '_')}")
    board: AnyBoard = module.BOARD(library, campaign, viewer)
    return board
