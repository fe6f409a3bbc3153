import pytest

from rulesets.perfect_draw.cards.abilities import effects_of
from rulesets.perfect_draw.cards.effects import parse
from rulesets.perfect_draw.sheet.creation import missing
from rulesets.perfect_draw.sheet.reference import similar_premades
from tests.support.games import Tabletop


def mara(script="", players="Mara"):
    return Tabletop("perfect-draw", script, players)


def sheet(session):
    return session.table.players[0]


def names(cards):
    return [each.name for each in cards]


@pytest.mark.parametrize(
    ("card", "left"),
    {
        "warrior weak": 3,
        "warrior normal": 2,
        "warrior strong": 1,
        "item weak": 4,
        "item normal": 3,
        "item strong": 1,
        "invocation": 3,
        "invocation ace": 4,
        "invocation gimmick": 4,
        "invocation weakness=1": 4,
        "invocation weakness=2": 5,
        "invocation powerful=2 versatile=2 consistent consistent": -2,
    }.items(),
)
def test_a_card_has_the_ep_of_the_table(card, left):
    assert mara().ask(f"cost {card}") == left


@pytest.mark.parametrize("card", ["warrior", "invocation weak", "item weak weakness=3"])
def test_a_card_of_no_possible_shape_cannot_be_costed(card):
    mara().invalid(f"cost {card}")


def test_a_card_over_budget_is_refused_and_if_forced_is_listed_until_costed():
    session = mara("playbook rogue skill")
    session.illegal("forge Titan warrior strong powerful=2", "1 EP over")
    assert "a fair cost for Titan" in missing(
        sheet(session.do("forge! Titan warrior strong powerful=2"))
    )
    assert not sheet(session.do("rate Titan powerful=2 weakness=1")).cards[0].unbalanced


def test_a_premade_that_does_not_add_up_is_kept_as_printed_even_with_a_new_look():
    session = mara("card Warlock")
    assert "2 EP over" in session.said
    (card,) = sheet(session.do("forge Hex replaces=Warlock look=Green smoke")).cards
    assert (card.name, card.appearance, card.powerful, card.unbalanced) == (
        "Hex",
        "Green smoke",
        2,
        False,
    )
    session.illegal("forge Hex replaces=Hex powerful=3")


def test_a_card_can_start_from_a_premade():
    (card,) = sheet(mara("forge Seraph from=Angel ace consistent")).cards
    assert (card.name, card.kind, card.effects) == ("Seraph", "Normal warrior", ["return"])
    assert (card.powerful, card.versatile, card.consistent, card.ace) == (1, 1, True, True)


def test_effects_supply_the_text_and_plain_text_supplies_the_effects():
    session = mara(
        "forge Spark invocation does=damage 1,followup ace; forge Study invocation text=Draw 2."
    )
    spark, study = sheet(session).cards
    assert "{Followup}" in spark.text
    assert (spark.effects, effects_of(study)) == (["damage 1", "followup"], [parse("draw 2")])


def test_the_most_similar_premades_do_the_same_thing():
    (card,) = sheet(mara("forge Study invocation does=draw 1")).cards
    assert similar_premades(card)[0].card.name == "Draw on Knowledge"


def test_only_a_card_made_in_a_duel_can_go_uncosted():
    session = mara("playbook rogue skill; baggage Debt; card Angel ace; card Scout; card Prince")
    session.illegal("forge Hope invocation uncosted")
    session.do(
        "duel filler Rex baggage=Debt first=Rex; end; forge Hope invocation uncosted for=perfect"
    )
    assert "a fair cost for Hope" in missing(sheet(session))


def test_moving_the_ace_leaves_a_card_that_needed_its_ep_to_be_costed():
    session = mara("forge Titan warrior strong powerful=2 ace; card Scout; ace Scout")
    assert [(card.ace, card.unbalanced) for card in sheet(session).cards] == [
        (False, True),
        (True, False),
    ]


def test_i_play_me_adds_a_second_ace_that_is_no_invocation():
    session = mara("playbook spirit skill; ability i-play-me; card Angel ace")
    session.illegal("card Necromancy for=self", "warrior or an item")
    character = sheet(session.do("forge Me warrior normal powerful=3 for=self"))
    assert ([card.ace for card in character.cards], character.ace_plays) == ([True, True], 2)
    assert names(sheet(session.do("recuperate card Scout ace")).cards) == ["Me", "Scout"]


def test_prep_swaps_a_generic_staple_or_a_sideboard_card():
    session = mara("""
        playbook rogue skill; ability Sideboard; staple Salve; card Angel; set Mara.prep 2
        card Scout for=sideboard; card Prince for=sideboard; card Zombie for=sideboard
    """)
    session.illegal("card Assassin for=sideboard", "3 cards")
    character = sheet(session.do("swap Salve Fireball; side Angel Prince"))
    assert (names(character.cards), names(character.sideboard)) == (
        ["Prince"],
        ["Scout", "Angel", "Zombie"],
    )
    assert names(character.staples) == ["The Rogue", "Fireball"]
    session.illegal("swap Fireball Salve", "no prep")


def test_hidden_power_holds_one_staple_of_another_playbook():
    session = mara("playbook medium skill; ability Hidden Power; staple Salve; staple Fireball")
    session.do("swap Salve The Rogue").illegal("recuperate staple Fireball The Ally")
    session.do("recuperate staple The Rogue The Spirit")
    assert names(sheet(session).staples) == ["The Medium", "The Spirit", "Fireball"]


def test_mask_change_swaps_two_cards_each_way_with_an_ace_only_for_an_ace():
    session = mara("""
        playbook idealist skill; ability Mask Change; card Angel ace; card Scout; card Prince
        pick set-aside Scout,Prince
    """)
    session.illegal("card Zombie ace for=persona", "Ace")
    session.illegal("persona")
    session.do("pick set-aside Angel,Scout; card Zombie ace for=persona; card Vampyre for=persona")
    assert sorted(names(sheet(session.do("persona")).cards)) == ["Prince", "Vampyre", "Zombie"]
    assert sorted(names(sheet(session.do("persona")).cards)) == ["Angel", "Prince", "Scout"]


def test_a_trade_binder_lends_each_gimmick_to_one_card_and_holds_the_name_meanwhile():
    session = mara("playbook ally skill; ability Trade Binder; pick binder Teo", "Mara,Teo")
    session.illegal("forge A invocation lender=Rex", "No Trade Binder")
    session.do("@Teo forge Loan invocation powerful=4 lender=Mara")
    session.illegal("@Teo forge Again invocation lender=Mara", "already")
    session.illegal("drop Teo", "gimmick")
    session.do("pick binder Rex; pick binder Ash").illegal("pick binder Ivy", "takes 3 answers")
    assert sheet(session.do("@Teo drop Loan; drop Teo")).picked("binder") == ["Rex", "Ash"]


def test_a_homebrew_staple_takes_effect_in_a_duel():
    session = mara(
        "playbook rogue skill; homebrew staple Zap does=damage 2; duel finale Rex; play Zap"
    )
    assert session["Rex.life"] == 2
