"""From an empty data folder to the first move of each game."""

import pytest

from rulesets.core.game.catalog import game_keys, load_game, title_of
from saves.campaign import Campaign
from tests.support.games import saved
from tests.support.screens import SIZES, window
from tui.dialogs.checklist import Checklist

FIRST_MOVES = {
    "divergence": ("i s 3 4 5 6 enter", "stats"),
    "fight": ("A", "place"),
    "perfect-draw": ("4 1", "playbook"),
    "tarrasque": ("c 3 enter", "encounter"),
    "toss-of-war": ("7 b 2", "toss"),
    "witches-revel": ("s 2 5 enter", "strike"),
}
every_game = pytest.mark.parametrize("key", game_keys())
with_a_checklist = pytest.mark.parametrize("key", sorted({*game_keys()} - {"toss-of-war"}))


def to_the_form(screen, key):
    return screen.press("down " * game_keys().index(key) + "enter").type("Ann, Bo")


def text_of_help(screen):
    """Without the scroll bar, which is in the last two columns."""
    return " ".join(word for row in screen.text.splitlines() for word in row[:78].split())


def last_line(screen):
    return next(screen.board.session.log()).line


@every_game
def test_arrows_and_enter_lead_to_the_first_move(key):
    keys, verb = FIRST_MOVES[key]
    with window() as screen:
        to_the_form(screen, key).press("enter")
        assert screen.board.game.key == key
        assert "Setting up" in screen.text or "Step 1 of 9" in screen.text
        screen.press(f"escape {keys}")
        assert verb in last_line(screen)


def test_the_theme_can_be_changed_on_the_first_screen():
    with window() as screen:
        screen.call(setattr, screen.app, "theme", "tableside-light")
        assert title_of("fight") in screen.text


def test_the_mouse_picks_a_game_and_ticks_off_its_steps():
    with window() as screen:
        screen.click(title_of("fight")).click(title_of("fight"))
        screen.click("Enter Start").wait_for("Setting up")
        assert "✓ Take a deck each" in screen.click("Take a deck each").text
        screen.click("Shuffle and draw five").click("Done, next")
        assert screen.top is screen.board


@with_a_checklist
def test_enter_goes_through_every_step_and_makes_no_move(key):
    with window(saved(key), sets_up=True) as screen:
        for task in load_game(key).guide.setup:
            if task.cards != "dealt":
                assert task.how in screen.words
                screen.press("enter")
        assert screen.top is screen.board
        assert not screen.board.session.has_begun


@with_a_checklist
def test_a_move_typed_at_the_checklist_skips_it_and_is_made(key):
    keys, verb = FIRST_MOVES[key]
    with window(saved(key), sets_up=True) as screen:
        assert isinstance(screen.top, Checklist)
        assert verb in last_line(screen.press(keys))


def test_tab_space_a_paste_and_the_palette_reach_the_board_too():
    with window(saved("divergence", name="Tab"), sets_up=True) as screen:
        assert screen.press("tab").board.actor.name == "Bo"
    with window(saved("fight", name="Space"), sets_up=True) as screen:
        assert screen.press("space").top is screen.board
        assert screen.board.notice
    with window(saved(name="Paste"), sets_up=True) as screen:
        assert "strike 1 4" in last_line(screen.paste("strike 1 4").press("enter"))
    with window(saved(name="Palette"), sets_up=True) as screen:
        screen.press("ctrl+p").type("change a house rule").press("enter").wait_for("House rule")
        assert screen.press("escape").top is screen.board


def test_a_dealt_campaign_is_not_told_to_shuffle():
    with window(saved("tarrasque", dealt=True), sets_up=True) as screen:
        assert "Look at your hands" in screen.text
        assert "Shuffle and deal" not in screen.text
        assert "Shuffle and deal" not in screen.press("? /").type("setting up").text


def test_the_checklist_stays_away_once_play_has_begun_until_it_is_asked_for():
    with window(saved(script="strike 1 4"), sets_up=True) as screen:
        assert screen.top is screen.board
        screen.press(".").type("setting up").press("enter").wait_for("Put out your witch")


@every_game
def test_house_rules_are_one_step_in_and_fit_in_plain_words(key):
    rules = load_game(key).house_rules
    with window(size=SIZES[0]) as screen:
        assert rules[0].label not in to_the_form(screen, key).text
        screen.press("ctrl+r")
        for rule in rules:
            row = next(row for row in screen.text.splitlines() if rule.label in row)
            assert rule.choices.get(rule.default, "") in row
            assert rule.help in screen.words
            screen.press("tab")


def test_a_house_rule_has_the_same_words_everywhere_and_keeps_its_typed_value(library):
    with window() as screen:
        to_the_form(screen, "witches-revel").press("ctrl+r down right")
        assert "As printed, ignoring shields" in screen.text
        screen.press("enter enter ? /").type("breaks a tie")
        assert "Power that breaks a tie: As printed, ignoring shields" in screen.words
        assert Campaign(library.listings()[0].folder).table.rules.tiebreak == "raw"
        screen.press("escape escape .").type("change a house rule").press("enter")
        screen.wait_for("House rule").press("power tab net")
        assert "Net of shields" in screen.text
        assert "Power that breaks a tie: Net of shields." in screen.press("enter").words
        assert "rule tiebreak net" in last_line(screen)


@every_game
def test_help_opens_on_how_to_play(key):
    with window(saved(key), sets_up=True) as screen:
        rows = [row.strip() for row in screen.press("?").text.splitlines()]
        assert rows[2].startswith("How to play")


@every_game
def test_each_section_of_a_guide_fits_the_smallest_window(key):
    guide = load_game(key).guide
    with window(saved(key), SIZES[0]) as screen:
        screen.press("? /")
        for section in [*guide.how_to_play, *guide.rulings]:
            screen.press("ctrl+u").paste(f"{section.title} {section.points[0]}")
            assert all(point in text_of_help(screen) for point in section.points), section.title


def test_a_search_shows_a_whole_section_but_only_the_keys_that_match():
    with window(saved(), SIZES[1]) as screen:
        screen.press("? /").type("matching icons")
        assert "cannot be stitched again" in screen.words
        assert "Wards" not in screen.text
        screen.press("ctrl+u").type("rewind")
        assert "The log, to search, correct or rewind." in screen.words
        assert "Act as the next player." not in screen.words
