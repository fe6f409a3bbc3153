"""Driving the app as a player does."""

import asyncio
from contextlib import contextmanager

from textual.events import Key, Paste
from textual.keys import _character_to_key

from rulesets.core.table.seats import Seat
from saves.library import Library
from saves.session import Session
from tui.app import Tableside
from tui.dialogs.checklist import Checklist
from tui.screens.game.screen import Board
from tui.widgets.drawing import Drawing

SIZES = [(80, 24), (160, 48)]


def app_for(campaign=None, viewer=""):
    return Tableside(Library(), campaign and Session(campaign, Seat(viewer)))


def keys_of(script):
    """Keys are parted by spaces. A word that names no key is typed letter by letter."""
    named = {"enter", "space", "tab", "escape", "backspace", "delete", "home", "end"}
    named |= {"up", "down", "left", "right", "pageup", "pagedown"}
    for word in script.split():
        yield from [word] if word in named or word.startswith(("ctrl+", "shift+", "alt+")) else word


class Window:
    def __init__(self, runner, pilot):
        self._run, self.pilot, self.app = runner, pilot, pilot.app
        self.keys_pressed = 0

    def press(self, script):
        keys = list(keys_of(script))
        self.keys_pressed += len(keys)
        self._run(press(self.pilot, keys))
        return self

    def type(self, text):
        return self.press(" ".join("space" if char == " " else char for char in text))

    def line(self, text):
        return self.press(":").type(text).press("enter")

    def paste(self, text):
        self.app.post_message(Paste(text))
        return self.wait()

    def click(self, text, nth=0):
        """Click on the first letter of some text."""
        from rich.cells import cell_len

        rows = enumerate(self.text.splitlines())
        places = [(cell_len(row[: row.index(text)]), y) for y, row in rows if text in row]
        return self.click_at(*places[nth])

    def click_at(self, x, y):
        self._run(self.pilot.click(offset=(x, y)))
        return self.wait()

    def wait(self, seconds=0):
        self._run(settle(self.pilot, seconds))
        return self

    def wait_for(self, text, seconds=20):
        for _ in range(seconds * 20):
            if text in self.text:
                return self
            self.wait(0.05)
        raise AssertionError(f"{text!r} never appeared in:\n{self.text}")

    @property
    def text(self):
        """What is on screen."""

        async def read():
            update = self.app.screen._compositor.render_update(
                full=True, screen_stack=self.app._background_screens, simplify=True
            )
            rows = ("".join(strip.text for strip in row) for row in update.strips)
            return [row.rstrip() for row in rows]

        return "\n".join(self._run(read()))

    @property
    def words(self):
        """What is on screen, as one line, so that a wrapped sentence can be found."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def top(self):
        """The screen or the dialog on show."""
        return self.app.screen

    @property
    def board(self):
        return next(each for each in self.app.screen_stack if isinstance(each, Board))

    def call(self, function, *arguments):
        """Do what a key would, and paint."""
        self.top.call_later(self.top.handle, lambda: function(*arguments))
        return self.wait()

    @property
    def cut_off(self):
        return [text for each in self.top.query(Drawing) for text in each.sheet.cut_off]

    def picture(self):
        async def take():
            return self.app.export_screenshot()

        return self._run(take())


async def settle(pilot, seconds=0):
    """Until every key has had its effect, and that has been laid out."""
    await asyncio.sleep(seconds)
    for _ in range(2):
        for _ in range(100_000):
            if pilot.app.is_settled or not pilot.app.is_running:
                break
            await asyncio.sleep(0)
        await pilot.pause(0)


async def press(pilot, keys):
    """All at once, as a fast typist's arrive."""
    for key in keys:
        character = " " if key == "space" else key if len(key) == 1 else None
        pilot.app.post_message(Key(_character_to_key(key) if len(key) == 1 else key, character))
    await settle(pilot)


@contextmanager
def window(campaign=None, size=SIZES[0], viewer="", sets_up=False):
    """The app on a campaign's board, past its checklist unless it `sets_up`, or on home."""
    with asyncio.Runner() as runner:
        session = app_for(campaign, viewer).run_test(size=size)
        opened = Window(runner.run, runner.run(session.__aenter__()))
        try:
            if isinstance(opened.wait().top, Checklist) and not sets_up:
                opened.press("escape").keys_pressed = 0
            yield opened
        finally:
            runner.run(session.__aexit__(None, None, None))
