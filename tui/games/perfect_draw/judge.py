"""The Judge's page. Any other window sees only what has been revealed or met."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common.secrets import secret
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.text import one_line
from rulesets.perfect_draw.duel.actions.beginning import duel
from rulesets.perfect_draw.judge import listed_moves, view, writings
from rulesets.perfect_draw.judge.outline import Detail, Group, Thing, heading_of, outline, parts_of
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import JUDGE
from saves.session import AnySession, Session
from tui.dialogs import files
from tui.dialogs.menu import Item, Menu
from tui.games.perfect_draw.columns import at_most, draw_scrolling
from tui.games.perfect_draw.faces import draw_card
from tui.games.perfect_draw.page import TALL, PerfectDrawPage
from tui.screens.home import Home
from tui.widgets.canvas import Canvas, fit, width_of, wrap
from tui.widgets.keys import Key
from tui.widgets.shapes import heading

_LIST_WIDTH = 26
_LABEL_WIDTH = 20
_WELCOME = (
    "Only this window shows what is here.\n\nAn opponent has a description, notes, life and a "
    "deck. Scenes and secrets stay hidden until you reveal them, and so do your notes."
)


class JudgePage(PerfectDrawPage):
    row = 0
    part: int | None = None
    """The line of an opponent that the cursor is on, if it is on one."""
    _known: frozenset[str] | None = None

    @property
    def is_judge(self) -> bool:
        return self.board.seat.is_referee

    @property
    def groups(self) -> list[Group]:
        return outline(self.board.table, self.is_judge)

    @property
    def things(self) -> list[Thing]:
        return [thing for group in self.groups for thing in group.things]

    @property
    def thing(self) -> Thing | None:
        things = self.things
        self.row = max(0, min(self.row, len(things) - 1))
        return things[self.row] if things else None

    @property
    def opponent(self) -> Opponent | None:
        return self.thing.opponent if self.thing else None

    @property
    def parts(self) -> list[Detail]:
        return parts_of(self.board.table, self.opponent, self.is_judge) if self.opponent else []

    @property
    def chosen(self) -> Thing | Detail | None:
        parts = self.parts
        self.part = min(self.part, len(parts) - 1) if parts and self.part is not None else None
        return self.thing if self.part is None else parts[self.part]

    def table_changed(self) -> None:
        """Move the cursor to whatever has just been made."""
        ids, known = [each.id for each in self.things], self._known
        if known is not None and (new := [n for n, each in enumerate(ids) if each not in known]):
            self.row, self.part = new[0], None
        self._known = frozenset(ids)

    def own_keys(self) -> Sequence[Key]:
        board, move = self.board, "Move over the page. → goes into an opponent."
        return [
            Key("enter", "Options", self._act, "What can be done with the line at the cursor."),
            Key("E", "Edit", self._edit, "Edit the line at the cursor."),
            Key("t", "New secret", partial(self._run, Move(secret)), "Write a secret."),
            Key("f", "Forge", self._forge, "Forge a card for this opponent."),
            Key("R", "Reveal", self._reveal, "Show the table this scene, secret or note."),
            Key("d", "Duel", self._duel, "Start a duel, against this opponent if it is on one."),
            Key("X", "Export", self._export, "Write this opponent to a file, to move or print."),
            Key("i", "Import", self._import, "Bring in an opponent from a file."),
            Key("w", "Switch window", self._switch, "Between the shared window and the Judge's."),
            Key("p", "Party", partial(board.turn_to, "party"), "The whole party at a glance."),
            Key("escape", "Back", self._back, "Out of an opponent, or to the duel or the party."),
            Key("up", "Up", partial(self._move, -1), move),
            Key("down", "Down", partial(self._move, 1), move),
            Key("left", "Left", partial(setattr, self, "part", None), move),
            Key("right", "Go in", partial(setattr, self, "part", 0), move),
        ]

    def extra_hints(self) -> Sequence[str]:
        if not self.is_judge:
            return [*(["w"] if self.board.seat.is_shared else []), "enter", "p", "escape"]
        thing = self.thing
        own = ["right", "f", "d", "X"] if self.opponent else ["E", "R"] if thing else []
        return [*(["enter"] if thing else []), *own, "o", "s", "t", "n", "N", "p", "w", "i"]

    def next_line(self) -> str:
        table = self.board.table
        if self.is_judge:
            return view.status(table)
        return view.HIDDEN_PREP if view.has_hidden_prep(table) else "The Judge has nothing hidden."

    # Doing

    def _moves(self) -> list[ListedMove]:
        chosen = self.chosen
        return self.board.session.moves_on(chosen.id) if chosen else []

    def _run(self, move: Move) -> None:
        if self.is_judge:
            self.board.run(move)
        else:
            self.board.tell("That is for the Judge's window.")

    def _move(self, step: int) -> None:
        if self.part is None:
            self.row += step
        else:
            self.part = max(0, self.part + step)

    def _click(self, row: int, part: int | None) -> None:
        if (row, part) == (self.row, self.part):
            self._act()
        self.row, self.part = row, part

    def _act(self) -> None:
        chosen, moves = self.chosen, self._moves()
        if chosen is None:
            return
        if len(moves) == 1 and not moves[0].move.is_finished:
            self._edit()
            return
        # So that a second Enter never reveals or deletes anything.
        items = self.board.items_for(sorted(moves, key=lambda each: bool(each.key)))
        if chosen.text:
            read = partial(self.board.tell, f"{chosen.label}\n{chosen.text}")
            items.append(Item("Read it in full", read, key="r"))
        if self.is_judge and isinstance(chosen, Thing) and chosen.opponent:
            items.append(Item("Export or print", self._export, key="X"))
        if items:
            self.board.show(Menu(fit(chosen.label, 50), items))

    def _edit(self) -> None:
        if edits := [
            each.move for each in self._moves() if not (each.move.is_finished or each.key)
        ]:
            self.board.open_form(edits[0])

    def _forge(self) -> None:
        if opponent := self.opponent:
            self._run(listed_moves.new_card(opponent))

    def _reveal(self) -> None:
        """Ask for confirmation in a menu, since undo cannot take back what the table has read."""
        moves = [each for each in self._moves() if each.move.action.function is writings.reveal]
        self.board.offer_moves(fit(self.chosen.label, 50) if self.chosen else "", moves)

    def _duel(self) -> None:
        opponent = self.opponent
        self.board.run(listed_moves.against(opponent) if opponent else Move(duel))

    def _export(self) -> None:
        board, opponent = self.board, self.opponent
        if opponent and self.is_judge:
            write = partial(files.ask_to_write, board, board.library, board.session.campaign)
            keep = partial(write, board.tell, opponent.name, ".toml", opponent.id, True)
            items = [
                Item("To keep or move", keep),
                Item("To print", partial(board.ask_to_print, opponent.id)),
            ]
            board.show(Menu(f"Export {fit(opponent.name, 40)}", items))

    def _import(self) -> None:
        files.ask_path(self.board, "File to import", self.board.bring_in)

    def _switch(self) -> None:
        board = self.board
        if board.seat.runs_the_table:
            session: AnySession = Session(
                board.session.campaign, SHARED if self.is_judge else Seat(JUDGE)
            )
            board.is_busy = True  # keep the next keys for the other window
            board.post_message(Home.Opened(session))

    def _back(self) -> None:
        if self.part is None:
            self.board.turn_to("duel" if self.board.table.is_duelling else "party")
        self.part = None

    # Drawing

    def draw(self, area: Canvas) -> None:
        is_tall, thing = area.height >= TALL, self.thing
        self._known = frozenset(each.id for each in self.things)
        area = area.area(1, is_tall, area.width - 2)
        width = _LIST_WIDTH + 6 * is_tall
        self._draw_list(area.area(0, 0, width), is_tall)
        detail = area.area(width + 2)
        if thing is None:
            detail.paragraph(1, _WELCOME if self.is_judge else self.next_line(), "muted")
        elif thing.opponent:
            heading(detail, 0, heading_of(thing.opponent, self.is_judge))
            self._draw_opponent(detail.area(0, 1), is_tall)
        else:
            heading(detail, 0, thing.label)
            detail.paragraph(1, thing.text[:8000])
            detail.on_click(self._edit if self.is_judge else self._act)

    def _draw_list(self, area: Canvas, is_tall: bool) -> None:
        rows: list[Group | Thing | str] = []
        for group in self.groups:
            rows += [group, *group.things] if group.things else [group, group.when_empty]
            rows += [""] * is_tall
        places = [y for y, row in enumerate(rows) if isinstance(row, Thing)]
        top = max(0, min(places[self.row] + 2, len(rows)) - area.height) if places else 0
        for y, row in enumerate(rows[top : top + area.height]):
            if isinstance(row, Group):
                heading(area, y, f"{row.title} {len(row.things) or ''}".strip())
            elif isinstance(row, Thing):
                number = places.index(top + y)
                ink = "" if number != self.row else "reverse" if self.part is None else "bold"
                label = fit(row.label, area.width - 3 - width_of(row.badge))
                area.line(y, ("▶ " if number == self.row else "  ", "accent"), (label, ink))
                area.line(y, (row.badge, "good"), align="right")
                area.area(0, y, None, 1).on_click(partial(self._click, number, None))
            else:
                area.line(y, (row, "faint"), x=2)
        draw_scrolling(area, top > 0, top + area.height < len(rows))

    def _draw_opponent(self, area: Canvas, is_tall: bool) -> None:
        parts, chosen = self.parts, self.chosen
        foot = 0 if not isinstance(chosen, Detail) else 12 if is_tall else 5
        body, width = area.area(0, 0, None, area.height - foot), area.width - _LABEL_WIDTH
        most = max(1, min(8, (body.height - 1) // max(1, len(parts) - 1)))
        rows = [
            (n, y, line)
            for n, part in enumerate(parts)
            for y, line in enumerate(_lines(part, width, most))
        ]
        at = max((y for y, row in enumerate(rows) if row[0] == self.part), default=0)
        top = max(0, min(at + 2, len(rows)) - body.height)
        for y, (n, within, line) in enumerate(rows[top : top + body.height]):
            face = parts[n].face
            if not within:
                mark = "" if not face else "★ " if "Ace" in face.kind else "· "
                ink = ("bold" if face else "muted") + " reverse" * (n == self.part)
                body.line(y, (mark, "accent"), (fit(parts[n].label, _LABEL_WIDTH - 3), ink))
            body.line(y, (line, "") if line else ("–", "faint"), x=_LABEL_WIDTH)
            body.area(0, y, None, 1).on_click(partial(self._click, self.row, n))
        if (below := len({row[0] for row in rows[top + body.height :]})) and body.height:
            body.line(body.height - 1, (f" ↓ {below} more", "bold accent"), align="right")
        elif self.is_judge and not parts[-1].face and len(rows) < body.height:
            body.line(len(rows), ("f forges a card", "faint"))
        if isinstance(chosen, Detail):
            _draw_in_full(area.area(0, area.height - foot), chosen, is_tall)


def _lines(part: Detail, width: int, most: int) -> list[str]:
    face = part.face
    kind = f"{face.corner} {face.kind.split()[-1].lower()}".strip().capitalize() if face else ""
    lines = wrap(one_line(f"{kind}{'. ' * bool(kind)}{part.text[:1000]}"), width)
    return at_most(lines, most, width)


def _draw_in_full(area: Canvas, part: Detail, is_tall: bool) -> None:
    if part.face and is_tall:
        draw_card(area.area(0, 0, 48), part.face)
    else:
        text = " ".join(filter(None, (part.text, part.face.foot if part.face else "")))
        area.paragraph(heading(area, 0, part.label), text[:2000] or "Enter writes it.")


PAGE = JudgePage
