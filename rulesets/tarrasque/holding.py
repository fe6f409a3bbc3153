"""The players' hands, and what the table knows of where each card is."""

from collections.abc import Sequence
from itertools import islice

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.moves import Move
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import all_shown, shown
from rulesets.core.common.dealing import dealt_hand
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted
from rulesets.tarrasque.arguments import OwnCards, PartysCards, ShownCards
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.state import Hero, Table

actions = Actions()


def check_unseen(table: Table, play: Play[Hero], card: str, owner: Hero | None) -> None:
    """Refuse a card that the whole table knows to be elsewhere. With no owner, it is the GM's."""
    check = play.need if table.dealt else play.rule
    holder, name = table.holder(card), shown(card)
    check(card not in table.flipped, f"The GM has already flipped {name} today.")
    check(card not in table.played, f"The party has already played {name} today.")
    if holder and holder is not owner:
        check(False, f"{name} is in {holder.name}'s hand.")
    if owner:
        check(card not in table.returned, f"{name} was shuffled back into the GM's deck.")


def check_held(table: Table, play: Play[Hero], cards: Sequence[str]) -> bool:
    """Refuse dealt cards that are not the actor's. False if a preview must stop short of that."""
    if not table.dealt:
        return True
    hero = play.actor
    if not {*cards} <= {*hero.known_to(play.seat)}:
        if not play.seat.may_look_at(hero.id):  # or it could try cards until one was accepted
            raise Forbidden(f"Only {hero.name} may play a card that they have not shown.")
        if play.is_preview:
            return False
    for card in cards:
        play.need(card in hero.hand.cards, f"{hero.name} does not hold {shown(card)}.")
    return True


def mark_seen(table: Table, card: str, pile: list[str]) -> None:
    """Put a card in one of the public piles, and take it out of any other."""
    for other in (table.flipped, table.played, table.returned, *(h.shown for h in table.players)):
        if card in other:
            other.remove(card)
    pile.append(card)


@actions.action(label="Show cards", hand_of=dealt_hand)
def hold(table: Table, play: Play[Hero], cards: OwnCards = ()) -> None:
    """Declare cards in your hand, for the plan and the odds.

    With dealt cards, naming none declares all.
    """
    hero = play.actor
    if table.dealt and not cards:
        play.need(hero.hand.size, f"{hero.name} has no cards left today.")
        if play.is_preview:
            return
        cards = high_first(hero.hand.cards)
    play.need(cards, "Say which cards, as in: hold 9c 9h", ask="cards")
    cards = list(dict.fromkeys(cards))
    for card in cards:
        check_unseen(table, play, card, hero)
    if not check_held(table, play, cards):
        return
    for card in cards:
        mark_seen(table, card, hero.shown)
    play.rule(
        len(hero.shown) <= hero.hand.size,
        f"{hero.name} has {counted(hero.hand.size, 'card')}, and that would make "
        f"{len(hero.shown)}: {all_shown(hero.shown)}.",
    )
    play.say(f"{hero.name} holds {all_shown(high_first(hero.shown))}.")


actions.shortcut("s", Move(hold).asking(), "Show")


def sharers(table: Table, seat: Seat) -> list[Hero]:
    """Those with cards still to show, for whom this seat may show them."""
    may = seat.may_look_at if table.dealt else seat.acts_for
    return [hero for hero in table.present if hero.unshown and may(hero.id)]


@actions.action(label="Share every hand", who="anyone")
def share(table: Table, play: Play[Hero], cards: PartysCards = ()) -> None:
    """Declare every hand, or only your own from your seat.

    With real cards, name those not yet declared, player by player.
    """
    play.need(any(hero.unshown for hero in table.present), "Every hand is shared already.")
    if table.dealt:
        play.need(not cards, "Tableside holds the cards, so type only: share")
        heroes = [hero for hero in table.present if hero.unshown and _agrees(play, hero)]
        play.need(heroes, "The other hands are their players' own to share.")
        if play.is_preview:
            return
        play.has_revealed = not play.seat.is_player
        hands = [(hero, high_first(hero.hand.cards)) for hero in heroes]
    else:
        hands = _in_seat_order(table, play, cards)
    for hero, own in hands:
        for card in own:
            mark_seen(table, card, hero.shown)
        play.say(f"{hero.name} holds {all_shown(high_first(hero.shown))}.")


def _agrees(play: Play[Hero], hero: Hero) -> bool:
    """It is recorded, or a step played again would show a hand that was on a phone at the time."""
    shows, keeps = f"{hero.id} shows", f"{hero.id} keeps"
    now = shows if play.seat.may_look_at(hero.id) else keeps
    return play.chance.best_of([keeps, shows] if play.scope.is_recorded else [now]) == shows


def _in_seat_order(
    table: Table, play: Play[Hero], cards: Sequence[str]
) -> list[tuple[Hero, list[str]]]:
    heroes = play.need(
        sharers(table, play.seat), "The other hands are their players' own to share."
    )
    play.need(cards, f"Name the cards, starting with {heroes[0].name}'s: share 9c 9h", ask="cards")
    room = sum(hero.unshown for hero in heroes)
    play.need(len(cards) <= room, f"That is {len(cards)} cards, with {room} left to show.")
    for place, card in enumerate(cards):
        play.need(card not in cards[:place], f"{shown(card)} is named twice.")
        if holder := table.holder(card):
            play.need(False, f"{holder.name} has shown {shown(card)}. Name only the others.")
        check_unseen(table, play, card, heroes[0])
    rest = iter(cards)
    return [(hero, own) for hero in heroes if (own := list(islice(rest, hero.unshown)))]


@actions.action(label="Take back shown cards")
def forget(table: Table, play: Play[Hero], cards: ShownCards = ()) -> None:
    """Take back some or all of the cards that you declared."""
    hero = play.actor
    play.need(hero.shown, f"{hero.name} has told the table of no cards.")
    for card in cards:
        play.need(card in hero.shown, f"{hero.name} has not told the table of {shown(card)}.")
    gone = [card for card in hero.shown if card in cards or not cards]
    hero.shown = [card for card in hero.shown if card not in gone]
    play.say(f"The odds no longer count {all_shown(gone)} as {hero.name}'s.")


@actions.action(question=True, hand_of=dealt_hand)
def hand(table: Table, play: Play[Hero]) -> None:
    """Look at your own hand. This is not logged."""
    hero = play.actor
    known = all_shown(high_first(hero.known_to(Seat(hero.id))))
    count = counted(hero.hand.size, "card")
    play.answer(known or None, f"{hero.name} has {count}{f': {known}' if known else ''}.")
