"""Being told when a campaign's folder changes, so that an idle window need not keep looking."""

import threading
from collections.abc import Callable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import EventEmitter

from saves import files

# Opening and closing are left out, or a window would wake itself by reading.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileAttribEvent,  # on Windows, also a file overwritten by a copy that keeps its date
    events.FileCreatedEvent,
    events.FileDeletedEvent,  # on Windows, also a folder
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.DirDeletedEvent,  # on macOS, also the last event of a watch whose folder has moved
    events.DirMovedEvent,
    events.EventsLostEvent,
]
_BATCH_SECONDS = 0.1  # Windows holds events back for this long. Linux and macOS ignore it.


class Watch(events.FileSystemEventHandler):
    """Starts and stops in a thread, since either can take seconds. Callbacks come from threads.

    `on_change` is also called once the watch has started, for whatever happened before that.
    """

    def __init__(
        self, folder: Path, on_change: Callable[[], object], on_failure: Callable[[], object]
    ) -> None:
        self.folder, self._on_change, self._on_failure = folder, on_change, on_failure
        self._inode, self._is_lost = _inode(folder), False
        self._shelf = folder.parent
        self._emitters: list[EventEmitter] = []
        self._stopping = threading.Event()
        threading.Thread(target=self._run, name="watch", daemon=True).start()

    @property
    def is_lost(self) -> bool:
        """Whether this watch may be missing changes, so that a new one is needed."""
        has_died = not all(emitter.is_alive() for emitter in self._emitters)
        return self._is_lost or has_died or _inode(self.folder) != self._inode

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        # Another folder may have taken this one's place, even with the same inode.
        self._is_lost |= event.is_directory or Path(str(event.src_path)).parent == self._shelf
        self._on_change()

    def stop(self) -> None:
        self._stopping.set()

    def _run(self) -> None:
        try:
            # macOS drops the events of a path that it does not spell the same way.
            self._shelf = self.folder.parent.resolve()
            with Observer(timeout=_BATCH_SECONDS) as observer:
                for path in (self._shelf, self.folder.resolve(strict=True)):
                    observer.schedule(self, path, event_filter=_CHANGES)
                self._emitters = list(observer.emitters)
                self._on_change()
                self._stopping.wait()
        except (
            Exception
        ):  # not only OSError: Windows raises queue.Empty for a folder it cannot open
            self._is_lost = True
            self._on_failure()


def _inode(folder: Path) -> int | None:
    stamp = files.stamp(folder)
    return stamp[0] if stamp else None
