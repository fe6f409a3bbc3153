"""The Judge's prep in the view: all of it for the Judge, and only what is known for others."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.plain_text import section_as_text
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted, listed
from rulesets.core.view import Cards, Cell, Face, Prose, Rows, Section
from rulesets.perfect_draw.cards.faces import face
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.duel.engine.reader import opponents_met
from rulesets.perfect_draw.judge import ids
from rulesets.perfect_draw.judge.decks import glossary_for
from rulesets.perfect_draw.sheet.costing import ep_left, rating, verdict
from rulesets.perfect_draw.sheet.view import card_face
from rulesets.perfect_draw.state.caching import once_per_duel
from rulesets.perfect_draw.state.prep import Opponent, Writing
from rulesets.perfect_draw.state.table import JUDGE, Table

actions = Actions(page="duel")

HIDDEN_PREP = "The Judge has hidden prep, which only the Judge's window shows."


@actions.action(key="O", question=True)
def opponents(table: Table, play: Play[Player]) -> None:
    """List the Judge's opponents and prep. Only the Judge's window shows what is hidden."""
    texts = [section_as_text(each) for each in sections(table, play.seat)]
    play.say("\n".join(filter(None, texts)) or "The Judge has prepared nothing yet.")


def has_hidden_prep(table: Table) -> bool:
    def is_hiding(each: Opponent) -> bool:
        written = each.description or each.notes or each.life
        return bool(not each.met or written or each.secret_cards or each.secret_keywords)

    is_written = table.secrets_of(JUDGE) or any(not each.revealed for each in table.writings)
    return bool(is_written) or any(map(is_hiding, table.opponents))


def status(table: Table) -> str:
    hidden = [each.kind for each in table.writings if not each.revealed]
    counts = {
        "opponent": len(table.opponents),
        "hidden scene": hidden.count("scene"),
        "secret": len(table.secrets_of(JUDGE)),
    }
    ready = listed(counted(count, noun) for noun, count in counts.items() if count)
    return f"You have {ready}." if ready else "Prepare an opponent, a scene or a secret."


def sections(table: Table, seat: Seat) -> list[Section]:
    return _for_the_judge(table) if seat.is_referee else _for_the_players(table)


@once_per_duel
def _for_the_judge(table: Table) -> list[Section]:
    return list(_everything(table))


@once_per_duel
def _for_the_players(table: Table) -> list[Section]:
    return list(_known_to_all(table))


def _known_to_all(table: Table) -> Iterator[Section]:
    if shown := [each for each in table.writings if each.revealed]:
        yield Prose("Revealed by the Judge", [_paragraph(each) for each in reversed(shown)])
    if met := opponents_met(table):
        rows: list[list[Cell]] = [[each.name, each.record] for each in met]
        yield Rows("Opponents", ["Name", "Record"], rows, prominence="folded")
    for each in (each for each in met if each.cards):
        faces = [face(c, ids.of_card(each, c.name), table.glossary(each.id)) for c in each.cards]
        yield Cards(f"{each.name} has played", faces, prominence="folded")
    if has_hidden_prep(table):
        yield Prose("The Judge", [HIDDEN_PREP], prominence="folded")


def in_order(table: Table) -> list[Opponent]:
    """The opponents in the duel, and then the rest in the order in which they were made."""
    return sorted(table.opponents, key=lambda each: (not table.is_in_duel(each), int(each.id[1:])))


def _everything(table: Table) -> Iterator[Section]:
    for opponent in in_order(table):
        parts = parts_of(opponent)
        texts = [f"{label}: {text or 'none yet'}" for label, text in parts.values()]
        title = f"{opponent.name} ({opponent.record})"
        yield Prose(title, texts, list(parts), id=ids.of_opponent(opponent), owner=JUDGE)
        if faces := [deck_face(table, opponent, each) for each in opponent.deck]:
            deck = Cards(f"{opponent.name}'s deck", faces, owner=JUDGE)
            yield deck if table.is_in_duel(opponent) else replace(deck, prominence="folded")
    for kind, title in (("scene", "Scenes"), ("note", "Notes"), ("secret", "Secrets revealed")):
        if written := [each for each in table.writings if each.kind == kind]:
            texts = [
                _paragraph(each, "revealed" if each.revealed else "hidden") for each in written
            ]
            yield Prose(title, texts, [ids.of_writing(each) for each in written], owner=JUDGE)


def parts_of(opponent: Opponent) -> dict[str, tuple[str, str]]:
    """The label and the text of everything but its cards, by id."""
    return {
        ids.of_opponent(opponent, "description"): ("Description", opponent.description),
        ids.of_opponent(opponent, "notes"): ("Notes", opponent.notes),
        ids.of_opponent(opponent, "life"): (
            "Life",
            str(opponent.life or "the same as the players'"),
        ),
        **{
            ids.of_keyword(opponent, each.name): (each.name, plain(each.text))
            for each in opponent.all_keywords
        },
    }


def deck_face(table: Table, opponent: Opponent, card: Card) -> Face:
    left = ep_left(card, table.rules)
    notes = (rating(card), verdict(left) * (left < 0), "Played" * (card in opponent.cards))
    shown = card_face(card, table.rules, glossary_for(table, opponent, with_secrets=True))
    return replace(shown, foot=" · ".join(filter(None, notes)), id=ids.of_card(opponent, card.name))


def _paragraph(writing: Writing, state: str = "") -> str:
    heading = writing.title + f" ({state})" * bool(state)
    return "\n".join(filter(None, (heading.strip(), writing.text)))
