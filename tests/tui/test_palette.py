import pytest
from textual.events import MouseDown, MouseUp

from tests.support.games import saved
from tests.support.screens import window

OPENINGS = [".", ". theme enter"]


@pytest.mark.parametrize("opening", OPENINGS)
def test_a_double_click_outside_closes_only_the_palette(opening):
    with window(saved()) as screen:
        screen.press(opening).wait_for("Search for")
        for event in (MouseDown, MouseUp) * 2:
            screen.app.post_message(event(None, 0, 0, 0, 0, 1, False, False, False))
        assert screen.wait().top is screen.board


@pytest.mark.parametrize("opening", OPENINGS)
def test_the_page_keys_may_come_before_the_list(opening):
    with window(saved()) as screen:
        screen.press(f"{opening} pagedown zzzz pageup escape")
        assert screen.top is screen.board


@pytest.mark.parametrize("opening", OPENINGS)
def test_ctrl_c_quits_from_the_palette(opening):
    with window(saved()) as screen:
        assert screen.press(f"{opening} ctrl+c").app.return_code == 0
