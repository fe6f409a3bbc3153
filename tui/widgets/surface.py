"""A screen that is drawn on a canvas, and repaints only the rows that changed."""

from collections.abc import Sequence
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from rulesets.core.errors import Refusal
from tui.widgets.canvas import Canvas, Handler, Sheet, fit, width_of
from tui.widgets.inks import style_of
from tui.widgets.keys import Key
from tui.widgets.overlays import Overlay

SMALLEST = (80, 24)


class _Glass(Widget):
    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(self, surface: "Surface") -> None:
        super().__init__()
        self.surface = surface

    def render_lines(self, crop: Region) -> list[Strip]:
        if (self.surface.sheet.width, len(self.surface.sheet.rows)) != self.size:
            self.surface.redraw(*self.size)
        self._ground, self._is_dark = self.rich_style, self.app.current_theme.dark
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        sheet, ground, is_dark = self.surface.sheet, self._ground, self._is_dark
        runs = sheet.runs(y) if y < len(sheet.rows) else ()
        return Strip([Segment(t, style_of(ink, ground, is_dark)) for t, ink in runs], sheet.width)


class Surface(Screen[None]):
    """Subclasses `draw` everything each time; any key or click is followed by a repaint."""

    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet(0, 0)
        self.is_retired = False
        self._glass = _Glass(self)
        self._overlay: Overlay | None = None

    def compose(self) -> ComposeResult:
        yield self._glass

    def draw(self, screen: Canvas) -> None:
        raise NotImplementedError

    def live_keys(self) -> Sequence[Key]:
        """The keys that work just now. The first with a name wins."""
        raise NotImplementedError

    def refused(self, refusal: Refusal) -> None:
        """Show why a key or a click did nothing."""
        raise NotImplementedError

    @property
    def overlay(self) -> Overlay | None:
        return self._overlay if self._overlay and self._overlay.is_open else None

    def open_overlay(self, overlay: Overlay) -> None:
        self._overlay = overlay

    def give_way_to(self, screen: "Surface") -> None:
        # The first screen cannot be swapped out, and pushing it at launch would cost a paint.
        if self.app.screen_stack[0] is self:
            self.is_retired = True
            self.app.push_screen(screen)
        else:
            self.app.switch_screen(screen)

    def press(self, key: str) -> None:
        """A key that no overlay has taken."""
        if found := next((each for each in self.live_keys() if each.key == key), None):
            found.press()

    def paste(self, text: str) -> None:
        """Text pasted while no overlay is open."""

    def before_input(self) -> None:
        """Clear whatever shows only until the next key or click."""

    def redraw(self, width: int, height: int) -> None:
        self.sheet = Sheet(width, height)
        screen = Canvas(self.sheet, 0, 0, width, height)
        if width < 60 or height < 18:
            screen.paragraph(
                0, "Tableside is made for {} × {}. Enlarge the window.".format(*SMALLEST)
            )
            return
        self.draw(screen)
        if self.overlay:
            self.overlay.draw(screen)

    def repaint(self) -> None:
        old = self.sheet
        if old.width:
            self.redraw(old.width, len(old.rows))
            rows = enumerate(zip(old.rows, self.sheet.rows, strict=True))
            if changed := [Region(0, y, old.width, 1) for y, (was, now) in rows if was != now]:
                self._glass.refresh(*changed)

    def handle(self, handler: Handler) -> None:
        self.before_input()
        try:
            handler()
        except Refusal as refusal:
            self.refused(refusal)
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        is_character = event.is_printable and event.character != " "
        key = str(event.character) if is_character else event.key
        self.handle(lambda: (self.overlay or self).press(key))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.handle(lambda: (self.overlay or self).paste(event.text))

    def on_click(self, event: events.Click) -> None:
        self.handle(self.sheet.target_at(event.screen_x, event.screen_y) or (lambda: None))

    def on_mouse_scroll_down(self) -> None:
        self.handle(lambda: (self.overlay or self).press("down"))

    def on_mouse_scroll_up(self) -> None:
        self.handle(lambda: (self.overlay or self).press("up"))


def draw_title(screen: Canvas, title: str, subtitle: str, corner: str) -> None:
    """The top row of every screen."""
    corner = fit(corner, screen.width // 2)
    left = screen.area(0, 0, screen.width - width_of(corner) - 3, 1)
    x = left.line(0, (f" {title}", "bar bold accent"), (f" · {subtitle}" * bool(subtitle), "bar"))
    screen.put(x, 0, " " * (screen.width - x - width_of(corner) - 1) + f"{corner} ", "bar")
