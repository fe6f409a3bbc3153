import pytest

from rulesets.witches_revel.cards import BOX
from tests.support.games import Tabletop

TEN_PAIRS = "; ".join(f"deck Mine 2 Spell {letter}" for letter in "ABCDEFGHIJ")


def revel(script=""):
    return Tabletop("witches-revel", script)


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
            assert revel(f"gain passion 2; {card.kind} 1 {card.name}")["Ann.lane1"] == card.value


def test_a_card_with_text_has_its_effects_within_its_own_turn():
    game = revel("gain grace; pass; pass; strike 1 Opening Curtsy")
    assert (game["Ann.grace"], game["Bo.grace"], game["turn"]) == (2, 0, "Bo")


def test_the_text_of_the_last_spell_of_a_round_counts_in_its_score():
    game = revel("set Bo.stamina 1; set Ann.stamina 0; set Bo.passion 3; strike 1 4")
    game.do("strike 1 Bellows Roar; choose yes")
    assert (game["Ann.lives"], game["Bo.lives"]) == (1, 2)  # 3 + 2 beats 4


def test_a_stitch_waits_for_the_text_of_the_spell_already_there():
    game = revel("card strike 1 Odd text=When stitched, sing.; strike 1 Odd; pass")
    assert game.do("stitch 1 strike 1")["turn"] == "Ann"


def test_a_card_without_text_ends_the_turn_at_once():
    assert revel("card strike 4 Pyre; strike 1 Pyre")["turn"] == "Bo"


def test_scoring_in_an_open_turn_still_ends_that_turn_for_grace():
    assert revel("gain grace; pass; pass; keep; strike 1 1; score")["Ann.grace"] == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("strike 2 5 5", "number too many"),
        ("ward 3", "number too many"),
        ("stitch 1 strike 2 from 2", "from=2"),
        ("card ward 7 Seals", "no value"),
        ("counter lane1", "already"),
    ],
)
def test_a_slip_is_not_taken_for_a_name(line, cause):
    revel("strike 1 1; pass").invalid(line, cause)
