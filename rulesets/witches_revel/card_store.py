"""The columns of a spreadsheet of spells."""

from typing import Any, get_args

from rulesets.core.cards.box import LONGEST_CARD_TEXT
from rulesets.core.cards.sheets.box_store import BoxStore
from rulesets.core.cards.sheets.cells import Column
from rulesets.core.cards.sheets.columns import COPIES, DECK, NAME, PICTURE, kind_column, text_column
from rulesets.core.cards.sheets.store import Values
from rulesets.core.errors import Invalid
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import sentence
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.state import CardKind

_MOST_VALUE = 999
_NUMBERS = {"strike": "power", "shield": "resistance"}
_MOMENTS = ("played", "stitched")


class RevelStore(BoxStore):
    box = BOX
    columns = (
        NAME,
        COPIES,
        kind_column({kind: kind for kind in get_args(CardKind)}),
        Column(
            "value",
            "Value",
            "number",
            "power/resistance, power or resistance, pow/res, p/r, strength, wert, stärke, valeur",
            most=_MOST_VALUE,
        ),
        Column("power", "Power", "number", "pow, pwr, attack, atk", most=_MOST_VALUE),
        Column(
            "resistance", "Resistance", "number", "res, defense, defence, def", most=_MOST_VALUE
        ),
        Column("icon", "Icon", "name", "stitch icon, symbol, stitch symbol", most=LONGEST_NAME),
        Column("single", "Single", "switch", "unique, singleton, one per deck, limited"),
        text_column(LONGEST_CARD_TEXT),
        Column("played", "When played", "text", "on play, play effect"),
        Column("stitched", "When stitched", "text", "on stitch, stitch effect, stitch text"),
        DECK,
        PICTURE,
    )
    exported = ("name", "copies", "kind", "value", "icon", "single", "text", "deck")

    def fields_from(self, values: Values, old: Any) -> Values:
        numbers = {kind: values.pop(field) for kind, field in _NUMBERS.items() if field in values}
        filled = [kind for kind, number in numbers.items() if number]
        if len(numbers) > 1 and len(filled) == 1 and not values.get("kind"):
            values["kind"] = filled[0]
        if numbers and values.get("value") is None:
            kind = str(values.get("kind", old and old.kind))
            if len(filled) > 1:
                raise Invalid("a spell has Power or Resistance, and not both")
            # Where there is only one of the two columns, it holds both numbers.
            values["value"] = numbers.get(next(iter(filled), kind), next(iter(numbers.values())))
        if any(moment in values for moment in _MOMENTS):
            lines = [values.get("text"), *(_at(each, values.pop(each, None)) for each in _MOMENTS)]
            values["text"] = "\n".join(str(line) for line in lines if line)
        return values


def _at(moment: str, effect: object) -> str:
    text = str(effect or "")
    if not text or text.casefold().startswith("when "):
        return text
    return sentence(f"When {moment}, {text[0].lower()}{text[1:]}")


STORE = RevelStore()
