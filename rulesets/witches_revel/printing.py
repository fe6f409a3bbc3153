"""Witches' Revel on paper: its cards, two rules cards and a mat for each witch."""

import re

from rulesets.core.cards.printing import MOMENT, BoxPrinting, by_ability, with_keywords
from rulesets.core.game.printing import Figure, Frame, Mat, PaperCard, Tag, Zone, rules_card
from rulesets.core.text import fold
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.state import KnownCard, Table
from rulesets.witches_revel.text.context import Moment

_FRAMES = {
    "strike": Frame("bolt", "#b4322a", "chevrons", "pointed"),
    "shield": Frame("shield", "#22629f", "scales", "round"),
    "ward": Frame("ward", "#22765a", "lattice", "notched"),
    "witch": Frame("hat", "#5f3791", "stars", "arch"),
    "resource": Frame("flask", "#96601a", "dots", "cut"),
}
_KEYWORDS = (
    rf"{MOMENT}|costs \d+ \w+|recycle|eldritch surge|(eldritch )?offerings?|passion|grace|stamina"
)
_REMINDERS = {
    "recycle": "{Recycle:} before your action, you may discard this from your hand to draw a card.",
    "offerings?|surge": "{Offerings:} your fourth starts your Eldritch Surge.",
    "grace": "{Grace:} gain 1 a turn, or lose it all.",
}
_ICONS = {
    "flame": "flame fire 🔥",
    "coal": "coal stone rock earth",
    "drop": "drop water rain 💧",
    "eye": "eye 👁",
    "moon": "moon night 🌙",
    "ribbon": "ribbon bow 🎀",
    "star": "star ⭐ ★",
    "sun": "sun light ☀",
    "leaf": "leaf nature 🍃 🌿",
    "heart": "heart ❤ ♥",
    "bolt": "bolt lightning storm ⚡",
}
"""The symbol for each icon that there is one for, by what designers call it."""


class RevelPrinting(BoxPrinting):
    box = BOX

    def card(self, card: KnownCard) -> PaperCard:
        parts = [
            (_is_stitch_effect(moment), with_keywords(text, _KEYWORDS))
            for moment, text in by_ability(BOX, card)
        ]
        figure = Figure("triangle" if card.kind == "strike" else "circle", str(card.value))
        reminders = [
            reminder
            for word, reminder in _REMINDERS.items()
            if card.kind != "resource" and re.search(rf"(?i)\b({word})\b", card.text)
        ]
        return PaperCard(
            card.name,
            card.kind,
            _FRAMES[card.kind],
            "\n".join(text for is_at_foot, text in parts if not is_at_foot),
            costs=() if card.value is None else (figure,),
            tag=Tag("One to a deck") if card.single else None,
            icon=_icon(card.icon) if card.icon else None,
            icon_text="\n".join(text for is_at_foot, text in parts if is_at_foot),
            reminders=tuple(reminders),
            picture=BOX.face(card).picture,
        )

    def rules_cards(self, table: Table) -> list[PaperCard]:
        colour = _FRAMES["witch"].colour
        turn = rules_card(
            "Your turn",
            colour,
            "{1. Fatigue.} Lose 1 Stamina if you have a stitched spell or no free lane.",
            "{2. Draw,} except on the game's first turn.",
            "{3. Do one of these:}",
            "{▲ Strike} in a free lane, or in place of your shield.",
            "{● Shield} in a free lane.",
            "{Stitch} onto your spell with the same icon, in its lane or an empty one beside it. "
            "Both stitch effects happen. A spell is stitched only once.",
            "{Ward,} once a round.",
            "{Pass:} draw, then discard.",
        )
        end = rules_card(
            "Ending a round",
            colour,
            "{End a turn with no Stamina,} and your opponent takes a final turn, at 1 Stamina "
            "an action. Or {pass after her pass} while winning two lanes.",
            "{Win a lane} with Power above hers, and above 0 after her shield.",
            "{More lanes} win the round. On a tie, more Power; then again without shields.",
            "{The loser draws a life,} or two if she lost all four lanes. If she cannot, the game "
            "is lost.",
            "Set wards aside, clear the lanes and shuffle discards in. The loser starts.",
        )
        return [turn, end]

    def mats(self, table: Table) -> list[Mat]:
        """The witches face each other, so the second has her lanes from right to left."""
        return [_mat([1, 2, 3, 4]), _mat([4, 3, 2, 1])]


def _is_stitch_effect(moment: object) -> bool:
    triggers = moment.triggers if isinstance(moment, Moment) else ()
    return bool(triggers) and all(t.is_this and t.kinds == ("stitched",) for t in triggers)


def _icon(name: str) -> Tag:
    word = fold(name).replace("\ufe0f", "")
    return Tag(name, next((each for each, words in _ICONS.items() if word in words.split()), ""))


def _mat(lanes: list[int]) -> Mat:
    def place(column: int, row: int, label: str, note: str, frame: Frame) -> Zone:
        x, y = 63 * column, 88 * row
        return Zone(x=x, y=y, width=63, height=88, label=label, note=note, frame=frame)

    lane = Frame("bolt", _FRAMES["strike"].colour, "chevrons", "pointed")
    lives = Frame("heart", "#a02c5a", "scales", "round")
    zones = [
        place(column, 0, f"Lane {number}", "One spell, or two stitched", lane)
        for column, number in enumerate(lanes)
    ]
    zones += [
        place(0, 1, "Witch", "With her resources beside the mat", _FRAMES["witch"]),
        place(2, 1, "Ward", "One a round, then out of the game", _FRAMES["ward"]),
        place(3, 1, "Lives", "Two cards, face down", lives),
        Zone(
            x=63,
            y=88,
            width=63,
            height=32,
            label="Stamina",
            note="Start on 4",
            frame=_FRAMES["shield"],
            tracks=[list("01234")],
        ),
        Zone(
            x=63,
            y=120,
            width=63,
            height=56,
            label="Resource",
            note="Passion, offerings or Grace",
            frame=_FRAMES["resource"],
            tracks=[[str(row + n) for n in range(5)] for row in (0, 5, 10)],
        ),
    ]
    return Mat(zones)


PRINTING = RevelPrinting()
