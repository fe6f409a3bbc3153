"""A party's board of several pages, such as a sheet, a deck and the table."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from rulesets.core.actions.moves import Move
from rulesets.core.common.party import Party, select
from rulesets.core.game.perform import Outcome
from saves.library import Library
from saves.session import AnySession
from tui.screens.game.screen import AnyBoard, Board
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key

B = TypeVar("B", bound=AnyBoard)
T = TypeVar("T", bound=Party)


class BoardPage(Generic[B]):
    """One page of a `PagedBoard`, with the same hooks as a board.

    Its class is `PAGE` in the module that has the page's name, beside the board's module.
    """

    def __init__(self, board: B, name: str) -> None:
        self.board, self.name = board, name

    def draw(self, area: Canvas) -> None:
        raise NotImplementedError

    def draw_aside(self, area: Canvas) -> int:
        return 0

    def own_keys(self) -> Sequence[Key]:
        return ()

    def extra_hints(self) -> Sequence[str]:
        return ()

    def next_line(self) -> str:
        return self.board.game.status(self.board.table)

    def table_changed(self) -> None:
        """Called only while this page is showing."""

    @cached_property
    def keys(self) -> list[Key]:
        return [key._replace(page=self.name) for key in self.own_keys()]


P = TypeVar("P", bound=BoardPage[Any])


class PagedBoard(Board[T], Generic[T, P]):
    """A board of several pages. Steps made elsewhere never switch it to another character."""

    keeps_actor = True
    page_names: ClassVar[Sequence[str]]
    """The pages' names. The board opens on the first."""

    def __init__(self, library: Library, session: AnySession) -> None:
        super().__init__(library, session)
        self._pages: dict[str, P] = {}
        self._page, self._waited_for = self.page_names[0], self._waiting_for()

    def turn_to(self, page: str) -> None:
        self._page = page

    def selection_changed(self) -> None:
        """Called when this window adds or selects someone, which overrides an earlier Tab."""
        selected = self.table.current
        self.act_as(selected.id if selected and selected.id != self._waited_for else "")

    @property
    def page(self) -> str:
        return self._page

    @property
    def showing(self) -> P:
        return self.page_named(self._page)

    def page_named(self, name: str) -> P:
        if name not in self._pages:
            package = type(self).__module__.rpartition(".")[0]
            self._pages[name] = import_module(f"{package}.{name}").PAGE(self, name)
        return self._pages[name]

    def table_changed(self) -> None:
        was, self._waited_for = self._waited_for, self._waiting_for()
        is_held = self.keeps_actor and self.seat.runs_the_table and not self.chosen_actor
        if is_held and self.scope().actor_with(was):
            self.chosen_actor = was  # `record` releases it if the change was made here
        self.showing.table_changed()

    def record(self, move: Move | str, seen: int) -> Outcome:
        chosen, selected = self.chosen_actor, self.table.selected
        outcome = super().record(move, seen)
        is_select = outcome.action is not None and outcome.action.function is select
        current = self.table.current
        is_expected = self._waited_for in (outcome.by, current and current.id)
        if is_select or selected != self.table.selected:
            self._show_selected()
        elif not chosen and (is_expected or outcome.request):
            self.chosen_actor = ""
        return outcome

    def take_in(self, source: Path | str, update: bool) -> None:
        selected = self.table.selected
        super().take_in(source, update)
        if selected != self.table.selected:
            self._show_selected()

    def _show_selected(self) -> None:
        if self.seat.runs_the_table:
            self.selection_changed()
            self.showing.table_changed()

    def _waiting_for(self) -> str:
        player = self.game.waiting_for(self.table)
        return player.id if player else ""

    def page_keys(self) -> list[Key]:
        return [*self.showing.keys, *super().page_keys()]

    def all_keys(self) -> list[Key]:
        on_pages = (key for name in self.page_names for key in self.page_named(name).keys)
        return [*on_pages, *super().all_keys()]

    def draw_table(self, area: Canvas) -> None:
        self.showing.draw(area)

    def draw_aside(self, area: Canvas) -> int:
        return self.showing.draw_aside(area)

    def extra_hints(self) -> Sequence[str]:
        return self.showing.extra_hints()

    def next_line(self) -> str:
        return self.showing.next_line()
