"""The whole party at a glance, for the Judge."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.common import party
from rulesets.core.text import signed
from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.state.character import STATS, XP_BOXES, Character, brief, playbook_name
from tui.games.perfect_draw.page import PerfectDrawPage
from tui.screens.game.keys import join_key
from tui.widgets.canvas import Canvas, Part, fit
from tui.widgets.keys import Key
from tui.widgets.shapes import pips

_NUMBERS = 52
"""The width of the columns to the right of the name."""
_WELCOME = (
    "Nobody is in the party yet.\n\nPress j to make a character, step by step.\n"
    "Or paste a text sheet here, or import a file with Ctrl+P."
)


class PartyPage(PerfectDrawPage):
    def own_keys(self) -> Sequence[Key]:
        board = self.board
        return [
            join_key(board),
            Key("up", "Previous", partial(board.choose_character, -1), "The character above."),
            Key("down", "Next", partial(board.choose_character, 1), "The character below."),
            Key("enter", "Open sheet", self._open, "Open this character's sheet."),
            Key("escape", "Back", self._back, "Back to the duel, or else to the sheet."),
            Key("s", "Sit out/back", self._sit_out, "Have them sit out, or bring them back."),
        ]

    def extra_hints(self) -> Sequence[str]:
        chosen = ["enter", "s", "d", "v", "escape"] if self.board.character else []
        return ["j", *chosen, "J", "/"]

    def next_line(self) -> str:
        if self.board.table.is_duelling:
            return super().next_line()
        return view.status(self.board.character)

    def _open(self, character: Character | None = None) -> None:
        if character := character or self.board.character:
            self.board.act_as(character.id)
            self.board.turn_to("sheet" if character.playbook else "guide")

    def _back(self) -> None:
        if self.board.table.is_duelling:
            self.board.turn_to("duel")
        elif self.board.character:
            self.board.turn_to("sheet")

    def _sit_out(self) -> None:
        if character := self.board.character:
            self.board.do(Move(party.back if character.away else party.away, who=character))

    def draw(self, area: Canvas) -> None:
        players, chosen = self.board.table.players, self.board.character
        area = area.area(1, 0, area.width - 2)
        if chosen is None:
            area.paragraph(area.height // 3, _WELCOME, align="centre")
            area.on_click(partial(self.board.run, Move(party.join)))
            return
        names = min(30, area.width - _NUMBERS)
        titles = f"{'Playbook':14}{'Lv':3}{'Pas':4}{'Ski':4}{'Fri':4}{'XP':5}Cards"
        area.line(0, (titles, "bold muted"), x=names)
        each_has = max(2, min(7, (area.height - 1) // len(players)))
        room = (area.height - 1) // each_has
        top = max(0, [each.id for each in players].index(chosen.id) - room + 1)
        for n, character in enumerate(players[top : top + room]):
            row = area.area(0, 1 + n * each_has, None, each_has - (each_has > 3))
            self._draw_character(row, character, names, character is chosen)
        if len(players) > room:
            area.line(0, (f"↑↓ {len(players)} in all", "muted"))

    def _draw_character(self, area: Canvas, who: Character, names: int, is_chosen: bool) -> None:
        ink = "muted" if who.away else ""
        name = (
            fit(who.name, names - 3),
            f"bold {ink or 'violet'}" + (" reverse" if is_chosen else ""),
        )
        area.line(0, ("▶ " if is_chosen else "  ", "accent"), name)
        stats = "".join(f"{signed(who.stat(stat)):4}" for stat in STATS)
        flags = [
            "retired" if who.is_retired else ("sitting out" if who.away else ""),
            "advance" if who.advances else "",
            "unfinished" if gaps(who) else "",
        ]
        area.line(
            0,
            (f"{playbook_name(who.playbook) or '–':14}{who.level:<3}", ink),
            (stats, f"bold {ink}"),
            *pips(who.xp, XP_BOXES, "good"),
            (f"  {len(who.cards):<3}", ink),
            (", ".join(filter(None, flags)), "accent"),
            x=names,
        )
        body = area.area(4, 1)
        marks = [*filter(None, map(view.ability_state, who.abilities)), *view.bonuses(who)]
        kept: list[Part] = [(f"{' · '.join(marks)}  " if marks else "", "blue")]
        ordered = sorted(who.baggage, key=lambda each: not each.serious)
        baggage = (
            " · ".join(("! " if each.serious else "") + brief(each.text) for each in ordered)
            or "No baggage"
        )
        if body.height == 1:
            body.line(0, *kept, (baggage, "muted"))
        else:
            y = body.area(0, 0, None, body.height // 2).paragraph(0, baggage, ink)
            body.line(y, *kept, (" · ".join(each.name for each in who.abilities), "muted"))
            if y + 1 < body.height and who.cards:
                cards = " · ".join(("★ " if card.ace else "") + card.name for card in who.cards)
                body.paragraph(y + 1, cards, "muted")
        area.on_click(partial(self._open, who))


PAGE = PartyPage
