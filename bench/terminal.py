"""A program in a pseudo-terminal. Times, in milliseconds, end when its bytes arrive."""

import os
import pty
import re
import select
import signal
import termios
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter
from typing import Self

_ESCAPES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")
_KEYS = {"enter": "\r", "space": " ", "tab": "\t", "escape": "\x1b[27u", "backspace": "\x7f"}
_KEYS |= {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "ctrl+u": "\x15"}
_QUIET = 0.06  # seconds without output that end a paint; also keeps under Textual's 60 a second


class Terminal:
    def __init__(self, command: Sequence[str], size: tuple[int, int] = (80, 24)) -> None:
        self._began = perf_counter()
        self._pid, self._screen = pty.fork()
        if not self._pid:
            termios.tcsetwinsize(0, size[::-1])
            signal.signal(signal.SIGHUP, signal.SIG_DFL)  # under nohup it would be ignored
            kept = {
                k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
            }
            os.execve(
                command[0], command, kept | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end(signal.SIGKILL)
        os.close(self._screen)

    def end(self, by: signal.Signals) -> None:
        if self._pid:
            os.kill(self._pid, by)
            os.waitpid(self._pid, 0)
            self._pid = 0

    def fileno(self) -> int:
        return self._screen

    def send(self, text: str) -> None:
        os.write(self._screen, text.encode())

    def send_key(self, key: str) -> None:
        self.send(_KEYS.get(key, key))

    def _read(self, patience: float) -> bytes:
        is_ready = select.select([self._screen], [], [], patience)[0]
        return os.read(self._screen, 1 << 16) if is_ready else b""

    def launch_time(self, marker: str) -> float:
        output = b""
        while marker.encode() not in _ESCAPES.sub(b"", output):
            if not (more := self._read(30)):
                raise TimeoutError(f"{marker!r} never appeared in {_ESCAPES.sub(b'', output)!r}")
            output += more
        return (perf_counter() - self._began) * 1000

    def settle(self, seconds: float = 0.3) -> None:
        while self._read(seconds):
            pass

    def key_time(self, key: str, first_paint: bool = False) -> float:
        """To the last byte of the paint. With `first_paint`, what fills in later is left out."""
        began = perf_counter()
        self.send_key(key)
        if not self._read(5):
            raise TimeoutError(f"the key {key!r} painted nothing")
        ended = perf_counter()
        while self._read(0.004 if first_paint else _QUIET):
            ended = perf_counter()
        if first_paint:
            self.settle()
        return (ended - began) * 1000

    def memory(self) -> float:
        """Peak, in MiB."""
        status = Path(f"/proc/{self._pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def idle_cpu(self, seconds: float = 20) -> list[float]:
        """Percent of one core for each thread. First is the one that woke most often."""

        def used() -> dict[Path, list[int]]:
            threads = Path(f"/proc/{self._pid}/task").glob("*/schedstat")
            return {each: [*map(int, each.read_text().split())] for each in threads}

        before = used()
        self.settle(seconds)
        spent = [
            (wakings - before[thread][2], nanoseconds - before[thread][0])
            for thread, (nanoseconds, _, wakings) in used().items()
        ]
        return [nanoseconds / 1e7 / seconds for _, nanoseconds in sorted(spent, reverse=True)]
