"""The words for fighters, places, hits and amounts, which the other patterns are made of."""

import re
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.abilities import Condition
from rulesets.core.cards.text.patterns import Phrases
from rulesets.fight.state import ADJACENT, SECTIONS, Hits
from rulesets.fight.text.meanings import (
    ALL,
    ANY_HIT,
    INVESTED,
    POOL,
    Between,
    Places,
    Quantity,
    Who,
)

CONCENTRATION = "(concentration [counters?|points?|tokens?]|counters?)"
TIME = "time [counters?|tokens?]"
HEALTH = "[points? of] (health|hp) [points?]"
DAMAGE = "[points? of] damage"
STEPS = "[steps?|spaces?]"
CANNOT = "(can't|cannot|can not|may not|can no longer|is unable to)"
DEALS = "(deals?|does|do|inflicts?)"
_FACE_DOWN = "(face-down|facedown|face down)"
_CARDS = "(cards?|maneuvers?|manoeuvres?)"
_FOE = "(opponent|enemy|foe|target|other fighter|other player)"
_FOES = "(opponent's|enemy's|foe's|target's)"
_FIGHTERS = "(fighters?|players?)"
_NOT_NAMES = (
    "a an the any no not another other your their this it you event events card cards attack "
    "grapple maneuver modifier counter counters and or"
)


def _number(pattern: str, sign: int = 1) -> Any:
    def read(word: str) -> int | None:
        found = re.fullmatch(pattern, word)
        return sign * int(found[1]) if found else None

    return read


def _span(word: str) -> tuple[int, int] | None:
    if found := re.fullmatch(r"(\d{1,3})(?:\+|-(\d{1,3}))", word):
        return int(found[1]), int(found[2] or ALL)
    return None


def _event_name(words: str) -> str | None:
    """Little words may be inside a name, as in Edge of the Ring."""
    first, *rest = words.split()
    is_phrase = {first, *rest[-1:]} & set(_NOT_NAMES.split()) or {"and", "or"} & set(rest)
    return None if is_phrase else words


def _hits(
    kind: Hits = ANY_HIT, timing: Any = None, reach: tuple[int, int] | None = None
) -> Hits | None:
    kind = replace(kind, timing=timing or kind.timing)
    return replace(kind, nearest=reach[0], farthest=reach[1]) if reach else kind


def _cards(how: Any) -> Any:
    def places(cards: Any, owner: Who | None = None) -> Places:
        return Places(owner, cards, how=how)

    return places


def _in(what: Any) -> Any:
    def quantity(places: Places, who: Who | None = None, per: int = 1) -> Quantity | None:
        is_one_of_many = places.how == "one" and places.cards
        owner = places.owner or who
        return Quantity(what, owner, places, per=per) if owner and not is_one_of_many else None

    return quantity


def _at_least(n: int) -> tuple[Condition, ...]:
    return (Condition(Between(Quantity("counters"), n)),)


_FIGHTER_NOUNS: dict[str, Phrases] = {
    "foe": {
        f"[your|the|an] {_FOE}": "opponent",
        f"they|them|he or she|that {_FIGHTERS}": "them",
        "the attacker|your attacker": "attacker",
        "the defender": "defender",
    },
    "other": {"{foe}": lambda foe: foe, f"(each|both|all|every) {_FIGHTERS}|you both": "both"},
    "who": {"you|yourself": "you", "{other}": lambda other: other},
    "anyone": {"{who}": lambda who: who, f"(a|any|either) {_FIGHTERS}|anyone": "both"},
    "owner": {
        "your [own]": "you",
        f"[your|the|an] {_FOES}|[an|the] (opposing|enemy)": "opponent",
        "their [own]|his or her": "them",
        "the attacker's": "attacker",
        "the defender's": "defender",
        "(each|either) (fighter's|player's)|both (fighters'|players')": "both",
    },
}

_NUMBER_NOUNS: dict[str, Phrases] = {
    "plus": {"{word}": _number(r"\+(\d{1,3})")},
    "minus": {"{word}": _number(r"-(\d{1,3})", -1)},
    "more": {
        "[an (extra|additional)] {plus} [more|extra|additional|bonus]": lambda plus: plus,
        "{n} (more|extra|additional|bonus)|(an (extra|additional)|another) {n}": lambda n: n,
    },
    "change": {
        "{more}": lambda more: more,
        "{minus}": lambda minus: minus,
        "{n} (less|fewer)": lambda n: -n,
    },
    "amount": {"{n} [more|extra|additional]": lambda n: n, "{more}": lambda more: more},
    "some": {"{amount}": lambda amount: amount, "all [of] [the|its|your|their]|the": ALL},
    "up_to": {"up to": True},
    "span": {
        "{n} (or (more|greater|higher|further|farther|beyond)|and up)": lambda n: (n, ALL),
        "{n} or (less|fewer|lower|closer)|(at most|no more than|up to|within) {n}": lambda n: (
            0,
            n,
        ),
        "at least {n}": lambda n: (n, ALL),
        "((more|greater|higher) than|over|above|beyond) {n}": lambda n: (n + 1, ALL),
        "((less|fewer|lower) than|under|below) {n}": lambda n: (0, n - 1) if n else None,
        "{n} (to|:) {most=n}|between {n} and {most=n}": lambda n, most: (n, most),
        "{n} or {most=n}": lambda n, most: (n, most) if most == n + 1 else None,
        "exactly {n}": lambda n: (n, n),
        "{word}": _span,
    },
    "exactly": {"{span}": lambda span: span, "{n}": lambda n: (n, n)},
    "having": {
        "{span}": lambda span: span,
        "no|0|zero": (0, 0),
        "any": (1, ALL),
        "{n}": lambda n: (n, ALL),
    },
    "reach": {
        "{named_reach}": lambda named_reach: named_reach,
        "{exactly} (steps?|spaces?) (away|apart)": lambda exactly: exactly,
    },
    "named_reach": {
        "[a] (range|distance) [of|:] {exactly}": lambda exactly: exactly,
        "within (range|distance) {n}|within {n} (steps?|spaces?)": lambda n: (0, n),
        "(melee|close) range|[range [:]] (adjacent|melee|non-ranged)": (ADJACENT, ADJACENT),
    },
}

_PLACE_NOUNS: dict[str, Phrases] = {
    "section": {
        "attack": "attack",
        "defense|defence": "defense",
        "movement": "movement",
        "grapple": "grapple",
    },
    "cards": {
        f"[{_FACE_DOWN}] {{section}} {_CARDS}": lambda section: (section,),
        f"[{_FACE_DOWN}] attacks?": ("attack",),
        f"[{_FACE_DOWN}] grapples?": ("grapple",),
        f"[{_FACE_DOWN}] {_CARDS} in (your|their|the) {{section}} section": lambda section: (
            (section,)
        ),
        f"[{_FACE_DOWN}] {_CARDS}": SECTIONS,
    },
    "whose": {"you (control|own|have)|of yours": "you", "your opponent (controls|has)": "opponent"},
    "card_places": {
        "(one|another|any [one]|either) of {owner} [other] {cards} [of your choice]": _cards("one"),
        "(a|an|another|any [one]|one|target) [other] {cards} [{owner=whose}] [of your choice]": (
            _cards("one")
        ),
        "[a|an|one|any|target] {owner=an_opponents} {cards} [of your choice]": _cards("one"),
        "(each|all|every) [of] [{owner}] [other] {cards}": _cards("each"),
        "(each|all|every) [other] {cards} {owner=whose}": _cards("each"),
    },
    "an_opponents": {f"an {_FOES}|opposing|enemy|{_FOES}": "opponent"},
    "shared_places": {"[among] {owner} [other] {cards} [of your choice]": _cards("shared")},
    "tray": {
        "[{owner}|the] {section} section": lambda section, owner=None: Places(
            owner, sections=(section,)
        ),
        "[{owner}] (defense|defence)": lambda owner=None: Places(owner, sections=("defense",)),
        "[{owner}] movement": lambda owner=None: Places(owner, sections=("movement",)),
        "[{owner}|the] [concentration] pool": lambda owner=None: replace(POOL, owner=owner),
    },
    "places": {
        "{tray}": lambda tray: tray,
        "{card_places}": lambda card_places: card_places,
        f"((one|any) of {{owner}}|a|any|one) [{_FACE_DOWN}] {_CARDS} or [a] sections?": (
            lambda owner=None: replace(INVESTED, owner=owner)
        ),
        "((one|any) of {owner}|a|any|one) sections?": lambda owner=None: Places(
            owner, sections=SECTIONS
        ),
        "(each|all|every) [of] [{owner}] sections?": lambda owner=None: Places(
            owner, sections=SECTIONS, how="each"
        ),
    },
    "event": {"[a|an|the] {words} [event]": _event_name},
}

_HIT_NOUNS: dict[str, Phrases] = {
    "timing": {each: each for each in ("instant", "hold", "charged")},
    "hit_kind": {
        "basic attacks?": Hits("attack", is_basic=True),
        f"(grapple|grapple-based|grappling) (attacks?|{_CARDS})|grapples?": Hits("grapple"),
        f"{{section}} {_CARDS}": lambda section: Hits(section, is_basic=False),
        "ranged attacks?": Hits("attack", nearest=ADJACENT + 1, farthest=ALL),
        "attacks?": Hits("attack"),
        "maneuvers?|manoeuvres?": Hits(is_basic=False),
        "hits?|blows?": ANY_HIT,
    },
    "hits": {
        "[{timing}] {kind=hit_kind} [[made] (from|at) {reach}]": _hits,
        "[{timing}] {reach=named_reach} {kind=hit_kind}": _hits,
        "{timing} [cards?]": _hits,
        "instants": Hits(timing="instant"),
    },
    "a_hit": {
        "(a|an|any|one) incoming (attack|hit)": ANY_HIT,
        "(a|an|any|one) [incoming] {hits}": lambda hits: hits,
    },
    "the_hit": {
        "this|it|(this|the|that|target) [incoming] (attack|hit|maneuver|grapple|blow)": True
    },
}

_QUANTITY_NOUNS: dict[str, Phrases] = {
    "counted": {
        f"[extra|additional] {TIME} [on (this|it)] (over|past|beyond|above) "
        "[(its|the) [time] total]": Quantity("over"),
        f"(extra|additional|excess) {TIME} [on (this|it)]": Quantity("over"),
        f"[({TIME}|points?|turns?) of] overcharge [counters?]|{TIME} overcharged": Quantity("over"),
        "concentration [counters?] on (this|it)": Quantity("on this"),
        f"{TIME} on this": Quantity("time on this"),
        "counters? (on (this [event]|it)|here)": Quantity("counters"),
        f"{CONCENTRATION} [left|remaining] (in|on) {{places}}": _in("concentration"),
        f"{CONCENTRATION} (in|on) {{places=shared_places}}": _in("concentration"),
        f"{TIME} on {{places=shared_places}}": _in("time"),
        "counters? on {event}": lambda event: Quantity("counters", "both", name=event),
        "(steps?|points?) of distance [between (you|the fighters)]|steps? between (you|"
        "the fighters)": (Quantity("distance")),
        "{cards} {whose}|of {whose=owner} {cards}": lambda cards, whose: Quantity(
            "cards", whose, Places(cards=cards)
        ),
        "events? in play": Quantity("events", "both"),
        "events? {whose} [in play]": lambda whose: Quantity("events", whose),
        f"{DAMAGE} (dealt|this deals|it deals)": Quantity("through"),
        f"{DAMAGE} (prevented|stopped)": Quantity("stopped"),
    },
    "quantity": {
        "the number of {counted}|the {counted}": lambda counted: counted,
        "the [current] distance": Quantity("distance"),
        "half [of] the damage (dealt|this deals|it deals) [(rounded|rounding) down]": Quantity(
            "through", per=2
        ),
    },
}

_OTHER_NOUNS: dict[str, Phrases] = {
    "direction": {
        "closer [to {foe}]|(toward|towards) {foe}|forwards?|in": lambda foe=None: -1,
        "[further|farther] away [from {foe}]|back|backwards?": lambda foe=None: 1,
        "closer or [further|farther] away|(toward|towards|closer to) or away from {foe}|"
        "in (either|any) direction|forward or back": lambda foe=None: 0,
    },
    "deed": {
        "(step|move) [further|farther|any further] (away|back) [from you] [any] [further|farther]|"
        "retreat": "away",
        "(step|move) [any] closer [to you]|advance": "closer",
        "step|move|spend movement counters": "step",
        "block|spend (defense|defence) counters": "block",
        "focus|place concentration [counters]": "focus",
        f"place [new|any] [{_FACE_DOWN}] {_CARDS}": "place",
        "(make|use|unleash) (basic attacks|a basic attack)": "basic attack",
        "grapple|(fire|use|activate|unleash) (grapples|a grapple|grapple (cards|maneuvers))": (
            "grapple"
        ),
        "attack": "attack",
        f"(fire|use|activate|unleash) [any] {_CARDS}": "fire",
        "unleash anything": "unleash",
        "play (modifiers|modifier cards)": "modifier",
        "play (events|event cards)": "event",
        "draw [a card|cards]": "draw",
        "(regain|gain|recover) health|heal": "heal",
    },
    "until": {
        "this turn|for the rest of (the|this) turn|until [the] end of [the|this] turn": "this turn",
        "(on|during) your next turn": "your next turn",
        "[(on|during) (their|his or her)] next turn": "their next turn",
        "until [the start of] your next turn": "your turn starts",
        "until the end of their next turn": "their turn ends",
    },
    "tests": {
        "{condition} [and {rest=tests}]": lambda condition, rest=(): (Condition(condition), *rest)
    },
    "while": {
        "[only] (if|while|when|as long as|once) {tests}": lambda tests: tests,
        "unless {condition}": lambda condition: (Condition(condition, is_negated=True),),
        "(at|with) {n} [or more] [counters? [here|on (this|it)]]": _at_least,
    },
    "most": {
        "(up to|to) [a (maximum|max) of] ({n}|{n=plus}) [damage]|"
        "(maximum|max) ({n}|{n=plus})": lambda n: n
    },
    "costs": {"{cost} [and {rest=costs}]": lambda cost, rest=(): (cost, *rest)},
}

NOUNS = _FIGHTER_NOUNS | _NUMBER_NOUNS | _PLACE_NOUNS | _HIT_NOUNS | _QUANTITY_NOUNS | _OTHER_NOUNS
