"""Moving a character's cards between piles, real or dealt, without ever losing one."""

from collections.abc import Sequence

from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import JOKER, all_shown, in_order, pile_holding, shown
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.divergence.state import MOST_HELD, PILES, Character, Table, without


def check_no_draw(play: Play[Character]) -> None:
    play.rule(not play.actor.draw, f"{play.actor.name} has a Draw to finish first: play or fold.")


def check_owned(play: Play[Character], cards: Sequence[str]) -> None:
    reason = why_not_owned(play.actor, cards)
    play.need(not reason, reason)


def why_not_owned(character: Character, cards: Sequence[str]) -> str:
    """Empty if they are all among the character's 42."""
    not_owned = without(cards, character.cards)
    if not not_owned:
        return ""
    card = not_owned[0]
    if card in character.cards:
        return f"{shown(card)} is named more often than your deck has it."
    if swap := character.swap_of(card):
        return f"{shown(card)} is not in your deck: you swapped it out for {shown(swap.face)}."
    return f"{shown(card)} is not in your deck: it is not one of your Trumps."


def take(play: Play[Character], cards: Sequence[str], *sources: str) -> list[str]:
    """Remove each card from the first of these piles that has it or, if forced, from any."""
    check_owned(play, cards)
    piles = play.actor.piles
    piles = {name: piles[name] for name in sources} | piles
    for card in cards:
        pile = pile_holding(card, piles)
        assert pile
        name = "The Joker" if card == JOKER else shown(card)
        play.rule(pile in sources, f"{name} is in your {PILES[pile]}.")
        piles[pile].remove(card)
        if pile == "deck":
            _forget(play.actor, card)
    return list(cards)


def turn_up(table: Table, play: Play[Character], named: Sequence[str], count: int) -> list[str]:
    """Cards off the deck: those that the player names, or else `count` that the app deals."""
    character = play.actor
    if named:
        play.rule(not table.dealt, "Tableside deals in this campaign, so leave the cards out.")
        check_owned(play, named)
        later = without(named, character.deck)
        if later and len(named) - len(later) == len(character.deck):
            first = take(play, without(named, later), "deck")
            _refill(table, play)
            return first + take(play, later, "deck")
        return take(play, named, "deck")
    cards = []
    for _ in range(min(count, drawable(character))):
        if not character.deck:
            _refill(table, play)
        cards.append(play.chance.deal(character.deck))
        _forget(character, cards[-1])
    return cards


def _forget(character: Character, card: str) -> None:
    if card in character.seen:
        character.seen.remove(card)


def at_random(play: Play[Character], count: int, pile: str) -> list[str]:
    """Names that many of a pile's cards, or all if it has fewer, and leaves them in it."""
    left, picked = in_order(play.actor.piles[pile]), []
    play.need(left, f"{play.actor.name} has no cards in the {PILES[pile]}.")
    for _ in range(min(count, len(left))):
        picked.append(play.chance.pick(left))
        left.remove(picked[-1])
    return picked


def named_or_random(
    play: Play[Character], cards: list[str] | None, count: int | None, pile: str
) -> list[str]:
    play.need(not (cards and count), "Name the cards or say how many at random, not both.")
    return at_random(play, count, pile) if count else cards or []


def drawable(character: Character) -> int:
    return len(character.deck) + len(character.discard)


def _refill(table: Table, play: Play[Character]) -> None:
    if play.actor.discard:
        shuffle_discard_in(table, play, "The deck runs out")


def shuffle_discard_in(table: Table, play: Play[Character], why: str) -> None:
    character = play.actor
    play.say(f"{why}: {counted(len(character.discard), 'discarded card')} shuffled in.")
    _return_discard(table, play)


def _return_discard(table: Table, play: Play[Character]) -> None:
    character = play.actor
    character.deck += character.discard
    character.discard = []
    table.shuffle(character, play)


def put(table: Table, play: Play[Character], cards: Sequence[str], pile: str) -> None:
    character = play.actor
    character.piles[pile].extend(cards)
    if pile == "deck":
        table.shuffle(character, play)
    held = len(character.hand) + len(character.saved)
    play.need(held <= MOST_HELD, f"Hand and saved cards together hold {MOST_HELD} at most.")


def settle(table: Table, play: Play[Character]) -> None:
    """Shuffle in a discard that has a Joker, once the Draw is over and no Spade could save it."""
    character = play.actor
    if JOKER not in character.discard or character.draw or character.may_save_joker:
        return
    if table.dealt:
        shuffle_discard_in(table, play, "A Joker is discarded")
    else:
        cards = counted(len(character.discard), "discarded card")
        play.say(f"A Joker is discarded. {character.name}: shuffle your {cards} into the deck now.")
        character.must_shuffle = True
        _return_discard(table, play)


def let_trumps_lapse(table: Table, play: Play[Character]) -> None:
    play.actor.offers, play.actor.unplayed = [], []
    settle(table, play)


def begin_turning_up(table: Table, play: Play[Character]) -> None:
    """Before a Draw or damage, which shows that the player has moved on."""
    play.rule(not play.actor.away, f"{play.actor.name} is sitting out.")
    let_trumps_lapse(table, play)
    play.actor.must_shuffle = False


def switch_cards(table: Table, play: Play[Player]) -> None:
    for character in table.players:
        table.shuffle(character, play)
        character.must_shuffle = False
        if not table.dealt:
            out = [
                f"{PILES[pile]} {all_shown(in_order(cards))}"
                for pile, cards in character.piles.items()
                if cards and pile != "deck"
            ]
            first = f"lay out {'; '.join(out)}. Then " if out else ""
            play.say(f"{character.name}: {first}shuffle your deck of {len(character.deck)}.")
    if table.dealt:
        play.say("Each deck is shuffled. Every other card stays where it lies.")
