"""A phone's help, which is made from the same guide as the laptop's."""

import re

import pytest

from rulesets.core.game.catalog import load_game
from tests.support.games import Tabletop
from tui.phones.rendering import html

KEPT = {
    "divergence": "Spirit (nerve and presence)",
    "fight": "each in its own section.",
    "perfect-draw": "Brandish Your Skills (Skill), when",
    "tarrasque": "The party may flee before the end.",
    "toss-of-war": "Diamonds (red) or Spades (black)",
    "witches-revel": "a shield or a ward, or stitch.",
}


@pytest.mark.parametrize("game", KEPT)
def test_bracketed_keys_are_left_out_and_other_brackets_stay(game):
    text = html("sheets", "help", load_game(game), Tabletop(game).table)
    assert re.findall(r"\((?:[^\s0]|Space|Esc)[ ,)].{0,20}", text) == []
    assert KEPT[game] in text


@pytest.mark.parametrize("game", KEPT)
def test_no_key_is_named_outside_brackets(game):
    text = html("sheets", "help", load_game(game), Tabletop(game).table)
    prose = re.sub(r"<[^>]*>", " ", text).replace("A, K, Q and J", "").replace("with X", "")
    assert re.findall(r"\s(?:[b-zB-Z/→]|Tab|Esc|Space)[\s.,].{0,20}", prose) == []
