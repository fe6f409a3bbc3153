"""Working out slow odds and questions in threads, so that keys are not delayed."""

from collections.abc import Callable, Hashable
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from rulesets.core.errors import Refusal
from tui.widgets.screen import AppScreen

T = TypeVar("T")

_KEPT = 64
_QUICK = 0.15
"""Seconds for which a question holds back the next key, so that most are answered in order."""


class SlowWork:
    def __init__(self, screen: AppScreen, repaint: Callable[[], object]) -> None:
        self._screen, self._repaint = screen, repaint
        self._answers: dict[Hashable, Any] = {}
        self._wanted: dict[Hashable, Callable[[], Any]] = {}
        self._is_working = False
        self._asked_at: float | None = None

    def answer(self, key: Hashable, work: Callable[[], T]) -> T | None:
        if key not in self._answers:
            self._wanted[key] = work
        return self._answers.get(key)

    def forget_wanted(self) -> None:
        """Call this before each drawing, to drop the work that is no longer asked for."""
        self._wanted.clear()

    def start_wanted(self) -> None:
        if self._wanted and not self._is_working and self._screen.is_attached:
            self._is_working = True
            self._screen.call_after_refresh(self._start, *next(iter(self._wanted.items())))

    def _start(self, key: Hashable, work: Callable[[], Any]) -> None:
        def keep(answer: Any) -> None:
            self._answers[key], self._is_working = answer, False
            if len(self._answers) > _KEPT:
                del self._answers[next(iter(self._answers))]
            self._repaint()

        self._screen.run_worker(lambda: self._screen.call_later(keep, work()), thread=True)

    @property
    def progress(self) -> str:
        waited = monotonic() - self._asked_at if self._asked_at else 0
        return f"Working it out: {waited:.1f} s. You can play on." if waited > _QUICK else ""

    def ask(
        self,
        question: Callable[[], T],
        answered: Callable[[T], object],
        refused: Callable[[Refusal], object],
    ) -> None:
        """Answer a question in a thread. A newer question discards this one's answer."""
        screen = self._screen
        asked_at = self._asked_at = monotonic()
        screen.is_busy = True

        def tick() -> None:
            screen.is_busy = False
            self._repaint()

        def finish(then: Callable[[], object]) -> None:
            timer.stop()
            if self._asked_at == asked_at:
                self._asked_at, screen.is_busy = None, False
                screen.handle(then)

        def work() -> None:
            try:
                screen.call_later(finish, partial(answered, question()))
            except Refusal as refusal:
                screen.call_later(finish, partial(refused, refusal))

        timer = screen.set_interval(_QUICK * 1.1, tick)
        screen.run_worker(work, thread=True)
