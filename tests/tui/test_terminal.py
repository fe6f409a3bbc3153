"""What the terminal does to a board, and what a board leaves on the terminal."""

import pytest
from textual.events import Resize
from textual.geometry import Size

from tests.support.games import saved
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
