"""Keeping up with a campaign's files: other windows, hand edits, backups and sync tools.

Nothing here adds to the history. On a synced folder that would make it the newest, and it would
overwrite steps that are still on their way from another machine.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice, takewhile
from pathlib import Path
from threading import RLock
from typing import Any

from rulesets.core.actions.moves import ListedMove
from rulesets.core.errors import Invalid
from rulesets.core.game.catalog import load_game
from rulesets.core.game.loading import load_table
from rulesets.core.table.state import Tree
from saves import files, hand_edits, history, other_copies, spare, state_file
from saves.errors import Damaged, SaveError
from saves.history import History
from saves.locking import locked
from saves.patches import diff
from saves.records import Entry, Placed, Step, Tip, now
from saves.state_file import State

_LONGEST_LAG = 400  # records


class CampaignReader:
    """A campaign as its files have it. `table` is shared, and must never be changed in place."""

    def __init__(self, folder: Path) -> None:
        self.mutex = RLock()
        """Held by a thread that changes this object, or reads more than one thing from it."""
        self.listeners: list[Callable[[], object]] = []
        self.seats_on_phones: frozenset[str] = frozenset()
        self.listed_moves: dict[object, tuple[Any, list[ListedMove]]] = {}
        """The main moves last listed for each seat and actor, with the table they are for."""
        self.folder, self._state_path = folder, folder / state_file.FILE_NAME
        self._state_stamp = files.stamp(self._state_path)
        self._stamps_at_refresh: list[files.Stamp] = []
        state = state_file.read(self._state_path)
        self.history = History(folder / history.FILE_NAME)
        self.game = load_game(self.history.game)
        self.name = self._recorded_name = ""
        self.tree: Tree = {}
        self._recorded_tree: Tree = {}
        self.table: Any = None
        self.unrecorded: Entry | None = None
        """A hand edit that the table shows and the history does not have yet."""
        self._unsettled: State | None = None
        """The state file, while it differs from the history."""
        reflected = hand_edits.record_reflected(self.history, state) if state else None
        if state and reflected and not state.is_edited:
            self._adopt(reflected, state.name, state.table)
        else:
            self._rebuild()
        self._follow_history()
        self._rescue_lost_steps()
        self._take_state(state)
        if not self._unsettled and reflected is not self.history.last:
            # A stale state file only slows the next start, so a read-only folder may keep it.
            with suppress(SaveError), locked(folder):
                self._catch_up()
                if not self._unsettled:
                    self._write_state()

    @property
    def last(self) -> Placed:
        assert self.history.last
        return self.history.last

    @property
    def version(self) -> int:
        """A number that changes whenever the table does."""
        is_edited = self.unrecorded or self.name != self._recorded_name
        edit = state_file.checksum(self.name, self.tree) if is_edited else ""
        return int(f"{self.history.end:x}{self.last.seal}{edit}", 16)

    def records_since(self, version: int) -> list[Entry] | None:
        """The records after a version, oldest first.

        None if it is too old or from another history.
        """
        end, seal = divmod(version, 1 << 32)
        is_inside = self.history.first < end <= self.history.end and not self.unrecorded
        if not is_inside or not self.history.holds(Tip(end, f"{seal:08x}")):
            return None
        later = takewhile(lambda each: each.end <= self.history.end, self.history.after(end))
        records = [each.entry for each in islice(later, _LONGEST_LAG + 1)]
        return records if len(records) <= _LONGEST_LAG else None

    def story(self) -> Iterator[Step]:
        """The log's steps, newest first."""
        return chain([self.unrecorded] if self.unrecorded else [], self.history.story())

    def other_copies(self) -> list[other_copies.OtherCopy]:
        return other_copies.found_beside(self.history)

    def refresh(self) -> bool:
        """Catch up with the disk for an open window, and say if that changed anything."""
        stamps = [files.stamp(self.history.path), files.stamp(self._state_path)]
        if stamps == self._stamps_at_refresh:  # the usual case
            return False
        with self._changing():
            before = self.version
            self._catch_up()
            with suppress(SaveError):
                if not spare.is_current(self.history):
                    with locked(self.folder):
                        self._catch_up()
                        self._update_spare()
            self._stamps_at_refresh = stamps
            return self.version != before

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Hold the mutex. If the version changes, call the listeners after releasing it."""
        has_changed = False
        try:
            with self.mutex:
                before = self.version
                try:
                    yield
                finally:
                    has_changed = self.version != before
        finally:
            for listener in list(self.listeners) if has_changed else ():
                listener()

    def _catch_up(self) -> None:
        """Read what has changed on disk.

        No lock is needed: this reads the state file first, and a writer writes it last.
        """
        stamp = files.stamp(self._state_path)
        is_replaced = not self.history.matches_file()
        if stamp != self._state_stamp or is_replaced:
            state = state_file.read(self._state_path)
        elif self.history.size != self.history.end:
            state = self._unsettled
        else:
            return
        self._state_stamp = None  # if reading fails below, the next call tries again
        if is_replaced:
            self._open_replacement()
        self._follow_history()
        self._take_state(state)
        self._state_stamp = stamp

    def _open_replacement(self) -> None:
        found = History(self.history.path)
        if found.game != self.game.key:
            raise SaveError("Another campaign has taken this one's place. Open it again.")
        found.stand_after(found.checkpoint_before(found.size))  # raises if the file is damaged
        self.history = found
        self._rebuild()
        self._rescue_lost_steps()

    def _rescue_lost_steps(self) -> None:
        with suppress(SaveError):  # they stay in the spare copy until the folder can be written
            if spare.has_lost_steps(self.history):
                with locked(self.folder):
                    spare.rescue(self.history)

    def _rebuild(self) -> None:
        checkpoint = self.history.checkpoint_before(self.history.size)
        self._adopt(checkpoint, checkpoint.entry.name, checkpoint.entry.table or {})

    def _follow_history(self) -> None:
        if self.history.size != self.history.end:
            self._adopt(*self.history.replay(self.last, self._recorded_name, self._recorded_tree))

    def _adopt(self, placed: Placed, name: str, tree: Tree) -> None:
        try:
            table = load_table(self.game, tree)
        except Invalid as fault:
            raise Damaged(f"{history.FILE_NAME} holds an invalid table: {fault}") from None
        self.history.stand_after(placed)
        self._stand_at(name, tree, table)

    def _stand_at(self, name: str, tree: Tree, table: Any) -> None:
        """Take this name and table as those at the end of the history."""
        self.name = self._recorded_name = name
        self.tree = self._recorded_tree = tree
        self.table, self.unrecorded, self._unsettled, self.listed_moves = table, None, None, {}

    def _take_state(self, state: State | None) -> None:
        if self._unsettled:
            self._adopt(self.last, self._recorded_name, self._recorded_tree)
        if state is None:
            return
        if state.game != self.game.key:
            raise Damaged(f"{state_file.FILE_NAME}, game: this campaign is {self.game.key}.")
        if not hand_edits.is_from_elsewhere(self.history, state):
            if hand_edits.is_edit(self.history, state):
                self._show_edit(state, "was edited")
        elif other_copies.later_history(self.history, state):
            self._show_edit(state, "was ahead of the history")
        else:
            self._unsettled = state
            with suppress(SaveError), locked(self.folder):  # the next step tries again
                other_copies.keep_state(self.folder)

    def _show_edit(self, state: State, how: str) -> None:
        name, tree = hand_edits.merged(self.game, self.history, state, self.name, self.tree)
        if changes := diff(self.tree, tree):
            self.unrecorded = Entry(
                kind="step",
                number=self.history.next_number,
                when=now(),
                said=[hand_edits.described(how, changes)],
                changes=changes,
                edit_of=state.history.seal,
            )
        self.name, self.tree, self.table = name, tree, load_table(self.game, tree)
        self._unsettled = state

    def _keep_foreign_state(self) -> None:
        """Copy a state file from another history before a step overwrites it."""
        state = self._unsettled
        if state and not self.unrecorded and hand_edits.is_from_elsewhere(self.history, state):
            other_copies.keep_state(self.folder)

    def _write_state(self) -> None:
        heading = state_file.heading_of(self.game, self.name, self.table, self.tree, self.last)
        self._state_stamp = state_file.write(self.folder, heading, self.tree)
        self._unsettled = None

    def _update_spare(self) -> None:
        spare.update(self.history)
        other_copies.remove_needless(self.history)
