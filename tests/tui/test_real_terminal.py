"""The installed command in a pseudo-terminal, sent the bytes that terminals send."""

import signal
import sys
import time
from contextlib import contextmanager

import pytest

from saves.campaign import Campaign
from tests.support.games import saved
from tests.support.processes import TABLESIDE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@contextmanager
def board(campaign):
    from bench.terminal import Terminal

    with Terminal([TABLESIDE, "open", campaign.name]) as terminal:
        terminal.launch_time("? Help")
        yield terminal


def steps_after(campaign, count):
    """What the steps after the first say, once there are that many."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        steps = [step.text for step in Campaign(campaign.folder).story()][::-1][2:]
        if len(steps) >= count:
            break
        time.sleep(0.05)
    return steps


def typed(keys, count=1):
    campaign = saved(script="strike 1 4")
    with board(campaign) as terminal:
        terminal.send(keys)
        terminal.settle()
        return steps_after(campaign, count)


def test_pasted_paragraphs_stay_paragraphs():
    paste = "\x1b[200~One.\r\rTwo [/].\x1b[201~"
    assert typed(f"n{paste}\r:note {paste}\r", 2) == ["Note: One.\n\nTwo [/]."] * 2


@pytest.mark.parametrize("opening", ["n", ":note "])
@pytest.mark.parametrize("word_left", ["\x1b[1;5D", "\x1bb"], ids=["ctrl+left", "option+left"])
def test_the_cursor_jumps_by_words(opening, word_left):
    assert typed(f"{opening}the red fox{word_left * 2}old \r") == ["Note: the old red fox"]


def test_keys_typed_ahead_reach_each_dialog_in_order():
    keys = "nhellp\x7fo\rs25\r.strike\r3\t6\rl\x1b[Ba\t7\r"
    campaign = saved(script="strike 1 4")
    with board(campaign) as terminal:
        terminal.send(keys)
        terminal.launch_time("Step 3 amended")
    wanted = ["Note: hello", "Bo strikes lane 2 for 7.", "Ann strikes lane 3 for 6."]
    assert steps_after(campaign, 3) == wanted


def test_a_letter_close_behind_escape_is_a_key_of_the_board():
    assert typed("ndropped\x1bs25\r") == ["Bo strikes lane 2 for 5."]


def test_the_kitty_protocols_shift_does_not_take_the_place_of_the_key_that_forces():
    shift, bang = "\x1b[57441;2u", "\x1b[49;2;33u"
    assert "Forced, against the rules" in typed(f"ps12\r{shift}{bang}", 2)[1]


def test_a_draft_is_offered_again_after_the_terminal_is_closed(library):
    campaign = saved(script="strike 1 4")
    with board(campaign) as terminal:
        terminal.send("nhalf a thought")
        terminal.settle(1)
        terminal.end(signal.SIGHUP)
    with board(campaign) as terminal:
        terminal.send("n")
        terminal.launch_time("the draft that you left")
        terminal.send(", finished\r")
        assert steps_after(campaign, 1) == ["Note: half a thought, finished"]
