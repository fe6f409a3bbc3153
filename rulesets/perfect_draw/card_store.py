"""Importing and exporting the cards of a character or an opponent."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from msgspec import convert, to_builtins
from msgspec.structs import asdict, replace

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.sheets.cells import Column
from rulesets.core.cards.sheets.columns import COPIES, NAME, PICTURE, kind_column, text_column
from rulesets.core.cards.sheets.store import Batch, CardStore, Entry, for_each, picked, some
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import LONGEST_TEXT, MOST_ITEMS, Player, free_names
from rulesets.core.text import counted, fold, nearest, unaccented
from rulesets.core.view import Cell
from rulesets.perfect_draw.cards.abilities import Glossary, printed, unprinted
from rulesets.perfect_draw.cards.content import fresh, premades
from rulesets.perfect_draw.cards.records import STRENGTHS, Card, CardType
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.duel.actions.opponents import MOST_CARDS
from rulesets.perfect_draw.judge.decks import glossary_for
from rulesets.perfect_draw.sheet.costing import ep_left, with_suggested_rating
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import Table

Holder = Character | Opponent
_POINTS = ("powerful", "versatile", "consistent")
_UNRATED = {"powerful": 0, "versatile": 0, "consistent": False}


class Decks(CardStore[Table]):
    holder = "character"
    columns = (
        NAME,
        COPIES,
        kind_column({kind: kind for kind in get_args(CardType)}),
        Column("strength", "Strength", "choice", "str, power", choices={s: s for s in STRENGTHS}),
        Column("ace", "Ace", "switch", "is ace, ace card", choices={"ace": "ace"}),
        text_column(LONGEST_TEXT),
        Column(
            "appearance", "Looks", "text", "look, appearance, art description", most=LONGEST_TEXT
        ),
        Column("powerful", "Powerful", "number", most=99),
        Column("versatile", "Versatile", "number", most=99),
        Column("consistent", "Consistent", "switch"),
        Column("weakness", "Weakness", "number", most=2),
        Column("gimmick", "Gimmick", "switch"),
        PICTURE,
    )
    exported = tuple(each.field for each in columns if each not in (COPIES, PICTURE))

    def holders(self, table: Table, seat: Seat) -> list[Option]:
        """The shared window may name an opponent, but is offered none."""
        opponents = table.opponents if seat.runs_the_table else []
        return [
            *(Option(c, c.name, c.id, offered=seat.acts_for(c.id)) for c in table.players),
            *(Option(o, o.name, o.id, offered=seat.is_referee) for o in opponents),
        ]

    def contents(self, table: Table, seat: Seat, holder: Holder) -> Batch:
        cards = holder.deck if isinstance(holder, Opponent) else holder.cards
        return Batch(holder.name, [Entry(each.name, card=each) for each in cards])

    def cards(self, table: Table, seat: Seat, holder: Holder | None = None) -> list[Option]:
        holders = [holder] if holder else [o.value for o in self.holders(table, seat) if o.offered]
        return [
            Option(card, card.name, hint=who.name)
            for who in holders
            for card in (*_all_cards(who), *getattr(who, "staples", ()))
        ]

    def names(self, table: Table, seat: Seat) -> Iterable[str]:
        held = (card.name for who in table.players for card in who.all_cards)
        return (*held, *(each.card.name for each in premades().values()))

    def values(self, table: Table, card: Card) -> Mapping[str, Cell]:
        """A suggested rating is exported blank, so that an import prices the card from its text."""
        values = asdict(card) | {"kind": card.type}
        values["text"] = printed(card) if unprinted(card) else card.text
        return values | (dict.fromkeys((*_POINTS, "weakness")) if card.suggested else {})

    def namesakes(self, table: Table, seat: Seat, batch: Batch, to: str) -> list[str]:
        held = {fold(each.name) for each in _all_cards(self._receiver(table, seat, to))}
        return [each.name for each in batch.entries if fold(each.name) in held]

    def take_in(self, table: Table, play: Play[Player], batch: Batch, to: str, update: bool) -> str:
        who = self._receiver(table, play.seat, to)
        if isinstance(who, Character):
            play.need_own(who)
        play.need(
            not update or self.namesakes(table, play.seat, batch, to),
            f"{who.name} has none of these cards to update. To add them, leave out --update.",
        )
        said = _put_in(table, who, batch, update)
        if isinstance(who, Opponent):
            play.say("The Judge prepares some cards.")
            return " ".join(said)
        play.said += said
        if (aces := sum(each.ace for each in who.cards)) > who.most_aces:
            play.say(f"The deck has {aces} Aces, and should have {who.most_aces}.")
        if table.is_in_duel(who):
            play.say("This duel goes on with the cards that it began with.")
        return ""

    def set_picture(self, table: Table, play: Play[Player], card: Any, picture: str) -> None:
        holders = (each.value for each in self.holders(table, play.seat))
        who = next(
            w for w in holders if any(o.value is card for o in self.cards(table, play.seat, w))
        )
        if isinstance(who, Opponent):
            card.picture = picture
            play.say("The Judge changes a card's picture.")
        else:
            play.need_own(who)
            super().set_picture(table, play, card, picture)

    def _receiver(self, table: Table, seat: Seat, to: str) -> Holder:
        if to or seat.is_player:
            who: Holder = picked("character", self.holders(table, seat), to or seat.id).value
            return who
        if not table.players:
            raise Invalid("The party is empty, so there is no deck for these cards yet.")
        if len(table.players) > 1:
            raise Invalid("Whose cards are they? Say so with --character.")
        return table.players[0]


def _all_cards(who: Holder) -> list[Card]:
    return who.all_cards if isinstance(who, Character) else who.deck


def _put_in(table: Table, who: Holder, batch: Batch, update: bool) -> list[str]:
    """Add or update a batch's cards. Those it leaves out stay, since many are made in play."""
    held = {fold(each.name): each for each in _all_cards(who)}
    if isinstance(who, Opponent):
        pile, most, glossary = who.secret_cards, MOST_CARDS, glossary_for(table, who, True)
    else:
        pile, most, glossary = who.cards, MOST_ITEMS, table.glossary(who.id)
    too_many = Invalid(f"{who.name} can have {most:,} cards at most.")
    if len(held.keys() | {fold(each.name) for each in batch.entries}) > most:
        raise too_many
    first = dict[str, tuple[Entry, Card]]()

    def read(entry: Entry) -> None:
        old = held.get(fold(entry.name)) if update or entry.is_name_only else None
        card = _card(table, entry, old, glossary)
        other, its = first.setdefault(fold(entry.name), (entry, card))
        if replace(card, name=its.name) != its:
            raise Invalid(f"{entry.name} is in {other.where} too, and is not the same there")

    for_each((each for each in batch.entries if each.copies), read)
    added, changed, renamed = list[Card](), list[Card](), list[str]()
    for key, (_, card) in first.items():
        old = held.get(key)
        if old and update:
            if old != card:
                changed.append(card)
                _change(who, old, card)
        elif not (old and _reads_the_same(old, card)):
            card.name = next(free_names(card.name, held))
            renamed += [card.name] * bool(old)
            held[fold(card.name)] = card
            added.append(card)
    if len(held) > most:
        raise too_many
    pile += added
    return _report(who, batch, added, changed, renamed)


def _change(who: Holder, old: Card, new: Card) -> None:
    """Update a card. For an opponent's played card, the new version is kept as a secret one."""
    if isinstance(who, Opponent) and any(each is old for each in who.cards):
        who.secret_cards.append(new)
    else:
        for field, value in asdict(new).items():
            setattr(old, field, value)


def _report(
    who: Holder, batch: Batch, added: list[Card], changed: list[Card], renamed: list[str]
) -> list[str]:
    copies = Counter[str]()
    for entry in batch.entries:
        copies[entry.name] += entry.copies
    remarks = {
        f"{who.name} adds {counted(len(added), 'card')}": [
            f"{each.name} (an Ace)" if each.ace else each.name for each in added
        ],
        f"{who.name} changes": [each.name for each in changed],
        "Numbered, since a different card has the name": renamed,
        "Over their EP, and still to be costed": [c.name for c in added + changed if c.unbalanced],
        "A deck has one of each, whatever the sheet says of": [
            n for n, c in copies.items() if c > 1
        ],
        "Left out, with no copies": [name for name, count in copies.items() if not count],
    }
    said = [f"{words}: {some(names)}." for words, names in remarks.items() if names]
    return said if added or changed else [f"{who.name} has those cards already."]


def _reads_the_same(old: Card, new: Card) -> bool:
    is_same_art = new.picture in ("", old.picture)
    return is_same_art and (old.kind, old.ace, _words(old)) == (new.kind, new.ace, _words(new))


def _words(card: Card) -> str:
    return " ".join(printed(card).split())


@cache
def _premades() -> dict[str, Card]:
    return {unaccented(each.card.name): each.card for each in premades().values()}


@cache
def _premades_by_words() -> dict[tuple[str, str], Card]:
    return {(card.kind, words): card for card in _premades().values() if (words := _words(card))}


def _card(table: Table, entry: Entry, old: Card | None, glossary: Glossary) -> Card:
    if entry.card:
        if not isinstance(entry.card, Card):
            raise Invalid(f"{entry.name} is a staple, which is taken on the sheet and not copied")
        return replace(fresh(entry.card), lender="")
    if entry.is_name_only:
        by_name = _premades()
        if not (known := old or by_name.get(unaccented(entry.name))):
            guess = nearest(entry.name, (each.name for each in by_name.values()))
            raise Invalid(f"{entry.name} is not a premade card, so it needs a kind.{guess}")
        return replace(fresh(known), picture=entry.picture or known.picture)
    values = {"type" if field == "kind" else field: value for field, value in entry.values.items()}
    if values.get("type") == "invocation":
        values.setdefault("strength", None)
    fields = (to_builtins(old) if old else {"name": entry.name}) | values
    if not fields.get("type"):
        raise Invalid(f"{entry.name} needs a kind: warrior, item or invocation")
    card = convert({field: value for field, value in fields.items() if value is not None}, Card)
    card.picture = entry.picture or card.picture
    if card.type == "invocation" and card.strength:
        raise Invalid(f"{entry.name} is an invocation, which has no strength")
    if card.type != "invocation" and not card.strength:
        raise Invalid(f"{entry.name} needs a strength: weak, normal or strong")
    return _rated(table, card, entry, old, glossary)


def _rated(table: Table, card: Card, entry: Entry, old: Card | None, glossary: Glossary) -> Card:
    """Give a card its effects and rating, from an older or premade card with the same text."""
    words = " ".join(plain(card.text).split())
    model = _premades_by_words().get((card.kind, words))
    for each in filter(None, (_premades().get(unaccented(card.name)), old)):
        if each.kind == card.kind and words in (_words(each), plain(each.text)):
            model = each
    card.effects, card.premade = (list(model.effects), model.premade) if model else ([], "")
    card.text = model.text if model and card.text == printed(model) else card.text
    weakness = entry.values.get("weakness")
    points = {k: v for k in _POINTS if (v := entry.values.get(k)) is not None and v is not False}
    if points:
        card = replace(card, suggested=False, **(_UNRATED | points))
    elif model and not model.suggested:
        card = replace(card, **{k: getattr(model, k) for k in (*_POINTS, "suggested")})
        card.weakness = model.weakness if weakness is None else card.weakness
    else:
        card = with_suggested_rating(card, glossary, None if weakness is None else card.weakness)
    if not (model and replace(card, name=model.name, picture=model.picture) == model):
        card.unbalanced = not card.premade and ep_left(card, table.rules) < 0
    return card


STORE = Decks()
