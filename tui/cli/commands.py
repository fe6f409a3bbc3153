"""The command line."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from rulesets.core.errors import Refusal
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.game.start import Setup
from rulesets.core.text import clean, fold, unaccented
from saves import packing
from saves.campaign import Campaign
from saves.demo import make_demo
from saves.library import SHELVES, Library, Shelf
from saves.repair import repair
from saves.session import Session
from tui import exports
from tui.cli.answers import answer_all, explained
from tui.cli.text import listing_line, log_lines, table_json, table_text
from tui.print.job import Options

Launcher = Callable[..., None]
"""Runs the full-screen app. It is handed in, so that this module never imports Textual."""


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo(explained(refusal, ctx.meta.get("campaign", "NAME")), err=True)
            ctx.exit(1)


def _campaign_names(*shelves: Shelf) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    def complete(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
        names = (each.name for shelf in shelves for each in Library().listings(shelf))
        return [name for name in names if unaccented(name).startswith(unaccented(typed))]

    return complete


def _open(name: str) -> Campaign:
    campaign = Library().open(name)
    for copy in campaign.other_copies():
        advice = f"To make a campaign of it, use tableside import on: {copy.path}"
        click.echo(clean(f"{copy.warning} {advice}"), err=True)
    return campaign


_live_names = _campaign_names("campaigns", "archive")
_name = click.argument(
    "name",
    shell_complete=_live_names,
    callback=lambda ctx, _, name: ctx.meta.setdefault("campaign", name),
)
_game = click.argument(
    "game", shell_complete=lambda _, __, typed: [k for k in game_keys() if k.startswith(typed)]
)
_seat = click.option("--as", "who", metavar="WHO", help="Take one seat, and see its secrets.")
_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
_file = click.argument("file", type=click.Path(path_type=Path))


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tableside")
@click.pass_context
def cli(ctx: click.Context) -> None:
    """A companion for card games at a real table. With no command, opens the home screen."""
    if ctx.invoked_subcommand is None:
        ctx.obj(Library())


@cli.command("open")
@_name
@_seat
@click.pass_obj
def open_(launch: Launcher, name: str, who: str | None) -> None:
    """Go straight to a campaign's board."""
    library = Library()
    launch(library, Session.of(library.open(name), who))


@cli.command()
@_game
@click.argument("name")
@click.option("--players", metavar="A,B", default="", help="Who plays. The first starts.")
@click.option("--rule", "rules", metavar="KEY=VALUE", multiple=True, help="Set a house rule.")
@click.option("--decks", metavar="A,B", default="", help="The starter deck that each brings.")
@click.option("--short", is_flag=True, help="Use the house rules of the short game.")
@click.option("--coin", is_flag=True, help="Flip a coin for who starts.")
@click.option("--dealt", is_flag=True, help="Have Tableside shuffle and deal.")
@click.option("--seed", type=int, help="Make shuffles and dice repeatable.")
def new(game: str, name: str, players: str, decks: str, **choices: Any) -> None:
    """Make a campaign."""
    names = [each for each in players.split(",") if each.strip()]
    setup = Setup(names, decks=decks.split(","), **choices)
    campaign = Library().create(load_game(game), name, setup)
    click.echo(f"Made {campaign.name}: {next(campaign.story()).text}")


@cli.command()
@_game
@click.option("--no-open", is_flag=True, help="Only make it.")
@click.pass_obj
def demo(launch: Launcher, game: str, no_open: bool) -> None:
    """Make and open an example campaign, in the middle of play."""
    library = Library()
    campaign = make_demo(library, load_game(game))
    if no_open:
        click.echo(f"Made {campaign.name}.")
    else:
        launch(library, Session(campaign))


@cli.command()
@_name
@click.argument("lines", nargs=-1, metavar="[LINE]...")
@_json
@_seat
@click.option("--keep-going", is_flag=True, help="Carry on after a refusal.")
def do(name: str, lines: Iterable[str], as_json: bool, who: str | None, keep_going: bool) -> None:
    """Perform typed lines, from standard input if none is given."""
    session = Session.of(_open(name), who)
    sys.exit(not answer_all(session, lines, as_json, keep_going))


@cli.command()
@_name
@_json
@_seat
def show(name: str, as_json: bool, who: str | None) -> None:
    """Describe the table."""
    session = Session.of(_open(name), who)
    click.echo((table_json if as_json else table_text)(session))


@cli.command()
@_name
@click.option("--last", type=click.IntRange(1, 10**9), metavar="N", help="Only the last N steps.")
@click.option(
    "--search", metavar="TEXT", default="", help="Only steps that mention this, undone too."
)
@_seat
def log(name: str, last: int | None, search: str, who: str | None) -> None:
    """Tell what happened, evening by evening."""
    click.echo(
        "\n".join(log_lines(Session.of(_open(name), who), last, search)) or "No step mentions that."
    )


@cli.command()
@_name
@click.option("--host", metavar="ADDRESS", default="", help="Listen on this address.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 is any free one.")
@click.option("--hostname", default="", help="This computer's name, for the links.")
@click.option("--free", metavar="WHO", multiple=True, help="Take this seat from its phone.")
def serve(name: str, host: str, port: int | None, hostname: str, free: Iterable[str]) -> None:
    """Serve the players' phones, with no board.

    It prints the table's link, then the referee's.
    """
    from tui.cli.serve import serve

    serve(Session(_open(name)), host, port, hostname, free)


@cli.command("list")
@click.option("--archive", "shelf", flag_value="archive", help="The archived ones instead.")
@click.option("--trash", "shelf", flag_value="trash", help="The deleted ones instead.")
def list_(shelf: Shelf | None) -> None:
    """List the campaigns, most recently played first."""
    listings = Library().listings(shelf or "campaigns")
    names = Counter(fold(listing.name) for listing in listings)
    for listing in listings:
        click.echo(listing_line(listing, is_twin=names[fold(listing.name)] > 1))
    if not listings:
        nothing = (
            f"The {shelf} is empty." if shelf else "No campaigns yet. Try: tableside new --help"
        )
        click.echo(nothing, err=True)


@cli.command()
@_name
@_file
@click.option("--character", "--deck", "piece", metavar="WHO", help="Only this character or deck.")
@click.option("--opponent", metavar="WHO", help="Only this opponent, secrets and all.")
@click.option("--card", "cards", metavar="CARD", multiple=True, help="Print only this; repeat it.")
@click.option("--backs", is_flag=True, help="Print backs too, for paper printed on both sides.")
@click.option("--ink-saving", is_flag=True, help="Print black lines on white.")
@click.option("--rules-card", is_flag=True, help="Print the rules on cards too.")
@click.option("--mat", is_flag=True, help="Print play mats too.")
def export(name: str, file: Path, piece: str | None, opponent: str | None, **printing: Any) -> None:
    """Write a file.

    It ends in .toml (everything), .html (to print), .md (the journal), .txt (a text sheet or a
    deck list) or .csv (a spreadsheet of cards).
    """
    if piece is not None and opponent is not None:
        raise click.UsageError("A file holds one character, deck or opponent, so name only one.")
    is_opponent = opponent is not None
    who = opponent if is_opponent else piece
    click.echo(exports.export(Library(), _open(name), file, who, is_opponent, Options(**printing)))


@cli.command("import")
@_file
@click.option("--into", metavar="NAME", shell_complete=_live_names, help="The campaign it joins.")
@click.option("--name", default="", help="What to call an imported campaign.")
@click.option("--update", is_flag=True, help="Replace the one of that name, as one step.")
@click.option("--deck", "--character", "holder", metavar="WHO", help="Where the cards go.")
@click.option("--opponent", metavar="WHO", help="The opponent who gets the cards, in secret.")
@click.option("--card", metavar="CARD", help="The card that a picture is for.")
@click.option("--column", "columns", metavar="HEADING=FIELD", multiple=True, help="Reassign one.")
def import_(file: Path, into: str | None, name: str, **choices: Any) -> None:
    """Bring in a campaign, a part of one, cards or a picture. Only --update overwrites cards."""
    if into is None and any(choices.values()):
        raise click.UsageError("Say which campaign it goes into, with --into.")
    if into is None:
        click.echo(f"Imported {packing.import_campaign(Library(), file, name).name}.")
    elif name:
        raise click.UsageError("--name is for a whole campaign, so it does not go with --into.")
    elif any(choices[each] for each in ("holder", "opponent", "card", "columns")):
        from tui.cli.cards import import_cards

        click.echo(import_cards(_open(into), file, **choices))
    else:
        click.echo(Session(_open(into)).bring_in(file, choices["update"]))


@cli.command()
@click.argument("name", required=False, shell_complete=_live_names)
def folder(name: str | None) -> None:
    """Print where the campaigns are kept, or where one is."""
    library = Library()
    # Resolved, since Microsoft Store Python shows its programs a folder that Explorer does not.
    click.echo(clean(str((library.named(name).folder if name else library.root).resolve())))


@cli.command("repair")
@_name
def repair_(name: str) -> None:
    """Mend a broken save. Broken files are kept."""
    click.echo(clean("\n".join(repair(Library().named(name).folder))))


@cli.command()
@_name
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Give a campaign a new name."""
    library = Library()
    click.echo(f"Renamed to {library.rename(library.named(name), new_name)}.")


@cli.command()
@_name
@click.argument("new_name")
@click.option("--deck", "--character", "--opponent", "holder", metavar="WHO", help="These cards.")
@click.option("--card", metavar="CARD", help="This card.")
@click.option("--name", "called", metavar="NAME", help="What to call the card's or deck's copy.")
@click.option("--to", metavar="WHO", help="The character who gets the cards.")
def copy(name: str, new_name: str, **cards: str | None) -> None:
    """Copy a campaign, history and all.

    With a deck or a card, copy only that, into the campaign NEW_NAME, which may be the same one.
    """
    if any(each is not None for each in cards.values()):
        from tui.cli.cards import copy_cards

        click.echo(copy_cards(_open(name), _open(new_name), **cards))
        return
    library = Library()
    click.echo(f"Copied to {library.copy(library.named(name), new_name).name}.")


@cli.command()
@_name
def archive(name: str) -> None:
    """Take a campaign off the home screen's list."""
    library = Library()
    click.echo(f"Archived {library.shelve(library.named(name), 'archive')}.")


@cli.command()
@_name
def delete(name: str) -> None:
    """Move a campaign to the trash."""
    library = Library()
    click.echo(f"{library.shelve(library.named(name), 'trash')} is in the trash until restored.")


@cli.command()
@click.argument("name", shell_complete=_campaign_names(*SHELVES[1:]))
def restore(name: str) -> None:
    """Bring a campaign back from the archive or the trash."""
    library = Library()
    click.echo(f"Restored {library.shelve(library.named(name, *SHELVES[1:]), 'campaigns')}.")
