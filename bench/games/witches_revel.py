from bench.measure import Case
from rulesets.witches_revel.game import GAME

CASES = [
    Case(
        "Witches' Revel",
        "witches-revel",
        GAME.guide.demo_players,
        GAME.guide.demo,
        keys="s 3 5 enter p u u + u",
        typed="strike 3 5",
    )
]
