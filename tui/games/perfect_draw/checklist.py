"""A form drawn as things to tick."""

from functools import partial
from typing import NamedTuple

from rulesets.core.actions.moves import Move
from tui.games.perfect_draw.filling import Filling
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Overlay, moved
from tui.widgets.shapes import box


class Tick(NamedTuple):
    field: str
    answer: str
    key: str
    label: str
    hint: str = ""


class Checklist(Overlay):
    def __init__(self, board: BaseBoard, move: Move) -> None:
        self.board, self.filling = board, Filling(board, move)
        self.ticks = self.make_ticks()
        self.ticked: list[Tick] = []
        self.index = 0

    def make_ticks(self) -> list[Tick]:
        raise NotImplementedError

    def answer_to(self, field: str) -> str:
        return ",".join(each.answer for each in self.ticked if each.field == field)

    def toggle(self, tick: Tick) -> None:
        self.index = self.ticks.index(tick)
        if tick in self.ticked:
            self.ticked.remove(tick)
        else:
            self.ticked.append(tick)
        self.filling.answer({tick.field: self.answer_to(tick.field)})

    def accept(self) -> None:
        self.board.do(self.filling.form.move, self.filling.seen)

    def press(self, key: str) -> None:
        if key == "escape":
            self.close()
        elif key == "enter":
            self.close()
            self.accept()
        elif (index := moved(key, self.index, len(self.ticks))) is not None:
            self.index = index
        elif key == "space" and self.ticks:
            self.toggle(self.ticks[self.index])
        elif keyed := [tick for tick in self.ticks if tick.key == key]:
            self.toggle(keyed[0])

    def frame(self, screen: Canvas, title: str, rows: int, accept: str) -> Canvas:
        """A panel with up to `rows` inside it, and its keys in place of the board's."""
        screen.on_click(self.close)
        width, height = min(self.board.main_width(screen), 92), min(screen.height - 2, rows + 2)
        x = (self.board.main_width(screen) - width) // 2
        area = screen.area(x, 1 + (screen.height - 2 - height) // 2, width, height)
        area.fill()
        screen.area(0, screen.height - 2).fill()
        keys = (("space", "Tick"), ("enter", accept), ("escape", "Cancel"))
        row = screen.area(1, screen.height - 1, screen.width - 2)
        draw_keys(row, [Key(key, label, partial(self.press, key)) for key, label in keys])
        return box(area, "accent", title=title)

    def draw_ticks(self, area: Canvas, ticks: list[Tick]) -> None:
        """In two columns if one will not hold them, scrolling if two will not."""
        if not (ticks and area.height):
            return
        columns = area.columns(2, 2) if len(ticks) > area.height else [area]
        room, chosen = area.height * len(columns), self.ticks[self.index]
        first = ticks.index(chosen) // room * room if chosen in ticks else 0
        for n, tick in enumerate(ticks[first : first + room]):
            row = columns[n // area.height].area(0, n % area.height, None, 1)
            is_on = tick in self.ticked
            row.line(
                0,
                (f"{tick.key:1} ", "bold accent"),
                ("[x]" if is_on else "[ ]", "reverse" if tick is chosen else ""),
                (f" {tick.label}", "bold" if is_on else ""),
                (f"  {tick.hint}", "muted"),
            )
            row.on_click(partial(self.toggle, tick))
