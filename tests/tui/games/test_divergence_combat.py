"""A fight, Jokers and named builds, by keys."""

import pytest

from tests.support.games import saved
from tests.support.screens import SIZES, window

SHEET = "stats 4 4 4 4; skill Melee 3; skill Acrobatics 2; weapon Sabre 2; armour 1"
FIGHT = "foe Ghoul 6 4 2; foe Ghoul; foe Ogre 12 6 3; combat on"


def party(script="", **setup):
    return saved("divergence", f"{SHEET}; {script}", "Ann,Bo", **setup)


def ann(campaign):
    return campaign.table.players[0]


def test_the_gm_sets_up_and_runs_a_fight_by_keys():
    campaign = party()
    with window(campaign) as screen:
        screen.press(
            "K Lich space 20 space 7 4  c  F Lich enter  F Rat space 1 space 1 space 1 enter"
        )
        assert "38%  48%  14%" in screen.press("F Ghoul space 6 space 4 2").text  # 325 of 861 pairs
        assert "✓ acted" in screen.press("M").text
        assert "Round 2" in screen.press("R X 2 enter").text
        assert "Deck 42" in screen.press("c").text
    assert [each.name for each in campaign.table.foes] == ["Lich", "Ghoul"]


@pytest.mark.parametrize(("digit", "acted"), [("1", "Ghoul"), ("2", "Ghoul 2")])
def test_a_foes_blow_is_two_keys_and_then_the_cards(digit, acted):
    campaign = party(FIGHT)
    with window(campaign) as screen:
        assert "Trauma 0: 38% · 1: 48% · 2: 14%" in screen.press(f"o {digit}").text
        screen.press("2h 9c")
        assert (screen.keys_pressed, screen.board.prompt) == (2 + 4, None)
    assert ann(campaign).trauma == ["2h"]
    assert [each.name for each in campaign.table.foes if each.acted] == [acted]


def test_in_a_dealt_campaign_a_blow_is_two_keys_and_a_foe_keeps_its_digit():
    campaign = party(f"{FIGHT}; move jk jk saved; set Ghoul.health 0", dealt=True)
    with window(campaign) as screen:
        screen.press("o 3")
    assert len(ann(campaign).deck) == 40 - 3


def test_enter_does_not_turn_the_chosen_foe_into_another():
    with window(party(FIGHT)) as screen:
        assert "suffer Ghoul 2" not in screen.press("o 1 enter").text
        assert "Name the 2 cards" in screen.text


@pytest.mark.parametrize(
    ("script", "keys", "healths"),
    [
        ("foe Ghoul 6 4 2", "A v 3h4s9d enter", [3]),
        (FIGHT, "A v 1 2c enter", [4, 6, 12]),
        (f"{FIGHT}; weapon Axe 4", "A v 2 2 Mel tab 3h4s9d enter", [6, 1, 12]),
    ],
)
def test_an_attack_asks_only_for_what_is_not_known(script, keys, healths):
    campaign = party(script)
    with window(campaign) as screen:
        assert "✓ SUCCESS" in screen.press(keys).text
    assert [each.health for each in campaign.table.foes] == healths


def test_enter_stops_between_a_pair_for_points_and_a_straight_for_trauma():
    campaign = party("combat on")
    with window(campaign) as screen:
        screen.press("v 3h3s4s5s enter")
        assert ann(campaign).draw
        screen.press("2")
    assert campaign.table.last.extra == 2


def test_an_ace_and_a_skill_that_begins_like_it_are_told_apart():
    campaign = party()
    with window(campaign) as screen:
        screen.press("w ac7d enter  w acro tab 2c8d enter")
    assert (len(ann(campaign).discard), ann(campaign).last.draw.skill) == (4, "Acrobatics")


@pytest.mark.parametrize("script", ["", FIGHT])
def test_after_a_joker_the_board_shows_the_result_calls_for_a_shuffle_and_asks(script):
    campaign = party(script)
    with window(campaign) as screen:
        screen.press("v jk9c enter enter")
        assert all(each in screen.text for each in ("✓ SUCCESS", "SHUFFLE NOW", "› consequence"))
        screen.type("The rope frays").press("enter")
        assert "SHUFFLE NOW" in screen.text
        assert "SHUFFLE NOW" not in screen.press("y").text
        assert "✓ SUCCESS" in screen.text
    assert any("Joker: The rope frays" in step.text for step in campaign.story())


def test_unseen_cards_are_reached_by_keys():
    campaign = party("move jk jk 2c 3c trauma", dealt=True)
    top = ann(campaign).deck[:3]
    with window(campaign) as screen:
        assert "Top of the deck" in screen.press("L 3").text
        screen.press("D 2 enter  h random=2 enter")
    assert (ann(campaign).discard, len(ann(campaign).trauma)) == (top[:2], 2)


def test_the_hint_for_a_swap_works_every_time():
    campaign = party()
    with window(campaign) as screen:
        screen.press("b")
        for _ in range(3):
            screen.type(screen.text.partition("as in ")[2].partition(".")[0])
        screen.type("s kc 2c")
    assert len(ann(campaign).swaps) == 4


def test_the_builder_locks_the_face_cards_and_shows_the_cost_of_suit_matches():
    campaign = party("build jc qc kc jd qd for ac 2c 3c 4c 5c")
    with window(campaign) as screen:
        screen.press("b m").wait_for("costs")
        screen.press("m L a").wait_for("yours is as good")
    assert sorted(ann(campaign).faces) == ["jc", "jd", "kc", "qc", "qd"]
    assert "ac" not in ann(campaign).outs


def test_builds_are_kept_compared_and_used_by_keys():
    campaign = party("erase Acrobatics; skill Melee 1; swap qh 9c")
    with window(campaign) as screen:
        screen.press("b v k One enter  b s kh9d escape  v k Two enter  space down down")
        assert any("45.2%" in row and "47.6% +2.4" in row for row in screen.text.splitlines())
        screen.press("up enter 1")
    assert ann(campaign).faces == ["qh"]


@pytest.mark.parametrize("size", [*SIZES, (124, 30), (100, 42)], ids=str)
def test_a_crowded_fight_is_not_cut_off_and_every_foe_can_be_seen(size):
    foes = "; ".join(f'foe "F{n}. The Ancient Wyrm" 999 19 19' for n in range(24))
    names = ",".join(f"魔女 Featherstone {n}" for n in range(10))
    campaign = saved("divergence", f"{SHEET}; armour 12; keep A; {foes}; combat on", names)
    with window(campaign, size) as screen:
        seen = "".join(screen.press("down").text for _ in range(24)) + screen.press("up " * 24).text
        assert all(f"F{n}." in seen for n in range(24))
        for keys in ("v jk2c3c enter", "2 escape", "b v"):
            assert screen.press(keys).cut_off == []
