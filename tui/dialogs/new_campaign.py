"""Starting a campaign."""

from collections.abc import Callable

from rulesets.core.actions.kinds import SWITCH, Pick
from rulesets.core.actions.scope import Scope
from rulesets.core.game.base import AnyGame
from rulesets.core.game.start import Setup
from rulesets.core.text import spelled
from saves.campaign import Campaign
from saves.library import Library
from tui.dialogs.fields import Field, field_for
from tui.dialogs.form import Form

_STARTERS = Pick("starter", ["first named", "second named", "coin flip"])


class NewCampaignForm(Form):
    def __init__(self, library: Library, game: AnyGame, then: Callable[[Campaign], None]) -> None:
        self.library, self.game, self.then = library, game, then
        scope = Scope(game, None, None)
        self.players = Field(
            "Players",
            "Enter starts the game. The house rules below can be changed later too.",
            placeholder="names, with commas between them",
        )
        self.name = Field("Campaign name", "What the home screen shows.", placeholder=game.title)
        self.starter = field_for(_STARTERS, scope, "Who starts", "Name them, or let a coin decide.")
        dealing = "Yes has Tableside shuffle and deal. No is for real cards."
        self.dealt = field_for(SWITCH, scope, "Dealt", dealing, "no")
        self.rules = [
            field_for(rule.kind, scope, rule.key, f"House rule: {rule.help}", spelled(rule.default))
            for rule in game.house_rules
        ]
        optional = ([self.starter] if game.has_starter else []) + (
            [self.dealt] if game.can_deal else []
        )
        fields = [self.players, self.name, *optional, *self.rules]
        super().__init__(f"New campaign: {game.title}", "Start", fields)

    def accept(self) -> None:
        names = [name for name in self.players.word.split(",") if name.strip()]
        if 0 < len(names) < self.game.fewest_players:  # Enter after one name asks for the next
            self.players.editor.replace(f"{','.join(names)}, ")
            self.index = 0
        setup = Setup(
            names[::-1] if "second" in self.starter.word else names,
            [f"{field.label}={field.word}" for field in self.rules if field.word],
            dealt=self.dealt.word == "yes",
            coin="coin" in self.starter.word,
        )
        name = self.name.word or self.library.free_name(self.game.title)
        self.then(self.library.create(self.game, name, setup))
