"""What a sheet still lacks, in the order in which a new player would fill it in."""

from collections.abc import Iterator

from msgspec import Struct

from rulesets.core.text import counted
from rulesets.perfect_draw.sheet import deck, staples
from rulesets.perfect_draw.sheet.abilities import OwnQuestion, abilities_due, questions
from rulesets.perfect_draw.state.character import Character

STARTING_BAGGAGE = 2


class Gap(Struct):
    step: str
    wanted: str
    """What is lacking, as it reads after "still needs"."""
    asked: OwnQuestion | None = None

    @property
    def id(self) -> str:
        return f"{self.step} {self.asked.question.what}" if self.asked else self.step


def gaps(character: Character) -> list[Gap]:
    if character.playbook is None:
        return [Gap("playbook", "a playbook")]
    unanswered = [
        Gap("choice", f"a pick for {each.ability.name}", each)
        for each in questions(character)
        if each.is_unanswered
    ]
    of_the_deck = [gap for gap in unanswered if gap.asked and gap.asked.question.among]
    return [
        *_due("ability", abilities_due(character), "ability", "abilities"),
        *(gap for gap in unanswered if gap not in of_the_deck),
        *_story_gaps(character),
        *_deck_gaps(character),
        *of_the_deck,
        *_later_gaps(character),
    ]


def missing(character: Character) -> list[str]:
    return list(dict.fromkeys(gap.wanted for gap in gaps(character)))


def _due(step: str, count: int, noun: str, plural: str = "") -> list[Gap]:
    return [Gap(step, counted(count, noun, plural))] if count > 0 else []


def _story_gaps(character: Character) -> Iterator[Gap]:
    # Once play has begun, baggage and terrible things are meant to run out.
    if not (character.xp or character.advances or character.advanced):
        if character.has("my-dark-past") and not character.past:
            yield Gap("past", "a terrible thing")
        yield from _due("baggage", STARTING_BAGGAGE - len(character.baggage), "baggage", "baggage")
    if not character.gimmick:
        yield Gap("gimmick", "a gimmick")


def _deck_gaps(character: Character) -> Iterator[Gap]:
    if is_hidden := staples.has_hidden_power_to_take(character):
        yield Gap("hidden", "Hidden Power's staple")
    yield from _due("staple", staples.staples_due(character) - is_hidden, "staple")
    others = [card for card in character.cards if card.name not in character.picked("self")]
    set_aside = character.sideboard + (character.persona_cards if character.masked else [])
    aces_due = 1 + character.times_taken("ace") - deck.aces(others + set_aside)
    if aces_due > 0:
        yield Gap("ace", "an Ace")
    cards_due = deck.STARTING_CARDS - len(others) - max(0, aces_due)
    yield from _due("card", max(cards_due, character.cards_owed), "card")


def _later_gaps(character: Character) -> Iterator[Gap]:
    if character.has("sideboard"):
        due = deck.SIDEBOARD_CARDS - len(character.sideboard)
        yield from _due("sideboard", due, "sideboard card")
    if character.has("mask-change"):
        due = deck.PERSONA_CARDS - len(character.persona_cards)
        yield from _due("persona", due, "persona card")
    if waiting := [card.name for card in character.all_cards if card.unbalanced]:
        yield Gap("costing", f"a fair cost for {', '.join(waiting)}")
