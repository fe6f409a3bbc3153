"""Moving a character or a deck in and out of a campaign."""

from pathlib import Path
from typing import Any

import tomli_w
from msgspec import Struct, to_builtins

from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import load_game
from rulesets.core.game.exportable import Exportable
from rulesets.core.game.loading import load_record
from rulesets.core.text import clean
from saves import files, toml_files
from saves.campaign import Campaign
from saves.errors import SaveError
from saves.tidying import tidied

LARGEST_PIECE = files.MEBIBYTE
_EXPORTED = "# A Tableside"


def piece_toml(game: AnyGame, piece: Struct) -> str:
    noun = exportable_of(game).noun
    note = f"{_EXPORTED} {noun}. Bring it in with: tableside import FILE --into CAMPAIGN\n"
    tree = {"format": toml_files.FORMAT, "game": game.key, noun: to_builtins(piece)}
    return note + tomli_w.dumps(tree) + toml_files.END


def exportable_of(game: AnyGame) -> Exportable[Any, Any]:
    if game.exportable is None:
        raise Invalid(f"{game.title} has no characters or decks to move by themselves.")
    return game.exportable


def import_piece(campaign: Campaign, path: Path) -> str:
    """Bring a character or a deck into a campaign, and say what came of it."""
    text = toml_files.read_text(path, LARGEST_PIECE)
    if path.suffix.lower() != ".toml":
        return import_text(campaign, text)
    exportable, tree = exportable_of(campaign.game), toml_files.parse_toml(text, path.name)
    name = clean(path.name)
    if "step" in tree:
        raise Invalid(f"{name} is a whole campaign, so leave out --into.")
    toml_files.check_format(tree, name)
    if "end" in tree or _EXPORTED in text:  # one written by hand need not be closed
        tree = toml_files.without_end(tree, name)
    try:
        if load_game(str(tree.get("game", ""))) is not campaign.game:
            raise Invalid(f"game: it is for {tree['game']}, not {campaign.game.key}.")
        if stray := set(tree) - {"format", "game", exportable.noun}:
            raise Invalid(f"{min(stray)}: this key belongs under [{exportable.noun}], if anywhere.")
        if exportable.noun not in tree:
            raise Invalid(f"the table [{exportable.noun}] is missing.")
        data = tidied(tree[exportable.noun], exportable.piece_type, exportable.noun)
        data = exportable.written_out(data) if isinstance(data, dict) else data
        piece = load_record(data, exportable.piece_type, exportable.noun)
        return campaign.alter(lambda table, play: exportable.add(table, play, piece)).text
    except SaveError:
        raise
    except Refusal as fault:
        raise SaveError(f"{name}, {fault}") from None


def import_text(campaign: Campaign, text: str) -> str:
    """Bring in a piece from the text form that people paste around."""
    if len(text.encode(errors="replace")) > LARGEST_PIECE:
        raise Invalid(f"That text is too long: the limit is {LARGEST_PIECE // files.MEBIBYTE} MiB.")
    exportable, text = exportable_of(campaign.game), clean("\n".join(text.splitlines()))
    return campaign.alter(lambda table, play: exportable.add_text(table, play, text)).text
