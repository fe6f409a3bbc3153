"""Making a character, and how one changes."""

import re

import pytest

from rulesets.perfect_draw.sheet.abilities import questions
from rulesets.perfect_draw.sheet.creation import missing
from tests.support.games import Tabletop


def mara(script, players="Mara"):
    return Tabletop("perfect-draw", script, players)


def sheet(session):
    return session.table.players[0]


def test_the_sheet_lists_what_is_missing_until_nothing_is():
    assert missing(sheet(mara(""))) == ["a playbook"]
    session = mara("playbook rogue skill")
    wanted = ["2 abilities", "2 baggage", "a gimmick", "2 staples", "an Ace", "3 cards"]
    assert missing(sheet(session)) == wanted
    session.do("""
        ability Extra Prepared; ability Sideboard; baggage A; baggage B; gimmick Traps
        staple Salve; staple Fireball; card Angel ace; card Scout; card Prince; card Zombie
    """)
    assert missing(sheet(session)) == ["3 sideboard cards"]


@pytest.mark.parametrize(
    ("script", "line", "reason"),
    [
        ("", "ability Plot Armour", "The Destined"),
        ("ability Sideboard; ability Extra Prepared", "ability Thieves' Tools", "takes an advance"),
        ("staple Salve; staple Fireball", "staple Augury", "takes an advance"),
        ("staple Salve", "staple Salve", "already has"),
        ("", "staple The Medium", "another playbook"),
        ("card Angel ace", "card Scout ace", "only 1 Ace"),
        ("", "drop A Trick Up Your Sleeve", "comes with the playbook"),
        ("", "drop The Rogue", "comes with the playbook"),
    ],
)
def test_a_new_character_is_held_to_the_limits(script, line, reason):
    mara(f"playbook rogue skill; {script}").illegal(line, reason)


def test_changing_playbook_replaces_what_came_with_the_old_one():
    session = mara("playbook rogue skill; ability Sideboard; staple Salve; playbook medium passion")
    assert [each.name for each in sheet(session).abilities] == ["Storm Conduit"]
    assert [each.name for each in sheet(session).staples] == ["The Medium", "Salve"]


def test_a_renamed_staple_keeps_its_effect():
    staple = sheet(mara("playbook rogue skill; staple Fireball; call Fireball Hot Take")).staples[1]
    assert (staple.name, staple.effects) == ("Hot Take", ["damage 1"])


def test_ordinary_baggage_needs_one_condition_and_serious_baggage_all_three():
    session = mara("baggage Debt; baggage Grief serious; xp")
    session.illegal("overcome Debt conditions=0 benefit=2")
    session.illegal("overcome Grief conditions=2 benefit=2")
    session.do("overcome Grief conditions=3 benefit=2")
    assert (session["Mara.xp"], session["Mara.advances"]) == (1, 1)


def test_the_third_xp_becomes_an_advance():
    session = mara("xp 2; baggage Debt; overcome Debt conditions=1 benefit=3")
    assert (session["Mara.xp"], session["Mara.advances"], session["Mara.level"]) == (0, 1, 1)


def test_newfound_strength_lasts_one_roll_or_if_serious_until_the_threat_is_over():
    session = mara("""
        baggage Debt; baggage Grief serious; overcome Debt conditions=1 benefit=1
        overcome Grief conditions=3 benefit=1 threat=The Collector
    """)
    totals = [session.do("roll danger 7")["last.total"] for _ in range(3)]
    assert totals == [9, 8, 8]
    assert session.do("drop The Collector; roll danger 7")["last.total"] == 7


def test_only_unholy_strength_takes_two_benefits():
    session = mara("playbook spirit skill; baggage Debt")
    session.illegal("overcome Debt conditions=1 benefit=1,2")
    session.do("ability Unholy Strength; overcome Debt conditions=1 benefit=1,2")
    assert session["Mara.next-roll"] == 1
    assert "confrontation" in session.said


def test_helping_hand_and_share_the_pain_answer_a_friends_baggage():
    session = mara(
        "playbook glowing skill; ability Helping Hand; @Teo playbook idealist skill;"
        "@Teo ability Share the Pain; @Ines baggage Debt",
        "Mara,Teo,Ines",
    )
    assert "Teo may Share the Pain" in session.said
    assert session.do("@Teo activate Share the Pain Debt")["Teo.baggage"] == 1
    assert "Mara may" in session.do("@Ines overcome Debt conditions=1 benefit=2").said
    assert session.do("activate Helping Hand 1")["Mara.next-roll"] == 1


@pytest.mark.parametrize(
    ("taken", "line"),
    [
        ("advance stat skill; advance stat passion", "advance stat skill"),
        (
            "advance ability Sideboard; advance ability Extra Prepared",
            "advance ability Thieves' Tools",
        ),
        ("advance ability Plot Armour", "advance ability Sore Winner"),
        ("advance staple Salve", "advance staple Fireball"),
        ("advance stat skill; advance stat skill", "advance major staple Salve"),
        ("advance stat skill; advance stat skill", "advance ace"),
        (
            "advance stat skill; advance stat skill; advance staple Salve",
            "advance major stat skill",
        ),
        ("", "advance ability Apex of Power"),
    ],
)
def test_advancements_keep_to_their_limits(taken, line):
    mara(f"playbook rogue skill; set Mara.advances 9; {taken}").illegal(line)


def test_every_advancement_can_be_taken_in_one_career():
    session = mara("""
        playbook rogue skill; set Mara.advances 11; card Angel ace
        advance stat skill; advance stat passion; advance staple Salve
        advance ability Sideboard; advance ability Extra Prepared; advance ability Plot Armour
        advance major ability Thieves' Tools; advance major ability Sore Winner
        advance major staple Fireball; advance major ace; card Scout ace; advance retire
    """)
    character = sheet(session)
    assert (character.level, character.advances, character.skill, character.passion) == (
        12,
        0,
        4,
        1,
    )
    assert (len(character.abilities), len(character.staples), character.ace_plays) == (6, 3, 2)
    assert (character.is_retired, character.away) == (True, True)


def test_recuperating_changes_one_thing():
    session = mara("playbook rogue skill; staple Salve; card Angel ace; card Scout")
    session.illegal("recuperate remove Angel", "Ace")
    session.illegal("recuperate staple The Rogue Fireball", "playbook")
    session.do(
        "recuperate card Prince ace; recuperate remove Scout; recuperate staple Salve Augury"
    )
    character = sheet(session.do("recuperate baggage Lost my ace"))
    assert [(card.name, card.ace) for card in character.cards] == [("Prince", True)]
    assert (character.staples[1].name, character.baggage[0].text) == ("Augury", "Lost my ace")


def test_an_adversary_is_one_at_a_time_and_is_erased_when_beaten():
    session = mara("playbook resolved skill; ability the-determination-to-win; pick adversary Ash")
    session.do("pick adversary Rex; battled won Ash; battled lost Rex")
    assert sheet(session).picked("adversary") == ["Rex"]
    assert sheet(session.do("battled won rex")).picked("adversary") == []


def test_a_mentor_helps_once_for_each_mission():
    session = mara(
        "playbook resolved skill; ability Your Mentor; activate Your Mentor; battled won"
    )
    session.illegal("activate Your Mentor", "mission")
    assert "uses Your Mentor" in session.do("restore Your Mentor; activate Your Mentor").said


def test_a_pet_staple_is_an_ace_under_any_name_and_pays_out_once_more():
    session = mara("playbook resolved skill; ability Pet Cards; staple Salve; staple Fireball")
    character = sheet(session.do("pick pet Fireball; pick pet Salve; call Salve Tea"))
    assert (
        [each.name for each in character.staples if each.ace] == character.picked("pet") == ["Tea"]
    )
    assert character.ace_plays == 2
    assert not any(each.ace for each in sheet(session.do("drop Pet Cards")).staples)


def test_a_sore_winner_is_reminded_of_the_extra_prize():
    session = mara("playbook prodigy skill; ability Sore Winner")
    assert "Sore Winner" in session.do("battled won").said
    assert "Sore Winner" not in session.do("battled lost").said


@pytest.mark.parametrize(
    ("playbook", "ability", "what", "count"),
    [
        ("resolved", "Your Mentor", "resource", 1),
        ("prodigy", "Subordinates", "followers", 1),
        ("glowing", "Celebrated Expertise", "expertise", 1),
        ("ally", "Darksteel Citadel", "citadel", 2),
        ("spirit", "Unholy Strength", "descriptors", 3),
        ("spirit", "Born for a Reason", "tools", 2),
        ("spirit", "Unreal Presence", "presence", 2),
        ("spirit", "My Final Form", "form", 2),
        ("spirit", "On My Father's Side", "heritage", 3),
        ("medium", "Combat Trained", "powers", 2),
        ("medium", "Apex of Power", "apex", 2),
        ("destined", "Spirit of the Cards", "spirits", 2),
        ("destined", "Enhanced Mark", "second-gift", 1),
        ("idealist", "Selfless Squire", "squire", 2),
        ("idealist", "Twin Ideologies", "second-ideology", 1),
    ],
)
def test_an_ability_asks_for_its_number_of_picks(playbook, ability, what, count):
    session = mara(f"playbook {playbook} skill; ability {ability}")
    picks = 0
    while True:
        (asked,) = (each for each in questions(sheet(session)) if each.question.what == what)
        if not asked.is_unanswered:
            break
        session.do(f"pick {what} {next(each.label for each in asked.options if each.offered)}")
        picks += 1
    assert picks == count


def test_a_pick_is_from_the_list_unless_the_list_is_open_and_is_never_made_twice():
    mara("playbook destined skill").illegal("pick gift Flight", "Search")
    session = mara("playbook medium skill; ability Apex of Power; pick powers telepathy,Weather")
    assert sheet(session).picked("powers") == ["Telepathy", "Weather"]
    session.invalid("pick apex Telepathy", "already")
    session.illegal("pick powers Luck", "takes 2 answers")


def test_the_destruction_track_rises_with_use_and_defeat_and_falls_with_a_win():
    session = mara("playbook destined skill; activate Mark of Destiny; battled lost")
    assert session["Mara.destruction"] == 2
    assert session.do("battled won; battled drew")["Mara.destruction"] == 1


def test_a_full_destruction_track_trades_the_mark_and_its_dependants_for_advances():
    session = mara("""
        playbook destined skill; ability Enhanced Mark; ability Plot Armour; pick doom The flood
        set Mara.destruction 3; mark destruction
    """)
    character = sheet(session)
    assert [each.name for each in character.abilities] == ["Plot Armour"]
    assert [(each.text, each.serious) for each in character.baggage] == [("The flood", True)]
    assert character.advances == 2
    session.illegal("ability Destined to Win", "takes an advance")


def test_making_up_for_a_terrible_thing_gives_xp_and_self_improvement_a_rest():
    session = mara("playbook turncoat skill; ability Self Improvement")
    assert "a terrible thing" in missing(sheet(session))
    session.do("terrible victim Teo thing=Stole his deck; atone Stole his deck")
    assert "Recuperate" in session.said
    assert (session["Mara.xp"], sheet(session).past) == (1, [])


def test_embracing_your_darkness_is_a_terrible_thing_and_serious_baggage():
    session = mara("playbook turncoat skill")
    session.illegal("terrible accomplice Teo thing=Arson embrace")
    session.do("ability Embracing Your Darkness; terrible accomplice Teo thing=Arson embrace")
    assert (len(sheet(session).past), sheet(session).baggage[0].serious) == (1, True)


def test_destiny_arrives_when_the_track_is_corrected_to_full():
    session = Tabletop("perfect-draw", "playbook destined skill; set p1.destruction 4", "Mara")
    (mara,) = session.table.players
    assert (mara.abilities, mara.advances, mara.baggage[0].serious) == ([], 1, True)


def test_hidden_power_is_swapped_only_for_another_playbooks_staple():
    script = "playbook medium skill; ability Hidden Power; staple rogue; recuperate staple s2 ally"
    session = Tabletop("perfect-draw", script, "Mara")
    session.illegal("recuperate staple s2 Salve", "only for another playbook's")


def test_a_sheet_is_finished_by_typing_the_lines_that_the_guide_lists():
    session = Tabletop("perfect-draw", "", "Mara")
    for _ in range(13):  # a playbook, 3 abilities, 2 baggage, a gimmick, 2 staples and 4 cards
        offered = re.findall(r"Type: (.*?)(?: or |$)", session.do("guide").last.text, re.M)
        session.do(next(line for line in offered if "TEXT" not in line))
    assert missing(session.table.players[0]) == []


def test_an_ability_is_known_without_its_punctuation():
    session = Tabletop("perfect-draw", "playbook rogue skill; ability thieves tools", "Mara")
    assert session.table.players[0].has("thieves-tools")


@pytest.mark.parametrize(
    ("typed", "text", "is_serious"),
    [
        ("My illness is serious", "My illness is serious", False),
        ("It's getting SERIOUS", "It's getting SERIOUS", False),
        ("My illness is serious serious", "My illness is serious", True),
        ("My illness serious", "My illness", True),
        ("This crisis serious", "This crisis", True),
        ('"Who she is" serious', "Who she is", True),
    ],
)
def test_serious_is_kept_where_it_ends_a_sentence(typed, text, is_serious):
    (held,) = Tabletop("perfect-draw", f"baggage {typed}", "Mara").table.players[0].baggage
    assert (held.text, held.serious) == (text, is_serious)


def test_overcoming_serious_baggage_names_the_threat():
    script = "baggage Grief serious; overcome Grief conditions=3 benefit=1 threat=The Red Guild"
    assert "confronts The Red Guild." in Tabletop("perfect-draw", script, "Mara").said
