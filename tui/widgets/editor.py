"""One line being typed. It is drawn on the canvas, since an Input costs a layout to show."""

import re

from rulesets.core.actions.parsing import LONGEST_LINE
from rulesets.core.text import clean
from tui.widgets.canvas import Canvas, tail, width_of


class Editor:
    def __init__(self, text: str = "") -> None:
        self.before, self.after = text, ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def replace(self, text: str) -> None:
        self.before, self.after = text, ""

    def insert(self, text: str) -> None:
        # One character past the limit, so that an overlong line is refused and not cut short.
        room = max(0, LONGEST_LINE + 1 - len(self.text))
        self.before += clean(" ".join(text.splitlines()))[:room]

    def press(self, key: str) -> bool:
        """Whether the key was one that edits."""
        before, after = self.before, self.after
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "ctrl+u": ("", after),
            "ctrl+w": (re.sub(r"\S+$", "", before.rstrip()), after) if key == "ctrl+w" else None,
        }
        if edit := edits.get({"ctrl+a": "home", "ctrl+e": "end"}.get(key, key)):
            self.before, self.after = edit
        elif key == "space" or len(key) == 1:
            self.insert(" " if key == "space" else key)
        else:
            return False
        return True

    def draw(self, area: Canvas) -> None:
        room = area.width - 3
        before = self.before if width_of(self.before) <= room else "…" + tail(self.before, room - 1)
        area.line(0, (before, "bold"), (self.after[:1] or " ", "reverse"), (self.after[1:], "bold"))
