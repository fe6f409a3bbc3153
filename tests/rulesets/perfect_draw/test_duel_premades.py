"""One test for each premade card, named after it."""

import pytest

from rulesets.perfect_draw.cards.abilities import is_automatic
from rulesets.perfect_draw.cards.content import premades
from tests.support.duels import Duel


def played(card, first="", target="", **setup):
    return Duel(card, **setup).do(f"{first}; play {card} {target}")


def test_every_premade_has_a_test_and_is_automatic():
    tests = [name for name in globals() if name.startswith("test_")]
    for key in premades():
        assert any(name.startswith(f"test_{key.replace('-', '_')}_") for name in tests), key
    assert [is_automatic(each.card) for each in premades().values()] == [True] * 48


def test_angel_returns_a_warrior_from_the_graveyard_to_the_hand():
    duel = played("Angel", "move Prince graveyard deck")
    assert duel.mara("graveyard", "hand") == (0, 3)


def test_assassin_destroys_a_warrior_but_its_own_side_only_if_told_to():
    assert played("Assassin", theirs="Giant strong, Idol weak item").field("Rival") == ["Idol"]
    assert played("Assassin").do("end").field("Mara") == ["Assassin"]


def test_barracks_creates_a_weak_warrior_as_each_of_your_turns_starts():
    duel = played("Barracks")
    assert [duel.do("end")["Mara.warriors"] for _ in range(4)] == [0, 1, 1, 2]


def test_barrage_of_arrows_deals_1_or_destroys_a_warrior_that_is_not_strong():
    theirs = "Ogre normal, Giant strong"
    assert played("Barrage of Arrows", target="Rival", theirs=theirs).lives() == (4, 3)
    duel = played("Barrage of Arrows", theirs=theirs)
    duel.invalid("choose Giant")
    assert (duel.do("choose Ogre").field("Rival"), duel.lives()) == (["Giant"], (4, 4))


def test_battle_dancer_gives_your_warriors_one_more_attack():
    duel = played("Battle Dancer", "move Zombie field; attack Zombie").do("attack Zombie")
    assert duel.lives() == (4, 2)
    duel.illegal("attack Zombie")


def test_berserkers_might_strengthens_and_pierces_for_a_turn():
    duel = played("Berserker's Might", "move Zombie field", theirs="Ogre normal")
    assert duel.do("attack Zombie Ogre").lives() == (4, 3)
    assert (duel.do("end").strength("Zombie"), "piercer" in duel.traits("b")) == ("Normal", False)


def test_court_jester_gives_underwhelm():
    assert played("Court Jester", theirs="Ogre normal").do("attack b Ogre").field("Rival") == []


def test_demon_lord_overwhelms_and_strengthens_the_opponents_warriors():
    duel = played("Demon Lord", theirs="Ogre normal")
    assert duel.strength("Ogre") == "Strong"
    assert duel.do("attack Demon Lord Ogre").field("Rival") == []


@pytest.mark.parametrize("card", ["Idol strong item", "Explosion invocation does=damage 4"])
def test_dispelling_trap_is_sacrificed_to_counter_an_item_or_invocation(card):
    duel = played("Dispelling Trap").do(f"end; summon {card}; choose yes")
    assert (duel.field("Rival"), duel.field("Mara"), duel.lives()) == ([], [], (4, 4))
    assert (duel["Rival.graveyard"], duel["Mara.tension"]) == (1, 0)


def test_dispelling_trap_lets_warriors_by_and_misses_its_moment():
    duel = played("Dispelling Trap").do("end; summon Idol weak item; summon Ogre normal")
    duel.invalid("choose yes", "No effect is waiting")


def test_dragon_egg_grows_as_each_of_your_turns_starts():
    duel = played("Dragon Egg")
    assert "overwhelm" in duel.traits("a")
    assert [duel.next_turn().strength("a") for _ in range(2)] == ["Normal", "Strong"]


def test_draw_on_knowledge_draws_two_and_goes_to_the_graveyard():
    assert played("Draw on Knowledge").mara("hand", "graveyard") == (4, 1)


@pytest.mark.parametrize(
    ("what", "left"), [("warriors", ["Idol"]), ("items", ["Ogre", "Zombie"]), ("cards", [])]
)
def test_explosion_clears_every_field(what, left):
    duel = played("Explosion!", "move Zombie field", theirs="Ogre normal, Idol weak item")
    assert [each.name for each in duel.do(f"choose all-{what}").reader.field()] == left


def test_explosive_trap_destroys_those_that_attacked_as_the_turn_ends():
    duel = played("Explosive Trap", theirs="Ogre normal, Imp weak").next_turn()
    assert duel.field("Mara") == ["Explosive Trap"]
    duel.do("end; attack Ogre; end")
    assert (duel.field("Rival"), duel.field("Mara"), duel.lives()) == (["Imp"], [], (3, 4))


def test_ghostly_possession_trades_their_card_for_a_normal_warrior():
    assert played("Ghostly Possession", theirs="Giant strong").field("Rival") == ["Normal token"]


def test_guardian_paladin_hides_a_card_while_it_stays():
    duel = played("Guardian Paladin", "move Prince field", "Prince")
    assert "inconspicuous" in duel.next_turn().traits("Prince")
    assert "inconspicuous" not in duel.do("move b graveyard").traits("Prince")


def test_hedge_mage_allows_one_more_staple():
    duel = played("Hedge Mage", staples="Salve, Fireball").do("play Salve; play Fireball")
    duel.illegal("play Salve", "no staple play")


def test_hero_of_myth_waits_for_your_third_turn():
    duel = Duel("Hero of Myth").next_turn()
    duel.illegal("play Hero of Myth", "before your turn 3")
    assert "overwhelm" in duel.next_turn().do("play Hero of Myth").traits("a")


@pytest.mark.parametrize(("other", "left"), [("Imp", ["Ogre", "Orc"]), ("Orc", ["Imp"])])
def test_invoke_duel_has_any_two_warriors_battle_and_a_clash_destroys_both(other, left):
    duel = played("Invoke Duel", target="Ogre", theirs="Ogre normal, Orc normal, Imp weak")
    assert duel.do(f"choose {other}").field("Rival") == left


def test_king_of_the_dragons_stands_alone_and_has_pressure():
    duel = played("King of the Dragons", "move Zombie field")
    assert duel.mara("warriors", "tension") == (1, 1)
    assert duel.do("effect create normal; end").field("Mara") == ["King of the Dragons"]


def test_knight_and_squire_brings_a_weak_blocker():
    duel = played("Knight & Squire")
    assert (duel.strength("b"), duel.traits("b")) == ("Weak", {"blocker": 1})


def test_legendary_sword_strengthens_once_a_turn_until_your_next():
    duel = played("Legendary Sword", "move Zombie field").do("use Legendary Sword")
    duel.illegal("use Legendary Sword", "has been used")
    assert [duel.do("end").strength("Zombie") for _ in range(2)] == ["Strong", "Normal"]


def test_leviathan_hits_for_2():
    assert played("Leviathan").do("attack Leviathan").lives() == (4, 2)


def test_library_tower_draws_once_a_turn():
    duel = played("Library Tower").do("use a")
    duel.illegal("use a")
    assert duel.next_turn().do("use a")["Mara.hand"] == 4


def test_lich_queen_drains_you_and_is_played_from_the_graveyard():
    duel = played("Lich Queen", "move Lich Queen graveyard")
    assert duel.next_turn().mara("life", "graveyard") == (3, 0)


def test_magical_researcher_draws_two():
    assert played("Magical Researcher")["Mara.hand"] == 4


def test_mind_control_takes_a_warrior_for_a_life_a_turn_while_it_is_kept():
    duel = played("Mind Control", theirs="Giant strong").next_turn()
    assert (duel.field("Mara"), duel.lives()) == (["Giant"], (3, 4))
    duel.do("effect destroy my-warrior").next_turn()
    assert (duel.lives(), duel["Rival.graveyard"]) == ((3, 4), 1)


def test_necromancy_puts_a_warrior_back_on_the_field():
    assert played("Necromancy", "move Leviathan graveyard deck").field("Mara") == ["Leviathan"]


def test_perilous_beast_must_attack_and_snipes():
    duel = played("Perilous Beast")
    duel.illegal("end", "has to attack")
    assert duel.do("attack a; end").lives() == (4, 2)
    assert {"overwhelm": 1, "piercer": 1}.items() <= duel.traits("a").items()


def test_pitfall_trap_may_be_sacrificed_to_destroy_a_summoned_warrior():
    duel = played("Pitfall Trap").do("end; summon Imp weak; summon Giant strong; choose yes")
    assert (duel.field("Rival"), duel.field("Mara")) == (["Imp"], [])


def test_poisoned_meal_costs_a_life_fumbles_and_follows_up():
    duel = played("Poisoned Meal").do("play Zombie; end; summon Ogre normal; counter 7")
    assert (duel.lives(), duel.field("Rival")) == ((3, 4), [])


def test_prince_has_pressure_1():
    assert played("Prince")["Mara.tension"] == 1


def test_rest_at_camp_gains_two_life():
    assert played("Rest at Camp").lives() == (6, 4)


def test_royal_regalia_lets_you_attack_as_a_normal_warrior():
    assert played("Royal Regalia").do("attack a").lives() == (4, 3)


@pytest.mark.parametrize(
    ("foe", "roll", "life", "left"),
    [
        ("weak", "", 4, 0),
        ("strong", "", 2, 1),
        ("normal", "clash 10", 4, 0),
        ("normal", "clash 6", 3, 1),
    ],
)
def test_royal_regalia_has_you_take_damage_only_if_you_lose(foe, roll, life, left):
    duel = played("Royal Regalia", theirs=f"Foe {foe}").do(f"end; attack Foe; {roll}")
    assert (duel.mara("life", "items"), duel["Rival.warriors"]) == ((life, 1), left)


def test_royal_thief_attacks_past_warriors():
    assert played("Royal Thief", theirs="Giant strong").do("attack b").lives() == (4, 3)


def test_scheming_diplomat_hits_for_3_though_weak():
    assert played("Scheming Diplomat").do("attack a").lives() == (4, 1)


@pytest.mark.parametrize("seed", range(4))
def test_scout_starts_on_top_of_the_deck(seed):
    assert Duel("Scout", dealt=True, seed=seed).pile("deck")[0] == "Scout"


def test_shield_master_blocks_and_overwhelms_but_cannot_attack():
    duel = played("Shield Master", "move Prince field", theirs="Ogre normal")
    duel.illegal("attack Shield Master Ogre", "cannot attack")
    assert duel.do("end; attack Ogre Prince; block Shield Master").field("Rival") == []


def test_standard_bearer_follows_up():
    assert played("Standard Bearer")["Mara.card-plays"] == 1


def test_tactician_strengthens_your_other_warriors_while_it_stays():
    duel = played("Tactician", "move Zombie field", theirs="Ogre normal")
    assert [duel.strength(each) for each in "abc"] == ["Normal", "Strong", "Normal"]
    assert duel.do("move Tactician graveyard").strength("Zombie") == "Normal"


def test_trebuchet_deals_1_as_your_turn_starts():
    duel = played("Trebuchet")
    assert [duel.do("end")["Rival.life"] for _ in range(4)] == [4, 3, 3, 2]


def test_twinblade_ranger_attacks_twice_each_turn():
    duel = played("Twinblade Ranger").do("attack a; attack a")
    duel.illegal("attack a")
    assert duel.next_turn().do("attack a; attack a")["winner"] == "Mara"


def test_vampyre_gains_a_life_when_it_deals_damage_or_clashes():
    assert played("Vampyre").do("attack a").lives() == (5, 3)
    assert played("Vampyre", theirs="Ogre normal").do("attack b a; clash 2").lives() == (5, 4)
    assert played("Vampyre", theirs="Imp weak").do("attack b a").lives() == (4, 4)


def test_vanguard_may_be_destroyed_in_another_warriors_place():
    duel = played("Vanguard", "move Prince field", theirs="Giant strong")
    duel.do("end; attack Giant Prince; choose yes")
    assert (duel.field("Mara"), duel.pile("graveyard")) == (["Prince"], ["Vanguard"])


def test_warband_leader_creates_a_weak_teamwork_warrior_when_it_attacks():
    duel = played("Warband Leader").do("attack a")
    assert (duel.strength("b"), duel.traits("b")) == ("Weak", {"teamwork": 1})


@pytest.mark.parametrize(("answer", "after"), [("yes", (3, 3)), ("no", (4, 2))])
def test_warlock_may_pay_a_life_to_search(answer, after):
    assert played("Warlock").do(f"choose {answer}").mara("life", "hand") == after


def test_well_trained_squad_is_three_weak_warriors_who_hit_as_one_strong():
    assert played("Well-Trained Squad").do("attack a with=b,c").lives() == (4, 2)


def test_winds_of_change_discards_the_hand_draws_as_many_and_follows_up():
    duel = played("Winds of Change").do("choose Prince; choose Angel")
    assert duel.mara("hand", "deck", "graveyard", "card-plays") == (2, 2, 3, 1)
    duel = Duel("Winds of Change", dealt=True).do("move Winds of Change hand")
    hand, deck = duel.pile("hand"), duel.pile("deck")
    assert duel.do("play Winds of Change").pile("hand") == deck[: len(hand) - 1]


def test_zombie_is_played_from_the_graveyard_as_other_cards_are_not():
    duel = Duel().do("move Zombie graveyard; move Prince graveyard")
    duel.illegal("play Prince", "in the graveyard")
    assert duel.do("play Zombie").mara("hand", "warriors") == (1, 1)


def test_pitfall_trap_catches_a_token_and_is_sprung_only_once():
    duel = played("Pitfall Trap").do("end; play Summon Army; choose yes")
    duel.invalid("choose yes", "No effect is waiting")
    assert duel["Rival.warriors"] == 1


@pytest.mark.parametrize(
    ("trap", "lines", "card"),
    [
        ("Pitfall Trap", "play Zombie; choose yes", "Zombie"),
        ("Dispelling Trap", "play Trebuchet; choose yes", "Trebuchet"),
        ("Explosive Trap", "play Zombie; attack Zombie; end", "Zombie"),
    ],
)
def test_a_sprung_trap_can_be_countered_and_is_spent_all_the_same(trap, lines, card):
    duel = Duel("Trebuchet", theirs=trap).do(f"set Mara.advantage 1; {lines}")
    assert duel.field("Mara") == []
    assert duel.do("counter 7").field("Mara") == [card]
    assert (duel.field("Rival"), duel.pile("graveyard", "o1")) == ([], [trap])


def test_vanguard_can_stand_in_against_an_explosive_trap():
    duel = Duel("Vanguard", theirs="Explosive Trap").place("Vanguard, Zombie")
    assert duel.do("attack Zombie; end; choose yes").field("Mara") == ["Zombie"]


def test_mind_control_costs_nothing_to_whoever_takes_the_warrior_back():
    duel = Duel("Mind Control", theirs="Ogre normal").do("play Mind Control; end")
    assert duel.do("effect steal their-warrior").next_turn().lives() == (4, 4)
