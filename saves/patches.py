"""The difference between two tables, which can be applied, checked and reversed."""

from collections.abc import Iterable, Iterator
from typing import Any

from rulesets.core.table.state import Record, Tree


class Change(Record):
    """`old` becomes `new` at a dotted path; None is an absent key.

    With `at`, both are runs of items at that index of the list.
    """

    path: str
    old: Any = None
    new: Any = None
    at: int | None = None


class Conflict(Exception):
    """The table does not hold what a change expects to find."""


def diff(before: Tree, after: Tree) -> list[Change]:
    return list(_diff_tables(before, after, ""))


def reverse(changes: list[Change]) -> list[Change]:
    return [Change(each.path, each.new, each.old, each.at) for each in reversed(changes)]


def apply(tree: Tree, changes: Iterable[Change]) -> Tree:
    """A new tree, which shares its unchanged parts with the old one."""
    for change in changes:
        try:
            tree = _apply(tree, change.path.split("."), change)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            raise Conflict(change.path) from None
    return tree


def _diff_tables(before: Tree, after: Tree, prefix: str) -> Iterator[Change]:
    for key in before | after:
        yield from _diff(before.get(key), after.get(key), prefix + key)


def _diff(old: Any, new: Any, path: str) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and not any("." in k for k in old | new):
        yield from _diff_tables(old, new, f"{path}.")
    elif isinstance(old, list) and isinstance(new, list):
        yield from _diff_lists(old, new, path)
    else:
        yield Change(path, old, new)


def _diff_lists(old: list[Any], new: list[Any], path: str) -> Iterator[Change]:
    if len(old) == len(new) and isinstance(old[0], dict | list):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _diff(*pair, f"{path}.{index}")
        return
    shorter = min(len(old), len(new))
    start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    room = shorter - start
    tail = next((n for n in range(room) if old[-1 - n] != new[-1 - n]), room)
    yield Change(path, old[start : len(old) - tail], new[start : len(new) - tail], start)


def _apply(node: Any, keys: list[str], change: Change) -> Any:
    if not keys:
        return _replacement(node, change)
    copy = node.copy()
    if isinstance(node, list):
        copy[int(keys[0])] = _apply(node[int(keys[0])], keys[1:], change)
    elif (value := _apply(node.get(keys[0]), keys[1:], change)) is None:
        del copy[keys[0]]
    else:
        copy[keys[0]] = value
    return copy


def _replacement(found: Any, change: Change) -> Any:
    if change.at is None:
        if found != change.old:
            raise ValueError
        return change.new
    end = change.at + len(change.old)
    if end > len(found) or found[change.at : end] != change.old:
        raise ValueError
    return found[: change.at] + change.new + found[end:]
