"""Fight! on paper: its cards, two rules cards and a mat for each fighter."""

from functools import partial

from rulesets.core.cards.printing import MOMENT, OPENING, BoxPrinting, by_ability, with_keywords
from rulesets.core.game.printing import Figure, Frame, Mat, PaperCard, Tag, Zone, rules_card
from rulesets.core.text import counted, signed
from rulesets.fight.cards import BOX, stops_by_its_text
from rulesets.fight.state import SECTIONS, KnownCard, Table

_FRAMES = {
    "attack": Frame("fist", "#bf2f24", "stripes", "slanted"),
    "defense": Frame("shield", "#215f9e", "bricks", "round"),
    "movement": Frame("arrows", "#27794b", "chevrons", "pointed"),
    "grapple": Frame("links", "#6a3a9a", "lattice", "notched"),
    "modifier": Frame("plus", "#a85d10", "dots", "cut"),
    "event": Frame("flag", "#3d5a66", "waves", "arch"),
}
_TIMINGS = {"instant": "bolt", "hold": "pause", "charged": "battery"}
_KEYWORDS = (
    rf"{MOMENT}|range \d+( (to|or) (\d+|more|less))?|{OPENING}\w+( \w+)?:|distraction|knockdown"
)
_REMINDERS = {
    "instant": "{Instant:} fire it on time, or it loses its Time.",
    "hold": "{Hold:} at its Time total it waits until you fire it.",
    "charged": "{Charged:} it gains Time until you fire it.",
    "modifier": "{Modifier:} play it from hand, then discard it.",
    "event": "{Event:} it stays face up until it ends.",
}
_SECTION_NOTES = {
    "attack": "1 damage each, when adjacent",
    "defense": "Each stops 2 damage",
    "movement": "Each is one step",
    "grapple": "One opens your grapple cards",
}


class FightPrinting(BoxPrinting):
    box = BOX
    lettering = "slanted"

    def card(self, card: KnownCard) -> PaperCard:
        totals = (
            Figure("circle", str(card.concentration), "Conc."),
            Figure("clock", str(card.time), "Time"),
        )
        own = [with_keywords(text, _KEYWORDS) for _, text in by_ability(BOX, card)]
        reminder = _REMINDERS.get(card.timing or card.kind)
        return PaperCard(
            card.name,
            card.kind,
            _FRAMES[card.kind],
            "\n".join([*own, *_effects(card)]),
            costs=totals if card.kind in SECTIONS else (),
            results=_results(card),
            tag=Tag(card.timing, _TIMINGS[card.timing]) if card.timing else None,
            reminders=(reminder,) if reminder else (),
            picture=BOX.face(card).picture,
        )

    def rules_cards(self, table: Table) -> list[PaperCard]:
        colour = _FRAMES["event"].colour
        turn = rules_card(
            "Your turn",
            colour,
            "{1. Place} any maneuvers face down, each in its section.",
            "{2. Focus:} you may move 1 Concentration to a card or a section.",
            "{3. Add 1 Time} to each of your face-down cards.",
            "{4. Fire} cards that have both totals, spend counters in sections, and play "
            "modifiers and events, in any order. Spent Concentration returns to your pool.",
            "{5. Draw} one card. An instant that was due and did not fire loses its Time.",
        )
        hits = rules_card(
            "Taking a hit",
            colour,
            "{Block:} each counter spent from defense stops 2 damage. Cards may stop more.",
            "{The rest} comes off your health. At 0 you lose.",
            "{Distraction:} if you lost more health than you have Concentration in your pool, "
            "the attacker may take the difference in Time off your cards.",
            f"{{Start}} with {table.rules.health} health, {table.rules.concentration} "
            f"Concentration and 5 cards, at distance {table.rules.distance}.",
        )
        return [turn, hits]

    def mats(self, table: Table) -> list[Mat]:
        """What the fighters share is split between their mats, along the edge where they meet."""
        strip = partial(Zone, x=0, y=0, width=126, height=24, frame=_FRAMES["event"])
        steps = [[str(n) for n in range(1, 11)]]
        distance = strip(label="Distance", note="1 is adjacent", tracks=steps)
        time = strip(label="Time", note="Shared counters")
        return [Mat([shared, *_own_zones(table)]) for shared in (distance, time)]


def _results(card: KnownCard) -> tuple[Figure, ...]:
    damage = signed(card.damage) if card.damage else ""
    if card.kind in SECTIONS:
        damage = str(card.printed_damage or "") if not stops_by_its_text(card) else ""
    figures = Figure("burst", damage, "Damage"), Figure("shield", str(card.stops or ""), "Stops")
    return tuple(each for each in figures if each.value)


def _effects(card: KnownCard) -> list[str]:
    steps = counted(abs(card.distance), "step")
    effects = [f"{{Overcharge:}} +{card.overcharge} for each Time over."] if card.overcharge else []
    if card.distance:
        effects.append(
            f"{{Distance:}} {steps} {'further apart' if card.distance > 0 else 'closer'}."
        )
    return effects


def _own_zones(table: Table) -> list[Zone]:
    health = table.rules.health
    units = [1, 10] if health <= 100 else [10**n for n in range(len(str(health)))]
    counts = dict.fromkeys(units, 10) | {units[-1]: health // units[-1] + 1}
    zones = [
        Zone(
            x=0,
            y=24,
            width=126,
            height=26,
            label="Concentration pool",
            note=f"Start with {table.rules.concentration}",
            frame=_FRAMES["modifier"],
        ),
        Zone(
            x=126,
            y=0,
            width=126,
            height=50,
            label="Health",
            note=f"A counter on each row. Start on {health}",
            frame=_FRAMES["attack"],
            tracks=[[str(n * unit) for n in range(counts[unit])] for unit in reversed(units)],
        ),
    ]
    for column, (section, note) in enumerate(_SECTION_NOTES.items()):
        x, frame = 63 * column, _FRAMES[section]
        zones += [
            Zone(x=x, y=50, width=63, height=38, label=section, note=note, frame=frame),
            Zone(x=x, y=88, width=63, height=88, label=section, note="Face down", frame=frame),
        ]
    return zones


PRINTING = FightPrinting()
