"""The columns of a spreadsheet of maneuvers."""

import re
from typing import Any, get_args

from rulesets.core.cards.box import LONGEST_CARD_TEXT
from rulesets.core.cards.sheets.box_store import BoxStore
from rulesets.core.cards.sheets.cells import Column
from rulesets.core.cards.sheets.columns import COPIES, DECK, NAME, PICTURE, kind_column, text_column
from rulesets.core.cards.sheets.store import Values
from rulesets.core.errors import Invalid
from rulesets.core.text import quoted
from rulesets.fight.cards import BOX
from rulesets.fight.state import MOST_DAMAGE, MOST_TOTAL, CardKind, Timing

_KINDS = {kind: kind for kind in get_args(CardKind)} | {"defence": "defense", "move": "movement"}
_TIMINGS = {each: each for each in get_args(Timing)} | {"charge": "charged", "held": "hold"}
_RANGE = re.compile(r"(?i)(\d{1,2})(?: ?(?:[-–]|to) ?(\d{1,2})| ?(\+|or more)|( or \d{1,2}))?")


class FightStore(BoxStore):
    box = BOX
    columns = (
        NAME,
        COPIES,
        kind_column(_KINDS, "section"),
        Column(
            "concentration",
            "Concentration",
            "number",
            "concentration total, conc, con, c, konzentration",
            most=MOST_TOTAL,
        ),
        Column("time", "Time", "number", "time total, t, zeit", most=MOST_TOTAL),
        Column("timing", "Timing", "choice", "trigger, speed, release", choices=_TIMINGS),
        Column("damage", "Damage", "number", "dmg, schaden", -MOST_DAMAGE, MOST_DAMAGE),
        Column("overcharge", "Overcharge", "number", "per time over", most=MOST_TOTAL),
        Column("stops", "Stops", "number", "block, blocks, prevents", most=MOST_DAMAGE),
        Column("distance", "Distance", "number", "distance change", -MOST_TOTAL, MOST_TOTAL),
        Column("range", "Range", "name", "reach, reichweite"),
        text_column(LONGEST_CARD_TEXT),
        DECK,
        PICTURE,
    )
    exported = tuple(each.field for each in columns if each.field not in ("range", "picture"))

    def fields_from(self, values: Values, old: Any) -> Values:
        """A range is part of a card's text."""
        reach = str(values.pop("range", None) or "any")
        if reach.casefold() != "any":
            if not (found := _RANGE.fullmatch(reach)):
                raise Invalid(f"its range is {quoted(reach)}, and should be like 1, 1 to 3 or 2+")
            least, most, is_open, other = found.groups("")
            span = f" to {most}" if most else " or more" if is_open else other
            text = values.get("text", old and re.sub(r"^Range [^.]*\. ?", "", old.text))
            values["text"] = f"Range {least}{span}. {text or ''}".strip()
        return values


STORE = FightStore()
