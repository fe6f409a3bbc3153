"""A campaign of Perfect Draw!, as it is saved."""

from typing import Annotated, Literal

from rulesets.core.actions.house_rules import ruling
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.common.party import PartyTable
from rulesets.core.errors import Invalid
from rulesets.core.table.state import HouseRules, Player, Several
from rulesets.core.text import fold, unaccented
from rulesets.perfect_draw.cards.abilities import Glossary, glossary_of
from rulesets.perfect_draw.state.character import Character, Roll
from rulesets.perfect_draw.state.duel import Duel
from rulesets.perfect_draw.state.prep import Opponent, Writing

JUDGE = "judge"
"""The referee's seat."""


class Rules(HouseRules):
    strong_warrior_ep: Annotated[
        int,
        ruling(
            "The EP that a Strong warrior has to spend. The published rule is 1; most premade "
            "ones use 0.",
            0,
            4,
            label="Points for a Strong warrior",
        ),
    ] = 1
    first_turn: Annotated[
        Literal["starter", "everyone"],
        ruling(
            "Whose first turn has no draw and no attack.",
            label="No draw or attack at first",
            choices={"starter": "Only for whoever starts", "everyone": "For every duelist"},
        ),
    ] = "starter"
    overwhelm: Annotated[
        Literal["clashes", "battles"],
        ruling(
            "What Overwhelm and Underwhelm decide. A clash is a battle at equal strength.",
            label="Overwhelm decides",
            choices={"clashes": "Only clashes", "battles": "Every battle"},
        ),
    ] = "clashes"
    sniper: Annotated[
        Literal["adds", "replaces"],
        ruling(
            "What Sniper does to the damage of a direct attack.",
            label="Sniper's damage",
            choices={"adds": "Adds to the usual damage", "replaces": "Replaces the usual damage"},
        ),
    ] = "adds"
    teamwork: Annotated[
        Literal["capped", "overwhelm"],
        ruling(
            "What a team gets if its strengths add up to more than Strong.",
            label="A team past Strong",
            choices={"capped": "Is just Strong", "overwhelm": "Also gains Overwhelm"},
        ),
    ] = "capped"


class Table(PartyTable[Character, Rules], kw_only=True):
    last: Roll | None = None
    duel: Duel | None = None
    opponents: Several[Opponent] = []
    writings: Several[Writing] = []
    misses: Several[Roll] = []
    """Open misses that someone else has rolled since, at most one for each character."""

    @property
    def is_duelling(self) -> bool:
        return self.duel is not None and not self.duel.over

    def new_member(self, name: str) -> Character:
        return Character(id="", name=name)

    def release(self, member: Character, play: Play[Player]) -> None:
        if self.last and self.last.who == member.id:
            self.last = None
        self.close_miss(member)
        self.leave_duel(member, play)

    def leave_duel(self, who: Player, play: Play[Player]) -> None:
        if self.duel and self.duel.holds(who.id):
            play.need(self.duel.over, f"{who.name} is in the middle of a duel.")
            self.duel = None

    def open_miss(self, character: Character) -> Roll | None:
        theirs = (each for each in (self.last, *self.misses) if each and each.who == character.id)
        return next((each for each in theirs if each.is_open_miss), None)

    def close_miss(self, character: Character) -> None:
        if miss := self.open_miss(character):
            miss.is_open_miss = False
            self.misses = [each for each in self.misses if each.is_open_miss]

    def record_roll(self, roll: Roll) -> None:
        """Make it the last roll. Other characters' misses stay open."""
        earlier = (each for each in (*self.misses, self.last) if each and each.is_open_miss)
        self.misses, self.last = [each for each in earlier if each.who != roll.who], roll

    def is_in_duel(self, who: Player) -> bool:
        return self.duel is not None and not self.duel.over and self.duel.holds(who.id)

    def means(self, written: str, name: str) -> bool:
        """Whether a name on a sheet is this person's. Accents count if they make it another's."""
        if unaccented(written) != unaccented(name):
            return False
        met = (each for each in self.opponents if each.met)
        others = (each.name for each in (*self.players, *met))
        return fold(written) == fold(name) or fold(written) not in map(fold, others)

    def glossary(self, owner: str = "") -> Glossary:
        """Every homebrew keyword that the table knows, with this duelist's own first."""
        holders: list[Character | Opponent] = [each for each in self.players if each.keywords]
        holders += [each for each in self.opponents if each.met and each.keywords]
        if not holders:
            return ()
        holders.sort(key=lambda each: (each.id != owner, each.id))
        return glossary_of(keyword for each in holders for keyword in each.keywords)

    def sheet_for(self, actor: object) -> Character:
        """Whose sheet a line is about. The Judge's duelists have none of their own."""
        character = actor if isinstance(actor, Character) else self.current
        if character is None:
            raise Invalid("Nobody is in the party yet. Add someone with: join NAME")
        return character


PerfectDrawScope = Scope[Table, Player]


def sheet_of(table: Table, play: Play[Player]) -> Character:
    return table.sheet_for(play.maybe_actor)
