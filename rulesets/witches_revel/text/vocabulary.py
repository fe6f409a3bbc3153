"""The words that Witches' Revel carries out."""

from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.abilities import Condition, Vocabulary
from rulesets.core.cards.text.patterns import Phrases
from rulesets.core.table.state import LARGEST
from rulesets.witches_revel.text import moments, nouns
from rulesets.witches_revel.text.allowed import allows, is_all_or_nothing, is_always_ongoing
from rulesets.witches_revel.text.conditions import (
    HAS_ONE,
    Compare,
    Held,
    LaneCount,
    More,
    Not,
    PlayedLastTurn,
    SpellCount,
    State,
)
from rulesets.witches_revel.text.context import (
    SINGLE,
    Ban,
    Cannot,
    Costs,
    Discount,
    PlayOnly,
    Whose,
)
from rulesets.witches_revel.text.nouns import BOOSTS, EMPTY, LANE, OPPONENT, OPPONENTS, THIS
from rulesets.witches_revel.text.spells import Spells
from rulesets.witches_revel.text.steps import (
    GAIN_IT,
    Boost,
    Choose,
    Discard,
    DiscardCard,
    DiscardWard,
    Draw,
    Gain,
    Modify,
    MoveBoosts,
    MoveSpell,
    Recover,
    Spend,
    Swap,
    Unboost,
)

_MOST_DISCARDS = 9
_SURGE = "[your|an|a|the] [eldritch] surge"
_NOT = "(don't|do not|doesn't|does not)"
_ROUND = "[until [the] end of [the] round|this round|for the rest of the round]"
_FROM_HAND = "cards? [from (your|her|their) hand]"
_OPPOSITE = Spells(whose="theirs", lanes="here")

_lose = partial(Spend, is_lost=True)


def _discard_cards(n: int, whose: Whose = "mine", is_random: bool = False) -> DiscardCard | None:
    return DiscardCard(n, whose, is_random) if 1 <= n <= _MOST_DISCARDS else None


def _one(effect: Any) -> Any:
    """For a step that is done to a single spell."""
    return lambda spells, **more: None if spells.is_all else effect(spells, **more)


def _move_boosts(spells: Spells, onto: Spells | None = None, **more: Any) -> MoveBoosts | None:
    onto = onto or spells
    return None if spells.is_all or onto.is_all else MoveBoosts(spells, onto, **more)


def _swap_two(spells: Spells) -> Swap | None:
    return None if spells.whose == "any" else Swap(spells, spells)


def _swap(spells: Spells, other: Spells) -> Swap | None:
    sides = {"mine" if each.named == "this" else each.whose for each in (spells, other)}
    is_one_side = sides in ({"mine"}, {"theirs"})
    return Swap(spells, other) if is_one_side and not (spells.is_all or other.is_all) else None


def _weaken(spells: Spells, n: int, kind: Any) -> Modify:
    return Modify(spells, -n, kind)


def _own(spells: Spells, **more: Any) -> Discard | None:
    """What a witch sacrifices, pays with or takes back is her own."""
    if spells.whose == "theirs":
        return None
    return Discard(spells if spells.named else replace(spells, whose="mine"), **more)


COSTS: Phrases = {
    "(spend|pay) {n} {resource}": Spend,
    "lose {n} {resource}": _lose,
    "(spend|pay) all [[of] your] {resource}": partial(Spend, extent="all"),
    "lose all [[of] your] {resource}|lose your {resource}": partial(_lose, extent="all"),
    "lose grace": _lose("grace", extent="all"),
    "(spend|pay) up to {n} {resource}": partial(Spend, extent="up to"),
    "(spend|pay) any (amount|number) of {resource}": partial(Spend, n=LARGEST, extent="up to"),
    f"discard {{n}} {_FROM_HAND}": _discard_cards,
    "(discard|sacrifice) {spells}": _own,
    "(discard|sacrifice) your ward": DiscardWard("mine"),
    f"(remove|take) {{n}} {BOOSTS} (from|off [of]) {{spells}}": Unboost,
    f"(remove|take) (all [the]|every|each) {BOOSTS} (from|off [of]|on) {{spells}}": Unboost,
}

# "Unless you lose a life" may be a condition.
_UPKEEPS = {pattern: cost for pattern, cost in COSTS.items() if not pattern.startswith("lose")}

STEPS: Phrases = {
    # Resources
    "(gain|regain|recover|restore|get) {n=amount} {resource}": Gain,
    "gain {resource} equal to {n=quantity}": Gain,
    "gain grace": Gain("grace"),
    "gain it": GAIN_IT,
    "make {n=amount} [eldritch] offerings?|make {n} more": partial(Gain, "offering"),
    "{whose=who} (gains?|regains?) {n=amount} {resource}": Gain,
    "{whose=who} loses? {n=amount} {resource}": _lose,
    "{whose=who} loses? all [[of] (her|their)] {resource}": partial(_lose, extent="all"),
    f"steal {{n}} {{resource}} [from {OPPONENT}]": partial(_lose, whose="theirs", is_stolen=True),
    # Cards
    "draw {n=amount} cards?|draw {n}": Draw,
    "draw cards equal to {n=quantity}": Draw,
    "{whose=who} draws? {n=amount} cards?": Draw,
    f"{{whose=who}} discards? {{n}} {_FROM_HAND}": _discard_cards,
    f"[{{whose=who}}] discards? {{n}} (random {_FROM_HAND}|{_FROM_HAND} at random)": partial(
        _discard_cards, is_random=True
    ),
    "(return|put|take) {kinds=card_kinds} [card] from your (discards?|discard pile) "
    "(to|into) your hand": Recover,
    # +1s
    f"(put|place|add) {{n=amount}} {BOOSTS} (on|onto|to) {{spells}}": Boost,
    f"give {{spells}} {{n=amount}} {BOOSTS}|{{spells}} (gets?|gains?) {{n=amount}} {BOOSTS}": Boost,
    f"put [a number of] {BOOSTS} on {{spells}} equal to {{n=quantity}}": Boost,
    f"put as many {BOOSTS} on {{spells}} as you have {{resource}}": (
        lambda spells, resource: Boost(spells, Held(resource))
    ),
    f"double the [number of] {BOOSTS} on {THIS}": Boost(
        Spells("this"), SpellCount(Spells("this"), "boosts")
    ),
    f"{{spells}} loses? ({{n}}|all [its|their]) {BOOSTS}": Unboost,
    f"move ({{n}}|all [the]|every) {BOOSTS} from {{spells}} (to|onto) {{onto=spells}}": (
        _move_boosts
    ),
    f"move {{n}} {BOOSTS} from {{spells}} to another": _move_boosts,
    # Power and Resistance
    "{spells} (has|have) {n=signed} [{kind=stat}]": partial(Modify, lasts="has"),
    "{spells} gets? {n=signed} [{kind=stat}]": partial(Modify, lasts="gets"),
    f"{{spells}} (gets?|gains?) {{n=signed}} {{kind=stat}} {_ROUND}": Modify,
    f"{{spells}} gains? {{n}} {{kind=stat}} {_ROUND}": Modify,
    f"give {{spells}} {{n=signed}} [{{kind=stat}}] {_ROUND}": Modify,
    f"{{spells}} loses? {{n}} {{kind=stat}} {_ROUND}": _weaken,
    "reduce ({spells=possessive} {kind=stat}|the {kind=stat} of {spells}) by {n}": _weaken,
    # Spells and wards
    "(choose|pick) {spells}": _one(Choose),
    "(discard|destroy) {spells}": Discard,
    "return {spells} to your hand": partial(_own, to_hand=True),
    "return {spells} to (its|their) (owner's|owners') hands?": partial(Discard, to_hand=True),
    f"(discard|destroy) ({OPPONENTS}|the opposing) ward": DiscardWard("theirs"),
    f"{OPPONENT} discards (her|their) ward": DiscardWard("theirs"),
    "(discard|destroy) (a|target) ward": DiscardWard("any"),
    f"move {{spells}} to (a|an|another|any [other]) [{EMPTY}] {LANE} [{{side}}]": _one(
        lambda spells, side=None: MoveSpell(spells)
    ),
    f"move {{spells}} to (a|an) ([{EMPTY}] adjacent|adjacent {EMPTY}) {LANE} [{{side}}]": _one(
        lambda spells, side=None: MoveSpell(spells, "adjacent")
    ),
    "move {spells} (to|into) this lane": _one(partial(MoveSpell, to="here")),
    "(swap|exchange) [the (places|positions|lanes) of] [any] two {spells=counted_spells}": (
        _swap_two
    ),
    "(swap|exchange) {spells} (with|and) {other=spells}": _swap,
    **{pattern: meaning for pattern, meaning in COSTS.items() if meaning is not _own},
    "sacrifice {spells}": _own,
}


def _has(counted: Any, range: dict[str, int] | None = None, n: int = 1) -> Compare:
    return Compare(counted, **(range or {"least": n}))


def _resource(resource: str, whose: Whose = "mine", **how_many: Any) -> Compare:
    return _has(Held(resource, whose), **how_many)


def _spells_of(spells: Spells, whose: Whose, **how_many: Any) -> Compare | None:
    is_meant = spells.whose in ("any", whose)
    return _has(SpellCount(replace(spells, whose=whose)), **how_many) if is_meant else None


def _is(spells: Spells, **more: Any) -> Compare | None:
    return None if spells.is_all else Compare(SpellCount(replace(spells, **more)))


def _other(whose: Whose) -> Whose:
    return "theirs" if whose == "mine" else "mine"


CONDITIONS: Phrases = {
    # Resources
    "{whose=has} ({range}|{n}|any|) {resource}": _resource,
    "{whose=has} {n} {resource} or more": _resource,
    "{whose=has} {n} {resource} or (less|fewer)": lambda whose, n, resource: Compare(
        Held(resource, whose), 0, n
    ),
    "{whose=lacks} [any] {resource}": lambda whose, resource: Compare(Held(resource, whose), 0, 0),
    "your {resource} is {range}": _resource,
    f"{{whose=has}} more {{resource}} than (you [do]|{OPPONENT} [does])": (
        lambda whose, resource: More(Held(resource, whose), Held(resource, _other(whose)))
    ),
    f"{{whose=has}} (less|fewer) {{resource}} than (you [do]|{OPPONENT} [does])": (
        lambda whose, resource: More(Held(resource, _other(whose)), Held(resource, whose))
    ),
    "(you|you've|you have) [already] gained grace this turn": State("graced"),
    "you (haven't|have not) gained grace this turn": Not(State("graced")),
    # The witches
    f"during {_SURGE}|(you are|you're) (in {_SURGE}|surging)|{_SURGE} is active": State("surging"),
    f"(outside [of]|(you are|you're) not in) {_SURGE}": Not(State("surging")),
    "{whose=is} fatigued": partial(State, "fatigued"),
    "{whose=is} not fatigued": lambda whose: Not(State("fatigued", whose)),
    "{whose=has} a ward [in play]": partial(State, "warded"),
    "{whose=has} no ward [in play]": lambda whose: Not(State("warded", whose)),
    "(she has|they have) one": HAS_ONE,
    "(during|on|it is|it's|this is) (your|the) final turn": State("final"),
    f"{OPPONENT} (passed (last turn|on (her|their) last turn)|[has] just passed)": State(
        "passed", "theirs"
    ),
    "{whose=doer} played {kinds=card_kinds} (last turn|on (your|her|their) last turn)": (
        lambda whose, kinds: None if whose == "any" else PlayedLastTurn(kinds, whose)
    ),
    # Lanes
    "{whose=is} winning [on|in] this lane": lambda whose: Compare(
        LaneCount("winning", whose, "here")
    ),
    "{whose=is} not winning [on|in] this lane": lambda whose: Compare(
        LaneCount("winning", whose, "here"), 0, 0
    ),
    "{whose=is} losing [on|in] this lane": lambda whose: Compare(
        LaneCount("winning", _other(whose), "here")
    ),
    "{whose=is} winning [on|in] ({range}|{n}) lanes?": lambda whose, **how_many: _has(
        LaneCount("winning", whose), **how_many
    ),
    f"{{whose=has}} ({{range}}|{{n}}) {EMPTY} {LANE}": lambda whose, **how_many: _has(
        LaneCount("empty", whose), **how_many
    ),
    f"the opposing {LANE} is {EMPTY}|{THIS} is unopposed|there is no opposing spell": Compare(
        SpellCount(_OPPOSITE), 0, 0
    ),
    # Spells
    "{whose=has} ({range}|{n}) {spells=counted_spells}": _spells_of,
    "{whose=has} another {spells=counted_spells}": lambda whose, spells: _spells_of(
        replace(spells, is_other=True), whose
    ),
    "(there is|there's|there are) ({range}|{n}) {spells=counted_spells}": (
        lambda spells, **how_many: (
            _has(SpellCount(spells), **how_many) if spells.lanes or spells.whose == "any" else None
        )
    ),
    "(opposite|facing|against) a {kind}": lambda kind: _is(_OPPOSITE, kind=kind.get("kind")),
    f"{THIS} is (opposite|facing|opposed by) a {{kind}}": lambda kind: _is(
        _OPPOSITE, kind=kind.get("kind")
    ),
    "{spells} is a {kind}": lambda spells, kind: _is(spells, kind=kind.get("kind")),
    "{spells} is stitched": partial(_is, is_stitched=True),
    "{spells} (is not|isn't) stitched|{spells} is unstitched": partial(_is, is_stitched=False),
    "{spells} has {size}": lambda spells, size: _is(spells, **size),
    f"{{spells}} has ({{range}}|{{n}}|any) {BOOSTS} [on it]": lambda spells, **how_many: (
        _has(SpellCount(spells, "boosts"), **how_many) if spells.named or spells.lanes else None
    ),
    f"{THIS} is in play": Compare(Held("stamina"), 0),
    # Straight after a moment: "when played with 2 Grace or more"
    "with ({range}|{n}) {resource}|with {n} {resource} or more": _resource,
}


def _costs(n: int, resource: str, rest: Costs | None = None) -> Costs:
    return Costs(((resource, n), *(rest.amounts if rest else ())))


_BUILT_IN = "built in"

TRAITS: Phrases = {
    f"[{THIS}] costs? [:] {{price}} [to play]": lambda price: price,
    f"(to play {THIS}|as an additional cost [to play {THIS}]) {{payment}}": (
        lambda payment: payment
    ),
    f"{{payment}} to play {THIS}": lambda payment: payment,
    f"(play [{THIS}] only|[you (can|may)] only play {THIS}|{THIS} can only be played) "
    "[if|while|when] {condition}": lambda condition: PlayOnly(Condition(condition)),
    f"[{THIS}] (cannot|can't|may not) be {{be=fates}}": Cannot,
    f"[{THIS}] (cannot|can't) be {{be=fates}} by ({OPPONENT}|{OPPONENTS} (effects|cards))": (
        partial(Cannot, only_by_opponent=True)
    ),
    "{whose=barred} (cannot|can't|may not) {deeds=banned} [{is_here=here}]": Ban,
    "your {card_kinds=plural_kind} cost ({n} less {resource}|{n} {resource} less) [to play]": (
        Discount
    ),
    "[limit] [:] (1|one) [copy] (per|to a) deck": SINGLE,
    f"recycle|recyclable|[{THIS}] can recycle|you (may|can) recycle {THIS}": _BUILT_IN,
    "play [her|this] with [the] {resource} [and {more=resource}] [resource]": (
        lambda **_: _BUILT_IN
    ),
    "count your {resource} here": lambda resource: _BUILT_IN,
    "the fourth offering clears them and starts your eldritch surge which lasts to the end of "
    "your next turn and ignores further offerings": _BUILT_IN,
    "you gain grace at most once a turn and lose it all when your turn ends without a gain": (
        _BUILT_IN
    ),
}

_NOUNS: dict[str, Phrases] = {
    **nouns.NOUNS,
    **moments.NOUNS,
    "has": {"you (have|control)": "mine", f"{OPPONENT} (has|controls)": "theirs"},
    "lacks": {f"you {_NOT} have": "mine", f"{OPPONENT} {_NOT} have": "theirs"},
    "is": {"you are|you're": "mine", f"{OPPONENT} is": "theirs"},
    "plural_kind": {
        "strikes": ("strike",),
        "shields": ("shield",),
        "spells": ("strike", "shield"),
    },
    "barred": {"you": "mine", OPPONENT: "theirs", "players|witches": "any"},
    "banned": {
        "stitch [spells]": ("stitch",),
        "play wards": ("ward",),
        "play {kinds=plural_kind}|play {kinds=card_kinds}": lambda kinds: kinds,
    },
    "here": {"in this lane|into this lane|here": True},
    "side": {"on (your|her|their|its|the same) side": True},
    "price": {"{n} {resource} [[and] {rest=price}]": _costs},
    "payment": {
        "(spend|pay|lose) {price}": lambda price: price,
        f"discard {{n}} {_FROM_HAND}": lambda n: Costs((), n) if _discard_cards(n) else None,
    },
    "fate": {each: (each,) for each in ("stitched", "moved", "discarded", "replaced")},
    "fates": {"{fate} [[or] {rest=fates}]": lambda fate, rest=(): fate + rest},
}

_EXAMPLES = {
    "spell": (
        "Costs 2 Passion.",
        "When played, gain 2 Passion.",
        "When played, you may spend 3 Passion to put two +1s on this.",
        "When played during your Eldritch Surge, discard the opposing spell.",
        "When played, you may move another of your spells to an empty lane.",
        "When stitched, draw a card, then discard a card.",
        "When stitched, put a +1 on this for each Grace you have.",
        "When this is discarded, make an offering.",
        "Whenever your opponent plays a strike in this lane, remove a +1 from this.",
        "While you have 9 or more Passion, this has +2 Power.",
        "At the start of your turn, discard this unless you spend 1 Passion.",
        "This cannot be moved.",
        "Your opponent cannot stitch in this lane.",
    ),
    "ward": ("When played, put a +1 on each of your shields.", "Recycle."),
    "any": (
        "Whenever you play a strike, gain 1 Passion.",
        "Whenever you pass, your opponent loses 1 Stamina.",
        "At the start of your turn, if you are fatigued, draw a card.",
        "At the end of the round, put a +1 on one of your strikes.",
        "Once a turn, you may discard a spell of yours to make an offering.",
        "Your strikes have +1 Power.",
    ),
}


@cache
def vocabulary_for(kind: str) -> Vocabulary:
    """For a spell, a ward, a witch or resource card, or with no kind, any card."""
    return Vocabulary(
        moments=moments.MOMENTS,
        steps=STEPS,
        costs=COSTS,
        upkeeps=_UPKEEPS,
        conditions=CONDITIONS,
        periods={_SURGE: State("surging"), "your final turn": State("final")},
        counts=nouns.NOUNS["count_of"],
        traits=TRAITS,
        nouns=_NOUNS,
        allows=partial(allows, kind),
        can_fail=is_all_or_nothing,
        stands_alone=is_always_ongoing,
        examples=(*_EXAMPLES.get(kind, ()), *_EXAMPLES["any"]),
    )
