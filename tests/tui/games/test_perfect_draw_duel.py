import random
from contextlib import suppress

import pytest

from rulesets.core.errors import Refusal
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from saves.campaign import Campaign
from tests.support.duels import sheet
from tests.support.games import saved
from tests.support.random_lines import random_line
from tests.support.screens import SIZES, app_for, window

SIX_A_SIDE = """
    duel finale The Vantage Enforcer first=The Vantage Enforcer
    summon Ogre normal; summon Iron Lancer strong piercer=1; summon Tactician; summon Barracks
    summon Gatekeeper weak blocker; summon Explosive Trap; end
    move Perilous Beast field deck; move Legendary Sword field deck; move Shield Master field deck
    move Leviathan field deck; play Prince; play Summon Knight; attack Prince Tactician
"""


def campaign_of(script="", cards="", staples="Summon Knight, Fireball", players="Mara", **setup):
    sheets = "; ".join(sheet(who, cards, staples) for who in players.split(","))
    return saved("perfect-draw", f"{sheets}; {script}", players, **setup)


def six_a_side():
    return campaign_of(SIX_A_SIDE, "Perilous Beast, Legendary Sword, Shield Master")


def field(campaign):
    return [each.name for each in DuelReader(campaign.table).field()]


def keys_for(screen, script):
    before = screen.keys_pressed
    return screen.press(script).keys_pressed - before


def test_a_significant_duel_is_played_by_keys_alone():
    campaign = campaign_of()
    with window(campaign) as screen:
        screen.press("d tab Rival enter")
        assert keys_for(screen, "p 2 enter") == 3  # Prince
        screen.press("p 8 enter")  # Fireball
        screen.press("space s Ogre space 2 enter")
        assert keys_for(screen, "a b a enter") == 4
        screen.press("k 7 2 enter")
        assert field(campaign) == ["Prince", "Ogre"]
        screen.press("space d p 1 enter a c b enter")  # Leviathan, at the Ogre
        assert keys_for(screen, "a a enter") == 3
        screen.press("space space a c enter")
        assert "Mara beat Rival in a Significant duel" in screen.words
    duel = campaign.table.duel
    assert (duel.winner, [each.life for each in duel.duelists]) == (1, [3, 0])


@pytest.mark.parametrize("keys", ["p 1 b enter", "p 1 enter b"])
def test_a_card_and_its_target_take_four_keys(keys):
    script = "duel finale Rival first=Rival; summon Imp weak; summon Ogre normal; end"
    campaign = campaign_of(script, "Assassin")
    with window(campaign) as screen:
        screen.press(keys)
    assert field(campaign) == ["Imp", "Assassin"]


def test_a_team_attacks_in_four_keys():
    script = "duel finale Rival first=Rival; summon Ogre normal; end; play Well-Trained Squad"
    campaign = campaign_of(script, "Well-Trained Squad")
    with window(campaign) as screen:
        screen.press("W 1 a enter")
    assert field(campaign) == ["Weak token"] * 3


def test_the_last_card_of_a_large_deck_takes_three_keys():
    cards = "Scout, Warlock, Barracks, Trebuchet, Vanguard, Hedge Mage"
    campaign = campaign_of("duel finale Rival", cards)
    with window(campaign) as screen:
        screen.press("p E enter")
    assert field(campaign) == ["Tactician"]


@pytest.mark.parametrize(
    ("before", "key", "words", "said"),
    [
        ("", "T", "life", "Mara's Tension is 1"),
        ("", "p", "Angel", "Mara plays Angel"),
        ("play Warlock", "c", "yes", "Mara's life 4 − 1 = 3"),
        ("end", "s", "Sea serpent weak", "Rival plays Sea serpent (Weak warrior)"),
        ("end", "p", "Augury", "Rival plays Augury"),
        ("play Zombie; attack Zombie Ogre", "k", "8 neither", "No card is destroyed"),
    ],
)
def test_a_word_typed_in_full_at_a_menu_means_that_word(before, key, words, said):
    script = f"duel finale Rival first=Rival; summon Ogre normal; end; {before}"
    campaign = campaign_of(script, "Warlock, Scout, Assassin")
    with window(campaign) as screen:
        assert said in screen.press(key).type(words).press("enter").words
        assert screen.board.prompt is None
    assert campaign.table.players[0].baggage == []


LETTERED = "duel finale Rival first=Rival; summon Bat weak; summon Ant weak; summon Cub weak; end"
"""The Bat is card a, the Ant is b and the Cub is c."""


@pytest.mark.parametrize("opening", ["p 1", "p 1 enter"])
@pytest.mark.parametrize(
    ("typed", "gone"),
    [("ant", "Ant"), ("bat", "Bat"), ("cub", "Cub"), ("a", "Bat"), ("b", "Ant")],
)
def test_a_name_in_small_letters_is_not_taken_for_a_cards_letter(opening, typed, gone):
    campaign = campaign_of(LETTERED, "Assassin")
    with window(campaign) as screen:
        assert screen.press(f"{opening} {typed} enter").board.prompt is None
    assert {"Bat", "Ant", "Cub"} - {*field(campaign)} == {gone}


@pytest.mark.parametrize(
    "keys", ["a d b enter", "a demon space lord space ant enter", "a d ant enter"]
)
def test_an_attack_takes_letters_or_names(keys):
    campaign = campaign_of(f"{LETTERED}; move Demon Lord field deck", "Demon Lord")
    with window(campaign) as screen:
        screen.press(keys)
    assert field(campaign) == ["Bat", "Cub", "Demon Lord"]


def test_the_name_of_a_card_that_cannot_be_chosen_chooses_no_other():
    campaign = campaign_of(f"{LETTERED}; move Angel field deck; adjust Angel strong", "Assassin")
    with window(campaign) as screen:
        screen.press("p 1 enter angel enter")
    assert {"Bat", "Ant", "Cub"} <= {*field(campaign)}


@pytest.mark.parametrize(
    ("before", "key"),
    [("", "x"), ("", "p"), ("", "t"), ("", "m"), ("", "T"), ("play Assassin", "c")],
)
def test_enter_with_nothing_typed_spends_nothing_in_a_duel(before, key):
    campaign = campaign_of(f"{LETTERED}; set Mara.advantage 1; {before}", "Assassin")
    version = campaign.version
    with window(campaign) as screen:
        screen.press(f"{key} enter enter enter")
    assert campaign.version == version


def test_a_duel_resumes_in_the_middle_of_a_clash():
    campaign = six_a_side()
    campaign.do("clash 7")
    resumed = Campaign(campaign.folder)
    with window(resumed) as screen:
        assert "do both cards win, or neither?" in screen.words
        screen.press("k b enter")
    assert not {"Prince", "Tactician"} & {*field(resumed)}


@pytest.mark.parametrize(("keys", "left"), [("1", 0), ("2", 2), ("neither enter", 2)])
def test_a_split_clash_asks_for_its_result_and_takes_one_key_for_it(keys, left):
    campaign = six_a_side()
    with window(campaign) as screen:
        assert screen.press(f"k 7 enter {keys}").board.prompt is None
    assert len({"Prince", "Tactician"} & {*field(campaign)}) == left


def test_six_cards_a_side_show_their_names_and_keywords_at_80_by_24():
    with window(six_a_side()) as screen:
        shown = ("Iron Lancer", "Piercer 1", "Gatekeeper", "Blocker", "Leviathan", "Pressure 1")
        assert all(each in screen.text for each in shown)
        assert screen.text.count(" ready ") == 3
        assert screen.cut_off == []


def test_the_odds_show_before_advantage_is_spent_on_a_counter():
    script = "duel finale Rival; set Mara.advantage 1; end; summon Ogre normal"
    with window(campaign_of(script)) as screen:
        assert "17% success, 42% partial, 42% miss" in screen.press("z").text  # 6, 15 and 15 in 36


def test_an_attack_and_a_block_are_made_with_the_mouse():
    script = "duel finale Rival first=Rival; summon Imp weak; summon Wall strong blocker; end"
    campaign = campaign_of(f"{script}; play Zombie")
    with window(campaign) as screen:
        screen.click("Imp").click("Attack it with Zombie").click("Wall").click("Block with it")
    assert field(campaign) == ["Imp", "Wall"]


def test_draw_the_perfect_card_opens_the_forge_in_mid_duel():
    campaign = campaign_of("duel finale Rival first=Rival; end; set Mara.advantage 1")
    with window(campaign) as screen:
        screen.press("F Comet enter t e").type("damage 1").press("enter")
        screen.press("z f").press("p 7 enter")
    assert campaign.table.players[0].cards[-1].effects == ["damage 1"]
    assert [(each.life, each.advantage) for each in campaign.table.duel.duelists] == [
        (3, 0),
        (4, 0),
    ]


def test_a_dealt_hand_is_drawn_only_in_its_owners_window():
    campaign = campaign_of("duel finale Rival", dealt=True)
    reader = DuelReader(campaign.table)
    hand = [reader.card(number).name for number in reader.active.hand]
    for viewer in ("", "judge", "p1"):
        with window(campaign, viewer=viewer) as screen:
            screen.press("v v v v" if viewer == "judge" else "v v v")  # round to the duel
            assert all((name in screen.text) == (viewer == "p1") for name in hand)


def test_a_dealt_hand_is_shown_when_asked_for_and_played_from():
    campaign = campaign_of("duel finale Rival", dealt=True)
    reader = DuelReader(campaign.table)
    second = reader.card(reader.active.hand[1]).name
    with window(campaign) as screen:
        assert second in screen.press("h").text
        screen.press("2 enter")
    assert field(campaign) == [second]


@pytest.mark.parametrize("size", [*SIZES, (124, 30)])
def test_nothing_is_cut_off_in_a_crowded_team_duel(size):
    players = "Mara,Wilhelmina-Featherstonehaugh,魔女の宴の主催者さん"
    start = "@p1 duel finale [/], The Goon of the Very Long Name allies=p2,p3; set p1.life 11"
    campaign, rng = campaign_of(start, players=players), random.Random(size[0])
    verbs = ["summon", "effect", "play", "attack", "end", "clash", "tally", "tension", "choose"]
    with window(campaign, size) as screen:
        for _ in range(150):
            line = random_line(campaign.game, campaign.table, rng, verbs)
            with suppress(Refusal):
                campaign.do("effect create 3 weak sniper 2" if rng.random() < 0.08 else line)
            screen.board.canvas.redraw(*size)
            assert screen.cut_off == [], line


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_with_six_cards_a_side(snap_compare, size):
    assert snap_compare(app_for(six_a_side()), terminal_size=size)


def hints(screen):
    return " ".join(screen.text.splitlines()[-2:])


def test_the_bar_names_only_what_can_be_done():
    campaign = campaign_of("@Mara duel finale Teo; set Teo.advantage 1", players="Mara,Teo")
    with window(campaign) as screen:
        assert not any(each in hints(screen) for each in ("Draw", "Attack", "Perfect"))
        screen.press("p 2 enter")
        assert ["Counter" in hints(screen), "Judge" in hints(screen)] == [True, False]


def test_one_key_spends_advantage_on_a_protect():
    campaign = campaign_of("duel finale Rival; set Mara.advantage 1; play Zombie")
    with window(campaign) as screen:
        assert "1 Advantage would stop that response" in screen.press("j P 8 enter").text
        screen.press("A")
    assert field(campaign) == ["Zombie"]


def test_the_winning_blow_is_answered_from_the_board():
    campaign = campaign_of("duel filler Rival; set Rival.life 1; play Fireball")
    with window(campaign) as screen:
        screen.press("v v")
        assert "may still respond" in screen.text
        assert "Mara's turn" in screen.press("j").text


def test_the_forge_does_not_open_for_a_perfect_card_that_cannot_be_paid_for():
    with window(campaign_of("duel finale Rival first=Rival; end")) as screen:
        assert "costs 1 Advantage; Mara has none" in screen.press("F").words


def test_baggage_and_abilities_are_picked_from_menus():
    script = "baggage Debt; ability! My Second Ace; ace Leviathan; duel finale Rival"
    campaign = campaign_of(script)
    with window(campaign) as screen:
        assert "Advantage 1" in screen.press("B 1 enter").text
        screen.press("p 1 enter space space S 1 1 enter")
    assert field(campaign) == ["Leviathan", "Leviathan"]


def test_a_players_window_is_not_asked_to_choose_for_another():
    start = "@Mara staple! The Ally; @Mara duel finale Teo first=Teo"
    campaign = campaign_of(f"{start}; play Zombie; play Summon Knight; end", players="Mara,Teo")
    with window(campaign, viewer="p1") as screen:
        screen.press("p").type("The Ally").press("enter")
        assert "Teo must choose" in screen.words
        assert screen.board.prompt is None


def party_of_four(script=""):
    cards = "Shield Master, Legendary Sword, Perilous Beast"
    names = ["Mara", "Teo", "Juniper", "Kit"]
    sheets = "; ".join(f"{sheet(who, cards)}; @{who} baggage {who}'s debt" for who in names)
    return saved("perfect-draw", f"{sheets}; {script}", ",".join(names))


def test_one_dialog_asks_who_duels_whom_with_what_life_and_baggage():
    campaign = party_of_four()
    with window(campaign) as screen:
        assert "Teo's debt" not in screen.press("d right tab Rex").text
        assert "Teo's debt" in screen.press("tab down space tab 7 tab down space").text
        screen.press("enter")
    duel = campaign.table.duel
    assert duel.stakes == "finale"
    assert [(each.id, each.life, each.advantage) for each in duel.duelists] == [
        ("p1", 4, 0),
        ("o1", 7, 0),
        ("p2", 4, 1),
    ]


def test_a_team_duel_shows_every_duelist_with_their_own_cards_under_them():
    campaign = party_of_four(
        "duel finale Rex players=Mara,Teo,Juniper,Kit; play Shield Master; end;"
        "summon Wall item strong blocker; end; play Legendary Sword; end; end; play Perilous Beast"
    )
    with window(campaign) as screen:
        rows = [row.strip(" ▶") for row in screen.text.splitlines()]
        assert screen.cut_off == []

    def under(name):
        return rows[next(n for n, row in enumerate(rows) if row.startswith(f"{name}  ")) + 1]

    assert under("Rex") == "b ◆ Wall Strong item Blocker"
    assert under("Mara") == "a Shield Master Normal Blocker, Overwhelm, Cannot attack"
    assert under("Teo") == "c ◆ Legendary Sword Normal item"
    assert under("Juniper").startswith("Kit")
    assert under("Kit") == "d Perilous Beast Normal Overwhelm, Piercer 1, Sniper 1, Must attack"


@pytest.mark.parametrize(("foes", "words"), [(12, "G11"), (20, "8 more duelists")])
def test_a_crowd_of_duelists_is_shown_or_counted(foes, words):
    names = ", ".join(f'"G{n}"' for n in range(foes))
    campaign = party_of_four(f"duel finale {names} players=Mara,Teo,Kit,Juniper; play Zombie")
    with window(campaign) as screen:
        assert words in screen.text
        assert screen.cut_off == []


def test_the_play_key_in_a_players_window_claims_no_advantage():
    campaign = campaign_of("duel finale Rex first=Rex; summon Imp weak; end", "Scout ace")
    with window(campaign, viewer="Mara") as screen:
        screen.press("p 1 enter")
    assert (field(campaign), campaign.table.duel.duelists[1].advantage) == (["Imp", "Scout"], 0)


def test_after_a_duel_a_key_is_named_for_the_sheets():
    with window(campaign_of("duel filler Rex; concede")) as screen:
        screen.press("v v")  # to the party, and then the duel
        assert "v Sheets" in screen.text
        assert "Abilities" in screen.press("v").text


def test_the_prompt_for_a_swap_lists_only_the_staples_that_can_go():
    campaign = campaign_of()
    with window(campaign) as screen:
        assert "Salve" not in screen.press("z 5").text
        screen.press("1 2")
        assert [each.name for each in campaign.table.players[0].staples][1] == "Salve"
