"""A game with no board of its own is played from its view and moves."""

import re

import pytest

from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.plain_text import lines_of
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import window
from tui.screens.game.plain import PlainBoard


@pytest.fixture(autouse=True)
def _without_boards(monkeypatch):
    monkeypatch.setattr("tui.app.find_spec", lambda _: None)


@pytest.mark.parametrize("game", game_keys())
def test_every_section_can_be_scrolled_to(library, game):
    with window(make_demo(library, load_game(game))) as screen:
        assert isinstance(screen.board, PlainBoard)
        seen = screen.text + "".join(screen.press("down " * 15).text for _ in range(25))
        for section in screen.board.session.view().sections:
            assert section.title[:40] in seen or not list(lines_of(section))
        assert screen.cut_off == []


def test_a_listed_move_has_a_digit_and_a_number_can_be_clicked():
    campaign = saved("witches-revel")
    with window(campaign) as screen:
        digit = re.search(r"(\d) Pass", screen.text)[1]
        assert "Ann passes" in screen.press(digit).text
        assert "Correct" in screen.click("Stamina").text
