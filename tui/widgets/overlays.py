"""What takes the keys for a moment, over a screen: a menu or a one-line question."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rulesets.core.text import unaccented
from tui.widgets.canvas import Canvas, Handler, fit, width_of
from tui.widgets.editor import Editor
from tui.widgets.keys import Key, draw_keys
from tui.widgets.shapes import box


class Overlay:
    is_open = True

    def press(self, key: str) -> None:
        raise NotImplementedError

    def draw(self, screen: Canvas) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Pasted text is never taken as keys."""

    def scroll(self, key: str) -> None:
        self.press(key)

    def close(self) -> None:
        self.is_open = False

    def choose(self, item: "Item") -> None:
        self.close()
        item.choose()


class Item(NamedTuple):
    label: str
    choose: Handler
    hint: str = ""
    key: str = ""


def draw_items(area: Canvas, items: Sequence[Item], highlighted: int | None) -> None:
    """A row for each, scrolled to keep the highlighted one in sight."""
    top = max(0, min((highlighted or 0) - area.height // 2, len(items) - area.height))
    shown = items[top : top + area.height]
    label_width = min(max(width_of(item.label) for item in shown), area.width - 6)
    for y, item in enumerate(shown):
        is_on = top + y == highlighted
        x = area.line(y, (f"{item.key:1} ", "bold accent"), ("›" if is_on else " ", "bold"))
        area.put(x, y, fit(item.label, label_width), "bold reverse" if is_on else "")
        area.line(y, (item.hint, "muted"), x=x + label_width + 2)
        area.area(0, y, None, 1).on_click(item.choose)


def moved(key: str, index: int, count: int) -> int | None:
    """Where a key takes the highlight in a list, if it moves it."""
    step = {"up": -1, "down": 1, "shift+tab": -1}.get(key)
    return (index + step) % count if step and count else None


class Menu(Overlay):
    """A choice by one key, the arrows or the mouse. Items with no key of their own get digits."""

    def __init__(self, title: str, items: Sequence[Item]) -> None:
        self.title, self.index = title, 0
        self.items = [
            item._replace(
                key=item.key or (str(n) if n < 10 else ""), choose=partial(self.choose, item)
            )
            for n, item in enumerate(items, 1)
        ]

    def press(self, key: str) -> None:
        if (index := moved(key, self.index, len(self.items))) is not None:
            self.index = index
        elif key == "escape":
            self.close()
        elif key == "enter":
            self.items[self.index].choose()
        elif keyed := [item for item in self.items if item.key == key]:
            keyed[0].choose()

    def draw(self, screen: Canvas) -> None:
        labels = max(width_of(item.label) for item in self.items)
        hints = max(width_of(item.hint) for item in self.items)
        width = min(screen.width, max(labels + hints + 10, width_of(self.title) + 6, 24))
        height = min(screen.height - 2, len(self.items) + 2)
        screen.on_click(self.close)
        area = screen.area(
            (screen.width - width) // 2, (screen.height - height) // 2, width, height
        )
        area.fill()
        draw_items(box(area, "accent", title=self.title, foot="Esc closes"), self.items, self.index)


class Finder(Overlay):
    """A long list, narrowed by typing."""

    def __init__(self, title: str, items: Sequence[Item]) -> None:
        self.title, self.editor = title, Editor()
        self._all = [item._replace(choose=partial(self.choose, item)) for item in items]
        self._narrow()

    def _narrow(self) -> None:
        typed = unaccented(self.editor.text)
        places = [
            (f"{unaccented(each.label):40}{unaccented(each.hint)}".find(typed), each)
            for each in self._all
        ]
        self.items = [item for at, item in sorted(places, key=lambda pair: pair[0]) if at >= 0]
        self.index = 0

    def press(self, key: str) -> None:
        if (index := moved(key, self.index, len(self.items))) is not None:
            self.index = index
        elif key == "escape":
            self.close()
        elif key == "enter" and self.items:
            self.items[self.index].choose()
        elif self.editor.press(key):
            self._narrow()

    def paste(self, text: str) -> None:
        self.editor.insert(text)
        self._narrow()

    def draw(self, screen: Canvas) -> None:
        screen.on_click(self.close)
        width, height = min(screen.width, 100), min(screen.height - 8, max(1, len(self.items)) + 3)
        area = screen.area((screen.width - width) // 2, 1, width, height)
        area.fill()
        inside = box(area, "accent", title=self.title, foot="Type to search · Esc closes")
        self.editor.draw(inside.area(3, 0))
        if self.items:
            draw_items(inside.area(0, 1), self.items, self.index)
        else:
            inside.line(1, ("Nothing matches.", "muted"), x=3)


class Question(Overlay):
    """A line of text asked for at the foot of the screen. It stays open if `answer` is refused."""

    def __init__(
        self,
        label: str,
        answer: Callable[[str], object],
        text: str = "",
        changed: Callable[[str], object] = lambda _: None,
    ) -> None:
        self.label, self.editor = label, Editor(text)
        self._answer, self._changed = answer, changed

    def press(self, key: str) -> None:
        if key == "enter":
            self._answer(self.editor.text)
            self.close()
        elif key == "escape":
            self._changed("")
            self.close()
        elif self.editor.press(key):
            self._changed(self.editor.text)

    def paste(self, text: str) -> None:
        self.editor.insert(text)
        self._changed(self.editor.text)

    def draw(self, screen: Canvas) -> None:
        screen.on_click(partial(self.press, "escape"))
        screen.area(0, screen.height - 2).fill()
        draw_entry(screen, self, self.label, self.editor)


def draw_entry(screen: Canvas, overlay: Overlay, label: str, editor: Editor) -> None:
    """The bottom row, while something is being typed there."""
    row = screen.area(1, screen.height - 1, screen.width - 2)
    x = row.line(0, (f"{fit(label, row.width // 3)} › ", "accent"))
    editor.draw(row.area(x, 0, row.width - x - 21))
    keys = (("enter", "OK"), ("escape", "Cancel"))
    draw_keys(row, (), [Key(key, label, partial(overlay.press, key)) for key, label in keys])
