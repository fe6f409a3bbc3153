"""The Judge's page."""

import pytest

from rulesets.perfect_draw.game import GAME
from saves.campaign import Campaign
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, window


def test_an_opponent_is_made_from_the_home_screen_by_keys():
    folder = saved("perfect-draw", "note Begun", "Mara").folder
    with window() as screen:
        screen.press("j")
        screen.press("o Vane enter right enter Tall enter down down enter 6 enter")
        screen.press("f Imp enter r Blocker enter a f escape enter 2 Zombie enter")
        assert "★ Imp" in screen.text
        assert screen.cut_off == []
    (vane,) = Campaign(folder).table.opponents
    assert (vane.description, vane.life, [c.name for c in vane.deck]) == (
        "Tall",
        6,
        ["Imp", "Zombie"],
    )


def test_the_shared_window_sees_a_scene_only_once_it_is_revealed(library):
    with window(make_demo(library, GAME)) as screen:
        text = screen.press("J").text
        assert (
            "hidden prep" in text,
            "vault" in text.partition("Last time")[0],
            "Vane" in text,
        ) == (True, False, False)
        screen.press("w down enter enter escape")  # which only opens the editor
        assert not screen.board.table.writings[0].revealed
        assert "sealed cards" in screen.press("R enter w J").text
        assert screen.board.seat.is_shared


def test_a_note_typed_in_the_judges_window_stays_off_the_home_screen(library):
    with window(make_demo(library, GAME), viewer="judge") as screen:
        assert "Traitor" in screen.press("n Traitor enter").text
        assert "Traitor" not in screen.press("q").text


def test_an_opponent_is_exported_and_imported_from_the_page(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = make_demo(library, GAME)
    with window(campaign, viewer="judge") as screen:
        screen.press("X 1 enter i").type("director-vane.toml").press("enter 2")
    assert [each.name for each in campaign.table.opponents] == [
        "Director Vane",
        "Director Vane (2)",
    ]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_judges_page(snap_compare, library, size):
    app = app_for(make_demo(library, GAME), "judge")
    assert snap_compare(app, press=["right", "down", "down", "down"], terminal_size=size)


def test_an_opponents_card_opens_filled_in_and_is_reworked(library):
    campaign = make_demo(library, GAME)
    campaign.do("copy-opponent Director Vane")
    with window(campaign, viewer="judge") as screen:
        assert "Gain control" in screen.press("down right down down down enter 1").text
        screen.press("n ! enter f")
    assert [each.deck[0].name for each in campaign.table.opponents] == [
        "Hostile Takeover",
        "Hostile Takeover!",
    ]
