"""Asking about a sheet or the rules, for those who play by typed lines."""

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.common.party import AnyMember
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.state import Player
from rulesets.core.text import quoted
from rulesets.perfect_draw.sheet.arguments import AnyPhrase
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.view import sheet_view
from rulesets.perfect_draw.state.table import Table, sheet_of

actions = Actions()


@actions.action(question=True)
def sheet(table: Table, play: Play[Player], who: AnyMember = None) -> None:
    """Show a character's sheet."""
    play.say(view_as_text(sheet_view(who or sheet_of(table, play), table)))


@actions.action(question=True)
def guide(table: Table, play: Play[Player]) -> None:
    """Explain what your sheet needs next, and the lines to type."""
    from rulesets.perfect_draw.sheet.guidance import advice, choices, in_words

    character = sheet_of(table, play)
    waiting = gaps(character)
    play.need(waiting, f"{character.name}'s sheet is complete.")
    offered = (in_words(each, play.scope) for each in choices(character, waiting[0]))
    play.say("\n".join([advice(waiting[0]), *offered]))


@actions.action(question=True, label="Look up")
def lookup(table: Table, play: Play[Player], words: AnyPhrase) -> None:
    """Search every move, playbook, ability, staple, keyword and premade card."""
    from rulesets.perfect_draw.sheet.reference import matching

    found = matching(table, words)
    play.need(found, f"Nothing in the rules mentions {quoted(words)}.")
    for each in found:
        play.say(f"{each.name} ({each.sort}): {each.text}")
