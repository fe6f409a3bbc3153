import pytest

from tests.support.duels import Duel
from tests.support.games import Tabletop


def test_overwork_on_a_staple_costs_the_next_turns_staple_or_invocation_play():
    duel = Duel("Rest at Camp", "Summon Dragon, Salve").do("play Summon Dragon").next_turn()
    duel.illegal("play Salve", "no staple play")
    duel.do("play Zombie").illegal("play Rest at Camp", "no staple play")
    assert duel.next_turn().do("play Salve")["Mara.life"] == 5


def test_overwork_on_a_card_costs_the_next_turns_card_play():
    duel = Duel(staples="Salve", before="forge Titan warrior strong does=overwork")
    duel.do("play Titan").next_turn().illegal("play Zombie", "no card play")
    assert duel.do("play Salve").next_turn().do("play Zombie")["Mara.warriors"] == 2


def test_strengthen_goes_weak_to_normal_to_strong_to_overwhelm():
    duel, seen = Duel("Scheming Diplomat").place("Scheming Diplomat"), []
    for _ in range(3):
        duel.do("effect strengthen warrior")
        seen.append((duel.strength("a"), "overwhelm" in duel.traits("a")))
    assert seen == [("Normal", False), ("Strong", False), ("Strong", True)]


@pytest.mark.parametrize(("keyword", "mine", "theirs"), [("overwhelm", 0, 1), ("underwhelm", 1, 0)])
def test_overwhelm_wins_and_underwhelm_loses_a_clash_with_no_roll(keyword, mine, theirs):
    duel = Duel(theirs=f"Ogre normal {keyword}").do("play Zombie; attack Zombie Ogre")
    assert (duel["Mara.warriors"], duel["Rival.warriors"]) == (mine, theirs)


def test_overwhelm_against_overwhelm_is_rolled():
    duel = Duel("Perilous Beast", theirs="Ogre normal overwhelm")
    assert duel.do("play Perilous Beast; attack b Ogre").table.duel.clash


@pytest.mark.parametrize(("rule", "left"), [("clashes", []), ("battles", ["Imp"])])
def test_overwhelm_beats_a_stronger_card_only_under_the_house_rule(rule, left):
    duel = Duel(theirs="Imp weak overwhelm", rules=[f"overwhelm={rule}"])
    assert duel.do("play Zombie; attack Zombie Imp").field("Rival") == left


def test_piercer_hurts_the_controller_of_a_beaten_card_attacking_or_defending():
    duel = Duel(theirs="Lancer strong piercer=2").do("play Zombie; attack Zombie Lancer")
    assert duel.lives() == (2, 4)
    assert duel.do("end; attack Lancer").lives() == (0, 4)  # a direct hit is a plain 2


@pytest.mark.parametrize(("rule", "life"), [("adds", 1), ("replaces", 2)])
def test_sniper_adds_to_a_direct_hit_or_by_house_rule_replaces_it(rule, life):
    duel = Duel(theirs="Archer normal sniper=2", rules=[f"sniper={rule}"])
    assert duel.do("end; attack Archer")["Mara.life"] == life


def test_teamwork_adds_strengths_and_takes_in_one_card_without_it():
    duel = Duel(theirs="Ogre normal").place("Zombie, Prince").do("effect create weak teamwork")
    duel.illegal("attack d Ogre with=Zombie,Prince", "at most one card without Teamwork")
    assert duel.do("attack d Ogre with=Zombie").field("Rival") == []
    duel.illegal("attack Zombie", "no attack left")


def test_a_team_is_strong_at_most_and_falls_together():
    duel = Duel(theirs="Giant strong").do("effect create 2 normal teamwork; attack b Giant with=c")
    assert duel.do("clash 2").field("Mara") == []


def test_by_house_rule_a_team_past_strong_overwhelms():
    duel = Duel(theirs="Giant strong", rules=["teamwork=overwhelm"])
    assert duel.do("effect create 2 normal teamwork; attack b Giant with=c").field("Rival") == []


def test_teamwork_joins_in_on_defence():
    duel = Duel(theirs="Ogre normal").place("Zombie").do("effect create weak teamwork; end")
    duel.do("attack Ogre Zombie; block c")
    assert (duel["Mara.warriors"], duel.field("Rival")) == (2, [])


def test_a_blocker_takes_an_attack_meant_for_another_card():
    duel = Duel(theirs="Giant strong piercer=1").place("Prince, Zombie")
    duel.do("effect create weak blocker; end; attack Giant Prince")
    duel.illegal("block Zombie", "takes Blocker")
    duel.do("block d")
    assert (duel.field("Mara"), duel.mara("graveyard", "life")) == (["Prince", "Zombie"], (0, 3))
    duel.illegal("attack Giant Prince", "no attack left")


def test_the_judges_blocker_blocks_too_but_not_once_play_has_moved_on():
    duel = Duel(theirs="Imp weak, Wall strong blocker").do("play Zombie; attack Zombie Imp")
    duel.do("draw").invalid("block Wall", "no attack to block")
    duel = Duel(theirs="Imp weak, Wall strong blocker").do("play Zombie; attack c Imp; block Wall")
    assert (duel.field("Rival"), duel.field("Mara")) == (["Imp", "Wall"], [])


def test_followup_allows_one_more_card():
    duel = Duel("Standard Bearer").do("play Standard Bearer; play Zombie")
    duel.illegal("play Prince", "no card play left")


def test_an_inconspicuous_card_is_attacked_only_when_it_is_the_only_target():
    duel = Duel(theirs="Spy weak inconspicuous, Imp weak").place("Zombie, Prince")
    duel.illegal("attack Zombie Spy", "Inconspicuous")
    assert duel.do("attack Zombie Imp; attack Prince Spy").field("Rival") == []


def test_an_inconspicuous_item_is_safe_while_its_owner_can_be_attacked():
    duel = Duel(theirs="Snare weak item inconspicuous").place("Zombie")
    duel.illegal("attack Zombie Snare", "Inconspicuous")


def test_fumble_makes_a_counter_free_but_still_rolled_until_your_next_turn():
    duel = Duel(playbook="rogue").do("play The Rogue; end; summon Ogre normal; counter 6")
    assert duel.field("Rival") == ["Ogre"]
    assert duel.do("summon Imp weak; counter 7").field("Rival") == ["Ogre"]
    duel.do("summon Bat weak").illegal("counter 7 paid", "costs 1 Advantage")
    duel.next_turn().do("summon Imp weak").illegal("counter 7", "costs 1 Advantage")


def test_each_pressure_adds_to_tension_while_it_is_on_the_field():
    duel = Duel().do("play Prince; effect create weak pressure 2")
    assert duel["Mara.tension"] == 3
    assert duel.do("move Prince graveyard")["Mara.tension"] == 2


def test_a_keyword_and_its_number_may_be_in_quotes_as_a_form_writes_them():
    script = "playbook rogue skill; duel filler Rival; end; summon Imp weak "
    plain, quoted = (
        Tabletop("perfect-draw", script + each, "Mara") for each in ("pressure=2", '"pressure 2"')
    )
    assert quoted.table == plain.table
