"""Deciding when a window checks the disk. It never does while the disk and keys are idle."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from saves.watching import Watch

_SOON = 0.2  # seconds, so that an editor or a backup has finished writing
_RETRY = 0.5


class Follower:
    def __init__(self, look: Callable[[], object]) -> None:
        self._look = look
        self._timer: asyncio.TimerHandle | None = None
        self._watch: Watch | None = None
        self._is_stopped = False

    def look_soon(self, delay: float = _SOON) -> None:
        if not (self._timer or self._is_stopped):
            self._timer = asyncio.get_running_loop().call_later(delay, self._look_now)

    def retry(self) -> None:
        self.look_soon(_RETRY)

    def watch(self, folder: Path | None) -> None:
        """Returns at once. A look follows when the watch has started, or has failed to."""
        if self._watch and (self._watch.is_lost or self._watch.folder != folder):
            self._watch.stop()
            self._watch = None
        if not folder or self._watch:
            return
        if os.environ.get("TABLESIDE_POLL") == "1":
            self.retry()
            return
        from saves.watching import Watch  # after the first paint, which need not wait for it

        self._watch = Watch(folder, from_any_thread(self.look_soon), from_any_thread(self.retry))

    def stop(self) -> None:
        self._is_stopped = True
        if self._timer:
            self._timer.cancel()
        self.watch(None)

    def _look_now(self) -> None:
        self._timer = None
        self._look()


def from_any_thread(callback: Callable[[], object]) -> Callable[[], None]:
    """Gives a function that has the running loop call `callback`."""
    loop = asyncio.get_running_loop()

    def call() -> None:
        with suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(callback)

    return call
