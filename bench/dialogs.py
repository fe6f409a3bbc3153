"""Opening each kind of dialog and typing in it, beside the same widgets in a bare app."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.measure import TABLESIDE, Row, interleaved
from bench.saves import campaign_of
from bench.terminal import Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_dialogs.py"))]

# The keys that lead up to it, the one that is timed, and those that lead back: ours, then the bare.
_WORK = {
    "Opening a menu": (("l", "enter", "escape escape"), ("", "m", "escape")),
    "Opening a note": (("", "n", "escape"), ("", "n", "escape")),
    "Typing in a note": (("n a", "x", "ctrl+u escape"), ("n a", "x", "escape")),
    "Opening a form of six fields": (("l", "a", "escape"), ("", "f", "escape")),
    "Typing in a form": (("l a tab tab tab tab a", "x", "escape"), ("f a", "x", "escape")),
    "Opening the log": (("", "l", "escape"), ("", "l", "escape")),
    "Opening the help": (("", "?", "escape"), ("", "h", "escape")),
}


def _timer(terminal: Terminal, before: str, key: str, after: str) -> Callable[[], float]:
    def press(keys: str) -> None:
        for each in keys.split():
            terminal.send_key(each)
            terminal.settle(0.15)

    def timer() -> float:
        press(before)
        taken = terminal.key_time(key, first_paint=key == "x")  # a preview follows a frame later
        press(after)
        return taken

    return timer


def rows() -> Iterator[Row]:
    campaign = campaign_of("dialogs", 40)
    for line in ("strike 1 4", "pass", "stitch 1 strike 2"):
        campaign.do(line)
    with Terminal([TABLESIDE, "open", campaign.name]) as ours, Terminal(BARE) as bare:
        ours.launch_time("? Help")
        bare.launch_time("ready")
        ours.settle(1)
        for work, (own_keys, bare_keys) in _WORK.items():
            times = interleaved(_timer(ours, *own_keys), _timer(bare, *bare_keys))
            yield Row(f"{work}, beside a bare app's", *times, 1.3)
        yield Row(
            "Memory after all those, beside that app's", ours.memory(), bare.memory(), 1.4, "MiB"
        )
