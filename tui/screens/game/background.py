"""Answers that take longer than a frame, worked out off the key's path."""

from collections.abc import Callable, Hashable
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")

_KEPT = 64


class Background:
    """One thread at a time. Of the jobs waiting for it, those no longer asked for are dropped."""

    def __init__(self, on_ready: Callable[[], object]) -> None:
        self._on_ready = on_ready
        self._answers: dict[Hashable, Any] = {}
        self._wanted: dict[Hashable, Callable[[], Any]] = {}
        self._lock = Lock()
        self.is_busy = False

    def answer(self, key: Hashable, work: Callable[[], T]) -> T | None:
        with self._lock:
            if key not in self._answers:
                self._wanted[key] = work
            found: T | Exception | None = self._answers.get(key)
        if isinstance(found, Exception):
            raise found
        return found

    def forget_wanted(self) -> None:
        with self._lock:
            self._wanted.clear()

    @property
    def has_work(self) -> bool:
        return bool(self._wanted)

    def start(self) -> None:
        with self._lock:
            if self._wanted and not self.is_busy:
                self.is_busy = True
                Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while job := self._next_job():
            key, work = job
            try:
                answer = work()
            except Exception as error:  # raised again where the answer is asked for
                answer = error
            with self._lock:
                self._wanted.pop(key, None)
                self._answers[key] = answer
                if len(self._answers) > _KEPT:
                    del self._answers[next(iter(self._answers))]
            self._on_ready()

    def _next_job(self) -> tuple[Hashable, Callable[[], Any]] | None:
        with self._lock:
            self.is_busy = bool(self._wanted)
            return next(iter(self._wanted.items()), None)
