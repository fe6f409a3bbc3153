"""What every board shares, tried on Witches' Revel; and the home screen."""

import re
import threading
from datetime import timedelta

import pytest

from rulesets.core.actions.moves import Move
from rulesets.core.common import actions
from rulesets.core.common.actions import set_
from rulesets.core.game.catalog import game_keys
from rulesets.witches_revel.effects import discard
from saves import campaign as campaign_module
from saves.campaign import Campaign
from saves.records import now
from tests.support.games import saved
from tests.support.screens import SIZES, window


def ann(campaign):
    return campaign.table.players[0]


def test_a_refusal_gives_the_rule_and_one_key_to_do_it_anyway():
    campaign = saved(script="strike 1 4; pass")
    with window(campaign) as screen:
        assert "already has a strike in lane 1" in screen.press("s 1 2 enter").text
        screen.press("!")
        assert ann(campaign).power == 2
        version = campaign.version
        screen.press("!")
        assert campaign.version == version


def test_bad_input_keeps_what_was_typed():
    with window(saved()) as screen:
        screen.line("strike 9 4 Cinder Lash")
        assert "from 1 to 4" in screen.text
        screen.press("home " + "right " * 7 + "delete 2 enter")
        assert "Ann strikes lane 2 for 4 with Cinder Lash." in screen.text


def test_the_prompt_completes_previews_and_recalls():
    campaign = saved()
    with window(campaign) as screen:
        assert "→ Ann gains 1 Passion" in screen.press(": gai tab pas tab").text
        screen.press("enter : up enter")
    assert ann(campaign).passion == 2


def test_answering_what_a_line_lacked_performs_it():
    campaign = saved(script="strike 1 3; pass")
    with window(campaign) as screen:
        screen.press("t 2 s 2 enter 1")
    assert ann(campaign).spot(2).power == 5


def test_a_preview_never_shows_what_chance_will_give():
    with window(saved(script="concede")) as screen:
        assert "coin" not in screen.press(":").type("rematch ").text


def test_any_number_is_corrected_by_keys_or_by_a_click():
    campaign = saved()
    with window(campaign) as screen:
        screen.press("e 2 1 enter").click("Lives", -1).press("0 enter")
    assert (ann(campaign).stamina, ann(campaign).lives) == (1, 0)


def test_the_palette_opens_an_action_as_a_form():
    campaign = saved()
    with window(campaign) as screen:
        screen.press("ctrl+p").type("strike").press("enter")
        screen.press("9 enter")
        assert "from 1 to 4" in screen.text
        screen.press("backspace 3 tab 6 tab").type("Pyre 2").press("enter")
        assert "Ann strikes lane 3 for 6 with Pyre 2." in screen.text


def test_no_color_leaves_only_greys(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with window(saved(script="strike 1 4")) as screen:
        colours = re.findall(r"-r\d+ \{ fill: #(..)(..)(..)", screen.picture())
    assert len(colours) > 3
    assert {each for each in colours if len(set(each)) > 1} <= {("c5", "c8", "c6")}  # the frame's


def test_a_step_is_amended_from_the_log():
    campaign = saved(script="strike 1 4; pass; strike 2 1")
    with window(campaign) as screen:
        screen.press("l down down a tab 6 enter")
        assert "Step 1 amended" in screen.text
        assert ann(campaign).power == 7
        screen.press("u")
    assert ann(campaign).power == 5


def test_the_log_is_searched_and_rewinds():
    campaign = saved(script="bookmark calm;" + "gain passion;" * 300)
    with window(campaign) as screen:
        screen.press("l / calm enter").wait_for("Bookmark: calm").press("w")
    assert ann(campaign).passion == 0


def test_the_log_is_grouped_by_evening_and_a_return_opens_with_last_time(monkeypatch):
    monkeypatch.setattr(campaign_module, "now", lambda: now() - timedelta(days=30))
    campaign = saved(script="note Bo owes a rematch; pass")
    monkeypatch.undo()
    with window(campaign) as screen:
        assert "╭ Last time" in screen.text
        assert "Note: Bo owes a rematch" in screen.text
        screen.press("p l")
        assert f"{now() - timedelta(days=30):%B %Y}" in screen.text.split("Bo passes.")[1]


@pytest.mark.parametrize(
    ("after", "is_pinned"), [("", False), ("; pass" + "; gain passion" * 4, True)]
)
def test_a_resumed_board_shows_the_last_note_once(after, is_pinned):
    with window(saved(script="note Bo owes a rematch" + after)) as screen:
        assert screen.text.count("Bo owes a rematch") == 1
        assert ("Last time" in screen.text) == is_pinned


def test_a_broken_edit_is_shown_and_mended_with_one_key():
    campaign = saved(script="gain passion 7")
    with window(campaign) as screen:
        (campaign.folder / "state.toml").write_text("oops")
        assert "NOT SAVING" in screen.wait_for("state.toml is not valid").text
        assert "Passion 8" in screen.press("! +").text


def test_the_state_file_follows_a_key_at_once_and_a_quick_exit_too():
    campaign = saved()
    path = campaign.folder / "state.toml"
    with window(campaign) as screen:
        screen.press("+").wait(0.1)
        assert "passion = 1" in path.read_text("utf-8")
        screen.press("+")
    assert "passion = 2" in path.read_text("utf-8")


def test_a_failed_save_is_said_and_the_screen_shows_what_is_on_disk(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    campaign = saved()
    with window(campaign) as screen:
        monkeypatch.setattr("os.fsync", full)
        assert "no space left on device" in screen.press("+").words
        assert "Passion 1" not in screen.text
    assert ann(Campaign(campaign.folder)).passion == 0


@pytest.mark.parametrize("opened", ["prompt", "menu", "form"])
def test_whatever_is_left_open_while_the_table_changes_never_acts_on_the_wrong_card(opened):
    campaign = saved(script="strike 1 4 Pyre; pass")
    with window(campaign) as screen:
        if opened == "form":
            screen.call(screen.top.open_form, Move(discard))
        else:
            screen.press("x") if opened == "prompt" else screen.click("Pyre")
        other = Campaign(campaign.folder)
        other.do("move 1 2"), other.do("strike! 1 9")
        screen.wait(0.7)
        screen.click("Discard") if opened == "menu" else screen.press(
            "1" + " enter" * (opened == "form")
        )
        assert "Look again" in screen.words
    assert ann(campaign).power == 13


def test_a_pasted_line_waits_for_enter():
    campaign = saved()
    with window(campaign) as screen:
        screen.paste("gain passion 3\n")
        assert ann(campaign).passion == 0
        screen.press("enter")
    assert ann(campaign).passion == 3


def test_markup_in_a_name_is_text_on_every_screen():
    name = "[/][@click=app.quit]"
    saved(players=f"{name},Bo", name=name, script=f"note {name}; strike 1 1 {name}")
    with window() as screen:
        for keys in ("", "enter", "l", "escape e"):
            assert name in screen.press(keys).text
        assert name in screen.call(screen.top.open_form, Move(set_)).text


def test_home_searches_renames_copies_deletes_and_restores(library):
    saved(name="Tuesday", players="Cy,Di")
    saved(name="Friday")
    with window() as screen:
        screen.press("/ cy enter e ctrl+u Monday enter escape c enter")
        assert {each.name for each in library.listings()} == {"Monday", "Monday 2", "Friday"}
        screen.press("x a")
        assert len(library.listings()) == 1
        screen.press("tab enter tab enter")
    assert len(library.listings()) == 3


def test_home_exports_and_imports(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(script="strike 1 4")
    with window() as screen:
        screen.press("o 1 enter i").type("friday-night.toml").press("enter")
        assert "Imported Friday night 2." in screen.text


def test_home_offers_to_repair_a_broken_campaign_and_lists_the_rest():
    saved(name="Sound")
    (saved(name="Broken").folder / "state.toml").write_text("oops")
    with window() as screen:
        assert "Sound" in screen.text
        assert "Ann's turn" in screen.press("/ broken enter enter enter enter").text


def test_enter_after_the_first_name_asks_for_the_second(library):
    with window() as screen:
        screen.press("n up enter Ann enter Bo enter")
    assert library.listings()[0].heading.summary.players == ["Ann", "Bo"]


def test_a_typed_number_takes_the_place_of_a_house_rules_default(library):
    with window() as screen:
        screen.press(f"n {game_keys().index('fight') + 1}").press("ctrl+r 50 enter enter")
    assert Campaign(library.listings()[0].folder).table.rules.health == 50


def test_a_refused_new_campaign_keeps_its_form(library):
    with window() as screen:
        screen.press("n up enter").type("Ann, Bo, Cy").press("enter")
        assert "takes 2 players, not 3" in screen.text
        screen.press("backspace " * 4 + "tab tab right ctrl+r l enter")
        screen.click("Enter Start").wait_for("Bo's turn")
    assert Campaign(library.listings()[0].folder).table.rules.resources == "reset"


@pytest.mark.parametrize("keys", ["?", "l", "e", "s 1", "q", "q n", "q n up enter"])
def test_shared_screens_fit_the_smallest_window(keys):
    with window(saved(script="strike 1 4 Cinder Lash; note hello"), SIZES[0]) as screen:
        screen.press(keys)
        assert screen.cut_off == []
        assert "Esc" in screen.text or "Quit" in screen.text


@pytest.mark.parametrize("name", ["[/]", "[@click=app.quit]x"])
@pytest.mark.parametrize(
    "keys",
    [
        *("q", "q e", "q c", "q s", "q o", "q x", "q / bo"),  # home, its questions and menus
        *("l", "l down enter f", "l down down a", "l down down a up space"),
        *(". correct enter space", ". rematch enter space", ": @", ": show enter"),
        *("c", "c enter", "c d", "c d r", "c + + +", "* 2", "*"),
    ],
)
def test_a_name_that_looks_like_markup_is_plain_text_in_every_widget(name, keys):
    script = f"card ward {name} text={name}; deck {name} 1 {name}; @p1 secret {name}"
    campaign = saved(players=f"{name},Bo", name=name, script=script)
    for line in (f"strike 1 1 A{name}", f"note {name}", "pass"):
        campaign.do(line)
    with window(campaign, viewer="p1" if "*" in keys else "") as screen:
        covered = screen.press(keys).text
        shown = "".join(strip.text for strip in screen.top._compositor.render_strips())
        assert name in covered
        assert keys == "q o" or name in shown
        screen.click(name, -1)
        assert screen.app.is_running


def test_leaving_and_resuming_keeps_a_seat_and_home_opens_any_seat():
    campaign = saved("divergence", "@Bo secret mine")
    with window(campaign, viewer="p2") as screen:
        assert "as Bo" in screen.press("q enter").text
        assert "as gm" in screen.press("q s 3").text
        assert " as " not in screen.press("q s 4").text.split("\n")[0]


def test_last_time_never_takes_the_place_of_half_the_latest_step():
    long_name = "Wilhelmina " * 3
    script = f"note Bo owes a rematch; @Bo strike! 1 4 {long_name}"
    with window(saved(script=script, players=f"{long_name},Bo")) as screen:
        assert "Bo strikes lane 1" in screen.text


def test_a_slow_question_shows_progress_and_holds_up_no_key(monkeypatch):
    campaign, answered = saved(), threading.Event()
    monkeypatch.setattr(actions, "view_as_text", lambda _: answered.wait(30) and "The answer.")
    with window(campaign) as screen:
        screen.line("show").wait_for("Working it out").press("+")
        assert ann(campaign).passion == 1
        answered.set()
        screen.wait_for("The answer.")
