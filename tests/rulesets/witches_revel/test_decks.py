import pytest

from rulesets.witches_revel.cards import BOX
from tests.support.games import Session

TEN_PAIRS = "; ".join(f"deck Mine 2 Spell {letter}" for letter in "ABCDEFGHIJ")


def revel(script=""):
    return Session("witches-revel", script)


def test_a_named_spell_is_remembered_and_brings_its_number():
    game = revel("strike 1 4 Cinder Lash; strike 2 cinder lash")
    assert game["Bo.power"] == 4
    game.invalid("shield 3 Cinder Lash", "is a strike")
    game.invalid("ward Cinder Lash", "not a ward")
    game.invalid("strike 3 Cinder Lsh", "Did you mean Cinder Lash")


def test_a_number_typed_in_play_never_replaces_the_printed_one():
    game = revel("strike 1 4 Pyre; strike 1 9 Pyre; strike 2 Pyre")
    assert (game["Ann.power"], game["Bo.power"]) == (8, 9)


def test_a_spell_needs_its_number_to_be_remembered():
    revel().invalid("card shield Veil", "Resistance")


def test_a_deck_is_exactly_twenty_cards():
    game = revel(TEN_PAIRS)
    assert game.ask("check Mine") is True
    game.illegal("deck Mine 1 Extra", "holds 20")
    assert game.do("deck Mine 1 Spell A").ask("check Mine") is False
    assert game.do("deck! Mine 2 Extra").ask("check Mine") is False


@pytest.mark.parametrize(
    ("card", "limit"), [("strike 3 X", 2), ("ward X", 1), ("shield 3 X single=yes", 1)]
)
def test_two_copies_at_most_and_one_of_a_ward_or_a_marked_spell(card, limit):
    game = revel(f"card {card}; deck Mine {limit} X")
    game.illegal(f"deck Mine {limit + 1} X", f"may hold {limit} cop")


def test_a_deck_is_checked_again_when_a_card_turns_out_to_be_a_ward():
    game = revel(f"{TEN_PAIRS}; ward Spell C")
    assert "2 copies of Spell C, where the limit is 1" in game.do("check Mine").said


def test_the_witch_and_her_resource_are_not_among_the_twenty():
    game = revel(f"{TEN_PAIRS}; card witch Mab; card resource Spite")
    assert game.do("deck Mine 1 Mab; deck Mine 1 Spite").ask("check Mine") is True


@pytest.mark.parametrize("deck", BOX.starters, ids=lambda deck: deck.name)
def test_each_starter_deck_is_twenty_cards_with_a_witch_and_spells_that_stitch(deck):
    kinds = [card.kind for card in deck.cards for _ in range(card.copies)]
    assert sum(kinds.count(kind) for kind in ("strike", "shield", "ward")) == 20
    assert kinds.count("witch") == 1
    assert set(kinds) == {"strike", "shield", "ward", "witch", "resource"}
    spells = [card for card in deck.cards if card.kind in ("strike", "shield")]
    assert all(card.icon and "When stitched" in card.text for card in spells)
    assert any(card.single for card in spells)


def test_every_starter_spell_and_ward_is_played_by_name_with_no_number():
    for card in (card for deck in BOX.starters for card in deck.cards):
        if card.kind == "ward":
            assert revel(f"ward {card.name.lower()}")["Ann.ward"] == card.name
        elif card.kind in ("strike", "shield"):
            assert revel(f"{card.kind} 1 {card.name}")["Ann.lane1"] == card.value
