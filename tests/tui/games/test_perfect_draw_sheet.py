from pathlib import Path

import pytest

from rulesets.perfect_draw.cards.abilities import printed
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.game import GAME
from rulesets.perfect_draw.sheet.creation import gaps
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, window

NELL = Path(__file__).parents[2] / "rulesets" / "perfect_draw" / "sheets" / "nell.txt"
PRODIGY = """
    playbook prodigy passion; ability Arrogant Advantage; baggage Debt; baggage Grief serious
    card Angel ace
"""


def mara(script=PRODIGY, players="Mara"):
    return saved("perfect-draw", script, players)


def crowded():
    baggage = "".join(f"; baggage Trouble {n} with a long story behind it" for n in range(1, 13))
    cards = "".join(f"; card {key}" for key in list(premades())[:20])
    script = f"playbook destined skill; ability Plot Armour; mark armour{baggage}{cards}; ace Angel"
    return mara(f"{script}; serious b3; xp 4", "Wilhelmina Featherstonehaugh [/] 魔女")


def test_a_legal_character_is_made_by_keys_alone():
    campaign = mara("", players="")
    with window(campaign) as screen:
        screen.press("j Mara enter  7 1  3 3  1 1")  # The Medium, two abilities and two powers
        screen.press("1 Haunted enter  2  3  7 1")  # baggage, a gimmick and two staples
        screen.press("1  Tempest enter  e draw enter  p p c f")
        screen.press("2 2  zombie enter")
        assert "Mara is ready" in screen.text
        assert screen.board.page == "sheet"
    (character,) = campaign.table.players
    assert gaps(character) == []
    assert (character.playbook, character.passion, character.baggage[0].text) == (
        "medium",
        3,
        "Haunted",
    )
    assert [card.name for card in character.cards] == ["Tempest", "Angel", "Assassin", "Zombie"]
    assert (character.cards[0].ace, character.cards[0].effects) == (True, ["draw 1"])


def test_the_guide_can_be_left_half_done_and_taken_up_again():
    with window(mara("")) as screen:
        assert "Baggage is a problem" in screen.press("4 2 right").text
        assert "Mara still needs 2 abilities" in screen.press("escape").text
        assert "Abilities change" in screen.press("c").text


def test_an_answer_in_the_guide_may_begin_with_a_digit():
    campaign = mara("playbook ally skill; ability Trade Binder; ability Stronger Together")
    with window(campaign) as screen:
        screen.press("c").type("3D printing").press("enter")
    assert campaign.table.players[0].picked("career") == ["3D printing"]


def test_the_guide_is_answered_by_typing():
    campaign = mara("playbook ally skill; ability Trade Binder")
    with window(campaign) as screen:
        screen.press("c 2 nurse enter  running enter  sue enter")  # asked with nothing to choose
        screen.press("Sleepless enter  2 2  Fire enter")
    (kofi,) = campaign.table.players
    assert [each.value for each in kofi.abilities[0].choices] == ["nurse", "running", "sue"]
    assert (kofi.baggage[0].text, kofi.staples[1].name) == ("Sleepless", "Fireball")


@pytest.mark.parametrize("name", ["sideboard", "extra prepared", "thieves"])
def test_small_letters_at_a_list_of_the_guide_find_an_answer(name):
    campaign = mara("playbook rogue skill")
    with window(campaign) as screen:
        screen.press("c").type(name).press("enter")
    assert campaign.table.players[0].abilities[-1].name.casefold().startswith(name)


def test_the_arrows_move_through_what_was_found_in_the_guide():
    campaign = mara("")
    with window(campaign) as screen:
        assert "2  The Prodigy" in screen.press("the").text
        screen.press("down down up enter 1")
    assert campaign.table.players[0].playbook == "prodigy"


def test_the_forge_never_leaves_a_card_without_a_type():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("f Gust enter left f")
    card = campaign.table.players[0].cards[-1]
    assert (card.name, card.type) == ("Gust", "invocation")


def test_no_letter_is_a_key_of_the_board_in_the_guide_and_the_left_arrow_undoes():
    campaign = mara("playbook rogue skill")
    with window(campaign) as screen:
        screen.press("c right")
        for letter in "usfrenlqv":
            screen.press(f"{letter}x enter")
            assert campaign.table.players[0].baggage[0].text == f"{letter}x"
            screen.press("left")
    assert campaign.table.players[0].baggage == []


@pytest.mark.parametrize("line", ["drop ", "recuperate remove ", "serious ", "remove "])
@pytest.mark.parametrize("is_quick", [True, False])
def test_enter_with_nothing_typed_takes_nothing_from_a_sheet(line, is_quick):
    campaign = mara(f"{PRODIGY}; card Zombie")
    before = campaign.version
    with window(campaign) as screen:
        screen.call(screen.board.begin, line, is_quick).press("enter enter enter")
    assert campaign.version == before


def test_the_guide_and_the_sheet_say_what_a_keyword_means():
    with window(mara("playbook prodigy skill; card Prince")) as screen:
        assert "Pressure: " in screen.press("left").text
        assert "Sniper: " in screen.press("c right right right right Scheming").text


def test_hidden_power_asks_which_staple_to_give_up():
    campaign = mara("playbook medium skill; staple Salve; staple Augury; ability Hidden Power")
    with window(campaign) as screen:
        screen.press("c right right right right 1 1")
    assert [s.base for s in campaign.table.players[0].staples] == ["medium", "resolved", "augury"]


def test_someone_joining_leaves_a_players_own_window_in_the_guide():
    campaign = mara()
    with window(campaign, viewer="p1") as screen:
        screen.press("c")
        campaign.do("join Teo")
        assert screen.wait_for("Teo joins").board.page == "guide"
        assert "j Join" not in screen.press("escape").text


@pytest.mark.parametrize("keys", ["3 space 4", "1 space 2", "1 + 1", "6 6", "1 3", "0", "1"])
def test_what_is_no_total_of_two_dice_is_not_recorded(keys):
    campaign = mara()
    with window(campaign) as screen:
        assert "2 to 12" in screen.press(f"1 {keys} enter").text
    assert campaign.table.last is None


def test_a_second_enter_does_not_drop_an_ability():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("right enter enter")
    assert campaign.table.players[0].has("arrogant-advantage")


def test_the_forge_takes_a_name_typed_straight_in_and_keeps_its_quotes():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("f").type('Rex "the Wall"').press("enter f")
    assert campaign.table.players[0].cards[1].name == 'Rex "the Wall"'


def test_a_roll_of_real_dice_takes_three_keys():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("1 8 enter")
    assert campaign.table.last.total == 10


def test_the_odds_follow_the_ticks_before_the_roll_is_made():
    campaign = mara()
    with window(campaign) as screen:
        assert "10+ 8%" in screen.press("5").words
        assert "10+ 42%" in screen.press("a").words
        assert "+2 Skill (Arrogant Advantage) −1 Debt" in screen.press("b").words
        screen.press("11 enter")
    assert campaign.table.last.total == 12


def test_a_roll_is_made_with_the_mouse_alone():
    campaign = mara()
    with window(campaign) as screen:
        screen.click("Danger").click("[ ] Debt").click("Enter Roll")
    assert [each.value for each in campaign.table.last.modifiers] == [2, -1]


def test_a_miss_offers_baggage_and_a_reroll_until_baggage_is_taken():
    with window(mara("playbook destined skill; ability Plot Armour")) as screen:
        assert "missed: b adds baggage, or w rerolls" in screen.press("1 2 enter").text
        assert "missed" not in screen.press("b Burnt enter").text


def test_serious_baggage_is_overcome_and_its_advance_spent_by_keys():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("o 2 a b c 1 enter Rex enter  a 4 s enter")
    (character,) = campaign.table.players
    assert (character.threats, character.skill, character.level) == (["Rex"], 3, 2)


def test_the_forge_counts_ep_live_and_keeps_a_refused_card():
    campaign = mara()
    with window(campaign) as screen:
        assert "2 EP left" in screen.press("f").text
        assert "2 EP over" in screen.press("ctrl+o warlock enter").text
        assert "Press ! to do it anyway" in screen.press("f").words
        assert "0 EP left" in screen.press("w w").text
        screen.press("e blocker enter f")
    card = campaign.table.players[0].cards[1]
    assert (card.name, card.weakness, card.effects[-1]) == ("Warlock", 2, "blocker")
    assert printed(card).startswith("Blocker. On play")


def test_the_forge_keeps_words_that_look_like_its_own():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("f").type("Item, warrior ace").press("enter r")
        screen.type("for=rest, then ace").press("enter f")
    card = campaign.table.players[0].cards[1]
    assert (card.name, card.text, card.ace) == ("Item, warrior ace", "for=rest, then ace", False)


def test_a_card_is_reworked_from_its_line_on_the_sheet():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("left enter 1 l Wings enter f")
    (card,) = campaign.table.players[0].cards
    assert (card.appearance, card.ace, card.premade) == ("Wings", True, "angel")


def test_a_pasted_text_sheet_joins_the_party_and_opens():
    campaign = mara()
    with window(campaign) as screen:
        assert (
            "House of Sparks" in screen.paste(NELL.read_text(encoding="utf-8")).press("down").text
        )
    assert len(campaign.table.players[1].cards) == 4


def test_the_party_page_shows_everyone_and_opens_a_sheet(library):
    with window(make_demo(library, GAME)) as screen:
        assert all(
            words in screen.press("p").text for words in ("Teo", "prep 3", "destruction 1/4")
        )
        assert "The Rogue, level 1" in screen.press("down enter").text


def test_the_reference_is_searched_by_typing():
    with window(mara()) as screen:
        assert screen.press("/ piercer").text.splitlines()[2].split() == ["Piercer", "keyword"]


def test_every_one_of_12_baggage_and_20_cards_can_be_reached_at_80_by_24():
    campaign = crowded()
    with window(campaign) as screen:
        assert "Trouble 12 with a long story behind it" in screen.press("down " * 11).text
        assert campaign.table.players[0].cards[-1].name in screen.press("left" + " down" * 8).text
        assert "l [ ] Trouble 12" in screen.press("1").text
        assert screen.cut_off == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_sheet_in_mid_campaign(snap_compare, library, size):
    assert snap_compare(app_for(make_demo(library, GAME)), terminal_size=size)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_crowded_sheet(snap_compare, size):
    assert snap_compare(app_for(crowded()), terminal_size=size)


@pytest.mark.parametrize("keys", ["p", "5 a", "f ctrl+o w a r l enter", "j Z enter"])
def test_the_party_a_roll_the_forge_and_the_guide(snap_compare, library, keys):
    app = app_for(make_demo(library, GAME))
    assert snap_compare(app, press=keys.split(), terminal_size=SIZES[0])


def test_a_list_of_the_forge_opens_in_a_tiny_window():
    with window(mara(), (40, 10)) as screen:
        assert screen.press("f enter space down enter").top.card.type == "item"


def test_escape_leaves_the_party_page():
    with window(mara()) as screen:
        assert screen.press("p escape").board.page == "sheet"


@pytest.mark.parametrize("down", ["", "down"])
def test_2_in_any_cards_menu_renames_it(down):
    campaign = mara(f"{PRODIGY}; card Zombie")
    with window(campaign) as screen:
        screen.press(f"left {down} enter 2 ! enter")
    assert [(each.name.endswith("!"), each.ace) for each in campaign.table.players[0].cards] == [
        (not down, True),
        (bool(down), False),
    ]


@pytest.mark.parametrize(("key", "count"), [("1", 2), ("2", 3), ("escape", 2)])
def test_pasting_a_name_that_is_there_asks_whether_to_update_or_add(key, count):
    campaign, text = mara(), NELL.read_text(encoding="utf-8")
    with window(campaign) as screen:
        assert "Already here" in screen.paste(text).paste(text.replace("Goggles", "Wig")).text
        screen.press(key)
    assert len(campaign.table.players) == count
    assert ("Wig" in campaign.table.players[1].inventory) == (key == "1")


def test_a_file_with_a_name_that_is_there_updates_it_from_the_palette(tmp_path):
    campaign, path = mara(), tmp_path / "mara.txt"
    path.write_text("Name: Mara | Playbook: Prodigy\nBaggage: Moths", "utf-8")
    with window(campaign) as screen:
        screen.press(".").type("Import").wait_for("from a file").press("enter")
        screen.wait_for("File to import").type(str(path)).press("enter 1")
        assert "Baggage added: “Moths”" in screen.wait_for("is updated").words
        assert screen.top is screen.board


def test_a_backstory_is_written_and_edited_by_keys():
    campaign = mara()
    with window(campaign) as screen:
        screen.press("+ b Born ctrl+j here enter down down E ! enter")
    assert [(s.name, s.text) for s in campaign.table.players[0].sections] == [
        ("Backstory", "Born\nhere!")
    ]
