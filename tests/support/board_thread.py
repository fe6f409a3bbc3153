"""A running board beside a browser. Playwright keeps this thread's event loop to itself."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.support.screens import window


class _InThread:
    """A `Window` whose every method runs in the board's thread."""

    def __init__(self, thread, opened):
        self._thread, self._window = thread, opened

    def __getattr__(self, name):
        found = self._thread.submit(getattr, self._window, name).result()
        if not callable(found):
            return found

        def call(*arguments):
            result = self._thread.submit(found, *arguments).result()
            return self if result is self._window else result

        return call


@contextmanager
def board_beside(campaign, **options):
    with ThreadPoolExecutor(1) as thread:
        board = window(campaign, **options)
        try:
            yield _InThread(thread, thread.submit(board.__enter__).result())
        finally:
            thread.submit(board.__exit__, None, None, None).result()
