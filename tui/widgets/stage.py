"""The app's one Textual screen. It shows the top surface, repainting only the rows that change.

Pushing a Textual screen takes ten times as long as a key may, so surfaces are stacked here.
"""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from rich.segment import Segment
from textual import events
from textual.color import BLACK
from textual.filter import ANSIToTruecolor
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from rulesets.core.errors import Refusal
from tui.widgets.canvas import Canvas, Handler, Sheet, Span, runs
from tui.widgets.follower import Follower
from tui.widgets.inks import style_of
from tui.widgets.overlays import Finder, Item, Overlay
from tui.widgets.surface import Surface

_CHORE_DELAY = 0.02  # seconds


@lru_cache(maxsize=256)
def _strip(row: tuple[Span, ...], width: int, is_dark: bool) -> Strip:
    return Strip([Segment(text, style_of(ink, is_dark)) for text, ink in runs(row, width)], width)


class Stage(Screen[None], inherit_css=False):
    """It paints every cell itself, so the launch need not wait for a style sheet to be read."""

    AUTO_FOCUS = ""
    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(self, first: Surface, commands: Sequence[Item]) -> None:
        super().__init__()
        self.sheet = Sheet(0, 0)
        self.surfaces: list[Surface] = []
        self._commands = commands
        self._chore: Handler | None = None
        self._clock: asyncio.AbstractEventLoop
        self.follower = Follower(self._follow)
        self.put_up(first)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border or padding to add, Textual's own pass over each line is skipped."""
        size = self.outer_size  # `size` is the terminal's, which changes before the layout does
        if (self.sheet.width, len(self.sheet.rows)) != size:
            self.redraw(*size)
        theme = self.app.current_theme
        strips = []
        for y in crop.line_range:
            strip = _strip(tuple(self.sheet.rows[y]), self.sheet.width, theme.dark)
            for line_filter in self.get_line_filters():
                if not isinstance(line_filter, ANSIToTruecolor):  # the inks are true colour already
                    strip = strip.apply_filter(line_filter, BLACK)
            strips.append(strip.crop(crop.x, crop.right))
        return strips

    @property
    def top(self) -> Surface:
        return self.surfaces[-1]

    def put_up(self, surface: Surface) -> None:
        surface.stage = self
        self.surfaces.append(surface)

    def redraw(self, width: int, height: int) -> None:
        self.sheet = Sheet(width, height)
        screen = Canvas(self.sheet, 0, 0, width, height)
        if width < 60 or height < 18:
            screen.paragraph(0, "Tableside is made for 80 × 24. Enlarge the window.")
            return
        self.top.draw(screen)
        if overlay := self.top.overlay:
            overlay.draw(screen)

    def repaint(self) -> None:
        old = self.sheet
        if old.width:
            self.redraw(old.width, len(old.rows))
            rows = enumerate(zip(old.rows, self.sheet.rows, strict=True))
            if changed := [Region(0, y, old.width, 1) for y, (was, now) in rows if was != now]:
                self.refresh(*changed)

    def after_paint(self, chore: Handler) -> None:
        """Do something in a moment, or on leaving. It takes the place of any chore waiting."""
        self._chore = chore
        self._clock.call_later(_CHORE_DELAY, self.finish_chore)

    def finish_chore(self) -> None:
        chore, self._chore = self._chore, None
        if chore:
            chore()

    def handle(self, handler: Handler) -> None:
        self.top.before_input()
        try:
            handler()
        except Refusal as refusal:
            self.top.refused(refusal)
        self.repaint()
        self.follower.look_soon()  # it may have opened a campaign, or met a change not announced

    @property
    def _listener(self) -> Overlay | Surface:
        return self.top.overlay or self.top

    def _press(self, key: str) -> None:
        if key == "ctrl+p":
            self.top.open_overlay(Finder("Do", [*self.top.commands(), *self._commands]))
        else:
            self._listener.press(key)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        is_character = event.is_printable and event.character != " "
        self.handle(lambda: self._press(str(event.character) if is_character else event.key))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.handle(lambda: self._listener.paste(event.text))

    def on_click(self, event: events.Click) -> None:
        self.handle(self.sheet.target_at(event.screen_x, event.screen_y) or (lambda: None))

    def on_mouse_scroll_down(self) -> None:
        self.handle(lambda: self._listener.scroll("down"))

    def on_mouse_scroll_up(self) -> None:
        self.handle(lambda: self._listener.scroll("up"))

    def on_resize(self, event: events.Resize) -> None:
        # Laying out sends the event again, so two sizes under way would take turns for ever.
        if event.size != self.size:
            event.stop()
            event.prevent_default()

    def on_mount(self) -> None:
        self._clock = asyncio.get_running_loop()
        self.follower.look_soon()

    def on_unmount(self) -> None:
        self.follower.stop()
        self.finish_chore()

    def _follow(self) -> None:
        self.follower.watch(self.surfaces[0].folder)
        if [surface for surface in self.surfaces if surface.follow()]:
            self.repaint()
