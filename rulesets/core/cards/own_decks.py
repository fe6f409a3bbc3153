"""Decks that belong to players: bringing one, dealing it, and which cards are a player's own."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards import piles
from rulesets.core.cards.box import C, CardBox, Deck, PackedDeck, box_of
from rulesets.core.cards.piles import DeckHolder
from rulesets.core.common.match import M, Match, MatchGame
from rulesets.core.game.base import game_of
from rulesets.core.game.start import read_value
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted, fold, listed, named
from rulesets.core.view import Cards, Face

actions = Actions()


class DeckGame(MatchGame[M]):
    """Its players are `DeckHolder`s, its `exportable` is a `CardBox`, and it lists `actions`."""

    can_deal = True

    def deal(self, table: M, play: Play[Player], holder: Any) -> None:
        """Deal from a freshly shuffled draw pile, as a game starts."""
        raise NotImplementedError

    def has_begun(self, table: M, holder: Any) -> bool:
        """Whether this player has done anything in this game, after which a deal stands."""
        raise NotImplementedError

    def deck_brought(self, table: M, play: Play[Player], holder: Any) -> None:
        """With real cards or dealt ones, before any deal."""

    def face_down(self, table: M, holder: Any) -> list[str]:
        """A sentence for each of this player's cards on the table that only they may know."""
        return []

    def starter_decks(self) -> list[Option]:
        assert isinstance(self.exportable, CardBox)
        return [_starter_option(each) for each in self.exportable.starters]

    def bring_decks(self, table: M, play: Play[Player], names: Sequence[str]) -> None:
        for holder, name in zip(table.players, names, strict=True):
            if name:
                _bring(table, play, holder, read_value(_DECK, name, play.scope))

    def switch_cards(self, table: M, play: Play[Player]) -> None:
        """Only between games, since Tableside does not know where real cards lie."""
        is_between = table.over or not any(self.has_begun(table, each) for each in table.players)
        play.need(is_between, "Switch between real and dealt cards when this game is over.")
        for holder in table.players:
            for pile in holder.piles():
                pile.clear()
            if table.dealt and not holder.deck:
                taken = {each.deck for each in table.players}
                spare = next(each for each in self.starter_decks() if each.label not in taken)
                _bring(table, play, holder, read_value(_DECK, spare.label, play.scope))
            elif not table.over:
                deal_afresh(table, play, holder)


def deck_of(table: Any, holder: DeckHolder) -> Deck | None:
    return named(table.decks, holder.deck)


def brought_cards(box: CardBox[C], table: Any, holder: DeckHolder, *kinds: str) -> list[C]:
    """The deck's cards that are written up, each once. With `kinds`, only cards of those."""
    contents = box.contents(table, deck) if (deck := deck_of(table, holder)) else []
    return [card for _, card in contents if card and (not kinds or card.kind in kinds)]


def playable_cards(box: CardBox[C], table: Any, holder: DeckHolder, seat: Seat) -> list[C]:
    """What to offer as this player's: the hand in its owner's seat, or else the deck.

    With no deck it is every remembered card.
    """
    if table.dealt and seat.owns(holder.id):
        index = box.index(table)
        return [index[key] for key in dict.fromkeys(map(fold, holder.hand)) if key in index]
    return brought_cards(box, table, holder) if deck_of(table, holder) else list(table.cards)


def hand_id(holder: DeckHolder, card: str) -> str:
    return f"{holder.id}.hand.{fold(card)}"


def hand_section(box: CardBox[C], table: Any, holder: DeckHolder, seat: Seat) -> list[Cards]:
    """A seat's own dealt hand, or with real cards its own deck. Copies of a card share a face."""
    if not (seat.owns(holder.id) and (table.dealt or deck_of(table, holder))):
        return []
    index = box.index(table)
    names = holder.hand if table.dealt else [c.name for c in brought_cards(box, table, holder)]
    faces = []
    for name, copies in Counter(names).items():
        face = box.face(index[fold(name)]) if fold(name) in index else Face(name)
        title = face.title + (f" (×{copies})" if copies > 1 else "")
        faces.append(replace(face, title=title, id=hand_id(holder, name)))
    title = "Your hand" if table.dealt else f"Your deck: {holder.deck}"
    return [Cards(title, faces, id=f"{holder.id}.hand", owner=holder.id)]


def deal_afresh(table: Any, play: Play[Player], holder: DeckHolder) -> None:
    """Gather, shuffle and deal a player's deck. With real cards it does nothing."""
    if not table.dealt:
        return
    box, deck, game = box_of(play), deck_of(table, holder), _game(play)
    for pile in holder.piles():
        pile.clear()
    contents = box.contents(table, deck) if deck else []
    names = [
        card.name if card else each.name
        for each, card in contents
        if box.is_shuffled_in(card)
        for _ in range(each.copies)
    ]
    piles.shuffle_in(play, holder, names)
    game.deal(table, play, holder)


def _starter_option(starter: PackedDeck[Any]) -> Option:
    return Option(starter, starter.name, aliases=starter.name.split()[-1:], hint=starter.about)


def _decks(scope: AnyScope) -> list[Option]:
    box, taken = box_of(scope), {fold(deck.name) for deck in scope.table.decks}
    short = {fold(each.name): each.name.split()[-1:] for each in box.starters}

    def option(deck: Deck | PackedDeck[Any]) -> Option:
        aliases = [each for each in short.get(fold(deck.name), ()) if fold(each) not in taken]
        return Option(deck, deck.name, aliases=aliases, hint=deck.about)

    return [option(each) for each in (*scope.table.decks, *box.unused_starters(scope.table))]


_DECK = Pick("deck", _decks)


@actions.action(label="Bring a deck")
def bring(
    table: Match,
    play: Play[DeckHolder],
    deck: Annotated[Deck | PackedDeck[Any], _DECK, Asked("Deck")],
) -> None:
    """Choose the deck that you play.

    It may be one of this campaign's, or a starter. Its cards are then offered.
    """
    holder = play.actor
    if table.dealt and not table.over:
        play.rule(
            not _game(play).has_begun(table, holder),
            f"{holder.name} has begun this game. Change decks when it is over.",
        )
    _bring(table, play, holder, deck)


@actions.action(question=True, hand_of=lambda scope: scope.actor, label="Look at your hand")
def hand(table: Match, play: Play[DeckHolder]) -> None:
    """Look at your hidden cards. This is not logged."""
    holder, box = play.actor, box_of(play)
    face_down = _game(play).face_down(table, holder)
    play.need(table.dealt or face_down, "With real cards, Tableside holds no hand.")
    index = box.index(table)  # type: ignore[arg-type]
    count = counted(len(holder.hand), "card")
    held = [f"{holder.name} holds {count}."] if table.dealt else []
    play.answer(", ".join(holder.hand) or None, "\n".join([*face_down, *held]))
    for name, copies in Counter(holder.hand).items():
        card = index.get(fold(name))
        about = f": {box.described(card)}. {card.text}".rstrip() if card else "."
        play.say(f"{name}{f' (×{copies})' if copies > 1 else ''}{about}")


def _bring(
    table: Any, play: Play[Player], holder: DeckHolder, deck: Deck | PackedDeck[Any]
) -> None:
    box = box_of(play)
    if not isinstance(deck, Deck):
        said = len(play.said)
        box.add(table, play, deck)
        if [each.name for each in table.decks[-1].cards] == [each.name for each in deck.cards]:
            del play.said[said:]  # it is worth saying only if a card took another name
        deck = table.decks[-1]
    assert isinstance(deck, Deck)
    holder.deck = deck.name
    play.say(f"{holder.name} brings {deck.name}.")
    if box.faults(table, deck):
        play.say(box.verdict(table, deck))
    if unknown := [each.name for each, card in box.contents(table, deck) if card is None]:
        play.say(f"Known only by name so far: {listed(unknown)}.")
    _game(play).deck_brought(table, play, holder)
    if not table.over:
        deal_afresh(table, play, holder)


def _game(play: Play[Player]) -> DeckGame[Any]:
    game = game_of(play.scope)
    assert isinstance(game, DeckGame)
    return game
