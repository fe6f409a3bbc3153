"""Putting right an earlier step from the log."""

import pytest

from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from tests.support.duels import sheet
from tests.support.games import saved
from tests.support.screens import window


def amend(screen, steps_back, old, new):
    screen.press("l " + "down " * steps_back + "a " + "backspace " * len(old))
    return screen.type(new).press("enter")


def test_an_amended_roll_keeps_its_dice_and_takes_the_new_modifiers():
    campaign = saved("perfect-draw", "playbook prodigy passion; baggage Debt; roll danger", "Mara")
    dice = campaign.table.last.dice
    campaign.do("carry Rope")
    with window(campaign) as screen:
        words = screen.press("l down a").click("Debt").press("enter").words
    assert f"+2 Passion −1 Debt = {dice + 1}" in words
    assert campaign.table.players[0].inventory == ["Rope"]


@pytest.mark.parametrize("dealt", [False, True])
def test_a_play_amended_three_turns_back_changes_the_damage_that_followed(dealt):
    start = sheet(filler="Zombie, Leviathan, Prince, Angel")
    script = f"""
        {start}; duel finale Rival first=Rival; end; draw; play Zombie
        end; end; attack a Rival; end
    """
    campaign = saved("perfect-draw", script, "Mara", dealt=dealt)
    assert DuelReader(campaign.table).duel.duelists[0].life == 3  # a Normal warrior deals 1
    with window(campaign) as screen:
        assert "4 later steps played again" in amend(screen, 4, "Zombie", "Leviathan").words
    reader = DuelReader(campaign.table)
    rival, mara = reader.duel.duelists
    assert ([each.name for each in reader.field()], rival.life) == (["Leviathan"], 2)
    assert sorted(reader.card(n).name for n in mara.hand) == ["Angel", "Prince", "Zombie"]


def prepared_by_the_judge():
    campaign = saved("perfect-draw", sheet(), players="Mara")
    for line in ("opponent Kaiser", "prepare Wyrm strong"):
        campaign.do(line, seat=Seat("judge"))
    return campaign


@pytest.mark.parametrize(("viewer", "sees"), [("", False), ("p1", False), ("judge", True)])
def test_only_the_judges_window_is_shown_the_judges_line_to_amend(viewer, sees):
    with window(prepared_by_the_judge(), viewer=viewer) as screen:
        assert ("Wyrm" in screen.press("l a").text) == sees


@pytest.mark.parametrize("line", ["prepare Imp weak", "forget Kaiser", "amend {} note gone"])
def test_a_players_window_cannot_touch_the_judges_secrets(line):
    campaign = prepared_by_the_judge()
    with pytest.raises(Forbidden, match=r"Judge's window|not yours"):
        campaign.do(line.format(next(campaign.story()).number), seat=Seat("p1"))


def test_a_choice_made_out_of_turn_is_not_shown_to_whoever_had_the_turn():
    duel = (
        "@Mara duel filler Teo first=Teo; move Leviathan deck; effect search; end; choose Leviathan"
    )
    script = f"{sheet()}; {sheet('Teo')}; {duel}"
    campaign = saved("perfect-draw", script, players="Mara,Teo", dealt=True)
    with window(campaign, viewer="p1") as screen:
        assert "Leviathan" not in screen.press("l a").text
