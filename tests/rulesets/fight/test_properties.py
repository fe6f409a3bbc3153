"""What holds however a bout is played."""

import random
from contextlib import suppress

import pytest
from msgspec import to_builtins

from rulesets.core.actions.completion import complete
from rulesets.core.cards import box_view
from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import scope_of
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.seats import Seat
from rulesets.fight.cards import BOX
from rulesets.fight.game import GAME
from rulesets.fight.state import SECTIONS
from tests.support.games import Tabletop
from tests.support.random_lines import random_line

TURN_VERBS = ["place", "focus", "focus", "end", "end", "wait", "fire", "attack", "step", "block"]
OTHER_VERBS = ["shift", "discard", "distract", "parry", "interrupt", "modify", "hold", "reset"]


def accepted_lines(seed, verbs):
    game, rng = Tabletop("fight", "starter Patient Ox", rules=["health=999"]), random.Random(seed)
    for _ in range(300):
        line, before = random_line(GAME, game.table, rng, verbs), game.table
        with suppress(Refusal):
            game.do(line)
        if game.table is not before:
            yield line, before, game


@pytest.mark.parametrize("seed", range(4))
def test_concentration_always_adds_up_to_the_fighters_total(seed):
    lowest = 10
    for line, _, game in accepted_lines(seed, TURN_VERBS + OTHER_VERBS):
        values = {each.seat_path: each.value for each in GAME.readings(game.table)}
        for fighter in game.table.players:
            places = ["pool", *SECTIONS, *(f"{s.label}.concentration" for s in fighter.slots)]
            counters = [values[f"{fighter.id}.{place}"] for place in places]
            assert (sum(counters), min(counters) >= 0) == (10, True), line
            lowest = min(lowest, counters[0])
    assert lowest < 7


@pytest.mark.parametrize("seed", range(4))
def test_time_is_added_once_a_turn_and_only_to_the_acting_fighters_cards(seed):
    opening, turns = {}, 0
    for line, before, game in accepted_lines(seed, TURN_VERBS):
        now = {(f.id, s.label): s.time for f in game.table.players for s in f.slots}
        was = {(f.id, s.label) for f in before.players for s in f.slots}
        for seat, label in now.keys() - was:
            # A card forced down after the turn's Time has missed it.
            opening[seat, label] = -(before.timed and seat == before.turn)
        if game.table.turn != before.turn:
            # A named card minds its own Time.
            plain = [(f.id, s.label) for f in game.table.players for s in f.slots if not s.name]
            assert all(now[card] == opening[card] + (card[0] == before.turn) for card in plain), (
                line
            )
            opening, turns = now, turns + 1
    assert turns > 10


def everything_shown(game):
    table = game.table
    lines = [f"@{f.id} {verb} " for f in table.players for verb in ("fire", "focus", "distract")]
    lines += [f"@{f.id} fire {slot.label} " for f in table.players for slot in f.slots]
    return (
        game.said,
        [view_as_text(GAME.view(table, Seat(viewer))) for viewer in ("", "p1", "p2")],
        [(each.path, each.value) for each in GAME.readings(table)],
        [complete(line, scope_of(GAME, table)).choices for line in lines],
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_view_log_or_completion_ties_a_face_down_card_to_a_name_or_totals(seed):
    for line, _, game in accepted_lines(
        seed, ["place", "focus", "end", "hold", "shift", "discard"]
    ):
        table, names = game.table, [card.name for card in game.table.cards]
        box = [each.title for each in box_view.sections(BOX, table)]
        shown = [s for s in GAME.view(table).sections if s.title not in box]
        assert not any(name in f"{game.said} {shown}" for name in names), line
    for fighter in table.players:
        for slot in fighter.slots:
            scope = scope_of(GAME, table)
            choices = complete(f"@{fighter.id} fire {slot.label} ", scope).choices
            offered = {each.label for each in choices} & set(names)
            assert offered == {card.name for card in table.cards if card.kind == slot.section}


def test_the_total_at_which_a_card_is_held_is_never_shown():
    script = "starter Patient Ox; place attack; charge A1 {}; hold A1; set Ann.A1.time 1; end"
    low, high = (everything_shown(Tabletop("fight", script.format(cap))) for cap in (3, 7))
    assert low == high


def test_a_card_placed_where_a_named_one_fired_is_as_unknown_as_any():
    script = """
        starter Patient Ox; place attack; focus A1; charge A1 1
        fire A1 1 2 {} damage=1; lay attack; end
    """
    one, other = (
        everything_shown(Tabletop("fight", script.format(name)))
        for name in ("Ground Stamp", "Plough Fist")
    )
    assert one == other


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda tree: tree["players"][0].update(attack=10), "concentration"),
        (lambda tree: tree["players"][0]["slots"][1].update(number=1), "same key or number"),
        (lambda tree: tree.update(starter="p9"), "starter"),
        (lambda tree: tree.update(hit={"by": "p9", "name": "", "base": 1}), "hit.by"),
    ],
)
def test_an_impossible_table_is_refused_by_its_key(edit, fault):
    tree = to_builtins(Tabletop("fight", "place attack; place attack; focus A1").table)
    edit(tree)
    with pytest.raises(Invalid, match=fault):
        load_table(GAME, tree)
