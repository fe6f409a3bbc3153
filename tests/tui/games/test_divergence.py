import random

import pytest

from rulesets.core.game.catalog import load_game
from rulesets.divergence.state import Arcanum
from saves.campaign import Campaign
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.random_lines import random_line
from tests.support.screens import SIZES, app_for, window

TRUMPS = "build qh kh qs jd jc for 9c 9d 9h 9s 8c"


def ann(script="", **setup):
    return saved("divergence", f"stats 3 5 4 5; {script}", "Ann,Bo", **setup)


def character(campaign):
    return campaign.table.players[0]


def test_a_deck_is_built_in_under_25_keys_with_the_odds_following_each_swap():
    campaign = ann()
    with window(campaign) as screen:
        assert "45 (43)" in screen.press("b s qh9c").text  # 19 of 42, beside 18 of 42
        screen.press("kh9d jh9s qs9h kd8c")
        assert screen.keys_pressed < 25
        assert "Take out 8♣ 9♣ 9♦ 9♥ 9♠" in screen.text
        assert screen.board.prompt is None
    assert character(campaign).faces == ["qh", "kh", "jh", "qs", "kd"]


def test_the_best_deck_is_shown_and_one_key_builds_it():
    campaign = ann()
    with window(campaign) as screen:
        screen.press("b c w 3 enter").wait_for("97.5%, yours 92.7%")
        screen.press("a").wait_for("yours is as good")
        assert "suit match" in screen.press("m").text
    assert sorted(card[0] for card in character(campaign).outs) == list("88999")


def test_the_chart_tells_the_two_decks_apart_without_colour():
    with window(ann(TRUMPS)) as screen:
        assert "▒▒▒███" in screen.press("b o").text


def test_a_swap_is_picked_on_the_grid_by_cursor_or_mouse_and_taken_back():
    campaign = ann()
    with window(campaign) as screen:
        screen.press("b space right right down space")
        assert (character(campaign).faces, character(campaign).outs) == (["jd"], ["9c"])
        screen.click_at(43, 6).click_at(28, 5)
        assert (character(campaign).faces[1], character(campaign).outs[1]) == ("ks", "8h")
        screen.click("+J").click("+J")
    assert character(campaign).faces == ["ks"]


def test_an_ordinary_draw_is_its_stat_its_cards_and_enter_and_one_undo_takes_it_back():
    campaign = ann()
    with window(campaign) as screen:
        assert "✓ success  straight 6 − 2 = 4" in screen.press("v 6c 7d 8s").text
        screen.press("enter")
        assert screen.keys_pressed == 8
        assert (campaign.table.last.value, len(character(campaign).discard)) == (4, 3)
        screen.press("u")
    assert len(character(campaign).deck) == 42


def test_a_closing_word_makes_it_a_combat_draw_with_the_same_one_enter():
    campaign = ann()
    with window(campaign) as screen:
        screen.press("v 3c 4c combat enter")
    assert campaign.table.last.extra == 1


def test_down_in_place_of_enter_leaves_the_play_to_be_chosen():
    campaign = ann()
    with window(campaign) as screen:
        assert "2   2♣" in screen.press("v 2c 4h down").text
        screen.press("2")
    assert campaign.table.last.cards == ["2c"]


def test_enter_never_spends_a_joker_or_passes_up_a_redraw():
    campaign = ann("gain")
    with window(campaign) as screen:
        assert "a consequence" in screen.press("v jk 9c enter").text
        assert character(campaign).draw
        screen.press("enter escape v 10c 7d enter").wait_for("Best redraw")
        screen.press("x 10c enter as enter enter")
    assert (campaign.table.last.cards, character(campaign).points) == (["as"], 0)


def test_enter_alone_never_guesses_a_card():
    campaign = ann()
    with window(campaign) as screen:
        assert "Name the cards that you drew" in screen.press("v enter").text
        assert "Name the 2 cards" in screen.press("escape d 5 2 enter").text
    assert len(character(campaign).deck) == 42


@pytest.mark.parametrize(
    "keys", ["t", "h", "m 4s", "v 6", "d 5 1 7", "b s", "b x", "i x", "i X"], ids=str
)
def test_enter_takes_no_choice_that_was_not_made(keys):
    campaign = ann(f"{TRUMPS}; jot Owes a favour; damage 5 1 2h; draw wits jd best")
    before = campaign.version
    with window(campaign) as screen:
        screen.press(f"{keys} enter enter enter")
    assert campaign.version == before


def test_a_stray_enter_keeps_a_trumps_move_on_offer_and_k_skips_it():
    campaign = ann(TRUMPS)
    with window(campaign) as screen:
        screen.press("f jd enter enter")
        assert character(campaign).offers == ["jd"]
        screen.press("k")
    assert character(campaign).offers == []


def test_an_enter_or_a_space_after_each_swap_does_no_harm():
    campaign = ann()
    with window(campaign) as screen:
        assert "is missing" not in screen.press("b s qh9c enter").text
        screen.press("kh9d space jh9s enter qs9h space kd8c space")
    assert character(campaign).faces == ["qh", "kh", "jh", "qs", "kd"]


def test_a_stat_may_be_typed_in_full():
    campaign = ann()
    with window(campaign) as screen:
        screen.type("vigour 2h").press("enter b c").type("wits 3").press("enter")
    assert (character(campaign).discard, character(campaign).aims[0].stat) == (["2h"], "wits")


def test_a_card_that_was_swapped_out_is_pointed_out_as_it_is_typed():
    with window(ann(TRUMPS)) as screen:
        assert "9♣ is not in your deck: you swapped it out for Q♥" in screen.press("v 9c").text


def test_an_evening_is_played_by_keys_alone():
    campaign = saved("divergence", players="")
    with window(campaign) as screen:
        screen.press("j Ann enter  i s 3545  k Lore space 2 enter  a 1 Gloom enter  p 2")
        screen.press("b s qh9c qs9d escape escape")
        assert "level 2" in screen.press("a 1 w 2c enter").words
        screen.press("c d 5 3 2h 4s 10c enter  p  w qs 7c enter")
        assert "Save a card" in screen.text
        screen.press("t 7c enter  h 2h enter  m 4s disc enter  j Bo enter  +  tab  +")
    ann, bo = campaign.table.players
    assert (ann.saved, ann.trauma, ann.tapped, ann.points, bo.points) == (["7c"], [], 1, 2, 1)
    assert (ann.skills[0].cards, sorted(ann.discard)) == (2, ["10c", "2c", "4s", "qs"])


def test_a_dealt_draw_takes_a_skill_and_shows_no_card_before_it_is_made():
    campaign = ann("skill Acrobatics 3", dealt=True)
    top = character(campaign).deck[:3]
    with window(campaign) as screen:
        assert "draws" not in screen.press("f acro tab").text.splitlines()[-2]
        screen.press("enter")
        assert character(campaign).hand == top
        screen.press("enter  w 2 enter")
    assert len(character(campaign).hand) == 2


def test_a_card_in_the_wrong_pile_is_refused_with_where_it_is_and_can_be_forced():
    campaign = ann("damage 5 1 2h")
    with window(campaign) as screen:
        assert "2♥ is in your Trauma stack" in screen.press("v 2h enter").text
        screen.press("!")
    assert character(campaign).discard == ["2h"]


def test_a_draw_is_made_with_the_mouse_alone():
    campaign = ann()
    with window(campaign) as screen:
        screen.click("Vigour").click_at(10, 6).click_at(31, 4).click("Enter OK")
    assert sorted(character(campaign).discard) == ["2h", "9c"]


@pytest.mark.parametrize("size", [*SIZES, (124, 30), (100, 42)], ids=str)
def test_no_page_is_cut_off_under_random_play(size):
    campaign = saved("divergence", TRUMPS, ",".join(f"魔女 Featherstone {n}" for n in range(9)))
    rng = random.Random(1)
    verbs = [
        "draw",
        "play",
        "damage",
        "move",
        "care",
        "skill",
        "arcanum",
        "jot",
        "swap",
        "stats",
        "armour",
        "select",
        "gain",
    ]
    with window(campaign, size) as screen:
        board = screen.board
        for _ in range(80):
            screen.call(board.do, random_line(campaign.game, campaign.table, rng, verbs))
            for page in ("play", "deck", "sheet"):
                screen.call(board.turn_to, page)
                assert board.canvas.sheet.cut_off == [], page


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("keys", ["", "v6c7d8s", "i"], ids=["table", "draw", "sheet"])
def test_the_board_in_mid_game(snap_compare, library, size, keys):
    campaign = make_demo(library, load_game("divergence"))
    assert snap_compare(app_for(campaign), terminal_size=size, press=list(keys))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_deck_builder(snap_compare, size):
    async def search(pilot):
        await pilot.press("b")
        while "Searching" in pilot.app.screen.canvas.sheet.text:
            await pilot.pause(0.05)

    campaign = ann("swap qh 9c; swap kd 8s; care vigour 3")
    assert snap_compare(app_for(campaign), terminal_size=size, run_before=search)


def test_enter_asks_before_it_throws_away_a_trump_that_would_succeed():
    campaign = ann("swap qh 9h")
    with window(campaign) as screen:
        screen.press("v qh2d2h enter")
        assert sorted(character(campaign).hand) == ["2d", "2h", "qh"]


def test_the_boards_odds_count_a_fetched_card():
    with window(ann("swap qd 9d; draw finesse qd best; fetch ac")) as screen:
        assert screen.text.count("100%") == 4 * 6


def test_a_typed_swap_starts_no_run_of_swaps():
    with window(ann()) as screen:
        assert screen.line("swap qh 9c").board.prompt is None


def test_a_sign_adds_in_quick_entry():
    campaign = ann("skill Lore 3")
    with window(campaign) as screen:
        screen.press("i k Lore space +1 enter")
    assert character(campaign).skills[0].cards == 4


def test_a_row_of_the_sheet_is_edited_or_erased_by_mouse():
    campaign = ann("swap qh 9c; trump qh Heal two; jot Owes a favour")
    with window(campaign) as screen:
        screen.press("i").click("Heal two").click("Write its text").type(" cards").press("enter")
        screen.click("Owes").click("Erase")
    assert (character(campaign).trumps[0].text, character(campaign).notes) == ("Heal two cards", [])


def test_a_click_on_a_card_offers_its_moves_and_one_on_the_advice_starts_that_redraw():
    campaign = ann("gain; draw vigour 10c")
    with window(campaign) as screen:
        screen.wait_for("Best redraw").click("Best redraw").press("as enter")
        screen.click_at(10, 6).click("To the Trauma stack")
    assert (character(campaign).hand, character(campaign).trauma) == (["as"], ["2h"])


def test_a_players_key_bar_leaves_out_what_is_the_gms():
    with window(ann(), viewer="p1") as screen:
        assert "c Combat" not in screen.text
        assert "for the GM's window" in screen.press("c").text


@pytest.mark.parametrize("page", ["escape", "b", "i"])
def test_no_key_fails_while_the_party_is_empty(page):
    campaign = saved("divergence", players="")
    with window(campaign) as screen:
        for key in ["enter", "space", "space", "down", *"1tasvxdh"]:
            screen.press(f"{page} {key} escape")
        assert "Press j" in screen.text


SHEET = (
    "skill Lore 2; skill Blades 3; swap qh 9c; trump qh Heal↵two; "
    "arcanum dark Gloom text=Dim↵lamps; arcanum engine Cog; jot One↵↵more; jot Two"
)


@pytest.mark.parametrize(
    ("keys", "was", "read"),
    [
        ("down down down E", "Heal\ntwo", lambda it: it.trumps[0].text),
        ("t qh enter", "Heal\ntwo", lambda it: it.trumps[0].text),
        ("down down down down E up", "Dim\nlamps", lambda it: it.arcana[0].text),
        ("down down down down down down E", "One\n\nmore", lambda it: it.notes[0]),
        ("down down down down down down enter 1", "One\n\nmore", lambda it: it.notes[0]),
    ],
)
def test_each_text_on_the_sheet_opens_filled_in(keys, was, read):
    campaign = ann(SHEET)
    with window(campaign) as screen:
        screen.press(f"i {keys} ctrl+j yet enter")
    assert read(character(Campaign(campaign.folder))) == f"{was}\nyet"


def test_a_note_and_a_trumps_text_are_written_at_full_speed():
    campaign = ann("swap qh 9c")
    with window(campaign) as screen:
        screen.press("i w one ctrl+j two enter t qh Heal enter")
    assert (character(campaign).notes, character(campaign).trumps[0].text) == (["one\ntwo"], "Heal")


def test_an_arcanum_is_renamed_and_its_text_emptied_in_its_form():
    campaign = ann("arcanum dark Gloom level=2 text=Dim")
    with window(campaign) as screen:
        screen.press("i down E tab y tab tab backspace backspace backspace enter")
    assert character(campaign).arcana == [Arcanum("Gloomy", "dark", 2, "")]


def test_the_marked_entry_moves_within_its_list_by_key_and_any_by_mouse():
    campaign = ann(f"{SHEET}; skill Brawl 1")
    with window(campaign) as screen:
        screen.press("i down > > > down down >")
        screen.click("Two").click("Move up", 0)
    sheet = character(campaign)
    assert [each.name for each in sheet.skills] == ["Blades", "Brawl", "Lore"]
    assert [each.name for each in sheet.arcana] == ["Cog", "Gloom"]
    assert sheet.notes == ["Two", "One\n\nmore"]


def test_the_arrows_reach_every_row_of_a_long_note():
    rows = [f"row{n}." for n in range(60)]
    with window(ann(f"jot {'↵'.join(rows)}; jot Last")) as screen:
        seen = screen.press("i").text
        for _ in range(20):
            seen += screen.press("down").text
        assert all(row in seen for row in [*rows, "2 Last"])
        assert "Stats" in screen.press("up " * 20).text


def test_a_draws_form_takes_both_jokers():
    campaign = ann()
    with window(campaign) as screen:
        screen.press(".").type("Draw").press("enter v tab jk space jk enter")
    assert character(campaign).hand == ["jk", "jk"]
