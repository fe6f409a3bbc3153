import pytest
from textual import events

from rulesets.core.game.catalog import load_game
from saves.campaign import Campaign
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, keys_of, window

OPENED = "toss 10 a2; toss 10 d3; value a2 6; value d3 4"


def game(script="", *rules, **setup):
    return saved("toss-of-war", script, rules=rules, **setup)


def last_line(campaign):
    return next(campaign.story()).line


def test_the_checklist_builds_the_picture_and_names_the_cards_to_remove():
    with window(game()) as screen:
        assert "A♥" not in screen.text
        assert "A♥" in screen.press("enter").text
        assert screen.press("enter " * 4).text.count("░?♣░") == 8
        assert "takes out the 4 and the 10" in screen.press("enter enter a 4 10").words
        assert "Ann has the box" in screen.press("enter enter").text
        assert "Step 1 of 9" in screen.press("S").text


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_step_of_the_checklist_is_shown_whole(size):
    campaign = game(players="Wilhelmina Featherstonehaugh,Bartholomew Cholmondeley")
    with window(campaign, size) as screen:
        for _ in range(9):
            assert screen.cut_off == []
            assert not any(row[size[0] // 2 + 4 :].endswith("…") for row in screen.text.split("\n"))
            screen.press("enter")


def test_a_game_is_won_by_taking_every_stack_by_keys_alone():
    campaign = game()
    with window(campaign) as screen:
        screen.press("escape  9b2 2b2  8c3 3c3  7d2 m  6a3 m  5a4 m right")
        assert campaign.table.stacks_of(campaign.table.side("red")) == 15
        screen.press("4d4 m")
        assert "Ann controls the whole field. Ann wins the game." in screen.words
        assert "Split the pack" in screen.press("R").text


def test_a_game_is_won_by_killing_every_card_by_keys_alone():
    with window(game()) as screen:
        screen.press("escape  2a4 9a4  8a4 3a4  7a4 4a4  6a4 5a4  5a4 6a4  10a4 10a4")
        assert "Ann has no numbered card left. Bo wins the game." in screen.words


def test_a_game_is_drawn_when_both_run_out_by_keys_alone():
    with window(game()) as screen:
        screen.press("escape  2a2 2d3  v 10 9")
        screen.press("3d3 3a2  4a2 4d3  5d3 5a2  6a2 6d3  7d3 7a2  2a2 2d3")
        assert "Neither side has a numbered card left. The game is drawn." in screen.words


@pytest.mark.parametrize(("rule", "reason"), [("rounds=2", "last round"), ("target=6", "target")])
def test_a_game_ends_at_its_limit_by_keys_alone(rule, reason):
    with window(game("", rule)) as screen:
        screen.press("escape  2a2 2d3  3b2 m")
        assert reason in screen.words
        assert "Ann wins the game." in screen.words


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("7 c 3", "toss 7 c3"),
        ("c 3 7", "toss 7 c3"),
        ("7 up up right enter", "toss 7 c3"),
        ("j d 4", "toss jk d4"),
        ("7 escape 8 a 1", "toss 8 a1"),
        ("7 b 9 b 1", "toss 7 b1"),
        ("7 m", "miss 7"),
        ("7c3 t 5 c 2", "toss 5 c2 touching"),
        ("jc3 m 8", "retrieve 8"),
        ("jc3 m d", "retrieve discard"),
        ("jc3 m x", "retrieve nothing"),
    ],
)
def test_a_toss_is_a_card_and_a_stack_by_name_or_by_arrows(keys, line):
    campaign = game(OPENED)
    with window(campaign) as screen:
        screen.press(keys)
    assert last_line(campaign) == line


@pytest.mark.parametrize(
    ("script", "keys"),
    [
        (OPENED, "7"),
        ("toss 6 a4; miss", ""),
        ("toss 6 a4; miss", "stop"),
        ("toss jk a4; miss", ""),
    ],
)
def test_a_stray_enter_or_space_records_nothing(script, keys):
    campaign = game(script)
    before = campaign.version
    with window(campaign) as screen:
        screen.press(f"{keys} enter space")
    assert campaign.version == before


def test_the_cards_still_touch_after_a_misread_one_is_refused():
    campaign = game("aside 8 9; toss 7 b2")
    with window(campaign) as screen:
        screen.press("t 8b3 6b3")
    assert last_line(campaign) == "toss 6 b3 touching"


@pytest.mark.parametrize("first", ["7b2", "7b1"])
def test_touching_said_too_late_is_explained_and_not_carried_over(first):
    with window(game()) as screen:
        assert "u takes it back" in screen.press(f"escape {first} 4b3 t").words
        assert not screen.top.entry.touching


@pytest.mark.parametrize("script", ["", "toss 7 b2"])
def test_the_word_toss_typed_at_the_board_begins_a_line_and_is_not_touching(script):
    campaign = game(script)
    with window(campaign) as screen:
        assert not screen.press("escape t o s s").top.entry.touching
        screen.press("space 5 space c 3 enter")
    assert last_line(campaign) == "toss 5 c3"


def test_the_report_of_a_long_path_leaves_the_grid_in_view():
    taken = "; ".join(f"set {name}.owner black" for name in ("a1", "b1", "c1", "d1", "a2", "a3"))
    campaign = game(f"{taken}; set a2.black 2; set a3.black 3; toss 10 d4; toss 9 c1")
    with window(campaign) as screen:
        screen.press("p").wait_for("Best:").press("f")
        assert "Ann flips c4 b4 a4 a3 a2 a1 for 9 power." in screen.words
        assert all(f" {column}1 " in screen.text.split("\n")[13] for column in "abcd")
        assert "Discards" in screen.text.split("\n")[16]


def test_the_list_of_corrections_has_each_count_of_cards_once():
    with window(game(OPENED)) as screen:
        assert screen.press("e a l i v e").text.count(".alive") == 2


def test_the_cursor_leaves_the_opposing_card_in_view():
    with window(game("toss 10 b2")) as screen:
        assert "[10♦]here" in screen.press("5 up").text


def test_a_step_is_one_key_and_a_move_resumes_where_it_was():
    campaign = game("toss 6 b4; miss")
    with window(campaign) as screen:
        assert all(mark in screen.text for mark in ("← −1", "→ −1", "↓ all"))
        assert "5 − 1 = 4 power" in screen.press("right").text
    with window(Campaign(campaign.folder)) as screen:
        assert "Ann has 4 power" in screen.text
        assert "red already" in screen.press("left").text
        assert "stops on c4" in screen.press("x").text


def test_a_diagonal_step_is_one_key_of_the_keypad():
    campaign = game("toss 6 b1; miss", "diagonal=yes")
    with window(campaign) as screen:
        screen.press("9")
    assert last_line(campaign) == "move c2"


def test_the_values_that_have_shown_are_offered_and_taken_in_a_row():
    campaign = game("toss 7 b2; toss 5 c3")
    with window(campaign) as screen:
        assert "Unread: b2 c3." in screen.text
        assert "Unread" not in screen.press("v 10 4").text
    assert [campaign.table.stack(name).face_up for name in ("b2", "c3")] == [10, 4]


@pytest.mark.parametrize(("number", "owner"), [("3", "red"), ("9", "black")])
def test_a_step_onto_an_unread_stack_takes_its_value_and_goes_on_if_it_can(number, owner):
    campaign = game("toss 2 a2; toss 2 c3; toss 7 c4; miss")
    with window(campaign) as screen:
        assert "face up on c3" in screen.press("down").text
        screen.press(number)
    stack = campaign.table.stack("c3")
    assert (stack.black, stack.owner) == (int(number), owner)


def test_a_players_window_offers_the_steps_only_on_their_own_move():
    campaign = game("toss 6 b4; miss")
    with window(campaign, viewer="p2") as screen:
        assert "x Stop" not in screen.text
        assert "Not now" in screen.press("right").text
    with window(campaign, viewer="p1") as screen:
        assert "stops on b4" in screen.click("x Stop").text


def test_the_best_path_shows_only_on_request_and_f_takes_it():
    campaign = game("toss 6 a4; miss")
    with window(campaign) as screen:
        assert "step 1" not in screen.press("f").text
        assert "step 4" in screen.press("p").wait_for("Best: b4 c4 d4 d3").text
        assert "red 9, black 0" in screen.press("f").words


def test_a_round_is_played_with_the_mouse_alone():
    campaign = game(OPENED)
    with window(campaign) as screen:
        screen.click(" 7 ").click("b4").click("a1").click(" JK").click("c4").click("x Stop")
        screen.click("d Discard")
    lines = [step.line for step in campaign.story()][:5]
    assert lines == ["retrieve discard", "stop", "move c4", "toss jk a1", "toss 7 b4"]


@pytest.mark.parametrize("wheel", [events.MouseScrollUp, events.MouseScrollDown])
def test_the_mouse_wheel_never_moves_a_card(wheel):
    campaign = game("set b2.owner red; set b2.red 5; set b1.owner black; toss 6 b2; miss")
    with window(campaign) as screen:
        screen.app.screen.post_message(wheel(None, 5, 5, 0, 0, 0, False, False, False))
        screen.wait(0.05)
    assert last_line(campaign) == "miss"


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_in_mid_move(snap_compare, library, size):
    campaign = make_demo(library, load_game("toss-of-war"))
    assert snap_compare(app_for(campaign), terminal_size=size)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_set_up_with_long_names(snap_compare, size):
    campaign = game("aside 4 9", players="Wilhelmina Featherstonehaugh,[/] 魔女")
    assert snap_compare(app_for(campaign), press=list(keys_of("enter " * 6)), terminal_size=size)


def test_a_game_that_drags_offers_a_limit_on_one_key():
    with window(game("set round 20; miss; miss")) as screen:
        assert "Press L to play only 5 more rounds" in screen.text
        assert "Round 21 of 25" in screen.press("L").text
