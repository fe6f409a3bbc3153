"""Random duels, played from the completions that a board would offer."""

import copy
import random
from collections import Counter
from contextlib import suppress

import pytest

from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import perform
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.game import GAME
from tests.support.duels import Duel, sheet
from tests.support.games import Tabletop
from tests.support.random_lines import random_line

ROUTINE = ["play", "attack", "choose"] * 8 + ["summon", "end", "clash", "draw", "block"] * 3
ENDINGS = ("duel", "rematch", "concede", "win", "call-off", "forget")
OTHERS = [
    verb
    for verb, action in GAME.actions.items()
    if ".duel." in action.function.__module__ and verb not in ENDINGS
]
LINE_UPS = ["Rival", "Teo", "Rival, Goon allies=Teo", "Teo, Rival"]


def random_duel(rng, seed):
    cards = [each.card.name for each in content.premades().values()]
    staples = [each.name for each in content.staples().values() if each.base != "resolved"]
    abilities = "Plot Armour, My Second Ace, Gift Card"
    script = [
        sheet(
            who,
            ",".join(rng.sample(cards, 9)),
            ",".join(rng.sample(staples, 4)),
            abilities,
            filler="",
        )
        for who in ("Mara", "Teo")
    ]
    script += [f"@Mara duel finale {LINE_UPS[seed % 4]}", "set Mara.advantage 9"]
    return Tabletop("perfect-draw", "; ".join(script), "Mara,Teo", dealt=seed % 3 == 0, seed=seed)


def cards_somewhere(duel):
    places = []
    for each in duel.duelists:
        places += [*each.hand, *each.deck, *each.graveyard]
        places += [number for zone in each.zones for number in zone.cards]
        places += [piece.card for piece in each.field if not piece.token]
    return Counter(places)


def has_a_way_on(session):
    for line in ("end", "end!", "clash 8 neither", "clash neither", "risk 12"):
        with suppress(Refusal):
            return perform(session.game, session.last.tree, line)
    return False


@pytest.mark.parametrize("seed", range(12))
def test_cards_are_conserved_tokens_are_never_buried_and_play_can_always_go_on(seed):
    rng = random.Random(seed)
    session, accepted = random_duel(rng, seed), 0
    seated = [each for each in session.table.players if session.table.duel.holds(each.id)]
    decks = sorted(card.name for each in seated for card in each.cards)
    for _ in range(200):
        line = random_line(session.game, session.table, rng, [*ROUTINE, *OTHERS, "reroll"])
        try:
            session.last = perform(session.game, session.last.tree, line)
        except Refusal as refusal:
            fault = str(refusal)
        else:
            accepted, fault = accepted + 1, ""
        assert "cannot hold that" not in fault, line
        duel = session.table.duel
        assert cards_somewhere(duel) == Counter(range(len(duel.cards))), line
        assert sorted(entry.card.name for entry in duel.cards[: len(decks)]) == decks
        buried = [duel.cards[n].card for each in duel.duelists for n in each.graveyard]
        assert not any(card.name.endswith(" token") for card in buried), line
        assert session.game.view(session.table, Seat("judge")).status
        if duel.over:
            session.do("rematch")
        elif any(not each.life and not each.out for each in duel.duelists):
            session.do(rng.choice(["control! life", "control! life", "concede"]))
        else:
            assert has_a_way_on(session), line
    assert accepted > 40


def leaves(node, path=()):
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, child in children:
        yield (*path, key), child
        if isinstance(child, dict | list):
            yield from leaves(child, (*path, key))


def test_any_one_hand_edit_of_a_duel_is_refused_or_can_be_played_on():
    duel = Duel("Pitfall Trap", theirs="Ogre normal", abilities="Plot Armour")
    duel.do("play Pitfall Trap; effect create normal blocker, strengthen warrior this-turn")
    duel.do("move Zombie field; attack Zombie Ogre")
    edits = {int: (0, 2, 99), str: ("", "p1", "o1", "a"), bool: (False,), list: ([],), dict: ()}
    lines = ("clash 2", "counter! 9", "respond", "block! a", "end!", "concede", "show")
    refused = 0
    for path, old in leaves(duel.last.tree["duel"]):
        for new in () if path[0] == "cards" and len(path) > 3 else edits[type(old)]:
            holder = tree = copy.deepcopy(duel.last.tree)
            for key in ("duel", *path[:-1]):
                holder = holder[key]
            holder[path[-1]] = new
            try:
                load_table(duel.game, tree)
            except Invalid:
                refused += 1
                continue
            for line in lines:
                with suppress(Refusal):
                    perform(duel.game, tree, line)
    assert refused > 100


def test_a_card_whose_name_was_emptied_by_hand_is_refused():
    duel = Duel()
    duel.last.tree["duel"]["cards"][0]["card"]["name"] = " "
    with pytest.raises(Invalid, match="needs a name"):
        load_table(duel.game, duel.last.tree)
