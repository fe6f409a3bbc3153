"""A board's use of its files: following changes, finishing a save and reporting faults."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from rulesets.core.errors import Refusal
from rulesets.core.text import listed
from saves.errors import Damaged, SaveError
from saves.following import Follower
from saves.library import Library
from saves.other_copies import OtherCopy
from saves.packing import import_campaign
from saves.repair import repair
from saves.session import AnySession
from tui.screens.game.notice import Notice

_AFTER_THE_PAINT = 0.02  # seconds
_ANOTHER_COPY = "Another copy"


class ShowsNotices(Protocol):
    notice: Notice | None

    def repaint(self) -> None: ...


class Disk:
    def __init__(self, library: Library, session: AnySession, board: ShowsNotices) -> None:
        self._library, self._session, self._board = library, session, board
        self._follower = Follower(self._look)
        self._saving: asyncio.TimerHandle | None = None
        self._is_blocked = False
        self.fault = ""
        self.other_copies: list[OtherCopy] = []

    def start(self) -> None:
        self._look_for_copies()
        self.look_soon()

    def stop(self) -> None:
        self._follower.stop()
        self.finish_saving()

    def look_soon(self) -> None:
        self._follower.look_soon()

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Wrap a step made with `finish_later`, to rewrite `state.toml` after the next paint."""
        try:
            yield
        except SaveError as fault:
            self.fault = str(fault)
            raise
        self.fault, loop = "", asyncio.get_running_loop()
        self._saving = self._saving or loop.call_later(_AFTER_THE_PAINT, self.finish_saving)

    def finish_saving(self) -> None:
        if self._saving:
            self._saving.cancel()
            self._saving = None
            with suppress(Refusal):  # the next look reports whatever is wrong with the folder
                if warnings := self._session.finish_saving():
                    self._board.notice = Notice(" ".join(warnings), "accent")
                    self._board.repaint()

    def notice_of(self, refusal: Refusal) -> Notice:
        if not isinstance(refusal, Damaged):
            return Notice(f"✗ {refusal}", "bold bad")
        advice = "Correct the file, or press ! to rebuild it. The broken one is kept."
        return Notice(f"✗ {refusal}\n{advice}", "bold bad", then=self._repair)

    def import_copies(self) -> None:
        names = [import_campaign(self._library, each.path).name for each in self.other_copies]
        self._look_for_copies()
        self._board.notice = Notice(f"Imported as {listed(names)}. Press q to see the campaigns.")

    def _repair(self) -> None:
        said = repair(self._session.campaign.folder)
        self._session.refresh()
        self.fault, self._is_blocked = "", False
        self._board.notice = Notice("\n".join(said))

    def _look(self) -> None:
        self._follower.watch(self._session.campaign.folder)
        try:
            has_changed = self._session.refresh() or self._is_blocked
        except Refusal as fault:
            self._follower.retry()  # no event tells when a lock is released or disk space is freed
            is_new, self.fault, self._is_blocked = self.fault != str(fault), str(fault), True
            if is_new:
                self._board.notice = self.notice_of(fault)
                self._board.repaint()
            return
        if has_changed:
            self._board.notice, self.fault, self._is_blocked = None, "", False
        if self._look_for_copies() or has_changed:
            self._board.repaint()

    def _look_for_copies(self) -> bool:
        """Update `other_copies` and their notice, and say whether they changed."""
        before, board = self.other_copies, self._board
        with suppress(Refusal):
            self.other_copies = self._session.other_copies()
        if new := [each for each in self.other_copies if each not in before]:
            told = f"{new[0].warning} Press ! to make a second campaign of it."
            board.notice = Notice(told, "accent", _ANOTHER_COPY, self.import_copies)
        elif board.notice and board.notice.title == _ANOTHER_COPY and not self.other_copies:
            board.notice = None
        return self.other_copies != before
