"""A player's deck, and in a dealt game the piles that it is split into. Cards go by name."""

from rulesets.core.actions.play import Play
from rulesets.core.common.match import Rival
from rulesets.core.table.state import Name, Player, Several
from rulesets.core.text import counted, fold


class DeckHolder(Rival, kw_only=True):
    deck: Name = ""
    """The deck that was brought, if any was."""
    draw_pile: Several[Name] = []
    """Top card first. With real cards, all three piles are empty."""
    hand: Several[Name] = []
    discards: Several[Name] = []

    @property
    def deck_name(self) -> str:
        return self.deck

    def piles(self) -> list[list[str]]:
        """A game adds any other pile of names, so that a renamed card is renamed there too."""
        return [self.draw_pile, self.hand, self.discards]

    def rename_card(self, old: str, new: str) -> None:
        for pile in self.piles():
            pile[:] = [new if fold(name) == fold(old) else name for name in pile]

    def holds(self, name: str) -> bool:
        return any(fold(each) == fold(name) for each in self.hand)


def take_top(play: Play[Player], holder: DeckHolder, count: int) -> list[str]:
    """Off the draw pile, or as many as it has."""
    pile = holder.draw_pile
    return [play.chance.deal(pile) for _ in range(min(count, len(pile)))]


def draw(play: Play[Player], holder: DeckHolder, count: int = 1) -> int:
    """Gives how many there were to draw. It says nothing."""
    drawn = take_top(play, holder, count)
    holder.hand += drawn
    return len(drawn)


def draw_and_reshuffle(play: Play[Player], holder: DeckHolder, count: int, notice: str) -> int:
    """As `draw`. If the pile runs out, it says `notice` and makes another from the discards."""
    drawn = draw(play, holder, count)
    if drawn < count and holder.discards:
        play.say(notice)
        shuffle_in(play, holder, holder.discards)
        drawn += draw(play, holder, count - drawn)
    return drawn


def shuffle_in(play: Play[Player], holder: DeckHolder, cards: list[str]) -> None:
    """Empties `cards` into the draw pile."""
    # Sorted first, so that the new order says nothing of the old one.
    holder.draw_pile = sorted(holder.draw_pile + cards)
    cards.clear()
    play.chance.shuffle(holder.draw_pile, holder.id)


def take_from_hand(play: Play[Player], holder: DeckHolder, name: str) -> None:
    """For a card being played. If that is forced, it need not be in the hand.

    A preview does not look, since whoever is at the shared window can read it.
    """
    if not play.scope.table.dealt or play.is_blind_to(holder.id):
        return
    play.rule(holder.holds(name), f"{holder.name} does not hold that card.")
    if holder.holds(name):
        holder.hand.remove(next(each for each in holder.hand if fold(each) == fold(name)))


def discard(play: Play[Player], holder: DeckHolder, *names: str) -> None:
    """Cards that have left the hand or the table. Unnamed ones and real ones are not kept."""
    if play.scope.table.dealt:
        holder.discards += filter(None, names)


def sizes(holder: DeckHolder) -> str:
    """What everyone can see."""
    hand, discards = counted(len(holder.hand), "card"), len(holder.discards)
    return f"{hand} in hand, {len(holder.draw_pile)} to draw, {discards} discarded"
