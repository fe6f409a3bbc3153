"""The eight combat moves, and the abilities that touch them."""

from fractions import Fraction

import pytest

from rulesets.core.table.chance import is_luck
from rulesets.perfect_draw.cards.abilities import printed
from tests.support.duels import Duel, sheet

CLASH = "play Zombie; attack Zombie Ogre"


def clashing(advantage=0, **setup):
    return Duel(theirs="Ogre normal", **setup).do(f"set Mara.advantage {advantage}; {CLASH}")


def warriors(duel):
    return duel["Mara.warriors"], duel["Rival.warriors"]


@pytest.mark.parametrize(
    ("stakes", "life", "hand"), [("filler", 2, 1), ("significant", 3, 2), ("finale", 4, 3)]
)
def test_significance_sets_life_and_hand(stakes, life, hand):
    duel = Duel(start=f"duel {stakes} Rival")
    assert (duel.lives(), duel["Mara.hand"]) == ((life, life), hand)


def test_each_relevant_baggage_is_one_advantage_and_no_penalty():
    before = "baggage Debt; baggage Crowds; baggage Brother serious"
    duel = Duel(before=before, start="duel filler Rival baggage=Debt,Brother")
    assert (duel["Mara.advantage"], duel.do("risk 7")["last.total"]) == (2, 7)


def test_a_prepared_player_shuffles_in_one_new_card_that_stays():
    Duel().illegal("card Scout for=prepared", "did not prepare")
    duel = Duel(start="duel filler Rival prepared").do("card Warlock for=prepared")
    assert duel.mara("hand", "deck", "cards") == (1, 6, 7)
    duel.illegal("card Scout for=prepared")


def test_an_ace_gives_advantage_only_when_behind_and_once_a_duel():
    assert Duel(before="ace Zombie").do("play Zombie")["Mara.advantage"] == 0
    assert Duel(before="ace Zombie").do("play Zombie behind")["Mara.advantage"] == 1
    duel = Duel(before="ace Zombie").do("set Mara.life 3; play Zombie; move Zombie graveyard")
    assert duel.next_turn().do("play Zombie")["Mara.advantage"] == 1


@pytest.mark.parametrize(("total", "gained"), [(10, 2), (9, 1), (7, 1), (6, 0)])
def test_risking_everything_always_gives_baggage_and_by_tier_advantage(total, gained):
    assert Duel().do(f"risk {total} Locket").mara("baggage", "advantage") == (1, gained)


def test_taking_control_costs_one_advantage_to_draw_on_your_own_turn():
    duel = Duel().do("set Mara.advantage 2; draw; control draw")
    assert duel.mara("hand", "advantage") == (5, 1)
    duel.do("end").illegal("control draw", "Rival's turn")
    Duel().illegal("control draw", "costs 1 Advantage")


def test_taking_control_puts_a_chosen_card_on_top_without_telling_the_table():
    duel = Duel(dealt=True).do("set Mara.advantage 1")
    wanted = duel.pile("deck")[-1]
    assert wanted not in duel.do(f"control top {wanted}").said
    assert duel.last.action.secret
    assert wanted in duel.do("draw").pile("hand")


def test_the_last_life_holds_up_play_until_it_is_saved_or_conceded():
    duel = Duel(theirs="Giant strong sniper=5").do("end; attack Giant")
    duel.invalid("end", "out of life")
    duel.illegal("control life")
    assert duel.do("risk 6; control life").mara("life", "advantage") == (1, 0)
    assert duel.next_turn().do("attack Giant; concede")["winner"] == "Rival"


@pytest.mark.parametrize(
    ("roll", "left"),
    [("10", (1, 0)), ("9 both", (0, 0)), ("7 neither", (1, 1)), ("6", (0, 1)), ("12 both", (1, 0))],
)
def test_a_clash_goes_by_tier(roll, left):
    assert warriors(clashing().do(f"clash {roll}")) == left


def test_a_clash_holds_up_play_and_asks_on_7_to_9():
    duel = clashing()
    duel.invalid("end", "clash is waiting")
    duel.do("clash 8").invalid("clash 12", "is rolled")
    assert warriors(duel.do("clash both")) == (0, 0)


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("clash 8 advantage", (1, 0)),
        ("clash 8; clash advantage", (1, 0)),
        ("clash 3 neither advantage", (1, 1)),
        ("clash 3; clash advantage; clash both", (0, 0)),
    ],
)
def test_advantage_raises_a_clash_a_tier_before_or_after_the_roll(lines, left):
    duel = clashing(2).do(lines)
    assert (warriors(duel), duel["Mara.advantage"]) == (left, 1)


def test_advantage_raises_a_clash_once_and_is_not_wasted_on_a_success():
    clashing(2).do("clash 3 advantage").illegal("clash advantage", "one tier only")
    assert clashing(1).do("clash 11 advantage")["Mara.advantage"] == 1


@pytest.mark.parametrize(("roll", "items"), [("10", 0), ("8 both", 1), ("2", 1)])
def test_an_item_that_wins_a_clash_survives_and_never_destroys_its_attacker(roll, items):
    duel = Duel(theirs="Idol normal item").do(f"play Zombie; attack Zombie Idol; clash {roll}")
    assert (duel["Mara.warriors"], duel["Rival.items"]) == (1, items)


def test_the_odds_of_a_tension_roll_are_those_of_two_dice():
    duel = Duel().do("play Prince; tension stakes")
    wins = sum(a + b + 2 >= 7 for a in range(1, 7) for b in range(1, 7))
    assert duel.ask("chances counter") == Fraction(wins, 36)


@pytest.mark.parametrize(("total", "after"), [(7, (0, 1)), (6, (1, 0))])
def test_a_counter_is_paid_first_and_works_on_7_or_more(total, after):
    duel = Duel().do(f"set Mara.advantage 2; end; summon Ogre normal; counter {total}")
    assert (duel["Rival.warriors"], duel["Rival.graveyard"], duel["Mara.advantage"]) == (*after, 1)


def test_one_effect_is_countered_only_once():
    duel = Duel().do("set Mara.advantage 2; end; summon Ogre normal; counter 2")
    duel.illegal("counter 12", "twice")


def test_a_countered_attack_does_nothing_even_a_lethal_one_and_is_spent():
    duel = Duel(theirs="Giant strong sniper=2").do("set Mara.advantage 1; end; attack Giant")
    assert duel.do("counter 7").mara("life", "tension") == (4, 0)
    duel.illegal("attack Giant", "no attack left")


def test_an_effect_at_the_start_of_a_turn_can_be_countered():
    duel = Duel(theirs="Trebuchet").do("set Mara.advantage 1; end")
    assert [duel["Mara.life"], duel.do("counter 9")["Mara.life"]] == [3, 4]


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("protect 10", (1, 1)),
        ("protect 9", (0, 1)),
        ("protect 7 advantage", (1, 0)),
        ("protect 7; protect advantage", (1, 0)),
        ("protect 6 advantage", (0, 1)),
    ],
)
def test_protecting_against_a_response_goes_by_tier(lines, after):
    duel = Duel().do(f"set Mara.advantage 1; play Zombie; respond; {lines}")
    assert duel.mara("warriors", "advantage", "card-plays") == (*after, 0)


def test_the_perfect_card_replaces_a_draw_for_one_advantage_and_stays_in_the_deck():
    duel = Duel().do(
        "set Mara.advantage 2; forge Comet invocation uncosted does=damage 3 for=perfect"
    )
    assert duel.mara("hand", "deck", "advantage") == (4, 3, 1)
    duel.illegal("draw", "no draw left")
    duel.illegal("card Scout for=perfect", "no draw left")
    assert duel.do("play Comet").lives() == (4, 1)
    assert "still has to cost Comet" in duel.do("concede").said
    assert duel["Mara.cards"] == 7


def test_the_perfect_card_can_replace_an_effects_draw():
    duel = Duel(staples="Quick Thinking").do("set Mara.advantage 1; draw; play Quick Thinking")
    assert duel.do("card Warlock for=perfect").mara("hand", "deck") == (5, 2)


def test_a_perfect_ace_costs_two_and_replaces_the_old_one_with_a_plain_card_besides():
    duel = Duel(before="ace Leviathan").do("set Mara.advantage 1")
    duel.illegal("card Warlock ace for=perfect", "costs 2")
    duel.do("set Mara.advantage 2; card Warlock ace for=perfect; card Scout for=prepared")
    cards = {card.name: card.ace for card in duel.table.players[0].cards}
    assert (cards["Warlock"], cards["Scout"], "Leviathan" in cards) == (True, False, False)
    assert duel.mara("hand", "deck", "advantage") == (4, 3, 0)


def test_a_perfect_ace_needs_the_old_one_in_the_deck_or_graveyard():
    duel = Duel(before="ace Leviathan").do("set Mara.advantage 2; play Leviathan")
    duel.illegal("card Warlock ace for=perfect", "deck or the graveyard")


def bonus_of(duel, line="clash 6 neither"):
    return duel.do(line)["last.total"] - 6


def test_the_determination_to_win_adds_1_against_the_adversary_until_they_are_beaten():
    setup = {"abilities": "The Determination to Win"}
    assert bonus_of(clashing(before="pick adversary Other", **setup)) == 0
    duel = clashing(before="pick adversary Rival", **setup)
    assert bonus_of(duel) == 1
    assert duel.do("win Mara").table.players[0].picked("adversary") == []


def test_my_pride_adds_1_when_the_ace_clashes():
    assert bonus_of(clashing(abilities="my-pride-my-soul-my", before="ace Zombie")) == 1
    assert bonus_of(clashing(abilities="my-pride-my-soul-my", before="ace Prince")) == 0


def test_destined_to_win_adds_1_and_my_greatest_enemy_makes_it_2_at_least():
    assert bonus_of(clashing(abilities="Destined to Win")) == 1
    assert bonus_of(clashing(abilities="My Greatest Enemy"), "clash 6 with=My Greatest Enemy") == 2


@pytest.mark.parametrize(("role", "bonus"), [("victim", 4), ("accomplice", 5)])
def test_this_is_personal_doubles_tension_and_an_accomplice_adds_1(role, bonus):
    before = f"terrible {role} Rival thing=Theft"
    duel = Duel(playbook="turncoat", abilities="This is Personal", before=before)
    assert bonus_of(duel.do("tension stakes; tension baggage"), "risk 6") == bonus


def test_counterspell_variant_adds_skill_and_pays_with_prep():
    duel = Duel(playbook="rogue", abilities="Counterspell Variant", before="mark prep")
    assert bonus_of(duel.do("end; summon Ogre normal"), "counter 6 prep") == 3
    duel.do("summon Imp weak").illegal("counter 6 prep", "no prep left")


def test_plot_armour_rerolls_a_missed_clash_risk_or_counter():
    assert warriors(clashing(abilities="Plot Armour").do("clash 2; reroll 10")) == (1, 0)
    duel = Duel(abilities="Plot Armour").do("risk 2; reroll 10")
    assert duel.mara("baggage", "advantage") == (1, 2)
    assert duel.do("end; summon Ogre normal; counter 2; reroll 7").field("Rival") == []
    duel.do("risk 2").illegal("reroll 10", "no Plot Armour")


def test_a_miss_is_not_rerolled_once_play_has_moved_on():
    clashing(abilities="Plot Armour").do("clash 2; draw").invalid("reroll 10", "straight after")


def test_a_pet_card_is_an_ace_playable_twice_running_with_an_extra_ace_play():
    duel = Duel(staples="Salve", abilities="Pet Cards", before="pick pet Salve")
    duel.do("set Rival.life 9; play Salve").next_turn().do("play Salve")
    assert duel["Mara.advantage"] == 2
    duel.next_turn().illegal("play Salve", "last staple")


def test_my_second_ace_copies_an_ace_for_a_discard_once_a_duel():
    duel = Duel(abilities="My Second Ace", before="ace Leviathan").do("play Leviathan").next_turn()
    assert duel.do("second-ace Prince").field("Mara") == ["Leviathan", "Leviathan"]
    assert duel.mara("hand", "card-plays") == (1, 0)
    duel.next_turn().illegal("second-ace Zombie", "once a duel")


def test_my_friends_are_my_power_gives_advantage_for_each_player_with_related_baggage():
    before = "@Teo baggage Debt; @Teo baggage Feud; @Ida baggage Feud; @Ida baggage Cats"
    start = "@Mara duel filler Rival baggage=Debt,Feud"
    setup = {"before": before, "start": start, "players": "Mara,Teo,Ida"}
    assert Duel(abilities="My Friends are my Power", **setup)["Mara.advantage"] == 2
    assert Duel(**setup)["Mara.advantage"] == 0


def test_a_gift_card_starts_on_top_and_goes_home_after_the_duel():
    setup = {"before": sheet("Teo", "Warlock"), "start": "@Mara duel filler Rival"}
    Duel(players="Mara,Teo", **setup).illegal("@Teo gift Warlock Mara", "Gift Card")
    duel = Duel(abilities="Gift Card", players="Mara,Teo", dealt=True, **setup)
    assert duel.do("@Teo gift Warlock Mara").pile("deck")[0] == "Warlock"
    assert (duel.do("concede")["Mara.cards"], duel["Teo.cards"]) == (6, 7)


def test_i_play_me_gives_baggage_once_a_duel_when_that_card_is_really_destroyed():
    before = "card Lich Queen for=self"
    duel = Duel(abilities="i-play-me", before=before, theirs="Giant strong overwhelm")
    duel.do("play Lich Queen; effect create weak blocker; end; attack Giant Lich Queen")
    assert [duel["Mara.baggage"], duel.do("block c")["Mara.baggage"]] == [1, 0]
    duel.do("end; attack Lich Queen Giant; play Lich Queen; attack Lich Queen Giant")
    assert duel["Mara.baggage"] == 1


def test_combat_trained_rolls_storm_conduit_in_place_of_advantage():
    duel = Duel(playbook="medium", abilities="Combat Trained").do("channel 5; control draw")
    assert duel["Mara.hand"] == 4
    duel.illegal("control draw", "costs 1 Advantage")


def test_sideboard_swaps_a_card_in_the_hand():
    before = "card Warlock for=sideboard; mark prep"
    duel = Duel(playbook="rogue", abilities="Sideboard", before=before).do("side Prince Warlock")
    duel.invalid("play Prince")
    assert duel.do("play Warlock").mara("hand", "warriors") == (2, 1)


def test_mask_change_swaps_two_cards_and_deals_a_new_hand():
    before = "pick set-aside Prince,Zombie; card Warlock for=persona; card Scout for=persona"
    duel = Duel(abilities="Mask Change", before=before, dealt=True).do("persona")
    cards = duel.pile("hand") + duel.pile("deck")
    assert (len(cards), duel["Mara.hand"]) == (6, 3)
    assert {"Warlock", "Scout", "Prince", "Zombie"} & {*cards} == {"Warlock", "Scout"}
    assert "Prince" in duel.do("persona").pile("hand") + duel.pile("deck")


def test_mark_of_destiny_searches_the_deck_and_a_loss_marks_the_track():
    duel = Duel(playbook="destined", before="pick gift Search")
    assert duel.do("activate Mark of Destiny; choose yes")["Mara.hand"] == 4
    assert duel.do("concede").table.players[0].ability("mark-of-destiny").marks == 2


def test_advantage_won_by_risking_everything_can_raise_the_clash_that_took_the_last_life():
    duel = Duel(theirs="Ogre normal piercer=4").do(f"{CLASH}; clash 2; risk 12")
    assert duel.do("clash neither advantage").mara("life", "warriors", "advantage") == (4, 1, 1)


def test_a_counter_never_takes_back_your_own_move():
    duel = Duel().do("set Mara.advantage 1; play Zombie")
    duel.illegal("counter 12", "nothing would be undone")
    assert duel.do("counter! 12").mara("warriors", "advantage") == (1, 0)


COUNTERED = "set Mara.advantage 1; end; summon Ogre strong; counter 12"


def test_protecting_your_own_counter_never_brings_their_move_back():
    assert Duel().do(f"{COUNTERED}; protect 12").field("Rival") == []


@pytest.mark.parametrize(("dice", "field"), [(12, []), (2, ["Ogre"])])
def test_the_judge_may_respond_to_a_counter_and_the_player_protect_it(dice, field):
    duel = Duel().do(f"{COUNTERED}; respond")
    assert duel.field("Rival") == ["Ogre"]
    assert duel.do(f"protect {dice}").field("Rival") == field
    assert duel["Mara.advantage"] == 0


NEW_ACE = "set Mara.advantage 2; forge Neo warrior strong ace for=perfect"


def test_the_card_that_follows_a_new_ace_is_still_owed_after_the_duel():
    duel = Duel(before="ace Prince").do(f"{NEW_ACE}; win Mara")
    assert "Mara still has 1 card to make." in duel.said
    assert duel.mara("cards", "cards-owed") == (6, 1)
    duel.do("forge Owed warrior weak for=prepared")
    assert (duel["Mara.cards"], duel.table.players[0].cards_owed) == (7, 0)


def test_a_card_owed_goes_back_into_a_duel_that_was_not_over_after_all():
    duel = Duel(before="ace Prince").do(f"{NEW_ACE}; set Rival.life 1; play Neo; attack Neo")
    assert duel["Mara.cards-owed"] == 1
    duel.do("respond")
    assert (duel.table.players[0].cards_owed, duel.reader.duelist("p1").cards_owed) == (0, 1)


def test_a_card_forged_for_the_deck_in_a_duel_says_that_it_is_not_in_it():
    assert "not in this duel" in Duel().do("forge Moon warrior weak").said


def won_by_a_blow():
    setup = {"abilities": "The Determination to Win", "before": "pick adversary Rival"}
    duel = Duel(**setup).do("set Rival.life 1; play Zombie; attack Zombie")
    assert duel["winner"] == "Mara"
    return duel


def adversary_and_losses(duel):
    return duel.table.players[0].picked("adversary"), duel.table.opponents[0].losses


def test_the_judge_may_respond_to_the_winning_blow_and_the_player_protect_it():
    duel = won_by_a_blow().do("respond")
    assert (duel["winner"], duel.lives()) == (None, (4, 1))
    assert adversary_and_losses(duel) == (["Rival"], 0)
    assert (duel.do("protect 10")["winner"], adversary_and_losses(duel)) == ("Mara", ([], 1))
    duel.invalid("respond", "over")


def test_a_late_response_never_overwrites_a_sheet():
    won_by_a_blow().do("pick adversary Other").invalid("respond", "have changed")


def test_a_winning_pierce_may_be_blocked():
    duel = Duel("Perilous Beast", theirs="Imp weak, Wall strong blocker").do("set Rival.life 1")
    assert duel.do("play Perilous Beast; attack Perilous Beast Imp")["winner"] == "Mara"
    assert (duel.do("block Wall")["winner"], warriors(duel)) == (None, (0, 2))


def test_a_duel_that_was_conceded_or_won_by_hand_stays_over():
    for ending in ("@Rival concede", "win Mara"):
        Duel().do(f"play Zombie; {ending}").invalid("respond", "over")


@pytest.mark.parametrize("line", ["play Quick Thinking", "control draw"])
def test_a_draw_that_an_empty_deck_cannot_meet_may_reshuffle_or_be_the_perfect_card(line):
    script = f"set Mara.advantage 2; draw; set Mara.hand 6; discard Prince; {line}"
    duel = Duel(staples="Quick Thinking").do(script)
    assert duel.do("card Warlock for=perfect").mara("hand", "deck") == (6, 0)
    duel = Duel(staples="Quick Thinking").do(script)
    assert duel.do("draw reshuffle").mara("hand", "life") == (6, 3)
    duel.illegal("draw", "no draw left")


def test_each_card_of_a_double_draw_may_be_a_perfect_card():
    duel = Duel("Draw on Knowledge").do("set Mara.advantage 3; draw; play Draw on Knowledge")
    duel.do("card Warlock for=perfect; card Scout for=perfect")
    assert duel.mara("hand", "deck") == (5, 3)
    duel.illegal("card Barracks for=perfect", "no draw left")


def test_baggage_may_be_named_in_the_first_round_and_counts_once():
    duel = Duel(before="baggage Debt; baggage Crowds", start="duel filler Rival baggage=Debt")
    assert duel.do("relevant Debt, Crowds")["Mara.advantage"] == 2
    duel.invalid("relevant Crowds", "has been counted")
    duel.next_turn().do("risk 2 Locket").illegal("relevant Locket", "as a duel begins")


def test_a_failed_protect_says_so_if_no_response_was_recorded():
    duel = Duel().do("play Zombie; protect 2")
    assert "nothing is undone" in duel.said
    assert duel.do("respond").field("Mara") == []


def test_the_plain_status_names_a_block_that_could_be_made():
    duel = Duel(theirs="Imp weak, Wall strong blocker").do("play Zombie; attack Zombie Imp")
    assert duel.game.status(duel.table).endswith("Wall may block that attack. Type: block")


LATE_CHOICE = "set Mara.advantage 1; play Assassin; end; summon! Ogre strong; choose Imp"


def test_a_counter_never_takes_back_a_choice_made_after_the_move():
    duel = Duel("Assassin", theirs="Imp weak, Orc weak").do(LATE_CHOICE)
    duel.illegal("counter 12", "nothing would be undone")
    assert duel.field("Rival") == ["Orc", "Ogre"]


def test_the_judge_may_respond_to_a_choice_made_late_and_to_that_alone():
    duel = Duel("Assassin", theirs="Imp weak, Orc weak").do(f"{LATE_CHOICE}; respond")
    assert duel.field("Rival") == ["Imp", "Orc", "Ogre"]


def test_a_counter_of_a_response_can_be_answered_in_its_turn():
    duel = Duel().do("set Mara.advantage 2; end; summon Ogre strong; counter 12; respond")
    fields = [duel.do(line).field("Rival") for line in ("counter 12", "respond", "protect 12")]
    assert fields == [[], ["Ogre"], []]


def test_advantage_may_be_risked_for_between_a_protect_and_paying_for_it():
    duel = Duel().do(f"{COUNTERED}; respond; protect 8; risk 8; protect advantage")
    assert (duel.field("Rival"), duel["Mara.advantage"]) == ([], 0)
    assert not is_luck(duel.last.chance)


def test_it_is_the_player_whose_move_was_stopped_who_protects_it():
    start = "@Mara duel finale Rival allies=Teo"
    duel = Duel(players="Mara,Teo", before=f"{sheet('Teo')}; select Mara", start=start)
    duel.do("set Teo.advantage 2; end; summon Ogre strong; @Teo counter 12; respond; protect 8")
    assert duel.do("protect advantage")["Teo.advantage"] == 0


MASK = (
    "ace Prince; pick set-aside Prince,Zombie; card Scout ace for=persona; card Warlock for=persona"
)


def test_changing_persona_brings_no_card_back_from_the_graveyard():
    duel = Duel(abilities="Mask Change", before=MASK)
    duel.do("move Zombie graveyard deck; persona; persona")
    assert duel.pile("graveyard") == ["Zombie"]


def test_a_new_ace_takes_the_old_ones_place_in_mask_change():
    duel = Duel(abilities="Mask Change", before=MASK).do(f"{NEW_ACE}; persona")
    assert {card.name for card in duel.table.players[0].persona_cards} == {"Neo", "Zombie"}


def test_new_text_for_a_known_card_keeps_its_keywords():
    duel = Duel().do("end; summon Wyrm strong piercer=2 text=Flies; summon Wyrm text=Swims")
    assert printed(duel.table.opponents[0].cards[0]) == "Piercer 2. Swims"
