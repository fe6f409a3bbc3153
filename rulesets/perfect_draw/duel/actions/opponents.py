"""The Judge's side: meeting opponents, and playing their cards."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import Sentence
from rulesets.core.table.state import MOST_ITEMS, Player
from rulesets.core.text import fold, named
from rulesets.perfect_draw.cards.abilities import glossary_of, keywords_on
from rulesets.perfect_draw.cards.content import fresh, premades
from rulesets.perfect_draw.cards.records import MOST_EFFECTS, STRENGTHS, Card
from rulesets.perfect_draw.cards.wording import describe
from rulesets.perfect_draw.duel.actions.arguments import (
    AnyPiece,
    judges_cards,
    summary,
)
from rulesets.perfect_draw.duel.engine.actors import duelist_of
from rulesets.perfect_draw.duel.engine.casting import cast, check_earliest_turn
from rulesets.perfect_draw.duel.engine.editor import MOST_ON_A_FIELD, DuelEditor
from rulesets.perfect_draw.duel.engine.reader import DuelReader, opponents_met
from rulesets.perfect_draw.duel.engine.resolving import resolve_at
from rulesets.perfect_draw.duel.engine.turns import acting, check_turn
from rulesets.perfect_draw.sheet.arguments import EFFECT, AnyKeyword, knows_prepared
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.prep import Opponent, without
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="duel")

MOST_OPPONENTS = 500
MOST_CARDS = 200
STARTING_LIFE = Number(1, 99, "The life")


def opponent_options(scope: PerfectDrawScope) -> list[Option]:
    table, is_judge = scope.table, scope.seat.is_referee
    known = table.opponents if knows_prepared(scope) else opponents_met(table)
    return [
        Option(each, each.name, each.id, hint=each.record, offered=each.met or is_judge)
        for each in known
    ]


def find_or_add(table: Table, play: Play[Player], name: str, taken: list[str]) -> Opponent:
    """The opponent of this name who is not `taken`, or else a new one.

    Anyone may duel a prepared opponent by naming it, but only the Judge's preview shows that it was
    prepared.
    """
    knows = knows_prepared(play.scope)
    for each in table.opponents:
        is_known = each.met or knows
        is_named = fold(name) == fold(each.name) and (is_known or not play.is_preview)
        if (is_named or (is_known and fold(name) == each.id)) and each.id not in taken:
            return each
    return keep_opponent(table, play, Opponent(id="", name=name))


def keep_opponent(table: Table, play: Play[Player], new: Opponent) -> Opponent:
    can_add = len(table.opponents) < MOST_OPPONENTS
    play.need(can_add, f"The Judge keeps {MOST_OPPONENTS} opponents at most. Forget one.")
    number = max((int(each.id[1:]) for each in table.opponents), default=0) + 1
    new.id = f"o{number}"
    table.opponents.append(new)
    return new


def _judges_duelist(reader: DuelReader, actor: Player | None) -> Duelist | None:
    candidates = (duelist_of(reader, actor), reader.active, *reader.standing)
    return next((each for each in candidates if not reader.sheet(each)), None)


def premade_names(scope: PerfectDrawScope) -> list[Option]:
    return [Option(0, each.card.name, hint=summary(each.card)) for each in premades().values()]


def _known_cards(scope: PerfectDrawScope) -> list[Option]:
    reader = DuelReader(scope.table)
    duelist = _judges_duelist(reader, scope.actor)
    own = [
        o
        for each in scope.table.opponents
        if duelist and each.id == duelist.id
        for o in judges_cards(scope, each)
    ]
    shown = {fold(each.label) for each in own if each.offered}
    return own + [each for each in premade_names(scope) if fold(each.label) not in shown]


_ITEM = "item "
_RANKS = [
    *(Option(each, each, aliases=(f"{each} warrior",)) for each in STRENGTHS),
    Option("invocation", "invocation"),
    *(Option(_ITEM + each, _ITEM + each, offered=False) for each in STRENGTHS),
]
Rank = Annotated[
    str,
    Pick("strength", _RANKS),
    Asked("Strength", "A known or premade card needs none."),
]
Effects = Annotated[list[Annotated[str, EFFECT]] | None, Asked("Effects")]
IsItem = Annotated[
    bool, Asked("An item", when=lambda scope: scope.given["strength"] != "invocation")
]
OtherText = Annotated[Sentence, Asked("Rules text", "What it does, in plain words.")]


def written_card(
    play: Play[Player],
    known: list[Card],
    name: str,
    strength: str,
    item: bool,
    effects: list[str],
    text: str,
) -> Card:
    """The card that the Judge typed. With no strength, it must be a known or premade card."""
    item, strength = item or strength.startswith(_ITEM), strength.removeprefix(_ITEM)
    if not strength:
        cards = (*known, *(each.card for each in premades().values()))
        found = named(cards, name)
        card = fresh(play.need(None if item else found, f"How strong is {name}?", "strength"))
        if effects or text:
            card.text = text or f"{card.text} {describe(effects)}".strip()
            card.effects, card.premade = card.effects + effects, ""
    else:
        play.need(not (item and strength == "invocation"), "An invocation is not an item.")
        card = Card(name=name, type="item" if item else "warrior", effects=effects)
        card.strength = next((each for each in STRENGTHS if each == strength), None)
        card.type = card.type if card.strength else "invocation"
        card.text = text or describe(effects)
    play.need(len(card.effects) <= MOST_EFFECTS, f"A card has {MOST_EFFECTS} effects at most.")
    return card


def has_room(reader: DuelReader, duelist: Duelist) -> bool:
    return len(duelist.field) < MOST_ON_A_FIELD and len(reader.duel.cards) < MOST_ITEMS // 2


def _make_keywords_known(opponent: Opponent, card: Card) -> None:
    glossary = glossary_of(opponent.all_keywords)
    used = {fold(name) for name, _ in keywords_on(card, glossary)}
    for new in [each for each in opponent.secret_keywords if fold(each.name) in used]:
        opponent.secret_keywords.remove(new)
        opponent.keywords = [*without(opponent.keywords, new.name), new]


def play_judges_card(editor: DuelEditor, duelist: Duelist, card: Card) -> None:
    """Play one of the Judge's cards, and remember it for the next meeting."""
    opponent = editor.person(duelist)
    assert isinstance(opponent, Opponent)
    limits = f"A field holds {MOST_ON_A_FIELD} cards, and a duel {MOST_ITEMS // 2}."
    editor.play.need(has_room(editor, duelist), limits)
    if knows_prepared(editor.play.scope):
        _make_keywords_known(opponent, card)
    check_earliest_turn(editor, duelist, card)
    opponent.secret_cards = [each for each in opponent.secret_cards if each != card]
    if card not in opponent.cards:
        opponent.cards = [*without(opponent.cards, card.name), fresh(card)][-MOST_CARDS:]
    for pile in (duelist.hand, duelist.graveyard if editor.can_return(card, duelist) else []):
        for number in pile:
            if editor.card(number) == card:
                pile.remove(number)
                cast(editor, duelist, number)
                return
    cast(editor, duelist, editor.add_card(duelist, fresh(card)))


@actions.action(key="s", who="referee")
def summon(
    table: Table,
    play: Play[Player],
    name: Annotated[str, Text(known=_known_cards)],
    strength: Rank = "",
    keywords: list[AnyKeyword] | None = None,
    *,
    item: IsItem = False,
    does: Effects = None,
    text: OtherText = "",
    at: Annotated[AnyPiece, Asked("Target")] = "",
) -> None:
    """The Judge plays a card, such as Ogre strong piercer=1.

    A known one needs only its name. at= is its target.
    """
    with acting(table, play) as editor:
        duelist = play.need(
            _judges_duelist(editor, play.actor), "None of the Judge's opponents is in this duel."
        )
        check_turn(editor, duelist)
        opponent = editor.person(duelist)
        assert isinstance(opponent, Opponent)
        secret = opponent.secret_cards if knows_prepared(play.scope) else []
        known, effects = secret + opponent.cards, (keywords or []) + (does or [])
        play_judges_card(
            editor, duelist, written_card(play, known, name, strength, item, effects, text)
        )
        resolve_at(editor, at or None, name)
