from bench.measure import Case
from rulesets.witches_revel.game import GAME

# Twenty decks, where a table usually knows two.
_COLLECTION = [
    line
    for number in range(200)
    for line in (
        f"card strike {number % 7} Spell {number} icon=Coal text=When played, gain 2 Passion.",
        f"deck Deck{number // 10} 2 Spell {number}",
    )
]

CASES = [
    Case(
        "Witches' Revel",
        "witches-revel",
        GAME.guide.demo_players,
        GAME.guide.demo,
        keys="s 3 5 enter p u u + u",
        typed="strike 3 5",
    ),
    Case(
        "Witches' Revel, starter decks",
        "witches-revel",
        GAME.guide.demo_players,
        ["@Ann bring Choir", "@Bo bring Minuet", "strike 1 Spark Hymn", "shield 1 Lace Fan"],
        keys="s 2 d y u u",
        typed="strike 2 Slag Fall",
    ),
    Case(
        "Witches' Revel, a stitch",
        "witches-revel",
        GAME.guide.demo_players,
        ["@Ann bring Choir", "@Bo bring Minuet", "strike 1 Spark Hymn", "shield 1 Lace Fan"],
        keys="t 2 a enter u",
        typed="stitch 2 Spark Hymn",
    ),
    Case(
        "Witches' Revel, 20 decks",
        "witches-revel",
        GAME.guide.demo_players,
        [*GAME.guide.demo, *_COLLECTION],
        keys="s 3 5 enter u",
        screens="c tab down - u q",
        typed="strike 3 5",
    ),
]
