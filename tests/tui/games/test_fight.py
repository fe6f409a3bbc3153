import pytest

from rulesets.core.game.catalog import load_game
from saves.campaign import Campaign
from saves.demo import make_demo
from tests.support.games import saved
from tests.support.screens import SIZES, app_for, window

EIGHT = "place attack; " * 4 + "place defense; place movement; place grapple; place grapple; "
CROWDED = f"""
    {EIGHT} focus A1; end; {EIGHT} focus defense; end; focus A1; end; focus A3; hold A3; end
    event Paddock Rail; tally Paddock Rail 2; focus A1; end; focus defense; end; set p1.wins 2
"""


def test_an_ordinary_turn_takes_two_keys():
    campaign = saved("fight", "place attack; place defense; end; end")
    with window(campaign) as screen:
        assert "Bo's turn" in screen.press("2 space").text
        assert screen.keys_pressed == 2
    assert [(s.concentration, s.time) for s in campaign.table.players[0].slots] == [(0, 2), (1, 2)]


def test_a_bout_is_played_to_a_knock_out_by_keys_alone_and_resumed_between_a_hit_and_its_block():
    campaign = saved("fight", rules=["health=16"])
    with window(campaign) as screen:
        screen.press("A 1 space  A d space  1 space  1 space  1 space  1 space")
        screen.press("1 1 4 space 4 enter")
    with window(Campaign(campaign.folder)) as screen:
        assert "Bo: 16 damage is coming. Press 0 or 1 to block." in screen.text
        assert "16 damage − 2 blocked = 14" in screen.press("1").words
        assert "14 − pool 8" in screen.text
        assert "takes 3 Time from Bo's A1" in screen.press("1").words
        screen.press("space  m > space  m < space  w space  a space  w space  a x")
        assert "Ann wins bout 1." in screen.words
        assert "Bo's turn" in screen.press("R").text
    assert [fighter.wins for fighter in Campaign(campaign.folder).table.players] == [1, 0]


def test_a_starter_card_is_fired_by_its_first_letters_and_rushes_into_another():
    script = "starter Darting Heron; place attack; end; end; place attack; focus A1; end; end"
    campaign = saved("fight", script)
    with window(campaign) as screen:
        assert "move how much Concentration to A2?" in screen.press("1 1 wi enter").words
        screen.press("2  2 bea enter  p fl enter")
    assert campaign.table.players[1].health == 100 - 5 - (3 + 3)


def test_a_decks_card_is_placed_by_two_keys_and_fired_by_one():
    campaign = saved("fight")
    with window(campaign) as screen:
        assert "Beak Jab" not in screen.press("B 1 A 1").text
        assert "Bo's turn" in screen.press("1").text
        assert "fires A1, Beak Jab" in screen.press("w space  d 1").words
        assert "Flash of Silver gives +3" in screen.press("p 1").words
    assert campaign.table.players[1].health == 100 - 3 - 3


def test_a_card_placed_with_no_name_is_picked_from_those_that_it_could_be():
    campaign = saved("fight", "bring Heron")
    with window(campaign) as screen:
        screen.press("A enter 1 space  w space  d 1")
        assert "Fire Beak Jab" in screen.text
        assert "Wing Rush" not in screen.text
        screen.press("1")
    assert campaign.table.players[1].health == 97


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_dealt_hand_is_on_its_owners_board_and_on_the_shared_one_when_asked(size):
    campaign = saved("fight", dealt=True)
    hand = campaign.table.players[0].hand
    for viewer, keys, is_shown in [
        ("p1", "", True),
        ("p2", "", False),
        ("", "", False),
        ("", "H", True),
    ]:
        with window(campaign, size, viewer) as screen:
            assert {name in screen.press(keys).words for name in hand} == {is_shown}
            assert screen.cut_off == []


def test_a_dealt_card_is_placed_at_the_shared_window_by_two_keys():
    script = "card attack 1 1 Poke; deck Mine 6 Poke; bring Mine"
    campaign = saved("fight", script, dealt=True)
    with window(campaign) as screen:
        assert "Poke" not in screen.press("A 1").text.partition("brings Mine")[2]
        assert "fires A1, Poke" in screen.press("1 1").words


def test_a_card_keeps_its_digit_when_others_come_and_go():
    campaign = saved("fight", "place grapple; place defense; discard G1")
    with window(campaign) as screen:
        assert "focuses on D1" in screen.press("A A 2").words


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_digits_read_in_order_and_a_card_stays_where_it_was_put(size):
    campaign = saved("fight", "place grapple; place defense; place attack")
    with window(campaign, size) as screen:
        before = next(row for row in screen.text.splitlines() if "1 G1" in row)
        assert before.index("1 G1") < before.index("2 D1") < before.index("3 A1")
        after = next(row for row in screen.press("X 1").text.splitlines() if "2 D1" in row)
        assert after.index("2 D1") == before.index("2 D1")


def test_one_space_too_many_does_not_pass_the_other_fighters_turn():
    campaign = saved("fight")
    with window(campaign) as screen:
        assert "Bo has not focused" in screen.press("a space space").text
        assert campaign.table.turn == "p2"
        screen.press("w space")
    assert campaign.table.turn == "p1"


def test_a_digit_that_breaks_a_rule_can_be_forced():
    with window(saved("fight", "place grapple")) as screen:
        assert "needs a counter in the grapple section" in screen.press("1").words
        assert "Ann focuses on G1" in screen.press("!").words


def test_a_fighters_own_window_does_not_offer_the_others_keys():
    with window(saved("fight"), viewer="p2") as screen:
        assert "Place attack" not in screen.text
        assert "focus by a digit" not in screen.text
        assert "That is for Ann's window" in screen.press("space").words


def test_with_an_empty_pool_a_digit_fires_and_space_ends_the_turn():
    campaign = saved("fight", "place attack; focus A1; end; end", rules=["concentration=1"])
    with window(campaign) as screen:
        screen.press("space  w space  1 1 space 3 enter")
    assert campaign.table.players[1].health == 97


@pytest.mark.parametrize("size", [(80, 24), (80, 44), (100, 30), (124, 43), (220, 60)], ids=str)
@pytest.mark.parametrize("line", ["push 40", "modify 3", "fire! A1 99 99", "knockout"])
def test_nothing_is_cut_off_at_any_size(size, line):
    with window(saved("fight", f"{CROWDED}; charge A2 99; {line}"), size) as screen:
        assert screen.cut_off == []


def test_a_slot_can_be_typed_by_its_label():
    campaign = saved("fight", "place attack; place defense; end; end")
    with window(campaign) as screen:
        screen.press("h d1")
    assert [slot.cap for slot in campaign.table.players[0].slots] == [0, 1]


def test_a_label_typed_in_small_letters_is_not_taken_for_a_section():
    campaign = saved("fight", "place attack; place attack; set Ann.attack 2; focus A1")
    with window(campaign) as screen:
        screen.press("s a1 space a2 enter  X a1  s pool space defense enter")
    ann = campaign.table.players[0]
    assert [(slot.label, slot.concentration) for slot in ann.slots] == [("A2", 1)]
    assert (ann.attack, ann.defense) == (2, 1)


def test_a_turn_and_a_block_are_played_with_the_mouse():
    campaign = saved("fight", "end; focus defense; end; set Ann.attack 4")
    with window(campaign) as screen:
        screen.click("Attack").click("Place attack").click("A1").click("Focus")
        screen.click("Attack").click("Basic attack").click("Blocks").click("Block with 1")
    ann, bo = campaign.table.players
    assert (ann.slots[0].concentration, bo.health) == (1, 98)


def test_eight_cards_a_side_show_all_their_counters_at_80_by_24():
    with window(saved("fight", CROWDED)) as screen:
        for label in ("A1", "A2", "A3", "A4", "D1", "M1", "G1", "G2"):
            assert "\n".join(screen.text.splitlines()[:15]).count(f" {label} ") == 2
        assert screen.text.count("3 ◆◆◆") == 15
        assert screen.cut_off == []


def test_more_cards_than_fit_are_listed():
    with window(saved("fight", "place attack; " * 20)) as screen:
        assert "A15" in screen.text
        assert "5 more" in screen.text
        assert screen.cut_off == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_in_mid_bout(snap_compare, library, size):
    assert snap_compare(app_for(make_demo(library, load_game("fight"))), terminal_size=size)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_hit_on_a_crowded_board_with_long_names(snap_compare, size):
    script = f"{CROWDED}; fire A1 3 4 Falling Star; modify 4; block 1"
    campaign = saved("fight", script, players="Wilhelmina Featherstonehaugh,[/] 魔女")
    assert snap_compare(app_for(campaign), terminal_size=size)


@pytest.mark.parametrize("keys", ["f133 enter", "f13 space 3 enter"])
def test_a_card_fires_by_its_digit_and_its_two_totals(keys):
    campaign = saved("fight", "place attack; wait; set Ann.A1.concentration 3; set Ann.A1.time 3")
    with window(campaign) as screen:
        screen.press(keys)
    assert campaign.table.players[1].health == 100 - 3 * 3


def test_the_fire_form_gives_the_range_of_the_card_that_is_chosen():
    with window(saved("fight", "place attack; place attack; focus A2")) as screen:
        assert "0 to 1," in screen.press(".").type("Fire").press("enter A2").text


def test_the_key_bar_offers_the_defenders_card_after_a_knock_out():
    script = "bring Heron; @Bo bring Ox; end; set Ann.health 2; set Bo.attack 2; attack"
    campaign = saved("fight", script)
    with window(campaign) as screen:
        assert "p Play card" in screen.text
        screen.press("p 2")
    assert (campaign.table.over, campaign.table.players[0].health) == (False, 2)


def test_a_placed_card_is_amended_by_picking_another_of_its_owners_deck():
    script = "bring Heron; @Bo bring Ox; end; place grapple Millstone; focus grapple; end"
    campaign = saved("fight", script)
    with window(campaign) as screen:
        screen.press("l down down a")
        assert "Amend step 4" in screen.text
        assert "Over the Fence" in screen.text
        assert "Neck Lock" not in screen.text
        screen.press("1")
    assert [slot.name for slot in campaign.table.players[1].slots] == ["Yoke Throw"]
