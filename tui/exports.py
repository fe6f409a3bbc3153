"""Writing a campaign, or a piece of one, to the kind of file that its extension names."""

import os
from pathlib import Path
from typing import Any

from rulesets.core.errors import Invalid
from rulesets.core.kinds import Pick
from rulesets.core.perform import scope_of
from rulesets.core.start import read_value
from rulesets.core.text import clean, quoted
from saves import files, journal, packing, transfer
from saves.campaign import Campaign
from saves.library import SHELVES, Library


def export(library: Library, campaign: Campaign, path: Path, piece_name: str | None = None) -> str:
    """Says what was written."""
    suffix = path.suffix.lower()
    if suffix not in (".toml", ".html", ".md", ".txt"):
        raise Invalid(f"{quoted(clean(path.name))} should end in .toml, .html, .md or .txt.")
    if piece_name is not None or suffix == ".txt":
        text = _piece(campaign, suffix, piece_name)
    elif suffix == ".toml":
        text = "".join(packing.campaign_toml(campaign))
        if len(text.encode()) > packing.LARGEST_CAMPAIGN:
            raise Invalid(clean(f"That is too long to import again. Copy {campaign.folder}."))
    elif suffix == ".md":
        text = journal.as_markdown(campaign)
    else:
        from tui.print.page import as_html

        text = as_html(campaign.game, campaign.game.view(campaign.table), campaign.name)
    verb, target = "Replaced" if os.path.lexists(path) else "Wrote", Path(os.path.realpath(path))
    if any(target.is_relative_to(library.root.resolve() / shelf) for shelf in SHELVES):
        raise Invalid("That would write among the campaigns' own files. Choose another folder.")
    files.replace(target, text.encode(), durable=True)
    return f"{verb} {clean(str(path))}."


def _piece(campaign: Campaign, suffix: str, name: str | None) -> str:
    game, table = campaign.game, campaign.table
    portable = transfer.portable_of(game)
    pieces = list(portable.pieces(table))
    if name is None and len(pieces) != 1:
        raise Invalid(f"A .txt file holds one {portable.noun}. Say which with --{portable.noun}.")
    scope = scope_of(game, table)
    piece: Any = (
        pieces[0].value if name is None else read_value(Pick(portable.noun, pieces), name, scope)
    )
    if suffix == ".md":
        raise Invalid(f"The journal is the whole campaign's, so leave out --{portable.noun}.")
    if suffix == ".html":
        from tui.print.page import as_html

        return as_html(game, portable.sheet(table, piece), campaign.name)
    return transfer.piece_toml(game, piece) if suffix == ".toml" else portable.write_text(piece)
