"""What the terminal does to a board, and what a board leaves on the terminal."""

import sys

import pytest
from textual.events import Resize
from textual.geometry import Size

from tests.support.games import saved
from tests.support.processes import TABLESIDE
from tests.support.screens import window


@pytest.mark.parametrize(
    ("size", "shown"),
    [(Size(80, 24), "? Help"), (Size(200, 30), "? Help"), (Size(40, 10), "Enlarge")],
)
def test_a_paint_between_a_resize_and_its_layout_fills_the_old_size(size, shown):
    with window(saved(), (160, 48)) as screen:
        painted = []

        def paint():
            painted.extend(screen.app.screen._compositor.render_strips())

        screen.app.post_message(Resize(size, size))
        screen.app.call_later(paint)
        screen.wait(0.1)
        assert [strip.cell_length for strip in painted] == [160] * 48
        assert len(screen.wait_for(shown).text.split("\n")) == size.height


def test_a_crash_says_where_it_happened_and_shows_nothing_of_the_table(capfd):
    def fail(secret):
        raise LookupError("out of cards")

    with pytest.raises(LookupError), window(saved()) as screen:
        screen.call(fail, "Hidden Dragon")
    report = capfd.readouterr().err
    assert "in fail" in report
    assert "LookupError: out of cards" in report
    assert "Hidden Dragon" not in report


def test_a_resize_that_has_been_overtaken_is_not_laid_out():
    with window(saved()) as screen:
        screen.app.screen.post_message(Resize(Size(100, 30), Size(100, 30)))
        assert len(screen.wait(0.05).text.split("\n")) == 24


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_installed_command_opens_a_board_that_takes_a_key_and_follows():
    from bench.terminal import Terminal

    campaign = saved()
    with Terminal([str(TABLESIDE), "open", campaign.name]) as terminal:
        terminal.launch_time("? Help")
        terminal.settle()
        terminal.key_time("+")
        campaign.do("gain passion 7")
        terminal.launch_time("Passion 8")
    assert campaign.table.players[0].passion == 8
