from bench.measure import Case
from rulesets.toss_of_war.game import GAME
from rulesets.toss_of_war.state import STACKS

# Red has the most power there can be, and every other stack to spend it on, diagonals included.
_CROWDED = [
    "rule diagonal yes",
    *["miss"] * 400,
    *(f"set {name}.owner black" for name in STACKS[:12]),
    *(f"set {name}.black {number}" for number, name in enumerate(STACKS[4:12], 2)),
    "set b2.owner red",
    "set b2.red 10",
    "toss 10 b2",
    "toss jk d3",
]

CASES = [
    Case(
        "Toss-of-War",
        "toss-of-war",
        GAME.guide.demo_players,
        GAME.guide.demo,
        keys="c 4 x 3 b 2 3 a 4 u u u u",
        typed="move c4",
    ),
    Case(
        "Toss-of-War, round 201",
        "toss-of-war",
        GAME.guide.demo_players,
        _CROWDED,
        keys="S enter escape p f v escape d u u",
        typed="move b1",
        fills_in_later=True,
    ),
]
