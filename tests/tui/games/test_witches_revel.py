import pytest

from rulesets.core.game.catalog import game_keys, load_game
from rulesets.witches_revel.arguments import card_keys
from rulesets.witches_revel.state import Spell
from saves.campaign import Campaign
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, window

BROUGHT = "@Ann bring Furnace Choir; @Bo bring Midnight Minuet"


def test_a_whole_game_is_played_by_keys_alone_and_resumed_in_the_middle_of_a_turn(library):
    with window() as screen:
        screen.press("n " + str(game_keys().index("witches-revel") + 1)).type("Ann, Bo").press(
            "enter"
        )
        screen.wait_for("Ann's turn")
        screen.press("s 1 4 enter  h 1 3 enter  s 2 5 enter  p  p")
        assert "Ann wins round 1: 2 lanes to 0." in screen.words
        screen.press("s 3 2 enter  w enter  + +")
    with window() as screen:
        assert "Bo's turn" in screen.press("enter").text
        assert "Passion 1" in screen.press("u").text
        screen.press("t 3 s 1 enter  s 1 1 enter  p  s 2 1 enter  p  p")
        assert "Bo draws 1 life, leaving 0." in screen.words
        screen.press("p  s 4 1 enter  S")
        assert "Ann wins the game." in screen.words
    assert Campaign(library.listings()[0].folder).table.winner == "p1"


def test_a_remembered_card_is_played_by_its_first_letters():
    campaign = saved(script="strike 1 4 Cinder Lash")
    with window(campaign) as screen:
        screen.press("s 2 cin enter")
    assert campaign.table.players[1].spot(2).spells == [Spell("strike", 4, "Cinder Lash")]


def test_a_stitch_asks_which_lane_the_spell_comes_from_only_between_two():
    campaign = saved(script="strike 1 3; pass; strike 3 4; pass")
    with window(campaign) as screen:
        assert "Say which lane" in screen.press("t 2 s 2 enter").text
        screen.press("1  p  t 4 s 1 enter")
    assert [spot.power for spot in campaign.table.players[0].lanes] == [0, 3 + 2, 0, 4 + 1]


def test_the_effect_of_a_starter_card_goes_to_the_witch_who_played_it():
    campaign = saved(script="starter Furnace Choir")
    with window(campaign) as screen:
        screen.press("s 1 spa enter")
    table = campaign.table
    assert ([each.passion for each in table.players], table.turn) == ([2, 0], "p2")


def test_a_known_card_takes_four_keys_at_most_and_one_for_each_real_choice():
    campaign = saved(script=BROUGHT)
    keys = card_keys(campaign.table, campaign.table.players[0])
    keys |= card_keys(campaign.table, campaign.table.players[1])
    turns = [
        (["s", "1", keys["Spark Hymn"]], []),
        (["h", "1", keys["Lace Fan"]], []),
        (["t", "2", keys["Bellows Roar"], "enter"], ["y"]),
        (["s", "2", keys["Sidelong Step"]], ["4"]),
        (["w", keys["Ring of Firebricks"]], []),
        (["v", keys["Opening Curtsy"], "1"], []),
    ]
    with window(campaign) as screen:
        for card, choices in turns:
            before = campaign.table.turn
            screen.press(" ".join(card + choices))
            assert len(card) <= 4
            assert campaign.table.turn != before
    ann, bo = campaign.table.players
    assert (ann.passion, ann.spot(2).boosts, ann.ward.name) == (
        2 + 1 + 2 - 3,
        3,
        "Ring of Firebricks",
    )
    assert (bo.grace, bo.spot(4).names, bo.spot(1).names) == (3, ["Lace Fan"], ["Opening Curtsy"])


def test_the_board_shows_each_witch_with_only_her_own_resources_and_cards():
    with window(saved(script=BROUGHT)) as screen:
        far, near = screen.text.split("open", 1)
        assert ("Isaude" in far, "Grace 0" in far, "Passion" in far) == (True, True, False)
        assert ("Ottilie" in near, "Passion 0" in near, "Grace 0" in near) == (True, True, False)
        picker = screen.press("s 1").text
        assert ("Open the Kiln" in picker, "Opening Curtsy" in picker) == (True, False)


def test_a_waiting_choice_is_shown_whole_and_is_there_after_a_restart():
    campaign = saved(script=f"{BROUGHT}; gain passion 3; strike 1 Bellows Roar")
    with window(Campaign(campaign.folder)) as screen:
        assert "you may spend 3 Passion to put two +1s on this." in screen.words
        assert "Bo's turn" in screen.press("n").text


def test_a_dealt_hand_is_shown_at_the_shared_window_only_when_asked_for():
    campaign = saved(dealt=True, script="pass")
    ann = campaign.table.players[0]
    key = card_keys(campaign.table, ann)[ann.hand[0]]
    with window(campaign) as screen:
        assert not any(name in screen.text for name in ann.hand)
        screen.press("v")
        assert all(name in screen.text for name in ann.hand)
        screen.press(key)
    assert campaign.table.players[0].discards == ann.hand[:1]


def test_the_card_form_shows_what_is_understood_as_the_text_is_typed():
    with window(saved(script="card strike 2 Pyre")) as screen:
        screen.press("c enter tab tab tab tab tab").type("When played, gain 2 Passion")
        assert "Automatic: When played, gain 2 Passion." in screen.words
        screen.type(" at dusk")
        assert "Reminder: When played, gain 2 Passion at dusk." in screen.words
        assert "This would work: When played, gain 2 Passion." in screen.words


def test_a_final_turn_with_stamina_left_goes_on_offering_its_actions():
    with window(saved(script="set Ann.stamina 0; pass; keep; strike 1 1")) as screen:
        assert "s Strike" in screen.text


def test_no_count_is_cut_from_a_crowded_row():
    script = """
        ward Hearthstone of the Old Queen; score; counter Embers; counter Soot
        strike 1 1; pass; stitch 1 strike 1; @Ann gain offering 4; @Ann gain grace
    """
    with window(saved(script=script)) as screen:
        assert "Fatigued Eldritch Surge Grace 1 Embers 0 Soot 0 Wards lost 1" in screen.words


def test_tab_aims_one_effect_at_the_other_witch():
    campaign = saved(script="strike 1 3")
    with window(campaign) as screen:
        screen.press("tab b 1 enter +")
    ann, bo = campaign.table.players
    assert (ann.power, ann.passion, bo.passion) == (4, 0, 1)


def test_a_strike_is_played_with_the_mouse_alone():
    campaign = saved()
    with window(campaign) as screen:
        screen.click_at(28, 11).click("Strike").click(" 7 ").click("Enter OK")
    assert campaign.table.players[0].spot(2).power == 7


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_in_mid_game(snap_compare, library, size):
    campaign = make_demo(library, load_game("witches-revel"))
    assert snap_compare(app_for(campaign), terminal_size=size)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_with_long_names_and_every_resource(snap_compare, size):
    script = """
        ward Hearthstone of the Old Queen; gain offering 2; gain grace; counter Embers
        shield 1 3 The Veil of a Thousand Ashen Moths; gain offering 4; strike 2 12
        gain grace; stitch 1 strike 10 Cinder Lash; boost 2 3
    """
    campaign = saved(script=script, players="Wilhelmina Featherstonehaugh,[/] 魔女")
    assert snap_compare(app_for(campaign), terminal_size=size)


def test_f_goes_back_into_the_turn_for_the_cards_effect():
    campaign = saved()
    with window(campaign) as screen:
        assert "f Its effect" in screen.text
        screen.press("s13 enter f b12 enter space")
    assert (campaign.table.players[0].power, campaign.table.turn) == (3 + 2, "p2")


def test_a_stitchs_form_grows_as_it_is_filled_in_at_full_speed():
    campaign = saved(script="strike 2 4; pass")
    with window(campaign) as screen:
        screen.press(".").type("Stitch").press("enter 3 tab st tab 2 enter")
    assert campaign.table.players[0].spot(3).power == 4 + 2


def test_a_question_is_still_shown_when_a_long_result_covers_the_board():
    played = "strike 1 Spark Hymn; shield 1 Graceful Exit; shield 2 Banked Coals; choose no; pass"
    campaign = saved(script=f"{BROUGHT}; {played}")
    keys = card_keys(campaign.table, campaign.table.players[0])
    with window(campaign) as screen:
        screen.press(f"t 2 {keys['Spark Hymn']} enter")
        assert "│ Ann stitches lane 2" in screen.text
        assert "▶ Bo: Graceful Exit: As your turn starts, you may discard this to" in screen.text
        assert "Bo's turn" in screen.press("n").text
