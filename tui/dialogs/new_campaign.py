"""The forms for a new campaign: its players, and its house rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from rulesets.core.actions.forms import Field, FieldChoice, field_for
from rulesets.core.actions.permissions import referee_title
from rulesets.core.actions.scope import Scope
from rulesets.core.game.base import AnyGame
from rulesets.core.game.start import Setup, decks_for, house_rules_from
from rulesets.core.text import spelled
from saves.campaign import Campaign
from saves.library import Library
from tui.dialogs.fields import LineRow
from tui.dialogs.form import FormDialog

_NO_DECK = "-"


class NewCampaignForm(FormDialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "Start", priority=True),
        Binding("ctrl+r", "house_rules", "House rules", key_display="^R"),
    ]

    def __init__(self, library: Library, game: AnyGame, then: Callable[[Campaign], None]) -> None:
        super().__init__(f"New campaign: {game.title}")
        self.library, self.game, self._then = library, game, then
        self._rules: list[str] = []

    @property
    def _names(self) -> list[str]:
        return [name.strip() for name in self.answers.get("players", "").split(",") if name.strip()]

    def _names_or(self, *stand_ins: str) -> list[str]:
        names = self._names[: self.game.most_players]
        return [*names, *stand_ins[len(names) :]]

    def fields(self) -> list[Field]:
        game = self.game
        more = "" if game.has_starter else " More can join later."
        if game.referee:
            more += f" Leave out the {referee_title(game.referee)}, who has no character."
        fields = [
            Field("players", "Players", "text", True, example="names, with commas between them"),
            Field("name", "Campaign name", "text", True, example=game.title),
        ]
        fields[0].about = f"Type the names, then press Enter to start.{more}"
        fields[1].about = "What the home screen calls it."
        if game.has_starter:
            names = self._names_or("the first named", "the second named")
            choices = [FieldChoice(str(n), name) for n, name in enumerate(names)]
            choices.append(FieldChoice("coin", "a coin decides"))
            fields.append(Field("starter", "Who starts", "choice", True, "0", choices))
        if game.can_deal:
            choices = [FieldChoice("no", "real cards"), FieldChoice("yes", "dealt by Tableside")]
            fields.append(Field("dealt", "Cards", "choice", True, "no", choices))
        fields += self._deck_fields()
        if short := game.short_game:
            choices = [
                FieldChoice("short", f"short: {short.about}"),
                FieldChoice("published", "as published"),
            ]
            fields.append(Field("length", "Length", "choice", True, "short", choices))
        for field in fields:
            answer = self.answers.get(field.name, field.answer)
            if not field.choices or answer in (each.answer for each in field.choices):
                field.answer = answer
        return fields

    def _deck_fields(self) -> list[Field]:
        starters, is_dealt = self.game.starter_decks(), self.answers.get("dealt") == "yes"
        if not starters:
            return []
        choices = [FieldChoice(each.label, each.label) for each in starters]
        choices[:0] = [] if is_dealt else [FieldChoice(_NO_DECK, "their own cards")]
        owners = self._names_or("First named", "Second named")
        decks = decks_for(self.game, (), len(owners), is_dealt)
        about = "A starter deck. One of your own can be written up and brought later."
        return [
            Field(
                f"deck{n}",
                f"{owner}'s deck",
                "choice",
                True,
                deck or _NO_DECK,
                choices,
                about=about,
            )
            for n, (owner, deck) in enumerate(zip(owners, decks, strict=True))
        ]

    @property
    def _is_short(self) -> bool:
        return bool(self.game.short_game) and self.answers.get("length") != "published"

    def accept(self) -> None:
        names = self._names
        if 0 < len(names) < self.game.fewest_players:  # Enter after one name asks for the next
            row = self.rows["players"]
            assert isinstance(row, LineRow)
            row.entry.value = f"{', '.join(names)}, "
            row.entry.focus().action_end()
            return
        answers = {each.name: each.answer for each in self.fields()}
        decks = [answer for name, answer in answers.items() if name.startswith("deck")]
        starter = answers.get("starter", "0")
        first = 0 if starter == "coin" else int(starter)
        setup = Setup(
            names[first:] + names[:first],
            self._rules,
            dealt=self.answers.get("dealt") == "yes",
            coin=starter == "coin",
            decks=["" if each == _NO_DECK else each for each in decks[first:] + decks[:first]],
            short=self._is_short,
        )
        name = self.answers.get("name", "").strip() or self.library.free_name(self.game.title)
        self.close(partial(self._then, self.library.create(self.game, name, setup)))

    def action_house_rules(self) -> None:
        short = self.game.short_game
        defaults = short.rules if short and self._is_short else ()
        self.show(HouseRulesForm(self.game, self._rules, defaults))


class HouseRulesForm(FormDialog):
    def __init__(self, game: AnyGame, settings: list[str], defaults: Sequence[str] = ()) -> None:
        """`settings`, each `KEY=VALUE`, are changed in place."""
        super().__init__("House rules, which can also be changed later")
        self.game, self._settings = game, settings
        self._defaults = house_rules_from(game, defaults)
        self.answers = dict(each.split("=", 1) for each in settings)

    def fields(self) -> list[Field]:
        fields = []
        for rule in self.game.house_rules:
            field = field_for(rule.kind, Scope(self.game, None, None), rule.key)
            field.label, field.about, field.is_required = rule.label, rule.help, True
            field.answer = self.answers.get(rule.key, spelled(rule.value(self._defaults)))
            fields.append(field)
        return fields

    def accept(self) -> None:
        settings = [f"{key}={value}" for key, value in self.answers.items() if value.strip()]
        house_rules_from(self.game, settings)
        self._settings[:] = settings
        self.close()
