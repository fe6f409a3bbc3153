"""A dialog of things to tick, which ends in one typed line."""

from functools import partial
from typing import NamedTuple

from rulesets.perfect_draw.state.character import Character
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Overlay, moved
from tui.widgets.shapes import box


class Tick(NamedTuple):
    id: str
    key: str
    label: str
    hint: str = ""


class Checklist(Overlay):
    def __init__(self, board: BaseBoard, character: Character, ticks: list[Tick]) -> None:
        self.board, self.character, self.ticks = board, character, ticks
        self.seen = board.session.version
        self.ticked: list[str] = []
        self.index = 0

    def line(self) -> str:
        raise NotImplementedError

    def toggle(self, tick: Tick) -> None:
        self.index = self.ticks.index(tick)
        if tick.id in self.ticked:
            self.ticked.remove(tick.id)
        else:
            self.ticked.append(tick.id)

    def press(self, key: str) -> None:
        if key == "escape":
            self.close()
        elif key == "enter":
            self.close()
            self.board.run_line(f"@{self.character.id} {self.line()}", self.seen)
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
            is_on = tick.id in self.ticked
            row.line(
                0,
                (f"{tick.key:1} ", "bold accent"),
                ("[x]" if is_on else "[ ]", "reverse" if tick is chosen else ""),
                (f" {tick.label}", "bold" if is_on else ""),
                (f"  {tick.hint}", "muted"),
            )
            row.on_click(partial(self.toggle, tick))
