from bench.measure import Case
from rulesets.fight.game import GAME

CASES = [
    Case(
        "Fight!",
        "fight",
        GAME.guide.demo_players,
        [*GAME.guide.demo, "starter Darting Heron", "starter Patient Ox"],
        keys="A 2 f 2 3 space 4 enter 1 u u u u",
        typed="focus A2",
    )
]
