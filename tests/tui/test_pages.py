"""Which character a party's board shows, when several windows are open."""

import pytest

from saves.campaign import Campaign
from tests.support.games import lines_of, saved
from tests.support.screens import window


def elsewhere(screen, campaign, script):
    for line in lines_of(script):
        Campaign(campaign.folder).do(line)
    screen.call(screen.board.session.refresh)


def wounded(campaign):
    return [each.name for each in campaign.table.players if each.trauma]


@pytest.mark.parametrize("viewer", ["", "gm"])
@pytest.mark.parametrize("line", ["@Bo draw wits 9c", "select Bo", "join Cy"])
def test_a_step_elsewhere_does_not_change_who_is_wounded(viewer, line):
    campaign = saved("divergence")
    with window(campaign, viewer=viewer) as screen:
        elsewhere(screen, campaign, line)
        screen.press("d 5 1 space 2h enter d 5 1 space 3h enter")
    assert wounded(campaign) == ["Ann"]


@pytest.mark.parametrize("line", ["@Bo draw wits 9c", "select Bo"])
def test_nor_does_it_once_the_draw_on_show_is_finished(line):
    campaign = saved("divergence", "draw wits 9c")
    with window(campaign) as screen:
        elsewhere(screen, campaign, line)
        screen.press("enter d 5 1 space 2h enter")
    assert wounded(campaign) == ["Ann"]


@pytest.mark.parametrize(("line", "name"), [("select Bo", "Bo"), ("join Di", "Di")])
def test_selecting_or_joining_here_shows_that_character(line, name):
    campaign = saved("divergence", players="Ann,Bo,Cy")
    with window(campaign) as screen:
        elsewhere(screen, campaign, "select Bo; @Cy draw wits 9c")
        screen.line(line).press("d 5 1 space 2h enter")
    assert wounded(campaign) == [name]


def test_a_draw_typed_here_for_another_is_shown_until_it_is_played():
    campaign = saved("divergence")
    with window(campaign) as screen:
        screen.line("@Bo draw wits 9c").press("enter d 5 1 space 2h enter")
    assert (campaign.table.players[1].discard, wounded(campaign)) == (["9c"], ["Ann"])


def test_a_character_imported_here_is_shown(tmp_path):
    file = tmp_path / "cy.toml"
    file.write_text('format = 1\ngame = "divergence"\n[character]\nname = "Cy"\n')
    with window(saved("divergence")) as screen:
        screen.press("tab").call(screen.board.bring_in, file)
        assert screen.board.actor.name == "Cy"


@pytest.mark.parametrize("line", ["select Bo", "join Cy"])
def test_a_perfect_draw_sheet_stays_open_too(line):
    campaign = saved("perfect-draw")
    with window(campaign) as screen:
        page = screen.board.page
        elsewhere(screen, campaign, line)
        assert (screen.board.actor.name, screen.board.page) == ("Ann", page)
