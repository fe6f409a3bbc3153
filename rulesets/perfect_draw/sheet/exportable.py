"""Exporting and importing a character, as TOML, a text sheet or a printed page."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rulesets.core.actions.play import Play
from rulesets.core.common.party import ExportableCharacter
from rulesets.core.table.state import Player, Tree
from rulesets.core.text import counted, listed, one_line, quoted
from rulesets.core.view import View
from rulesets.perfect_draw.cards.abilities import glossary_of
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.sheet.checks import faults_of
from rulesets.perfect_draw.sheet.costing import ep_left, with_suggested_rating
from rulesets.perfect_draw.sheet.creation import missing
from rulesets.perfect_draw.state.character import Character, playbook_name
from rulesets.perfect_draw.state.table import Table


class Characters(ExportableCharacter[Table, Character]):
    piece_type = Character
    has_text = can_update = True

    def faults(self, character: Character) -> Iterable[str]:
        return (*faults_of(character), *_unknown_abilities(character))

    def written_out(self, data: Tree) -> Tree:
        from rulesets.perfect_draw.sheet.shorthand import written_out

        return super().written_out(written_out(data))

    def add(self, table: Table, play: Play[Player], piece: Character) -> None:
        name = one_line(piece.name)
        super().add(table, play, piece)
        if piece.name != name:
            play.say(f"The party has a {name} already. To replace that sheet, use --update.")
        _price_afresh(table, piece)
        counts = [
            counted(len(piece.baggage), "baggage", "baggage"),
            counted(len(piece.abilities), "ability", "abilities"),
            counted(len(piece.staples), "staple"),
            counted(len(piece.cards), "card"),
        ]
        wanted = missing(piece)
        play.say(
            f"The sheet has {listed(counts)}." + (f" It needs {listed(wanted)}." if wanted else "")
        )

    def update(self, table: Table, play: Play[Player], old: Character, new: Character) -> None:
        from rulesets.perfect_draw.sheet.updating import (
            changes,
            keep_what_text_leaves_out,
            newly_over_budget,
        )

        play.need_own(old)
        self.check(play, new)
        new.id, new.away, glossary = old.id, old.away, table.glossary(old.id)
        keep_what_text_leaves_out(old, new, glossary)
        _price_afresh(table, new)
        table.players[table.players.index(old)] = new
        if said := changes(old, new, glossary):
            play.announce(f"{new.name}'s sheet is updated.")
        for each in said or [f"{new.name}'s sheet is the same already."]:
            play.say(each)
        for each in newly_over_budget(old, new, table.rules):
            play.say(each)

    def sheet(self, table: Table, piece: Character) -> View:
        from rulesets.perfect_draw.sheet.printing import printed_sheet

        return printed_sheet(piece, table)

    def write_text(self, piece: Character) -> str:
        from rulesets.perfect_draw.sheet.text.writing import write_sheet

        return write_sheet(piece)

    def read_text(self, text: str) -> list[tuple[Character, list[str]]]:
        from rulesets.perfect_draw.sheet.text.reading import read_sheets

        return [(draft.character, draft.remarks) for draft in read_sheets(text)]


def _price_afresh(table: Table, character: Character) -> None:
    """Work out each suggested rating again, since the card's text may have been edited."""
    glossary = glossary_of(character.keywords) + table.glossary()
    for pile in character.piles:
        for n, card in enumerate(pile):
            if card.suggested:
                new = with_suggested_rating(card, glossary, card.weakness or None)
                if new != card:
                    pile[n] = replace(new, unbalanced=ep_left(new, table.rules) < 0)


def _unknown_abilities(character: Character) -> Iterator[str]:
    for n, ability in enumerate(character.abilities):
        if ability.playbook and content.rules_of(ability).playbook is None:
            book = playbook_name(ability.playbook)
            yield f"abilities[{n}].name: {book} has no ability {quoted(ability.name)}"
