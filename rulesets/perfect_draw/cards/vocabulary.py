"""The words that effects are made of, and how each reads on a card."""

from msgspec import Struct

MOMENTS = {
    "played": "",
    "entering": "When this enters the field",
    "each-turn": "As your turn starts",
    "every-turn": "As any turn starts",
    "once-a-turn": "Once a turn",
    "attacking": "When this attacks",
    "hitting": "When this deals damage or clashes",
    "in-play": "While this is in play",
    "opponent-summons": "When an opponent's warrior arrives",
    "opponent-casts": "When an opponent plays an item or invocation",
    "opponent-attacked": "When an opponent who attacked ends their turn",
}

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
    "must-attack": "Has to attack whenever it can.",
    "extra-attacks": "Extra attacks each turn: #.",
    "from-graveyard": "Playable from your graveyard.",
    "starts-on-top": "Begins the duel on top of your deck.",
    "not-before-turn": "Unplayable before your turn #.",
    "stand-in": "May be destroyed in place of another of your warriors.",
    "in-person": "You fight in person, as a {Normal} warrior.",
    "upkeep": "Costs its controller # life as their turn starts.",
}
"""What a card simply has. `#` stands for its number."""

ONE_CARD = {
    "warrior": "a warrior",
    "item": "an item",
    "card": "a warrior or item",
    "my-warrior": "a warrior of yours",
    "my-card": "a warrior or item of yours",
    "their-warrior": "an opponent's warrior",
    "their-card": "an opponent's warrior or item",
}
GROUPS = {
    "self": "this",
    "same": "that card",
    "my-warriors": "your warriors",
    "my-other-warriors": "your other warriors",
    "their-warriors": "your opponents' warriors",
    "attackers": "the warriors that attacked",
    "all-warriors": "every warrior",
    "all-items": "every item",
    "all-cards": "every warrior and item",
}
PEOPLE = {"me": "you", "opponent": "an opponent", "anyone": "anyone"}
CARDS = ONE_CARD | GROUPS

SPANS = {
    "this-turn": "this turn",
    "until-next-turn": "until your next turn starts",
    "through-next-turn": "until your next turn ends",
    "while-here": "while this is in play",
}


class Verb(Struct):
    reads: str
    """With blanks that `effects.step_text` fills in."""
    takes: str = ""
    """Which of `count`, `strength`, `trait` and `span` may follow it."""
    targets: dict[str, str] = {}
    target: str = ""
    """Assumed when none is named."""


VERBS = {
    "draw": Verb("draw {cards}", "count"),
    "gain-life": Verb("gain {n} life", "count"),
    "lose-life": Verb("{have}lose {n} life", "count", PEOPLE, "me"),
    "damage": Verb("deal {n} damage to {target}", "count", PEOPLE, "opponent"),
    "destroy": Verb("destroy {target}{limit}", "strength", CARDS, "card"),
    "sacrifice": Verb("sacrifice {target}", "", CARDS, "my-warrior"),
    "demand-sacrifice": Verb(
        "have {target} pick one of their cards in play to destroy", "", PEOPLE, "opponent"
    ),
    "create": Verb("create {warriors}{trait}{recipient}", "count strength trait", PEOPLE, "me"),
    "strengthen": Verb("{{Strengthen}} {target}", "span", CARDS, "warrior"),
    "grant": Verb("give {target}{trait}", "trait span", CARDS, "warrior"),
    "silence": Verb("switch off the effects of {target}", "span", CARDS, "their-card"),
    "extra-attack": Verb("give {target} {n} more attack{s} this turn", "count", CARDS, "warrior"),
    "extra-card": Verb("play {n} more card{s} this turn", "count"),
    "extra-staple": Verb("play {n} more staple{s} or invocation{s} this turn", "count"),
    "search": Verb("take any card from your deck into your hand, and shuffle"),
    "search-ace": Verb("take an {{Ace}} from your deck into your hand"),
    "return": Verb("take a warrior from your graveyard into your hand"),
    "revive": Verb("put a warrior from your graveyard onto the field"),
    "peek": Verb("take your top card, and play it at once if you like"),
    "free-play": Verb("play a card without using up a play"),
    "put-back": Verb("put {cards} from your hand under your deck", "count"),
    "discard": Verb("discard {cards}", "count"),
    "redraw": Verb("discard your hand and draw as many cards"),
    "tension": Verb("get +{n} Tension", "count span"),
    "fumble": Verb("make {target} {{Fumble}}", "", PEOPLE, "opponent"),
    "steal": Verb("take control of {target}", "", CARDS, "their-warrior"),
    "pick": Verb("pick {target}", "", CARDS, "warrior"),
    "fight": Verb("have it battle {target}", "", CARDS, "warrior"),
    "counter": Verb("counter it"),
    "rescue": Verb("destroy this in its place"),
    "remind": Verb("do as the card says"),
}
LASTING_VERBS = ("strengthen", "grant", "tension", "remind")
"""Those that can follow `in-play`."""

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
    "in-play strengthen my-other-warriors",
    "in-play grant blocker my-warriors",
    "remind",
    "each-turn remind",
    "attacking remind",
)
"""What a picker offers beside the traits. Any other phrase can be typed."""
