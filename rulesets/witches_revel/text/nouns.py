"""The nouns of a card: resources, witches, amounts and spells."""

from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.patterns import Phrases
from rulesets.core.table.state import LONGEST_NAME
from rulesets.witches_revel.changes import READING_NAMES
from rulesets.witches_revel.text.conditions import Groups, Held, LaneCount, Paid, SpellCount
from rulesets.witches_revel.text.spells import Spells

OPPONENT = "((your|the|an) opponent|opponent|the (other|opposing) (witch|player)|your rival)"
OPPONENTS = "((your|the|an) opponent's|opponent's|the (other|opposing) (witch's|player's))"
BOOSTS = "(+1s|+1's|+1 [counters?|tokens?])"
THIS = "this [spell|strike|shield|ward]"
EMPTY = "(empty|free|open|unoccupied)"
LANE = "(lanes?|spots?|spaces?)"

_NO_RESOURCES = (
    "card spell strike shield stitch lane turn round game action resistance damage health hp "
    "fatigue counter token point more less fewer other additional extra control hand deck draw "
    "it them this that of or and to each all any no your for if witch copy time the tie win loss "
    "spot space resource amount one match x instead again too also then now first next back "
    "otherwise there here more most once twice only total left up down off on in at from with "
    "by as is are you she her they their its both either other another every same equal per plus "
    "extra bonus boost effect ability opponent player enemy initiative priority"
)
_ICONS = (
    "coal eye moon ribbon fire flame ember ash water drop wave tide ice frost snow sun star storm "
    "wind cloud leaf thorn rose flower root earth stone skull bone blood heart candle needle "
    "thread feather bell key mirror crown spiral shadow web"
)


def _counter(word: str) -> str | None:
    """A resource of the players' own is any one word that the game has no other use for."""
    taken = {*_NO_RESOURCES.split(), *READING_NAMES}
    is_taken = word in taken or word.removesuffix("s") in taken
    return None if is_taken or not word.isalpha() or len(word) > LONGEST_NAME else word.capitalize()


def _merged(**parts: dict[str, Any]) -> dict[str, Any] | None:
    """What several words say of a spell, unless they disagree."""
    merged: dict[str, Any] = {}
    for part in parts.values():
        if any(merged.get(key, value) != value for key, value in part.items()):
            return None
        merged |= part
    return merged


def _spells(**parts: dict[str, Any]) -> Spells | None:
    merged = _merged(**parts)
    return None if merged is None else Spells(**merged)


def _the(**parts: dict[str, Any]) -> Spells | None:
    """With "the" or "your", a single spell must be settled by its lane or by its size."""
    spells = _spells(**parts)
    if spells and not (spells.is_all or spells.lanes or spells.extreme):
        is_opposing = "owner" not in parts and spells.whose == "theirs"
        return replace(spells, lanes="here") if is_opposing else None
    return spells


def _only_one(**parts: dict[str, Any]) -> Spells | None:
    spells = _spells(**parts)
    return spells and replace(spells, is_all=False)


def _each(**parts: dict[str, Any]) -> Spells | None:
    spells = _spells(**parts)
    return spells and replace(spells, is_all=True)


def _sized(size: dict[str, Any], kind: str | None = None) -> dict[str, Any]:
    return size | ({"kind": kind} if kind else {})


_ALL = {"is_all": True}

NOUNS: dict[str, Phrases] = {
    "own_resource": {
        "passion [counters?]": "passion",
        "[eldritch] offerings?": "offering",
        "grace [counters?]": "grace",
        "stamina": "stamina",
        "life|lives": "life",
    },
    "resource": {
        "{it=own_resource}": lambda it: it,
        "{word} [counters?|tokens?]": _counter,
    },
    "who": {
        f"{OPPONENT}|she|they": "theirs",
        "(each|every) (player|witch)|both (players|witches)": "any",
    },
    "stat": {"[▲] power|▲": "strike", "[●|⚫|⚫️] resistance": "shield"},
    "signed": {
        "{word}": lambda word: (
            int(word) if word[0] in "+-" and word[1:].isdecimal() and len(word) <= 4 else None
        )
    },
    "icon": {
        "{word} (icon|symbol)": lambda word: word,
        "{word}": lambda word: (
            word if word in _ICONS.split() or (word[0] >= "\u2600" and not word.isalpha()) else None
        ),
    },
    "range": {
        "{n} or (more|greater|higher)|at least {n}": lambda n: {"least": n},
        "{n} or (less|fewer|lower)|at most {n}|no more than {n}": lambda n: {"least": 0, "most": n},
        "(more|greater) than {n}": lambda n: {"least": n + 1},
        "(less|fewer) than {n}": lambda n: {"least": 0, "most": n - 1},
        "exactly {n}": lambda n: {"least": n, "most": n},
        "no|0|zero": {"least": 0, "most": 0},
    },
    "size": {
        "{size=range} {kind=stat}|{kind=stat} [of] {size=range}": _sized,
        "{n} {stat} or (more|greater)": lambda n, stat: _sized({"least": n}, stat),
        "{n} {stat} or less": lambda n, stat: _sized({"most": n}, stat),
    },
    # Spells
    "kind": {
        "spell": {},
        "spells": _ALL,
        "strike [spell]": {"kind": "strike"},
        "strikes|strike spells": {"kind": "strike"} | _ALL,
        "shield [spell]": {"kind": "shield"},
        "shields|shield spells": {"kind": "shield"} | _ALL,
    },
    "adjective": {
        "other": {"is_other": True},
        "opposing|enemy": {"whose": "theirs"},
        "friendly|allied": {"whose": "mine"},
        "own": {},
        "adjacent|neighbouring|neighboring": {"lanes": "beside"},
        "stitched": {"is_stitched": True},
        "unstitched": {"is_stitched": False},
        "strongest": {"extreme": "most"},
        "weakest": {"extreme": "least"},
        "{icon}": lambda icon: {"icon": icon},
    },
    "qualifier": {
        "of yours|you (control|have|own)|on your side [of the board]": {"whose": "mine"},
        f"of {OPPONENTS}|{OPPONENT} (controls|has)|on {OPPONENTS} side": {"whose": "theirs"},
        "in (this|its) lane|here": {"lanes": "here"},
        f"(opposite|facing|across from|opposing) {THIS}|opposite [it]": {
            "lanes": "here",
            "whose": "theirs",
        },
        "in that lane|there": {"lanes": "there"},
        "in (another|a different) lane|in [the] other lanes": {"lanes": "elsewhere"},
        f"(next to|beside|adjacent to) {THIS}": {"lanes": "beside"},
        f"in ((an|each) adjacent lane|[the] adjacent lanes|a lane (next to|beside) {THIS})": {
            "lanes": "beside"
        },
        "on the (board|field|table)|in play|in (any|every|each) lane|in all lanes": {},
        f"with [a|any] {BOOSTS} [on (it|them)]": {"has_boosts": True},
        f"(with no|without [any]) {BOOSTS} [on (it|them)]": {"has_boosts": False},
        "with {size}": lambda size: size,
        "with (the|a|an) {word} (icon|symbol)": lambda word: {"icon": word},
        f"other than {THIS}": {"is_other": True},
    },
    "qualifiers": {"{qualifier} [{qualifiers}]": _merged},
    "described": {
        "{adjective} {described}": _merged,
        "{kind} [{qualifiers}]": _merged,
    },
    "owner": {"your": {"whose": "mine"}, f"{OPPONENTS}|her|their": {"whose": "theirs"}},
    "another": {"another": {"is_other": True}},
    "spells": {
        THIS: Spells("this"),
        "it|that spell|the (stitched|new) spell": Spells("it"),
        "that strike": Spells("it", kind="strike"),
        "that shield": Spells("it", kind="shield"),
        "them|each of them|those spells": Spells("it", is_all=True),
        "(a|an|one|any|target) [{owner}] {described}": _only_one,
        "(one|any one|{another} [one]) of ({owner}|the) {described}": _only_one,
        "{another} {described}": _only_one,
        "(each|every|all) [[of] ({owner}|the)] {described}": _each,
        "{owner} {described}|the {described}": _the,
        "opposing {kind}": lambda kind: _the(kind=kind, side={"whose": "theirs"}),
        "{described}": lambda described: Spells(**described) if described.get("is_all") else None,
    },
    "counted_spells": {
        "[{owner}] {described}|of {owner} {described}": _each,
    },
    "possessive": {
        "this (spell's|strike's|shield's|card's)": Spells("this"),
        "its|that (spell's|strike's|shield's)": Spells("it"),
        "the opposing (spell's|strike's|shield's)": Spells(whose="theirs", lanes="here"),
    },
    # What can be counted
    "count_of": {
        "": Paid(),
        "[{resource}|spell|+1] [you] (spent|lost|paid|discarded|removed) [this way]": (
            lambda resource="": Paid()
        ),
        "[point of] {resource} [you have]": lambda resource: Held(resource),
        "{n} {resource} you have": lambda n, resource: Groups(n, resource) if n else None,
        f"{{resource}} {OPPONENT} has": lambda resource: Held(resource, "theirs"),
        f"{BOOSTS} on {{spells}}": lambda spells: SpellCount(spells, "boosts"),
        "lanes? (you are|you're) winning [on|in]": LaneCount("winning"),
        f"lanes? (({OPPONENT} is winning)|(you are|you're) losing) [on|in]": LaneCount(
            "winning", "theirs"
        ),
        f"{EMPTY} {LANE} (you have|on your side|of yours)|of your {EMPTY} {LANE}": LaneCount(
            "empty"
        ),
        f"{EMPTY} {LANE} ({OPPONENT} has|on {OPPONENTS} side)": LaneCount("empty", "theirs"),
        "{spells=counted_spells}": SpellCount,
    },
    "quantity": {
        "the (number|amount) of {count=count_of}": lambda count: count,
        "the amount [you] (spent|lost|paid)": Paid(),
        "your [current] {resource}": lambda resource: Held(resource),
        f"{OPPONENTS} {{resource}}": lambda resource: Held(resource, "theirs"),
        "{spells=possessive} {of=stat}|the {of=stat} of {spells}": SpellCount,
    },
    "amount": {
        "{n} [more|extra|additional]": lambda n: n,
        "another|a single": 1,
        "that (much|many)": Paid(),
    },
}
