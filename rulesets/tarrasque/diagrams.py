"""Decision diagrams of the lines that stay under one strength, by their ranks or in one suit.

Cards are decided one at a time, highest first. Partial lines that every continuation treats alike
share a node, so a diagram has a few dozen nodes for each card, however long the line.
"""

from collections.abc import Callable, Collection, Hashable, Sequence

from rulesets.tarrasque.hands import TALLY_OF, outlook, rank_strength, suit_strength

DEAD, END = 0, 1
"""The node from which no line counts, and the one after the last card."""


class Diagrams:
    """Nodes are numbers. Each leads to one node without the next card, and to one with it."""

    def __init__(self, up: Collection[str], mark: int) -> None:
        self._up, self._mark = up, mark
        self._numbers = {(DEAD, DEAD): DEAD}
        self.edges = [(DEAD, DEAD), (DEAD, DEAD)]
        self.fewest = [len(TALLY_OF), 0]
        """The fewest cards that lead from each node to the end."""

    def weaker_by_rank(self, cards: Sequence[str]) -> int:
        mark = self._mark
        return self._build(cards, lambda tally: rank_strength(tally) >= mark, False, False)

    def weaker_in_suit(self, cards: Sequence[str]) -> int:
        return self._build(cards, lambda tally: suit_strength(tally) >= self._mark, False, True)

    def as_strong_in_suit(self, cards: Sequence[str]) -> int:
        return self._build(cards, lambda tally: suit_strength(tally) >= self._mark, True, True)

    def any_of(self, cards: Sequence[str]) -> int:
        node = END
        for card in reversed(cards):
            node = self._node(card, node, node)
        return node

    def _build(
        self, cards: Sequence[str], reaches: Callable[[int], bool], wanted: bool, is_suit: bool
    ) -> int:
        """The lines for which `reaches` gives `wanted`. No card can make it false again."""
        known: dict[Hashable, int] = {}

        def node(place: int, tally: int) -> int:
            if reaches(tally):
                return self.any_of(cards[place:]) if wanted else DEAD
            if place == len(cards):
                return DEAD if wanted else END
            card = cards[place]
            key = place, outlook(tally, TALLY_OF[card], self._mark, is_suit)
            if key not in known:
                without = DEAD if card in self._up else node(place + 1, tally)
                known[key] = self._node(card, without, node(place + 1, tally + TALLY_OF[card]))
            return known[key]

        return node(0, 0)

    def _node(self, card: str, without: int, with_it: int) -> int:
        edges = DEAD if card in self._up else without, with_it
        if edges not in self._numbers:
            self._numbers[edges] = len(self.edges)
            self.edges.append(edges)
            self.fewest.append(min(self.fewest[edges[0]], self.fewest[with_it] + 1))
        return self._numbers[edges]
