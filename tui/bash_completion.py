"""Completion for bash, since click's own does not quote a name such as `Bo's night`."""

import os
import re
from typing import Any

from click.shell_completion import (
    CompletionItem,
    ShellComplete,
    add_completion_class,
    split_arg_string,
)

# With no match, `-o default` offers files. It keeps to bash 3.2, which macOS has.
_SCRIPT = """\
%(complete_func)s() {
    local match
    COMPREPLY=()
    while IFS= read -r match; do
        [ -n "$match" ] && COMPREPLY+=("$match")
    done < <(TYPED="${COMP_LINE:0:COMP_POINT}" WORD="$2" %(complete_var)s=bash_complete "$1")
}
complete -o default -F %(complete_func)s %(prog_name)s
"""


@add_completion_class
class Bash(ShellComplete):
    name = "bash"
    source_template = _SCRIPT

    def get_completion_args(self) -> tuple[list[str], str]:
        *words, last = _words(os.environ["TYPED"])
        return words[1:], last

    def format_completion(self, item: CompletionItem[Any]) -> str:
        """Bash replaces only `WORD`, which starts after any open quote, colon or equals sign."""
        if item.type != "plain":
            return ""
        before = os.environ["TYPED"].removesuffix(os.environ["WORD"])
        kept = re.sub(r"^--[\w-]+=", "", _words(before)[-1])
        rest: str = item.value[len(kept) :]
        if before.endswith("'"):
            return rest.replace("'", r"'\''") + "'"
        if before.endswith('"'):
            return re.sub(r'["$`\\]', r"\\\g<0>", rest).replace("!", r'"\!"') + '"'
        return re.sub(r"[^\w./\x80-\U0010ffff-]", r"\\\g<0>", rest)


def _words(typed: str) -> list[str]:
    """The last is the one being typed, and may be empty."""
    *words, last = split_arg_string(f"{typed}_")
    return [*words, last[:-1]]
