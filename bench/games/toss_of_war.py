from bench.measure import Case
from rulesets.toss_of_war.game import GAME

CASES = [
    Case(
        "Toss-of-War",
        "toss-of-war",
        GAME.guide.demo_players,
        GAME.guide.demo,
        keys="c 4 x 3 b 2 3 a 4 u u u u",
        typed="move c4",
    )
]
