"""A suggested rating for what a card is understood to do, by the book's rules of thumb.

They assume two turns in play, two cards in hand, and two warriors and an item on each field, or
the other way round if that costs more.
"""

from collections.abc import Iterable, Iterator
from math import ceil

from msgspec import Struct

from rulesets.perfect_draw.cards.abilities import Glossary, effects_of, keyword_effects
from rulesets.perfect_draw.cards.effects import HAS, Effect, Step, parse
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.vocabulary import HOMEBREW, OF_THE_CARD_PICKED, ONE_CARD
from rulesets.perfect_draw.cards.wording import effect_text, plain

TURNS_IN_PLAY = 2
HIGHEST_RATING = 99

_WORTH = {
    # Card advantage
    "draw": 1,
    "extra-card": 1,
    "extra-staple": 1,
    "free-play": 1,
    "return": 1,
    "peek": 1,
    "search": 1,
    "look": 1,
    "search-ace": 1,
    "discard": -1,
    "put-back": -1,
    "discard-hand": -2,
    "mill": -0.5,
    "revive": 2,  # a card back, and played as well
    "rise": 2,
    "counter": 1,
    "recycle": 1,  # it saves the life that a reshuffle costs
    # Nearer to winning, or further from losing
    "gain-life": 1,
    "lose-life": -1,
    "damage": -1,
    "demand-sacrifice": -1,
    "fumble": -1,
    "survive": 1,
    "tension": 1,
    "fight": 1,
    "win": 5,  # all the life that an opponent is assumed to have
}
"""What each verb is worth to the person it happens to, for a count of 1."""
_WORTH_TO_A_CARD = {
    "destroy": -1,
    "sacrifice": -1,
    "bury": -1,
    "bounce": -1,
    "silence": -1,
    "weaken": -1,
    "strengthen": 1,
    "extra-attack": 1,
    "steal": -3,  # they lose a card, and you gain one that is played already
}
_TOKENS = {"weak": 0.5, "normal": 1, "strong": 2}
_DRAWBACKS = {
    "overwork": 1,
    "underwhelm": 1,
    "cannot-attack": 1,
    "must-attack": 1,
    "upkeep": TURNS_IN_PLAY,
}
_TRAITS = {"in-person": 2, "cannot-be-attacked": 2}  # any other trait is worth its number
_NEED_NO_SET_UP = (
    *("draw", "search", "peek", "gain-life", "damage", "lose-life", "create", "tension", "discard"),
    *("extra-staple", "destroy", "bury", "steal", "look"),
    *("overwhelm", "pressure", "blocker", "direct", "extra-attacks", "in-person"),
    *("from-graveyard", "starts-on-top"),
)
_GIVE_A_CHOICE = ("search", "look", "return", "revive", "fumble", "extra-card", "extra-staple")
_TRAITS_WITH_A_CHOICE = ("followup", "stand-in")
_SURE_MOMENTS = ("played", "entering", "each-turn", "every-turn", "turn-end", "once-a-turn", HAS)
_ONE_TIME = ("played", "entering", "destroyed", "leaving", HAS)
_CARDS_COVERED = {"warriors": 2, "items": 2, "cards": 3, "attackers": 2}
_COUNTED = {"my-life": 5, "their-life": 5}  # anything else is 2


class Term(Struct):
    """What one effect adds to the rating."""

    text: str
    power: float
    drawback: float = 0
    times: int = 1
    options: int = 0
    """How many choices it gives, not counting the first."""
    is_consistent: bool = False

    @property
    def working(self) -> str:
        turns = f" × {self.times} turns" if self.times > 1 else ""
        parts = [
            f"Powerful {self.power:g}{turns}" if self.power else "",
            f"Versatile {self.options}" if self.options else "",
            "Consistent" if self.is_consistent else "",
            f"a drawback of {self.drawback:g}{turns}" if self.drawback else "",
        ]
        return ", ".join(filter(None, parts)) or "no EP"


class Price(Struct):
    terms: list[Term]
    unpriced: list[str]

    @property
    def powerful(self) -> int:
        return min(HIGHEST_RATING, ceil(sum(each.power * each.times for each in self.terms)))

    @property
    def versatile(self) -> int:
        return sum(each.options for each in self.terms)

    @property
    def consistent(self) -> bool:
        return any(each.is_consistent for each in self.terms)

    @property
    def weakness(self) -> int:
        return min(2, int(sum(each.drawback * each.times for each in self.terms)))


def price(card: Card | Staple, glossary: Glossary = ()) -> Price:
    effects = effects_of(card, glossary)
    vague = [each for each in effects if any(step.verb == "remind" for step in each.steps)]
    priced = [e for e in effects if e not in vague and not e.phrase.startswith(HOMEBREW)]
    unpriced = dict.fromkeys(plain(each.text or effect_text(each)) for each in vague)
    return Price([_term(each, glossary) for each in priced], list(unpriced))


def _term(effect: Effect, glossary: Glossary) -> Term:
    """Rate an effect by its best alternative. A cost is subtracted each time that it is paid."""
    branches = [
        [each for step in steps for each in _worth(step, effect, glossary)]
        for steps in effect.choices
    ]
    best = max(range(len(branches)), key=lambda n: sum(worth for worth in branches[n] if worth > 0))
    steps = effect.choices[best]
    power, drawback = (sum(max(0, sign * each) for each in branches[best]) for sign in (1, -1))
    is_spent = effect.is_once_a_duel or any(
        each.verb in ("sacrifice", "destroy", "bury") and each.target == "self" for each in steps
    )
    times = 1 if effect.moment in _ONE_TIME or is_spent else TURNS_IN_PLAY
    if effect.is_optional or any(each.is_cost for each in steps):  # it can be declined
        power, drawback = max(min(power, 1), power - drawback), 0
    if any(each.is_test for each in steps):  # the average case is that it holds half the time
        power, drawback = power / 2, drawback / 2
    options = len(effect.choices) - 1 or max(map(_options, steps))
    needs_luck = any(each.is_test or each.measure or each.limit for each in steps)
    is_sure = effect.moment in _SURE_MOMENTS and not needs_luck
    is_consistent = is_sure and any(
        (each.trait if each.verb == HAS else each.verb) in _NEED_NO_SET_UP
        and sum(_worth(each, effect, glossary)) > 0
        for each in steps
    )
    text = plain(effect_text(effect))
    return Term(text, power, drawback, times, options if power else 0, is_consistent)


def _options(step: Step) -> int:
    if step.verb == HAS:
        return int(step.trait in _TRAITS_WITH_A_CHOICE)
    if step.target in ONE_CARD and step.verb != "sacrifice":
        return 2 if "card" in step.target else 1
    return int(step.verb in _GIVE_A_CHOICE)


def _worth(step: Step, effect: Effect, glossary: Glossary) -> Iterator[float]:
    """What a step is worth to the card's player: one figure for each side that it affects."""
    count = step.count * (_COUNTED.get(step.measure, 2) if step.measure else 1)
    count = 1 if step.verb == "look" else count  # only one card is taken
    if step.verb == HAS:
        yield _trait_worth(step, glossary)
    elif step.verb == "create":
        traits = sum(_trait_worth(parse(each).first, glossary) for each in step.traits)
        # Each keyword adds half of the token's worth.
        yield from _for_people(step, effect, count * _TOKENS[step.strength] * (1 + traits / 2))
    elif step.verb in _WORTH:
        yield from _for_people(step, effect, count * _WORTH[step.verb])
    elif step.verb == "grant":
        yield from _for_cards(step, effect, _trait_worth(step, glossary))
    elif step.verb == "become":
        yield from _for_cards(step, effect, -1 if step.strength == "weak" else 1)
    elif step.verb in _WORTH_TO_A_CARD and (step.verb, step.target) != ("sacrifice", "self"):
        yield from _for_cards(step, effect, count * _WORTH_TO_A_CARD[step.verb])


def _trait_worth(step: Step, glossary: Glossary) -> float:
    if step.trait.startswith(HOMEBREW):
        meant = keyword_effects({step.trait: step.value}, glossary)
        return _net(_term(each, ()) for each in meant)
    if step.trait == "not-before-turn":
        return 1 - step.value
    return step.value * (
        _TRAITS.get(step.trait, 1) if step.trait not in _DRAWBACKS else -_DRAWBACKS[step.trait]
    )


def _net(terms: Iterable[Term]) -> float:
    return sum((each.power - each.drawback) * each.times for each in terms)


def _for_people(step: Step, effect: Effect, worth: float) -> list[float]:
    if step.verb == "mill" and step.target == "me":  # a deck can make use of its graveyard
        return []
    if step.target in OF_THE_CARD_PICKED:  # the player picks the card that suits them
        picks = [each for each in effect.steps if each.target in ONE_CARD]
        return [-worth if any(map(_is_aimed_at_a_foe, picks)) else worth]
    sides = {"opponent": [-worth], "opponents": [-worth], "everyone": [worth, -worth]}
    return (sides | {"anyone": [abs(worth)]}).get(step.target, [worth])


def _is_aimed_at_a_foe(step: Step) -> bool:
    is_harm = _WORTH_TO_A_CARD.get(step.verb, 0) < 0 or step.trait in _DRAWBACKS
    return step.target.startswith("their-") or (is_harm and not step.target.startswith("my-"))


def _for_cards(step: Step, effect: Effect, worth: float) -> list[float]:
    target = step.target
    if target == "same":
        picked = [each for each in effect.steps if each.target in ONE_CARD]
        is_taken = any(each.verb == "steal" for each in picked)
        target = "self" if is_taken else picked[0].target if picked else "warrior"
    if step.verb in ("bounce", "destroy", "bury") and target == "self":
        return [1] if step.verb == "bounce" else []  # it is yours to play again
    covered = 1 if step.limit else _CARDS_COVERED.get(target.rpartition("-")[2], 1)
    is_brief = effect.moment == "in-play" or step.span in ("this-turn", "until-next-turn")
    if step.verb in ("strengthen", "weaken", "grant", "silence") and is_brief:
        covered = 1  # the book's measure: Strengthening all your other warriors for a turn is 1
    worth *= covered
    if target.startswith("all-"):
        return [worth, -worth]
    if target.startswith("their-") or target == "attackers":
        return [-worth]
    return [worth if target == "self" or target.startswith("my-") else abs(worth)]
