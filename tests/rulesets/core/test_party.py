"""A party's comings and goings, through Divergence Mechanism."""

from rulesets.core.table.state import MOST_PLAYERS
from tests.support.games import Tabletop, saved


def party(script="", players="Ann,Bo"):
    return Tabletop("divergence", script, players)


def names(table):
    return [member.name for member in table.table.players]


def test_whoever_joins_is_selected():
    table = party("join Dr. No; gain 2")
    assert (names(table), table["p3.points"]) == (["Ann", "Bo", "Dr. No"], 2)


def test_the_selected_character_acts_unless_another_is_named_or_has_a_draw_to_finish():
    table = party("select Bo; gain; @Ann gain 5; gain")
    assert (table["Ann.points"], table["Bo.points"]) == (5, 2)
    table.do("@Ann draw wits 2s; play; gain")
    assert (table["Ann.points"], table["Bo.points"]) == (6, 3)


def test_sitting_out_loses_nothing_and_passes_the_selection_on():
    table = party("damage 5 1 2c; draw wits 3c")
    before = table.table.players[0]
    assert table.do("away; gain")["Bo.points"] == 1
    table.illegal("@Ann damage 5 1 4c", "sitting out")
    table.invalid("select Ann", "back p1")
    table.invalid("away Ann", "already")
    assert table.do("back Ann").table.players[0] == before
    table.invalid("back Ann", "not sitting out")


def test_a_removal_is_undone_whole():
    campaign = saved("divergence", "@Bo swap qh 9c; @Bo damage 5 1 qh")
    before = campaign.tree
    assert [each.name for each in campaign.do("remove Bo").table.players] == ["Ann"]
    campaign.do("undo")
    assert campaign.tree == before


def test_a_seat_is_never_given_twice():
    assert [each.id for each in party("remove Bo; join Cy").table.players] == ["p1", "p3"]


def test_two_of_one_name_are_told_apart_by_seat_until_one_is_renamed():
    table = party("join Ann")
    table.invalid("remove Ann", "p1 or p3")
    assert names(table.do("@p3 rename Annie; remove Ann")) == ["Bo", "Annie"]


def test_an_empty_party_says_how_to_begin():
    table = party("remove Ann; remove Bo")
    table.invalid("gain", "join NAME")
    assert "join NAME" in table.do("show").said


def test_a_party_has_a_limit():
    table = party(players=",".join(f"Hand {n}" for n in range(MOST_PLAYERS)))
    table.invalid("join One More", f"{MOST_PLAYERS} at most")
