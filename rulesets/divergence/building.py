"""Building a deck: its swaps, one at a time or all at once."""

from collections.abc import Sequence
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, all_shown, in_order, pile_holding, shown
from rulesets.divergence import aims
from rulesets.divergence.arguments import card_among, of_actor
from rulesets.divergence.house_rules import Rules
from rulesets.divergence.piles import check_no_draw, settle
from rulesets.divergence.state import (
    FACES,
    PILES,
    PLAIN_DECK,
    SWAPS,
    Character,
    DivergenceScope,
    Swap,
    Table,
    may_leave,
    without,
)

actions = Actions(page="deck")


def replaceable(character: Character, rules: Rules) -> list[str]:
    return [card for card in without(PLAIN_DECK, character.outs) if may_leave(card, rules)]


def _leaving(scope: DivergenceScope) -> Kind:
    return card_among(lambda each: replaceable(each, scope.table.rules))


SpareFace = Annotated[str, card_among(lambda it: without(FACES, it.faces)), Asked("Put in")]
Leaving = Annotated[str, Depends(_leaving), Asked("Take out")]
OwnFace = Annotated[str, card_among(lambda each: each.faces), Asked("Trump")]
AnyFace = Annotated[str, card_among(lambda _: FACES)]
AnyPlain = Annotated[str, card_among(lambda _: PLAIN_DECK)]


@actions.action(key="s")
def swap(table: Table, play: Play[Character], face: SpareFace, card: Leaving) -> None:
    """Swap a face card into your deck for another card. Five in all, and never for a 10."""
    character = play.actor
    made = f"{len(character.swaps) + 1} of {SWAPS}"
    play.say(f"{character.name} swaps {shown(face)} in for {shown(card)} ({made}).")
    set_swaps(table, play, [*character.swaps, Swap(face, card)])
    if len(character.swaps) == SWAPS:
        play.announce(pull_list(character.faces, character.outs))


@actions.action(key="x")
def unswap(table: Table, play: Play[Character], face: OwnFace) -> None:
    """Undo a face card's swap."""
    character = play.actor
    play.need(face in character.faces, f"{shown(face)} is not one of your Trumps.")
    back = character.outs[character.faces.index(face)]
    play.say(f"{character.name} takes {shown(face)} out, and puts {shown(back)} back.")
    set_swaps(table, play, [each for each in character.swaps if each.face != face])


@actions.action(label="Build the deck")
def build(
    table: Table,
    play: Play[Character],
    faces: Annotated[list[AnyFace], Asked("Put in", default=of_actor(lambda it: it.faces))],
    *,
    for_: Annotated[list[AnyPlain], Asked("Take out", default=of_actor(lambda it: it.outs))],
) -> None:
    """Replace all your swaps: build js qs ks jc qc for 9c 9d 9h 8d 8h."""
    play.need(len(faces) == len(for_), "Name as many cards to take out as face cards to put in.")
    play.announce(f"{play.actor.name} builds a deck. {pull_list(faces, for_)}")
    set_swaps(table, play, list(map(Swap, faces, for_)))


def set_swaps(table: Table, play: Play[Character], swaps: list[Swap]) -> None:
    """A card that comes in takes the place of one that leaves, in whichever pile that lay."""
    character = play.actor
    _check_swaps(table.rules, play, swaps)
    before, old_build = character.cards, character.build
    character.swaps = swaps
    if play.is_preview and (wanted := aims.aims_of(character)):
        play.say(aims.change_in_odds(character, table.rules, wanted, old_build))
    leaving, coming = without(before, character.cards), without(character.cards, before)
    for old, new in zip(leaving, coming, strict=True):
        name = pile_holding(old, character.piles) or ""
        play.rule(
            not (character.draw and name == "hand"),
            f"{shown(old)} is in your hand. Finish the Draw first.",
        )
        pile = character.piles[name]
        pile[pile.index(old)] = new
        if name == "deck" and old in character.seen:
            character.seen[character.seen.index(old)] = new
        if name != "deck":
            play.say(f"{shown(new)} takes the place of {shown(old)} in the {PILES[name]}.")
    character.offers = [face for face in character.offers if face not in leaving]
    character.unplayed = without(character.unplayed, leaving) if character.offers else []
    if not table.dealt:
        table.shuffle(character, play)
    settle(table, play)


def _check_swaps(rules: Rules, play: Play[Character], swaps: Sequence[Swap]) -> None:
    faces, outs = list(FACES), list(PLAIN_DECK)
    for each in swaps:
        face, out = shown(each.face), shown(each.out)
        play.need(each.face in FACES, f"{face} is not a face card. Swap in a Jack, Queen or King.")
        play.need(each.face in faces, f"{face} is in your deck already.")
        play.need(each.out in PLAIN_DECK, f"{out} is a face card. To take one out, use unswap.")
        play.need(each.out in outs, f"{out} is swapped out already.")
        faces.remove(each.face)
        outs.remove(each.out)
        if each not in play.actor.swaps:
            kept = "The Jokers stay in, to cause the reshuffle." if each.out == JOKER else ""
            play.rule(may_leave(each.out, rules), kept or "The 10s stay in, so a Draw can fail.")
    is_growing = len(swaps) > len(play.actor.swaps)
    play.rule(len(swaps) <= SWAPS or not is_growing, f"A deck has {SWAPS} swaps. Unswap one first.")


def pull_list(faces: Sequence[str], outs: Sequence[str]) -> str:
    if not faces:
        return "Take every face card out of the pack, and keep both Jokers."
    return (
        f"From Ace to 10 and the Jokers, take out {all_shown(in_order(outs))} "
        f"and put in {all_shown(in_order(faces))}."
    )


@actions.action(label="Build the best deck")
def best(
    table: Table,
    play: Play[Character],
    stat: aims.OneStat = None,
    cards: aims.OneSize = None,
    *,
    match: aims.WithMatch = False,
    lock: aims.Locked = False,
    arcana: aims.OneMagic = None,
) -> None:
    """Build the deck that suggest finds."""
    character, goal = play.actor, aims.goal_asked(table, play, stat, cards, arcana, match, lock)
    check_no_draw(play)
    if play.is_preview:  # the search is too slow to run for each key
        play.say(f"{character.name} builds the best deck for {goal.name}.")
        return
    found = play.chance.kept(lambda: " ".join(goal.best().faces + goal.best().outs)).split()
    build(table, play, found[:SWAPS], for_=found[SWAPS:])
    if match:
        play.say(goal.cost_in_success(character.build))
