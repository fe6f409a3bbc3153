"""Being told when a campaign's folder changes, so that an idle window need not keep looking."""

from collections.abc import Callable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from saves import files

# Opening and closing are left out, or a window would wake itself by reading.
_OF_FILES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileDeletedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.EventsLostEvent,
]
_OF_FOLDERS: list[type[events.FileSystemEvent]] = [events.DirDeletedEvent, events.DirMovedEvent]


class Watch(events.FileSystemEventHandler):
    """Calls `on_change` from another thread. Raises `OSError` if the folder cannot be watched."""

    def __init__(self, folder: Path, on_change: Callable[[], object]) -> None:
        self.folder, self._on_change = folder, on_change
        self._inode, self._has_shelf_changed = folder.stat().st_ino, False
        self._observer = Observer()
        self._observer.start()
        try:
            for path, kinds in ((folder.parent, _OF_FOLDERS), (folder, _OF_FILES)):
                self._observer.schedule(self, path, event_filter=kinds, follow_symlink=True)
        except OSError:
            self.stop()
            raise

    @property
    def is_lost(self) -> bool:
        """Another folder may have taken this one's place, even with the same inode."""
        stamp = files.stamp(self.folder)
        return self._has_shelf_changed or not stamp or stamp[0] != self._inode

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self._has_shelf_changed |= event.is_directory
        self._on_change()

    def stop(self) -> None:
        self._observer.stop()
        self._observer.join()
