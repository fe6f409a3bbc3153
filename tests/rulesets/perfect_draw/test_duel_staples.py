import pytest

from tests.support.duels import Duel


def played(staple, then="", **setup):
    return Duel(staples=staple, **setup).do(f"{then}; play {staple}")


def own(playbook, then="", **setup):
    return Duel(playbook=playbook, **setup).do(f"{then}; play The {playbook}")


@pytest.mark.parametrize(
    ("staple", "strengths"),
    [("Summon Knight", ["Normal"]), ("Summon Army", ["Weak"] * 2), ("Summon Dragon", ["Strong"])],
)
def test_the_summons_create_tokens_that_never_reach_the_graveyard(staple, strengths):
    duel = played(staple)
    assert [duel.strength(each.id) for each in duel.reader.field()] == strengths
    assert duel.do("effect destroy all-warriors").mara("warriors", "graveyard") == (0, 0)


@pytest.mark.parametrize("staple", ["Summon Dragon", "Augury", "Destroy", "The Idealist"])
def test_four_staples_have_overwork(staple):
    assert played(staple).next_turn()["Mara.staple-plays"] == 0


def test_salve_gains_a_life_past_the_starting_total():
    assert played("Salve").lives() == (5, 4)


def test_magic_weapon_strengthens_for_good():
    assert played("Magic Weapon", "play Zombie").next_turn().strength("Zombie") == "Strong"


def test_double_strike_gives_a_second_attack_this_turn():
    duel = played("Double Strike", "play Zombie").do("attack Zombie; attack Zombie")
    assert duel.lives() == (4, 2)
    duel.illegal("attack Zombie")
    duel.next_turn().do("attack Zombie").illegal("attack Zombie")


def test_augury_takes_any_card_from_the_deck():
    assert played("Augury").mara("hand", "deck") == (4, 2)
    duel = played("Augury", dealt=True)
    wanted = duel.pile("deck")[-1]
    assert wanted in duel.do(f"choose {wanted}").pile("hand")
    assert wanted not in duel.said


def test_fireball_deals_1():
    assert played("Fireball").lives() == (4, 3)


def test_quick_thinking_draws_a_card_beside_the_turns_own():
    assert played("Quick Thinking").do("draw")["Mara.hand"] == 5


def test_destroy_destroys_a_warrior_or_an_item():
    duel = played("Destroy", theirs="Ogre strong, Idol strong item")
    assert duel.do("choose Idol").field("Rival") == ["Ogre"]


def test_reconsider_draws_two_and_puts_two_on_the_bottom():
    assert played("Reconsider").mara("hand", "deck") == (3, 3)
    duel = Duel(staples="Reconsider", dealt=True)
    hand, deck = duel.pile("hand"), duel.pile("deck")
    duel.do(f"play Reconsider; choose {hand[0]}; choose {deck[0]}")
    assert duel.pile("deck") == [deck[2], hand[0], deck[0]]


def test_silence_takes_a_cards_effects_until_the_turn_ends():
    duel = Duel(staples="Silence", theirs="Tactician, Imp weak blocker")
    assert duel.strength("Imp") == "Normal"
    assert duel.do("play Silence Tactician").strength("Imp") == "Weak"
    assert duel.do("end").strength("Imp") == "Normal"


def test_the_resolveds_adds_tension_through_your_next_turn():
    duel = own("resolved")
    assert [duel.do(line)["Mara.tension"] for line in ("", "end", "end", "end")] == [1, 1, 1, 0]


def test_the_prodigys_fetches_the_ace():
    duel = Duel(playbook="prodigy", before="ace Leviathan", dealt=True).do("move Leviathan bottom")
    assert "Leviathan" in duel.do("play The Prodigy").pile("hand")


@pytest.mark.parametrize("keyword", ["blocker", "teamwork", "sniper"])
def test_the_glowings_creates_a_normal_warrior_with_the_chosen_keyword(keyword):
    duel = own("glowing").do(f"choose {keyword}")
    assert (duel.strength("a"), duel.traits("a")) == ("Normal", {keyword: 1})


def test_the_rogues_makes_the_opponent_fumble():
    assert "Rival Fumbles" in own("rogue").said


def test_the_allys_has_the_opponent_choose_what_to_destroy():
    duel = own("ally", "play Zombie", theirs="Ogre strong, Idol weak item")
    assert duel.table.duel.offers[0].owner == "o1"
    duel.invalid("choose Zombie")
    assert duel.do("choose Idol").field("Rival") == ["Ogre"]


def test_the_spirits_plays_the_top_card_for_free_or_keeps_it():
    duel = Duel(playbook="spirit", dealt=True).do("move Zombie top; play The Spirit")
    assert duel.do("choose Zombie").mara("warriors", "card-plays") == (1, 1)
    assert own("spirit").do("choose no").mara("hand", "warriors") == (4, 0)


def test_the_mediums_trades_a_life_for_two_cards():
    assert own("medium").mara("life", "hand") == (3, 5)


def test_the_destineds_draws_two_and_puts_one_back():
    assert own("destined").mara("hand", "deck") == (4, 2)


def test_the_idealists_drains_a_life_and_strengthens():
    duel = own("idealist", "play Zombie")
    assert (duel.lives(), duel.strength("Zombie")) == ((5, 3), "Strong")


def test_the_turncoats_creates_a_strong_warrior_and_sacrifices_one():
    assert own("turncoat", "play Zombie").do("choose Zombie").field("Mara") == ["Strong token"]
    assert own("turncoat").field("Mara") == []
