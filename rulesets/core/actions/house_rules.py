"""House rules, read from the fields of a game's `HouseRules`."""

from functools import cache
from typing import get_args

from msgspec import Meta, Struct
from msgspec.structs import fields

from rulesets.core.actions.action import kind_of
from rulesets.core.actions.kinds import Kind, Number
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

    def value(self, rules: HouseRules) -> Value:
        value: Value = getattr(rules, self.field)
        return value


def ruling(
    description: str, least: int | None = None, most: int | None = None, *, label: str = ""
) -> Meta:
    """Describes a house rule: `Annotated[int, ruling("Starting health.", 1, 999)]`."""
    return Meta(title=label or None, description=description, ge=least, le=most)


@cache
def declared(rules: type[HouseRules]) -> list[HouseRule]:
    found = []
    for field in fields(rules):
        base, meta = get_args(field.type)
        key = field.encode_name
        kind = Number(meta.ge, meta.le, key) if base is int else kind_of(base, f"{key} setting")
        label = meta.title or key.replace("-", " ").capitalize()
        found.append(HouseRule(key, field.name, label, meta.description, kind, field.default))
    return found


def options_for(rules: HouseRules) -> list[Option]:
    return [
        Option(
            rule, rule.key, aliases=(rule.field,), hint=spelled(rule.value(rules)), title=rule.label
        )
        for rule in declared(type(rules))
    ]
