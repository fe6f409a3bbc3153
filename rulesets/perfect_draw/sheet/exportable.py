"""A character that travels between campaigns, as TOML, a text sheet or a printed page."""

from collections.abc import Iterable, Iterator

from rulesets.core.actions.play import Play
from rulesets.core.common.party import ExportableCharacter
from rulesets.core.table.state import Player, Tree
from rulesets.core.text import counted, listed, quoted
from rulesets.core.view import View
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.sheet.creation import missing
from rulesets.perfect_draw.sheet.readings import faults_of
from rulesets.perfect_draw.state.character import Character, playbook_name
from rulesets.perfect_draw.state.table import Table


class Characters(ExportableCharacter[Table, Character]):
    piece_type = Character
    has_text = True

    def faults(self, character: Character) -> Iterable[str]:
        return (*faults_of(character), *_unknown_abilities(character))

    def written_out(self, data: Tree) -> Tree:
        from rulesets.perfect_draw.sheet.shorthand import written_out

        return super().written_out(written_out(data))

    def add(self, table: Table, play: Play[Player], piece: Character) -> None:
        super().add(table, play, piece)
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

    def sheet(self, table: Table, piece: Character) -> View:
        from rulesets.perfect_draw.sheet.printing import printed_sheet

        return printed_sheet(piece, table)

    def write_text(self, piece: Character) -> str:
        from rulesets.perfect_draw.sheet.text.writing import write_sheet

        return write_sheet(piece)

    def add_text(self, table: Table, play: Play[Player], text: str) -> None:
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
