from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from rulesets.perfect_draw.sheet.rolls import Attempt, chances, move_of
from tests.support.games import Tabletop

ROOT = Path(__file__).parents[3]


def mara(script, players="Mara"):
    return Tabletop("perfect-draw", script, players)


@pytest.mark.parametrize("bonus", range(-1, 9))
def test_the_odds_are_those_of_the_36_throws(bonus):
    totals = [a + b + bonus for a, b in product(range(1, 7), repeat=2)]
    tiers = Counter("success" if t >= 10 else "partial" if t >= 7 else "miss" for t in totals)
    assert chances(bonus) == {t: Fraction(tiers[t], 36) for t in ("success", "partial", "miss")}


@pytest.mark.parametrize(
    ("move", "total"),
    {
        "danger": 9,
        "possibility": 9,
        "skills": 6,
        "investigate": 6,
        "convey": 8,
        "understand": 8,
    }.items(),
)
def test_each_move_adds_its_stat(move, total):
    session = mara(f"playbook resolved skill; set Mara.skill -1; roll {move} 7")
    assert session["last.total"] == total


BURDENED = "playbook prodigy skill; baggage A; baggage B; baggage Grief serious;"


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("roll skills 7 baggage=A,B", 8),
        ("roll skills 7 baggage=A,A", 9),
        ("roll convey 7 baggage=A,B", 6),
        ("roll skills 7 baggage=Grief", 6),
        ("roll skills 7 baggage=Grief,A bonus=3", 6),
    ],
)
def test_baggage_is_minus_one_each_down_to_minus_one_and_serious_is_always_minus_one(line, total):
    assert mara(BURDENED + line)["last.total"] == total


def test_a_roll_names_each_modifier_and_the_odds_can_be_asked_first():
    session = mara(BURDENED)
    assert session.ask("odds skills baggage=A") == Fraction(30, 36)
    assert "7 +3 Skill −1 A = 9" in session.do("roll skills 7 baggage=A").said


def test_dice_are_rolled_when_no_total_is_given():
    session = mara("playbook rogue skill; roll danger")
    assert session["last.total"] == sum(int(each.split()[1]) for each in session.last.chance)
    assert len(session.last.chance) == 2


@pytest.mark.parametrize(
    ("playbook", "script", "roll", "total"),
    [
        (
            "resolved",
            "ability The Determination to Win; pick adversary Rex",
            "danger 7 with=the-determination-to-win",
            10,
        ),
        ("resolved", "ability Unbreakable Will", "danger 7 baggage=A,B", 8),
        ("resolved", "ability Unbreakable Will", "danger 7 baggage=Grief", 6),
        ("resolved", "ability Headstrong Luck", "skills 7 with=Headstrong Luck", 9),
        ("resolved", "ability Headstrong Luck", "skills 7", 7),
        ("prodigy", "ability My Pride, My Soul, My...", "danger 7 with=my-pride-my-soul-my", 9),
        ("prodigy", "ability Arrogant Advantage", "convey 7 with=Arrogant Advantage", 10),
        ("prodigy", "ability Elegant Egotist", "skills 7 baggage=A,Grief with=Elegant Egotist", 10),
        ("glowing", "ability Hopeful Companion", "danger 7 with=Hopeful Companion", 9),
        (
            "glowing",
            "ability Celebrated Expertise",
            "skills baggage=Grief with=Celebrated Expertise",
            10,
        ),
        ("rogue", "ability An Expert's Insight", "understand 7 with=An Expert's Insight", 10),
        ("ally", "pick hobby Chess", "danger 7 with=hobby baggage=A", 9),
        ("ally", "ability Stronger Together", "danger 7 with=Stronger Together", 8),
        (
            "ally",
            "ability We Have One Thing You Don't",
            "possibility 7 with=we-have-one-thing-you-dont",
            9,
        ),
        ("medium", "", "storm-conduit 7 baggage=A,B,Grief", 10),
        ("idealist", "", "danger 7 with=The Thing I Believe In", 9),
        ("idealist", "", "danger 7 with=opposed", 7),
        (
            "idealist",
            "ability Twin Ideologies",
            "danger 7 with=the-thing-i-believe-in,twin-ideologies",
            10,
        ),
        ("idealist", "ability Twin Ideologies", "danger 7 with=opposed,twin-opposed", 6),
        ("turncoat", "", "convey 7 with=My Dark Past", 9),
    ],
)
def test_an_ability_changes_the_rolls_that_it_touches(playbook, script, roll, total):
    burdens = "baggage A; baggage B; baggage Grief serious"
    session = mara(f"playbook {playbook} skill; {burdens}; {script}; roll {roll}")
    assert session["last.total"] == total


@pytest.mark.parametrize(
    ("playbook", "ability", "total"),
    [
        ("prodigy", "Screw the Rules, I Have Money", 10),
        ("glowing", "Social Butterfly", 9),
        ("glowing", "Guardian Angel", 9),
        ("rogue", "A Trick Up Your Sleeve", 10),
        ("rogue", "Independent Contractor", 10),
        ("rogue", "Thieves' Tools", 10),
        ("spirit", "Unusual Origin", 9),
        ("spirit", "My Final Form", 9),
        ("medium", "Storm Conduit", 7),
        ("destined", "Advanced Ritual Arts", 9),
        ("turncoat", "Take a Stand", 9),
        ("turncoat", "Underworld Prestige", 9),
    ],
)
def test_an_ability_with_a_roll_of_its_own_adds_its_stat(playbook, ability, total):
    session = mara(f"playbook {playbook} skill")
    if ability not in [each.name for each in session.table.players[0].abilities]:
        session.do(f"ability {ability}")
    assert session.do(f"roll {ability} 7")["last.total"] == total


@pytest.mark.parametrize(
    ("playbook", "ability", "move", "tension", "bonus"),
    [
        ("destined", "destined-to-win", "clash", 1, 2),
        ("rogue", "counterspell-variant", "counter", 1, 4),
        ("rogue", "counterspell-variant", "clash", 1, 1),
        ("idealist", "my-greatest-enemy", "clash", 0, 2),
        ("idealist", "my-greatest-enemy", "clash", 3, 3),
        ("turncoat", "this-is-personal", "risk", 2, 4),
        ("turncoat", "this-is-personal", "clash", 2, 2),
    ],
)
def test_an_ability_changes_a_tension_roll(playbook, ability, move, tension, bonus):
    (character,) = mara(f"playbook {playbook} skill; ability {ability}").table.players
    attempt = Attempt(character, move_of(character, move), [ability], tension=tension)
    assert sum(each.value for each in attempt.modifiers) == bonus


def test_an_ability_is_refused_on_a_move_that_it_does_not_touch():
    session = mara("playbook prodigy skill; ability Arrogant Advantage")
    session.invalid("roll danger 7 with=Arrogant Advantage", "does nothing for")


def test_stronger_together_is_offered_to_allies_too():
    session = mara("playbook ally skill; ability Stronger Together", "Mara,Teo")
    assert session.do("@Teo roll danger 7 with=Stronger Together")["last.total"] == 8


def test_were_not_so_different_lifts_a_miss_to_a_partial_success():
    session = mara("playbook turncoat skill; ability were-not-so-different")
    assert session.ask("odds convey with=were-not-so-different") == 1
    assert session.do("roll convey 2 with=were-not-so-different")["last.tier"] == "partial"


def test_archmage_ascension_trades_a_price_for_a_benefit():
    session = mara("playbook medium skill; ability Archmage Ascension")
    assert "one more price" in session.do("roll storm-conduit 10 with=Archmage Ascension").said


@pytest.mark.parametrize(
    ("playbook", "ability", "line"),
    [
        ("glowing", "Celebrated Expertise", "roll skills with=Celebrated Expertise"),
        ("glowing", "Guardian Angel", "roll guardian-angel 6"),
        ("idealist", "Propagandist", "roll convey 8 with=Propagandist"),
        ("ally", "Friend in Distress", "activate Friend in Distress Locked in a van"),
    ],
)
def test_a_use_comes_back_after_a_battle(playbook, ability, line):
    session = mara(f"playbook {playbook} skill; ability {ability}; {line}")
    session.illegal(line)
    assert session.do(f"battled lost; {line}").table.players[0].abilities[-1].spent


def test_money_is_shut_off_until_the_baggage_of_its_miss_is_resolved():
    roll = "roll screw-the-rules-i-have-money"
    session = mara(f"""
        playbook prodigy skill; ability screw-the-rules-i-have-money; baggage Old
        {roll} 2; baggage Audited; baggage Later; overcome Old conditions=1 benefit=2
        drop Later; battled won
    """)
    session.illegal(f"{roll} 9", "baggage is resolved")
    assert session.do(f"overcome Audited conditions=1 benefit=2; {roll} 9")["last.total"] == 12


def test_thieves_tools_run_out_on_a_miss_until_restocked():
    session = mara("playbook rogue skill; ability Thieves' Tools; roll thieves-tools 2")
    session.illegal("roll thieves-tools 8", "restock")
    assert session.do("restore Thieves' Tools; roll thieves-tools 8")["last.tier"] == "success"


@pytest.mark.parametrize(("dice", "prep"), [(7, 2), (4, 1), (2, 1)])
@pytest.mark.parametrize("is_extra", [False, True])
def test_a_trick_replaces_the_prep_from_the_last_enemy(dice, prep, is_extra):
    session = mara("playbook rogue skill; set Mara.prep 5;" + "ability Extra Prepared" * is_extra)
    assert session.do(f"roll a-trick-up-your-sleeve {dice}")["Mara.prep"] == prep + is_extra


def test_prep_rerolls_a_miss_and_takes_back_what_the_miss_cost():
    session = mara("playbook rogue skill; ability Thieves' Tools; mark prep; roll thieves-tools 2")
    assert (session.do("reroll 8")["last.total"], session["Mara.prep"]) == (11, 0)
    session.illegal("reroll 9", "Only a miss")
    session.do("roll thieves-tools 2").illegal("reroll 9", "no Plot Armour or prep")


def test_plot_armour_gives_two_rerolls_between_battles():
    session = mara(
        "playbook destined skill; ability Plot Armour; roll danger 2; reroll 3; reroll 4"
    )
    session.illegal("reroll 9")
    assert session.do("battled won; reroll 9")["Mara.armour"] == 1


def test_a_part_of_everyday_life_is_marked_by_use_and_cleared_by_time_or_rest():
    session = mara("playbook ally skill; pick career Vet; pick hobby Go; roll danger 7 with=career")
    session.illegal("roll danger 7 with=career")
    session.do("unmark career; roll danger 7 with=career; roll danger 7 with=hobby")
    session.do("recuperate unmark")
    assert not any(choice.marked for choice in session.table.players[0].abilities[0].choices)


def test_a_homebrew_ability_offers_its_bonus_is_rolled_and_keeps_its_boxes():
    session = mara("playbook rogue skill; homebrew ability Lucky Coin bonus=2 stat=skill boxes=1")
    assert session.do("roll danger 7 with=Lucky Coin")["last.total"] == 9
    assert session.do("roll Lucky Coin 7")["last.total"] == 10
    assert session.do("mark Lucky Coin")["Mara.marks.lucky-coin"] == 1
    session.illegal("mark Lucky Coin")


def test_everyday_life_stands_in_for_a_stat_and_not_for_tension():
    (kofi,) = Tabletop(
        "perfect-draw", "playbook ally skill; pick career Chef", "Kofi"
    ).table.players
    attempt = Attempt(kofi, move_of(kofi, "clash"), ["career"], tension=1)
    assert [each.value for each in attempt.modifiers] == [1]


def test_prep_spent_to_reroll_for_prep_is_not_given_back():
    session = mara("playbook rogue skill")
    session.do("roll A Trick Up Your Sleeve 2; reroll 12")
    assert session["Mara.prep"] == 2 - 1
