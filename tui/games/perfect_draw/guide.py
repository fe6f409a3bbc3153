"""Guided creation: one question at a time, with each answer explained beside the list."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.text import unaccented
from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.creation import Gap, gaps
from rulesets.perfect_draw.sheet.guidance import STAGES, Way, advice, ways
from tui.games.perfect_draw.faces import draw_card
from tui.games.perfect_draw.page import PerfectDrawPage
from tui.widgets.canvas import Canvas, Part
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Question, draw_items
from tui.widgets.shapes import box

_LIST_WIDTH = 36
_PAGE = 10


class GuidePage(PerfectDrawPage):
    takes_letters = True
    index = 0
    search = ""
    skipped: tuple[str, ...] = ()
    opened: Way | None = None
    """A way that has ways of its own."""
    _asking = ("", "")

    def _gap(self) -> Gap | None:
        """What is being asked. The list starts afresh whenever that changes."""
        character = self.character
        found = gaps(character)
        gap = next((each for each in found if each.id not in self.skipped), None)
        if gap is None and found:
            self.skipped, gap = (), found[0]
        asking = (character.id, gap.id if gap else "")
        if asking != self._asking:
            self._asking, self.index, self.search, self.opened = asking, 0, "", None
        return gap

    def _ways(self) -> list[Way]:
        gap = self._gap()
        found = self.opened.then if self.opened else ways(self.character, gap) if gap else []
        terms = unaccented(self.search).split()
        found = [way for way in found if all(term in unaccented(_words(way)) for term in terms)]
        found.sort(key=lambda way: not all(term in unaccented(way.label) for term in terms))
        self.index = max(0, min(self.index, len(found) - 1))
        return found

    def table_changed(self) -> None:
        self.search = ""
        if not gaps(self.character):
            self.board.turn_to("sheet")

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("enter", "Choose", self._choose, "Take the highlighted answer."),
            *(Key(str(n), "Choose", partial(self._choose, n - 1)) for n in range(1, 10)),
            Key("up", "Up", partial(self._move, -1)),
            Key("down", "Down", partial(self._move, 1)),
            Key("pageup", "Page up", partial(self._move, -_PAGE)),
            Key("pagedown", "Page down", partial(self._move, _PAGE)),
            Key("right", "Skip", self._skip, "Leave this question for later."),
            Key("left", "Undo", partial(self.board.do, "undo"), "Take back the last answer."),
            Key("escape", "Back", self._back, "Leave the guide. The sheet lists what it lacks."),
        ]

    def hinted(self) -> Sequence[str]:
        others = ["tab"] if len(self.board.table.players) > 1 else []
        return ["enter", "up", "down", "right", "left", "escape", "/", *others]

    def next_line(self) -> str:
        return view.status(self.character)

    def _move(self, step: int) -> None:
        count = len(self._ways()) or 1
        self.index = (self.index + step) % count if abs(step) == 1 else self.index + step

    def _click(self, index: int) -> None:
        if index == self.index:
            self._choose()
        else:
            self.index = index

    def _choose(self, index: int | None = None) -> None:
        found = self._ways()
        index = self.index if index is None else index
        if self._gap() is None:
            self.board.turn_to("sheet")
        elif index < len(found):
            self._take(found[index])

    def _take(self, way: Way) -> None:
        if way.then:
            self.opened, self.index, self.search = way, 0, ""
        elif way.forges[1:].isdecimal():
            self.board.open_forge(card=self.character.all_cards[int(way.forges[1:]) - 1])
        elif way.forges:
            is_ace = way.forges == "ace"
            self.board.open_forge("deck" if is_ace else way.forges, ace=is_ace)
        else:
            seen = self.board.session.version
            self.board.run_line(way.line)
            if self.board.session.version != seen and self.board.showing is self:
                self.follow_up(way.line)

    def follow_up(self, line: str) -> None:
        """A question with nothing to choose from is ready to be typed at."""
        found = self._ways()
        if len(found) == 1 and found[0].is_typed:
            self._take(found[0])

    def begins_typing(self, key: str) -> bool:
        """A letter starts an answer of one's own, or else narrows the list."""
        if not (len(key) == 1 and key.isalpha()):
            return False
        typed = [way for way in self._ways() if way.is_typed]
        if len(typed) == 1:
            self.board.begin(typed[0].line + key).seen = self.board.session.version
        else:
            self.search, self.index = key, 0
            self._find()
        return True

    def _find(self) -> None:
        def narrow(text: str) -> None:
            self.search, self.index = text, 0

        self.board.open_overlay(Question("Find", narrow, self.search, narrow))

    def _skip(self) -> None:
        gap = self._gap()
        self.skipped += (gap.id,) if gap else ()
        if all(each.id in self.skipped for each in gaps(self.character)):
            self.skipped = ()
            self.board.turn_to("sheet")

    def _back(self) -> None:
        if self.search or self.opened:
            self.search, self.opened, self.index = "", self.opened if self.search else None, 0
        else:
            self.skipped = ()
            self.board.turn_to("sheet")

    def draw(self, area: Canvas) -> None:
        found, gap, is_tall = self._ways(), self._gap(), area.height >= 30
        area = area.area(1, is_tall, area.width - 2)
        self._draw_stages(area, gap)
        if gap is None:
            area.paragraph(area.height // 3, "This sheet is complete.", "good", "centre")
            return
        question = f"{self.opened.label}. {self.opened.asks}" if self.opened else advice(gap)
        top = area.area(0, 0, None, 4).paragraph(2, question, "bold") + is_tall
        is_explained = any(way.about or way.face for way in found)
        width = min(_LIST_WIDTH + 8 * is_tall, area.width // 2) if is_explained else area.width
        left = area.area(0, top, width)
        foot = (
            f"find: {self.search} · Enter takes it"
            if self.search
            else (f"↑↓ {len(found)} in all" if len(found) > 9 else "")
        )
        inside = box(left, foot=foot)
        if not found:
            inside.paragraph(0, "Nothing matches." if self.search else "Nothing yet: skip it.")
            return
        items = [
            Item(way.label, partial(self._click, n), key=str(n + 1) if n < 9 else "")
            for n, way in enumerate(found)
        ]
        draw_items(inside, items, self.index)
        way, right = found[self.index], area.area(left.width + 2, top)
        if way.face:
            meanings = view.reminders(way.face.text, self.character)
            height = 18 if is_tall else right.height - min(6, 2 * len(meanings))
            draw_card(right.area(0, 0, 36, height), way.face)
            right.paragraph(height + is_tall, "\n".join(meanings), "muted")
        else:
            right.paragraph(1, (way.at_length if is_tall else "") or way.about)

    def _draw_stages(self, area: Canvas, gap: Gap | None) -> None:
        character = self.character
        waiting = {each.step for each in gaps(character)}
        parts: list[Part] = []
        for stage, steps in STAGES.items():
            if gap and gap.step in steps:
                parts.append((f" {stage} ", "bold reverse"))
            elif character.playbook and not waiting.intersection(steps):
                parts.append((f"✓ {stage}", "good"))
            else:
                parts.append((stage, "muted"))
            parts.append((" › ", "faint"))
        area.line(0, *parts[:-1])


def _words(way: Way) -> str:
    face = way.face
    return f"{way.label} {way.about} " + (f"{face.corner} {face.kind} {face.text}" if face else "")


PAGE = GuidePage
