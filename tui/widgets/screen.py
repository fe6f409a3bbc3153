"""What every screen and dialog of the app has."""

from collections.abc import Iterable

from textual import events
from textual.app import SystemCommand
from textual.content import Content
from textual.screen import Screen
from textual.style import Style

from rulesets.core.errors import Refusal
from rulesets.core.text import clean
from tui.widgets.canvas import Handler, Line
from tui.widgets.inks import inks_of


class AppScreen(Screen[None]):
    is_busy = False
    """While this is True, typed keys wait, for a few seconds at most."""

    def handle(self, handler: Handler) -> None:
        """Do what a key, a click or a menu's entry asks."""
        try:
            handler()
        except Refusal as refusal:
            self.refused(refusal)

    def refused(self, refusal: Refusal) -> None:
        """Show why something was not done."""
        raise NotImplementedError

    def repaint(self) -> None:
        """Draw again whatever is drawn on a canvas."""

    def commands(self) -> Iterable[SystemCommand]:
        """What the palette offers here. Its titles are markup, so they hold no user's text."""
        return ()

    def show(self, screen: Screen[None]) -> None:
        self.app.push_screen(screen)

    def close(self, then: Handler | None = None) -> None:
        """Go back to the screen underneath, which handles `then`."""
        if self.is_active:
            self.dismiss()
            if isinstance(under := self.app.screen, AppScreen):
                under.handle(then) if then else under.repaint()

    def on_resize(self, event: events.Resize) -> None:
        # Laying out sends this event again, so two pending sizes would alternate for ever.
        if event.size != self.size:
            event.stop()
            event.prevent_default()

    def inked(self, *lines: Line) -> Content:
        """Lines as `Content` for Textual's widgets, which would read a plain string as markup."""
        inks = inks_of(self.app)

        def styled(text: str, ink: str = "") -> tuple[str, Style]:
            style = inks.style(ink)
            if not ink or "reverse" in ink or "bar" in ink:
                return clean(text), Style.from_rich_style(style) if ink else Style()
            return clean(text), Style.from_rich_style(style.without_color) + Style(
                foreground=Style.from_rich_style(style).foreground
            )

        rows = (
            Content.assemble(*(styled(p) if isinstance(p, str) else styled(*p) for p in line))
            for line in lines
        )
        return Content("\n").join(rows)
