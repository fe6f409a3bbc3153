from threading import Event

import pytest

from rulesets.core.cards.pack import shown
from rulesets.core.game.catalog import load_game
from rulesets.tarrasque.odds import forecast
from rulesets.tarrasque.planning import plans
from saves.campaign import Campaign
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, window
from tui.widgets.canvas import Canvas, Sheet
from tui.widgets.shapes import numerals

FIVE = "Ann,Bo,Cy,Di,Ed"


def campaign_of(script="", players=FIVE, **setup):
    return saved("tarrasque", script, players, **setup)


def on_screen(cards, screen):
    return [card for card in cards if shown(card) in screen.text]


async def odds_in(pilot):
    while "Counting the odds" in pilot.app.screen.canvas.sheet.text:
        await pilot.pause(0.05)


def test_a_day_is_played_by_keys_alone_at_three_keys_a_card_and_resumed_in_mid_exchange():
    campaign = campaign_of(players="", rules=["level=7"])
    with window(campaign) as screen:
        screen.press("j Ann enter  j Bo enter  j Cy enter  c 5")
        before = screen.press("enter").keys_pressed
        screen.press("f kh  1 9c  f td  2 9s  f kd  3 9h")
        assert screen.keys_pressed - before == 6 * 3
        assert "WIN  Cy narrates the victory." in screen.text
        screen.press("c 1 enter  f 2c")
    with window(Campaign(campaign.folder)) as screen:
        assert "STALEMATE" in screen.press("p 2d").text
        assert "LOSS" in screen.press("c 4 enter  f as  2 3d  f 5s  2 4d").text
        screen.press("c enter  x  d enter")
        assert "Day 1 ends with 1 win, 2 losses and 1 stalemate." in screen.words


def test_a_card_seen_twice_is_refused_with_one_key_to_insist():
    campaign = campaign_of("encounter 1; flip kh; play 9c")
    with window(campaign) as screen:
        assert "already played 9♣" in screen.press("f 9c").text
        screen.press("!")
    assert campaign.table.encounter.gm == ["kh", "9c"]


@pytest.mark.parametrize("keys", ["f 9d", "f qd", "2 9d", "2 qd", "9 d"])
def test_a_diamond_typed_after_the_last_exchange_does_not_end_the_day(keys):
    campaign = campaign_of("encounter 1; flee")
    with window(campaign) as screen:
        assert "Day 1 · saved" in screen.press(keys).text
    assert campaign.table.day == 1


@pytest.mark.parametrize(
    ("before", "keys"), [("", "f"), ("", "f k"), ("flip kh", "2"), ("flip kh", "p 9"), ("", "h 1")]
)
def test_a_stray_enter_or_space_never_records_a_card(before, keys):
    campaign = campaign_of(f"encounter 1; {before}")
    version = campaign.version
    with window(campaign) as screen:
        screen.press(f"{keys} enter space enter")
    assert campaign.version == version


def test_a_card_played_before_the_flip_is_refused_with_the_reason():
    with window(campaign_of("encounter 1")) as screen:
        assert "The GM flips first" in screen.press("2 9c").text


def test_a_loss_with_the_better_hand_says_that_the_party_fled():
    with window(campaign_of("encounter 1; flip 2c; play as; flee")) as screen:
        assert "LOSS  The party fled." in screen.text


def test_an_exchange_is_played_with_the_mouse_alone():
    campaign = campaign_of("encounter 1; @Bo hold qd")
    with window(campaign) as screen:
        screen.click(" A  2 ").click("Q♦ ▮")
    assert campaign.table.encounter.gm == ["ac"]
    assert campaign.table.encounter.party_cards == ["qd"]


def test_held_cards_are_ranked_by_the_chance_after_each():
    with window(campaign_of("rule level 4; encounter 1; flip 9c; play kd")) as screen:
        screen.press("h 2 kh 9d enter").wait_for("Party wins 100.0%")
        assert "83% high card → high card" in screen.words
        assert "K♥ 100.0% Bo" in screen.press("o").wait_for("Wins after").words


def test_a_large_window_keeps_both_hands_above_the_full_odds():
    with window(campaign_of("encounter 1; flip 9c; play kd"), (160, 48)) as screen:
        screen.press("o").wait_for("Wins after playing")
        assert "Party ★ King high" in screen.text


def test_the_headline_is_the_plan_once_the_hands_are_typed_in():
    with window(campaign_of(players="Ann,Bo", rules=["level=3", "encounters=1"])) as screen:
        screen.press("c 1 space Ogres enter  f kh")
        assert "Day 1, Ogres" in screen.text
        assert "No held card is known." in screen.text
        assert "Party wins" not in screen.text
        screen.press("A 9c 9d 7h qs 2c enter").wait_for("Party wins 85.1%")
        assert "Ann 9♣ 9♦ Bo Q♠" in screen.words
        assert "Play Ann 9♣ 9♦, Bo Q♠ Leaves Seven high" in screen.press("P").words


def test_one_key_shares_every_dealt_hand():
    campaign = campaign_of("encounter 1", dealt=True)
    with window(campaign) as screen:
        screen.press("A").wait_for("Party wins")
    assert [len(hero.shown) for hero in campaign.table.players] == [4] * 5


def test_a_key_never_waits_for_the_plan(monkeypatch):
    planned = Event()

    def held_up(position):
        planned.wait(30)
        return plans(position)

    monkeypatch.setattr("rulesets.tarrasque.planning.plans", held_up)
    with window(campaign_of("@Ann hold 9c 9d; encounter 1")) as screen:
        assert "Ann plays 9♣" in screen.press("f kh  P  1 9c").text
        planned.set()
        screen.wait_for("Party wins")


def test_a_key_never_waits_for_the_odds(monkeypatch):
    counted = Event()

    def held_up(question):
        counted.wait(30)
        return forecast(question)

    monkeypatch.setattr("tui.games.tarrasque.board.forecast", held_up)
    with window(campaign_of("encounter 1")) as screen:
        screen.press("f kh  o  1 9c")
        assert "Ann plays 9♣" in screen.text
        assert "Counting the odds" in screen.text
        counted.set()
        screen.wait_for("The GM ends with")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_dealt_hand_shows_on_the_shared_window_only_while_its_owner_looks(size):
    campaign = campaign_of("encounter 1", dealt=True)
    table = campaign.table
    hidden = [card for hero in table.players for card in hero.hand.cards] + table.line.cards[1:]
    bos = table.players[1].hand.cards
    with window(campaign, size) as screen:
        assert on_screen(hidden, screen.press("f").wait_for("GM ends with")) == []
        assert on_screen(hidden, screen.press("h 2").wait_for("arty wins")) == bos
        assert on_screen(hidden, screen.press("3")) == table.players[2].hand.cards
        assert on_screen(hidden, screen.press("escape escape")) == []
        assert on_screen(hidden, screen.press("escape h 2 tab")) == []
        screen.press("h 2 p").type(bos[0]).wait_for("GM ends with")
        assert on_screen(hidden, screen) == bos[:1]


def test_a_dealt_card_is_played_by_a_click_while_its_owner_looks():
    campaign = campaign_of("encounter 1; flip", dealt=True)
    card = campaign.table.players[1].hand.cards[0]
    with window(campaign, (160, 48)) as screen:
        screen.press("h 2").wait_for("party wins").click(shown(card), -1)
    assert campaign.table.played == [card]


def test_a_players_window_neither_offers_nor_makes_the_gms_moves():
    campaign = campaign_of("encounter 1", dealt=True)
    with window(campaign, viewer="p2") as screen:
        assert "f Flip" not in screen.text
        assert "for the GM's window" in screen.press("f").text
    assert campaign.table.flipped == []


def test_typing_a_flip_does_not_preview_the_dealt_card():
    campaign = campaign_of("encounter 1", dealt=True)
    with window(campaign) as screen:
        assert on_screen(campaign.table.line.cards, screen.press(": flip")) == []


@pytest.mark.parametrize("viewer", ["p2", "gm"])
def test_a_seats_own_window_shows_its_secrets_and_no_others(viewer):
    campaign = campaign_of("encounter 1", dealt=True)
    table = campaign.table
    hidden = [card for hero in table.players for card in hero.hand.cards] + table.line.cards
    own = table.line.cards if viewer == "gm" else table.player(viewer).hand.cards
    with window(campaign, viewer=viewer) as screen:
        assert on_screen(hidden, screen.wait_for("GM ends with")) == own
        assert on_screen(hidden, screen.press("tab h 1")) == own


@pytest.mark.parametrize("size", [*SIZES, (124, 30)], ids=str)
@pytest.mark.parametrize("players", [1, 8, 24])
def test_the_odds_and_a_party_of_any_size_fit(size, players):
    names = ",".join(f"Adventurer number {n}" for n in range(players))
    script = "rule encounters 9; day; encounter 1; flip;"
    script += ";".join(f"@p{n + 1} hold" for n in range(players))
    with window(campaign_of(script, names, dealt=True), size) as screen:
        assert screen.wait_for("arty wins").cut_off == []
        assert screen.press("P").wait_for("The best hand").cut_off == []
        assert screen.press("o").wait_for("Wins after").cut_off == []
        assert screen.press("1").cut_off == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_in_mid_encounter(snap_compare, library, size):
    campaign = make_demo(library, load_game("tarrasque"))
    assert snap_compare(app_for(campaign), terminal_size=size, run_before=odds_in)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_gms_window_with_long_names_after_a_reshuffle(snap_compare, size):
    names = "Wilhelmina Featherstonehaugh,[/] 魔女,gm,Dr. No,Eve,Flo,Gus"
    script = "encounter 24; flip; flip!; flip!; flee; away Gus; @p2 hold; encounter 3; flip"
    campaign = campaign_of(script, names, dealt=True)
    assert snap_compare(app_for(campaign, "gm"), terminal_size=size, run_before=odds_in)


@pytest.mark.parametrize(
    ("line", "ending"),
    [("kh 4d 7s 2c jd", "high card 100%"), ("kh kd ks 2c 2d", "full house 100%")],
)
def test_a_certain_ending_does_not_run_into_its_chance(line, ending):
    flips = "; ".join(f"flip! {card}" for card in line.split())
    with window(campaign_of(f"encounter 1; {flips}")) as screen:
        screen.wait_for("The GM ends with")
        assert ending in screen.text


def test_a_card_misread_an_encounter_ago_is_amended_from_the_log_and_may_then_come_up():
    campaign = campaign_of("rule level 9; encounter 1; flip 4d; play 9c; encounter 2")
    with window(campaign) as screen:
        assert "already flipped 4♦" in screen.press("f 4d").text
        screen.press("l down down a backspace h enter  f 4d")
    assert campaign.table.flipped == ["4h", "4d"]


def test_the_large_figure_is_as_exact_as_the_small_one():
    hands = "ac ad as kh  ks 7h 3d 2c  9d 9s 5c 4c  qd jd 6h 2h  tc 8d 8s 3s"
    campaign = campaign_of(f"share {hands}; encounter 2; flip qh")
    expected = Canvas(Sheet(20, 3), 0, 0, 20, 3)
    x = expected.put(numerals(expected, 0, 0, "99"), 2, ".")
    expected.put(numerals(expected, x, 0, "98"), 2, "%")
    with window(campaign, size=(160, 48)) as screen:
        screen.wait_for("the party wins")
        for row in expected.sheet.text.splitlines():
            assert row.strip() in screen.text
