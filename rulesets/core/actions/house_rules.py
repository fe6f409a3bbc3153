"""House rules, read from the fields of a game's `HouseRules`."""

from functools import cache
from typing import get_args

from msgspec import Meta, Struct
from msgspec.structs import fields

from rulesets.core.actions.kinds import SWITCH, Kind, Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.table.state import HouseRules
from rulesets.core.text import Value, spelled


class HouseRule(Struct, eq=False):
    key: str
    field: str
    label: str
    help: str
    kind: Kind
    default: Value
    choices: dict[Value, str]
    """Plain words for each value that is typed as a word."""

    def value(self, rules: HouseRules) -> Value:
        value: Value = getattr(rules, self.field)
        return value

    def in_words(self, rules: HouseRules) -> str:
        value = self.value(rules)
        return self.choices.get(value) or spelled(value)


def ruling(
    description: str,
    least: int | None = None,
    most: int | None = None,
    *,
    label: str,
    choices: dict[str, str] | None = None,
) -> Meta:
    """Describes a house rule: `Annotated[int, ruling("As a bout starts.", 1, 99, label="Health")]`.

    `label` and `choices` are the words that players see for its key and for a `Literal`'s values.
    """
    return Meta(title=label, description=description, ge=least, le=most, extra=choices)


@cache
def declared(rules: type[HouseRules]) -> list[HouseRule]:
    found = []
    for field in fields(rules):
        base, meta = get_args(field.type)
        key, choices = field.encode_name, meta.extra or {}
        kind: Kind = SWITCH
        if base is int:
            kind = Number(meta.ge, meta.le, meta.title)
        elif base is not bool:
            options = [Option(each, each, title=choices[each]) for each in get_args(base)]
            kind = Pick(f"{key} setting", options)
        found.append(
            HouseRule(key, field.name, meta.title, meta.description, kind, field.default, choices)
        )
    return found


def options_for(rules: HouseRules) -> list[Option]:
    return [
        Option(rule, rule.key, aliases=(rule.field,), hint=rule.in_words(rules), title=rule.label)
        for rule in declared(type(rules))
    ]
