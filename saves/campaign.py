"""An open campaign: taking steps and saving them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rulesets.core.actions.play import Play, Request
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import Outcome, alter, perform
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import Player, Tree
from saves import revision, state_file
from saves.errors import Overtaken, SaveError, reporting
from saves.locking import locked
from saves.patches import Conflict, apply
from saves.reader import CampaignReader
from saves.records import Entry, now, step_fields

STEP_IS_SAFE = "The step itself is safe in the history."


class Campaign(CampaignReader):
    def do(
        self,
        line: str,
        *,
        seat: Seat = SHARED,
        actor: str = "",
        seen: int = 0,
        finish_later: bool = False,
    ) -> Outcome:
        """Perform a line and save it. With `seen`, only if that is still the table's version.

        With `finish_later` the history is saved, but `state.toml` waits for `update_state_file`.
        """

        def attempt(tree: Tree, version: int) -> Outcome:
            if seen and seen != version:
                raise Overtaken()
            return perform(self.game, tree, line, seat=seat, actor=actor)

        with self._changing():
            self._catch_up()
            tree, version = self.tree, self.version
        # No lock yet, so that a question blocks nobody and works on a read-only disk.
        outcome = attempt(tree, version)
        if outcome.is_question:
            return outcome
        with self._locked():
            if self.version != version:
                outcome = attempt(self.tree, self.version)
            self._record_edit()
            if outcome.request:
                outcome = self._carry_out(outcome.request, seat)
            else:
                self._record(outcome)
            if not finish_later:
                outcome.said = outcome.said + self._try_other_files()
            return outcome

    def alter(self, change: Callable[[Any, Play[Player]], None], seat: Seat = SHARED) -> Outcome:
        """Make and save a step that is not a typed line, unless it changes nothing."""
        with self._locked():
            outcome = alter(self.game, self.tree, change, seat)
            if outcome.tree == self.tree:
                return outcome
            self._record_edit()
            self._record(outcome)
            outcome.said = outcome.said + self._try_other_files()
            return outcome

    def rename(self, name: str) -> None:
        with self._locked(), reporting("read", self.history.path):
            played = self.history.path.stat().st_mtime
            self._record_edit()
            self._commit(Entry(kind="rename", when=now()), self.tree, self.table, name)
            self.history.mark_played(played)
            self._try_other_files()

    def update_state_file(self) -> list[str]:
        """Rewrite `state.toml` and the spare copy, and give any warnings."""
        with self._locked():
            self._record_edit()
            return self._try_other_files()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._changing(), locked(self.folder):
            self._catch_up()
            yield

    def _record_edit(self) -> None:
        """Add a pending hand edit to the history, before the next change."""
        self._keep_foreign_state()
        name, tree, table = self.name, self.tree, self.table
        if self.unrecorded:
            self._commit(self.unrecorded, tree, table, self._recorded_name)
        if name != self._recorded_name:
            self._commit(Entry(kind="rename", when=now()), tree, table, name)

    def _record(self, outcome: Outcome) -> None:
        fields = step_fields(outcome, self.tree)
        entry = Entry(kind="step", number=self.history.next_number, when=now(), **fields)
        self._commit(entry, outcome.tree, outcome.table)

    def _carry_out(self, request: Request, seat: Seat) -> Outcome:
        try:
            entry = revision.record_for(self.game, self.tree, self.history, request, seat)
            entry.seat = seat.id
            tree = apply(self.tree, entry.changes)
        except Conflict as conflict:
            raise SaveError(f"The history does not fit the table at {conflict}.") from None
        self._commit(entry, tree)
        return Outcome(self.table, tree, entry.said, request=request)

    def _commit(self, entry: Entry, tree: Tree, table: Any = None, name: str = "") -> None:
        table, name = table or load_table(self.game, tree), name or self.name
        state_file.need_room(tree)
        self.history.append(entry, name, tree)
        self._stand_at(name, tree, table)

    def _try_other_files(self) -> list[str]:
        """Write `state.toml` and the spare copy. The step is saved, so a failure is a warning."""
        warnings: list[str] = []
        for write in (self._write_state, self._update_spare):
            try:
                write()
            except SaveError as fault:
                warnings = warnings or [f"{fault} {STEP_IS_SAFE}"]
        return warnings
