"""The moments, conditions and traits of a Fight! card, and each kind's whole vocabulary."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.abilities import Condition, Vocabulary
from rulesets.core.cards.text.patterns import Phrases
from rulesets.fight.state import ADJACENT, SECTIONS, CardKind, Hits
from rulesets.fight.text import meanings as m
from rulesets.fight.text.allowed import allows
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
from rulesets.fight.text.step_phrases import COSTS, HIT_TRAITS, PLAIN_STEPS, STEP_PHRASES

_WHEN = "(when|whenever|each time|every time|as|after)"
_PLAYED = "(played|fired|activated|unleashed|revealed|turned over|used)"
_FIRES = "(fires?|activates?|unleash|unleashes|uses?|makes?)"
_DISTANCE = Quantity("distance")
_THROUGH = Quantity("through")


def _when(what: Any) -> Any:
    def moment(anyone: Who = "you", hits: Hits | None = None, target: Who | None = None) -> When:
        return When(what, anyone, hits)

    return moment


def _when_at_least(what: Any) -> Any:
    def moment(anyone: Who, span: tuple[int, int], hits: Hits) -> When | None:
        return When(what, anyone, hits, least_damage=span[0]) if span[1] == ALL else None

    return moment


_HAPPENS: Phrases = {
    "{anyone} (steps?|moves?) (away|back) [from you]|{anyone} retreats?|"
    "{anyone} (spends?|plays?) a movement counter to (move|step) away [from you]": _when("away"),
    "{anyone} (steps?|moves?) (closer [to you]|(toward|towards) you)": _when("closer"),
    "{anyone} (steps?|moves?|takes? a step|spends? a movement counter)": _when("step"),
    "{anyone} (is|are|gets?) hit [(by|with) {hits=a_hit}]|{hits=a_hit} hits {anyone}": (
        _when("is hit")
    ),
    "{anyone} (hits?|lands? a hit) [{target=who}] [with {hits=a_hit}]|"
    "{anyone} deals? damage [to {target=who}]|"
    "{anyone} lands? {hits=a_hit}": (_when("hit")),
    "you (are attacked|would take damage|would be hit)|you're attacked|"
    "{foe} attacks [you]": lambda foe="opponent": When("attack", foe),
    "you attack": When("attack"),
    "you're hit [(by|with) {hits=a_hit}]|{anyone} takes? damage [from {hits=a_hit}]": _when(
        "is hit"
    ),
    "[one of] {anyone=owner} {hits} (hits|lands|deals damage)": _when("hit"),
    f"{{anyone}} {_FIRES} {{hits=a_hit}}": _when("attack"),
    "{anyone} blocks? [a hit|an attack]": _when("block"),
    "{anyone} (focus|focuses)": _when("focus"),
    "{anyone} places? a (maneuver|card) [face down|face-down]": _when("place"),
    "{anyone} plays? a modifier [card]": _when("modifier"),
    "{anyone} plays? (an|another) event [card]": _when("event"),
    "(an|another) event [card] (is played|enters play)": When("event", "both"),
    "(this [event]|it) (has|reaches) {n} [or more] counters? [on it]|"
    "there are {n} [or more] counters (here|on (this|it))": lambda n: When("counters", counters=n),
}

_MOMENTS: Phrases = {
    f"{_WHEN} ([this [event] is] {_PLAYED}|you (play|fire|activate|unleash|use) this|"
    "this (fires|activates|enters play))|on (play|activation)": m.PLAYED,
    # These only name the effect that follows.
    "(knockdown|knockback|rush|stun|recoil|guard break|effect|special|interrupt) :": m.PLAYED,
    "after (this (attack|maneuver|grapple)|this [attack] resolves|the (attack|hit))|"
    "afterwards?": m.PLAYED,
    "before [dealing] damage [is (dealt|applied)]|before (attacking|striking|you (attack|strike))|"
    "before (this|the) (attack|hit)": m.BEFORE_DAMAGE,
    "after dealing damage": m.ON_HIT,
    f"{_WHEN} (this|it|this attack) (hits [{{foe}}]|lands|deals damage)|on [a] hit": (
        lambda foe=None: m.ON_HIT
    ),
    "(overcharged?|when overcharged) :|when overcharged": m.OVERCHARGED,
    f"{_WHEN} {{anyone}} {_FIRES} a maneuver": _when("fire"),
    f"{_WHEN} {{happens}}": lambda happens: happens,
    f"{_WHEN} {{anyone}} deals? {{span}} {DAMAGE} (with|in) [a single|a|an|one] {{hits}}": (
        _when_at_least("hit")
    ),
    f"{_WHEN} {{anyone}} takes? {{span}} {DAMAGE} (from|in) [a single|a|an|one] {{hits}}": (
        _when_at_least("is hit")
    ),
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
    "{who} {deed=did} (last turn|(on|during) (their|your) last turn)": lambda who, deed: (
        None if deed in ("block", "modifier") else m.Has(deed, who, is_last_turn=True)
    ),
    "you (were hit|took damage) last turn": m.Has("hit", "opponent", is_last_turn=True),
    "{who} (did not|didn't) {deed} this turn": lambda who, deed: Not(m.Has(deed, who)),
    "(it is|it's|on|during) {who=owner} turn": m.TurnOf,
}


def _requires(*tests: Any) -> Requires:
    return Requires(tuple(Condition(each) for each in tests))


def _within(reach: tuple[int, int]) -> Requires:
    return _requires(Between(_DISTANCE, *reach))


def _occasion(first: Requires, more: tuple[Condition, ...] = ()) -> Requires:
    return replace(first, conditions=first.conditions + more)


_OCCASIONS: Phrases = {
    "on a turn (in which|when) you (unleash nothing|do not unleash anything)": Requires(
        (Condition(m.TurnOf("you")), Condition(m.Has("unleash"), is_negated=True)),
        forgoes="unleash",
    ),
    "(when|as|after|whenever) {happens}": lambda happens: _requires(m.as_condition(happens)),
    "in response to (a hit|an attack)": _requires(HitIs(by="opponent")),
    "(on|with) ({hits=a_hit} [of yours]|[one of] your {hits})": lambda hits: _requires(HitIs(hits)),
    "(against|in response to) {hits=a_hit}|against {hits}": lambda hits: _requires(
        HitIs(hits, "opponent")
    ),
    "(on|during) {who=owner} turn": lambda who: _requires(m.TurnOf(who)),
    "(at|from) {reach}": lambda reach: _requires(Between(_DISTANCE, *reach)),
    "at any (time|range|distance)": _requires(),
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
_TRAITS: dict[str, Any] = {
    "requires {reach} [only]": _within,
    "any range|range [:] any": _requires(),
    f"([you may|you can] [only] {_USE} [this] [only]|only|"
    f"[this] (can|may) [only] be {_PLAYED} [only]) "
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
    "[you|{foe}] must be (adjacent|next) [to {other=who}]": lambda foe=None, other=None: _requires(
        Between(_DISTANCE, ADJACENT, ADJACENT)
    ),
    "[you|{foe}] must be [at] {reach}": lambda reach, foe=None: _requires(
        Between(_DISTANCE, *reach)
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
}

# Not for events, where such a word may open a sentence: "Adjacent enemy cannot step away."
_KEYWORDS: dict[str, Any] = {"{reach=named_reach} [only]": _within, **HIT_TRAITS}
_MANEUVER_TRAITS = _KEYWORDS | {"ranged [attack]": _requires()}

_EVENT_TRAITS: dict[str, Any] = {
    _standing(
        f"[all] [{{who=owner}}] {{hits}} [against {{target=who}}] {DEALS} {{n=change}} {DAMAGE} "
        f"[to {{target=who}}|for both (fighters|players)] {_EACH}"
    ): _adjusts,
    _standing(
        f"{{target=who}} takes? {{n=change}} {DAMAGE} [from [all] {{hits}}] {_EACH}"
    ): _adjusts,
    _standing(f"{{who}} deals? {{n=change}} {DAMAGE} with {{hits}} {_EACH}"): _adjusts,
    _standing("reduce all damage (you take|dealt to you) by {n}"): lambda n, **rest: _adjusts(
        -n, target="you", **rest
    ),
    _standing(f"{{who}} {CANNOT} {{deed}}|{{who=nobody}} (can|may) {{deed}}"): m.Forbids,
    _standing(f"{{who}} {_IS} at the edge [of the ring] and {CANNOT} {{deed}}"): m.Forbids,
    _standing("{who} can (step|move) away no (further|farther)"): partial(m.Forbids, "away"),
    _standing(f"(grapples|grapple (cards|maneuvers)) {CANNOT} be {_PLAYED}"): partial(
        m.Forbids, "grapple", "both"
    ),
    f"({{nobody}} (can|may)|[the] fighters {CANNOT}) (be|"
    f"move) more than {{distance=n}} [steps] apart": (
        lambda distance, nobody=None: m.Farthest(distance)
    ),
    f"the distance {CANNOT} (exceed|(be|go) (more than|greater than|above)) {{distance=n}}|"
    "the maximum distance is {distance=n}": m.Farthest,
}

_OWN_TRAITS = {"maneuver": _MANEUVER_TRAITS, "event": _EVENT_TRAITS}

_NOUNS = NOUNS | {
    "plain": PLAIN_STEPS,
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
        "At the end of each of your turns, put a counter on this. "
        "When this has 3 counters, discard it.",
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
        traits={**_TRAITS, **_OWN_TRAITS.get(kind, _KEYWORDS)},
        nouns=_NOUNS,
        allows=partial(allows, kind),
        examples=examples,
    )
    for kind, examples in _EXAMPLES.items()
}


def vocabulary_for(kind: CardKind) -> Vocabulary:
    return VOCABULARIES.get(kind, VOCABULARIES["maneuver"])
