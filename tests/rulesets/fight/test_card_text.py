"""Players' own cards, in the words that designers use."""

import pytest

from rulesets.core.cards.text.reader import read
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.fight.cards import BOX
from rulesets.fight.text.vocabulary import VOCABULARIES
from tests.support.fight import Bout

# Both are hurt and have cards down. Ann's card under test is a 2 × 3, and so deals 6.
POSITION = """
    wait; set Ann.health 50; set Bo.health 60; set distance 2; set Bo.movement 2; set Ann.defense 1
    lay grapple; set Ann.G1.time 2; @Bo lay attack; @Bo lay grapple
    set Bo.A1.time 3; set Bo.G1.time 1; set Bo.A1.concentration 1
"""


def holding(kind, text, fields=""):
    totals = "" if kind in ("modifier", "event") else "2 3"
    bout = Bout(POSITION).do(f'card {kind} {totals} Test {fields} text="{text}"')
    assert "Reminder" not in bout.said
    return bout


@pytest.mark.parametrize(
    ("text", "then", "expected"),
    [
        ("Range: 1-2.", "", "Bo.health 54"),
        ("Ranged. +1 damage per step of distance.", "", "Bo.health 52"),
        ("Ranged attack. Regain 2 health.", "", "Ann.health 52, Bo.health 54"),
        ("Range 2+. Regain two health.", "", "Ann.health 52"),
        ("Range 1–3, unblockable.", "", "Bo.health 54"),
        (
            "If you have less health than your opponent, this deals 3 more damage.",
            "",
            "Bo.health 51",
        ),
        ("If your opponent has 50 health or less, +4 damage.", "", "Bo.health 54"),
        (
            "Deals 1 extra damage for each counter in your opponent's movement section.",
            "",
            "Bo.health 52",
        ),
        ("Deals double damage if you are not adjacent.", "", "Bo.health 48"),
        ("If you are at range 2 or more, this deals 9 damage instead.", "", "Bo.health 51"),
        (
            "You may pay 5 health to deal 4 extra damage.",
            "choose yes",
            "Ann.health 45, Bo.health 50",
        ),
        (
            "You may pay 5 health to deal 4 extra damage.",
            "choose no",
            "Ann.health 50, Bo.health 54",
        ),
        ("Deal 6 damage. If this hits, regain 1 health.", "", "Ann.health 51, Bo.health 54"),
        ("+2 damage per step of distance, up to a maximum of +3.", "", "Bo.health 51"),
        ("After this attack, step back 1.", "", "distance 3"),
        ("Costs 3 health.", "", "Ann.health 47, Bo.health 54"),
        ("You take 2 damage.", "", "Ann.health 48"),
        ("On hit: regain health equal to the damage dealt.", "", "Ann.health 56"),
        ("When this hits, push your opponent 2 steps away.", "", "distance 4"),
        ("Pull your opponent 1 step closer.", "", "distance 1"),
        ("Step up to 2 away.", "choose 1", "distance 3"),
        ("Move 1 step closer or away.", "choose closer", "distance 1"),
        ("Remove 1 Time from each of your opponent's cards.", "", "Bo.A1.time 2, Bo.G1.time 0"),
        ("Remove all Time from one of your opponent's maneuvers.", "choose A1", "Bo.A1.time 0"),
        ("Remove 2 Time from your opponent's cards.", "choose 1", "Bo.A1.time 2, Bo.G1.time 0"),
        ("Add 2 Time counters to one of your grapples.", "", "Ann.G1.time 4"),
        ("Put 1 Concentration from your pool in your defense section.", "", "Ann.defense 2"),
        ("Your opponent loses all movement counters.", "", "Bo.movement 0, Bo.pool 9"),
        ("Return 1 Concentration from an opponent's card to their pool.", "", "Bo.pool 8"),
        ("Discard one of your opponent's face-down attacks.", "", "Bo.pool 8"),
        ("This causes 2 extra Distraction.", "", "distraction 2"),
        ("Choose one: regain 3 health or step 1 away.", "choose 2", "Ann.health 50, distance 3"),
        ("If Cliff Edge is in play, you win. Otherwise, regain 1 health.", "", "Ann.health 51"),
        ("Each fighter loses 2 health.", "", "Ann.health 48, Bo.health 52"),
        ("+1 damage. You regain health equal to half the damage dealt.", "", "Ann.health 53"),
        ("Move up to 2 steps toward your opponent before attacking.", "choose 1", "distance 1"),
        ("Look at one of your opponent's face-down attacks and discard it.", "", "Bo.pool 8"),
        ("Place an extra Concentration counter this turn.", "choose attack", "Ann.attack 1"),
        ("Move next to your opponent.", "", "distance 1"),
        (
            "Your opponent loses all Time counters on their maneuvers.",
            "",
            "Bo.A1.time 0, Bo.G1.time 0, Ann.G1.time 2",
        ),
        ("+1 damage for each Time counter on this card.", "", "Bo.health 51"),
    ],
)
def test_a_maneuver_does_what_it_says(text, then, expected):
    holding("attack", text).fire("Test").do(then).check(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Range 1.",
        "Adjacent only.",
        "Non-ranged.",
        "Range 3 or more.",
        "Must be at least 3 steps away.",
        "Your opponent must be at range 1.",
        "Use only if you have 20 health or less.",
        "Requires Cliff Edge in play.",
        "Requires 2 counters in your defense section.",
        "Can only be used if you stepped closer this turn.",
        "Costs 50 health.",
    ],
)
def test_an_unmet_requirement_is_a_broken_rule(text):
    bout = holding("attack", text)
    bout.ready("Test")
    bout.illegal("fire A1")
    assert bout.do("fire! A1").last.broken


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("attack", "Deal 4 damage."),
        ("attack", "Deal 4 damage. If this hits, regain 1 health."),
        ("attack", "Regain 2 health unless it is raining."),
        ("attack", "They lose 2 health and draw a card."),
        ("attack", "Your opponent loses 2 health and draws a card."),
        ("attack", "Your opponent cannot block next turn."),
        ("attack", "Whenever your opponent steps away, regain 1 health."),
        ("attack", "Your attacks deal 1 more damage."),
        ("attack", "If something is in play, regain 2 health."),
        ("modifier", "Put a counter on this."),
        ("modifier", "At the start of your turn, regain 1 health."),
        ("attack", "Halve the damage of an attack."),
        ("modifier", "Regain 1 health for each Time counter on this card."),
        ("modifier", "Cancel the attack."),
        ("modifier", "When you deal 5 or more damage with one attack, draw a card."),
        ("event", "If you have 10 health or less, regain 1 health."),
        ("event", "Lasts 3 turns."),
        ("event", "Adjacent enemy cannot step away."),
        ("event", "Range 2+ grapples cannot be used."),
        ("event", "Unblockable attacks deal 1 less damage."),
    ],
)
def test_what_could_be_meant_two_ways_is_only_a_reminder(kind, text):
    bout = Bout(f'{POSITION}; card {kind} {"2 3" * (kind == "attack")} Test text="{text}"')
    assert "Automatic" not in bout.said
    bout.fire("Test") if kind == "attack" else bout.do("play Test")
    assert f"to record by hand: “{text}”" in bout.said
    bout.check(f"Ann.health 50, Bo.health {54 if kind == 'attack' else 60}")


@pytest.mark.parametrize("kind", VOCABULARIES)
def test_every_example_that_is_offered_works(kind):
    vocabulary = VOCABULARIES[kind]
    assert all(each.is_automatic for text in vocabulary.examples for each in read(vocabulary, text))


def test_the_sources_rush_readies_another_attack():
    bout = holding("attack", "Move 2 Concentration to another attack.")
    other = bout.lay("Ann", "attack", 0, 2)
    bout.fire("Test").do(f"fire {other} 2 2").check("Bo.health 50")


@pytest.mark.parametrize("fields", ["", "damage=2"])
def test_a_modifier_adds_to_a_grapple_once(fields):
    bout = holding("modifier", "Add 2 damage to a grapple-based attack.", fields)
    bout.hit(5).illegal("play Test")
    bout.hit(5, "grapple").do("play Test").check("Bo.health 48")


def test_a_modifier_played_ahead_waits_for_its_kind_of_hit_and_lapses_with_the_turn():
    bout = holding("modifier", "Play on a grapple.", "damage=4").do("play Test")
    bout.hit(1).check("Bo.health 59").hit(1, "grapple").check("Bo.health 54")
    bout.do("end; end; play Test; end; end").hit(1, "grapple").check("Bo.health 53")


def test_a_typed_amount_outranks_the_text():
    holding("modifier", "+2 damage.").hit(1).do("modify 5 Test").check("Bo.health 54")


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ("When you are hit, prevent 3 damage.", 54),
        ("Reduce incoming damage by 2.", 53),
        ("Prevent all damage from an attack.", 60),
        ("Halve the damage.", 56),
        ("Halve the damage, rounded up.", 55),
        ("Take 4 less and move 1 step back.", 55),
        ("Prevent 2 damage for each counter in your movement section.", 55),
    ],
)
def test_an_interrupt_in_words(text, health):
    bout = holding("modifier", text)
    bout.illegal("@Bo play Test") if "Halve" in text else bout.invalid("@Bo play Test", "no hit")
    bout.hit(9).do("@Bo play Test").check(f"Bo.health {health}")


@pytest.mark.parametrize(
    ("damage", "expected"), [(4, "Bo.health 60, Ann.health 47"), (5, "Bo.health 59, Ann.health 50")]
)
def test_a_defense_cards_words_take_the_place_of_its_totals(damage, expected):
    text = "Prevent 4 damage. If you take no damage, deal 3 damage to the attacker."
    bout = holding("defense", text)
    bout.ready("Test", who="Bo")
    bout.hit(damage).do("parry D1").check(expected)


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ("Halve the damage.", 56),
        ("Halve the damage of an attack, rounded down.", 56),
        ("Take half damage from an attack, rounded up.", 55),
        ("Block 2 damage for each Time counter on this card.", 59),
    ],
)
def test_a_defense_card_stops_only_what_its_words_say(text, health):
    bout = holding("defense", text, "timing=charged")
    bout.ready("Test", over=1, who="Bo")
    bout.hit(9).do("parry D1").check(f"Bo.health {health}")


def test_a_card_halves_only_the_kind_of_hit_that_it_names():
    bout = holding("defense", "Halve the damage of a grapple.")
    bout.ready("Test", who="Bo")
    bout.hit(9).illegal("parry D1")
    bout.hit(9, "grapple").do("parry D1").check("Bo.health 47")


@pytest.mark.parametrize("kind", ["attack", "grapple"])
def test_a_ban_covers_a_card_with_no_printed_damage(kind):
    bout = holding(kind, "+2 damage per step of distance.", "damage=0")
    bout.do(f'card event Truce text="Your opponent cannot {kind}."; @Bo play Truce')
    bout.illegal(f"fire {bout.ready('Test')}")


def test_an_unblockable_hit_does_not_wait():
    holding("attack", "This cannot be blocked.").do("set Bo.defense 2").fire("Test").check(
        "Bo.health 54"
    )


@pytest.mark.parametrize(("blocks", "health"), [(3, 50), (2, 52)])
def test_a_card_hits_only_if_damage_gets_through(blocks, health):
    bout = holding("attack", "When this hits, regain 2 health.").do("set Bo.defense 3")
    bout.fire("Test").check("Ann.health 50").do(f"block {blocks}").check(f"Ann.health {health}")


def test_overcharge_in_words_and_as_a_number_counts_once():
    for fields in ("timing=charged", "timing=charged overcharge=2"):
        bout = holding("attack", "+2 damage for each Time over its total.", fields)
        bout.fire("Test", over=2).check("Bo.health 50")


def test_a_card_changes_what_a_block_stops():
    bout = holding("attack", "Each defense counter blocks only 1 damage from this attack.")
    bout.do("set Bo.defense 2").fire("Test").do("block 2").check("Bo.health 56")


@pytest.mark.parametrize(("turn", "health"), [("step away", 52), ("wait", 54)])
def test_a_card_asks_about_the_last_turn(turn, health):
    bout = holding("attack", "If your opponent moved last turn, +2 damage.")
    bout.do(f"end; {turn}; end").fire("Test").check(f"Bo.health {health}")


def test_an_event_limits_the_distance():
    bout = holding("event", "Neither fighter can move more than 3 steps apart.")
    bout.do("play Test; end; step away").illegal("step away", "keeps the distance to 3")
    bout.do("step closer")


def test_an_event_that_limits_the_distance_brings_the_fighters_within_it():
    bout = holding("event", "The fighters can't be more than 2 steps apart.")
    bout.do("set distance 5; play Test").check("distance 2")


def test_a_fighter_who_cannot_move_does_not_move_next_to_the_other():
    bout = holding("movement", "Move next to your opponent.", "damage=0")
    bout.do('card event Tar text="Your opponent cannot move."; @Bo play Tar')
    bout.fire("Test").check("distance 2")


@pytest.mark.parametrize("word", ["all", "the"])
def test_a_card_for_when_you_are_hit_is_the_defenders(word):
    text = f"Play when you would take damage. Ignore {word} Distraction from that attack."
    holding("modifier", text).hit(10).check("distraction 3").do("play Test").check("distraction 0")


def test_a_modifier_waits_for_your_attack_to_hit():
    text = "Play when your attack hits. It deals 3 additional Distraction damage."
    bout = holding("modifier", text)
    bout.illegal("play Test")
    bout.hit(10).do("play Test").check("distraction 6")


@pytest.mark.parametrize(("damage", "health"), [(9, 50), (10, 52)])
def test_an_event_waits_for_a_large_hit(damage, health):
    bout = holding("event", "Whenever you deal 10 or more damage with one attack, gain 2 health.")
    bout.do("play Test").hit(damage).check(f"Ann.health {health}")


def test_an_event_ends_all_the_others():
    bout = holding("event", "When you play this, discard all other events.")
    bout.do("event Rain; @Bo event Fog; play Test")
    assert (bout.events("Ann"), bout.events("Bo")) == ({"Test": 0}, {})


def test_a_card_that_is_taken_back_stays_a_secret():
    text = "Return one of your face-down maneuvers to your hand."
    cards = f'card modifier Feint text="{text}"; card attack 2 3 Jab'
    bout = Bout(f"{cards}; deck Mine 1 Feint; deck Mine 4 Jab; bring Mine", dealt=True)
    bout.do("place attack Jab; focus A1; play Feint").check("Ann.pool 10")
    assert (bout.table.active.hand, bout.table.active.slots) == (["Jab"] * 4, [])
    assert "Jab" not in bout.said


def test_a_ban_holds_for_the_turn_that_it_names():
    bout = holding("attack", "Your opponent cannot move next turn.").fire("Test").do("end")
    bout.illegal("step away", "cannot step")
    bout.do("end; end; step away").check("distance 3")


def test_a_bonus_for_the_next_attack_is_kept_until_it_is_used():
    bout = holding("modifier", "Your next attack deals 3 more damage.").do("play Test; end; end")
    bout.hit(1).check("Bo.health 56").hit(1).check("Bo.health 55")


@pytest.mark.parametrize(
    ("text", "then", "expected"),
    [
        ("At the start of your turn, regain 1 health.", "end; end", "Ann.health 51"),
        (
            "At the end of each player's turn, that player loses 1 health.",
            "end; end",
            "Ann.health 49, Bo.health 59",
        ),
        (
            "Whenever your opponent steps away, they lose 2 health.",
            "end; step away; step closer",
            "Bo.health 58",
        ),
        (
            "Once a turn, you may pay 2 health to step 1 away.",
            "use Test",
            "Ann.health 48, distance 3",
        ),
        (
            "Each fighter regains 1 health at the start of their turn.",
            "end",
            "Ann.health 50, Bo.health 61",
        ),
        (
            "At the end of your turn, put a counter on this. "
            "When this has 2 counters, regain 3 health.",
            "end; " * 6,
            "Ann.health 53",
        ),
        ("Discard this: regain 5 health.", "use Test", "Ann.health 55"),
        (
            "At the end of your turn, you may step 1 closer.",
            "end; choose yes",
            "distance 1, turn Bo",
        ),
    ],
)
def test_an_event_acts_at_its_moment(text, then, expected):
    holding("event", text).do(f"play Test; {then}").check(expected)


@pytest.mark.parametrize(
    ("text", "bo", "ann"),
    [
        ("Your grapples deal 2 more damage.", 53, 45),
        ("All grapples deal +1 damage.", 54, 44),
        ("You take 1 less damage.", 55, 46),
        ("While you have 20 health or less, your grapples deal 3 extra damage.", 55, 45),
        ("Whenever you are hit, reduce the damage by 2.", 55, 47),
    ],
)
def test_an_event_changes_damage(text, bo, ann):
    bout = holding("event", text).do("set Ann.defense 0; play Test").hit(5, "grapple").do("end")
    bout.hit(5, "grapple").check(f"Bo.health {bo}, Ann.health {ann}")


@pytest.mark.parametrize(
    ("hits", "near", "far"),
    [
        ("Range 2+ attacks", 5, 7),
        ("Close range attacks", 7, 5),
        ("Melee hits", 7, 5),
        ("Non-ranged attacks", 7, 5),
    ],
)
def test_a_range_before_a_kind_of_hit_limits_the_hits_and_not_the_event(hits, near, far):
    bout = holding("event", f"{hits} deal 2 more damage.").do("play Test")
    bout.hit(5).check(f"Bo.health {60 - far}")
    bout.do("set distance 1").hit(5).check(f"Bo.health {60 - far - near}")


def test_the_sources_ring_edge_stops_a_retreat():
    text = (
        "Each time your opponent moves away from you, put a counter on this card. "
        "When it has 2 counters, they are at the edge and cannot move away."
    )
    bout = holding("event", text).do("play Test; end; set Bo.movement 4; step away; step away")
    bout.illegal("step away")
    bout.do("step closer").check("distance 3")


@pytest.mark.parametrize(
    ("does", "said"),
    [
        ("lose", "Ann loses 1 health to Test, and has 49."),
        ("regain", "Ann regains 1 health from Test, and has 51."),
    ],
)
def test_an_event_that_changes_health_is_named(does, said):
    bout = holding("event", f"At the end of your turn, {does} 1 health.")
    assert said in bout.do("play Test; end").said


def test_an_ability_is_used_once_a_turn_and_by_its_owner():
    bout = holding("event", "Once a turn, regain 1 health.").do("play Test; use Test")
    bout.illegal("use Test", "has been used")
    bout.do("end").illegal("use Test", "own turn")
    bout.do("end; use Test").check("Ann.health 52")


def test_a_choice_waits_for_its_player_and_holds_up_the_turn():
    bout = holding("attack", "You may step 1 away.").fire("Test").check("Bo.health 54")
    bout.invalid("end", "must choose first")
    with pytest.raises(Forbidden):
        bout.do("choose yes", seat=Seat("p2"))
    bout.do("interrupt 2; choose yes; end").check("Bo.health 56, distance 3, turn Bo")


def test_a_card_that_is_forgotten_while_it_asks_does_nothing():
    holding("attack", "You may step 1 away.").fire("Test").do("forget Test; choose yes; end").check(
        "distance 2"
    )


def test_abilities_that_never_end_are_stopped():
    text = "Whenever you step away, step 1 closer. Whenever you step closer, step 1 away."
    bout = holding("event", text).do("play Test; set Ann.movement 1; step away")
    assert "for ever" in bout.said
    bout.do("end").check("turn Bo")


def test_both_knocked_out_at_once_is_a_draw():
    bout = holding("modifier", "Both fighters lose 60 health.").do("play Test")
    assert (bout.table.over, bout["winner"]) == (True, None)


def test_cards_are_drawn_and_discarded_in_a_dealt_bout():
    text = "Draw two cards. Your opponent discards a card."
    bout = Bout(
        f'card modifier Test text="{text}"; deck Mine 9 Test; bring Mine; play Test', dealt=True
    )
    name = bout.table.players[1].hand[0]
    ann, bo = bout.do(f"choose {name}", seat=Seat("p2")).table.players
    assert (len(ann.hand), ann.discards, len(bo.hand), bo.discards) == (6, ["Test"], 4, [name])


def test_a_defense_card_that_says_what_it_stops_prints_no_damage():
    card = holding("defense", "Prevent 4 damage.").table.cards[0]
    assert BOX.described(card) == "defense 2×3"
