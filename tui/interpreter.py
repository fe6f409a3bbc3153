"""Python's settings for a process that stays open and answers keys or taps."""

import gc
import sys


def tune_for_play() -> None:
    """Call it once the start is over, since the collector is paused until then."""
    if not gc.isenabled():
        gc.collect()
        gc.freeze()  # so that no later collection goes through every module
        gc.enable()
    gc.set_threshold(5000, 2, 2)  # with the usual 700 new objects, every step would collect
    sys.setswitchinterval(0.0002)  # so that a move does not wait on odds being worked out
