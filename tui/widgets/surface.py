"""A screenful: something that draws itself on a canvas and answers keys."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rulesets.core.errors import Refusal
from tui.widgets.canvas import Canvas, Handler, Sheet, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Overlay

if TYPE_CHECKING:
    from tui.widgets.stage import Stage


class Surface:
    """Subclasses `draw` everything each time; any key or click is followed by a repaint."""

    stage: "Stage"
    folder: Path | None = None
    """What is watched for changes while this is the bottom surface."""
    offered: Handler | None = None
    """What `!` would do about the refusal on show."""
    _anyway: Handler | None = None
    _overlay: Overlay | None = None

    def draw(self, screen: Canvas) -> None:
        raise NotImplementedError

    def live_keys(self) -> Sequence[Key]:
        """The keys that work just now. The first with a name wins."""
        raise NotImplementedError

    def refused(self, refusal: Refusal) -> None:
        """Show why a key or a click did nothing."""
        raise NotImplementedError

    def commands(self) -> Iterable[Item]:
        """What the palette offers here."""
        return [Item(key.label, key.press, key.about) for key in self.live_keys()]

    def press(self, key: str) -> None:
        """A key that no overlay has taken."""
        if found := next((each for each in self.live_keys() if each.key == key), None):
            found.press()

    def scroll(self, key: str) -> None:
        """The mouse wheel, as `up` or `down`, while no overlay is open."""
        self.press(key)

    def paste(self, text: str) -> None:
        """Text pasted while no overlay is open."""

    def before_input(self) -> None:
        """Clear whatever shows only until the next key or click."""
        self._anyway, self.offered = self.offered, None

    def offer_anyway(self, anyway: Handler) -> str:
        """Have `!` force what was just refused, if it is the next key. Gives the words for that."""
        self.offered = anyway
        return "Press ! to do it anyway."

    def insist(self) -> None:
        if self._anyway:
            self._anyway()

    def follow(self) -> bool:
        """Catch up with the disk, which may have changed. True asks for a repaint."""
        return False

    @property
    def sheet(self) -> Sheet:
        return self.stage.sheet

    @property
    def overlay(self) -> Overlay | None:
        return self._overlay if self._overlay and self._overlay.is_open else None

    def open_overlay(self, overlay: Overlay) -> None:
        self._overlay = overlay

    def show(self, surface: "Surface") -> None:
        """Open another surface over this one."""
        self.stage.put_up(surface)

    def close(self) -> None:
        self.stage.surfaces.remove(self)

    def give_way_to(self, surface: "Surface") -> None:
        self.show(surface)
        self.close()


def draw_title(screen: Canvas, title: str, subtitle: str, corner: str) -> None:
    """The top row of every screen."""
    corner = fit(corner, screen.width // 2)
    left = screen.area(0, 0, screen.width - width_of(corner) - 3, 1)
    x = left.line(
        0, (f" {title}", "bar bold accent"), (f" · {subtitle}" if subtitle else "", "bar")
    )
    screen.put(x, 0, " " * (screen.width - x - width_of(corner) - 1) + f"{corner} ", "bar")
