"""The options of `import` and `copy` that are about cards."""

from collections.abc import Iterable
from pathlib import Path

import click

from rulesets.core.cards.sheets.store import picked
from saves.campaign import Campaign
from saves.card_transfer import CardImport, Workshop
from saves.transfer import exportable_of


def import_cards(
    campaign: Campaign,
    file: Path,
    update: bool,
    holder: str | None,
    opponent: str | None,
    card: str | None,
    columns: Iterable[str],
) -> str:
    if opponent and holder:
        raise click.UsageError("Name a character or an opponent, and not both.")
    if opponent:  # never a character of a like name, whose cards everyone sees
        opponents = list(exportable_of(campaign.game, is_referees=True).pieces(campaign.table))
        holder = picked("opponent", opponents, opponent).id
    if card:
        return Workshop(campaign).set_picture(file, card, holder or "")
    if file.suffix.lower() == ".toml":
        raise click.UsageError("A .toml file says whose it is. Give only --into, or --update too.")
    job = CardImport(Workshop(campaign), file, holder or "", update)
    job.chosen = job.file.fields_chosen(columns)
    return job.run()


def copy_cards(
    source: Campaign,
    target: Campaign,
    holder: str | None,
    card: str | None,
    called: str | None,
    to: str | None,
) -> str:
    if not (holder or card):
        raise click.UsageError("Say what to copy, with --deck, --character or --card.")
    return Workshop(source).copy(Workshop(target), holder or "", card or "", called or "", to or "")
