"""The words for when an ability happens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.abilities import USED, Condition
from rulesets.core.cards.text.patterns import Phrases
from rulesets.witches_revel.events import Happening
from rulesets.witches_revel.text.conditions import Compare, LaneCount, PlayedLastTurn, Trigger
from rulesets.witches_revel.text.context import Moment, Whose
from rulesets.witches_revel.text.nouns import BOOSTS, OPPONENT, OPPONENTS, THIS
from rulesets.witches_revel.text.spells import Spells

Triggers = tuple[Trigger, ...]

_WHEN = "(when|whenever|each time|every time|after|as)"
_START = "(at|on) [the] (start|beginning) of"
_END = "at [the] end of"
_BEGINS = "(starts|begins)"
_SURGE = "[eldritch] surge"
_SPELL_KINDS = ("strike", "shield")


def _on(*kinds: Happening, by: Whose = "mine") -> Triggers:
    return (Trigger(kinds, by),)


def _this(*kinds: Happening, by: Whose = "any") -> Triggers:
    return (Trigger(kinds, by, is_this=True),)


def _of_resource(*kinds: Happening) -> Callable[..., Triggers]:
    return lambda resource: (Trigger(kinds, resource=resource),)


def _card(spells: Spells) -> dict[str, Any] | None:
    """The kind is that of the card, which in a stitch is not the whole spell."""
    if spells.named or spells.extreme:
        return None
    kinds = (spells.kind,) if spells.kind else _SPELL_KINDS
    return {"card_kinds": kinds, "spells": spells}


def _to_cards(
    verbs: tuple[Happening, ...], cards: tuple[dict[str, Any], ...], **more: Any
) -> Triggers:
    return tuple(Trigger(verbs, **card | more) for card in cards)


def _by(triggers: Triggers, by: Whose = "mine") -> Triggers:
    return tuple(replace(each, by=by) for each in triggers)


def _after(triggers: Triggers, kinds: tuple[str, ...] = ()) -> Triggers:
    return tuple(replace(each, conditions=(Condition(PlayedLastTurn(kinds)),)) for each in triggers)


def _moment(triggers: Triggers = (), more: Triggers = (), **limit: Any) -> Moment:
    both = triggers + more
    return Moment(both, frozenset(kind for each in both for kind in each.kinds), **limit)


def _joined(first: tuple[Any, ...], rest: tuple[Any, ...] = ()) -> tuple[Any, ...]:
    return first + rest


NOUNS: dict[str, Phrases] = {
    "card_kinds": {
        "a {kind=card_kind} [or {rest=card_kinds}]": lambda kind, rest=(): kind + rest,
    },
    "card_kind": {
        "strike [spell]": ("strike",),
        "shield [spell]": ("shield",),
        "ward": ("ward",),
        "spell": _SPELL_KINDS,
        "card": (*_SPELL_KINDS, "ward"),
    },
    "card": {
        "a ward": {"card_kinds": ("ward",)},
        "{spells}": _card,
    },
    "cards": {
        "{card} [or {rest=cards}]": lambda card, rest=(): (card, *rest),
        "a strike or [a] shield": ({"card_kinds": _SPELL_KINDS},),
    },
    "verb": {
        "plays?": ("played",),
        "stitch|stitches": ("stitched",),
        "discards?": ("discarded",),
        "moves?": ("moved",),
    },
    "verbs": {"{first=verb} [or {rest=verbs}]": _joined},
    "participle": {each: (each,) for each in ("played", "stitched", "discarded", "moved")}
    | {"recycled": ("recycled",), "replaced [by a strike [of yours]]": ("replaced",)}
    | {"destroyed|discarded from (play|the board|(a|its|this) lane)": ("discarded",)},
    "participles": {"{first=participle} [or [when] {rest=participles}]": _joined},
    "deed": {
        "{verbs} " + THIS: lambda verbs: _this(*verbs),
        f"recycles? {THIS}": _this("recycled"),
        f"replaces? {THIS} [with a strike]": _this("replaced"),
        f"discards? {THIS} (for|to make) an [eldritch] offering": _this("offered"),
        "plays? a card": (Trigger(("played",)),),
        "{verbs} {cards}": _to_cards,
        "{verbs} {cards} [in a lane] (beside|next to|adjacent to) (one|another) of your spells": (
            lambda verbs, cards: (
                _to_cards(verbs, cards, is_beside_own=True) if verbs == ("played",) else None
            )
        ),
        "(stitch|stitches) [two spells [together]]": _on("stitched"),
        "(stitch|stitches) (in this lane|here)": (
            Trigger(("stitched",), spells=Spells(lanes="here")),
        ),
        "replaces? (a shield|one of your shields) [with a strike]": _on("replaced"),
        f"puts? [a|one or more|any] {BOOSTS} on {{cards}}": (
            lambda cards: _to_cards(("boosted",), cards)
        ),
        f"puts? [a|one or more|any] {BOOSTS} on {THIS}": _this("boosted"),
        "pass|passes": _on("passed"),
        "draws? a card": _on("drew"),
        "recycles? [a (card|ward)]": _on("recycled"),
        "discards? a card [from (your|her|their) hand]": _on("discarded a card"),
        "(gains?|makes?) [a|an|any] {resource}": _of_resource("gained"),
        "(spends?|pays?) [any] {resource}": _of_resource("spent"),
        "loses? [a|any|your] {resource}": _of_resource("lost"),
        f"(enters?|begins?|starts?) [your|an|her|a] {_SURGE}": _on("surge began"),
        "wins? (a|the) round": _on("round won"),
        "loses? (a|the) round": _on("round lost"),
    },
    "timed_deed": {
        "{triggers=deed}": lambda triggers: triggers,
        "{triggers=deed} after (having played|playing) {kinds=card_kinds} last turn": _after,
        "{triggers=deed} (next turn|(on|during) your next turn)": _after,
    },
    "deeds": {"{first=timed_deed} [or {rest=deeds}]": _joined},
    "long_span": {"round": "round", "game": "game"},
    "span": {"turn": "turn", "round": "round"},
    "doer": {
        "you": "mine",
        OPPONENT: "theirs",
        "(a|any|either) (player|witch)|anyone": "any",
    },
    "happening": {
        f"[{THIS} is|it is|it's] {{participles}}": lambda participles: _this(*participles),
        "{by=doer} {triggers=deeds}": _by,
        "{cards} (is|are) {verbs=participles}": lambda cards, verbs: _to_cards(
            verbs, cards, by="any"
        ),
        f"({THIS} replaces|[{THIS} is] played (over|replacing)) a shield [of yours]": _this(
            "replacing"
        ),
        f"{THIS} wins (its|this) lane|you win this lane": (
            Trigger(
                ("round scored",),
                conditions=(Condition(Compare(LaneCount("winning", lanes="here"))),),
            ),
        ),
        f"{THIS} moves": _this("moved"),
        f"a strike [of yours] replaces {THIS}": _this("replaced"),
        f"{THIS} (gets|gains) [a|one or more] {BOOSTS}": _this("boosted"),
        f"(a|one or more) {BOOSTS} (is|are) put on {THIS}": _this("boosted"),
        f"your turn {_BEGINS}": _on("turn began"),
        f"{OPPONENTS} turn {_BEGINS}": _on("turn began", by="theirs"),
        "your turn ends|you end your turn": _on("turn ended"),
        f"{OPPONENTS} turn ends": _on("turn ended", by="theirs"),
        f"(a|the|each|a new) round {_BEGINS}": _on("round began"),
        "(a|the|each) round ends": _on("round ended"),
        f"the game {_BEGINS}": _on("game began"),
        f"your {_SURGE} {_BEGINS}": _on("surge began"),
        f"your {_SURGE} ends": _on("surge ended"),
    },
    "triggers": {
        f"{_WHEN} {{it=happening}}": lambda it: it,
        "on (play|playing)|(play|played) :": _this("played"),
        "on (stitch|stitching)|(stitch [effect]|stitched) :": _this("stitched"),
        f"{_START} (your|each of your) turns?|before you draw": _on("turn began"),
        f"{_START} {OPPONENTS} turn": _on("turn began", by="theirs"),
        f"{_END} (your|each of your) turns?": _on("turn ended"),
        f"{_END} {OPPONENTS} turn": _on("turn ended", by="theirs"),
        f"{_START} [each|every|the|a] round": _on("round began"),
        f"{_END} [each|every|the|a] round [before scoring]": _on("round ended"),
        f"{_START} (the|each) game": _on("game began"),
        f"{_START} your next turn": _after(_on("turn began")),
        f"{_END} your next turn": _after(_on("turn ended")),
    },
}

MOMENTS: Phrases = {
    "{triggers} [(and|or) {more=triggers}]": _moment,
    "once (a|per|each) {limit=long_span} [{triggers}]": _moment,
    "the first time ((each|every|in a) {limit=span} {triggers=happening}"
    "|{triggers=happening} (each|every|in a) {limit=span})": partial(_moment, is_first_time=True),
    "(on|during) your turn|[on your turn] before (your action|you act)": USED,
}
