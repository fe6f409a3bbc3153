"""Asking for the odds, and for the best deck."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import SUIT_NAMES, all_shown
from rulesets.core.text import counted, percent
from rulesets.divergence import odds
from rulesets.divergence.arguments import AnyStat, CharacterScope, ForArcana, HowMany
from rulesets.divergence.state import (
    PLAIN_DECK,
    STAT_SUITS,
    Aim,
    Character,
    Rules,
    Table,
    deck_with,
    matching_suit,
)

if TYPE_CHECKING:
    from rulesets.divergence.best import Swaps

actions = Actions(page="deck")

WithMatch = Annotated[bool, Asked("With a suit match")]


def _has_stat(scope: CharacterScope) -> bool:
    return "stat" in scope.given


@actions.action("odds", question=True)
def odds_(
    table: Table,
    play: Play[Character],
    stat: AnyStat,
    cards: Annotated[int, Number(1, len(PLAIN_DECK), "The number of cards"), Asked("Cards drawn")],
    *,
    match: WithMatch = False,
    arcana: ForArcana = None,
) -> None:
    """The chance that so many cards hold a successful play. With match, one with a suit match."""
    character, combos, suit = play.actor, table.rules.combos, matching_suit(stat, arcana)
    question = odds.Question(character.score(stat), combos, suit if match else "")
    source = odds.live(character)
    now = odds.chance(source, question, cards)
    play.answer(
        now,
        f"{stat.title()} {question.stat} on {counted(cards, 'card')}: "
        f"{percent(now, 1)} ({now}) for {_goal(match)}; "
        f"{percent(odds.chance(odds.PLAIN, question, cards), 1)} with a fresh plain deck.",
    )
    if held := (*odds.next_draw(character).held, *character.saved):
        chance = percent(odds.chance(source._replace(held=held), question, cards), 1)
        play.say(f"With {all_shown(held)}, already held: {chance}.")
    if character.trauma:
        healed = odds.chance(odds.live(character, healed=True), question, cards)
        play.say(f"With the Trauma healed: {percent(healed, 1)}.")
    matching = odds.chance(source, odds.any_match(suit, combos), cards)
    play.say(f"Any card of {SUIT_NAMES[suit]}: {percent(matching, 1)}.")


@actions.action(question=True, label="Find the best deck")
def suggest(
    table: Table,
    play: Play[Character],
    stat: Annotated[
        AnyStat | None, Asked("Stat", "With none, every Draw that you care about.")
    ] = None,
    cards: Annotated[HowMany | None, Asked("Cards drawn", when=_has_stat, is_required=True)] = None,
    *,
    match: WithMatch = False,
    arcana: Annotated[ForArcana, Asked("Magic, for Arcana", when=_has_stat)] = None,
) -> None:
    """Find the best legal deck for one Draw, or for all that you care about.

    With match, the best for a success that is also a suit match.
    """
    character = play.actor
    play.need(bool(stat) == bool(cards), "Name a stat and a number of cards: suggest wits 3")
    aims = [Aim(stat, cards, 1, arcana)] if stat and cards else character.aims
    play.need(aims, "Name a Draw, as in suggest wits 3, or first use: care STAT CARDS")
    best = best_deck(character, table.rules, aims, match)
    decks = (deck_with(*best), character.cards, PLAIN_DECK)
    most, own, plain = (mean_chance(character, table.rules, aims, match, deck) for deck in decks)
    play.answer(
        most,
        f"The best deck gives {percent(most, 1)} for {_goal(match)}; yours gives "
        f"{percent(own, 1)} and the plain deck {percent(plain, 1)}.",
    )
    play.say(f"To use it, type: build {' '.join(best.faces)} for {' '.join(best.outs)}")


def _goal(match: bool) -> str:
    return "a successful suit match" if match else "success"


def _question(character: Character, rules: Rules, aim: Aim, match: bool) -> odds.Question:
    return odds.Question(character.score(aim.stat), rules.combos, aim.suit if match else "")


def best_deck(character: Character, rules: Rules, aims: Sequence[Aim], match: bool) -> "Swaps":
    from rulesets.divergence.best import Target, best_swaps

    targets = (Target(_question(character, rules, a, match), a.cards, a.weight) for a in aims)
    return best_swaps(tuple(targets), rules.joker_swaps, "".join(aim.suit for aim in aims))


def mean_chance(
    character: Character, rules: Rules, aims: Sequence[Aim], match: bool, deck: odds.Cards
) -> Fraction:
    """Over the Draws cared about, each from a freshly shuffled deck."""
    source = odds.Source(deck)
    chances = (
        aim.weight * odds.chance(source, _question(character, rules, aim, match), aim.cards)
        for aim in aims
    )
    return sum(chances, Fraction()) / sum(aim.weight for aim in aims)


def aims_of(character: Character, cards: int) -> list[Aim]:
    """Until the player says otherwise, each stat that is set, on this size of Draw."""
    return character.aims or [Aim(stat, cards, 1) for stat in filter(character.score, STAT_SUITS)]
