"""The words that effects are made of, and how each reads on a card."""

from msgspec import Struct

ONCE_A_DUEL = "once-a-duel"
"""It limits the moment that follows it. With none, the card is used when its player likes."""
MOMENTS = {
    "played": "",
    "entering": "When this enters the field",
    "each-turn": "As your turn starts",
    "every-turn": "As any turn starts",
    "turn-end": "As your turn ends",
    "once-a-turn": "Once a turn",
    ONCE_A_DUEL: "Once a duel",
    "any-time": "As often as you like on your turn",
    "attacking": "When this attacks",
    "attacked": "When this is attacked",
    "blocking": "When this blocks",
    "hitting": "When this deals damage or clashes",
    "damaging": "When this deals damage",
    "clashing": "When this clashes",
    "winning-clash": "When this wins a clash",
    "defeating": "When this defeats a card in battle",
    "defeating-warrior": "When this defeats a warrior in battle",
    "destroyed": "When this is destroyed",
    "leaving": "When this leaves the field",
    "life-gained": "When you gain life",
    "invoking": "When you play an invocation",
    "last-life": "When you would lose your last life",
    "counted": "When this gains a counter",
    "ally-enters": "When another warrior of yours arrives",
    "ally-destroyed": "When another warrior of yours is destroyed",
    "in-play": "While this is in play",
    "opponent-summons": "When an opponent's warrior arrives",
    "opponent-attacks": "When an opponent's warrior attacks",
    "opponent-casts": "When an opponent plays an item or invocation",
    "opponent-attacked": "When an opponent who attacked ends their turn",
}
USED = ("once-a-turn", "any-time")
"""The moments at which a player chooses to use a card."""

TRAITS = {
    "overwork": "{Overwork}",
    "overwhelm": "{Overwhelm}",
    "underwhelm": "{Underwhelm}",
    "piercer": "{Piercer} #",
    "sniper": "{Sniper} #",
    "teamwork": "{Teamwork}",
    "blocker": "{Blocker}",
    "followup": "{Followup}",
    "inconspicuous": "{Inconspicuous}",
    "pressure": "{Pressure} #",
    "direct": "May attack directly, past any warriors.",
    "cannot-attack": "Never attacks.",
    "cannot-be-attacked": "Cannot be attacked.",
    "must-attack": "Has to attack whenever it can.",
    "extra-attacks": "Extra attacks each turn: #.",
    "from-graveyard": "Playable from your graveyard.",
    "starts-on-top": "Begins the duel on top of your deck.",
    "not-before-turn": "Unplayable before your turn #.",
    "stand-in": "May be destroyed in place of another of your warriors.",
    "in-person": "You fight in person, as a {Normal} warrior.",
    "upkeep": "Costs its controller # life as their turn starts.",
}
"""The keywords and other fixed properties of a card. `#` stands for a trait's number."""
HOMEBREW = "keyword:"
"""The prefix of a homebrew keyword's trait."""

ONE_CARD = {
    "warrior": "a warrior",
    "item": "an item",
    "card": "a warrior or item",
    "other-warrior": "another warrior",
    "other-item": "another item",
    "other-card": "another warrior or item",
    "my-warrior": "a warrior of yours",
    "my-other-warrior": "another warrior of yours",
    "my-item": "an item of yours",
    "my-other-item": "another item of yours",
    "my-card": "a warrior or item of yours",
    "my-other-card": "another warrior or item of yours",
    "their-warrior": "an opponent's warrior",
    "their-item": "an opponent's item",
    "their-card": "an opponent's warrior or item",
}
GROUPS = {
    "self": "this",
    "same": "that card",
    "my-warriors": "your warriors",
    "my-other-warriors": "your other warriors",
    "their-warriors": "your opponents' warriors",
    "their-items": "your opponents' items",
    "their-cards": "your opponents' warriors and items",
    "attackers": "the warriors that attacked",
    "all-warriors": "every warrior",
    "all-other-warriors": "every other warrior",
    "all-items": "every item",
    "all-cards": "every warrior and item",
}
PEOPLE = {
    "me": "you",
    "opponent": "an opponent",
    "anyone": "anyone",
    "opponents": "each opponent",
    "everyone": "each player",
    "ally": "an ally",
    "allies": "each ally",
    "controller": "its controller",
    "owner": "its owner",
}
OF_THE_CARD_PICKED = ("controller", "owner")
IN_THE_GRAVEYARD = {
    "": "a warrior",
    "any-item": "an item",
    "any-invocation": "an invocation",
    "any-card": "a card",
}
IN_THE_DECK = {
    "": "any card",
    "any-warrior": "a warrior",
    "any-item": "an item",
    "any-invocation": "an invocation",
}
THE_REST = {
    "rest-under": "put the rest under your deck",
    "rest-milled": "put the rest into your graveyard",
    "rest-shuffled": "shuffle the rest into your deck",
}
CARDS = ONE_CARD | GROUPS
LIMITS = {
    "only-weak": ("weak",),
    "only-normal": ("normal",),
    "only-strong": ("strong",),
    "not-weak": ("normal", "strong"),
    "not-normal": ("weak", "strong"),
    "not-strong": ("weak", "normal"),
}
"""The strengths that a step's cards must have. One may follow any word for a card or a group."""

SPANS = {
    "this-turn": "this turn",
    "until-next-turn": "until your next turn starts",
    "through-next-turn": "until your next turn ends",
    "while-here": "while this is in play",
}

MEASURES = {
    "counters": "# counter$ on this",
    "my-life": "life that you have",
    "their-life": "life that an opponent has",
    "life-behind": "life that you are behind by",
    "my-hand": "card$ in your hand",
    "my-graveyard": "card$ in your graveyard",
    "own-warriors": "warrior$ of yours",
    "other-warriors": "other warrior$ of yours",
    "own-items": "item$ of yours",
    "opposing-warriors": "opposing warrior$",
}
"""What `per` counts, and what a test compares. `$` is a plural's s, and `#` a counter's name."""
TESTS = ("at-least", "fewer-than")
PAYMENTS = ("lose-life", "discard", "sacrifice", "remove-counter")
"""The verbs that can follow `cost`."""


class Verb(Struct):
    reads: str
    """Its English, with blanks that `wording.step_text` fills in."""
    takes: str = ""
    """Which of `count`, `strength`, `trait`, `span`, `item`, `measure` and `name` may follow it."""
    targets: dict[str, str] = {}
    target: str = ""
    """The target that is assumed when none is named."""


VERBS = {
    "draw": Verb("{have}draw {cards}", "count measure name", PEOPLE, "me"),
    "gain-life": Verb("{have}gain {n} life", "count measure name", PEOPLE, "me"),
    "lose-life": Verb("{have}lose {n} life", "count measure name", PEOPLE, "me"),
    "damage": Verb("deal {n} damage to {target}", "count measure name", PEOPLE, "opponent"),
    "destroy": Verb("destroy {target}{limit}", "strength", CARDS, "card"),
    "sacrifice": Verb("sacrifice {target}", "", CARDS, "my-warrior"),
    "bury": Verb("send {target} to the graveyard", "", CARDS, "warrior"),
    "demand-sacrifice": Verb(
        "have {target} pick one of their cards in play to destroy", "", PEOPLE, "opponent"
    ),
    "bounce": Verb("return {target} to hand", "", CARDS, "their-warrior"),
    "create": Verb("{have}create {tokens}{trait}", "count strength trait item name", PEOPLE, "me"),
    "strengthen": Verb("{{Strengthen}} {target}", "span", CARDS, "warrior"),
    "weaken": Verb("weaken {target}", "span", CARDS, "their-warrior"),
    "become": Verb("make {target} {strength}", "strength span", CARDS, "warrior"),
    "equip": Verb("equip this to {target}", "", ONE_CARD, "my-warrior"),
    "add-counter": Verb("put {counters} on {target}", "count name", CARDS, "self"),
    "remove-counter": Verb("remove {counters} from {target}", "count name", CARDS, "self"),
    "grant": Verb("give {target}{trait}", "trait span", CARDS, "warrior"),
    "silence": Verb("switch off the effects of {target}", "span", CARDS, "their-card"),
    "extra-attack": Verb("give {target} {n} more attack{s} this turn", "count", CARDS, "warrior"),
    "extra-card": Verb("play {n} more card{s} this turn", "count"),
    "extra-staple": Verb("play {n} more staple{s} or invocation{s} this turn", "count"),
    "search": Verb("take {target} from your deck into your hand, and shuffle", "", IN_THE_DECK),
    "look": Verb(
        "look at the top {cards} of your deck, add one to your hand and {target}",
        "count",
        THE_REST,
        "rest-under",
    ),
    "search-ace": Verb("take an {{Ace}} from your deck into your hand"),
    "return": Verb("take {target} from your graveyard into your hand", "", IN_THE_GRAVEYARD),
    "revive": Verb("put {target} from your graveyard onto the field", "", {"": "a warrior"}),
    "rise": Verb("return this from your graveyard to the field"),
    "recycle": Verb("shuffle your graveyard into your deck"),
    "mill": Verb("{have}mill {cards}", "count", PEOPLE, "me"),
    "peek": Verb("take your top card, and play it at once if you like"),
    "free-play": Verb("play a card without using up a play"),
    "put-back": Verb("put {cards} from your hand under your deck", "count"),
    "discard": Verb("{have}discard {cards}", "count", PEOPLE, "me"),
    "discard-hand": Verb("discard your hand"),
    "redraw": Verb("discard your hand and draw as many cards"),
    "tension": Verb("get +{n} Tension", "count span"),
    "fumble": Verb("make {target} {{Fumble}}", "", PEOPLE, "opponent"),
    "steal": Verb("take control of {target}", "", CARDS, "their-warrior"),
    "pick": Verb("pick {target}", "", CARDS, "warrior"),
    "fight": Verb("have it battle {target}", "", CARDS, "warrior"),
    "counter": Verb("counter it"),
    "rescue": Verb("destroy this in its place"),
    "survive": Verb("stay at 1 life"),
    "win": Verb("win the duel"),
    "at-least": Verb("if there {are} at least {n} {measure}", "count measure name"),
    "fewer-than": Verb("if there {are} fewer than {n} {measure}", "count measure name"),
    "remind": Verb("do as the card says"),
}
LASTING_VERBS = ("strengthen", "weaken", "grant", "tension", "remind")
"""The verbs that can follow `in-play`."""

COMMON = (
    "draw 1",
    "damage 1",
    "gain-life 1",
    "lose-life 1",
    "destroy warrior",
    "destroy card",
    "create normal",
    "create 2 weak",
    "strengthen warrior",
    "grant overwhelm warrior",
    "grant piercer 1 warrior this-turn",
    "weaken their-warrior",
    "bounce their-warrior",
    "mill 2 opponent",
    "discard 1 opponent",
    "draw 1 opponent",
    "create 2 weak named Rat",
    "search",
    "return",
    "revive",
    "peek",
    "put-back 1",
    "discard 1",
    "silence their-card this-turn",
    "tension 1 through-next-turn",
    "extra-attack warrior",
    "extra-card",
    "extra-staple",
    "fumble",
    "steal their-warrior",
    "sacrifice my-warrior",
    "each-turn draw 1",
    "each-turn damage 1",
    "each-turn create weak",
    "each-turn strengthen self",
    "once-a-turn draw 1",
    "once-a-turn strengthen warrior until-next-turn",
    "attacking create weak",
    "attacking draw 1",
    "hitting gain-life 1",
    "destroyed draw 1",
    "destroyed bounce self",
    "last-life sacrifice self then survive",
    "each-turn add-counter",
    "any-time cost remove-counter 2 then damage 1",
    "in-play strengthen my-other-warriors",
    "in-play grant blocker my-warriors",
    "remind",
    "each-turn remind",
    "attacking remind",
    "destroyed remind",
)
"""The effects that a picker offers besides the traits. Any other phrase can be typed."""
