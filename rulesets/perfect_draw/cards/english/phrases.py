"""The phrases for a card's moments, steps, costs and conditions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.patterns import Phrases
from rulesets.perfect_draw.cards.effects import Step
from rulesets.perfect_draw.cards.english.nouns import FIELD, HAND, IN_PLAY, IT, MORE, THIS, Cards
from rulesets.perfect_draw.cards.vocabulary import ONCE_A_DUEL, ONE_CARD, VERBS

Steps = tuple[Step, ...]

STATED = "stated"
"""Marks "are Strengthened" or "have Blocker". With no stated end, it lasts while the card does."""
TOLD = "told"
"""Marks "have an opponent draw". A following "and discard" could be about either person."""
FOUND = "found"
"""Marks a search whose sentence has not yet said where the card goes."""
ON_ARRIVAL = "on-arrival"
"""Marks "enters with 2 counters", which happens as the card enters the field."""
THEY = "they"
"""The target of "and draws a card": whoever the step before was about."""
THEM = "them"
"""The target of "they draw a card": that person, or the opponent whom the moment is about."""
THAT_MANY, SHUFFLE = "that-many", "shuffle"
"""Steps that are merged into the one before: into discarding a hand, and into a search."""
LOOK_AT, TAKE_ONE, PLACE_REST = "look-at", "take-one", "place-rest"
"""The three parts of a look at the top cards. It is carried out only if all of them are said."""

_KINDS = ("warrior", "item", "card")
_WHEN = "(when|whenever|each time|after)"
_DECK = "(your|the) deck"
_GRAVEYARD = "from (your|the) graveyard"
_ALLY = "(another warrior (you control|of yours)|another of your warriors)"
_ARRIVES = f"(arrives|is summoned|enters [{FIELD}]|comes into play)"
_A_FOE = "(a|another|an (opposing|enemy|opponent's)) warrior"
_A_WARRIOR = "(a|one|target) [{limit=strengths}] warrior"
_SOUGHT = "(a|an|one|any) [{limit=strengths}] {sought} [card]"
_DIES = "(is (destroyed|defeated)|dies)"
_ONCE = "[only] once (a|per|each) (duel|game)"
_REST = "the (rest|others?)"
_ONE_SEEN = "one [of (them|those [cards])]"
_COUNTERS = "{n} [{name}] counters?"

_MOMENTS: Phrases = {
    f"({_WHEN}|as) ([{THIS} is] (played|cast)|you (play|cast) {THIS})|on play": "played",
    f"({_WHEN}|as) ({THIS} {_ARRIVES}|summoned|you summon {THIS})|on summon": "entering",
    "at [the] (start|beginning) of [each of] your turns?|as your turn (starts|begins)"
    "|(on|during) each of your turns": "each-turn",
    "at the (start|beginning) of (each|every) turn|as (any|each|every) turn starts": "every-turn",
    "at [the] end of [each of] your turns?|as your turn ends": "turn-end",
    "once (during|on) [each of] your turns?": "once-a-turn",
    "as often as you like on your turn": "any-time",
    f"{_WHEN} {THIS} attacks|on attack": "attacking",
    f"{_WHEN} [{THIS} is] attacked": "attacked",
    f"{_WHEN} {THIS} (deals damage or clashes|clashes or deals damage)": "hitting",
    f"{_WHEN} {THIS} deals damage [to ((an|the|your) opponent|a player)]": "damaging",
    f"{_WHEN} {THIS} clashes": "clashing",
    f"{_WHEN} {THIS} wins a clash": "winning-clash",
    f"{_WHEN} {THIS} blocks [an attack]": "blocking",
    f"{_WHEN} you (play|cast) an invocation": "invoking",
    f"{_WHEN} {THIS} (defeats (a|another) card [in battle]|destroys (a|another) card in battle"
    "|wins a battle)": "defeating",
    f"{_WHEN} {THIS} (defeats {_A_FOE} [in battle]|(destroys|kills) {_A_FOE} in battle)": (
        "defeating-warrior"
    ),
    f"{_WHEN} you (gain|regain|heal) life": "life-gained",
    f"{_WHEN} ((an opponent's|an opposing|an enemy) warrior attacks"
    "|(an|your|the) opponent attacks with a warrior)": "opponent-attacks",
    f"({_WHEN}|if) ({THIS} {_DIES}|destroyed|defeated)|on death": "destroyed",
    f"{_WHEN} {THIS} leaves {FIELD}": "leaving",
    f"{_WHEN} {THIS} enters or leaves {FIELD}": "entering leaving",
    f"({_WHEN}|if) you would (lose your (last|final) life|lose [the (duel|game)]"
    "|(reach|drop to|fall to) 0 life)": "last-life",
    f"{_WHEN} ({_ALLY} {_ARRIVES}|you summon another warrior)": "ally-enters",
    f"{_WHEN} {_ALLY} {_DIES}": "ally-destroyed",
    f"{_WHEN} {THIS} (gains|gets) a counter": "counted",
    f"(when|once) ({THIS}|it) (has|reaches) {{n}} [or more] [{{name}}] counters [on it]": (
        lambda n, name="": f"counted:{n}:{name.replace(' ', '_')}"
    ),
    f"(while|as long as|so long as) {THIS} is {IN_PLAY}": "in-play",
    f"{_WHEN} ((an|your|the) opponent summons a warrior"
    f"|(an opponent's|an opposing|an enemy) warrior {_ARRIVES})": "opponent-summons",
    f"{_WHEN} (an|your|the) opponent (plays|casts) an "
    "(item or [an] invocation|invocation or [an] item)": "opponent-casts",
    f"{_WHEN} an opponent who attacked ends their turn"
    "|at the end of (the|each|their) turn if (the|an|your) opponent attacked": "opponent-attacked",
}
"""A number of counters to wait for, and their name, may follow a moment after colons."""
MOMENTS: Phrases = {
    "{first=moment1}": lambda first: first,
    "{first=moment1} (and|or) {second=moment1}": "{first} {second}".format,
    _ONCE: f"{ONCE_A_DUEL} any-time",
    f"{_ONCE} [:] {{first=moment1}}|{{first=moment1}} {_ONCE}": lambda first: (
        f"{ONCE_A_DUEL} {first}"
    ),
}

LIMITS: Phrases = {
    f"[you (can|may)] [only] (use|activate) this [ability|effect] {_ONCE}"
    f"|this [ability|effect] (can|may) [only] be (used|activated) {_ONCE}": ONCE_A_DUEL
}


def _does(verb: str, **fixed: Any) -> Callable[..., Steps]:
    def steps(n: int = 1, cards: Cards | None = None, person: str = "", **parts: Any) -> Steps:
        aim = cards or Cards(person or VERBS[verb].target)
        return (Step(verb, **{"count": n, **aim._asdict(), **parts, **fixed}),)

    return steps


def _own(verb: str) -> Callable[..., Steps | None]:
    """Only a card of your own can be given up, whether or not the sentence says so."""

    def steps(cards: Cards) -> Steps | None:
        target = cards.target
        mine = f"my-{target}" if target.removeprefix("other-") in _KINDS else target
        is_own = mine in ("self", IT, "same") or mine.startswith("my-")
        return (Step(verb, target=mine, limit=cards.limit),) if is_own else None

    return steps


def _steal(cards: Cards) -> Steps:
    target = "their-" * (cards.target in _KINDS) + cards.target
    return (Step("steal", target=target, limit=cards.limit),)


def _granted(keywords: Steps, span: str = "") -> Steps:
    return tuple(replace(each, verb="grant", span=span) for each in keywords)


def _aimed(cards: Cards, changes: Steps, span: str = "") -> Steps:
    """The first change picks the card, and the others go to the same one."""
    steps: list[Step] = []
    for each in changes:
        aim = Cards("same") if steps and cards.target in ONE_CARD else cards
        step = replace(each, **aim._asdict())
        if step.verb != "extra-attack":
            step = replace(step, span=span or step.span)
        elif span not in ("", "this-turn"):
            step = Step("grant", 1, "", "extra-attacks", step.count, span=span)
            step = replace(step, **aim._asdict())
        steps.append(step)
    return tuple(steps)


def _tokens(
    n: int, strength: str, kind: str = "warrior", name: str = "", **traits: Steps
) -> Step | None:
    first, *more = [each for held in traits.values() for each in held] or [Step("")]
    phrases = tuple(each.trait_phrase for each in more)
    step = Step("create", n, strength, first.trait, first.value, "me", "", phrases, kind == "item")
    return None if kind == "card" else replace(step, name=name)


def _for(person: str, deed: Step) -> Steps:
    return (replace(deed, target=person),)


def _for_both(person: str, deed: Step) -> Steps:
    return (*_for("me", deed), *_for(person, deed))


def _destroy_up_to(strength: str, cards: str) -> Steps:
    return (Step("destroy", strength=strength, target=cards),)


def _search(sought: str, limit: str = "", span: str = "") -> Steps:
    return (Step("search", target=f"any-{sought}", limit=limit, span=span),)


def _equip(cards: Cards, keywords: Steps = ()) -> Steps:
    return (*_does("equip")(cards=cards), *_aimed(Cards("same"), _granted(keywords)))


_CHANGES: Phrases = {
    "(is|are) strengthened": (Step("strengthen", span=STATED),),
    "(becomes?|gets?) strengthened": (Step("strengthen"),),
    "(is|are) weakened": (Step("weaken", span=STATED),),
    "(becomes?|gets?) weakened": (Step("weaken"),),
    "(gains?|gets?) {keywords}": _granted,
    "(has|have|is|are) {keywords}": lambda keywords: _granted(keywords, STATED),
    "becomes? {strength}": lambda strength: (Step("become", strength=strength),),
    f"(can|may) attack (twice|again|(an|one) {MORE} time|a second time)": (Step("extra-attack"),),
    f"(gets?|gains?|has|have) {{n}} {MORE} attacks?": lambda n: (Step("extra-attack", n),),
    "loses? (its|their|all [its|their]) (effects|abilities)|(is|are) silenced": (Step("silence"),),
    "{trait=said}": lambda trait: _granted((trait,), STATED),
}
"""What follows the name of a card: "target warrior gains Blocker"."""

_CARD_CHANGES: Phrases = {
    "strengthen {cards}": lambda cards: (cards, (Step("strengthen"),)),
    "weaken {cards}": lambda cards: (cards, (Step("weaken"),)),
    "(silence|switch off the effects of) {cards}": lambda cards: (cards, (Step("silence"),)),
    "make {cards} {strength}": lambda cards, strength: (cards, (Step("become", 1, strength),)),
    "(give|grant) ({cards} {keywords}|{keywords} to {cards})": (
        lambda cards, keywords: (cards, _granted(keywords))
    ),
    f"give {{cards}} {{n}} {MORE} attacks?": lambda cards, n: (cards, (Step("extra-attack", n),)),
    "{cards} {changes}": lambda cards, changes: (cards, changes),
}

_PERSONAL_STEPS: Phrases = {
    f"draw~ {{n=some}} [{MORE}] [cards?]": lambda n: Step("draw", n),
    "(gain~|regain~|heal~|recover~) {n} (life|lives)": lambda n: Step("gain-life", n),
    "(lose~|pay~) {n} (life|lives)": lambda n: Step("lose-life", n),
    "(take~|suffer~) {n} damage": lambda n: Step("damage", n),
    "discard~ {n} [cards?] [from (your|their) hand]": lambda n: Step("discard", n),
    "send~ {n} cards? from (your|their) hand to (the|your|their) graveyard": lambda n: Step(
        "discard", n
    ),
    "mill~ {n} [cards?]": lambda n: Step("mill", n),
    "(mill~|discard~) the top [{n}] cards? of (your|their) deck"
    "|(put~|send~) the top [{n}] cards? of (your|their) deck (into|in|to) "
    "(your|their|the) graveyard": lambda n=1: Step("mill", n),
    "(create~|summon~|make~|get~) {tokens}|put~ {tokens} (into play|onto the field)": (
        lambda tokens: tokens
    ),
}
"""The steps that any person can be made to do. `~` stands for the s in "an opponent draws"."""

STEPS: Phrases = {
    "{deed=do}": lambda deed: _for("me", deed),
    "{deed=does}": lambda deed: _for(THEY, deed),
    "{person} {deed=does}": _for,
    "they [must] {deed=do}|that player {deed=does}": lambda deed: _for(THEM, deed),
    "(you and {person}|{person} and you) [each|both] {deed=do}": _for_both,
    "({person} [must]|(have|make) {person}|force {person} to) {deed=do}": (
        lambda person, deed: _for(person, replace(deed, span=TOLD))
    ),
    "deals? {n} damage [directly] [to {person}]|this deals {n} damage to {person}": _does("damage"),
    "deals? {n} damage to {person} and [{m=n} [damage] to] {other=person}": (
        lambda n, person, other, m=None: (
            Step("damage", n, target=person),
            Step("damage", n if m is None else m, target=other),
        )
    ),
    "mill the top [{n}] cards? of (an|your|the|target) opponent's deck": _does(
        "mill", target="opponent"
    ),
    f"[{THIS}] (enters|arrives|starts) [{FIELD}] with " + _COUNTERS + " [on it]": _does(
        "add-counter", span=ON_ARRIVAL
    ),
    "mill {person} [for] {n} [cards?]": _does("mill"),
    "{order} [{span}]|{span} {order}": lambda order, span="": _aimed(order[0], order[1], span),
    f"(sacrifice|destroy) {THIS} instead|instead (sacrifice|destroy) {THIS}": (
        Step("sacrifice", target="self"),
        Step("survive"),
    ),
    "destroy (target|a|one) weak or normal {cards=kind}": lambda cards: _destroy_up_to(
        "normal", cards
    ),
    "destroy (target|a|one) weak {cards=kind}": lambda cards: _destroy_up_to("weak", cards),
    "destroy {cards=any_strength} no stronger than {strength}": _destroy_up_to,
    "destroy {cards}|{cards} (is|are) destroyed": _does("destroy"),
    "(sacrifice|give up) {cards}": _own("sacrifice"),
    "send {cards} to (the|its owner's|their [owner's|owners']) graveyards?": _does("bury"),
    "[have|make] {person} (sacrifices? a (card|warrior or item)|chooses? a (card|warrior or item) "
    "they control and destroys? it|picks? one of their cards in play to destroy)": (
        _does("demand-sacrifice")
    ),
    "(return|add|put|take) (a|an|one|target) [{limit=strengths}] {buried} "
    f"{_GRAVEYARD} (to|into|in) your hand": lambda buried, limit="": (
        Step("return", target="" if buried == "warrior" else f"any-{buried}", limit=limit),
    ),
    f"(return|put|summon) {_A_WARRIOR} {_GRAVEYARD} (to|onto|into) {FIELD}"
    f"|revive {_A_WARRIOR} [{_GRAVEYARD}]": _does("revive"),
    f"return ({THIS}|it) [{_GRAVEYARD}] to {FIELD}|revive ({THIS}|it)": _does("rise"),
    f"(return|send|put|add) {{cards}} [back] (to|into|in) ({HAND}|hand)|bounce {{cards}}"
    f"|{{cards}} (returns?|goes back) to {HAND}": _does("bounce"),
    "(put|place|add) "
    + _COUNTERS
    + " [(on|to|onto) {cards}]|{cards} (gains?|gets?) "
    + _COUNTERS: (_does("add-counter")),
    "(remove|spend) " + _COUNTERS + " [from {cards}]": _does("remove-counter"),
    f"(equip|attach) {THIS} to {{cards}} [[:|and] it (gains|has|gets) {{keywords}}]": _equip,
    f"[may|can] play {{n}} {MORE} cards? [this turn]|[may|can] play another card [this turn]": (
        _does("extra-card")
    ),
    f"[may|can] play ({{n}} {MORE}|another) staples? [or [cast an additional] invocations?] "
    "[this turn|the turn you play this]": _does("extra-staple"),
    f"search ({_DECK} for (a|any) card|for (a|any) card in {_DECK})": _does("search", span=FOUND),
    f"search {_DECK} for ((an|your) ace [card]|a card with ace)": _does("search-ace", span=FOUND),
    f"search ({_DECK} for {_SOUGHT}|for {_SOUGHT} in {_DECK})": partial(_search, span=FOUND),
    f"(take|add|put) {_SOUGHT} from {_DECK} (to|into|in) your hand": _search,
    "look at the top {n} cards? of your deck": lambda n: (Step(LOOK_AT, n),),
    f"((add|put|take) {_ONE_SEEN}|(choose|pick) {_ONE_SEEN} and (add|put) it) "
    "(to|into|in) your hand": (Step(TAKE_ONE),),
    f"[put|place] {_REST} (under {_DECK}|(on|at) the bottom [of {_DECK}])": (
        Step(PLACE_REST, target="rest-under"),
    ),
    f"[put|send] {_REST} (to|into|in) (your|the) graveyard|(discard|mill) {_REST}": (
        Step(PLACE_REST, target="rest-milled"),
    ),
    f"shuffle {_REST} [back] into {_DECK}": (Step(PLACE_REST, target="rest-shuffled"),),
    f"take (any|a) card from {_DECK} into your hand": _does("search"),
    f"take (an|your) ace from {_DECK} into your hand": _does("search-ace"),
    f"shuffle [{_DECK}]": (Step(SHUFFLE),),
    f"shuffle (your|the) graveyard [back] into {_DECK}": _does("recycle"),
    "take your top card and play it at once if you like": _does("peek"),
    "play a card (for free|without using up a play)": _does("free-play"),
    f"put {{n}} cards? from your hand (under|(on|at) the bottom of) {_DECK}": _does("put-back"),
    "discard your [whole] hand": _does("discard-hand"),
    "draw (that|as) many [cards]": (Step(THAT_MANY),),
    "(gain|get|have) {n=plus} [to your] tension [{span}]": _does("tension"),
    "{person} fumbles?|make {person} fumble": _does("fumble"),
    "(gain|take) control of {cards}|steal {cards}": _steal,
    "(pick|choose) {cards}": _does("pick"),
    "have it battle {cards}": _does("fight"),
    "{first=cards} (battles|fights) {cards}": lambda first, cards: (
        *_does("pick")(cards=first),
        *_does("fight")(cards=cards),
    ),
    "(counter|negate) (it|that [card|play]|the play of that card)": _does("counter"),
    "[instead] ((stay at|remain at|go to|return to) 1 life|survive [(with|at) 1 life]"
    "|your life becomes 1) [instead]": (_does("survive")),
    "win [the (duel|game|battle)]": _does("win"),
}

COSTS: Phrases = {
    "(pay|lose|spend) {n} (life|lives)": _does("lose-life"),
    "discard {n} cards? [from your hand]": _does("discard"),
    "(sacrifice|give up) {cards}": _own("sacrifice"),
    f"destroy {THIS}": _does("sacrifice", target="self"),
    "(remove|spend) " + _COUNTERS + f" [from ({THIS}|it)]": _does("remove-counter"),
}


def _test(measure: str = "") -> Callable[..., Step]:
    def step(amount: tuple[str, int], what: tuple[str, str] = (measure, ""), **name: str) -> Step:
        return Step(*amount, measure=what[0], name=name.get("name", what[1]))

    return step


CONDITIONS: Phrases = {
    "there (is|are) {amount} {what=measure}": _test(),
    f"({THIS}|it) has {{amount}} [{{name}}] counters? [on it]": _test("counters"),
    f"({THIS}|it) has {{n}} [{{name}}] counters? [on it]": lambda n, name="": Step(
        "at-least", n, measure="counters", name=name
    ),
    "you (have|are at) {amount} life": _test("my-life"),
    "you (have|are at) {n} life or less": lambda n: Step("fewer-than", n + 1, measure="my-life"),
    "you (have|are at) 1 life": Step("fewer-than", 2, measure="my-life"),
    "(an|your|the) opponent (has|is at) {amount} life": _test("their-life"),
    "you have (less|fewer|lower) life than (an|your|the) opponent|you are behind on life"
    "|(an|your|the) opponent has more life than you [do|have]": Step(
        "at-least", measure="life-behind"
    ),
    "you have {amount} cards? in [your] hand": _test("my-hand"),
    "your hand is empty": Step("fewer-than", measure="my-hand"),
    "you have {amount} cards? in your graveyard": _test("my-graveyard"),
    "you control {amount} other warriors?": _test("other-warriors"),
    "you control another warrior": Step("at-least", measure="other-warriors"),
    "you control {amount} warriors?": _test("own-warriors"),
    "you control {amount} items?": _test("own-items"),
    "(an|your|the) opponents? controls? {amount} warriors?": _test("opposing-warriors"),
}

NOUNS: dict[str, Phrases] = {
    "moment1": _MOMENTS,
    "change": _CHANGES,
    "changes": {"{first=change} [and {rest=changes}]": lambda first, rest=(): first + rest},
    "order": _CARD_CHANGES,
    "do": {pattern.replace("~", ""): step for pattern, step in _PERSONAL_STEPS.items()},
    "does": {pattern.replace("~", "s"): step for pattern, step in _PERSONAL_STEPS.items()},
    "plus": {"{n}": lambda n: n} | {f"+{n}": n for n in range(1, 10)},
    "sought": {each: each for each in ("warrior", "item", "invocation")},
    "buried": {each: each for each in ("warrior", "item", "invocation", "card")},
    "tokens": {
        "{n} {strength} [{before=keywords}] ({kind} [tokens?]|tokens?) [(named|called) {name}] "
        "[with {after=keywords}]": _tokens,
        "{n} {strength} ({kind} [tokens?]|tokens?) with {after=keywords} (named|called) {name}": (
            _tokens
        ),
        "{n} {strength} {name} ({kind} [tokens?]|tokens?) [with {after=keywords}]": _tokens,
    },
}

EXAMPLES = (
    "When this is played, draw 2 cards.",
    "When this is destroyed, gain 2 life.",
    "When this is destroyed, return it to your hand.",
    "When you would lose your last life, you may sacrifice this instead.",
    "When this attacks, weaken an opposing warrior this turn.",
    "At the start of your turn, put a charge counter on this.",
    "At the end of your turn, if this has 3 or more charge counters, you win the duel.",
    "Remove 2 charge counters from this: deal 1 damage to an opponent.",
    "Once a turn, you may pay 1 life to draw a card.",
    "Once per duel, when this attacks, draw a card.",
    "Look at the top 3 cards of your deck. Add one to your hand and put the rest on the bottom.",
    "Search your deck for an item and add it to your hand.",
    "Return an opposing warrior to its owner's hand.",
    "Create two Weak warriors named Rat with Teamwork.",
    "Each opponent discards a card, then draws a card.",
    "An opponent mills 2 cards.",
    "Gain 1 life for each warrior you control.",
    "Your other warriors have Blocker.",
    "Destroy an item or deal 1 damage to an opponent.",
    "Destroy a Strong warrior. Its controller draws a card.",
    "You and an ally each gain 1 life.",
    "A warrior of yours gains Piercer 2 until your next turn.",
)
