"""Accepting what people type into TOML: `Passion = "3"` for `passion = 3`, `7H` for `7h`."""

import re
from typing import Any

from msgspec import inspect

from rulesets.core.errors import Invalid
from rulesets.core.text import fold, listed, quoted, unaccented


def tidied(data: Any, shape: type, where: str) -> Any:
    """The data corrected to fit `shape`. Other faults are left for loading to report."""
    return _tidied(data, inspect.type_info(shape), where)


def _tidied(value: Any, wanted: inspect.Type, path: str) -> Any:
    match value, wanted:
        case _, inspect.Metadata():
            return _tidied(value, wanted.type, path)
        case _, inspect.UnionType():
            present = [each for each in wanted.types if not isinstance(each, inspect.NoneType)]
            return _tidied(value, present[0], path) if len(present) == 1 else value
        case dict(), inspect.StructType():
            return _tidied_table(value, wanted, path)
        case list(), inspect.ListType():
            return [_tidied(item, wanted.item_type, f"{path}[{n}]") for n, item in enumerate(value)]
        case str(), inspect.ListType() if value.strip():
            return _tidied([value], wanted, path)
        case str(), inspect.LiteralType():
            return _choice(value, wanted.values, path)
        case str(), inspect.IntType() if re.fullmatch(r"\s*[+-]?\d{1,18}\s*", value):
            return int(value)
        case str(), inspect.StrType(pattern=str()) if not re.search(wanted.pattern or "", value):
            return fold(value)
    return value


def _tidied_table(table: dict[str, Any], wanted: inspect.StructType, path: str) -> dict[str, Any]:
    fields = {field.encode_name: field.type for field in wanted.fields}
    spellings = {_spelling(name): name for name in fields}
    tidy = {}
    for key, value in table.items():
        name = spellings.get(_spelling(key), key)
        name = key if name in table or name in tidy else name
        tidy[name] = _tidied(value, fields[name], f"{path}.{name}") if name in fields else value
    return tidy


def _spelling(word: str) -> str:
    return re.sub("[-_]", " ", unaccented(word))


def _choice(value: str, choices: tuple[Any, ...], path: str) -> Any:
    for choice in choices:
        if _spelling(str(choice)) in (_spelling(value), _spelling(value).removeprefix("the ")):
            return choice
    shown = listed((f'"{choice}"' for choice in choices), "or")
    raise Invalid(f"{path}: {quoted(value)} is not one of the choices, which are {shown}.")
