from bench.measure import Case
from rulesets.fight.game import GAME
from rulesets.fight.state import SECTIONS

_EIGHT_CARDS = [f"place {section}" for section in SECTIONS * 2]
_ROUND = ["focus attack", "attack", "end"] * 2
_LONG_MATCH = [
    "starter Darting Heron",
    "starter Patient Ox",
    *(f"card attack {n % 5 + 1} {n % 7 + 1} Strike {n}" for n in range(220)),
    *(_ROUND * 16 + ["concede", "rematch"]) * 4,
    *[*_EIGHT_CARDS, "event Paddock Rail", "focus defense", "end"] * 2,
    *["focus A1", "end"] * 12,
]
_WITH_DECKS = [
    *(
        "bring Heron",
        "@p2 bring Ox",
        "place attack Wing Rush",
        "play Marsh Mist",
        "focus A1",
        "end",
    ),
    *("place grapple Millstone", "play Paddock Rail", "focus grapple", "end", "end", "end"),
]

CASES = [
    Case(
        "Fight!",
        "fight",
        GAME.guide.demo_players,
        [*GAME.guide.demo, "starter Darting Heron", "starter Patient Ox"],
        keys="A 2 f 2 3 4 enter 1 u u u u",
        typed="focus A2",
    ),
    Case(
        "Fight!, with the starter decks brought",
        "fight",
        GAME.guide.demo_players,
        _WITH_DECKS,
        keys="A 3 1 1 2 space u u u u u",
        typed="focus A1",
    ),
    Case(
        "Fight!, eight cards a side and 244 remembered",
        "fight",
        GAME.guide.demo_players,
        _LONG_MATCH,
        keys="1 1 4 4 enter 1 1 space u u u u u",
        screens="c down escape l escape",
        typed="focus A2",
    ),
]
