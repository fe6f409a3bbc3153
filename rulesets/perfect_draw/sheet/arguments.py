"""The arguments that name something on a sheet, or something that can be added to one."""

from collections.abc import Iterator
from typing import Annotated, TypeVar

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.table.state import LONGEST_TEXT
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.cards.abilities import Glossary, glossary_of
from rulesets.perfect_draw.cards.arguments import EffectKind, KeywordKind
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.state.character import (
    LONGEST_PHRASE,
    PLAYBOOKS,
    STATS,
    Baggage,
    Character,
    PlaybookId,
    Stat,
    brief,
    playbook_name,
)
from rulesets.perfect_draw.state.table import PerfectDrawScope

T = TypeVar("T")


def character_in(scope: PerfectDrawScope) -> Character:
    return scope.table.sheet_for(scope.actor)


def knows_prepared(scope: AnyScope) -> bool:
    """Whether this line may use the Judge's prep. The shared window may, but not in a preview."""
    return scope.seat.is_referee or (scope.seat.is_shared and scope.is_performed)


def known_keywords(scope: PerfectDrawScope) -> Glossary:
    opponents = scope.table.opponents if knows_prepared(scope) else []
    prepared = (each for who in opponents for each in who.all_keywords)
    return scope.table.glossary() + glossary_of(prepared)


def _playbooks(scope: PerfectDrawScope) -> Iterator[Option]:
    for each in PLAYBOOKS:
        yield Option(each, playbook_name(each), each, hint=content.playbook(each).pitch)


def _abilities(scope: PerfectDrawScope) -> Iterator[Option]:
    character = character_in(scope)
    for rules in sorted(content.all_abilities(), key=lambda a: a.playbook != character.playbook):
        aliases = (rules.name.rstrip("."), rules.id.replace("-", " "), *rules.also)
        hint = f"{playbook_name(rules.playbook)}. {rules.text}"
        yield Option(rules, rules.name, rules.id, aliases, hint, "", not character.has(rules.id))


def published_staples(scope: PerfectDrawScope) -> Iterator[Option]:
    held = {staple.base for staple in character_in(scope).staples}
    for key, staple in card_content.staples().items():
        copy = card_content.fresh(staple)
        yield Option(copy, staple.name, key, hint=plain(staple.text), offered=key not in held)


def _own_baggage(scope: PerfectDrawScope) -> Iterator[Option]:
    for n, each in enumerate(character_in(scope).baggage, 1):
        yield Option(each, brief(each.text), f"b{n}", hint="serious" if each.serious else "")


def _own_staples(scope: PerfectDrawScope) -> Iterator[Option]:
    """The playbook's own staple is not offered, because it cannot be swapped."""
    character = character_in(scope)
    for n, each in enumerate(character.staples, 1):
        is_offered = each.base != character.playbook
        yield Option(each, each.name, f"s{n}", hint=plain(each.text), offered=is_offered)


def _cards_among(pile: str) -> Pick:
    def options(scope: PerfectDrawScope) -> Iterator[Option]:
        character = character_in(scope)
        wanted = {id(card) for card in getattr(character, pile)}
        for n, card in enumerate(character.all_cards, 1):
            if id(card) in wanted:
                yield Option(card, card.name, f"c{n}", hint=card.kind)

    return Pick("card", options)


STAT = Pick("stat", [Option(each, each, aliases=(each[:3],), key=each[0]) for each in STATS])
ABILITY = Pick("ability", _abilities)
STAPLE = Pick("staple", published_staples)
OWN_STAPLE = Pick("staple", _own_staples)
DECK_CARD = _cards_among("cards")
PHRASE = Text(LONGEST_PHRASE)
EFFECT = EffectKind(known_keywords)
PROSE = Text(LONGEST_TEXT)
NOTHING = Pick("further word", ())

AnyPlaybook = Annotated[PlaybookId, Pick("playbook", _playbooks), Asked("Playbook")]
AnyStat = Annotated[Stat, STAT]
AnyAbility = Annotated[content.AbilityRules, ABILITY, Asked("Ability")]
AnyStaple = Annotated[Staple, STAPLE, Asked("Staple")]
OwnStaple = Annotated[Staple, OWN_STAPLE]
OwnBaggage = Annotated[Baggage, Pick("baggage", _own_baggage)]
OwnCard = Annotated[Card, _cards_among("all_cards")]
DeckCard = Annotated[Card, DECK_CARD]
SideCard = Annotated[Card, _cards_among("sideboard")]
AnyPhrase = Annotated[str, PHRASE]
AnyKeyword = Annotated[str, KeywordKind(known_keywords)]


def no_default(scope: PerfectDrawScope) -> None:
    """A default that leaves a number's field empty, so that its 0 stays out of the line."""


def distinct(items: list[T] | None) -> list[T]:
    """The items without repeats, since something named twice in one line counts once."""
    return list({id(item): item for item in items or ()}.values())
