"""Copying cards, and giving them pictures, from inside the app."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from rulesets.core.actions.forms import Field, FieldChoice
from rulesets.core.actions.options import Option
from rulesets.core.errors import Invalid
from rulesets.core.text import capitalised
from saves.campaign import Campaign
from saves.card_transfer import Workshop
from saves.library import Library
from saves.session import AnySession
from tui.dialogs.files import ask_path
from tui.dialogs.form import FormDialog
from tui.dialogs.menu import Item, Menu
from tui.widgets.screen import AppScreen

Tell = Callable[[str], object]


def _workshop(session: AnySession) -> Workshop:
    return Workshop(session.campaign, session.taken_seat)


def commands(
    screen: AppScreen, library: Library, session: AnySession, then: Tell
) -> Iterator[tuple[str, str, Callable[[], object]]]:
    """The card commands for a board's palette."""
    choose = partial(_choose_picture, screen, session, then)
    yield "Card picture", "Give a card its art, from a file", choose
    yield (
        "Copy cards",
        "A card or a deck, here or to another campaign",
        lambda: screen.show(CopyForm(library, session, then)),
    )


def ask_picture(
    screen: AppScreen, session: AnySession, then: Tell, card: str, holder: str = ""
) -> None:
    shop = _workshop(session)

    def put(path: Path | None) -> None:
        then(shop.set_picture(path, card, holder))

    ask = partial(ask_path, screen, f"Picture file for {card}", put)
    if shop.card(session.table, card, holder).picture:
        items = [Item("Change it", ask, key="c"), Item("Remove it", partial(put, None), key="x")]
        screen.show(Menu(f"Picture of {card}", items))
    else:
        ask()


def _choose_picture(screen: AppScreen, session: AnySession, then: Tell) -> None:
    store, ask = _workshop(session).store, partial(ask_picture, screen, session, then)
    has_owners = store.holder != "deck"
    items = [
        Item(each.label, partial(ask, each.label, each.hint if has_owners else ""), each.hint)
        for each in store.cards(session.table, session.seat)
    ]
    if not items:
        raise Invalid("There are no cards yet.")
    screen.show(Menu("Picture for which card?", items))


class CopyForm(FormDialog):
    """Copies a card or a whole deck, to this campaign or another of the same game."""

    def __init__(
        self, library: Library, session: AnySession, then: Tell, holder: str = "", card: str = ""
    ) -> None:
        super().__init__("Copy cards")
        self._shop, self._then = _workshop(session), then
        self.answers = {"from": holder, "card": card}
        self._here = str(session.campaign.folder)
        self._campaigns = [FieldChoice(self._here, "This campaign")] + [
            FieldChoice(str(each.folder), each.name)
            for each in library.listings()
            if each.heading and each.heading.game == session.game.key
            if each.folder != session.campaign.folder
        ]
        self._targets = {self._here: self._shop}

    def _target(self) -> Workshop:
        folder = self.answers.get("into") or self._here
        if folder not in self._targets:
            self._targets[folder] = Workshop(Campaign(Path(folder)))
        return self._targets[folder]

    def fields(self) -> list[Field]:
        shop, table = self._shop, self._shop.campaign.table
        store, is_box = shop.store, shop.store.holder == "deck"
        holders = [each for each in store.holders(table, shop.seat) if each.offered]
        source = self._choice("from", capitalised(store.holder), holders, not is_box)
        holder = next((h.value for h in holders if (h.id or h.label) == source.answer), None)
        cards = [Option(None, each.label) for each in store.cards(table, shop.seat, holder)]
        card = self._choice("card", "Only this card", cards, False)
        card.about = "Leave it at – to copy the whole deck."
        into = Field("into", "Copy to", "choice", True, choices=self._campaigns)
        into.answer = self.answers.get("into") or self._here
        fields = [source, card, into]
        if not is_box:
            target = self._target()
            takers = [h for h in store.holders(target.campaign.table, target.seat) if h.offered]
            fields.append(self._choice("to", "Who gets them", takers, True))
        if is_box or card.answer:
            fields.append(Field("name", "New name", "text", answer=self.answers.get("name", "")))
        return fields

    def _choice(self, name: str, label: str, options: list[Option], is_required: bool) -> Field:
        choices = [FieldChoice(each.id or each.label, each.label) for each in options]
        answers, given = [each.answer for each in choices], self.answers.get(name, "")
        answer = given if given in answers else answers[0] if is_required and answers else ""
        return Field(name, label, "choice", is_required, answer, choices)

    def accept(self) -> None:
        got = {field.name: field.answer.strip() for field in self.fields()}
        if not (got["from"] or got["card"]):
            raise Invalid(f"Choose a {self._shop.store.holder} or a card.")
        target, name, to = self._target(), got.get("name", ""), got.get("to", "")
        said = self._shop.copy(target, got["from"], got["card"], name, to)
        where = "" if target is self._shop else f"In {target.campaign.name}: "
        self.close(partial(self._then, where + said))
