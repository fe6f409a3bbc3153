"""What can be asked about a duel. Nothing here changes it."""

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.common.dealing import dealt_hand
from rulesets.core.plain_text import face_as_text
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.perfect_draw.duel import view
from rulesets.perfect_draw.duel.actions.arguments import AnyPiece, summary
from rulesets.perfect_draw.duel.engine.actors import duelist_of, player_of
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.tension import modifiers_for, outlook
from rulesets.perfect_draw.sheet.rolls import With, bonus_of, chances
from rulesets.perfect_draw.state.duel import TensionMove
from rulesets.perfect_draw.state.table import Table

actions = Actions(page="duel")


@actions.action(key="w", label="What's this", question=True)
def read(table: Table, play: Play[Player], card: AnyPiece) -> None:
    """Show a card in play, with its keywords' rules."""
    reader = DuelReader(table)
    (placed,) = reader.placed(card)
    for line in (face_as_text(view.placed_face(reader, placed)), *view.keyword_rules([placed])):
        play.say(line)


@actions.action(question=True)
def graveyard(table: Table, play: Play[Player]) -> None:
    """List your graveyard."""
    reader = DuelReader(table)
    duelist = duelist_of(reader, play.actor)
    names = listed(reader.card(number).name for number in duelist.graveyard)
    play.answer(names or None, f"{reader.name(duelist)}'s graveyard: {names or 'empty'}.")


@actions.action(question=True, hand_of=dealt_hand)
def hand(table: Table, play: Play[Player]) -> None:
    """Look at your dealt hand."""
    reader = DuelReader(table)
    duelist = duelist_of(reader, play.actor)
    play.need(table.dealt, "With real cards, Tableside keeps only the size of a hand.")
    cards = [reader.card(number) for number in duelist.hand]
    play.answer(listed(card.name for card in cards) or None, f"{reader.name(duelist)} holds:")
    for line in [f"{card.name}: {summary(card)}" for card in cards] or ["Nothing."]:
        play.say(line)


@actions.action("chances", label="Tension odds", question=True)
def chances_(table: Table, play: Play[Player], move: TensionMove, *, with_: With = None) -> None:
    """Give a Tension roll's modifiers and odds. Its value is the chance of 7+."""
    reader = DuelReader(table)
    terms = modifiers_for(reader, player_of(reader, play.actor), move, with_)
    odds = chances(bonus_of(terms))
    play.answer(1 - odds["miss"], f"{move.capitalize()}: {outlook(terms)}.")
