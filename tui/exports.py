"""Writing a campaign, or a piece of one, to the kind of file that its extension names."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from rulesets.core.actions.kinds import Pick
from rulesets.core.errors import Invalid
from rulesets.core.game.perform import scope_of
from rulesets.core.game.start import read_value
from rulesets.core.text import clean, quoted
from saves import journal, packing, transfer
from saves.campaign import Campaign
from saves.export_file import write_export
from saves.library import Library
from tui.print.job import NO_OPTIONS, Options, printable


def export(
    library: Library,
    campaign: Campaign,
    path: Path,
    piece_name: str | None = None,
    is_referees: bool = False,
    options: Options = NO_OPTIONS,
) -> str:
    """Export, and say what was written. `is_referees` means the game's secret kind of piece."""
    suffix = path.suffix.lower()
    if suffix not in (".toml", ".html", ".md", ".txt", ".csv"):
        raise Invalid(f"{quoted(clean(path.name))} should end in .toml, .html, .md, .txt or .csv.")
    if options != NO_OPTIONS and suffix != ".html":
        raise Invalid(f"Those options are for printing, so {clean(path.name)} should end in .html.")
    parts: Iterable[str]
    if suffix == ".html":
        piece = None if piece_name is None else find_piece(campaign, piece_name, is_referees)
        parts = [printable(campaign, options, piece, is_referees)]
    elif piece_name is not None or suffix in (".txt", ".csv"):
        parts = [_piece(campaign, suffix, piece_name, is_referees)]
    elif suffix == ".toml":
        parts = _whole(campaign)
    else:
        parts = [journal.as_markdown(campaign)]
    return write_export(library, path, parts, is_referees)


def _whole(campaign: Campaign) -> Iterator[str]:
    size = 0
    for part in packing.campaign_toml(campaign):
        if (size := size + len(part.encode())) > packing.LARGEST_CAMPAIGN:
            raise Invalid(clean(f"That is too long to import again. Copy {campaign.folder}."))
        yield part


def find_piece(campaign: Campaign, name: str | None, is_referees: bool = False) -> Any:
    game, table = campaign.game, campaign.table
    exportable = transfer.exportable_of(game, is_referees)
    pieces = list(exportable.pieces(table))
    if name is None and len(pieces) != 1:
        raise Invalid(
            f"That kind of file holds one {exportable.noun}. Say which with --{exportable.noun}."
        )
    scope = scope_of(game, table)
    return (
        pieces[0].value if name is None else read_value(Pick(exportable.noun, pieces), name, scope)
    )


def _piece(campaign: Campaign, suffix: str, name: str | None, is_referees: bool) -> str:
    game, piece = campaign.game, find_piece(campaign, name, is_referees)
    exportable = transfer.exportable_of(game, is_referees)
    if suffix == ".md":
        raise Invalid(f"The journal is the whole campaign's, so leave out --{exportable.noun}.")
    if suffix == ".csv":
        from saves.card_transfer import Workshop

        return Workshop(campaign).as_csv(piece)
    if suffix == ".toml":
        return transfer.piece_toml(game, piece, campaign.folder)
    return exportable.write_text(piece)
