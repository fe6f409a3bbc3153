"""Completing and searching for known names in the app."""

from tests.support.games import saved
from tests.support.screens import window


def test_enter_completes_a_ward_and_quotes_make_a_new_one():
    campaign = saved(script="card ward Ring of Fire")
    with window(campaign) as screen:
        assert 'put a new one in "quotes"' in screen.press("w ring").text
        screen.press('enter  w "ring" enter')
    assert [each.ward.name for each in campaign.table.players] == ["Ring of Fire", "ring"]


def test_a_form_makes_no_twin_from_part_of_a_name():
    campaign = saved(script="card ward Ring of Fire")
    with window(campaign) as screen:
        assert "Did you mean Ring of Fire?" in screen.press("ctrl+p ward enter ring enter").words
        screen.type(" of fire").press("enter")
    assert campaign.table.players[0].ward.name == "Ring of Fire"


def test_a_list_is_searched_and_a_card_is_played_without_accents():
    campaign = saved(script="card strike 3 Crème Brûlée; card strike 1 Axe")
    with window(campaign) as screen:
        text = screen.press("c / brulee enter").text
        assert "Crème Brûlée" in text
        assert "Axe" not in text
        screen.press("escape escape  s 1 creme enter")
    assert campaign.table.players[0].spot(1).power == 3
