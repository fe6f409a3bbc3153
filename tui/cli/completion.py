"""Shell completion, since click's own breaks names such as `Bo's night` and `Friday, again`."""

import os
import re
from typing import Any

from click.shell_completion import (
    CompletionItem,
    FishComplete,
    ShellComplete,
    ZshComplete,
    add_completion_class,
    split_arg_string,
)

_OPTION = r"^--[\w-]+="

# With no match, `-o default` offers files. It keeps to bash 3.2, which macOS has.
_BASH = """\
%(complete_func)s() {
    local match
    COMPREPLY=()
    while IFS= read -r match; do
        [ -n "$match" ] && COMPREPLY+=("$match")
    done < <(TYPED="${COMP_LINE:0:COMP_POINT}" WORD="$2" %(complete_var)s=bash_complete "$1")
}
complete -o default -F %(complete_func)s %(prog_name)s
"""

# A new account's zsh, as on macOS, has not started its completion system. `-i` skips folders
# that others can write to, where it would otherwise ask about them in every new window.
_COMPINIT = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }"

_FISH = """\
function %(complete_func)s
    for match in (env TYPED=(commandline -cp | string collect) \
%(complete_var)s=fish_complete %(prog_name)s)
        set -l parts (string split -m 1 , -- $match)
        if test "$parts[1]" = plain
            printf '%%s\\n' $parts[2]
        else if test -n "$match"
            complete --do-complete "'' "(commandline -ct) # files, as for an unknown command
        end
    end
end
complete --no-files --command %(prog_name)s --arguments "(%(complete_func)s)"
"""


@add_completion_class
class Bash(ShellComplete):
    name = "bash"
    source_template = _BASH

    def get_completion_args(self) -> tuple[list[str], str]:
        return _arguments()

    def format_completion(self, item: CompletionItem[Any]) -> str:
        """Bash replaces only `WORD`, which starts after any open quote, colon or equals sign."""
        if item.type != "plain":
            return ""
        before = os.environ["TYPED"].removesuffix(os.environ["WORD"])
        kept = re.sub(_OPTION, "", _words(before)[-1])
        rest: str = item.value[len(kept) :]
        if before.endswith("'"):
            return rest.replace("'", r"'\''") + "'"
        if before.endswith('"'):
            return re.sub(r'["$`\\]', r"\\\g<0>", rest).replace("!", r'"\!"') + '"'
        return re.sub(r"[^\w./\x80-\U0010ffff-]", r"\\\g<0>", rest)


class _WholeWords(ShellComplete):
    """The shell replaces the whole word, so a match must keep the `--into=` that starts it."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem[Any]]:
        items = super().get_completions(args, incomplete)
        if option := re.match(_OPTION, incomplete):
            for item in items:
                item.value = option[0] + item.value
        return items


@add_completion_class
class Zsh(_WholeWords, ZshComplete):
    source_template = ZshComplete.source_template.replace("\n", f"\n{_COMPINIT}\n", 1)


@add_completion_class
class Fish(_WholeWords, FishComplete):
    source_template = _FISH

    def get_completion_args(self) -> tuple[list[str], str]:
        return _arguments()


def _arguments() -> tuple[list[str], str]:
    *words, last = _words(os.environ["TYPED"])
    return words[1:], last


def _words(typed: str) -> list[str]:
    """The words of a partial command. The last is being typed, and may be empty."""
    *words, last = split_arg_string(f"{typed}_")
    return [*words, last[:-1]]
