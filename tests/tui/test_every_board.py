"""What has to hold of every board."""

import inspect
import random
import re
from collections import Counter
from contextlib import suppress

import pytest
from textual.screen import Screen

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Refusal
from rulesets.core.game.catalog import game_keys, load_game
from saves.demo import make_demo
from saves.session import Session
from tests.support.games import saved
from tests.support.random_lines import random_line
from tests.support.screens import SIZES, window
from tui.app import board_for
from tui.screens.game.screen import Board

every_game = pytest.mark.parametrize("key", game_keys())
AWKWARD_NAMES = [
    "[/]",
    "Wilhelmina Featherstonehaugh-Cholmondeley",
    "魔女の宴の主催者さん",
    "gm",
    "p1",
]


def awkward_campaign(key):
    game = load_game(key)
    names = AWKWARD_NAMES[: max(game.fewest_players, min(game.most_players, 5))]
    return saved(key, players=",".join(names), name="[@click=app.quit]x[/] " * 3)


def assert_sound(screen, after):
    board = screen.top
    assert screen.cut_off == [], after
    for keys in (board.page_keys(), [each for each in board.listed_moves() if each.key]):
        counts = Counter(each.key for each in keys)
        assert [key for key, count in counts.items() if count > 1] == [], after


@every_game
@pytest.mark.parametrize("size", [*SIZES, (124, 30)])
@pytest.mark.parametrize("is_demo", [False, True])
def test_nothing_is_cut_off_and_no_keys_clash_under_random_play(library, key, size, is_demo):
    campaign = make_demo(library, load_game(key)) if is_demo else awkward_campaign(key)
    rng = random.Random(size[0])
    with window(campaign, size) as screen:
        board = screen.top
        for _ in range(120):
            line = random_line(campaign.game, campaign.table, rng)
            with suppress(Refusal):
                campaign.do(line)
            board.table_changed()
            board.canvas.redraw(*size)
            assert_sound(screen, line)


@every_game
@pytest.mark.parametrize("size", [(80, 24), (60, 18)])
def test_random_keys_and_clicks_never_crash_a_board(library, key, size):
    rng = random.Random(size[0])
    with window(make_demo(library, load_game(key)), size) as screen:
        board = screen.top
        for _ in range(150):
            keys = [each.key for each in board.live_keys() if each.key not in "q?l"]
            if screen.top is not board:
                screen.press("escape")
            elif rng.random() < 0.25:
                screen.click_at(rng.randrange(size[0]), rng.randrange(1, size[1] - 2))
            elif board.prompt:
                screen.press(rng.choice([*"1237h", "tab", "down", "enter", "enter", "escape"]))
            else:
                screen.press(rng.choice(keys))
        assert screen.app.is_running


@every_game
def test_help_gives_keys_rules_and_credit(library, key):
    game = load_game(key)
    with window(make_demo(library, game)) as screen:
        assert game.guide.how_to_play[0].title in screen.press("?").text
        screen.press("end").wait_for("unofficial")
        assert game.title in screen.press("escape").text


@every_game
def test_every_action_opens_as_a_form(library, key):
    game = load_game(key)
    with window(make_demo(library, game)) as screen:
        board = screen.top
        for action in game.actions.values():
            if board.session.form(Move(action)).fields:
                assert action.label in screen.call(board.open_form, Move(action)).text
                screen.press("right tab 1 tab right enter escape")
            assert screen.cut_off == [], action.verb
            while screen.top is not board:
                screen.press("escape")


@every_game
def test_a_board_hides_nothing_of_textuals_screen(library, key):
    board = board_for(library, Session(make_demo(library, load_game(key))))
    theirs = {*dir(Screen), *vars(Screen())}
    for each in type(board).__mro__[: type(board).__mro__.index(Board)]:
        source = inspect.getsource(each)
        ours = {
            *re.findall(r"self\.(\w+)(?::[^=\n]+)? = ", source),
            *re.findall(r"def (\w+)", source),
        }
        assert ours & theirs <= {"__init__"}, each
