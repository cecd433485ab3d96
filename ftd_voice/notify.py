"""Lines about the program itself, as opposed to the game."""

import sys


def notify(line: str) -> None:
    """Tell the user about set-up or trouble. Standard output is kept for the game."""
    print(line, file=sys.stderr, flush=True)
