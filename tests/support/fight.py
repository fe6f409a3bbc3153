"""Fight! positions, set up by correction."""

from rulesets.fight.cards import BOX
from tests.support.games import Tabletop

STARTERS = {card.name: card for deck in BOX.starters for card in deck.cards}
BOTH_STARTERS = "starter Darting Heron; starter Patient Ox"


class Bout(Tabletop):
    def __init__(self, script="", **setup):
        super().__init__("fight", script, **setup)

    def lay(self, who, section, concentration, time, name=""):
        """Gives the card's label."""
        self.do(f"@{who} lay {section} {name}")
        label = self.last.said[-1].split()[2]
        self.do(f"set {who}.{label}.concentration {concentration}; set {who}.{label}.time {time}")
        return label

    def ready(self, name, over=0, who=None):
        """Lays a named card with just its totals."""
        card = BOX.find(self.table, name)
        if not (who or self.table.timed):
            self.do("wait")
        return self.lay(who or self["turn"], card.kind, card.concentration, card.time + over, name)

    def fire(self, name, over=0):
        return self.do(f"fire {self.ready(name, over)}")

    def hit(self, damage, section="attack"):
        """By whoever's turn it is, with a card that has no name."""
        return self.do(f"fire {self.lay(self['turn'], section, 0, 0)} 0 0 damage={damage}")

    def check(self, expected):
        """Such as `Bo.health 97, distance 2`."""
        pairs = dict(each.split() for each in expected.split(","))
        assert {path: str(self[path]) for path in pairs} == pairs
        return self

    def events(self, who):
        fighter = next(each for each in self.table.players if each.name == who)
        return {event.name: event.counters for event in fighter.events}
