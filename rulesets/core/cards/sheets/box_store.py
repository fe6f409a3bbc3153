"""A card box's side of bringing cards in and taking them out."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import asdict

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.box import (
    LARGEST_DECK,
    LONGEST_CARD_TEXT,
    MOST_COPIES,
    AnyBoxTable,
    CardBox,
    Copies,
    Deck,
)
from rulesets.core.cards.deck_files import CardAdder, new_deck
from rulesets.core.cards.sheets.cells import words_of
from rulesets.core.cards.sheets.store import Batch, CardStore, Entry, Values, for_each, some
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted, fold, named, nearest, unaccented
from rulesets.core.view import Cell

MOST_DECKS = 100
_MOST_READ = 100
"""Reading a card's text takes far longer than importing it, so a longer sheet is not read."""


class BoxStore(CardStore[AnyBoxTable]):
    box: CardBox[Any]

    def fields_from(self, values: Values, old: Any) -> Values:
        """A game turns its extra columns into a card's fields. `old` is the card being updated."""
        return values

    def holders(self, table: AnyBoxTable, seat: Seat) -> list[Option]:
        return list(self.box.pieces(table))

    def contents(self, table: AnyBoxTable, seat: Seat, holder: Any) -> Batch:
        entries = [Entry(each.name, each.copies, card=self._bare(each)) for each in holder.cards]
        entries += [Entry(each.name, each.copies) for each in holder.names_only]
        return Batch(holder.name, entries, holder.about)

    def cards(self, table: AnyBoxTable, seat: Seat, holder: Any = None) -> list[Option]:
        held = holder and {fold(each.name) for each in holder.cards}
        return [each for each in self.box.options(table) if not holder or fold(each.label) in held]

    def names(self, table: AnyBoxTable, seat: Seat) -> Iterable[str]:
        return (each.name for each in (*table.cards, *self._starter_cards().values()))

    def values(self, table: AnyBoxTable, card: Any) -> Mapping[str, Cell]:
        values: Values = to_builtins(card)
        return values

    def namesakes(self, table: AnyBoxTable, seat: Seat, batch: Batch, to: str) -> list[str]:
        decks = [_deck_called(table, name) for name in _by_deck(batch, to)]
        index = self.box.index(table)
        cards = [index.get(fold(each.name)) for each in batch.entries if not each.is_name_only]
        return [each.name for each in filter(None, decks if any(decks) else cards)]

    def take_in(
        self, table: AnyBoxTable, play: Play[Player], batch: Batch, to: str, update: bool
    ) -> str:
        play.need(
            not update or self.namesakes(table, play.seat, batch, to),
            "None of its cards or decks is here to update. To add them, leave out --update.",
        )
        decks = _by_deck(batch, to)
        olds = {name: _deck_called(table, name) if update else None for name in decks}
        adder = CardAdder(self.box, table, (e.name for e in batch.entries if not e.is_name_only))
        names = self._add_cards(adder, play, batch, [*filter(None, olds.values())], update)
        for name, entries in decks.items():
            counts = Counter[str]()
            for each in entries:
                counts[names[fold(each.name)]] += each.copies
            self._list(table, play, name, +counts, olds[name], batch.about)
        play.said += adder.remarks()
        if len(names) <= _MOST_READ:
            play.said += self.box.remarks_on_reminders(map(adder.find, names.values()), some)
        unknown = [name for name in names.values() if fold(name) not in adder.index]
        if unknown:
            guess = nearest(unknown[0], self.names(table, play.seat)) if len(unknown) == 1 else ""
            play.say(f"Known only by name so far: {some(unknown)}.{guess}")
        return ""

    def _add_cards(
        self, adder: CardAdder, play: Play[Player], batch: Batch, olds: list[Deck], update: bool
    ) -> dict[str, str]:
        """Gives the name that each card has here."""
        numbered, first = _numbered(olds, batch), dict[str, tuple[Entry, Any]]()

        def old_card(name: str) -> Any:
            return adder.find(numbered.get(fold(name), name)) if update else None

        def read(entry: Entry) -> None:
            card = self._card(entry, old_card(entry.name))
            other, its = first.setdefault(fold(entry.name), (entry, card))
            if asdict(card) | {"name": its.name} != asdict(its):
                raise Invalid(f"{entry.name} is in {other.where} too, and is not the same there")

        for_each((each for each in batch.entries if not each.is_name_only), read)
        names, changed, before = dict[str, str](), list[str](), len(adder.table.cards)
        for key, (entry, card) in first.items():
            if old := old_card(entry.name):
                changed += [old.name] * (old != card)
                for field, value in asdict(card).items():
                    setattr(old, field, value)
            names[key] = old.name if old else adder.add(card)
        starters = self._starter_cards()
        for entry in (each for each in batch.entries if each.is_name_only):
            key, starter = fold(entry.name), starters.get(unaccented(entry.name))
            card = adder.find(names.get(key) or numbered.get(key, entry.name))
            card = card or (starter and adder.find(adder.add(self._bare(starter))))
            names.setdefault(key, card.name if card else entry.name)
            if card and entry.picture not in ("", card.picture) and (update or not card.picture):
                card.picture = entry.picture
                changed.append(card.name)
        added = len(adder.table.cards) - before
        play.said += [f"{counted(added, 'new card')} remembered."] if added else []
        play.said += [f"Changed: {some(changed)}."] if changed else []
        play.said += ["No card has changed."] if update and not (added or changed) else []
        return names

    def _card(self, entry: Entry, old: Any) -> Any:
        """A card being updated keeps whatever the sheet has no column for."""
        if entry.card:
            return entry.card
        given = self.fields_from(dict(entry.values), old)
        kept = to_builtins(old) if old else {"name": entry.name}
        kind = given.get("kind", kept.get("kind"))
        if not kind:
            kinds = next(each.choices for each in self.columns if each.field == "kind")
            raise Invalid(f"{entry.name} needs a kind, such as {next(iter(kinds.values()))}")
        its = {"name", "kind", "text", "picture", *self.box.fields(str(kind))}
        kept = {k: v for k, v in kept.items() if k in its or kind == kept.get("kind")}
        # Designers put 0 in the columns that a kind has no use for.
        fields = {k: v for k, v in (kept | given).items() if v is not None and (v or k in its)}
        if len(str(fields.get("text", ""))) > LONGEST_CARD_TEXT:
            raise Invalid(f"a card's text has {LONGEST_CARD_TEXT:,} characters at most")
        card = convert(fields, self.box.card_type)
        card.picture = entry.picture or card.picture
        if flaw := self.box.flaw(card):
            raise Invalid(flaw.partition(". ")[0])  # the rest is advice for a typed line
        return card

    def _list(
        self,
        table: AnyBoxTable,
        play: Play[Player],
        name: str,
        counts: Counter[str],
        old: Deck | None,
        about: str,
    ) -> None:
        if counts.total() > LARGEST_DECK:
            play.say(f"A deck holds {LARGEST_DECK} cards at most, so {name} is not listed as one.")
            return
        for card, copies in counts.items():
            play.need(copies <= MOST_COPIES, f"A deck holds {MOST_COPIES} of {card} at most.")
        deck = old or new_deck(table, name, about)
        were = {each.name: each.copies for each in deck.cards}
        deck.cards = [Copies(card, copies) for card, copies in counts.items()]
        if not old:
            play.say(f"A deck is added. {self.box.verdict(table, deck)}")
        elif were != counts:
            changes = [(card, were.get(card, 0), counts[card]) for card in were | counts]
            moved = some(f"{card} {was} → {now}" for card, was, now in changes if was != now)
            play.say(f"Copies: {moved}. {self.box.verdict(table, deck)}")

    def _bare(self, listed: Any) -> Any:
        return convert(listed, self.box.card_type, from_attributes=True)

    def _starter_cards(self) -> dict[str, Any]:
        return {unaccented(card.name): card for deck in self.box.starters for card in deck.cards}


def _by_deck(batch: Batch, to: str) -> dict[str, list[Entry]]:
    decks, spellings = dict[str, list[Entry]](), dict[str, str]()
    for each in batch.entries:
        if each.copies and (name := to or each.deck or batch.name):
            decks.setdefault(spellings.setdefault(fold(name), name), []).append(each)
    if len(decks) > MOST_DECKS:
        raise Invalid(f"A sheet holds {MOST_DECKS} decks at most.")
    return decks


def _deck_called(table: AnyBoxTable, name: str) -> Deck | None:
    """A file's name often has hyphens where the deck's has spaces."""
    words = words_of(name)
    alike = (each for each in table.decks if words and words_of(each.name) == words)
    return named(table.decks, name) or next(alike, None)


def _numbered(decks: list[Deck], batch: Batch) -> dict[str, str]:
    """The sheet's Jab is its deck's `Jab (2)`, if there was another Jab when it first came."""
    held = [each.name for deck in decks for each in deck.cards]
    in_sheet, in_decks = {fold(each.name) for each in batch.entries}, set(map(fold, held))
    plain = {fold(re.sub(r" \(\d+\)$", "", n)): n for n in held if fold(n) not in in_sheet}
    return {key: name for key, name in plain.items() if key not in in_decks}
