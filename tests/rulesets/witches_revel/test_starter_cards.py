"""Each starter card does what is printed on it."""

import pytest

from rulesets.witches_revel.cards import BOX
from tests.support.games import Tabletop

CARDS = [card for deck in BOX.starters for card in deck.cards]
SURGE = "gain offering 4"

# The card, a script, and what should then be read. Only the witches' rows bring a deck.
CASES = [
    ("Ottilie of the Kiln", "bring Choir; strike 1 1", {"Ann.passion": 1}),
    ("Ottilie of the Kiln", "bring Choir; shield 1 1; strike 1 1", {"Ann.passion": 0}),
    (
        "Ottilie of the Kiln",
        "bring Choir; strike 1 4; pass; use Ottilie",
        {"Ann.power": 0, "Ann.offerings": 1, "turn": "Ann"},
    ),
    ("Passion", "strike 1 Spark Hymn; pass; pass; pass", {"Ann.passion": 2}),
    (
        "Eldritch Offerings",
        "gain offering 3; strike 1 Wick and Tallow; pass; strike 2 Wick and Tallow",
        {"Ann.offerings": 0, "Ann.surge": False},
    ),
    ("Spark Hymn", "strike 1 Spark Hymn", {"Ann.passion": 2, "turn": "Bo"}),
    ("Spark Hymn", "strike 1 1; pass; stitch 1 Spark Hymn", {"Ann.passion": 2 + 1}),
    (
        "Bellows Roar",
        "gain passion 4; strike 1 Bellows Roar; choose yes",
        {"Ann.passion": 1, "Ann.lane1.boosts": 2},
    ),
    (
        "Bellows Roar",
        "gain passion 4; strike 1 Bellows Roar; choose no",
        {"Ann.passion": 4, "Ann.lane1.boosts": 0},
    ),
    (
        "Bellows Roar",
        "strike 1 Bellows Roar; pass; stitch 1 strike 1",
        {"Ann.lane1.boosts": 1, "turn": "Bo"},
    ),
    ("Slag Fall", "gain passion 3; strike 1 Slag Fall", {"Ann.passion": 1}),
    ("Slag Fall", "gain passion 2; strike 1 1; pass; stitch 1 Slag Fall", {"Ann.passion": 2}),
    ("Wick and Tallow", "strike 1 Wick and Tallow", {"Ann.offerings": 1}),
    ("Wick and Tallow", "strike 1 1; pass; stitch 1 Wick and Tallow", {"Ann.offerings": 2}),
    ("The Thing in the Flue", "strike 1 The Thing in the Flue", {"Ann.lane1.boosts": 0}),
    ("The Thing in the Flue", f"{SURGE}; strike 1 The Thing in the Flue", {"Ann.lane1.boosts": 4}),
    (
        "The Thing in the Flue",
        "strike 1 1; pass; stitch 1 The Thing in the Flue",
        {"said": "Ann, draw 1 card."},
    ),
    (
        "Borrowed Breath",
        "strike 1 Borrowed Breath; choose yes",
        {"Ann.stamina": 3, "Ann.offerings": 2},
    ),
    (
        "Borrowed Breath",
        "strike 1 1; pass; stitch 1 Borrowed Breath; choose no",
        {"Ann.stamina": 5},
    ),
    ("Banked Coals", "shield 1 Banked Coals; pass; strike 1 1", {"Ann.passion": 2}),
    ("Banked Coals", "shield 1 Banked Coals; pass; discard 1", {"Ann.passion": 0}),
    ("Banked Coals", "shield 1 Banked Coals; pass; stitch 1 strike 1", {"Ann.passion": 2}),
    ("Soot Curtain", "bring Choir; shield 1 Soot Curtain; pass; use Ottilie", {"Ann.offerings": 2}),
    ("Soot Curtain", "shield 1 Soot Curtain; pass; strike 1 1", {"Ann.offerings": 0}),
    ("Soot Curtain", "shield 1 Soot Curtain; pass; stitch 1 shield 1", {"Ann.lane1.boosts": 1}),
    (
        "Last Verse",
        "gain passion 10; shield 2 5; strike 1 5; strike 1 Last Verse; choose yes",
        {"Ann.passion": 1, "Bo.power": 0, "spells": 1},
    ),
    ("Last Verse", "strike 1 1; pass; stitch 1 Last Verse", {"Ann.lane1.boosts": 2}),
    (
        "Open the Kiln",
        f"pass; strike 1 5; pass; strike 2 1; {SURGE}; strike 1 Open the Kiln",
        {"Bo.power": 1},
    ),
    ("Open the Kiln", "pass; strike 1 5; strike 1 Open the Kiln", {"Bo.power": 5}),
    ("Open the Kiln", "strike 1 1; pass; stitch 1 Open the Kiln", {"Ann.offerings": 1}),
    ("Ring of Firebricks", "ward Ring of Firebricks; pass; pass", {"Ann.passion": 2}),
    ("Ring of Firebricks", "starter Furnace Choir; recycle Ring of Firebricks", {"turn": "Ann"}),
    (
        "Choirmaster's Bargain",
        "gain passion 8; strike 1 1; pass; ward Choirmaster's Bargain",
        {"Ann.offerings": 2, "Ann.power": 1},
    ),
    (
        "Choirmaster's Bargain",
        "gain passion 9; strike 1 1; pass; strike 2 1; pass; shield 3 1; strike 1 1;"
        "ward Choirmaster's Bargain",
        {"Ann.power": 2 + 2, "Ann.lane3.boosts": 0, "Bo.power": 1},
    ),
    ("Isaude the Unhurried", "bring Minuet; strike 1 1; pass; shield 2 1", {"Ann.grace": 1}),
    ("Isaude the Unhurried", "bring Minuet; strike 1 1; strike 4 1; shield 3 1", {"Ann.grace": 0}),
    ("Grace", "gain grace; strike 1 Opening Curtsy", {"Ann.grace": 1}),
    ("Grace", "strike 1 Opening Curtsy; pass; strike 4 1", {"Ann.grace": 0}),
    ("Opening Curtsy", "strike 1 Opening Curtsy", {"Ann.grace": 1}),
    ("Opening Curtsy", "strike 1 1; pass; stitch 1 Opening Curtsy", {"said": "Ann, draw 1 card."}),
    ("Sidelong Step", "strike 1 7; pass; strike 2 Sidelong Step; choose 4", {"Ann.lane4": 7}),
    ("Sidelong Step", "strike 1 1; pass; stitch 1 Sidelong Step", {"Ann.grace": 1, "turn": "Bo"}),
    ("Silver Pirouette", "set Ann.grace 3; strike 1 Silver Pirouette", {"Ann.lane1.boosts": 3}),
    (
        "Silver Pirouette",
        "strike 1 1; pass; set Ann.grace 2; stitch 1 Silver Pirouette",
        {"Ann.grace": 3, "Ann.lane1.boosts": 3},
    ),
    (
        "Cutting Remark",
        "strike 1 1; @Ann boost 1 1; strike 1 1; @Bo boost 1 3; stitch 1 Cutting Remark",
        {"Bo.lane1.boosts": 0, "Ann.lane1.boosts": 1},
    ),
    (
        "Change Partners",
        "pass; strike 1 7; set Ann.grace 2; strike 1 Change Partners; choose 3",
        {"Bo.lane3": 7},
    ),
    (
        "Change Partners",
        "strike 1 1; strike 1 7; set Ann.grace 1; stitch 1 Change Partners",
        {"Ann.lane1.boosts": 1, "turn": "Bo"},
    ),
    ("Lace Fan", "shield 1 Lace Fan", {"Ann.grace": 1}),
    ("Lace Fan", "shield 1 1; pass; stitch 1 Lace Fan", {"Ann.lane1.boosts": 2}),
    ("Cold Shoulder", "shield 1 1; pass; stitch 1 Cold Shoulder", {"Ann.stamina": 5}),
    ("Graceful Exit", "shield 1 Graceful Exit; pass; choose yes", {"Ann.grace": 1, "spells": 0}),
    (
        "Graceful Exit",
        "shield 1 Graceful Exit; pass; choose no; stitch 1 shield 1",
        {"said": "Ann, draw 1 card."},
    ),
    (
        "The Clock Strikes Twelve",
        "set Ann.grace 3; strike 1 The Clock Strikes Twelve; choose yes",
        {"Ann.grace": 0, "Ann.lane1.boosts": 2 * 3},
    ),
    (
        "The Clock Strikes Twelve",
        "strike 1 1; pass; stitch 1 The Clock Strikes Twelve",
        {"Bo.stamina": 3},
    ),
    ("Dance Card", "ward Dance Card", {"Ann.grace": 1}),
    (
        "Dance Card",
        "ward Dance Card; strike 1 1; strike 2 1; stitch 1 strike 1; stitch 3 strike 1",
        {"Ann.lane3.boosts": 1, "Bo.lane1.boosts": 0},
    ),
    (
        "Hall of Mirrors",
        "shield 1 1; pass; strike 2 1; pass; shield 3 1; pass; ward Hall of Mirrors",
        {"Ann.lane1.boosts": 1, "Ann.lane2.boosts": 0, "Ann.lane3.boosts": 1, "Ann.grace": 1},
    ),
    ("Chaperone's Glare", "pass; ward; ward Chaperone's Glare", {"Bo.ward": None}),
    ("Chaperone's Glare", "ward Chaperone's Glare", {"Ann.ward": "Chaperone's Glare"}),
]


@pytest.mark.parametrize(("card", "script", "expected"), CASES, ids=[each[0] for each in CASES])
def test_a_starter_card_does_what_it_says(card, script, expected):
    game = Tabletop("witches-revel", script)
    for path, value in expected.items():
        if path == "said":
            assert value in game.said
        elif path == "spells":
            assert sum(len(s.spells) for each in game.table.players for s in each.lanes) == value
        else:
            assert game[path] == value, path


def test_every_starter_card_is_tested_and_wholly_automatic():
    assert {each[0] for each in CASES} == {card.name for card in CARDS}
    assert all(each.is_automatic for card in CARDS for each in BOX.abilities(card))
