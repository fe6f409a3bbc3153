"""Exporting and importing from inside the app."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rulesets.core.errors import Invalid
from rulesets.core.game.catalog import has_store
from rulesets.core.text import listed
from saves.campaign import Campaign
from saves.files import is_windows_device, unused
from saves.library import Library
from saves.session import AnySession
from saves.transfer import holds_cards
from tui.dialogs.menu import Item, Menu
from tui.dialogs.question import Question
from tui.exports import export
from tui.print.job import NO_OPTIONS, Options
from tui.widgets.canvas import fit
from tui.widgets.screen import AppScreen


def ask_path(screen: AppScreen, label: str, then: Callable[[Path], object], path: str = "") -> None:
    def answer(text: str) -> None:
        text = text.strip().strip("'\"")  # as a terminal quotes a file dropped on it
        if os.sep == "/":  # where a terminal may escape it instead
            text = re.sub(r"\\(.)", r"\1", text)
        if not text:
            raise Invalid("Type the file's path, or press Esc.")
        then(Path(os.path.expanduser(text)).absolute())  # noqa: PTH111 (Path's raises on ~nobody)

    screen.show(Question(label, answer, path))


def ask_to_write(
    screen: AppScreen,
    library: Library,
    campaign: Campaign,
    tell: Callable[[str], object],
    name: str,
    suffix: str,
    piece: str | None = None,
    is_referees: bool = False,
    options: Options = NO_OPTIONS,
) -> None:
    """Ask where to export, suggesting an unused file name based on `name`."""
    stem = "-".join(re.findall(r"\w+", name.lower().replace("'", ""))) or "tableside"
    stem += "-tableside" if is_windows_device(stem) else ""
    ask_path(
        screen,
        "Write to",
        lambda path: tell(export(library, campaign, path, piece, is_referees, options)),
        str(unused(Path(stem[:60] + suffix))),
    )


def ask_to_import(
    screen: AppScreen,
    session: AnySession,
    source: Path | str,
    take_in: Callable[[Path | str, bool], object],
    tell: Callable[[str], object],
) -> None:
    """Import cards through a preview, which calls `tell`. Pass anything else to `take_in`."""
    if holds_cards(session.game, source):
        from tui.dialogs.card_import import preview_import

        preview_import(screen, session, source, tell)
    else:
        ask_to_update(screen, session.could_update(source), partial(take_in, source))


def ask_to_update(screen: AppScreen, names: list[str], bring_in: Callable[[bool], object]) -> None:
    """Ask whether to update or add, if `names` lists any that are in the campaign already."""
    if not names:
        bring_in(False)
        return
    items = [
        Item(label, partial(screen.handle, partial(bring_in, update)), hint)
        for label, update, hint in (
            ("Update", True, "lists what changes, and one undo takes it back"),
            ("Add another", False, "with a number after the name"),
        )
    ]
    screen.show(Menu(f"Already here: {fit(listed(names), 50)}", items))


def ask_export(
    screen: AppScreen, library: Library, campaign: Campaign, tell: Callable[[str], object]
) -> None:
    ask = partial(ask_to_write, screen, library, campaign, tell)
    whole = {".toml": "everything, to keep or move", ".html": "to print", ".md": "the journal"}
    items = [
        Item(f"Campaign as {suffix}", partial(ask, campaign.name, suffix), hint)
        for suffix, hint in whole.items()
    ]
    if exportable := campaign.game.exportable:
        forms = {".html": "to print", ".toml": "to keep or move"}
        forms |= {".txt": "to paste"} if exportable.has_text else {}
        forms |= {".csv": "its cards, for a spreadsheet"} if has_store(campaign.game) else {}
        items += [
            Item(
                f"{each.label} as {suffix}",
                partial(ask, each.label, suffix, each.id or each.label),
                hint,
            )
            for each in exportable.pieces(campaign.table)
            for suffix, hint in forms.items()
        ]
    screen.show(Menu("Export", items))
