"""A file whose types are right but whose contents contradict each other is refused, or works."""

import copy
import random
from contextlib import suppress

import pytest
from msgspec import to_builtins

from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import perform
from rulesets.core.game.start import start
from rulesets.core.plain_text import view_as_text
from saves.demo import make_demo
from saves.session import Session
from tests.support.games import setup_of
from tests.support.random_lines import random_line
from tui.app import board_for


def places(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key, value
        if isinstance(value, dict | list):
            yield from places(value)


def edited(tree, rng):
    """One value dropped, doubled, or swapped for another of its type."""
    tree = copy.deepcopy(tree)
    found = list(places(tree))
    # By the name of the key, or most edits would fall on the cards of a deck.
    name = rng.choice(sorted({key if isinstance(key, str) else "" for _, key, _ in found}))
    holder, key, value = rng.choice([each for each in found if each[1] == name] or found)
    others = [other for _, _, other in found if type(other) is type(value)]
    others += {int: [0, 1, 99, 1000, -1], str: ["", "p9", "nothing"], list: [[]]}.get(
        type(value), []
    )
    if rng.random() < 0.2:
        del holder[key]
    elif isinstance(value, list) and rng.random() < 0.4:
        holder[key] = rng.choice([value * 2, value[1:], value[::-1]])
    else:
        holder[key] = not value if isinstance(value, bool) else copy.deepcopy(rng.choice(others))
    return tree


def tables_along_the_way(game, rng, is_dealt):
    outcome = start(game, setup_of(",".join(game.guide.demo_players), dealt=is_dealt))
    for line in [*game.guide.demo, *[None] * 150]:
        with suppress(Refusal):
            outcome = perform(game, outcome.tree, line or random_line(game, outcome.table, rng))
            yield outcome.tree


@pytest.mark.parametrize("key", game_keys())
@pytest.mark.parametrize("seed", range(2))
def test_an_edited_table_is_refused_or_can_be_shown_and_played(library, key, seed):
    game, rng, loaded = load_game(key), random.Random(seed), 0
    campaign = make_demo(library, game)
    board = board_for(library, Session(campaign))
    trees = list(tables_along_the_way(game, rng, game.can_deal and seed % 2 == 1))
    for _ in range(400):
        try:
            table = load_table(game, edited(rng.choice(trees), rng))
        except Invalid:
            continue
        loaded += 1
        campaign.table, campaign.tree = table, to_builtins(table)
        board.table_changed()
        board.canvas.redraw(*rng.choice([(80, 24), (160, 48)]))
        assert view_as_text(game.view(table))
        for _ in range(6):
            with suppress(Refusal):
                perform(game, campaign.tree, random_line(game, table, rng))
    assert loaded > 20
