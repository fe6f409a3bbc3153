"""A character that travels between campaigns, as TOML, a text sheet or a printed page."""

from collections.abc import Iterator
from typing import Any

from rulesets.core.kinds import Option
from rulesets.core.party import admit
from rulesets.core.play import Play
from rulesets.core.portable import Portable
from rulesets.core.text import counted, listed, one_line, quoted
from rulesets.core.view import View
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.sheet.character import Character, playbook_name
from rulesets.perfect_draw.sheet.creation import missing
from rulesets.perfect_draw.sheet.readings import faults_of
from rulesets.perfect_draw.state import Table


class PortableCharacter(Portable[Table, Character]):
    noun = "character"
    piece_type = Character
    has_text = True

    def pieces(self, table: Table) -> Iterator[Option]:
        return (Option(each, each.name, each.id) for each in table.players)

    def add(self, table: Table, play: Play[Any], piece: Character) -> None:
        piece.name = one_line(piece.name)
        play.need(piece.name, "character.name: a character needs a name.")
        for fault in (*faults_of(piece), *_unknown_abilities(piece)):
            play.need(False, f"character.{fault.rstrip('.')}.")
        admit(table, play, piece)
        counts = [
            counted(len(piece.baggage), "baggage", "baggage"),
            counted(len(piece.abilities), "ability", "abilities"),
            counted(len(piece.staples), "staple"),
            counted(len(piece.cards), "card"),
        ]
        wanted = missing(piece)
        play.say(f"The sheet has {listed(counts)}." + f" It needs {listed(wanted)}." * bool(wanted))

    def sheet(self, table: Table, piece: Character) -> View:
        from rulesets.perfect_draw.sheet.printing import printed_sheet

        return printed_sheet(piece, table.rules)

    def write_text(self, piece: Character) -> str:
        from rulesets.perfect_draw.sheet.text.writing import write_sheet

        return write_sheet(piece)

    def add_text(self, table: Table, play: Play[Any], text: str) -> None:
        from rulesets.perfect_draw.sheet.text.reading import read_sheets

        for draft in read_sheets(text):
            self.add(table, play, draft.character)
            for remark in draft.remarks:
                play.say(remark)


def _unknown_abilities(character: Character) -> Iterator[str]:
    for n, ability in enumerate(character.abilities):
        if ability.playbook and content.rules_of(ability).playbook is None:
            book = playbook_name(ability.playbook)
            yield f"abilities[{n}].name: {book} has no ability {quoted(ability.name)}"
