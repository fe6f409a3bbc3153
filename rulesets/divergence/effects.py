"""What the story does to cards and Points, recorded by hand."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, all_shown
from rulesets.core.text import capitalised, counted
from rulesets.divergence import piles
from rulesets.divergence.arguments import DRAWN, card_among
from rulesets.divergence.state import PILES, Character, DivergenceScope, Table, without

actions = Actions(page="play")


_PILE_NAMES = [
    Option(pile, pile, aliases=(name, f"to {pile}", f"to {name}"), title=capitalised(name))
    for pile, name in PILES.items()
]

Owned = Annotated[str, card_among(lambda each: each.cards)]

AnyPile = Annotated[str, Pick("pile", _PILE_NAMES)]
_Discardable = Annotated[str, Pick("pile", [it for it in _PILE_NAMES if it.value != "discard"])]
HowMany = Annotated[int, DRAWN, Asked("How many cards")]


def _moves_a_joker(scope: DivergenceScope) -> bool:
    return JOKER in scope.given["cards"]


@actions.action(key="m")
def move(
    table: Table,
    play: Play[Character],
    cards: list[Owned],
    pile: Annotated[AnyPile, Asked("To")],
    *,
    from_: Annotated[AnyPile | None, Asked("The Joker is from", when=_moves_a_joker)] = None,
) -> None:
    """Move cards to any pile. from= says which Joker is meant."""
    character = play.actor
    sources = [from_] if from_ else [name for name in PILES if name != pile]
    holding = [name for name in sources if JOKER in character.piles[name]]
    is_clear = cards.count(JOKER) != 1 or len(holding) < 2
    play.need(is_clear, "The Jokers lie in different piles. Say which one moves.", "from")
    piles.put(table, play, piles.take(play, cards, *sources), pile)
    play.say(f"{character.name} moves {all_shown(cards)} to the {PILES[pile]}.")
    piles.settle(table, play)


@actions.action(key="L", asks=True, label="Look")
def look(table: Table, play: Play[Character], cards: HowMany = 1) -> None:
    """Show the top cards of a dealt deck, and leave them in order."""
    character = play.actor
    play.need(table.dealt, "With real cards, look at your own deck.")
    play.need(character.deck, f"{character.name}'s deck is empty.")
    top = [play.chance.deal(character.deck) for _ in range(min(cards, len(character.deck)))]
    character.deck[:0] = top
    character.seen = top + without(character.seen, top)
    play.say(f"{character.name} looks at the top of the deck: {all_shown(top)}.")


@actions.action(key="D", asks=True, label="Discard unseen")
def discard(
    table: Table,
    play: Play[Character],
    cards: HowMany = 1,
    *,
    from_: Annotated[_Discardable, Asked("From", "The top of the deck, or at random.")] = "deck",
) -> None:
    """Discard the top cards of a dealt deck or, with from=, cards of another pile at random."""
    character = play.actor
    if from_ == "deck":
        play.need(table.dealt, "With real cards, name them: move 7h 2c discard")
        play.need(character.deck, f"{character.name}'s deck is empty.")
        taken = piles.turn_up(table, play, [], min(cards, len(character.deck)))
    else:
        taken = piles.take(play, piles.at_random(play, cards, from_), from_)
    character.discard += taken
    where = "the top of the deck" if from_ == "deck" else f"the {PILES[from_]}, at random"
    play.say(f"{character.name} discards {all_shown(taken)} from {where}.")
    piles.settle(table, play)


@actions.action()
def reshuffle(table: Table, play: Play[Character]) -> None:
    """Shuffle the discard into the deck."""
    play.need(play.actor.discard or table.dealt, f"{play.actor.name}'s discard is empty.")
    piles.shuffle_discard_in(table, play, f"{play.actor.name} reshuffles")


@actions.action(label="Gain Points")
def gain(
    table: Table, play: Play[Character], points: Annotated[int, Number(1, 99, "Points")] = 1
) -> None:
    """Gain Divergence Points outside a Draw."""
    play.actor.points += points
    play.say(f"{play.actor.name} gains {counted(points, 'Point')}, and has {play.actor.points}.")


@actions.action(label="Spend Points")
def spend(
    table: Table, play: Play[Character], points: Annotated[int, Number(1, 99, "Points")] = 1
) -> None:
    """Spend Divergence Points on something other than a redraw."""
    character = play.actor
    has = f"{character.name} has {counted(character.points, 'Point')}."
    play.rule(character.points >= points, has)
    character.points = max(0, character.points - points)
    play.say(f"{character.name} spends {counted(points, 'Point')}, and has {character.points}.")


actions.shortcut("+", Move(gain), "Point")
actions.shortcut("-", Move(spend), "Spend")
