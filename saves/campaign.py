"""An open campaign: what is on disk, kept up with other windows and with hand edits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from rulesets.core.catalog import load_game
from rulesets.core.errors import Invalid
from rulesets.core.loading import load_table
from rulesets.core.perform import Outcome, alter, perform
from rulesets.core.play import Play, Request
from rulesets.core.table import Tree
from saves import files, hand_edits, history, state_file
from saves.errors import Damaged, Overtaken, SaveError
from saves.history import History
from saves.locking import locked
from saves.patches import Conflict, apply, diff, reverse
from saves.records import Entry, Placed, Step, now, step_fields
from saves.state_file import State


class Campaign:
    """`table` is always what the history on disk says. It is for reading, never for changing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._state_stamp = state_file.stamp(folder)
        self._watched = [str(folder / each.FILE_NAME) for each in (history, state_file)]
        self._quiet_stamps: list[files.Stamp] = []
        state = state_file.read(folder)
        self.history = History(folder / history.FILE_NAME)
        self.game = load_game(self.history.game)
        self.name = ""
        self.tree: Tree = {}
        self.table: Any = None
        reflected = hand_edits.record_reflected(self.history, state) if state else None
        if state and reflected and not state.is_edited:
            self._adopt(reflected, state.name, state.table)
        else:
            self._rebuild()
        self._follow_history()
        if state and (
            not reflected or state.game != self.game.key or hand_edits.is_edit(self.history, state)
        ):
            self._state_stamp = None
            self.refresh()
        elif reflected is not self.history.last:
            # A stale state file only slows the next start, so a read-only folder may keep it.
            with suppress(SaveError), self._caught_up():
                self._write_state()

    @property
    def version(self) -> int:
        """Changes whenever the table does."""
        return self.history.end

    def story(self) -> Iterator[Step]:
        """The steps that stand, newest first."""
        return self.history.story()

    def refresh(self) -> bool:
        """Catch up with the disk, and say if that changed anything. Quiet, it takes no lock."""
        stamps = [files.stamp(each) for each in self._watched]
        if stamps == self._quiet_stamps:  # all that most looks come to
            return False
        before = self.history.last
        is_behind = self.history.size != self.version or not self.history.is_same_story()
        if is_behind or state_file.stamp(self.folder) != self._state_stamp:
            with self._caught_up():
                pass
        self._quiet_stamps = stamps
        return self.history.last != before

    def do(
        self, line: str, *, seat: str = "", viewer: str = "", seen: int = 0, hurry: bool = False
    ) -> Outcome:
        """Perform a line and save it. With `seen`, only if that is still the table's version.

        In a `hurry` the step is as safe, but `state.toml` waits for `update_state_file`.
        """
        with self._caught_up():
            if seen and seen != self.version:
                raise Overtaken("The table has just changed elsewhere. Look again, then retry.")
            outcome = perform(self.game, self.tree, line, seat=seat, viewer=viewer)
            if outcome.is_question:
                return outcome
            if outcome.request:
                outcome = self._grant(outcome.request, viewer)
            else:
                self._record(outcome)
            if not hurry:
                outcome.said = outcome.said + self._try_state_file()
            return outcome

    def alter(self, change: Callable[[Any, Play[Any]], None]) -> Outcome:
        """Make and save a step that is not a typed line."""
        with self._caught_up():
            outcome = alter(self.game, self.tree, change)
            self._record(outcome)
            outcome.said = outcome.said + self._try_state_file()
            return outcome

    def rename(self, name: str) -> None:
        with self._caught_up():
            self._rename(name)
            self._try_state_file()

    def update_state_file(self) -> list[str]:
        """Gives any warning."""
        with self._caught_up():
            return self._try_state_file()

    @contextmanager
    def _caught_up(self) -> Iterator[None]:
        with locked(self.folder):
            self._follow_history()
            self._notice_edit()
            yield

    def _adopt(self, placed: Placed, name: str, tree: Tree) -> None:
        try:
            table = load_table(self.game, tree)
        except Invalid as fault:
            raise Damaged(f"{history.FILE_NAME} holds a table that cannot be: {fault}") from None
        self.history.stand_after(placed)
        self.name, self.tree, self.table = name, tree, table

    def _rebuild(self) -> None:
        checkpoint = self.history.checkpoint_before(self.history.size)
        self._adopt(checkpoint, checkpoint.entry.name, checkpoint.entry.table or {})

    def _follow_history(self) -> None:
        if not self.history.is_same_story():
            found = History(self.history.path)
            if found.game != self.game.key:
                raise SaveError("Another campaign has taken this one's place. Open it again.")
            self.history, self._state_stamp = found, None  # the state file may be ahead of it
            self._rebuild()
        assert self.history.last
        if self.history.size != self.version:
            self._adopt(*self.history.replay(self.history.last, self.name, self.tree))

    def _notice_edit(self) -> None:
        stamp = state_file.stamp(self.folder)
        if stamp == self._state_stamp:
            return
        state = state_file.read(self.folder)
        if state and state.game != self.game.key:
            raise Damaged(f"{state_file.FILE_NAME}, game: this campaign is {self.game.key}.")
        if state and hand_edits.is_edit(self.history, state):
            self._take_edit(state, "was edited")
        elif not state or hand_edits.record_reflected(self.history, state):
            self._state_stamp = stamp
        elif state.history.offset >= self.version:
            self._take_edit(state, "was ahead of the history")
        else:  # the history went another way, as on a second machine, and it is the truth
            if state.table != self.tree:
                state_file.set_aside(self.folder, "-other")
            self._write_state()

    def _take_edit(self, state: State, how: str) -> None:
        name, tree = hand_edits.merged(self.game, self.history, state, self.name, self.tree)
        if changes := diff(self.tree, tree):
            said = [hand_edits.told(how, changes)]
            entry = self._entry("step", said=said, changes=changes, edit_of=state.history.seal)
            self._commit(entry, tree)
        if name != self.name:
            self._rename(name)
        self._write_state()

    def _rename(self, name: str) -> None:
        self._commit(Entry(kind="rename", when=now()), self.tree, self.table, name)

    def _entry(self, kind: Any, **fields: Any) -> Entry:
        number = self.history.at(self.history.done).entry.number + 1
        return Entry(kind=kind, number=number * (kind == "step"), when=now(), **fields)

    def _record(self, outcome: Outcome) -> None:
        entry = self._entry("step", **step_fields(outcome, self.tree))
        self._commit(entry, outcome.tree, outcome.table)

    def _grant(self, request: Request, viewer: str) -> Outcome:
        try:
            entry = self._answer_to(request, viewer)
            tree = apply(self.tree, entry.changes)
        except Conflict as conflict:
            raise SaveError(f"The history does not fit the table at {conflict}.") from None
        self._commit(entry, tree)
        return Outcome(self.table, tree, entry.said, request=request)

    def _answer_to(self, request: Request, viewer: str) -> Entry:
        if request.verb == "undo":
            step = self.history.at(self.history.done).entry
            if step.kind == "start":
                raise Invalid("There is nothing to undo.")
            return self._entry("undo", said=[_told("Undone", step)], changes=reverse(step.changes))
        if request.verb == "redo":
            if not self.history.undone:
                raise Invalid("There is nothing to redo.")
            step = self.history.at(self.history.at(self.history.undone).entry.done).entry
            return self._entry("redo", said=[_told("Redone", step)], changes=step.changes)
        from saves import revision

        if request.verb == "rewind":
            return revision.rewind(self.tree, self.story(), request.step)
        if request.verb == "precede":
            return revision.precede(self.game, self.tree, self.story(), request)
        return revision.amend(self.game, self.tree, self.story(), request, viewer)

    def _commit(self, entry: Entry, tree: Tree, table: Any = None, name: str = "") -> None:
        table, name = table or load_table(self.game, tree), name or self.name
        state_file.need_room(tree)
        self.history.append(entry, name, tree)
        self.name, self.tree, self.table = name, tree, table

    def _try_state_file(self) -> list[str]:
        """Once the history has it a step stands, so trouble after that is only a warning."""
        try:
            self._write_state()
        except SaveError as fault:
            return [f"{fault} The step itself is safe in the history."]
        return []

    def _write_state(self) -> None:
        assert self.history.last
        heading = state_file.heading_of(
            self.game, self.name, self.table, self.tree, self.history.last
        )
        self._state_stamp = state_file.write(self.folder, heading, self.tree)


def _told(what: str, step: Step) -> str:
    return f"{what}: {step.said[0]}" if step.said else f"{what}."
