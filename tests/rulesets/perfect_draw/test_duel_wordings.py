"""Cards that work once a duel, look or search, leave the field, or cannot be attacked."""

import pytest

from rulesets.perfect_draw.duel.engine.choices import choices
from tests.support.duels import Duel

LOOK = "Look at the top 3 cards of your deck. Add one to your hand and"


def holding(text, kind="warrior normal", theirs="", **options):
    return Duel(theirs=theirs, before=f'forge Gem {kind} text="{text}" powerful=0', **options)


def test_a_once_a_duel_effect_is_not_renewed_by_a_turn_or_by_playing_the_card_again():
    duel = holding("Once per duel, gain 1 life.").do("play Gem; use Gem").next_turn()
    duel.do("effect bounce my-warrior; play Gem").illegal("use Gem", "used this duel")
    assert not duel.reader.is_usable(duel.card("Gem"))
    assert duel.lives() == (5, 4)
    assert duel.do("use! Gem").lives() == (6, 4)


def test_a_once_a_duel_effect_is_renewed_by_a_rematch():
    duel = holding("Once per duel, gain 1 life.").do("play Gem; use Gem; concede")
    assert duel.do("rematch first=Mara; play Gem; use Gem").lives() == (5, 4)


def test_a_once_a_duel_trigger_is_spent_only_when_it_is_taken():
    duel = holding("Once per game, when this attacks, you may gain 2 life.", "warrior weak")
    duel.do("play Gem; attack Gem; choose no").next_turn().do("attack Gem; choose yes")
    assert not duel.next_turn().do("attack Gem").table.duel.offers
    assert duel.lives() == (6, 4)


def test_a_last_life_is_saved_once():
    duel = holding("Once per duel, when you would lose your last life, stay at 1 life.")
    assert duel.do("play Gem; effect lose-life 4").lives() == (1, 4)
    assert duel.do("effect lose-life 1").lives() == (0, 4)


def test_a_countered_use_stays_spent_and_a_blocked_attack_still_has_its_effect():
    duel = holding("Once per duel, gain 1 life.").do("play Gem; use Gem; respond; protect 2")
    assert duel.lives() == (4, 4)
    duel.illegal("use Gem", "used this duel")
    duel = holding(
        "Once per duel, when this attacks, gain 1 life.", theirs="Imp weak, Wall weak blocker"
    )
    assert duel.do("play Gem; attack Gem Imp; block Wall").lives() == (5, 4)


def test_a_cards_other_use_does_not_spend_its_once_a_duel_effect():
    duel = holding("Once a turn, gain 1 life. Once per duel, deal 2 damage.")
    duel.do("play Gem; use Gem; choose no; use Gem")
    assert duel.lives() == (5, 2)


@pytest.mark.parametrize(
    ("effect", "life"),
    [("destroy my-warrior", 6), ("sacrifice", 6), ("bounce my-warrior", 5), ("bury my-warrior", 5)],
)
def test_every_way_off_the_field_is_leaving_but_only_some_destroy(effect, life):
    text = "When this leaves the field, gain 1 life. When this is destroyed, gain 1 life."
    duel = holding(text).do(f"play Gem; effect {effect}")
    assert (duel.field("Mara"), duel["Mara.life"]) == ([], life)


def test_a_warrior_that_vanguard_saves_has_not_left():
    duel = holding("When this leaves the field, gain 1 life.", cards="Vanguard").place("Vanguard")
    duel.do("play Gem; effect destroy my-warrior at=Gem; choose yes")
    assert (duel.field("Mara"), duel["Mara.life"]) == (["Gem"], 4)


def test_a_card_is_sent_to_its_owners_graveyard():
    duel = holding("Send target warrior to the graveyard.", "invocation", "Orc normal").do(
        "play Gem"
    )
    assert (duel.field("Rival"), duel.pile("graveyard", "o1")) == ([], ["Orc"])


def test_a_warrior_that_cannot_be_attacked_still_guards_its_player():
    duel = Duel("Perilous Beast", theirs='Wisp weak text="This can\'t be attacked."')
    duel.do("play Perilous Beast")
    duel.illegal("attack Perilous Beast Wisp", "cannot be attacked")
    duel.illegal("attack Perilous Beast Rival", "past Wisp")
    assert duel.reader.ready_cards() == []
    duel.do("end; summon Imp weak inconspicuous; end; attack Perilous Beast Imp")
    assert duel.field("Rival") == ["Wisp"]


def dealt(text, kind="invocation"):
    """Mara has just played Gem, and her deck is Prince, Barracks, Zombie and Angel."""
    duel = holding(text, kind, cards="Barracks", dealt=True)
    duel.do("; ".join(f"@Mara move {each} hand" for each in duel.pile("deck")))
    duel.do(
        "; ".join(f"@Mara move {each} bottom" for each in ("Prince", "Barracks", "Zombie", "Angel"))
    )
    return duel.do("play Gem")


def offered(duel):
    return {each.label for each in choices(duel.reader, duel.table.duel.offers[0])}


@pytest.mark.parametrize(
    ("rest", "deck", "graveyard"),
    [
        ("put the rest on the bottom.", ["Angel", "Prince", "Zombie"], ["Gem"]),
        ("send the rest to the graveyard.", ["Angel"], ["Gem", "Prince", "Zombie"]),
    ],
)
def test_a_look_offers_only_the_top_cards(rest, deck, graveyard):
    duel = dealt(f"{LOOK} {rest}")
    assert offered(duel) == {"Prince", "Barracks", "Zombie"}
    assert duel.last.has_revealed
    assert "Barracks" not in duel.do("choose Barracks").said
    assert (duel.pile("deck"), duel.pile("graveyard")) == (deck, graveyard)
    assert duel.pile("hand")[-1] == "Barracks"


MAY_LOOK = "look at the top 2 cards of your deck, add one to your hand and mill the other"


def test_an_optional_look_shows_nothing_until_it_is_agreed_to():
    duel = dealt(f"You may {MAY_LOOK}.")
    assert offered(duel) == {"yes"}
    assert not duel.last.has_revealed
    assert offered(duel.do("choose yes")) == {"Prince", "Barracks"}
    assert duel.last.has_revealed
    duel.illegal("choose no", "not optional")
    assert duel.do("choose Barracks").pile("hand")[-1] == "Barracks"
    assert duel.pile("graveyard") == ["Gem", "Prince"]


def test_an_optional_look_can_be_declined():
    duel = dealt(f"You may {MAY_LOOK}.")
    deck = duel.pile("deck")
    assert duel.do("choose no").pile("deck") == deck
    assert not duel.last.has_revealed


def test_a_look_that_is_one_of_two_uses_is_spent_before_it_shows_anything():
    duel = dealt(f"Once per duel, {MAY_LOOK}. Once per duel, gain 1 life.", "item normal")
    assert offered(duel.do("use Gem")) == {"yes"}
    assert "spent" in duel.do("choose yes").said
    duel.do("choose no; choose Barracks")
    assert duel.pile("hand")[-1] == "Barracks"
    assert "life" in duel.do("use Gem").said


def test_a_look_at_real_cards_asks_only_for_those_that_reach_the_graveyard():
    duel = holding(f"{LOOK} discard the rest.", "invocation")
    duel.do("play Gem; choose Prince; choose Angel")
    assert duel.pile("graveyard") == ["Gem", "Prince", "Angel"]
    assert (len(duel.pile("hand")), len(duel.pile("deck"))) == (3, 1)


def test_a_search_finds_only_its_type():
    assert (
        dealt("Search your deck for an item and add it to your hand.").pile("hand")[-1]
        == "Barracks"
    )
    warriors = dealt("Add a warrior from your deck to your hand.")
    assert offered(warriors) == {"Prince", "Zombie", "Angel"}
    assert "nothing" in dealt("Add an invocation from your deck to your hand.").said


@pytest.mark.parametrize(("answer", "hand"), [("Barracks", 3), ("no", 2)])
def test_the_player_says_whether_a_real_deck_held_that_type(answer, hand):
    duel = holding("Add an item from your deck to your hand.", "invocation", cards="Barracks")
    assert len(duel.do(f"play Gem; choose {answer}").pile("hand")) == hand
