from rulesets.core.game.catalog import game_keys
from saves.campaign import Campaign
from tests.support.screens import window

FIGHT = f"n {game_keys().index('fight') + 1} Ann,Bo "


def made(library, keys):
    with window() as screen:
        screen.press(FIGHT + keys)
        assert screen.cut_off == []
        screen.press("enter")
    return Campaign(library.listings()[0].folder).table


def decks(table):
    return [(each.name, each.deck) for each in table.players]


def test_the_short_game_is_selected_and_nobody_brings_a_deck(library):
    table = made(library, "")
    assert table.rules.health < 100
    assert decks(table) == [("Ann", ""), ("Bo", "")]


def test_the_published_game_is_one_key_away(library):
    assert made(library, "tab " * 6 + "right").rules.health == 100


def test_a_dealt_game_has_the_starters_and_each_keeps_theirs_whoever_starts(library):
    table = made(library, "tab tab right tab right")
    assert table.dealt
    assert decks(table) == [("Bo", "Patient Ox"), ("Ann", "Darting Heron")]


def test_real_starter_decks_are_picked_on_the_form(library):
    table = made(library, "tab " * 4 + "right right tab right")
    assert decks(table) == [("Ann", "Patient Ox"), ("Bo", "Darting Heron")]
