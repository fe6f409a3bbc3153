"""Playing typed lines, in memory or in a saved campaign."""

import pytest

from rulesets.core.errors import Illegal, Invalid
from rulesets.core.game.catalog import load_game
from rulesets.core.game.perform import perform
from rulesets.core.game.start import Setup, start
from saves.library import Library


def lines_of(script):
    return [line.strip() for row in script.splitlines() for line in row.split(";") if line.strip()]


def setup_of(players, rules=(), dealt=False, seed=1):
    return Setup([name for name in players.split(",") if name], rules, dealt, seed)


class Tabletop:
    """A table in memory. Scripts are lines parted by `;` or line breaks."""

    def __init__(self, game, script="", players="Ann,Bo", **setup):
        self.game = load_game(game)
        self.last = start(self.game, setup_of(players, **setup))
        self.do(script)

    @property
    def table(self):
        return self.last.table

    @property
    def said(self):
        return " ".join(self.last.said)

    def do(self, script, **options):
        for line in lines_of(script):
            self.last = perform(self.game, self.last.tree, line, **options)
        return self

    def ask(self, line, **options):
        return perform(self.game, self.last.tree, line, **options).value

    def __getitem__(self, path):
        return self.ask(f"get {path}")

    def illegal(self, line, match=None):
        """The line breaks a rule."""
        with pytest.raises(Illegal, match=match):
            self.do(line)

    def invalid(self, line, match=None):
        """The line is bad input."""
        with pytest.raises(Invalid, match=match):
            self.do(line)


def saved(game="witches-revel", script="", players="Ann,Bo", name="Friday night", **setup):
    """A campaign on disk, in the test's data folder."""
    campaign = Library().create(load_game(game), name, setup_of(players, **setup))
    for line in lines_of(script):
        campaign.do(line)
    return campaign
