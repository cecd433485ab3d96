"""The error that reaches the user as a sentence instead of a traceback."""


class UserError(Exception):
    """Something the user can put right. The message is one line: the cause, then the remedy."""
