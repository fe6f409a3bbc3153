"""The line being typed on a board, with its completions and a preview of what it would do.

An action's key opens it in quick mode, where a finished argument moves on without a space, one
key picks from a menu, and a line that can take no more is performed.
"""

from collections.abc import Iterable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, Protocol

from textual import events
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip

from rulesets.core.actions.completion import Completion
from rulesets.core.actions.kinds import Many
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Invalid, Refusal
from rulesets.core.text import digit_key
from saves.drafts import Drafts
from saves.errors import Overtaken
from saves.session import AnySession
from tui.screens.game.keys import name_of
from tui.widgets.canvas import Canvas, Handler, Inked, fit, width_of, wrap
from tui.widgets.drawing import Drawing
from tui.widgets.entries import LineEntry
from tui.widgets.keys import Key, draw_keys
from tui.widgets.lists import first_shown
from tui.widgets.screen import AppScreen
from tui.widgets.shapes import box

_MENU_ROWS = 7
_CHIP_WIDTH = len("Joker")
_KEYS_WIDTH = 22


class PromptEntry(LineEntry):
    """The input that edits the prompt's line, using the keys that the prompt does not take.

    It is always mounted and focused, since showing or hiding a widget takes as long as ten keys.
    With no prompt open, it draws the board under it and passes input on.
    """

    line_break = LINE_BREAK
    virtual_size = Reactive(Size(0, 0))  # Input's version lays out the screen on each key

    def __init__(self, under: Drawing) -> None:
        super().__init__(id="line")
        self._under = under
        self.prompt: Prompt | None = None
        self.typed_before: list[str] = []

    @property
    def text(self) -> str:
        return self.value

    @property
    def after(self) -> str:
        return self.value[self.cursor_position :]

    def make_room_for(self, names: Iterable[str]) -> None:
        """Leave a left margin wide enough for any actor's name."""
        left = min(16, max(map(width_of, ["Type", *names]))) + 4
        if self.styles.margin.left != left:
            self.styles.margin = 0, _KEYS_WIDTH, 0, left

    def set_text(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.prompt:
            return super().render_lines(crop)
        return self._under.render_lines(crop.translate(self.region.offset))

    def on_key(self, event: events.Key) -> None:
        prompt = self.prompt
        if prompt is None:
            event.prevent_default()
        elif isinstance(self.screen, AppScreen):
            prompt.leaves_key = False
            self.screen.handle(partial(prompt.press, name_of(event)))
            if not prompt.leaves_key:
                event.stop()
                event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        if self.prompt is None:
            event.prevent_default()

    def on_click(self, event: events.Click) -> None:
        if self.prompt is None:
            self._under.click_at(event.screen_offset)

    def on_input_changed(self, event: LineEntry.Changed) -> None:
        event.stop()
        if self.prompt and self.prompt.is_stale and isinstance(self.screen, AppScreen):
            self.screen.handle(self.prompt.edited)


class PromptHost(Protocol):
    """What a prompt needs from a board."""

    session: AnySession
    drafts: Drafts
    prompt_entry: PromptEntry
    chosen_actor: str
    prompt: Any

    def scope(self) -> AnyScope: ...

    def preview(self, move: Move | str) -> Inked | None: ...

    def submit(self, move: Move | str, seen: int) -> None: ...


class _Item(NamedTuple):
    label: str
    choose: Handler
    hint: str
    key: str


class Prompt:
    def __init__(self, board: PromptHost, text: str, is_quick: bool) -> None:
        self.board, self.is_quick, self.editor = board, is_quick, board.prompt_entry
        self.seen = board.session.version
        self._opening = self._written = text
        """`_written` is the line as it was when a single key last wrote a whole word."""
        self._has_asked = self._is_question = self.leaves_key = False
        self._recalled = len(self.editor.typed_before)
        self._draft = board.drafts.get(f":{text}").get("line", "")
        self.editor.prompt = self
        self.retype(self._draft or text)

    @property
    def is_open(self) -> bool:
        return self.editor.prompt is self

    @property
    def is_stale(self) -> bool:
        return self.editor.text != self._line

    def close(self) -> None:
        self._keep_draft("")
        if self.is_open:
            self.editor.prompt = self.board.prompt = None

    def press(self, key: str) -> None:
        character = " " if key == "space" else key if len(key) == 1 else ""
        if self.is_quick and key in ("space", "enter"):
            self._drop_rest_of_verb()
        if key == "escape" or (key == "backspace" and not self.editor.text):
            self.close()
        elif key == "enter":
            self._enter()
        elif key == "tab":
            if self.choices:
                self._advance(self.choices[self.highlighted or 0].line)
        elif key in ("up", "down", "shift+tab"):
            self._move(key)
        elif not character:
            self.leaves_key = True
        elif self.is_quick and not self.editor.after and self.editor.selection.is_empty:
            self._type_quickly(character)
        else:
            self.paste(character)

    def edited(self) -> None:
        """Called after the input edits the line. Backspace past the verb closes a quick prompt."""
        if self.is_quick and self.editor.text + " " == self._line and " " not in self.editor.text:
            self.close()
        else:
            self._update()

    def paste(self, text: str) -> None:
        self.editor.replace(text, *self.editor.selection)
        self._update()

    def retype(self, line: str) -> None:
        self.editor.set_text(line)
        self._update()

    def line_changed(self) -> None:
        """A hook for a game's own prompt, called after each change. It may reorder `choices`."""

    def fail(self, refusal: Refusal) -> None:
        """Keep what was typed, and ask for the argument that it lacks."""
        action = self.completion.action
        if isinstance(refusal, Invalid) and refusal.ask and action:
            keywords = [each.word for each in action.params if each.form == "keyword"]
            asked = [each for each in action.params if each.word == refusal.ask]
            self._has_asked = not any(isinstance(each.kind, Many) for each in asked)
            opening = f"{refusal.ask}=" if refusal.ask in keywords else ""
            if not self.editor.text.endswith(opening or " "):
                self.editor.set_text(f"{self.editor.text.rstrip()} {opening}")
        if isinstance(refusal, Overtaken):
            self.seen = self.board.session.version
        self._update()
        self.trouble = str(refusal)
        self._is_question = isinstance(refusal, Invalid) and bool(refusal.ask)

    def _update(self, completion: Completion | None = None) -> None:
        board, line = self.board, self.editor.text
        scope = board.scope()
        self.completion = completion or board.session.complete(line, board.chosen_actor)
        self._line, action = line, self.completion.action
        self.actor = scope.actor.name if scope.actor and not line.startswith("@") else ""
        is_prose = action and any(each.kind.is_prose for each in action.params)
        is_worth_keeping = is_prose and line != self._opening
        self._keep_draft(line if is_worth_keeping and not board.session.holds_secret(line) else "")
        self.choices = self.completion.choices
        self.trouble, self.preview = "", board.preview(line)
        self.is_valid = self.preview is not None
        self.highlighted = 0 if not self.is_valid and self._is_first_choice_meant() else None
        self.line_changed()

    def _keep_draft(self, line: str) -> None:
        """Save the line as a draft, so that prose is not lost if the window is closed."""
        if line != self._draft:
            self._draft = line
            self.board.drafts.keep(f":{self._opening}", {"line": line})

    def _is_first_choice_meant(self) -> bool:
        """Whether to highlight the first choice.

        Enter takes a highlighted choice, and a stray Enter must not discard or spend anything.
        """
        first, completion = next(iter(self.choices), None), self.completion
        if first is None or first.is_number or first.is_card or first.is_extra:
            return False
        if completion.fragment or completion.action is None:
            return bool(completion.fragment)
        return len(self.choices) == 1 and completion.param is not completion.action.params[-1]

    def _drop_rest_of_verb(self) -> None:
        """Remove the rest of a verb typed in full: w writes "ward ", so "ward" gives "ward ard"."""
        rest = self._written.rstrip().rpartition(" ")[2][1:]
        if rest.isalpha() and self.editor.text == self._written + rest:
            self.retype(self._written)

    def _hotkeys(self) -> list[str]:
        """A key for each choice, where one key cannot be the start of something typed."""
        if not self.is_quick or self.completion.fragment:
            return [""] * len(self.choices)
        has_digits = self.completion.takes_digits
        names = ("" if has_digits else digit_key(n) for n in count(1))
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
            self.editor.insert_text_at_cursor(" ")
        self.editor.insert_text_at_cursor(character)
        completion = self.board.session.complete(self.editor.text, self.board.chosen_actor)
        if completion.is_whole:
            self._advance(self.editor.text + " ")
        else:
            self._update(completion)

    def _advance(self, line: str) -> None:
        self.editor.set_text(line)
        self.completion = self.board.session.complete(line, self.board.chosen_actor)
        if not (self.is_quick and self.completion.is_finished):
            self._update(self.completion)
            is_answered = self._has_asked and self.is_valid  # Enter was pressed once already
            if not (self.is_quick and is_answered):
                return
        self.submit()

    def _enter(self) -> None:
        if self.highlighted is None:
            self.submit()
            return
        self.retype(self.choices[self.highlighted].line)
        if self.is_valid and (self.completion.param is None or self.completion.is_repeating):
            self.submit()

    def submit(self, last_word: str = "", text: str = "") -> None:
        """Perform the line, or `text` in its place. A `last_word` is added, but not left typed."""
        line = f"{(text or self.editor.text).strip()} {last_word}".strip()
        before, is_secret = self.editor.typed_before, self.board.session.holds_secret(line)
        if line and not (self.is_quick or is_secret or before[-1:] == [line]):
            before.append(line)
        try:
            if line:
                self.board.submit(line, self.seen)
            self.close()
        except Refusal as refusal:
            self.fail(refusal)

    def _move(self, key: str) -> None:
        before = self.editor.typed_before
        is_recalling = self._recalled < len(before) and before[self._recalled] == self.editor.text
        if before and (is_recalling or (key == "up" and not self.editor.text)):
            self._recalled = max(0, min(len(before), self._recalled + (1 if key == "down" else -1)))
            self.retype([*before, ""][self._recalled])
            self.highlighted = None
        elif self.choices:
            start = self.highlighted if self.highlighted is not None else -(key == "down")
            self.highlighted = (start + (1 if key == "down" else -1)) % len(self.choices)

    def draw(self, screen: Canvas, width: int) -> None:
        screen.area(0, screen.height - 2).fill()
        row = screen.area(1, screen.height - 1, screen.width - 2)
        label = row.area(0, 0, self.editor.region.x - 1)
        label.line(0, (f"{fit(self.actor or 'Type', label.width - 3)} › ", "accent"), align="right")
        ends = {"enter": "OK", "escape": "Cancel"}
        draw_keys(
            row, (), [Key(key, label, partial(self.press, key)) for key, label in ends.items()]
        )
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
        above = screen.area(0, 1, width, screen.height - 4)
        bottom = self._draw_trouble(above, above.height)
        items = [
            _Item(each.label, partial(self._advance, each.line), each.hint, key)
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
            # Choices with keys must all be visible, so they may use all the room.
            most = bottom - 2 if all(self.choices[n].key for n in rows) else _MENU_ROWS
            height = min(len(rows), most) + 2
            above.area(0, bottom - height, None, height).fill()
            area = above.area(0, bottom - height, min(above.width, 100), height)
            on = rows.index(self.highlighted) if self.highlighted in rows else None
            more = f"↑↓ {len(rows)} in all" if len(rows) > most else ""
            _draw_items(box(area, foot=more), [items[n] for n in rows], on)

    def _draw_trouble(self, area: Canvas, bottom: int) -> int:
        lines = wrap(self.trouble, area.width - 4)[:5] if self.trouble else ()
        mark, ink = ("?", "bold accent") if self._is_question else ("✗", "bold bad")
        if lines:
            area.area(0, bottom - len(lines), None, len(lines)).fill()
            area.put(1, bottom - len(lines), mark, ink)
        for y, line in enumerate(lines, bottom - len(lines)):
            area.put(3, y, line, ink)
        return bottom - len(lines)

    def _draw_chips(self, row: Canvas, items: list[_Item], chips: list[int]) -> None:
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


def _draw_items(area: Canvas, items: list[_Item], highlighted: int | None) -> None:
    """Draw the choices on the canvas. Refilling an OptionList would double each key's time."""
    top = first_shown(highlighted or 0, len(items), area.height)
    shown = items[top : top + area.height]
    label_width = min(max(width_of(item.label) for item in shown), area.width - 6)
    for y, item in enumerate(shown):
        is_on = top + y == highlighted
        x = area.line(y, (f"{item.key:1} ", "bold accent"), ("›" if is_on else " ", "bold"))
        area.put(x, y, fit(item.label, label_width), "bold reverse" if is_on else "")
        area.line(y, (item.hint, "muted"), x=x + label_width + 2)
        area.area(0, y, None, 1).on_click(item.choose)
