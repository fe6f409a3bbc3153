"""House rules, for what the published rules leave open."""

from typing import Annotated, Literal, NamedTuple

from rulesets.core.actions.house_rules import ruling
from rulesets.core.table.state import HouseRules

FaceCombos = Literal["rank", "value", "none"]


class Combos(NamedTuple):
    """The house rules that decide what is a straight or a group."""

    faces: FaceCombos
    shortest: int


class Rules(HouseRules):
    face_combos: Annotated[
        FaceCombos,
        ruling(
            "How face cards count in straights and groups.",
            label="Face cards combine",
            choices={"rank": "By printed rank", "value": "As 2s", "none": "Never"},
        ),
    ] = "rank"
    min_straight: Annotated[
        int, ruling("The fewest cards in a straight.", 2, 5, label="Shortest straight")
    ] = 2
    redraw: Annotated[
        Literal["any", "each"],
        ruling(
            "How many Divergence Points a redraw takes.",
            label="A redraw costs",
            choices={"any": "1 Point for any number of cards", "each": "1 Point a card"},
        ),
    ] = "any"
    points: Annotated[
        int,
        ruling("A new character's Divergence Points.", 0, 99, label="Starting Divergence Points"),
    ] = 0
    joker_swaps: Annotated[
        bool,
        ruling("A Joker may be swapped out for a face card.", label="Jokers can be swapped out"),
    ] = False

    @property
    def combos(self) -> Combos:
        return Combos(self.face_combos, self.min_straight)

    def redraw_cost(self, cards: int) -> int:
        return cards if self.redraw == "each" else 1
