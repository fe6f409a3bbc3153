"""What has to hold of every game."""

import random
import tomllib
from collections import Counter

import pytest
import tomli_w
from msgspec import NODEFAULT, inspect, to_builtins

from rulesets.core.errors import Refusal
from rulesets.core.game.catalog import game_keys, load_game, tagline_of
from rulesets.core.game.loading import load_table
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.state import HouseRules
from saves.campaign import Campaign
from tests.support.games import saved
from tests.support.random_lines import random_line

every_game = pytest.mark.parametrize("key", game_keys())


def random_campaign(key, seed):
    """Odd seeds begin in the middle of the example game; every fourth is dealt if it can be."""
    game = load_game(key)
    players = ",".join(game.guide.demo_players)
    return saved(key, players=players, seed=1, dealt=game.can_deal and seed % 4 == 0)


def refusal_of(campaign, line):
    try:
        campaign.do(line)
    except Refusal as refusal:
        return refusal
    return None


@every_game
@pytest.mark.parametrize("seed", range(6))
def test_random_lines_never_crash_and_can_all_be_undone(key, seed):
    campaign, rng = random_campaign(key, seed), random.Random(seed)
    game, opening, accepted = campaign.game, campaign.tree, 0
    for line in game.guide.demo if seed % 2 else ():
        campaign.do(line)
    for _ in range(250):
        line = random_line(game, campaign.table, rng)
        before = campaign.tree, campaign.version
        if refusal := refusal_of(campaign, line):
            assert (campaign.tree, campaign.version) == before, line
            assert "A table cannot hold that" not in str(refusal), line
            assert str(refusal)[-1] in ".?" or ": " in str(refusal), line
            continue
        accepted += 1
        assert to_builtins(campaign.table) == campaign.tree, line
        assert load_table(game, tomllib.loads(tomli_w.dumps(campaign.tree))) == campaign.table, line
        assert view_as_text(game.view(campaign.table))
    assert accepted > 30
    resumed = Campaign(campaign.folder)
    assert resumed.tree == campaign.tree
    while resumed.history.done != resumed.history.first:
        resumed.do("undo")
    assert resumed.tree == opening


@every_game
def test_every_action_and_house_rule_explains_itself(key):
    game = load_game(key)
    for action in game.actions.values():
        assert action.help.endswith((".", "?")), action.verb
        assert len(action.summary) <= 90, action.verb
        assert action.usage.startswith(action.verb)
    assert all(rule.help.endswith(".") for rule in game.house_rules)
    assert 0 < len(tagline_of(key)) <= 50


@every_game
def test_no_verb_is_declared_twice(key):
    modules = load_game(key).modules()
    verbs = Counter(action.verb for module in modules for action in module.declared)
    assert [verb for verb, count in verbs.items() if count > 1] == []


@every_game
def test_no_two_shortcuts_share_a_key_on_one_page(key):
    game = load_game(key)
    for page in {each.page for each in game.shortcuts}:
        keys = Counter(each.key for each in game.shortcuts if each.page in ("", page))
        assert [key for key, count in keys.items() if count > 1] == [], page
    assert all(each.move.action.verb in game.actions for each in game.shortcuts)


def structs_in(info, seen):
    if isinstance(info, inspect.StructType) and info.cls not in seen:
        seen[info.cls] = info
        inner = [field.type for field in info.fields]
    else:
        names = ("type", "item_type", "value_type")
        inner = [
            *getattr(info, "types", ()),
            *(getattr(info, n) for n in names if hasattr(info, n)),
        ]
    for each in inner:
        structs_in(each, seen)
    return seen


@every_game
def test_an_unwritten_field_means_nothing_so_new_defaults_cannot_change_old_saves(key):
    for struct in structs_in(inspect.type_info(load_game(key).table_type), {}).values():
        if not issubclass(getattr(struct.cls, "__origin__", struct.cls), HouseRules):
            for field in struct.fields:
                made = field.default_factory is not NODEFAULT and field.default_factory()
                assert not made, (struct.cls, field.name)
                assert field.default is NODEFAULT or not field.default, (struct.cls, field.name)
