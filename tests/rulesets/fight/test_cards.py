import pytest

from rulesets.fight.cards import BOX
from rulesets.fight.state import SECTIONS
from tests.support.games import Tabletop


def loaded(section="attack", concentration=3, time=4, before=""):
    """Ann's card has these counters, and her turn's Time is added."""
    slot = f"Ann.{section[0]}1"
    script = f"place {section}; wait; set {slot}.concentration {concentration}"
    return Tabletop("fight", f"{before}; {script}; set {slot}.time {time}")


def test_a_named_card_is_remembered_with_its_damage():
    game = loaded().do("fire A1 2 3 Crane's Kick damage=9; end; place attack")
    game.do("set Bo.A1.concentration 2; set Bo.A1.time 2; fire A1 CRANE’S kick")
    assert game["Ann.health"] == 91


def test_totals_typed_in_play_do_not_change_a_remembered_card():
    game = loaded(before="card attack 2 3 Jab damage=1").do("fire A1 3 4 Jab")
    assert (game["Bo.health"], game.table.cards[0].time) == (88, 3)


def test_a_refused_card_is_not_remembered():
    game = loaded()
    game.illegal("fire A1 9 9 Haymaker")
    assert game.table.cards == []


def test_a_misspelt_name_is_refused_with_the_nearest():
    loaded(before="card attack 2 3 Uppercut").invalid("fire A1 Upercut", "Did you mean Uppercut")


def test_a_maneuver_belongs_in_its_own_section():
    game = loaded(before="card grapple 2 3 Suplex; event Rain")
    game.illegal("fire A1 Suplex", "belongs in grapple")
    game.invalid("fire A1 Rain", "from the hand")


@pytest.mark.parametrize(("timing", "health"), [("hold", 96), ("charged", 90)])
def test_only_a_charged_card_gains_from_time_past_its_total(timing, health):
    game = loaded(before=f"card attack 2 2 Wave timing={timing} overcharge=3")
    assert game.do("fire A1 Wave")["Bo.health"] == health


def test_an_instant_cannot_fire_late():
    loaded(before="card attack 2 3 Jab timing=instant").illegal("fire A1 Jab", "an instant")


def test_modifiers_and_interrupts_are_remembered_and_played_by_name():
    game = loaded().do("fire A1 3 4; modify 2 Fury; interrupt 5 Duck; play fury; play duck")
    assert game["Bo.health"] == 100 - (12 + 2 + 2 - 5 - 5)


def test_a_maneuver_needs_both_totals_to_be_remembered():
    Tabletop("fight").invalid("card attack 2 Jab", "Concentration and Time")


def test_a_deck_must_make_an_opening_hand():
    game = Tabletop("fight", "deck Tiny 4 Jab")
    assert game.ask("check Tiny") is False
    assert game.do("deck Tiny 5 Jab").ask("check Tiny") is True


@pytest.mark.parametrize("deck", BOX.starters, ids=lambda deck: deck.name)
def test_each_starter_deck_has_every_kind_of_card_and_is_mostly_maneuvers(deck):
    assert {card.kind for card in deck.cards} == {*SECTIONS, "modifier", "event"}
    maneuvers = [card for card in deck.cards if card.kind in SECTIONS]
    assert {card.timing for card in maneuvers} == {"instant", "hold", "charged"}
    assert 2 * sum(c.copies for c in maneuvers) > sum(c.copies for c in deck.cards)
    assert all(card.concentration < 10 for card in maneuvers)


@pytest.mark.parametrize(("totals", "damage", "decks"), [("2 4", 10, 1), ("3 4", 12, 0)])
def test_a_starter_card_typed_with_its_totals_does_its_printed_damage(totals, damage, decks):
    game = loaded(before="push 2").do(f"fire A1 {totals} skimming stone")
    assert (game["Bo.health"], len(game.table.decks)) == (100 - damage, decks)


def test_a_cards_time_and_damage_are_printed_on_lines_of_their_own():
    card = Tabletop("fight", "card attack 3 4 Chop").table.cards[0]
    assert BOX.face(card).text.splitlines() == ["Concentration 3, Time 4.", "12 damage."]


def test_a_maneuver_fired_with_another_damage_says_what_is_remembered():
    bout = loaded(before="card attack 3 4 Jab damage=30;").do("fire A1 3 4 Jab damage=3")
    assert "Jab stays remembered as attack 3×4, 30 damage" in bout.said
