"""Which cards and staples a duel runs by itself, worked out from their effects."""

from collections.abc import Iterator

from rulesets.core.view import Cell, Rows
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.cards.abilities import effects_of, is_automatic
from rulesets.perfect_draw.cards.effects import Effect, traits_of
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.vocabulary import MOMENTS, ONE_CARD, TESTS, TRAITS, VERBS
from rulesets.perfect_draw.cards.wording import describe, plain

_PICKS_A_CARD = ("return", "revive", "peek", "redraw", "discard", "demand-sacrifice")


def _asks(effect: Effect) -> bool:
    steps = effect.choices[0]
    picks = any(step.target in ONE_CARD or step.verb in _PICKS_A_CARD for step in steps)
    return picks or effect.is_optional or len(effect.choices) > 1


def _how(card: Card | Staple) -> str:
    effects = effects_of(card)
    if not is_automatic(card):
        return "A reminder"
    if any(each.moment == "once-a-turn" for each in effects):
        return "Automatic, on use"
    asks = any(map(_asks, effects)) or "stand-in" in traits_of(effects)
    return "Automatic, after a choice" if asks else "Automatic"


def appendices() -> list[Rows]:
    cards = [each.card for each in content.premades().values()]
    staples = content.staples().values()
    return [
        Rows(
            f"Premades in a duel: {sum(map(is_automatic, cards))} of {len(cards)} are automatic",
            ["Card", "Kind", "In a duel", "Effects"],
            [[each.name, each.kind, _how(each), ", ".join(each.effects)] for each in cards],
        ),
        Rows(
            "Staples in a duel",
            ["Staple", "In a duel", "Effects"],
            [[each.name, _how(each), ", ".join(each.effects)] for each in staples],
        ),
        Rows("Effect words", ["Word", "Reads", "May be followed by"], [*_words()]),
    ]


def _words() -> Iterator[list[Cell]]:
    for word, text in MOMENTS.items():
        yield [word, text or "When played", "any verb"]
    for verb in VERBS:
        yield [verb, plain(describe([_example(verb)])), _follows(verb)]
    for trait, text in TRAITS.items():
        yield [trait, plain(text).replace("#", "N"), "N" if "#" in text else ""]


def _example(verb: str) -> str:
    needed = {"grant": "blocker", "become": "weak"} | dict.fromkeys(TESTS, "3 counters")
    return f"{verb} {needed.get(verb, '')}"


def _follows(verb: str) -> str:
    targets = VERBS[verb].targets
    target = (
        ["a card or a group" if "self" in targets else ", ".join(filter(None, targets))]
        if targets
        else []
    )
    return "; ".join([*VERBS[verb].takes.split(), *target])
