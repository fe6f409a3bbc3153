"""The Toss-of-War table as it is drawn."""

from collections.abc import Iterator
from functools import partial

from rulesets.core.cards.pack import shown
from rulesets.toss_of_war import limits, paths
from rulesets.toss_of_war.field import legal_steps, towards
from rulesets.toss_of_war.rounds import tossed
from rulesets.toss_of_war.setup import checklist
from rulesets.toss_of_war.state import STACKS
from tui.games.toss_of_war import course, sides
from tui.games.toss_of_war.controls import Controls
from tui.games.toss_of_war.grid import draw_grid
from tui.games.toss_of_war.looks import ARROWS
from tui.widgets.canvas import Canvas, Part
from tui.widgets.shapes import heading


class TossBoard(Controls):
    def next_line(self) -> str:
        entry = self.entry
        if self.setup_step is not None:
            if checklist(self.table)[self.setup_step].wants_aside:
                return "Press a and give the two cards beside the field, to be told which go."
            return "Lay out the cards as the picture shows. Enter ticks off a step."
        if entry.reading:
            return f"What number is face up on {entry.reading}?"
        if entry.column:
            return f"Column {entry.column}: which row, 1 to 4?"
        if entry.shows_path:
            position, path = self._path()
            return "Searching…" if path is None else paths.described(position, path)
        touching = ", touching" if entry.touching else ""
        if entry.card:
            where = "Type it (b2), click it, or use the arrows."
            return f"{shown(entry.card)}{touching}: on which stack? {where}"
        if entry.is_placed or entry.touching:
            return (
                f"{(entry.cursor if entry.is_placed else '') or 'The toss'}{touching}: which card?"
            )
        if self.can_touch and self.seat.acts_for(self.next.side.id):
            return f"{self.next.side.name} tosses second. If the cards touch, press t first."
        if limits.is_offered(self.table) and not self.table.limit_asked_by:
            more = f"{limits.MORE_ROUNDS} more rounds"
            return f"This game is running long. Press L to play only {more}, or toss on."
        return super().next_line()

    def draw_table(self, area: Canvas) -> None:
        if self.setup_step is not None:
            from tui.games.toss_of_war.checklist import draw_checklist

            draw_checklist(area, self.table, self.setup_step, self.go_to_setup)
            return
        panel = min(34, max(29, area.width // 3))
        height = min(9, (area.height - 1) // 4)
        area = area.area(1, (area.height - 4 * height - 1) // 2, area.width - 2, 4 * height + 1)
        field = area.area(0, 0, area.width - panel - 2)
        draw_grid(
            field.area(0, 0, None, 4 * height), self.table, dict(self._marks()), self.pick_stack
        )
        self._draw_under_grid(field.area(0, 4 * height))
        sides.draw_panel(area.area(area.width - panel), self, self.entry.card)

    def draw_aside(self, area: Canvas) -> int:
        y = course.draw_course(area.area(0, 0, None, min(13, area.height // 2)), self.table)
        y = heading(area, y + 1, "Match")
        return area.paragraph(y, self.table.match_score) + 1

    def _marks(self) -> Iterator[tuple[str, Part]]:
        """The marks to draw on stacks. A later mark on a stack replaces an earlier one."""
        entry, table = self.entry, self.table
        if self.page in ("toss", "move") and not (entry.card or entry.cursor):
            covered = [side.toss.stack for side in table.players if side.toss]
            offered = (stack.name for stack in table.unread if stack.name not in covered)
            yield from ((name, ("press v", "accent")) for name in offered)
        if self.page == "value":
            yield self.reading, ("number?", "bold reverse accent")
        elif self.page == "move":
            here = tossed(table, self.next.side)[1].name
            arrows = {towards(here, *way): arrow for way, arrow in ARROWS.items()}
            for step in legal_steps(table, self.next.side):
                cost = "all" if step.takes_all else f"−{step.cost or '?'}"
                mark = f" {arrows[step.stack]} {cost} "
                yield step.stack, (mark, "good" if entry.shows_path else "bold reverse good")
            for n, stack in enumerate((entry.shows_path and self._path()[1]) or (), 1):
                yield stack, (f" step {n} ", "bold reverse accent")
        elif self.page == "toss" and entry.cursor:
            yield entry.cursor, ("here", "bold reverse accent")

    def _draw_under_grid(self, area: Canvas) -> None:
        """The cards that could be meant, to click on; or else how the field stands."""
        if cards := self.cards_to_choose_from():
            sides.draw_choices(area, cards, self.entry.card, self.pick_card)
        else:
            scale = (area.width - 10) // len(STACKS) or 1
            red, black = map(self.table.stacks_of, self.table.sides)
            area.line(0, *course.stacks_bar(red, black, scale), align="centre")

    def _path(self) -> tuple[paths.Position, tuple[str, ...] | None]:
        position = paths.position_for(self.table, self.next.side)
        return position, self.when_ready(position, partial(paths.best_path, position))
