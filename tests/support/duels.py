"""Setting up duels of Perfect Draw!"""

from rulesets.perfect_draw.duel.engine.field import strength_name
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from tests.support.games import Tabletop

FILLER = "Leviathan, Prince, Vampyre, Zombie, Angel, Tactician"


def names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def sheet(who="Mara", cards="", staples="", abilities="", playbook="resolved", filler=FILLER):
    """Lines that give a character these, whatever their playbook allows."""
    lines = [f"playbook {playbook} skill"]
    lines += [f"card {name}" for name in names(cards)]
    lines += [f"card {name}" for name in names(filler) if name not in cards]
    lines += [f"staple! {name}" for name in names(staples)]
    lines += [f"ability! {name}" for name in names(abilities)]
    return "; ".join(f"@{who} {line}" for line in lines)


class Duel(Tabletop):
    """Mara against Rival in a Finale. Rival plays `theirs`, and then it is Mara's first turn."""

    def __init__(
        self,
        cards="",
        staples="",
        abilities="",
        *,
        theirs="",
        before="",
        playbook="resolved",
        start="duel finale Rival first=Rival",
        players="Mara",
        **setup,
    ):
        script = sheet("Mara", cards, staples, abilities, playbook)
        super().__init__("perfect-draw", f"{script}; {before}; {start}", players, **setup)
        if "first=Rival" in start:
            self.do("; ".join(f"summon {card}" for card in names(theirs))).do("end")

    @property
    def reader(self):
        return DuelReader(self.table)

    def place(self, cards):
        """Put Mara's cards onto the field, with no play spent and no effect set off."""
        return self.do("; ".join(f"@Mara move {name} field deck" for name in names(cards)))

    def next_turn(self):
        return self.do("end; end")

    def field(self, who):
        reader = self.reader
        return [each.name for each in reader.field() if reader.name(each.controller) == who]

    def card(self, name):
        return next(each for each in self.reader.field() if name in (each.name, each.id))

    def strength(self, name):
        return strength_name(self.card(name).rank)

    def traits(self, name):
        return self.card(name).traits

    def pile(self, name, who="p1"):
        return [self.reader.card(n).name for n in getattr(self.reader.duelist(who), name)]

    def lives(self):
        return self["Mara.life"], self["Rival.life"]

    def mara(self, *paths):
        return tuple(self[f"Mara.{path}"] for path in paths)
