"""A screen's bindings, on up to two rows. Textual's Footer has one, and is slow to change."""

from functools import partial

from tui.widgets.canvas import Canvas
from tui.widgets.drawing import Drawing
from tui.widgets.keys import Key, draw_keys

_AT_THE_END = ("search", "back", "app.quit")


class KeyBar(Drawing):
    def __init__(self) -> None:
        super().__init__(self._draw_keys)

    def _draw_keys(self, area: Canvas) -> None:
        screen, keys = self.screen, dict[str, Key]()
        for key, bindings in screen._bindings.key_to_bindings.items():
            for binding in bindings:
                if binding.show and screen.check_action(binding.action, ()):
                    press = partial(screen.call_later, screen.run_action, binding.action)
                    name = binding.key_display or key
                    keys.setdefault(binding.action, Key(name, binding.description, press))
        last = [keys.pop(action) for action in _AT_THE_END if action in keys]
        in_order = sorted(keys.values(), key=lambda each: (each.key != "enter", each.key == "tab"))
        draw_keys(area.inset(1, 0), in_order, last)
