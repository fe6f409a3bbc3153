"""An opponent's cards and keywords. A changed card is secret until it is next played."""

from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Pick, Text
from rulesets.core.actions.options import Option, known_name
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.table.state import Player
from rulesets.core.text import fold, named
from rulesets.perfect_draw.cards.abilities import Glossary, glossary_of
from rulesets.perfect_draw.cards.content import PREMADE
from rulesets.perfect_draw.cards.records import Card, Keyword
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.duel.actions import opponents as duelling
from rulesets.perfect_draw.duel.actions.arguments import judges_cards
from rulesets.perfect_draw.duel.actions.opponents import MOST_CARDS
from rulesets.perfect_draw.judge import ids
from rulesets.perfect_draw.judge.opponents import AnyOpponent, OpponentName
from rulesets.perfect_draw.sheet import forge_fields as fields
from rulesets.perfect_draw.sheet.arguments import AnyKeyword, knows_prepared
from rulesets.perfect_draw.sheet.forge import REPLACES, appraisal, is_still_as_printed
from rulesets.perfect_draw.state.prep import Opponent, without
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="judge")


def glossary_for(table: Table, opponent: Opponent, with_secrets: bool) -> Glossary:
    return (
        glossary_of(opponent.secret_keywords * with_secrets)
        + table.glossary(opponent.id)
        + glossary_of(opponent.keywords)
    )


def _their_cards(scope: PerfectDrawScope) -> list[Option]:
    """An opponent's cards, or everyone's while a form has not yet read whose card it is."""
    given = scope.given
    owners = (
        [given["opponent"]]
        if "opponent" in given
        else [o.value for o in duelling.opponent_options(scope)]
    )
    return [
        replace(each, value=each.value.card, id=ids.of_card(owner, each.label))
        for owner in owners
        for each in judges_cards(scope, owner)
    ]


TheirCard = Annotated[Card, Pick("card of theirs", _their_cards)]


def _keep(play: Play[Player], opponent: Opponent, card: Card, old_name: str = "") -> None:
    """Put a card in their deck, replacing any card with its name or with `old_name`."""
    if fold(old_name) != fold(card.name):
        opponent.cards = without(opponent.cards, old_name)
    secret, names = opponent.secret_cards, {fold(card.name), fold(old_name)}
    place = next((n for n, each in enumerate(secret) if fold(each.name) in names), len(secret))
    secret[:] = [each for each in secret if fold(each.name) not in names]
    if card not in opponent.cards:
        secret.insert(place, card)
    play.need(len(secret) <= MOST_CARDS, f"An opponent has {MOST_CARDS} cards at most.")
    if card.ace:
        for other in (each for each in opponent.deck if each.ace and each != card):
            _keep(play, opponent, replace(other, ace=False))


@actions.action(label="Forge an opponent's card", secret="referee")
@fields.with_card_fields
def forge_for(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    *,
    replaces: Annotated[TheirCard | None, REPLACES] = None,
    **_card: object,
) -> None:
    """Forge a card for an opponent."""
    glossary = glossary_for(table, opponent, knows_prepared(play.scope))
    card = fields.forged(play, glossary)
    if replaces and is_still_as_printed(replaces, card):
        card.premade = replaces.premade
    is_new = not (replaces and fold(replaces.name) == fold(card.name))
    is_taken = any(fold(each.label) == fold(card.name) for each in _their_cards(play.scope))
    play.need(not (is_new and is_taken), "They have a card of that name already.", "name")
    _keep(play, opponent, card, replaces.name if replaces else "")
    play.say("The Judge prepares a card.")
    if play.is_preview and play.seat.is_referee:
        play.said[:] = appraisal(card, glossary, table.rules)


@actions.action(label="Give an opponent a premade", secret="referee")
def opponent_card(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    card: Annotated[Card, PREMADE],
) -> None:
    """Add a premade card to an opponent's deck."""
    _keep(play, opponent, card)
    play.say("The Judge prepares a card.")


@actions.action(label="An opponent's Ace", secret="referee")
def opponent_ace(table: Table, play: Play[Player], opponent: AnyOpponent, card: TheirCard) -> None:
    """Choose an opponent's one Ace."""
    _keep(play, opponent, replace(card, ace=True))
    play.say("The Judge prepares a card.")


@actions.action(label="Prepare a card", secret="referee")
def prepare(
    table: Table,
    play: Play[Player],
    name: Annotated[str, Text(known=duelling.premade_names)],
    strength: duelling.Rank = "",
    keywords: list[AnyKeyword] | None = None,
    *,
    item: duelling.IsItem = False,
    does: duelling.Effects = None,
    text: duelling.OtherText = "",
    for_: Annotated[OpponentName, Asked("Opponent", "By default, the one last made or met.")] = "",
) -> None:
    """Write a secret card, as for summon. By default it is for the opponent last made or met."""
    play.need(for_ or table.opponents, "Which opponent is it for?", "for")
    owner = duelling.find_or_add(table, play, for_, []) if for_ else table.opponents[-1]
    secret = owner.secret_cards if knows_prepared(play.scope) else []
    name = known_name(name, (each.name for each in secret + owner.cards)) or name
    effects = (keywords or []) + (does or [])
    _keep(play, owner, duelling.written_card(play, [], name, strength, item, effects, text))
    play.say("The Judge prepares a card.")


def _keywords(scope: PerfectDrawScope) -> list[Keyword]:
    opponent: Opponent = scope.given["opponent"]
    return opponent.all_keywords if knows_prepared(scope) else opponent.keywords


def _meaning(scope: PerfectDrawScope) -> str:
    keyword = named(_keywords(scope), scope.given.get("name", ""))
    return plain(keyword.text) if keyword else ""


@actions.action(label="An opponent's keyword", secret="referee")
def opponent_keyword(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    name: NewName,
    *,
    text: Annotated[Sentence, Asked("What it does", default=_meaning, is_required=True)] = "",
) -> None:
    """Write a homebrew keyword, secret until a card that has it is played."""
    play.need(text, "What does the keyword do?", "text")
    opponent.secret_keywords = [*without(opponent.secret_keywords, name), Keyword(name, text)]
    play.say("The Judge works on an opponent.")


def _their_things(scope: PerfectDrawScope) -> list[Option]:
    opponent: Opponent = scope.given["opponent"]
    keywords = (
        Option(k, k.name, f"k{n}", offered=scope.seat.is_referee or k in opponent.keywords)
        for n, k in enumerate(_keywords(scope), 1)
    )
    cards = _their_cards(scope)
    named_alike = {fold(each.label) for each in cards}
    return [
        *cards,
        *(
            replace(k, label=f"{k.label} keyword") if fold(k.label) in named_alike else k
            for k in keywords
        ),
    ]


@actions.action(secret="referee")
def forget(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    card: Annotated[
        Card | Keyword | None, Depends(lambda s: Pick("card of theirs", _their_things(s)))
    ] = None,
) -> None:
    """Delete an opponent, or one of their cards or keywords."""
    if isinstance(card, Keyword):
        for pile in (opponent.keywords, opponent.secret_keywords):
            pile[:] = without(pile, card.name)
    elif card:
        opponent.cards = without(opponent.cards, card.name)
        opponent.secret_cards = without(opponent.secret_cards, card.name)
    else:
        table.leave_duel(opponent, play)
        table.opponents.remove(opponent)
    play.say(f"The Judge forgets {'a card' if card else 'an opponent'}.")
