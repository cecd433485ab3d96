"""How much a property test tries."""

from hypothesis import settings

FULL, QUICK = 100, 20


def examples(count):
    """`count`, or a fifth of it under --quick."""
    return max(count * settings.default.max_examples // FULL, 1)
