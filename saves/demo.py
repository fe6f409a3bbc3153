"""Example campaigns."""

from rulesets.core.game.base import AnyGame
from rulesets.core.game.start import Setup
from saves.campaign import Campaign
from saves.library import Library


def make_demo(library: Library, game: AnyGame) -> Campaign:
    setup = Setup(game.guide.demo_players, seed=1)
    campaign = library.create(game, library.free_name(f"{game.title} demo"), setup)
    for line in game.guide.demo:
        campaign.do(line)
    return campaign
