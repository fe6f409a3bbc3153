"""Caches for results that every seat's view and moves share."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from msgspec.structs import replace

from rulesets.perfect_draw.state.table import Table

R = TypeVar("R")


def once_per_table(work: Callable[[Table], R]) -> Callable[[Table], R]:
    """Cache the result for the latest table. Use it only on saved tables, which never change."""
    latest: tuple[Table, R] | None = None

    @wraps(work)
    def remembered(table: Table) -> R:
        nonlocal latest
        known = latest  # another thread may replace it
        if known is None or known[0] is not table:
            latest = known = table, work(table)
        return known[1]

    return remembered


def once_per_duel(work: Callable[[Table], R]) -> Callable[[Table], R]:
    """Like `once_per_table`, but the result is also kept from one move of a duel to the next.

    `work` may read nothing of the duel except who is in it and whether it is over.
    """
    latest: tuple[object, R] | None = None

    @once_per_table
    @wraps(work)
    def remembered(table: Table) -> R:
        nonlocal latest
        line_up = table.duel and (table.is_duelling, [each.id for each in table.duel.duelists])
        known, basis = latest, (replace(table, duel=None), line_up)
        if known is None or known[0] != basis:
            latest = known = basis, work(table)
        return known[1]

    return remembered
