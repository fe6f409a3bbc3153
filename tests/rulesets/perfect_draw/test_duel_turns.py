"""A turn, teams, the Judge's opponents, secrets, and recording by hand."""

import pytest

from rulesets.core.actions.completion import complete
from rulesets.core.game.perform import perform, scope_of
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards.abilities import printed
from tests.support.duels import Duel, sheet


def team(start="@Mara duel finale Rival, Goon allies=Teo", **setup):
    return Duel(before=sheet("Teo", staples="Fireball"), start=start, players="Mara,Teo", **setup)


def shown(duel, seat=""):
    return view_as_text(duel.game.view(duel.table, Seat(seat)))


def offered(duel, line, seat=""):
    scope = scope_of(duel.game, duel.table, Seat(seat))
    return [each.label for each in complete(line, scope).choices if not each.is_extra]


def test_only_the_starter_goes_without_a_draw_and_an_attack():
    duel = Duel(start="duel filler Rival").do("play Zombie")
    duel.illegal("draw", "first turn")
    duel.illegal("attack Zombie", "first turn")
    assert Duel().do("draw; play Zombie; attack Zombie").lives() == (4, 3)
    Duel(rules=["first-turn=everyone"]).illegal("draw", "first turn")


def test_an_invocation_is_the_card_unless_that_is_spent_or_it_is_asked_to_be_the_staple():
    plays = ("card-plays", "staple-plays")
    assert Duel("Rest at Camp").do("play Rest at Camp").mara(*plays) == (0, 1)
    assert Duel("Rest at Camp").do("play Rest at Camp staple").mara(*plays) == (1, 0)
    assert Duel("Rest at Camp").do("play Zombie; play Rest at Camp").mara(*plays) == (0, 0)


def test_a_discard_buys_a_second_staple_which_must_differ_from_the_last():
    duel = Duel(staples="Salve, Fireball").do("play Salve; discard Prince")
    duel.illegal("play Salve", "last staple")
    duel.illegal("play Zombie", "no card play")
    assert duel.do("play Fireball").lives() == (5, 3)


def test_an_empty_deck_takes_in_the_graveyard_for_a_life_if_asked():
    duel = Duel().do("set Mara.hand 6; discard Prince")
    duel.invalid("draw", "Reshuffle")
    assert duel.do("draw reshuffle").mara("life", "hand", "graveyard") == (3, 6, 0)


@pytest.mark.parametrize(("strength", "life"), [("weak", 4), ("normal", 3), ("strong", 2)])
def test_a_direct_attack_deals_damage_by_strength_and_items_do_not_stop_it(strength, life):
    duel = Duel("Trebuchet", theirs=f"Foe {strength}").do("play Trebuchet")
    duel.invalid("attack Trebuchet", "items cannot attack")
    assert duel.do("end; attack Foe")["Mara.life"] == life


@pytest.mark.parametrize(("stakes", "at"), [("filler", 1), ("significant", 1), ("finale", 2)])
def test_the_life_question_ticks_itself_at_half_and_stays(stakes, at):
    duel = Duel(start=f"duel {stakes} Rival")
    lines = (f"set Mara.life {at + 1}", "effect lose-life 1", "effect gain-life 5")
    assert [duel.do(line)["Mara.tension"] for line in lines] == [0, 1, 1]


def test_correcting_a_mistyped_life_takes_back_the_tick_that_it_made():
    duel = Duel()
    assert [duel.do(f"set Mara.life {n}")["Mara.tension"] for n in (1, 4)] == [1, 0]


def test_a_finished_duel_says_why_its_life_cannot_be_corrected():
    Duel().do("set Rival.life 0").invalid("set Rival.life 2", "The duel is over")


def test_a_choice_that_outlasts_its_turn_cannot_fall_on_a_later_card():
    duel = Duel("Assassin", theirs="Imp weak, Orc weak").do(
        "play Assassin; end; summon! Ogre strong"
    )
    duel.invalid("choose Ogre")
    assert duel.do("choose Orc").field("Rival") == ["Imp", "Ogre"]


def test_the_judge_is_held_to_a_cards_earliest_turn():
    Duel(start="duel finale Rival").do("end").illegal("summon Hero of Myth", "before your turn")


def test_the_judges_card_reads_its_keywords_as_well_as_its_text():
    duel = Duel().do("end; summon Wyrm strong piercer=2 text=Flies")
    assert printed(duel.table.opponents[0].cards[0]) == "Piercer 2. Flies"


def test_teams_alternate_and_a_side_loses_when_all_of_it_is_out():
    duel = team()
    assert [duel.do("end")["turn"] for _ in range(4)] == ["Rival", "Teo", "Goon", "Mara"]
    duel.do("play Leviathan").invalid("attack Leviathan", "Who or what")
    duel.do("set Rival.life 2; attack Leviathan Rival")
    assert (duel["winner"], duel.do("end")["turn"]) == (None, "Teo")
    assert duel.do("set Goon.life 1; play Fireball")["winner"] == "Mara and Teo"


def test_a_fallen_allys_cards_leave_the_field_and_the_turn_passes():
    duel = team().do("play Zombie; concede")
    assert (duel.mara("warriors", "graveyard"), duel["turn"]) == ((0, 1), "Rival")


def test_between_players_the_attacker_rolls_and_the_defender_may_counter():
    duel = team("@Mara duel finale Teo").do("play Zombie; end; play Prince; attack Prince Zombie")
    assert duel.do("clash 9")["Mara.warriors"] == 0
    duel.do("set Mara.advantage 1; play Fireball")
    assert [duel.do(line)["Mara.life"] for line in ("", "counter 7", "protect 9")] == [3, 4, 3]


def test_nobody_leaves_the_party_in_mid_duel():
    duel = team()
    duel.invalid("remove Teo", "duel")
    duel.invalid("forget Rival", "duel")
    assert duel.do("call-off; remove Teo").table.duel is None


def test_opponents_their_cards_and_their_record_are_remembered():
    duel = Duel(theirs="Lancer strong piercer=1").do("concede; duel filler rival first=Rival")
    assert duel.do("play Lancer").traits("Lancer") == {"piercer": 1}
    assert duel.do("summon lancer").field("Rival") == ["Lancer", "Lancer"]
    assert "won 1, lost 0" in shown(duel)
    duel.invalid("summon Stranger", "How strong")


def test_the_end_of_a_duel_is_written_in_the_journal_and_can_be_replayed():
    duel = Duel().do("win Mara All five seals were broken")
    journal = [duel.last.said[n] for n in duel.last.highlights]
    assert journal == ["Mara beat Rival in a Finale duel, on turn 2: All five seals were broken."]
    duel.invalid("draw", "over")
    assert (duel.do("rematch")["winner"], duel["turn"]) == (None, "Mara")


def test_prepared_opponents_and_cards_show_only_to_the_judge_until_they_are_played():
    duel = Duel(start="")
    for line in ("opponent Nemesis", "prepare Hydra strong blocker", "prepare Kraken weak"):
        assert duel.do(line).last.action.secret
        assert not any(word in duel.said for word in ("Nemesis", "Hydra", "Kraken"))
    for seat in ("", "p1", "judge"):
        assert ("Nemesis" in shown(duel, seat)) == (seat == "judge")
        assert ("Nemesis" in offered(duel, "duel filler ", seat)) == (seat == "judge")
    duel.do("duel filler Nemesis first=Nemesis; summon Hydra")
    assert duel.traits("Hydra") == {"blocker": 1}
    for seat in ("", "p1", "judge"):
        assert "Hydra" in shown(duel, seat)
        assert ("Kraken" in shown(duel, seat)) == (seat == "judge")
    for line in ("play ", "summon ", "forget Nemesis "):
        assert "Kraken" not in offered(duel, line)
        assert "Kraken" in offered(duel, line, "judge")
    duel.invalid("play Krak", r"“Krak”\.(?!.*Kraken)")


def test_a_dealt_hand_shows_only_in_its_owners_window_or_when_asked_for():
    duel = Duel(dealt=True).do("draw")
    hand, deck = duel.pile("hand"), duel.pile("deck")
    assert duel.said == "Mara draws 1 card."
    assert ["Mara's hand" in shown(duel, seat) for seat in ("", "judge", "p1")] == [0, 0, 1]
    assert {*offered(duel, "play ", "p1")} == {*hand, "The Resolved"}
    assert {*offered(duel, "play ")} == {*hand, *deck, "The Resolved"}
    assert all(name in duel.ask("hand") for name in hand)
    duel.illegal(f"play {deck[0]}", "not in Mara's hand")
    assert (
        f"plays {deck[0]}" in perform(duel.game, duel.last.tree, f"play {deck[0]}", dry=True).text
    )
    with pytest.raises(Exception, match="Only Mara"):
        duel.ask("hand", seat=Seat("judge"))


def test_what_effects_cannot_express_is_a_reminder_at_the_right_moment():
    before = 'forge Oracle warrior weak does=each-turn remind text="Name a card type."'
    duel = Duel(before=before).do("play Oracle")
    said = [duel.do(line).said for line in ("", "end", "end")]
    assert ["Oracle: Name a card type." in each for each in said] == [False, False, True]


def test_effects_that_feed_each_other_are_stopped():
    duel = Duel().do("end; summon Loop weak does=entering sacrifice self then revive")
    assert "without end" in duel.said
    assert duel.do("end")["turn"] == "Mara"


def test_a_target_that_the_card_cannot_take_is_refused():
    Duel(staples="Salve", theirs="Ogre normal").invalid("play Salve Ogre", "cannot be aimed")


def test_a_new_zone_and_a_new_count_are_recorded_by_hand():
    duel = Duel().do("play Prince; move Prince Shadow Realm; tally 2 Seals; tally 1 seals")
    assert all(each in shown(duel) for each in ("Shadow Realm: Prince", "Seals: 3"))
    assert duel.do("move Prince hand").mara("hand", "warriors") == (3, 0)


def test_a_cards_strength_and_keywords_are_changed_by_hand():
    duel = Duel().do("play Prince; adjust Prince weak sniper=2 without=pressure")
    assert (duel.strength("a"), duel.traits("a")) == ("Weak", {"sniper": 2})
    assert duel.do("attack a; adjust a reset ready; attack a").lives() == (4, 1)


def test_a_correction_cannot_be_lost_to_a_later_counter():
    duel = Duel().do("set Mara.advantage 1; end; summon Ogre normal; set Mara.life 9; counter! 12")
    assert duel["Mara.life"] == 9


def test_a_choice_that_a_card_demands_outlasts_the_turn_and_cannot_be_declined():
    duel = Duel(playbook="turncoat").do("play Zombie; play The Turncoat; end")
    assert "Rival's turn. Mara must choose for The Turncoat." in shown(duel)
    duel.do("end!; end").illegal("choose no", "not optional")
    assert duel.do("choose Zombie").field("Mara") == ["Strong token"]


@pytest.mark.parametrize("card", ["Warlock", "Double Strike"])
def test_a_choice_that_is_optional_or_only_for_this_turn_lapses_with_it(card):
    duel = Duel("Warlock", "Double Strike").place("Zombie, Prince").do(f"play {card}; end")
    assert f"Left unused: {card}." in duel.said
    duel.invalid("choose no", "No effect is waiting")


@pytest.mark.parametrize("zone", ["hand", "deck"])
def test_a_preview_does_not_tell_where_a_dealt_ace_is(zone):
    duel = Duel(playbook="prodigy", before="ace Zombie", dealt=True).do(f"move Zombie {zone}")
    assert perform(duel.game, duel.last.tree, "play The Prodigy", dry=True).text == ""


def test_a_duel_needs_an_opponent():
    Duel(start="").invalid("duel filler ,", "no name")


def test_a_players_own_window_never_spends_the_other_players_advantage():
    duel = team("@Mara duel finale Teo").do("set Teo.advantage 1; play Zombie")
    with pytest.raises(Exception, match="Teo's window"):
        perform(duel.game, duel.last.tree, "counter 9", seat=Seat("p1"))


def test_the_spirits_card_is_played_at_once_or_not_at_all_and_never_before_its_turn():
    duel = Duel("Hero of Myth", playbook="spirit").do("play The Spirit")
    duel.invalid("choose Hero of Myth")
    duel.do("draw").invalid("choose Zombie", "No effect is waiting")


def test_a_cards_keywords_do_not_run_into_its_text():
    text = shown(Duel(theirs="Shield Master, Knight & Squire"))
    assert "Blocker. Overwhelm. Never attacks." in text
    assert "a Weak Blocker token" in text


def test_an_invocation_and_then_a_card_use_up_the_staple():
    duel = Duel("Rest at Camp", "Fireball").do("play Rest at Camp")
    assert "1 card or staple" in duel.game.status(duel.table)
    duel.do("play Prince")
    duel.illegal("play Zombie", "no card play")
    duel.illegal("play Fireball", "no staple play")


def test_an_invocation_and_then_a_staple_use_up_the_card():
    duel = Duel("Rest at Camp", "Fireball").do("play Rest at Camp; play Fireball")
    duel.illegal("play Prince", "no card play")
    duel.next_turn().do("play Prince")
    duel.illegal("play Zombie", "no card play")


@pytest.mark.parametrize("words", ["item strong", "Item STRONG", "strong item"])
def test_the_judge_summons_an_item_in_either_order(words):
    duel = Duel(theirs=f"Wall {words} blocker")
    (card,) = duel.table.opponents[0].cards
    assert (card.name, card.kind, duel["Rival.items"]) == ("Wall", "Strong item", 1)


def test_an_opponents_life_is_its_own_and_lasts_into_a_rematch():
    duel = Duel(start="duel filler Rival life=9")
    assert duel.lives() == (2, 9)
    assert duel.do("concede; rematch").lives() == (2, 9)
