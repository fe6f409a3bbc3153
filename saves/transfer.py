"""Moving a character or a deck in and out of a campaign."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import starmap
from pathlib import Path
from typing import Any, get_origin

import tomli_w
from msgspec import Struct, to_builtins

from rulesets.core.actions.permissions import only_for, referee_title
from rulesets.core.actions.play import Play
from rulesets.core.errors import Forbidden, Invalid, Refusal
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import has_store, load_game
from rulesets.core.game.exportable import Exportable
from rulesets.core.game.loading import load_record
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import Player
from rulesets.core.text import clean, fold, listed, quoted
from saves import files, pictures, toml_files
from saves.campaign import Campaign
from saves.errors import SaveError
from saves.tidying import tidied

LARGEST_PIECE = files.MEBIBYTE
LARGEST_WITH_PICTURES = 128 * files.MEBIBYTE
CARD_SUFFIXES = (".csv", ".tsv", ".xlsx", ".perf")
_EXPORTED = "# A Tableside"


class _Incoming(Struct):
    exportable: Exportable[Any, Any]
    pieces: list[tuple[Any, list[str]]]
    """Each piece, with the remarks made in reading it."""
    art: list[bytes] = []


def piece_toml(game: AnyGame, piece: Struct, folder: Path | None = None) -> str:
    """A character or a deck as TOML, with its cards' pictures from the campaign's `folder`."""
    noun = next(each.noun for each in _exportables(game) if isinstance(piece, _class_of(each)))
    note = f"{_EXPORTED} {noun}. Bring it in with: tableside import FILE --into CAMPAIGN\n"
    tree = {"format": toml_files.FORMAT, "game": game.key, noun: to_builtins(piece)}
    art = starmap(pictures.as_toml, pictures.named_in(folder, piece)) if folder else ()
    text = "".join([note, tomli_w.dumps(tree), *art, toml_files.END])
    if len(text) > LARGEST_WITH_PICTURES:
        raise Invalid("With its pictures that is too large to import again. Use tableside copy.")
    return text


def holds_cards(game: AnyGame, source: Path | str) -> bool:
    """Whether it is a spreadsheet or a list of cards, and not a whole character or deck."""
    if isinstance(source, Path) and source.suffix.lower() in CARD_SUFFIXES:
        return True
    if _is_toml(source) or not has_store(game):
        return False
    if exportable_of(game).noun == "deck":
        return True
    from saves.card_files import is_pasted_table

    return isinstance(source, str) and is_pasted_table(game, source)


def _class_of(exportable: Exportable[Any, Any]) -> type:
    return get_origin(exportable.piece_type) or exportable.piece_type


def _exportables(game: AnyGame) -> list[Exportable[Any, Any]]:
    return [exportable_of(game), *filter(None, [game.referees_exportable])]


def exportable_of(game: AnyGame, is_referees: bool = False) -> Exportable[Any, Any]:
    exportable = game.referees_exportable if is_referees else game.exportable
    if exportable is None:
        nouns = "opponents" if is_referees else "characters or decks"
        raise Invalid(f"{game.title} has no {nouns} to move by themselves.")
    return exportable


def import_piece(
    campaign: Campaign, source: Path | str, update: bool = False, seat: Seat = SHARED
) -> str:
    """Bring in a file or pasted text as one step, and say what came of it.

    With `update`, each piece replaces the one of the same name, or is added if there is none.
    """
    if holds_cards(campaign.game, source):
        from saves.card_transfer import CardImport, Workshop

        return CardImport(Workshop(campaign, seat), source, update=update).run()
    incoming = _read(campaign.game, source, seat)
    exportable, noun = incoming.exportable, incoming.exportable.noun

    def change(table: Any, play: Play[Player]) -> None:
        olds = [
            exportable.namesakes(table, piece) if update else [] for piece, _ in incoming.pieces
        ]
        names = listed((quoted(clean(piece.name)) for piece, _ in incoming.pieces), "or")
        missing = f"There is no {noun} called {names} to update. To add one, leave out --update."
        play.need(any(olds) or not update, missing)
        labels = [each.label for found in olds for each in found]
        for label in labels:
            is_alone = [*map(fold, labels)].count(fold(label)) == 1
            play.need(is_alone, f"More than one {noun} is called {label}. Rename one.")
        for (piece, remarks), found in zip(incoming.pieces, olds, strict=True):
            if found:
                exportable.update(table, play, found[0].value, piece)
            else:
                exportable.add(table, play, piece)
            play.said += remarks
        for picture in incoming.art:
            pictures.keep(campaign.folder, picture)

    with _naming(source):
        return campaign.alter(change, seat).text


def namesakes(campaign: Campaign, source: Path | str, seat: Seat) -> list[str]:
    """The names of the characters or decks that this source could update."""
    incoming = _read(campaign.game, source, seat)
    exportable = incoming.exportable
    pieces = incoming.pieces if exportable.can_update else []
    return [each.label for new, _ in pieces for each in exportable.namesakes(campaign.table, new)]


def _is_toml(source: Path | str) -> bool:
    return isinstance(source, Path) and source.suffix.lower() == ".toml"


@contextmanager
def _naming(source: Path | str) -> Iterator[None]:
    """Put a TOML file's name at the start of any refusal."""
    try:
        yield
    except (SaveError, Forbidden):
        raise
    except Refusal as fault:
        if isinstance(source, Path) and _is_toml(source):
            raise SaveError(f"{clean(source.name)}, {fault}") from None
        raise


def _read(game: AnyGame, source: Path | str, seat: Seat) -> _Incoming:
    if isinstance(source, Path) and _is_toml(source):
        text = toml_files.read_text(source, LARGEST_WITH_PICTURES)
        if pictures.size_without_pictures(text) > LARGEST_PIECE:
            raise files.too_large(source, LARGEST_PIECE)
        return _read_toml(game, text, source, seat)
    text = toml_files.read_text(source, LARGEST_PIECE) if isinstance(source, Path) else source
    if len(text.encode(errors="replace")) > LARGEST_PIECE:
        raise Invalid(f"That text is too long: the limit is {LARGEST_PIECE // files.MEBIBYTE} MiB.")
    exportable = exportable_of(game)
    return _Incoming(exportable, exportable.read_text(clean("\n".join(text.splitlines()))))


def _read_toml(game: AnyGame, text: str, path: Path, seat: Seat) -> _Incoming:
    kinds, tree, name = _exportables(game), toml_files.parse_toml(text, path.name), clean(path.name)
    if "step" in tree:
        raise Invalid(f"{name} is a whole campaign, so leave out --into.")
    toml_files.check_format(tree, name)
    if "end" in tree or _EXPORTED in text:  # one written by hand need not be closed
        tree = toml_files.without_end(tree, name)
    exportable = next((each for each in kinds if each.noun in tree), kinds[0])
    if exportable is game.referees_exportable and not seat.runs_the_table:
        raise Forbidden(only_for(f"the {referee_title(game.referee)}"))
    with _naming(path):
        if load_game(str(tree.get("game", ""))) is not game:
            raise Invalid(f"game: it is for {tree['game']}, not {game.key}.")
        art = pictures.taken_from(tree)
        if stray := set(tree) - {"format", "game", exportable.noun}:
            raise Invalid(f"{min(stray)}: this key belongs under [{exportable.noun}], if anywhere.")
        if exportable.noun not in tree:
            raise Invalid(f"the table [{exportable.noun}] is missing.")
        data = tidied(tree[exportable.noun], exportable.piece_type, exportable.noun)
        data = exportable.written_out(data) if isinstance(data, dict) else data
        piece = load_record(data, exportable.piece_type, exportable.noun)
    return _Incoming(exportable, [(piece, [])], art)
