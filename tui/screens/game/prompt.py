"""The line being typed on a board, with its completions and a preview of what it would do.

An action's key opens it in quick mode, where a finished argument moves on without a space, one
key picks from a menu, and a line that can take no more is performed.
"""

from functools import partial
from typing import TYPE_CHECKING

from rulesets.core.actions.completion import Completion
from rulesets.core.actions.kinds import Many
from rulesets.core.errors import Invalid, Refusal
from saves.errors import Overtaken
from tui.widgets.canvas import Canvas, width_of, wrap
from tui.widgets.editor import Editor
from tui.widgets.overlays import Item, Overlay, draw_entry, draw_items, moved
from tui.widgets.shapes import box

if TYPE_CHECKING:
    from tui.screens.game.screen import AnyBoard

_MENU_ROWS = 7
_CHIP_WIDTH = len("Joker")


class Prompt(Overlay):
    def __init__(self, board: "AnyBoard", text: str, is_quick: bool) -> None:
        self.board, self.is_quick = board, is_quick
        self.editor = Editor(text)
        self.seen = board.session.version
        self._written = text
        """The line as a key last left it, by writing a whole word."""
        self._has_asked = self._is_question = False
        self._recalled = len(board.typed_before)
        self._update()

    def press(self, key: str) -> None:
        if self.is_quick and key in ("space", "enter"):
            self._drop_echo()
        if key == "escape" or (key == "backspace" and not self.editor.text):
            self.close()
        elif key == "enter":
            self._enter()
        elif key == "tab":
            if self.choices:
                self._advance(self.choices[self.highlighted or 0].line)
        elif key in ("up", "down", "shift+tab"):
            self._move(key)
        elif self.is_quick and not self.editor.after and (len(key) == 1 or key == "space"):
            self._type_quickly(" " if key == "space" else key)
        elif self.editor.press(key):
            if key == "backspace" and self.is_quick and " " not in self.editor.text:
                self.close()
            self._update()

    def paste(self, text: str) -> None:
        self.editor.insert(text)
        self._update()

    def retype(self, line: str) -> None:
        self.editor.replace(line)
        self._update()

    def line_changed(self) -> None:
        """For a game's own prompt, which may now reorder `choices`."""

    def fail(self, refusal: Refusal) -> None:
        """Keep what was typed, and ask for the argument that it lacks."""
        action = self.completion.action
        if isinstance(refusal, Invalid) and refusal.ask and action:
            keywords = [each.word for each in action.params if each.form == "keyword"]
            asked = [each for each in action.params if each.word == refusal.ask]
            self._has_asked = not any(isinstance(each.kind, Many) for each in asked)
            opening = f"{refusal.ask}=" if refusal.ask in keywords else ""
            if not self.editor.text.endswith(opening or " "):
                self.editor.replace(f"{self.editor.text.rstrip()} {opening}")
        if isinstance(refusal, Overtaken):
            self.seen = self.board.session.version
        self._update()
        self.trouble = str(refusal)
        self._is_question = isinstance(refusal, Invalid) and bool(refusal.ask)

    def _update(self, completion: Completion | None = None) -> None:
        board, line = self.board, self.editor.text
        scope = board.scope()
        self.completion = completion or board.session.complete(line, board.chosen_actor)
        self.actor = scope.actor.name if scope.actor and not line.startswith("@") else ""
        self.choices = self.completion.choices
        self.trouble, self.preview = "", board.preview(line)
        self.is_valid = self.preview is not None
        self.highlighted = 0 if not self.is_valid and self._is_first_choice_meant() else None
        self.line_changed()

    def _is_first_choice_meant(self) -> bool:
        """Enter takes it, so a stray one must not be able to discard, drop or spend anything."""
        first, completion = next(iter(self.choices), None), self.completion
        if first is None or first.is_number or first.is_card or first.is_extra:
            return False
        if completion.fragment or completion.action is None:
            return bool(completion.fragment)
        return len(self.choices) == 1 and completion.param is not completion.action.params[-1]

    def _drop_echo(self) -> None:
        """The key w writes "ward ", so whoever types the word in full has "ward ard"."""
        rest = self._written.rstrip().rpartition(" ")[2][1:]
        if rest.isalpha() and self.editor.text == self._written + rest:
            self.retype(self._written)

    def _hotkeys(self) -> list[str]:
        """A key for each choice, where one key cannot be the start of something typed."""
        if not self.is_quick or self.completion.fragment:
            return [""] * len(self.choices)
        has_digits = self.completion.takes_digits
        names = (str(n) if n < 10 and not has_digits else "" for n in range(1, 10**6))
        return [each.key or ("" if each.is_extra else next(names)) for each in self.choices]

    def _type_quickly(self, character: str) -> None:
        hotkeys, text = self._hotkeys(), self.editor.text
        if character in hotkeys:
            self._written = self.choices[hotkeys.index(character)].line
            self._advance(self._written)
            return
        if character == " " and text.endswith(" "):
            return
        if self.completion.is_number and character.isalpha():
            self.editor.insert(" ")
        self.editor.insert(character)
        completion = self.board.session.complete(self.editor.text, self.board.chosen_actor)
        if completion.is_whole:
            self._advance(self.editor.text + " ")
        else:
            self._update(completion)

    def _advance(self, line: str) -> None:
        self.retype(line)
        is_answered = self._has_asked and self.is_valid  # Enter was pressed once already
        if self.is_quick and (self.completion.is_finished or is_answered):
            self.submit()

    def _enter(self) -> None:
        if self.highlighted is None:
            self.submit()
            return
        self.retype(self.choices[self.highlighted].line)
        if self.is_valid and (self.completion.param is None or self.completion.is_repeating):
            self.submit()

    def submit(self, last_word: str = "") -> None:
        """Perform the line. A `last_word` is added to it, but never to what stays typed."""
        line = f"{self.editor.text.strip()} {last_word}".strip()
        before, is_secret = self.board.typed_before, self.board.session.holds_secret(line)
        if line and not (self.is_quick or is_secret or before[-1:] == [line]):
            before.append(line)
        try:
            if line:
                self.board.submit(line, self.seen)
            self.close()
        except Refusal as refusal:
            self.fail(refusal)

    def _move(self, key: str) -> None:
        before = self.board.typed_before
        is_recalling = self._recalled < len(before) and before[self._recalled] == self.editor.text
        if before and (is_recalling or (key == "up" and not self.editor.text)):
            self._recalled = max(0, min(len(before), self._recalled + (1 if key == "down" else -1)))
            self.retype([*before, ""][self._recalled])
            self.highlighted = None
        elif self.choices:
            start = self.highlighted if self.highlighted is not None else -(key == "down")
            self.highlighted = moved(key, start, len(self.choices))

    def draw(self, screen: Canvas) -> None:
        screen.area(0, screen.height - 2).fill()
        draw_entry(screen, self, self.actor or "Type", self.editor)
        guide, action = (
            screen.area(1, screen.height - 2, screen.width - 2, 1),
            self.completion.action,
        )
        if self.preview and self.preview[0]:
            guide.line(0, ("→ ", "muted"), self.preview)
        elif self.completion.could_be_new and self.highlighted is not None:
            guide.line(0, ('Enter completes the name · put a new one in "quotes"', "muted"))
        elif action:
            guide.line(0, (action.usage, "muted"))
        else:
            guide.line(0, ("Tab completes · ↑ recalls · @name acts as another player", "muted"))
        above = screen.area(0, 1, self.board.main_width(screen), screen.height - 4)
        bottom = self._draw_trouble(above, above.height)
        items = [
            Item(each.label, partial(self._advance, each.line), each.hint, key)
            for each, key in zip(self.choices, self._hotkeys(), strict=True)
        ]
        are_chips = [
            each.is_number or each.is_extra or (len(each.label) <= _CHIP_WIDTH and not each.hint)
            for each in self.choices
        ]
        chips = [n for n, is_chip in enumerate(are_chips) if is_chip]
        rows = [n for n, is_chip in enumerate(are_chips) if not is_chip]
        if chips:
            bottom -= 1
            self._draw_chips(above.area(0, bottom, None, 1), items, chips)
        if rows:
            height = min(len(rows), _MENU_ROWS) + 2
            area = above.area(0, bottom - height, min(above.width, 100), height)
            area.fill()
            on = rows.index(self.highlighted) if self.highlighted in rows else None
            more = f"↑↓ {len(rows)} in all" if len(rows) > _MENU_ROWS else ""
            draw_items(box(area, foot=more), [items[n] for n in rows], on)

    def _draw_trouble(self, area: Canvas, bottom: int) -> int:
        lines = wrap(self.trouble, area.width - 4)[:5] if self.trouble else ()
        mark, ink = ("?", "bold accent") if self._is_question else ("✗", "bold bad")
        if lines:
            area.area(0, bottom - len(lines), None, len(lines)).fill()
            area.put(1, bottom - len(lines), mark, ink)
        for y, line in enumerate(lines, bottom - len(lines)):
            area.put(3, y, line, ink)
        return bottom - len(lines)

    def _draw_chips(self, row: Canvas, items: list[Item], chips: list[int]) -> None:
        row.fill()
        on = chips.index(self.highlighted) if self.highlighted in chips else 0
        x = 1
        for n in chips[max(0, on - 8) :]:
            item = items[n]
            parts = [(item.key, "bold accent"), (f" {item.label} ", "bar")]
            if n == self.highlighted:
                parts[1] = (parts[1][0], "bold reverse")
            if x + width_of(*parts) > row.width - 2:
                row.put(x, 0, "…", "muted")
                break
            x = row.button(x, 0, item.choose, *parts) + 1
