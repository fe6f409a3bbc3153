"""Invented cards in a duel."""

import random

import pytest

from rulesets.core.errors import Refusal
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards.english.phrases import EXAMPLES
from rulesets.perfect_draw.cards.wording import describe, plain
from saves.session import Session
from tests.support.duels import Duel
from tests.support.games import saved
from tests.support.seats import play_listed


def duel_with(text, kind="warrior weak", theirs="Ogre strong", before="", **options):
    """Mara has just played Gem, which says this."""
    forged = f'{before}; forge Gem {kind} text="{text}" powerful=0'
    return Duel(theirs=theirs, before=forged, **options).do("play! Gem")


def test_a_card_with_effects_and_text_shows_and_does_both():
    line = 'forge Gem warrior strong does="piercer 1" text="When this attacks, roar." powerful=1'
    duel = Duel(theirs="Imp weak", before=line).do("play Gem; attack Gem Imp")
    assert duel.lives() == (4, 3)
    assert "Reminder: Gem: When this attacks, roar." in duel.said
    assert "Piercer 1. When this attacks, roar." in duel.do("sheet Mara").said


def test_another_warrior_is_never_the_card_itself():
    duel = duel_with("When this is played, sacrifice another warrior.")
    assert (duel.field("Mara"), duel.field("Rival")) == (["Gem"], ["Ogre"])
    duel = duel_with("When this is played, destroy all other warriors.")
    assert (duel.field("Mara"), duel.field("Rival")) == (["Gem"], [])
    duel = duel_with("Once a turn, strengthen another warrior.")
    duel.invalid("use Gem Gem")


def test_an_attack_waits_for_a_choice_that_could_change_it():
    text = "When this attacks, weaken an opposing warrior this turn."
    duel = duel_with(text, "warrior normal", "Ogre normal, Imp weak").do("attack Gem Ogre")
    assert duel.table.duel.clash is None
    with pytest.raises(Refusal, match="First choose for Gem"):
        duel.do("end")
    duel.do("choose Ogre")  # Normal against Weak
    assert (duel.field("Mara"), duel.field("Rival")) == (["Gem"], ["Imp"])


@pytest.mark.parametrize(("answer", "left"), [("yes", ["Gem"]), ("no", [])])
def test_an_attack_waits_for_the_defenders_choice(answer, left):
    text = "When this is attacked, you may pay 1 life to destroy the attacker."
    duel = duel_with(text).do("end; attack Ogre Gem")
    assert duel.reader.waited_for.id == "p1"
    assert duel.do(f"choose {answer}").field("Mara") == left
    assert duel.field("Rival") == ([] if left else ["Ogre"])


def test_an_attack_that_waits_can_be_countered_or_blocked():
    text = "When this attacks, weaken an opposing warrior this turn."
    duel = duel_with(text, "warrior normal", "Ogre normal, Wall strong blocker")
    assert duel.do("attack Gem Ogre; respond").table.duel.declared is None
    assert duel.field("Rival") == ["Ogre", "Wall"]
    duel = duel_with(text, "warrior normal", "Ogre normal, Wall strong blocker")
    duel.do("attack Gem Ogre; block Wall; choose Wall; clash 10")
    assert duel.field("Rival") == ["Ogre"]


def test_a_destroyed_card_can_return_to_hand():
    duel = duel_with("When this is destroyed, return it to your hand and gain 1 life.")
    duel.do("attack Gem Ogre")
    assert duel.mara("hand", "graveyard", "life") == (3, 0, 5)


@pytest.mark.parametrize(
    ("answer", "life", "left"), [("yes", 4, "Gem"), ("no; choose yes", 6, "Vanguard")]
)
def test_a_warrior_that_is_saved_sets_nothing_off(answer, life, left):
    duel = duel_with("When this is destroyed, gain 2 life.", cards="Vanguard").place("Vanguard")
    duel.do(f"attack Gem Ogre; choose {answer}")
    assert (duel["Mara.life"], duel.field("Mara"), duel.table.duel.offers) == (life, [left], [])


def test_a_card_can_answer_for_a_last_life():
    duel = duel_with(
        "When you would lose your last life, you may sacrifice this instead.", "item weak"
    )
    duel.do("set Mara.life 1; end; attack Ogre Mara")
    assert duel["Mara.life"] == 0
    duel.do("choose yes")
    assert (duel["Mara.life"], duel.field("Mara")) == (1, [])


@pytest.mark.parametrize("words", ["you may sacrifice this instead", "flip a coin"])
@pytest.mark.parametrize(("answer", "life", "winner"), [("yes", 1, None), ("no", 0, "Mara")])
def test_an_opponent_with_such_a_card_waits_for_the_judge(words, answer, life, winner):
    duel = Duel(staples="Fireball", start="duel finale Rival life=1")
    duel.do(f'end; summon Urn item weak text="When you would lose your last life, {words}."; end')
    assert duel.do("play Fireball")["winner"] is None
    duel.do(f"choose {answer}")
    assert (duel["Rival.life"], duel["winner"]) == (life, winner)


def test_weakening_goes_down_a_step_and_then_gives_underwhelm():
    duel = duel_with("Once a turn, weaken an opposing warrior.", theirs="Ogre normal").do("use Gem")
    assert (duel.strength("Ogre"), duel.traits("Ogre")) == ("Weak", {})
    assert duel.next_turn().do("use Gem").traits("Ogre") == {"underwhelm": 1}


def test_a_card_returned_to_the_judges_hand_is_played_again_and_a_token_is_gone():
    duel = duel_with("Return all opposing warriors to their owners' hands.", "invocation")
    assert (duel.field("Rival"), duel["Rival.hand"], duel["Rival.graveyard"]) == ([], 1, 0)
    duel.do("end; play Ogre; effect create weak; end; effect bounce their-warriors")
    assert (duel.field("Rival"), duel["Rival.hand"]) == ([], 1)


@pytest.mark.parametrize("dealt", [False, True])
def test_an_opponent_makes_a_player_mill_discard_and_draw(dealt):
    duel = Duel(dealt=dealt).do('end; summon Hex invocation text="An opponent mills 2 cards."')
    duel.do("" if dealt else "choose Zombie; choose Angel")
    assert duel.mara("hand", "deck", "graveyard") == (3, 1, 2)
    duel.do('summon Jinx invocation text="An opponent discards a card, then draws a card."')
    assert duel.mara("hand", "deck") == (3, 1)  # the draw waits for the discard
    duel.do(f"choose {duel.pile('hand')[0]}")
    assert duel.mara("hand", "deck", "graveyard") == (3, 0, 3)


def test_the_judge_is_told_what_an_opponents_real_cards_must_do():
    duel = duel_with("Each opponent discards 2 cards and mills 3 cards.", "invocation")
    assert "Rival discards 2 cards." in duel.said
    assert "Rival mills 3 cards." in duel.said


def test_tokens_have_their_name_and_keywords():
    duel = duel_with(
        "Create two Weak warriors named Ink Drop with Blocker and Sniper 2.", "invocation"
    )
    assert duel.field("Mara") == ["Ink Drop", "Ink Drop"]
    assert duel.traits("Ink Drop") == {"blocker": 1, "sniper": 2}


def test_counters_are_gained_shown_and_spent():
    text = "As your turn starts, put a heat counter on this. Remove 2 heat counters: deal 3 damage."
    duel = duel_with(text, "item weak").next_turn()
    assert "Heat×1" in duel.do("read Gem").said
    duel.illegal("use Gem", "cannot be paid")
    duel.do("counters Gem 1 Heat; use Gem")
    assert (duel["Rival.life"], duel.card("Gem").piece.counters) == (1, {})


def test_a_sacrificed_card_still_counts_its_counters():
    duel = duel_with("Sacrifice this: gain 1 life for each counter on it.", "item weak")
    assert duel.do("counters Gem 3; use Gem").mara("life", "items") == (7, 0)


def test_a_card_can_win_the_duel():
    duel = duel_with(
        "At the end of your turn, if this has 2 or more counters, you win.", "item weak"
    )
    assert duel.do("counters Gem 1; end; end")["winner"] is None
    assert duel.do("counters Gem 1; end")["winner"] == "Mara"


def test_equipment_moves_from_warrior_to_warrior():
    duel = duel_with(
        "Once a turn, attach this to one of your warriors: it has Sniper 2.", "item weak"
    )
    duel.place("Zombie, Leviathan").do("use Gem Zombie").next_turn()
    assert duel.traits("Zombie")["sniper"] == 2
    duel.do("use Gem Leviathan")
    assert ("sniper" in duel.traits("Zombie"), duel.traits("Leviathan")) == (False, {"sniper": 2})


def test_a_step_with_nothing_to_work_on_does_not_stop_the_next():
    assert duel_with("Destroy an item and gain 1 life.", "invocation")["Mara.life"] == 5


def test_a_cost_that_cannot_be_paid_is_refused_and_can_be_forced():
    duel = Duel(before='forge Gem invocation text="Sacrifice a warrior to gain 2 life." powerful=0')
    duel.illegal("play Gem", "cannot be paid")
    assert duel.do("play! Gem")["Mara.life"] == 6


def test_a_trap_in_words_counters_and_is_spent():
    text = "When an opponent casts an item or invocation, you may give up this to counter it."
    duel = duel_with(text, "item weak").do("end; summon Rest at Camp; choose yes")
    assert (duel["Rival.life"], duel.field("Mara")) == (4, [])


@pytest.mark.parametrize(
    ("moment", "script"),
    [
        ("When this is destroyed", "attack Gem Ogre"),
        ("When this is attacked", "end; attack Ogre Gem"),
        ("When you would lose your last life", "effect lose-life 4"),
        ("As your turn ends", "end"),
        ("When you summon another warrior", "effect create weak"),
        ("When the moon rises", "end; end"),
    ],
)
def test_a_reminder_comes_up_at_its_moment(moment, script):
    assert f"Reminder: Gem: {moment}, sing." in duel_with(f"{moment}, sing.").do(script).said


def test_effects_that_set_each_other_off_are_stopped():
    text = "When this is destroyed, return it to the field. When this arrives, destroy it."
    assert "without end" in duel_with(text).said


FLOW = 'homebrew keyword "Deep Flow" text="Sniper 1. When this attacks, gain X life."'


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("{Deep Flow} 2", ""),
        ("Blocker, deep flow 2", ""),
        ("Your warriors have Deep Flow 2.", ""),
        ("Give a warrior of yours Deep Flow 2.", ""),
        ("Blocker", "adjust Gem deep flow 2"),
        ("Blocker", "effect grant deep flow 2 my-warriors"),
    ],
)
def test_a_homebrew_keyword_works_wherever_a_built_in_one_does(text, script):
    duel = duel_with(text, theirs="", before=FLOW).do(f"{script}; attack Gem")
    assert duel.lives() == (6, 3)
    assert "Deep Flow: Sniper 1. When this attacks" in duel.do("read Gem").said


def test_a_homebrew_keyword_is_given_to_a_token_or_an_opponent_and_taken_away():
    duel = duel_with("Create a Weak warrior with Deep Flow.", "invocation", "", FLOW)
    assert duel.do("attack a").lives() == (5, 3)
    assert duel.do("end; summon Eel strong deep flow=3; attack Eel a").lives() == (5, 6)
    assert duel.do("adjust Eel ready without=deep flow; attack Eel").lives() == (3, 6)


def test_keywords_that_name_each_other_count_once():
    both = 'homebrew keyword Yin text="Yang, Pressure 1"; homebrew keyword Yang text="Yin"'
    assert duel_with("Yang", before=both)["Mara.tension"] == 1


@pytest.mark.parametrize("seed", range(6))
def test_a_duel_of_invented_cards_is_played_from_the_list(seed):
    rng = random.Random(seed)
    script = [
        f"@{who} forge Card{n} {rng.choice(['warrior normal', 'warrior strong', 'item weak'])} "
        f'text="{" ".join(rng.sample(EXAMPLES, 2))}" powerful=0'
        for who in ("Mara", "Teo")
        for n in range(6)
    ]
    script += ["@Mara duel finale Teo"]
    campaign = saved("perfect-draw", "; ".join(script), "Mara,Teo", dealt=seed % 2 == 0, seed=seed)
    for _ in range(150):
        if campaign.table.is_duelling:
            play_listed(campaign, rng, 1, own_seats=True, check_all=0.05)
    assert campaign.table.duel.pieces


def test_a_card_waits_for_a_number_of_counters():
    duel = duel_with(
        "As your turn starts, add a Doom counter. When it has 2 Doom counters, you win."
    )
    assert duel.next_turn()["winner"] is None
    assert duel.next_turn()["winner"] == "Mara"


AVENGER = "When this is destroyed, destroy target warrior."
OWED = (
    f'forge Gem warrior weak text="{AVENGER}"; duel finale Rival; play! Gem; end;'
    "summon Ogre strong; summon Imp weak; attack Ogre Gem"
)


def test_nobody_else_moves_while_a_choice_is_owed_unless_it_is_forced():
    duel = duel_with(AVENGER, theirs="Ogre strong, Imp weak").do("end; attack Ogre Gem")
    for line in ("attack Imp", "summon Orc weak", "end"):
        duel.illegal(line, "Mara must first choose for Gem")
    assert duel.do("choose Ogre; end").field("Rival") == ["Imp"]
    duel = duel_with(AVENGER, theirs="Ogre strong, Imp weak").do("end; attack Ogre Gem; end!")
    assert duel.do("choose Imp").field("Rival") == ["Ogre"]


def test_a_recorded_move_stands_though_a_choice_was_owed():
    duel = duel_with(AVENGER, theirs="Ogre strong, Imp weak").do("end; attack Ogre Gem")
    assert duel.do("end", recorded=[]).table.duel.turn == "p1"


def test_it_is_the_turn_of_the_phone_that_owes_a_choice():
    campaign = saved("perfect-draw", OWED, "Mara")
    turns = [campaign.game.is_turn_of(campaign.table, Seat(each)) for each in ("p1", "judge")]
    assert turns == [True, False]
    assert "End turn" not in [each.label for each in Session.of(campaign, "Judge").main_moves()]


def test_the_judge_is_not_asked_for_a_players_choice():
    campaign = saved("perfect-draw", OWED.removesuffix("; attack Ogre Gem"), "Mara")
    judge = Session.of(campaign, "Judge")
    made = judge.do("summon Assassin at=Gem").action
    assert [each.source for each in campaign.table.duel.offers] == ["Gem"]
    assert judge.follow_ups(made) == []
    assert [each.label for each in Session(campaign).follow_ups(made)] == ["Choose for Gem"]


def test_a_card_that_strengthens_itself_for_a_turn_reads_well():
    assert plain(describe(["strengthen self this-turn"])) == "Strengthen this until end of turn."
