"""The moments, conditions and traits of a Fight! card, and which abilities each kind can have."""

import re
from functools import partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.abilities import UNSTATED, USED, Ability, Condition, Vocabulary
from rulesets.core.cards.text.patterns import Phrases
from rulesets.fight.state import ADJACENT, SECTIONS, CardKind, Hits
from rulesets.fight.text import meanings as m
from rulesets.fight.text.meanings import (
    ALL,
    ANY_HIT,
    Between,
    HitIs,
    Not,
    Places,
    Quantity,
    Requires,
    When,
    Who,
)
from rulesets.fight.text.nouns import CANNOT, CONCENTRATION, DAMAGE, DEALS, HEALTH, NOUNS, TIME
from rulesets.fight.text.step_phrases import COSTS, HIT_TRAITS, STEP_PHRASES

_WHEN = "(when|whenever|each time|every time|as|after)"
_PLAYED = "(played|fired|activated|unleashed|revealed|turned over|used)"
_FIRES = "(fires?|activates?|unleash|unleashes|uses?|makes?)"
_DISTANCE = Quantity("distance")
_THROUGH = Quantity("through")


def _when(what: Any) -> Any:
    def moment(anyone: Who = "you", hits: Hits | None = None, target: Who | None = None) -> When:
        return When(what, anyone, hits)

    return moment


_HAPPENS: Phrases = {
    "{anyone} (steps?|moves?) (away|back) [from you]|{anyone} retreats?|"
    "{anyone} (spends?|plays?) a movement counter to (move|step) away [from you]": _when("away"),
    "{anyone} (steps?|moves?) (closer [to you]|(toward|towards) you)": _when("closer"),
    "{anyone} (steps?|moves?|takes? a step|spends? a movement counter)": _when("step"),
    "{anyone} (is|are|gets?) hit [(by|with) {hits=a_hit}]|{hits=a_hit} hits {anyone}": (
        _when("is hit")
    ),
    "{anyone} (hits?|lands? a hit) [{target=foe}] [with {hits=a_hit}]|"
    "{anyone} lands? {hits=a_hit}": (_when("hit")),
    "you are attacked|you're attacked|{foe} attacks [you]": lambda foe="opponent": When(
        "attack", foe
    ),
    "you attack": When("attack"),
    "you're hit [(by|with) {hits=a_hit}]|you take damage from {hits=a_hit}": _when("is hit"),
    "one of {anyone=owner} {hits} hits": _when("hit"),
    f"{{anyone}} {_FIRES} {{hits=a_hit}}": _when("attack"),
    "{anyone} blocks? [a hit|an attack]": _when("block"),
    "{anyone} (focus|focuses)": _when("focus"),
    "{anyone} places? a (maneuver|card) [face down|face-down]": _when("place"),
    "{anyone} plays? a modifier [card]": _when("modifier"),
    "{anyone} plays? (an|another) event [card]": _when("event"),
}

_MOMENTS: Phrases = {
    f"{_WHEN} ([this [event] is] {_PLAYED}|you (play|fire|activate|unleash|use) this|"
    "this (fires|activates|enters play))|on (play|activation)": m.PLAYED,
    # These only name the effect that follows.
    "(knockdown|knockback|rush|stun|recoil|guard break|effect|special) :": m.PLAYED,
    "before [dealing] damage [is dealt]": m.BEFORE_DAMAGE,
    f"{_WHEN} (this|it|this attack) (hits [{{foe}}]|lands|deals damage)|on [a] hit": (
        lambda foe=None: m.ON_HIT
    ),
    "(overcharged?|when overcharged) :|when overcharged": m.OVERCHARGED,
    f"{_WHEN} {{anyone}} {_FIRES} a maneuver": _when("fire"),
    f"{_WHEN} {{happens}}": lambda happens: happens,
    "at the (start|beginning) of [each of] {anyone=owner} turns?|(as|when) {anyone=owner} turn "
    "(starts|begins)": _when("start"),
    "at the end of [each of] {anyone=owner} turns?|(as|when) {anyone=owner} turn ends": _when(
        "end"
    ),
    "at the (start|beginning) of (each|every) turn": When("start", "both"),
    "at the end of (each|every) turn": When("end", "both"),
}


def _between(quantity: Quantity | None, span: tuple[int, int]) -> Between | None:
    return Between(quantity, *span) if quantity else None


def _health(span: tuple[int, int], who: Who) -> Between | None:
    return _between(Quantity("health", who), span)


def _counters_in(having: tuple[int, int], places: Places, who: Who) -> Between | None:
    owner = who if places.owner in (None, "them") else places.owner
    return _between(Quantity("concentration", owner or who, places), having)


def _compared(who: Who, other: Who, is_more: bool) -> m.Exceeds:
    healths = Quantity("health", who), Quantity("health", other)
    return m.Exceeds(*(healths if is_more else healths[::-1]))


_IS, _HAS, _NOT = "(is|are)", "(has|have)", "(is not|are not|isn't|aren't)"
_DID: Phrases = {
    "(stepped|moved) (away|back)": "away",
    "(stepped|moved) closer": "closer",
    "stepped|moved": "step",
    "[already] (hit [your opponent]|dealt damage)": "hit",
    "attacked": "attack",
    "blocked": "block",
    "focused": "focus",
    "(fired|activated|unleashed) (another|a) maneuver": "fire",
    "played (another|a) modifier": "modifier",
}

_CONDITIONS: Phrases = {
    f"[{{who}} {_IS}|you're|the fighters are] (adjacent|next) [to {{other=who}}]": (
        lambda who=None, other=None: Between(_DISTANCE, ADJACENT, ADJACENT)
    ),
    f"({{who}} {_NOT}|not|the fighters are not) (adjacent|next) [to {{other=who}}]": (
        lambda who=None, other=None: Between(_DISTANCE, ADJACENT + 1)
    ),
    f"([{{who}} {_IS}|you're|the fighters are|[this is] {_PLAYED}] (at|from)|{{who}} {_IS}|"
    "the fighters are) {reach}": lambda reach, who=None: Between(_DISTANCE, *reach),
    "[the] (distance|range) is {span=exactly}": partial(_between, _DISTANCE),
    f"{{who}} ({_HAS}|{_IS} [at]) {{span}} {HEALTH} [left]|"
    f"{{who=owner}} health is {{span}}": _health,
    f"{{who}} ({_HAS}|{_IS} at) {{n}} {HEALTH} or (less|fewer|lower|below)": lambda who, n: _health(
        (0, n), who
    ),
    f"{{who}} ({_HAS}|{_IS} at) {{n}} {HEALTH} or more": lambda who, n: _health((n, ALL), who),
    f"{{who}} {_HAS} (less|lower) health than {{other=who}}|{{who=owner}} health is (less|"
    f"lower) than {{other=owner}}": (partial(_compared, is_more=False)),
    f"{{who}} {_HAS} more health than {{other=who}}": partial(_compared, is_more=True),
    f"{{who}} {_HAS} {{having}} {CONCENTRATION} [left] in {{places=tray}}": _counters_in,
    f"{{who}} {_HAS} {{having}} {{section}} counters?": lambda who, having, section: _counters_in(
        having, Places(sections=(section,)), who
    ),
    f"{{who}} {_HAS} {CONCENTRATION} in {{places=tray}}": partial(_counters_in, (1, ALL)),
    f"{{places=tray}} (has|holds) {{having}} {CONCENTRATION}|{{places=tray}} is {{having=span}}": (
        partial(_counters_in, who="you")
    ),
    "{places=tray} is empty": partial(_counters_in, (0, 0), who="you"),
    f"{{who}} {_HAS} {{having}} [other] {{cards=face_down}}": lambda who, having, cards: Between(
        Quantity("cards", who, Places(cards=cards)), *having
    ),
    f"{{who}} ({_HAS}|controls?) {{having}} events? [in play]": lambda who, having: Between(
        Quantity("events", who), *having
    ),
    f"{{having}} events? {_IS} in play|there {_IS} {{having}} events? in play": lambda having: (
        Between(Quantity("events", "both"), *having)
    ),
    "(this [event]|it) (has|reaches) {span=having} counters? [on it]|"
    f"there {_IS} {{span=having}} counters? (here|on (this|it))": (
        partial(_between, Quantity("counters"))
    ),
    "{event} has {having} counters? [on it]": lambda event, having: Between(
        Quantity("counters", "both", name=event), *having
    ),
    "{event} is in play": lambda event: Between(Quantity("events", "both", name=event), 1),
    f"[(this|it) is] overcharged [by {{having}} [{TIME}]]": lambda having=(1, ALL): Between(
        Quantity("over"), *having
    ),
    f"{{the_hit}} (hits|lands|{DEALS} [any] damage)": lambda the_hit: Between(_THROUGH, 1),
    f"{{the_hit}} {DEALS} {{span}} {DAMAGE}": lambda the_hit, span: Between(_THROUGH, *span),
    "{the_hit} is (fully|completely) blocked|{the_hit} deals no damage|you take no damage|"
    "this (prevents|stops) all [of] [the] damage|this reduces the damage to (0|zero)": (
        lambda the_hit=True: Between(_THROUGH, 0, 0)
    ),
    "{the_hit} is blocked|{foe} blocks? [{the_hit}]": lambda the_hit=True, foe=None: Between(
        Quantity("blocks"), 1
    ),
    "{the_hit} (is not blocked|isn't blocked|is unblocked)": lambda the_hit: Between(
        Quantity("blocks"), 0, 0
    ),
    f"{{the_hit}} (causes|{DEALS}) [any] distraction [damage]": lambda the_hit: Between(
        Quantity("distraction"), 1
    ),
    "({the_hit} (is|was)|it's|by|against) {hits=a_hit}": lambda hits, the_hit=True: HitIs(hits),
    f"{{who}} [{_HAS}] [already] {{deed=did}} [earlier] this turn": m.Has,
    "{who} (has not|have not|hasn't|haven't) {deed=did} this turn": lambda who, deed: Not(
        m.Has(deed, who)
    ),
    "{who} (did not|didn't) {deed} this turn": lambda who, deed: Not(m.Has(deed, who)),
    "(it is|it's|on|during) {who=owner} turn": m.TurnOf,
}


def _requires(*tests: Any) -> Requires:
    return Requires(tuple(Condition(each) for each in tests))


def _occasion(first: Requires, more: tuple[Condition, ...] = ()) -> Requires:
    return replace(first, conditions=first.conditions + more)


_OCCASIONS: Phrases = {
    "on a turn (in which|when) you (unleash nothing|do not unleash anything)": Requires(
        (Condition(m.TurnOf("you")), Condition(m.Has("unleash"), is_negated=True)),
        forgoes="unleash",
    ),
    "(when|as|after|whenever) {happens}": lambda happens: _requires(m.as_condition(happens)),
    "(when|as) you [would] take damage|in response to (a hit|an attack)": _requires(
        HitIs(by="opponent")
    ),
    "(on|with) ({hits=a_hit} [of yours]|[one of] your {hits})": lambda hits: _requires(HitIs(hits)),
    "(against|in response to) {hits=a_hit}|against {hits}": lambda hits: _requires(
        HitIs(hits, "opponent")
    ),
    "(on|during) {who=owner} turn": lambda who: _requires(m.TurnOf(who)),
    "(at|from) {reach}": lambda reach: _requires(Between(_DISTANCE, *reach)),
    "at any time": _requires(),
    "{conditions=while}": Requires,
}


def _adjusts(
    n: int,
    who: Who = "both",
    target: Who | None = None,
    hits: Hits = ANY_HIT,
    **rest: Any,
) -> m.Adjusts | None:
    if target and who == "both":
        return m.Adjusts(n, target, True, hits, **rest)
    return None if target == who else m.Adjusts(n, who, False, hits, **rest)


def _standing(pattern: str) -> str:
    """True for as long as an event is in play, and its conditions hold."""
    in_play = "[(while|as long as) this [event] (is|remains) in play]"
    return (
        f"{in_play} ({{conditions=while}} ({pattern})|({pattern}) [{{conditions=while}}]) {in_play}"
    )


_USE = "(play|use|fire|activate|reveal|unleash|turn this over|playable|usable|activates)"
_EACH = "[for each {each=counted}]"
_TRAITS: Phrases = {
    "[requires] {reach} [only]": lambda reach: _requires(Between(_DISTANCE, *reach)),
    "any range|range [:] any": _requires(),
    f"([you may|you can] [only] {_USE} [this] [only]|[this] (can|may) only be {_PLAYED}|only) "
    "{first=occasion} [{more=while}]": _occasion,
    f"[this] {CANNOT} be {_PLAYED} (if|while|when) {{condition}}": lambda condition: _requires(
        Not(condition)
    ),
    f"[this] {CANNOT} (be used against|stop|prevent damage from) ({{hits=a_hit}}|{{hits}})": (
        lambda hits: _requires(Not(HitIs(hits)))
    ),
    "requires [:] [that] {tests}": lambda tests: Requires(tests),
    "requires [:] {event} [to be] in play": lambda event: _requires(
        Between(Quantity("events", "both", name=event), 1)
    ),
    f"requires [:] {{having}} {CONCENTRATION} in {{places=tray}}": lambda having, places: _requires(
        _counters_in(having, places, "you")
    ),
    "(you|{foe}) must be (adjacent|next) [to {other=who}]": lambda foe=None, other=None: _requires(
        Between(_DISTANCE, ADJACENT, ADJACENT)
    ),
    f"costs? [:] {{n}} {HEALTH}": lambda n: m.Costs((m.Health(-n),)),
    f"(costs? :|as an (additional|extra) cost [to {_USE} this]|to {_USE} this) {{steps=costs}}|"
    f"{{steps=costs}} to {_USE} this": m.Costs,
    f"at most {{time=n}} {TIME} over counts?|overcharges? (up to|at most|"
    f"by at most) {{time=n}} [{TIME}]|"
    "(max|maximum) overcharge [:] {time=n}": m.OverchargeLimit,
    "counts as a step away by your opponent": m.CountsAsStep(),
    f"[this] (needs no|requires no|(does not|doesn't) (need|require) [a|any]) {CONCENTRATION} in "
    "(your|the) grapple section": m.NeedsNoWarning(),
    _standing(
        f"[all] [{{who=owner}}] {{hits}} [against {{target=who}}] {DEALS} {{n=change}} {DAMAGE} "
        f"[to {{target=who}}] {_EACH}"
    ): _adjusts,
    _standing(
        f"{{target=who}} takes? {{n=change}} {DAMAGE} [from [all] {{hits}}] {_EACH}"
    ): _adjusts,
    _standing(f"{{who}} deals? {{n=change}} {DAMAGE} with {{hits}} {_EACH}"): _adjusts,
    _standing("reduce all damage (you take|dealt to you) by {n}"): lambda n, **rest: _adjusts(
        -n, target="you", **rest
    ),
    _standing(f"{{who}} {CANNOT} {{deed}}|{{who=nobody}} (can|may) {{deed}}"): m.Forbids,
    _standing("{who} can (step|move) away no (further|farther)"): partial(m.Forbids, "away"),
    f"the distance {CANNOT} (exceed|(be|go) (more than|greater than|above)) {{distance=n}}|"
    "the maximum distance is {distance=n}": m.Farthest,
    **HIT_TRAITS,
}

_NOUNS = NOUNS | {
    "happens": _HAPPENS,
    "did": _DID,
    "occasion": _OCCASIONS,
    "nobody": {"neither (fighter|player)|nobody|no one|no (fighter|player)": "both"},
    "face_down": {
        "(face-down|facedown|face down) (cards?|maneuvers?)|(cards?|"
        "maneuvers?) face down": SECTIONS,
        "(face-down|facedown|face down) {section} [cards?|maneuvers?]": lambda section: (section,),
    },
}

# After "they lose 2 health and", a verb with no subject might be theirs.
_SHARED_SUBJECT = re.compile(
    r"(?i)\b(they|both|all (fighters|players)|must|can't|cannot)\b[^.]*\b(and|then|or) (?!you\b)"
)
_ONLY_ON_EVENTS = (m.Adjusts, m.Forbids, m.Farthest, m.EndThis, m.Counters)


def _allows(kind: str, ability: Ability) -> bool:
    """`kind` is that of the card, with `maneuver` for all but a defense."""
    clauses = m.clauses_of(ability)
    doings, parts = list(m.doings(*clauses)), list(m.parts(ability))
    if len(doings) > 1 and _SHARED_SUBJECT.search(ability.text):
        return False
    if not all(_is_clear(each, kind, ability) for each in parts):
        return False
    for step in (step for clause in clauses for step in clause.steps):
        if step.each is not None and abs(getattr(step.does, "n", 0)) in (0, ALL):
            return False
    if isinstance(ability.trait, Requires | m.Adjusts | m.Forbids) and m.needs_outcome(ability):
        return False
    return _fits_an_event(ability, doings) if kind == "event" else _fits(kind, ability, doings)


def _is_clear(part: Any, kind: str, ability: Ability) -> bool:
    if name := getattr(part, "name", ""):  # only a capital shows that it is an event's name
        found = re.search(r"\W+".join(map(re.escape, name.split())), ability.text, re.IGNORECASE)
        return bool(found and found[0][0].isupper())
    if isinstance(part, Quantity):
        own = {"counters": ("event",), "over": ("maneuver", "defense")}
        return kind in own.get("over" if part.what == "on this" else part.what, (kind,))
    if isinstance(part, Between):  # each of them, or the two together?
        return part.quantity.who != "both" or part.quantity.what in ("events", "counters")
    if isinstance(part, m.Shift) and part.is_from_this:
        return kind in ("maneuver", "defense")
    return kind == "event" or not isinstance(part, _ONLY_ON_EVENTS)


def _fits_an_event(ability: Ability, doings: list[Any]) -> bool:
    if ability.trait is not None:
        return isinstance(ability.trait, Requires | m.Costs | m.Adjusts | m.Forbids | m.Farthest)
    if any(isinstance(each, m.Keep) for each in doings):
        return False
    moment = ability.moment
    is_about_a_hit = isinstance(moment, When) and moment.what in (
        "hit",
        "is hit",
        "attack",
        "block",
    )
    if m.changes_hit(*ability.clauses) or m.needs_outcome(ability):
        return is_about_a_hit or moment == USED
    if moment == UNSTATED:  # with a condition or an offer, it might hold for as long as the event
        first = ability.clauses[0]
        return not (first.conditions or first.is_optional or first.costs) and not any(
            isinstance(each, m.EndThis) for each in doings
        )
    return moment in (m.PLAYED, USED) or isinstance(moment, When)


def _fits(kind: str, ability: Ability, doings: list[Any]) -> bool:
    is_maneuver, moment = kind == "maneuver", ability.moment
    if isinstance(ability.trait, m.OverchargeLimit | m.NeedsNoWarning):
        return kind != "modifier"
    if ability.is_once_a_turn:
        return False
    if kind == "defense" and any(isinstance(each, m.Bonus) for each in doings):
        return False
    if is_maneuver:
        if any(isinstance(each, m.Prevent) for each in doings):
            return False
        # "Deal 6 damage" might be the card's own damage, or more besides.
        is_late = moment == m.ON_HIT or m.needs_outcome(ability)
        if not is_late and any(getattr(each, "is_damage", False) for each in doings):
            return False
        return moment in (UNSTATED, m.PLAYED, m.BEFORE_DAMAGE, m.ON_HIT, m.OVERCHARGED)
    if isinstance(moment, When):
        is_an_answer = kind == "modifier" or getattr(m.as_condition(moment), "by", "") == "opponent"
        return is_an_answer and moment.what not in ("start", "end")
    own = (USED, m.ON_HIT) if kind == "modifier" else (m.OVERCHARGED,)
    return moment in (UNSTATED, m.PLAYED, *own)


_EXAMPLES = {
    "maneuver": [
        "Range 1 to 3.",
        "When this hits, push your opponent 2 steps away.",
        "If you have less health than your opponent, this deals 3 more damage.",
        "Move up to 2 Concentration from your pool to another of your attacks.",
        "Remove 1 Time from each of your opponent's cards.",
        "Your opponent cannot step away next turn.",
        "This cannot be blocked.",
        "Costs 2 health.",
    ],
    "defense": [
        "Turn this over as you are hit, unless by a grapple.",
        "Prevent 2 damage for each counter in your defense section.",
        "If you take no damage, deal 3 damage to the attacker.",
        "Step 1 away, then draw a card.",
    ],
    "modifier": [
        "Play on a grapple.",
        "Play only if you have 10 health or less.",
        "When you are hit, prevent 3 damage.",
        "Your next attack this turn deals 2 more damage.",
        "Add 1 Time to one of your cards.",
        "Regain 4 health and draw a card.",
    ],
    "event": [
        "Your grapples deal 2 more damage.",
        "At the start of your turn, regain 1 health.",
        "Whenever your opponent steps away, put a counter on this.",
        "While this has 3 counters, your opponent cannot step away.",
        "Once a turn, you may pay 2 health to draw a card.",
        "Ends when a grapple hits you.",
    ],
}

VOCABULARIES = {
    kind: Vocabulary(
        moments=_MOMENTS,
        steps=STEP_PHRASES,
        costs=COSTS,
        conditions=_CONDITIONS,
        counts={
            "[{per=n}] {counted}": lambda counted, per=1: replace(counted, per=per) if per else None
        },
        traits=_TRAITS,
        nouns=_NOUNS,
        allows=partial(_allows, kind),
        examples=examples,
    )
    for kind, examples in _EXAMPLES.items()
}


def vocabulary_for(kind: CardKind) -> Vocabulary:
    return VOCABULARIES.get(kind, VOCABULARIES["maneuver"])
