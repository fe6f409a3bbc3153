"""The words for what a card does, and for what it costs."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.patterns import Phrases
from rulesets.fight.state import ADJACENT, Deed, Hits, Section
from rulesets.fight.text.meanings import (
    ALL,
    ANY_HIT,
    INVESTED,
    POOL,
    Alter,
    Ban,
    Bonus,
    ChangeTime,
    Counters,
    DiscardFaceDown,
    DiscardFromHand,
    Draw,
    EndEvents,
    EndThis,
    Health,
    Keep,
    Lingering,
    MoveTime,
    Places,
    Prevent,
    Quantity,
    Reveal,
    Scaled,
    SetDistance,
    Shift,
    TakeBack,
    Travel,
    Until,
    Who,
    Win,
)
from rulesets.fight.text.nouns import CANNOT, CONCENTRATION, DAMAGE, DEALS, HEALTH, STEPS, TIME

_HAND = "[from (your|their|his or her) hand]"
_STOP = "(prevents?|stops?|negates?|ignores?|absorbs?|blocks?)"
_RETURNED = "[[back] (to|into) (your|their|the|its owner's) [concentration] pool]"
_HERE = "(here|(on|to|onto|from) (this [event]|it))"


def subject(own: str, others: str, rest: str) -> str:
    """A verb such as "draws" needs its subject, or it might belong to an earlier one."""
    return f"({own}|{{who=other}} [must] ({own}|{others})) {rest}"


def _lose(n: int, who: Who = "you") -> Health:
    return Health(-n, who)


def _deal(n: int, who: Who = "opponent") -> Health:
    return Health(-n, who, is_damage=True)


def _shift(
    n: int,
    target: Places | None = None,
    source: Places = POOL,
    up_to: bool = False,
    is_from_this: bool = False,
) -> Shift | None:
    """With no target, it is another place like the source."""
    target = target or source
    owners = {"opponent" if each.owner == "them" else each.owner for each in (source, target)}
    if len(owners - {None}) > 1 or (source.has_pool and target.has_pool):
        return None
    if "each" in (source.how, target.how) and (up_to or not (source.has_pool or target.has_pool)):
        return None
    owner = source.owner or target.owner or "you"
    source, target = (replace(each, owner=owner) for each in (source, target))
    return Shift(n, source, target, up_to, is_from_this)


def _return(n: int, source: Places, who: Who | None = None, up_to: bool = False) -> Shift | None:
    if who not in (None, "you") and source.how == "one" and len(source.cards + source.sections) > 1:
        return None  # either fighter might be the one to pick
    return _shift(n, POOL, replace(source, owner=_owner(source, who)), up_to)


def _return_section(n: int, section: Section, who: Who = "you") -> Shift | None:
    return _return(n, Places(sections=(section,)), who)


def _owner(places: Places, who: Who | None) -> Who | None:
    """In "each fighter … their cards", they are each one's own."""
    return who if who and places.owner in (None, "them") else places.owner


def _add_time(n: int, places: Places, up_to: bool = False) -> ChangeTime | None:
    owner: Who = places.owner or ("both" if places.how == "each" else "you")
    return None if n == ALL else ChangeTime(n, replace(places, owner=owner), up_to)


def _take_time(
    n: int, places: Places, who: Who | None = None, up_to: bool = False
) -> ChangeTime | None:
    if who not in (None, "you") and places.how != "each":
        return None  # either fighter might be the one to pick
    return ChangeTime(-n, replace(places, owner=_owner(places, who) or "both"), up_to)


def _take_all_time(places: Places, who: Who | None = None) -> ChangeTime | None:
    return _take_time(ALL, replace(places, how="each"), who)


def _move_time(
    n: int, source: Places, target: Places | None = None, up_to: bool = False
) -> MoveTime | None:
    source = replace(source, owner=source.owner or "you")
    target = replace(target, owner=target.owner or source.owner) if target else source
    return MoveTime(n, source, target, up_to) if source.how == target.how == "one" else None


def _step(direction: Any, n: int = 1, who: Who = "you", up_to: bool = False) -> Travel | None:
    is_clear = who == "you" or (direction and who != "both" and not up_to)
    return Travel(n, direction, who, up_to) if is_clear else None


def _push(direction: Any, n: int = 1, up_to: bool = False, foe: Who = "opponent") -> Travel:
    return Travel(n, direction, None, up_to)


def _ban(deed: Deed, until: Until, who: Who = "you") -> Ban | None:
    # Blocks are made on the other fighter's turn, so "next turn" could be either's.
    return None if deed == "block" and until == "their next turn" else Ban(deed, who, until)


def _next_hit(change: int, hits: Hits, owner: Who, until: Until = "used") -> Lingering:
    return Lingering(change, owner, until, hits=hits, is_for_one_hit=True)


def _scaled(does: Any) -> Any:
    def meaning(quantity: Quantity, **slots: Any) -> Scaled:
        return Scaled(does(n=1, **slots), quantity)

    return meaning


def _discard_face_down(places: Places, who: Who = "you") -> DiscardFaceDown | None:
    owner = _owner(places, who)
    return DiscardFaceDown(replace(places, owner=owner), who) if who != "both" else None


_HEALTH: Phrases = {
    subject("regain|gain|recover|restore|heal", "regains|gains|recovers|heals", "{n=amount} ")
    + HEALTH: Health,
    f"heal [yourself] [for] {{n}} [{DAMAGE}]": Health,
    f"(regain|gain|recover|heal) {HEALTH} equal to {{quantity}}": _scaled(Health),
    subject("lose", "loses", f"{{n=amount}} {HEALTH}"): _lose,
    subject("lose", "loses", f"{HEALTH} equal to {{quantity}}"): _scaled(_lose),
    f"(take|suffer) {{n}} [recoil] {DAMAGE} [yourself]": _lose,
    f"{DEALS} {{n}} {DAMAGE} to (yourself|you)": _lose,
    f"{{who=other}} (takes?|suffers?) {{n}} {DAMAGE}": _deal,
    f"[this] {DEALS} {{n}} {DAMAGE} [[back] to {{who=other}}]": _deal,
    f"{DEALS} damage equal to {{quantity}} [[back] to {{who=other}}]": _scaled(_deal),
}

_CARDS: Phrases = {
    subject("draw", "draws", "{n=amount} cards?"): Draw,
    subject("draw", "draws", "(another|an (extra|additional)) card"): partial(Draw, 1),
    subject(
        "discard", "discards", f"{{n}} (random cards? {_HAND}|cards? {_HAND} at random {_HAND})"
    ): (partial(DiscardFromHand, is_random=True)),
    subject("discard", "discards", f"{{n}} cards? {_HAND} [of their choice]"): DiscardFromHand,
    subject("discard", "discards", "(your|their) [whole|entire] hand"): partial(
        DiscardFromHand, ALL
    ),
    subject("discard|destroy", "discards", "{places=card_places}"): _discard_face_down,
    "(return|put) (this|it) [back] (to|in|into) your hand [instead of discarding (it|this)]|"
    "this returns to your hand [instead of being discarded]": Keep(),
    "look at {owner} hand|{foe} (reveals?|shows? you) (their|his or her) hand": (
        lambda owner="opponent", foe=None: Reveal() if owner != "you" else None
    ),
    "(look at|reveal) {places=card_places} (and [then]|then) discard it": lambda places: (
        DiscardFaceDown(places, is_shown=True) if places.owner in ("opponent", "them") else None
    ),
    "(return|take|put) {places=card_places} [back] (to|in|into) your hand": lambda places: (
        TakeBack(replace(places, owner="you")) if places.owner in (None, "you") else None
    ),
    "(look at|peek at|reveal) {places=card_places}": lambda places: (
        Reveal(places) if places.owner in ("opponent", "them") else None
    ),
}

_EVENTS: Phrases = {
    "[this [event]|it] ends|(discard|end|remove|dismiss) (this [event]|it) [from play]|"
    "(this [event]|it) is discarded": EndThis(),
    "(discard|end|remove|destroy) (an|another|one|any|target|any one) event [card] "
    "[in play|from play]": (EndEvents()),
    "(discard|end|remove|destroy) (one of {owner} events|[an] {owner=an_opponents} event|"
    "an event {owner=whose}) [in play|from play]": EndEvents,
    "(discard|end|remove|destroy) (all|every|each) [of] [{owner}] [other] events? "
    "[in play|from play]": (partial(EndEvents, is_all=True)),
    f"(put|place|add) {{n}} counters? {_HERE}|(this|it) (gains|gets) {{n}} counters?": Counters,
    f"(remove|take) {{n=some}} counters? {_HERE}": lambda n: Counters(-n),
}

_DISTANCE: Phrases = {
    subject("move|step", "moves|steps", f"[{{up_to}}] [{{n}} {STEPS}] {{direction}}"): _step,
    subject("move|step", "moves|steps", f"{{direction}} [{{up_to}}] {{n}} {STEPS}"): _step,
    "take [{up_to}] {n} [free] steps? {direction}": _step,
    "(move|take) [{up_to}] {n} [free] (steps?|spaces?)": partial(_step, 0),
    f"retreat [{{up_to}}] {{n}} {STEPS}": partial(_step, 1),
    f"advance [{{up_to}}] {{n}} {STEPS}": partial(_step, -1),
    f"(push|pushes|knocks?|throws?|shoves?|moves?) {{foe}} ((back|"
    f"away) [{{up_to}}] [{{n}} {STEPS}]|"
    f"[{{up_to}}] {{n}} {STEPS} (back|[further] away [from you]))": partial(_push, 1),
    f"(push|pushes) {{foe}} [{{up_to}}] {{n}} {STEPS}|knockback {{n}}": partial(_push, 1),
    f"{{foe}} (is|are) (pushed|knocked|thrown) ((back|away) {{n}} {STEPS}|{{n}} {STEPS} (back|"
    f"away))": (partial(_push, 1)),
    f"(pulls?|drags?|moves?) {{foe}} [{{up_to}}] [{{n}} {STEPS}] (closer [to you]|(toward|"
    f"towards) you)": (partial(_push, -1)),
    "increase the distance by [{up_to}] {n}": partial(_push, 1),
    "(reduce|decrease|close) the distance by [{up_to}] {n}": partial(_push, -1),
    "(set the distance to|the distance becomes|(move|close) to (distance|range)) {distance=n}": (
        SetDistance
    ),
    "(move|step) (adjacent|next) to {foe}": lambda foe: _step(-1, ALL),
    "pull {foe} (adjacent|next) [to you]|become adjacent": lambda foe=None: SetDistance(ADJACENT),
}

_MOVE = f"(move|shift|transfer|put|place|add) [{{up_to}}] {{n=some}} {CONCENTRATION}"
_ONTO = "(to|onto|into|on|in)"
_COUNTERS: Phrases = {
    f"{_MOVE} [from {{source=places}}] {_ONTO} {{target=places}}": _shift,
    f"{_MOVE} {_ONTO} {{target=places}} from {{source=tray}}": _shift,
    f"{_MOVE} from {{source=places}} to another": _shift,
    f"{_MOVE} (from|on) (this|it) {_ONTO} {{target=places}}": partial(_shift, is_from_this=True),
    "focus (again|a second time|one (more|extra) time) [this turn]|"
    f"place (another|(an|1|one) (extra|additional|more)) {CONCENTRATION} [this turn]": _shift(
        1, INVESTED
    ),
    subject(
        "return|remove|lose|give up",
        "returns|removes|loses|gives up",
        f"[{{up_to}}] {{n=some}} {CONCENTRATION} (from|in|on) {{source=places}} {_RETURNED}",
    ): _return,
    subject(
        "return|lose|give up",
        "returns|loses|gives up",
        f"{{n=some}} {{section}} counters? {_RETURNED}",
    ): _return_section,
    f"(add|put|place) [{{up_to}}] {{n=amount}} {TIME} {_ONTO} {{places=card_places}}": _add_time,
    f"{{places=card_places}} (gains?|gets?) {{n=amount}} {TIME}": _add_time,
    f"(remove|take) [{{up_to}}] {{n=some}} {TIME} (from|off) "
    "({places=card_places}|{places=shared_places})": _take_time,
    subject("lose", "loses|removes", f"{{n=some}} {TIME} (from|on) {{places=card_places}}"): (
        _take_time
    ),
    subject("lose", "loses", f"all [of] [the|your|their] {TIME} (from|on) ")
    + "{places=shared_places}": _take_all_time,
    f"{{places=card_places}} loses? {{n=some}} {TIME}": _take_time,
    f"(move|transfer) [{{up_to}}] {{n=some}} {TIME} from {{source=card_places}} to "
    "(another|{target=card_places})": _move_time,
}

_THE_HIT = "[{the_hit}]"
_INCOMING = (
    "[the|that|its] [incoming] damage [you [would] take|taken] [(of|from) ({the_hit}|{hits=a_hit})]"
)

_HALVE = f"(halve {_INCOMING}|take [only] half [the] damage [from ({{the_hit}}|{{hits=a_hit}})])"
_BY_COUNTERS = (
    f"[(by|with) ((defense|defence) counters|{CONCENTRATION} in the (defense|defence) section)]"
)


def _bonus(n: int, hits: Hits | None = None, the_hit: bool = False) -> Bonus:
    return Bonus(n, hits)


def _prevent(n: int, hits: Hits | None = None, the_hit: bool = False) -> Prevent:
    return Prevent(n, hits)


def _alter(how: Any) -> Any:
    return lambda n=0, the_hit=False, foe=None, hits=None: Alter(how, n, hits)


HIT_TRAITS: Phrases = {
    f"[{{the_hit}} is] unblockable|{_THE_HIT} {CANNOT} be blocked {_BY_COUNTERS}|"
    f"{_THE_HIT} ignores (blocks|(defense|defence) counters)|{{foe}} {CANNOT} block {{the_hit}}": (
        _alter("unblockable")
    ),
    f"each (block|(defense|defence) counter) [spent] {_STOP} [only] {{n}} {DAMAGE} "
    "[from {the_hit}] [instead of (2|two)]": _alter("block"),
    f"{_THE_HIT} {CANNOT} be interrupted": _alter("uninterruptible"),
    f"{_THE_HIT} (causes|{DEALS}) no distraction [damage]|no distraction|"
    f"{_THE_HIT} (doesn't|does not) (cause|deal) distraction [damage]": _alter("no distraction"),
}

_DAMAGE: Phrases = {
    f"[{{the_hit}}] {DEALS} {{n=more}} {DAMAGE}|{{n=plus}} {DAMAGE}": _bonus,
    f"{{the_hit}} (gains|gets) {{n=more}} {DAMAGE}": _bonus,
    f"(adds? {{n=amount}}|{{n=plus}}) {DAMAGE} [(to|on) ({{the_hit}}|{{hits=a_hit}} [of yours]|"
    "[one of] your {hits})]": _bonus,
    "increase (the|its) damage [of {the_hit}] by {n}": _bonus,
    f"{DEALS} (extra|additional|bonus) damage equal to {{quantity}}": _scaled(Bonus),
    f"{_THE_HIT} {DEALS} double damage|double (the|its) damage [of {{the_hit}}]": _alter("double"),
    f"{_THE_HIT} {DEALS} {{n}} {DAMAGE} instead": _alter("set"),
    f"[this] {_STOP} [up to] {{n=some}} ([incoming] {DAMAGE} [from ({{the_hit}}|{{hits=a_hit}})]|"
    "of (it|that damage|the damage))": _prevent,
    f"{{the_hit}} {DEALS} {{n}} less {DAMAGE} [to you]": _prevent,
    f"(your|the) opponent takes {{n=more}} {DAMAGE}": _bonus,
    f"(reduces?|lowers?) {_INCOMING} by {{n}}": _prevent,
    "reduces? ({the_hit}|{hits=a_hit}) by {n} [damage]": _prevent,
    f"take {{n}} less [{DAMAGE}] [from {{the_hit}}]": _prevent,
    f"(reduces? {_INCOMING} to (0|zero))|take no damage [from {{the_hit}}]|"
    "(negate|dodge) (the|that) (attack|hit)|the (attack|hit) misses": partial(_prevent, ALL),
    f"{_HALVE} [(rounded|rounding) down]": _alter("stop half up"),
    f"{_HALVE} (rounded|rounding) up": _alter("stop half down"),
    f"{_THE_HIT} (causes|{DEALS}) {{n=more}} distraction [damage]|"
    f"{{n=plus}} distraction [damage]": (_alter("distraction")),
    "(take|suffer) no distraction [damage] [from {the_hit}]|(prevent|"
    "ignore) [all|any|the] distraction [damage] [from {the_hit}]": (_alter("no distraction")),
    **HIT_TRAITS,
}

_LASTING: Phrases = {
    f"{{owner}} next {{hits}} [{{until}}] ({DEALS}|gains|gets) {{change}} {DAMAGE}": _next_hit,
    f"{{owner}} next {{hits}} ({DEALS}|gains|gets) {{change}} {DAMAGE} {{until}}": _next_hit,
    f"(add {{change=amount}}|{{change=plus}}) {DAMAGE} to {{owner}} next {{hits}} [{{until}}]": (
        _next_hit
    ),
    f"{{until}} {{who=owner}} {{hits}} {DEALS} {{n=change}} {DAMAGE}|"
    f"{{who=owner}} {{hits}} {DEALS} {{n=change}} {DAMAGE} {{until}}": Lingering,
    f"(take|{{who=other}} takes?) {{n=change}} {DAMAGE} [from {{hits}}] {{until}}": (
        lambda n, until, who="you", hits=ANY_HIT: (
            None if until == "their next turn" else Lingering(n, who, until, True, hits)
        )
    ),
    f"[{{who=other}}] {CANNOT} {{deed}} {{until}}|{{until}} {{who}} {CANNOT} {{deed}}": _ban,
}

_THROWN = "{foe} (is|are) (thrown|knocked) (from|out of) the ring"
PLAIN_STEPS: Phrases = {
    **_EVENTS,
    **_DAMAGE,
    **_HEALTH,
    **_CARDS,
    **_DISTANCE,
    **_COUNTERS,
    **_LASTING,
    f"[{_THROWN} and you] win [the (bout|game|fight|round|match)]|{{foe}} (is|"
    f"are) knocked out|{_THROWN}|"
    "{foe} loses? the (bout|game|fight|round)": lambda foe=None: Win(),
}


def _counted(plain: Any, counted: Quantity, per: int = 1, most: int = ALL) -> Scaled | None:
    return Scaled(plain, replace(counted, per=per), most) if per else None


STEP_PHRASES: Phrases = {
    "{plain}": lambda plain: plain,
    "{plain} (per [{per=n}] {counted} [{most}]|"
    "for (each|every) [{per=n}] {counted} {most})": _counted,
}

COSTS: Phrases = {
    f"(pay|spend|lose|sacrifice) {{n}} {HEALTH}|take {{n}} {DAMAGE}": _lose,
    "discard (this [event]|it)|end this [event]": EndThis(),
    f"discard {{n}} [other] cards? {_HAND}": DiscardFromHand,
    "(discard|give up) {places=card_places}": _discard_face_down,
    f"(remove|spend) {{n}} counters? {_HERE}": lambda n: Counters(-n),
    f"(spend|return|remove|pay) {{n}} {CONCENTRATION} (from|in) {{source=places}} {_RETURNED}": (
        _return
    ),
    "(spend|return|pay) {n} {section} counters?": _return_section,
    f"(remove|spend) {{n}} {TIME} from {{places=card_places}}": lambda n, places: (
        _take_time(n, places, "you") if places.how == "one" else None
    ),
}
