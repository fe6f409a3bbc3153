"""A character's named builds, and any two of them side by side."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import in_order
from rulesets.divergence import aims, builds
from rulesets.divergence.state import Build, thing_id
from tui.games.divergence.page import DivergencePage
from tui.widgets.canvas import Canvas, Part, fit
from tui.widgets.keys import Key
from tui.widgets.lists import first_shown
from tui.widgets.playing_cards import inline
from tui.widgets.shapes import heading

_COMPARISON_ROWS = 9


class BuildsPage(DivergencePage):
    _pinned = 0
    _cursor = 1

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("down", "Mark", partial(self._mark, 1), "Mark the next build, on the right."),
            Key("up", "Mark", partial(self._mark, -1), "Mark the build before."),
            Key("space", "Pin left", self._pin, "Put the marked build on the left."),
            Key("enter", "Options", self._offer, "Use, replace or drop the marked build."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["k", "down", "space", "enter", "b", "escape"]

    def next_line(self) -> str:
        if not self.character.builds:
            return "k keeps the current deck under a name; b goes back to change it."
        return "↑↓ choose the right-hand build, and Space pins it on the left."

    @property
    def _builds(self) -> list[Build]:
        return builds.comparable(self.character) if self.board.actor else []

    def _mark(self, step: int) -> None:
        self._cursor = (self._cursor + step) % max(1, len(self._builds))

    def _pin(self) -> None:
        self._pinned, self._cursor = self._cursor, self._pinned

    def _offer(self) -> None:
        for build in self._builds[self._cursor :][:1]:
            moves = self.board.session.moves_on(thing_id(self.character, "build", build.name))
            changes = [each for each in moves if not each.move.action.is_question]
            self.board.offer_moves(build.name, changes)

    def _click(self, index: int) -> None:
        if index == self._cursor:
            self._offer()
        self._cursor = index

    def draw(self, area: Canvas) -> None:
        character, every = self.character, self._builds
        self._pinned, self._cursor = (min(n, len(every) - 1) for n in (self._pinned, self._cursor))
        rows = max(1, min(len(every), area.height - _COMPARISON_ROWS - 1))
        first = first_shown(self._cursor, len(every), rows)
        heading(area, 0, f"Builds, {len(every) - rows} more ↑↓" if len(every) > rows else "Builds")
        for index, build in enumerate(every[first : first + rows], first):
            row = area.area(0, 1 + index - first, None, 1)
            row.on_click(partial(self._click, index))
            mark = ("› " if index == self._cursor else "  ", "bold accent")
            row.line(0, mark, (fit(build.name, 22), "bold"))
            row.button(25, 0, self._pin, ("left" if index == self._pinned else "", "accent"))
            row.line(0, *_swaps(build), x=31)
        below = area.area(0, rows + 1)
        if aims.aims_of(character):
            self._draw_comparison(below, every[self._pinned], every[self._cursor])
        else:
            below.line(1, ("Set the stats to compare builds: press i, then s.", "accent"))
        if not character.builds:
            area.area(0, 0, None, 1).on_click(self.running(Move(builds.keep)))

    def _draw_comparison(self, area: Canvas, first: Build, second: Build) -> None:
        found = builds.side_by_side(self.character, self.board.table.rules, first, second)
        area.line(0, (f"{found.title}, from a fresh shuffle", "muted"))
        halves = area.area(0, 1).columns(2, 2)
        for side, (half, build) in enumerate(zip(halves, (first, second), strict=True), 1):
            heading(half, 0, fit(build.name, half.width - 2))
            lines: list[list[Part]] = [
                _swaps(build),
                [(f"{'':10}{'Success':14}With a match", "muted")],
            ]
            for success, match in zip(found.rows[::2], found.rows[1::2], strict=True):
                lines.append([f"{str(success[0]).partition(',')[0]:10}"])
                for row in (success, match):
                    change = "" if side == 1 or row[3] == "same" else str(row[3])
                    ink = "good" if change.startswith("+") else "bad"
                    lines[-1] += [(f"{row[side]:>6} ", "bold"), (f"{change:7}", ink)]
            for y, line in zip(range(1, half.height), lines, strict=False):
                half.line(y, *line)


def _swaps(build: Build) -> list[Part]:
    if not build.swaps:
        return [("no swaps", "muted")]
    return [*inline(in_order(build.faces)), ("for ", "muted"), *inline(in_order(build.outs))]


PAGE = BuildsPage
