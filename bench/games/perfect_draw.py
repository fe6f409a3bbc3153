from bench.games import perfect_draw_duel
from bench.measure import Case
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.game import GAME

_OTHERS = """
@Ines playbook medium passion; ability Apex of Power; ability Dark Card Games
pick powers Telepathy,Telekinesis; pick apex Technopathy,Portal Creation
staple Augury; staple Silence; card Lich Queen ace; card Zombie; card Vampyre; card Necromancy
@Kofi playbook ally friendship; ability Stronger Together; ability Trade Binder
pick career Teacher; pick hobby Baking; pick person His grandmother
staple Salve; staple Reconsider; card Shield Master ace; card Scout; card Vanguard; card Barracks
@Wren playbook turncoat skill; ability Take a Stand; ability This is Personal
terrible victim Kofi thing=Burned down his shop
staple Destroy; staple Fireball; card Demon Lord ace; card Warlock; card Trebuchet; card Assassin
"""
_PARTY = [*GAME.guide.demo_players, "Ines", "Kofi", "Wren"]
_FOR_EACH = ["baggage An old debt", "baggage A rival from school", "gimmick Wins the long game"]

_MEETINGS = [line for n in range(19) for line in (f"duel filler Guard {n}", "concede")]


def _lines() -> list[str]:
    lines = list(GAME.guide.demo)
    for script in _OTHERS.split("@")[1:]:
        who, _, rest = script.partition(" ")
        own = [line.strip() for line in rest.strip().replace("\n", ";").split(";")]
        lines += [f"@{who} {line}" for line in own + _FOR_EACH]
    return lines


def _long_campaign() -> list[str]:
    """Every sheet with 12 baggage and 20 cards."""
    more = [f"baggage Trouble {n}, with a long story behind it" for n in range(10)]
    more += [f"card {key}" for key in list(premades())[:16]]
    return _lines() + [f"@{who} {line}" for who in _PARTY for line in more]


CASES = [
    Case(
        "Perfect Draw!, six characters",
        "perfect-draw",
        _PARTY,
        _lines(),
        keys="5 a 8 enter u",
        typed="roll danger 8 baggage=b1",
        key_target=6,
    ),
    Case(
        "Perfect Draw!, six with 12 baggage and 20 cards",
        "perfect-draw",
        _PARTY,
        _long_campaign(),
        keys="5 a 8 enter u p enter",
        screens="f escape / escape",
        typed="roll danger 8 baggage=b1",
        key_target=6,
    ),
    Case(
        "Perfect Draw!, the Judge's page with 20 opponents",
        "perfect-draw",
        _PARTY,
        _lines() + [f"copy-opponent Director Vane Guard {n}" for n in range(19)] + _MEETINGS,
        keys="J down down right down escape up up escape",
        typed="scene The docks text=Fog",
        key_target=6,
    ),
    *perfect_draw_duel.CASES,
]
