"""How trouble reaches the user: as a sentence on standard error, never as a traceback."""

import sys


class UserError(Exception):
    """Something the user can put right. The message is one line: the cause, then the remedy."""


def notify(line: str) -> None:
    """Tell the user about set-up or trouble. Standard output is kept for the game."""
    print(line, file=sys.stderr, flush=True)
