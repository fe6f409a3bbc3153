"""What is known of a play deck from the cards that the whole table has seen."""

from rulesets.core.cards.pack import JOKER, in_order, shown
from rulesets.core.text import counted
from rulesets.toss_of_war.state import DECK_NUMBERS, NUMBERS, Side, Table


def why_not_in_hand(table: Table, side: Side, card: str) -> str:
    """Why this card cannot be the one tossed; empty if it can."""
    owner = f"{side.name}'s"
    if card in side.discards:
        return f"The {shown(card)} is in {owner} discards."
    # Where only killed cards return, those that came back unseen can be no other card.
    only_killed = table.rules.joker == "killed" and card not in side.killed
    known_returns = min(side.unseen_returns, len(side.killed)) if only_killed else 0
    if card in side.known_out and side.unseen_returns == known_returns:
        return (
            f"{owner} {shown(card)} was {'killed' if card in side.killed else 'removed at set-up'}."
        )
    if card != JOKER and card not in side.seen and len(side.seen) + known_returns >= side.alive:
        held = counted(side.alive, "numbered card")
        return f"{side.name} has {held}, and the {shown(card)} would be one more."
    return ""


def tossable(table: Table, side: Side) -> list[str]:
    cards = (*map(side.card, NUMBERS), JOKER)
    return [card for card in cards if not why_not_in_hand(table, side, card)]


def why_no_retrieval(table: Table, side: Side) -> str:
    limit = table.rules.joker
    if limit == "never":
        return "By house rule, the Joker retrieves nothing."
    if limit == "once" and side.retrievals:
        return "By house rule, the Joker retrieves once a game."
    if not retrieval_pool(table, side):
        return f"{side.name} has no card for the Joker to retrieve."
    return ""


def retrieval_pool(table: Table, side: Side) -> int:
    """How many cards the Joker would draw from."""
    return max(0, (DECK_NUMBERS if table.rules.joker == "killed" else len(NUMBERS)) - side.alive)


def why_not_retrievable(table: Table, side: Side, card: str) -> str:
    if card in side.seen:
        return f"{side.name}'s {shown(card)} is in play, not among the killed or removed."
    if table.rules.joker == "killed" and card not in side.killed:
        return f"By house rule only a killed card returns, and the {shown(card)} is not one."
    return ""


def retrievable(table: Table, side: Side) -> list[str]:
    cards = map(side.card, NUMBERS)
    return [card for card in cards if not why_not_retrievable(table, side, card)]


def show(side: Side, card: str) -> None:
    """A card has turned up, so it is in play and in no pile."""
    if card in side.known_out:
        side.unseen_returns = max(0, side.unseen_returns - 1)
    _take_from_piles(side, card)
    if card != JOKER and card not in side.seen:
        side.seen = in_order([*side.seen, card])


def bring_back(side: Side, card: str | None) -> None:
    """The Joker's retrieval, of a card that the table may not have seen."""
    side.alive = min(len(NUMBERS), side.alive + 1)
    side.retrievals += 1
    if card:
        _take_from_piles(side, card)
        show(side, card)
    side.unseen_returns = min(len(side.known_out), side.unseen_returns + (card is None))


def discard(table: Table, side: Side, card: str | None) -> None:
    # The draft has no discard pile, so its cards go back into the deck, as its Joker does.
    if table.rules.draft:
        return
    if card is None:
        side.unseen_discards += 1
    elif card not in side.discards:
        side.discards.append(card)


def kill(side: Side) -> None:
    """The tossed card dies, and leaves the field at once."""
    toss = side.toss
    assert toss
    assert toss.card
    _take_from_piles(side, toss.card)
    side.killed.append(toss.card)
    side.seen = [card for card in side.seen if card != toss.card]
    side.alive = max(0, side.alive - 1)
    toss.stage, toss.stack, toss.power = "killed", None, 0


def has_nothing_to_draw(side: Side) -> bool:
    """Between rounds: all but the one card kept in hand are discarded."""
    discarded = len(side.discards) + side.unseen_discards
    return discarded > 0 and discarded >= side.alive


def reshuffle(side: Side) -> None:
    side.discards, side.unseen_discards = [], 0


def set_aside(table: Table, heart: int | None, club: int | None) -> None:
    """The two numbers left out of the field leave both play decks too."""
    table.heart_aside, table.club_aside = heart, club
    for side in table.players:
        cards = {side.card(number) for number in (heart, club) if number}
        side.removed = in_order(cards - {*side.seen, *side.killed})


def _take_from_piles(side: Side, card: str) -> None:
    for pile in (side.discards, side.killed, side.removed):
        if card in pile:
            pile.remove(card)
