"""A dialog of fields. It stays open, with what was typed, until it is accepted."""

from functools import partial

from rulesets.core.errors import Refusal
from tui.dialogs.fields import Field
from tui.widgets.canvas import Canvas, Inked, width_of
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Item, Overlay, draw_items, moved
from tui.widgets.shapes import box

_WIDTH = 78
_CHOICE_ROWS = 5
_REMARK_ROWS = 3


class Form(Overlay):
    def __init__(self, heading: str, verb: str, fields: list[Field]) -> None:
        self.heading, self.verb, self.fields = heading, verb, fields
        self.index, self.trouble = 0, ""

    def accept(self) -> None:
        """Do the form's job, or raise a refusal."""
        raise NotImplementedError

    def changed(self) -> None:
        """After any key or click that may have changed a field."""

    def remark(self) -> Inked:
        return self.fields[self.index].about, "muted"

    def press(self, key: str) -> None:
        self.trouble, field = "", self.fields[self.index]
        if key == "escape":
            self.close()
        elif key == "enter":
            try:
                self.accept()
                self.close()
            except Refusal as refusal:
                self.trouble = f"✗ {refusal}"
        elif key in ("tab", "shift+tab", "up", "down"):
            self.index = moved("down" if key == "tab" else key, self.index, len(self.fields)) or 0
        else:
            field.press(key)
            self.changed()

    def paste(self, text: str) -> None:
        self.fields[self.index].editor.insert(text.strip())
        self.changed()

    def draw(self, screen: Canvas) -> None:
        has_choices = any(field.choices for field in self.fields)
        foot = (_CHOICE_ROWS + 1) * has_choices + _REMARK_ROWS + 2
        rows = min(len(self.fields), screen.height - foot - 4)
        width, height = min(_WIDTH, screen.width), rows + foot + 3
        screen.on_click(lambda: None)
        area = screen.area(
            (screen.width - width) // 2, (screen.height - height) // 2, width, height
        )
        area.fill()
        more = f"↑↓ {len(self.fields)} fields" if rows < len(self.fields) else ""
        inside = box(area, "accent", title=self.heading, foot=more).area(0, 1)
        self._draw_fields(inside.area(0, 0, None, rows))
        remark = (self.trouble, "bold bad") if self.trouble else self.remark()
        inside.area(0, rows + 1, None, _REMARK_ROWS).paragraph(0, *remark)
        items, chosen = self.fields[self.index].suggestions()
        if items:
            items = [item._replace(choose=partial(self._choose, item)) for item in items]
            draw_items(inside.area(0, rows + 1 + _REMARK_ROWS, None, _CHOICE_ROWS), items, chosen)
        keys = {"tab": "Next field", "right": "Next choice", "enter": self.verb, "escape": "Cancel"}
        hints = [Key(key, label, partial(self.press, key)) for key, label in keys.items()]
        draw_keys(inside.area(0, inside.height - 1), hints[: 1 + (chosen is not None)], hints[2:])

    def _draw_fields(self, area: Canvas) -> None:
        top = max(0, self.index - area.height + 1)
        margin = min(24, max(width_of(field.label) for field in self.fields) + 4)
        for y, field in enumerate(self.fields[top : top + area.height]):
            has_focus = top + y == self.index
            label = (field.label, "bold reverse accent" if has_focus else "muted")
            area.area(0, y, margin - 1, 1).line(0, label)
            field.draw(area.area(margin, y, None, 1), has_focus)
            area.area(0, y, None, 1).on_click(partial(setattr, self, "index", top + y))

    def _choose(self, item: Item) -> None:
        item.choose()
        self.changed()
