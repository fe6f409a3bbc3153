"""The things that a card's sentences name: cards, people, keywords, lengths of time and counts."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from rulesets.core.cards.text.patterns import Phrases
from rulesets.core.cards.text.sentences import words_of
from rulesets.perfect_draw.cards.effects import HAS, Step, homebrew_trait
from rulesets.perfect_draw.cards.records import STRENGTHS
from rulesets.perfect_draw.cards.vocabulary import CARDS, LIMITS, TRAITS

IT = "it"
"""The target "it". The rest of the sentence decides if that is the card picked or this one."""

THIS = "(this [warrior|item]|itself)"
FIELD = "[the|your] (field|battlefield|board|play)"
IN_PLAY = "(in play|on (the|your) (field|battlefield|board))"
HAND = "(your|its owner's|their owners'|their owner's|their|the owner's|his|her) hands?"
MORE = "(more|extra|additional)"
_ONE = "(target|a|an|one|any|one target|a target)"
_ALL = "(all|each|every|all of|each of)"
_YOURS = "(you control|you own|of yours|on your (field|side))"
_THEIRS = "((an|your|the|target|all|each) opponents? controls?|you (don't|do not) control)"
_RIVALS = "(an|your|the|target) (opponent's|opponents')"
_ALLY = "(ally|teammate|partner|(allied|friendly) (player|duelist))"
_ALLIES = "(allies|teammates|partners)"
_NOT_IN_A_NAME = (
    "a all an and as at each every for from if in instead it no not of on only or per that the "
    "their then this to token tokens unless until warrior warriors item items when which while who "
    "with without you your"
)


class Cards(NamedTuple):
    target: str
    limit: str = ""


def _limit(*strengths: str) -> str | None:
    return next((word for word, allowed in LIMITS.items() if {*allowed} == {*strengths}), None)


def _limited(how_many: str, kind: str, **words: str) -> Cards | None:
    """A side and a strength may each come before the noun or after it, but only once."""
    sides, limits = ([v for k, v in words.items() if k.startswith(w)] for w in ("side", "limit"))
    if len(sides) > 1 or len(limits) != 1:
        return None
    is_group = how_many.endswith("s")
    side = sides[0] if sides else "all-" * is_group
    target = side + "other-" * ("other" in how_many) + kind + "s" * is_group
    return Cards(target, limits[0]) if target in CARDS else None


def _name(words: str) -> str | None:
    """The words, if they could be a name. One with a word such as "with" or "if" cannot."""
    parts = words.split()
    telling = {parts[0], parts[-1], *(each for each in parts if each not in ("the", "of"))}
    is_name = len(parts) <= 4 and not telling & set(_NOT_IN_A_NAME.split())
    return words if is_name and all(each[0].isalpha() for each in parts) else None


def _has(trait: str) -> Any:
    return lambda n=1: Step(HAS, trait=trait, value=n)


_ORDINALS = ("second", "third", "fourth", "fifth", "sixth")
_TRAITS: Phrases = {
    "(can|may) attack [(the|an|your) opponent|opponents|players] directly [past any warriors]": (
        _has("direct")
    ),
    "(can't|cannot|can not|can never|may not|never) attacks?": _has("cannot-attack"),
    "(can't|cannot|can not|can never) be (attacked|targeted (by|for) attacks)": _has(
        "cannot-be-attacked"
    ),
    "(must|has to|have to) attack [(each|every) turn] [if able|if possible|whenever it can]": (
        _has("must-attack")
    ),
    "(can|may) attack (twice|two times) (each|every|a|per) turn": _has("extra-attacks"),
    "extra attacks each turn : {n}": _has("extra-attacks"),
    "costs its controller {n} life as their turn starts": _has("upkeep"),
}
"""The traits that a sentence can give to any card in play."""

STATEMENTS: Phrases = {
    "{keyword}": lambda keyword: keyword,
    f"[{THIS}] {{trait=said}}": lambda trait: trait,
    f"{THIS} has {{keyword}}": lambda keyword: keyword,
    f"{THIS} (can|may) attack (twice|two times)": _has("extra-attacks"),
    f"([you] (may|can) play {THIS}|[{THIS}] (can|may) be played|playable) "
    "from (your|the) graveyard": _has("from-graveyard"),
    f"[{THIS}] [always] (starts|begins) [(the|each) (duel|game)] "
    "(on top|as the top card) of your deck": _has("starts-on-top"),
    f"(you (can't|cannot) play {THIS}|[{THIS}] (can't|cannot) be played|unplayable) "
    "(before|until) [your] {n=turn}": _has("not-before-turn"),
    f"[{THIS}] (may|can) be destroyed (in place|instead) "
    f"of another [of your] warriors? [{_YOURS}]": (_has("stand-in")),
    f"(when|whenever|if) (a|another) warrior {_YOURS} would be destroyed you (may|can) "
    f"((destroy|sacrifice) {THIS}|choose for {THIS} to be destroyed) instead": _has("stand-in"),
    "you (are|count as|fight [in person] as) a normal warrior": _has("in-person"),
}


def nouns(homebrew: Sequence[str]) -> dict[str, Phrases]:
    built_in = {
        trait + " [{n}]" * ("#" in text): _has(trait)
        for trait, text in TRAITS.items()
        if text.startswith("{")
    }
    spellings = {" ".join(words_of(name)): name for name in homebrew}
    own = {
        f"{words} [{{n}}]": _has(homebrew_trait(name))
        for words, name in spellings.items()
        if words and "|" not in words and words not in TRAITS
    }
    return {**_NOUNS, "keyword": built_in | own}


_NOUNS: dict[str, Phrases] = {
    "said": _TRAITS,
    "keywords": {
        "({first=keyword}|{first=said}) [[and] {rest=keywords}]": (
            lambda first, rest=(): (first, *rest)
        )
    },
    "turn": {"turn {n}": lambda n: n} | {f"{word} turn": n for n, word in enumerate(_ORDINALS, 2)},
    "name": {"{words}": _name},
    "strength": {each: each for each in STRENGTHS},
    "some": {"{n} [more]": lambda n: n, "another": 1},
    "kind": {
        "warriors? (or|and) items?|items? (or|and) warriors?": "card",
        f"cards? [{IN_PLAY}]": "card",
        f"warriors? [{IN_PLAY}]": "warrior",
        f"items? [{IN_PLAY}]": "item",
    },
    "strengths": {
        "{strength}": lambda strength: _limit(strength),
        "{strength} or {other=strength}": lambda strength, other: _limit(strength, other),
        "normal or (weaker|lower|less|below)|non-strong": "not-strong",
        "normal or (stronger|higher|greater|more|above)|non-weak": "not-weak",
    },
    "strengths_after": {
        "(that is|that are|that's|(with|of) strength) {strengths}"
        "|(with|of) {strengths} strength": lambda strengths: strengths,
        "no stronger than normal|weaker than strong": "not-strong",
        "no weaker than normal|stronger than weak": "not-weak",
    },
    "side": {"friendly|allied": "my-", "opposing|enemy": "their-"},
    "side_after": {_YOURS: "my-", _THEIRS: "their-"},
    "whose": {"your": "my-", _RIVALS: "their-"},
    "one": {_ONE: "card", "another [target]": "other card"},
    "all": {_ALL: "cards", f"{_ALL} other": "other cards"},
    "plural": {"warriors": "warrior", "items": "item"},
    "cards": {
        "{target=any_strength}": Cards,
        "({how_many=one}|{how_many=all}) [{limit=strengths}] [{side}] [{limit2=strengths}] {kind} "
        "[{side2=side_after}] [{limit3=strengths_after}]": _limited,
        "one of {side=whose} {limit=strengths} {kind}": partial(_limited, "card"),
        f"[{_ALL}] {{side=whose}} {{limit=strengths}} {{kind=plural}}"
        "|[{limit=strengths}] [{side}] [{limit2=strengths}] {kind=plural} [{side2=side_after}]": (
            partial(_limited, "cards")
        ),
        f"[{_ALL}] your other {{limit=strengths}} {{kind=plural}}": partial(
            _limited, "other cards", side="my-"
        ),
    },
    "any_strength": {
        THIS: "self",
        "it": IT,
        "that (card|warrior|item)|the (attacker|attacking warrior)": "same",
        "(another|one) of your other warriors|another of your warriors": "my-other-warrior",
        f"another [target] {{kind}} {_YOURS}|another [target] (friendly|allied) {{kind}}": (
            "my-other-{kind}".format
        ),
        "another [target] {kind}": "other-{kind}".format,
        f"{_ONE} {{kind}} {_YOURS}|one of your {{kind}}|{_ONE} (friendly|allied) {{kind}}": (
            "my-{kind}".format
        ),
        f"{_ONE} {{kind}} {_THEIRS}|{_ONE} (opposing|enemy) {{kind}}|one of {_RIVALS} {{kind}}": (
            "their-{kind}".format
        ),
        f"[{_ALL}] {_RIVALS} (warriors and items|cards)": "their-cards",
        f"[{_ALL}] {_RIVALS} {{word}}": lambda word: (
            f"their-{word}" if word in ("warriors", "items") else None
        ),
        f"{_RIVALS} {{kind}}": "their-{kind}".format,
        f"{_ONE} {{kind}}": "{kind}".format,
        f"[{_ALL}] (your other warriors|other warriors? {_YOURS})|the rest of your warriors": (
            "my-other-warriors"
        ),
        f"[{_ALL}] (your warriors|warriors {_YOURS})|{_ALL} warrior {_YOURS}": "my-warriors",
        f"({_ALL} {{kind}} {_THEIRS}|{_ALL} (opposing|enemy) {{kind}})": "their-{kind}s".format,
        f"(opposing|enemy) warriors|warriors {_THEIRS}": "their-warriors",
        f"(the|{_ALL}) warriors? that attacked [this turn]": "attackers",
        f"{_ALL} other warriors? [{IN_PLAY}]": "all-other-warriors",
        f"{_ALL} {{kind}}": "all-{kind}s".format,
    },
    "person": {
        "(target|an|the|your|one|that) (opponent|enemy)": "opponent",
        "(each|every|all|your) opponents?": "opponents",
        "((that|the) (card's|warrior's|item's)|its) controller": "controller",
        "((that|the) (card's|warrior's|item's)|its) owner": "owner",
        f"(target|an|a|one|your) {_ALLY}|one of your {_ALLIES}": "ally",
        f"(each|every) {_ALLY}|(all|[{_ALL}] your) {_ALLIES}": "allies",
        "anyone|(target|any|a) (player|competitor|duelist)": "anyone",
        "everyone|(each|every|all|both) (players?|competitors?|duelists?)": "everyone",
        "you|yourself": "me",
    },
    "span": {
        "[for] this turn|until [the] end of [the|this|your] turn|for the rest of (the|this) turn": (
            "this-turn"
        ),
        "until (your next turn [starts|begins]|[the] (start|beginning) of your next turn)": (
            "until-next-turn"
        ),
        "until (your next turn ends|[the] end of your next turn)|through your next turn": (
            "through-next-turn"
        ),
        f"(while|[for] as long as|so long as) {THIS} (is|stays|remains) {IN_PLAY}": "while-here",
    },
    "measure": {
        f"[{{name}}] counters? [on ({THIS}|it)]": lambda name="": ("counters", name),
        "life [that] you have": ("my-life", ""),
        "life [that] (an|your|the) opponent has": ("their-life", ""),
        "cards? in [your] hand": ("my-hand", ""),
        "cards? in your graveyard": ("my-graveyard", ""),
        f"other warriors? {_YOURS}": ("other-warriors", ""),
        f"warriors? {_YOURS}": ("own-warriors", ""),
        f"items? {_YOURS}": ("own-items", ""),
        f"(opposing|enemy) warriors?|warriors? {_THEIRS}": ("opposing-warriors", ""),
    },
    "amount": {
        "at least {n}|{n} or more": lambda n: ("at-least", n),
        "more than {n}": lambda n: ("at-least", n + 1),
        "(fewer|less) than {n}": lambda n: ("fewer-than", n),
        "at most {n}|{n} or (fewer|less)": lambda n: ("fewer-than", n + 1),
        "no": ("fewer-than", 1),
        "a|an|any": ("at-least", 1),
    },
}
