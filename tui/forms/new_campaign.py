"""Starting a campaign."""

from collections.abc import Callable, Iterator

from rulesets.core.game import AnyGame
from rulesets.core.kinds import SWITCH, Option, Pick, Scope
from rulesets.core.start import Setup
from rulesets.core.text import spelled
from saves.campaign import Campaign
from saves.library import Library
from tui.forms.fields import Field, control_for, text_box
from tui.forms.form import Form

_STARTERS = Pick(
    "starter",
    [Option(each, each) for each in ("first named", "second named", "coin flip")],
)


class NewCampaignForm(Form):
    def __init__(self, library: Library, game: AnyGame, then: Callable[[Campaign], None]) -> None:
        super().__init__(f"New campaign: {game.title}", "Start")
        self.library, self.game, self.then = library, game, then
        scope = Scope(game, None, None)
        self.default_name = library.free_name(game.title)
        self.players = Field(
            "Players",
            text_box(placeholder="names, with commas between them"),
            "Enter starts the game. House rules, below, can be changed later too.",
        )
        self.campaign_name = Field(
            "Campaign name", text_box(placeholder=self.default_name), "What the home screen shows."
        )
        self.starter = Field(
            "Who starts", control_for(_STARTERS, scope, may_be_blank=False), "Or let a coin decide."
        )
        self.dealt = Field(
            "Dealt",
            control_for(SWITCH, scope, "no", may_be_blank=False),
            "Tableside shuffles and deals. Leave this off to play with real cards.",
        )
        self.rules = [
            Field(rule.key, control_for(rule.kind, scope, spelled(rule.default), False), rule.help)
            for rule in game.house_rules
        ]

    def fields(self) -> Iterator[Field]:
        yield from (self.players, self.campaign_name)
        if self.game.has_starter:
            yield self.starter
        if self.game.can_deal:
            yield self.dealt
        yield from self.rules

    def accept(self) -> None:
        names = [name for name in self.players.word.split(",") if name.strip()]
        starter = self.starter.word if self.game.has_starter else ""
        setup = Setup(
            names[::-1] if "second" in starter else names,
            [f"{field.label}={field.word}" for field in self.rules if field.word],
            dealt=self.dealt.word == "yes",
            coin="coin" in starter,
        )
        campaign = self.library.create(
            self.game, self.campaign_name.word or self.default_name, setup
        )
        self.dismiss()
        self.then(campaign)
