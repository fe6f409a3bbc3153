"""Invented cards that name a strength, an ally, a card's controller or a moment of battle."""

import pytest

from tests.support.duels import Duel, sheet

FOES = "Ogre strong, Orc normal, Imp weak"


def holding(text, kind="invocation", theirs=FOES, **options):
    return Duel(theirs=theirs, before=f'forge Gem {kind} text="{text}" powerful=0', **options)


def team_holding(text):
    """Mara, Teo and Kit against Rival, on Mara's first turn."""
    forged = f'@Mara forge Gem invocation text="{text}" powerful=0'
    return Duel(
        players="Mara,Teo,Kit",
        before=f"{sheet('Teo')}; {sheet('Kit')}; {forged}",
        start="duel finale Rival players=Mara,Teo,Kit first=Mara",
    )


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Destroy a Strong warrior.", ["Orc", "Imp"]),
        ("Destroy all Normal or weaker warriors.", ["Ogre"]),
        ("Take control of an enemy Weak warrior.", ["Ogre", "Orc"]),
        ("Destroy a Strong item.", ["Ogre", "Orc", "Imp"]),
    ],
)
def test_a_step_touches_only_cards_of_its_strength(text, left):
    assert holding(text).do("play Gem").field("Rival") == left


def test_a_limit_goes_by_a_cards_strength_now():
    duel = holding("Destroy a Strong warrior.", theirs="Orc normal, Imp weak")
    duel.do("effect strengthen warrior at=Orc").invalid("play Gem Imp")
    assert duel.do("play Gem").field("Rival") == ["Imp"]


def test_a_cost_needs_a_card_of_its_strength():
    duel = holding("Sacrifice a Strong warrior to gain 3 life.").place("Prince")
    duel.illegal("play Gem", "cannot be paid")
    assert duel.place("Leviathan").do("play Gem").field("Mara") == ["Prince"]
    assert duel.lives() == (7, 4)


def test_a_keyword_for_weak_warriors_ends_when_they_are_strengthened():
    duel = holding("Your Weak warriors have Blocker.", "warrior weak").do("play Gem")
    assert "blocker" in duel.traits("Gem")
    assert "blocker" not in duel.place("Tactician").traits("Gem")


def test_only_a_warrior_of_that_strength_is_revived():
    duel = holding("Revive a Strong warrior.")
    duel.do("move Prince graveyard deck; move Leviathan graveyard deck; play Gem")
    assert duel.field("Mara") == ["Leviathan"]


@pytest.mark.parametrize(
    ("target", "lives"), [("Prince", (3, 4)), ("Orc", (4, 3))], ids=["hers", "theirs"]
)
def test_its_controller_is_whoever_had_the_card(target, lives):
    duel = holding("Destroy a warrior. Its controller loses 1 life.").place("Prince")
    assert duel.do(f"play Gem {target}").lives() == lives


@pytest.mark.parametrize(("answer", "lives"), [("yes", (3, 6)), ("no", (4, 4))])
def test_its_controller_is_touched_only_if_the_card_was_paid_for(answer, lives):
    duel = holding("You may pay 1 life to destroy a Strong warrior. Its controller gains 2 life.")
    assert duel.do(f"play Gem; choose {answer}").lives() == lives


def test_with_no_card_there_is_no_controller():
    assert holding("Destroy an item. Its controller loses 1 life.").do("play Gem").lives() == (4, 4)


@pytest.mark.parametrize(("who", "lives"), [("owner", (5, 4)), ("controller", (4, 5))])
def test_a_stolen_cards_owner_is_not_its_controller(who, lives):
    duel = holding(f"Destroy a warrior. Its {who} gains 1 life.", theirs="").place("Prince")
    assert duel.do("@Rival effect steal; @Mara play Gem").lives() == lives


def test_an_ally_is_chosen_once_among_the_others_on_your_side():
    duel = team_holding("An ally gains 2 life and loses 1 life.").do("play Gem")
    duel.invalid("choose Mara")
    duel.do("choose Kit")
    assert [duel[f"{who}.life"] for who in ("Mara", "Teo", "Kit", "Rival")] == [4, 4, 5, 4]


def test_each_ally_leaves_you_out_and_alone_you_have_none():
    duel = team_holding("Each ally gains 1 life.").do("play Gem")
    assert [duel[f"{who}.life"] for who in ("Mara", "Teo", "Kit", "Rival")] == [4, 5, 5, 4]
    assert holding("An ally and you each gain 1 life.").do("play Gem").lives() == (5, 4)


def test_what_a_card_in_play_is_paid_for_is_done_when_its_player_likes():
    duel = holding("Pay 1 life to strengthen this.", "warrior weak").do("play Gem")
    assert (duel.lives(), duel.strength("Gem")) == ((4, 4), "Weak")
    duel.do("use Gem; use Gem")
    assert (duel.lives(), duel.strength("Gem")) == ((2, 4), "Strong")


@pytest.mark.parametrize(
    ("moment", "script", "gained"),
    [
        ("this defeats a warrior", "attack Gem Imp", 1),
        ("this defeats a warrior", "attack Gem Urn", 0),
        ("this wins a clash", "attack Gem Orc; clash 12", 1),
        ("this wins a clash", "attack Gem Orc; clash 2", 0),
        ("this wins a clash", "attack Gem Imp", 0),
        ("this blocks", "end; attack Imp Prince; block Gem", 1),
        ("this blocks", "end; attack Imp Gem", 0),
        ("an enemy warrior attacks", "end; attack Imp Prince", 1),
        ("an enemy warrior attacks", "attack Gem Imp", 0),
        ("you play an invocation", "play Draw on Knowledge", 1),
        ("you play an invocation", "play Fireball", 0),
    ],
)
def test_a_moment_comes_only_as_it_is_worded(moment, script, gained):
    duel = holding(
        f"Blocker. When {moment}, gain 1 life.",
        "warrior normal",
        "Orc normal, Imp weak, Urn weak item",
        cards="Draw on Knowledge",
        staples="Fireball",
    )
    assert duel.place("Gem, Prince").do(script)["Mara.life"] == 4 + gained


def test_an_attack_waits_for_a_trap_that_could_destroy_the_attacker():
    text = "When an enemy warrior attacks, you may sacrifice this to destroy it."
    duel = holding(text, "item weak").do("play Gem; end; attack Ogre Mara; choose yes")
    assert (duel.lives(), duel.field("Mara"), duel.field("Rival")) == ((4, 4), [], ["Orc", "Imp"])


def test_gaining_life_sets_a_card_off():
    duel = holding("When you gain life, strengthen this.", "warrior weak", staples="Salve")
    assert duel.do("play Gem; play Salve").strength("Gem") == "Normal"


@pytest.mark.parametrize(("life", "after"), [(4, 4), (3, 5)])
def test_less_life_than_an_opponent(life, after):
    duel = holding("If you have less life than your opponent, gain 2 life.")
    assert duel.do(f"set Mara.life {life}; play Gem")["Mara.life"] == after


def test_the_graveyard_is_shuffled_in_for_no_life():
    duel = holding("Shuffle your graveyard into your deck.", "warrior weak")
    duel.do("move Prince graveyard deck; play Gem")
    assert (duel.pile("graveyard"), duel.lives()) == ([], (4, 4))
    assert "Prince" in duel.pile("deck")
