"""Toss-of-War on paper: two rules cards, and the field as a mat of four pages."""

from rulesets.core.game.printing import Frame, Mat, PaperCard, Printing, Zone, rules_card
from rulesets.toss_of_war.state import HOME_ROW, Table

_HOMES = {
    HOME_ROW["red"]: ("Red's row", Frame("heart", "#b4322a", "dots", "square")),
    HOME_ROW["black"]: ("Black's row", Frame("club", "#33363d", "dots", "square")),
}
_NEUTRAL = "Face down", Frame("card", "#7a7466", "dots", "square")


class TossOfWarPrinting(Printing[Table]):
    def rules_cards(self, table: Table) -> list[PaperCard]:
        colour = "#8c2332"
        a_round = rules_card(
            "A round",
            colour,
            "{1. Draw,} to hold two cards.",
            "{2. Toss} one each, the holder of the box first.",
            "{3. Battle} if they touch or share a stack: the lower card is killed, and the other "
            "flips that stack and those beside it. Otherwise {land} each in turn.",
            "{4. The box} goes to whoever has more stacks.",
            "{Win} with all 16 stacks, or by killing all your opponent's numbered cards.",
        )
        landing = rules_card(
            "Landing",
            colour,
            "{On your stack,} your power is your card plus the stack.",
            "{On theirs,} it is your card less the stack. Above 0, flip it. At 0, flip it and your "
            "card is killed. Below 0, your card is killed.",
            "{On a neutral stack,} flip it and stop.",
            "{Spend power} to step onto a stack beside yours: pay its value and flip it.",
            "{A, K, Q and J} are worth 1.",
        )
        return [a_round, landing]

    def mats(self, table: Table) -> list[Mat]:
        """Cut out and laid side by side, they put the stacks evenly apart."""
        return [_quarter(columns, rows) for rows in ("43", "21") for columns in ("ab", "cd")]


def _quarter(columns: str, rows: str) -> Mat:
    zones = []
    for down, row in enumerate(rows):
        note, frame = _HOMES.get(row, _NEUTRAL)
        for across, column in enumerate(columns):
            x, y, name = 88 * across, 126 * down, column + row
            zones.append(Zone(x=x, y=y, width=88, height=126, label=name, note=note, frame=frame))
    return Mat(zones, is_upright=True)


PRINTING = TossOfWarPrinting()
