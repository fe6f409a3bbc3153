"""A remembered card's text keeps its line breaks wherever it goes."""

from itertools import pairwise

import pytest

from saves.transfer import import_piece
from tests.support.games import saved
from tests.support.screens import window
from tui.exports import export

GAMES = {
    "fight": "card event Pyre text=Alpha↵Omega; event Pyre",
    "witches-revel": "card strike 4 Pyre text=Alpha↵Omega; strike 1 Pyre",
}


def is_one_under_the_other(screen):
    rows = screen.text.splitlines()
    return any(
        "Alpha" in row and below.find("Omega") == row.find("Alpha") for row, below in pairwise(rows)
    )


@pytest.mark.parametrize(("game", "script"), GAMES.items())
def test_on_the_board_and_in_the_card_editor(game, script):
    with window(saved(game, script), (160, 48)) as screen:
        assert is_one_under_the_other(screen)
        assert is_one_under_the_other(screen.press("c"))


@pytest.mark.parametrize(("game", "script"), GAMES.items())
def test_in_an_exported_deck_and_in_print(library, tmp_path, game, script):
    campaign, other = saved(game, f"{script}; deck Mine 1 Pyre"), saved(game, name="Other")
    for name in ("deck.toml", "deck.html"):
        export(library, campaign, tmp_path / name, "Mine")
    import_piece(other, tmp_path / "deck.toml")
    assert other.table.cards[0].text == "Alpha\nOmega"
    assert 'Alpha</p>\n<p dir="auto">Omega' in (tmp_path / "deck.html").read_text()
