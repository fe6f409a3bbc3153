"""The prompt, which can tell a card's letter from its name."""

from collections.abc import Iterable

from rulesets.core.actions.action import Action
from rulesets.core.text import begins_a_word
from rulesets.perfect_draw.duel.actions.clashes import clash
from tui.screens.game.prompt import Prompt
from tui.screens.game.screen import AnyBoard


def action_being_typed(board: AnyBoard) -> Action | None:
    return board.prompt.completion.action if board.prompt else None


def _begins_any(typed: str, names: Iterable[str]) -> bool:
    return any(begins_a_word(typed, name) for name in names)


class LetterPrompt(Prompt):
    """If a card's letter could also begin a name, the prompt waits for the next key to decide."""

    def __init__(self, board: AnyBoard, text: str, is_quick: bool, names: list[str]) -> None:
        self._names = names
        """The name of everything in play, since one that is not on offer may be typed too."""
        self._lettered = ""
        """The line that the waiting letter would make."""
        super().__init__(board, text, is_quick)
        action = self.completion.action
        if action and action.function is clash and not self.completion.takes_digits:
            self._has_asked = True  # it is rolled, so the key that picks the result is the last

    def line_changed(self) -> None:
        self._lettered = ""

    def press(self, key: str) -> None:
        lettered, self._lettered = self._lettered, ""
        if lettered and key == "enter" and self.board.preview(lettered):
            self.submit(text=lettered)  # its menu would never be seen, and is slow to make
            return
        if lettered and self._means_the_letter(lettered, key):
            self._advance(lettered)
            if not self.is_open:
                return
        if lettered := self._doubtful_line(key):
            self.paste(key)
            self._lettered = lettered
        else:
            super().press(key)

    def _doubtful_line(self, key: str) -> str:
        hotkeys = self._hotkeys()
        if not (self._names and key.islower() and key in hotkeys) or self.editor.after:
            return ""
        names = [*self._names, *(each.label for each in self.choices)]
        return self.choices[hotkeys.index(key)].line if _begins_any(key, names) else ""

    def _means_the_letter(self, lettered: str, key: str) -> bool:
        if key == "enter":
            return True
        if len(key) > 1:
            return False
        typed = self.completion.fragment + key.casefold()
        would_act = (
            self._has_asked
            or self.board.session.complete(lettered, self.board.chosen_actor).is_finished
        )
        return not (would_act or _begins_any(typed, (each.label for each in self.choices)))
