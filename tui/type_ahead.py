"""Keeping keys in order when they come faster than screens open.

Textual hands a key to the focused widget at once, but acts on bindings and mounts dialogs later.
So `n text Enter`, typed at full speed, would reach the board and not the note.
"""

import asyncio
from collections import deque
from time import monotonic

from textual import events
from textual.app import App
from textual.keys import Keys
from textual.screen import SystemModalScreen
from textual.widgets import OptionList

_LONGEST_WAIT = 4  # seconds
_IN_ORDER = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
_MODIFIERS = {"shift", "control", "alt", "super", "hyper", "meta", "lock"}


class TypeAheadApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[events.Event] = deque()
        self._feeder: asyncio.Task[None] | None = None

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _IN_ORDER) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key) and _is_modifier(event.key):
            return  # the kitty protocol sends Shift by itself, before the ! that it makes
        elif isinstance(event, events.Key) and event.key.startswith("alt+") and event.character:
            # Esc and a letter close behind it, which most terminals cannot tell from Alt.
            await self.on_event(events.Key("escape", None))
            await self.on_event(events.Key(event.character, event.character))
        elif not self._waiting and self._is_ready_for(event):
            await self._deliver(event)
        else:
            self._waiting.append(event)
            if not self._feeder or self._feeder.done():
                self._feeder = asyncio.create_task(self._feed())

    @property
    def is_settled(self) -> bool:
        """Whether every key so far has had its whole effect."""
        return not self._waiting and self._is_ready_for(None)

    async def _feed(self) -> None:
        while self._waiting and self.is_running:
            deadline = monotonic() + _LONGEST_WAIT
            while not self._is_ready_for(self._waiting[0]) and monotonic() < deadline:
                await asyncio.sleep(0)
            if self.screen_stack:
                await self._deliver(self._waiting[0])
            self._waiting.popleft()

    async def _deliver(self, event: events.Event) -> None:
        rows = self.focused
        # Textual raises an error on paging a list that has not been laid out yet.
        is_paging = isinstance(event, events.Key) and event.key in (Keys.PageUp, Keys.PageDown)
        if not is_paging or not isinstance(rows, OptionList) or rows.scrollable_content_region:
            await super().on_event(event)

    def _is_ready_for(self, event: events.Event | None) -> bool:
        if not self.screen_stack:
            return False
        screen = self.screen
        if not screen.is_mounted or getattr(screen, "is_busy", False):
            return False
        nodes = [self, *self.screen_stack, *screen.walk_children()]
        if any(node.message_queue_size for node in nodes):
            return False
        # The palette searches in a worker, and Enter takes its first result.
        is_typing = isinstance(event, events.Key) and event.key not in (Keys.Enter, Keys.Down)
        is_palette = isinstance(screen, SystemModalScreen) and not is_typing
        return not (is_palette and any(each.node is screen for each in self.workers))


def _is_modifier(key: str) -> bool:
    return "_" in key and key.rpartition("_")[2] in _MODIFIERS
