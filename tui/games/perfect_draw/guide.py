"""Guided creation: one question at a time, with each answer explained beside the list."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.common.corrections import undo
from rulesets.core.text import unaccented
from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.creation import Gap, gaps
from rulesets.perfect_draw.sheet.guidance import STAGES, GuideChoice, advice, choices
from tui.games.perfect_draw.faces import draw_card
from tui.games.perfect_draw.finder import FindLine
from tui.games.perfect_draw.page import TALL, PerfectDrawPage
from tui.screens.game.frame import covers_the_board
from tui.widgets.canvas import Canvas, Part
from tui.widgets.keys import Key
from tui.widgets.shapes import box

_LIST_WIDTH = 36
_PAGE = 10
_NUMBER = "Take the answer with that number."
_MOVE = "Move through the answers."
_TURN = "Move ten answers at a time."


class GuidePage(PerfectDrawPage):
    takes_letters = True
    index = 0
    search = ""
    skipped: tuple[str, ...] = ()
    opened: GuideChoice | None = None
    """A choice that leads to another question."""
    _asking = ("", "")

    def _gap(self) -> Gap | None:
        """The gap being asked about. The list's cursor and search are reset whenever it changes."""
        character = self.character
        found = gaps(character)
        gap = next((each for each in found if each.id not in self.skipped), None)
        if gap is None and found:
            self.skipped, gap = (), found[0]
        asking = (character.id, gap.id if gap else "")
        if asking != self._asking:
            self._asking, self.index, self.search, self.opened = asking, 0, "", None
        return gap

    def _choices(self) -> list[GuideChoice]:
        gap = self._gap()
        found = self.opened.then if self.opened else choices(self.character, gap) if gap else []
        terms = unaccented(self.search).split()
        found = [
            choice for choice in found if all(term in unaccented(_words(choice)) for term in terms)
        ]
        found.sort(key=lambda choice: not all(term in unaccented(choice.label) for term in terms))
        self.index = max(0, min(self.index, len(found) - 1))
        return found

    def table_changed(self) -> None:
        self.search = ""
        if not gaps(self.character):
            self.board.turn_to("sheet")

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("enter", "Choose", self._choose, "Take the highlighted answer."),
            *(Key(str(n + 1), "Choose", partial(self._choose, n), _NUMBER) for n in range(9)),
            Key("up", "Up", partial(self._move, -1), _MOVE),
            Key("down", "Down", partial(self._move, 1), _MOVE),
            Key("pageup", "Page up", partial(self._move, -_PAGE), _TURN),
            Key("pagedown", "Page down", partial(self._move, _PAGE), _TURN),
            Key("right", "Skip", self._skip, "Leave this question for later."),
            Key("left", "Undo", partial(self.board.do, Move(undo)), "Take back the last answer."),
            Key("escape", "Back", self._back, "Leave the guide. The sheet lists what it lacks."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["enter", "up", "down", "right", "left", "escape", "/"]

    def next_line(self) -> str:
        return view.status(self.character)

    def _move(self, step: int) -> None:
        count = len(self._choices()) or 1
        self.index = (self.index + step) % count if abs(step) == 1 else self.index + step
        self.board.repaint()

    def answer_clicked(self, index: int, is_chosen: bool) -> None:
        self.index = index
        if is_chosen:
            self._choose()

    def _choose(self, index: int | None = None) -> None:
        found = self._choices()
        index = self.index if index is None else index
        if self._gap() is None:
            self.board.turn_to("sheet")
        elif index < len(found):
            self._take(found[index])

    def _take(self, choice: GuideChoice) -> None:
        if choice.then:
            self.opened, self.index, self.search = choice, 0, ""
        else:
            self.board.run(choice.move)

    def begins_typing(self, key: str) -> bool:
        """A letter starts an answer of one's own, or else narrows the list."""
        found = self._choices() if len(key) == 1 and key.isalnum() else None
        typed = [choice for choice in found or () if choice.is_typed]
        if found is None or (key.isdecimal() and not (typed and int(key) > len(found))):
            return False
        if len(typed) == 1:
            self.board.type_on(typed[0].move).paste(key)
        else:
            self._narrow(key)
            self.board.show(FindLine(key, self._narrow, self._move, self._choose))
        return True

    def _narrow(self, text: str) -> None:
        self.search, self.index = text, 0
        self.board.repaint()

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
        found, gap, is_tall = self._choices(), self._gap(), area.height >= TALL
        area = area.area(1, is_tall, area.width - 2)
        self._draw_stages(area, gap)
        if self._is_covered or not found:
            self.board.answer_list.hide()
        if gap is None:
            area.paragraph(area.height // 3, "This sheet is complete.", "good", "centre")
            return
        question = f"{self.opened.label}. {self.opened.asks}" if self.opened else advice(gap)
        top = area.area(0, 0, None, 4).paragraph(2, question, "bold") + is_tall
        is_explained = any(choice.about or choice.face for choice in found)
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
        if not self._is_covered:
            self.board.answer_list.show(inside, [each.label for each in found], self.index)
        choice, right = found[self.index], area.area(left.width + 2, top)
        if choice.face:
            meanings = view.reminders(choice.face.text, ())
            height = 18 if is_tall else right.height - min(6, 2 * len(meanings))
            draw_card(right.area(0, 0, 36, height), choice.face)
            right.paragraph(height + is_tall, "\n".join(meanings), "muted")
        else:
            right.paragraph(1, (choice.at_length if is_tall else "") or choice.about)

    @property
    def _is_covered(self) -> bool:
        """Whether the board draws something of its own where the list would be."""
        prompt = self.board.prompt
        has_menu = bool(prompt and (prompt.choices or prompt.trouble))
        return has_menu or covers_the_board(self.board.notice)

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


def _words(choice: GuideChoice) -> str:
    face = choice.face
    return f"{choice.label} {choice.about} " + (
        f"{face.corner} {face.kind} {face.text}" if face else ""
    )


PAGE = GuidePage
