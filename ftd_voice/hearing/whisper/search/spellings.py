"""The words that may come next, as a prefix tree of their tokens."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.vocabulary import Tokens


class Branch:
    """Spellings that begin with the same `tokens`. Those that go on are sorted out only when asked for."""

    def __init__(self, spellings: Iterable[tuple[str, Tokens]], shared: int = 0) -> None:
        spellings = list(spellings)
        self.tokens = spellings[0][1][:shared] if shared else ()
        self.words = {word for word, _ in spellings}
        self.ended = sorted({word for word, tokens in spellings if len(tokens) == shared})
        self._branches: dict[int, Branch] = {}
        self._rest = [(word, tokens[shared:]) for word, tokens in spellings if len(tokens) > shared]

    @cached_property
    def first_tokens(self) -> NDArray[np.intp]:
        """Of each way to go on."""
        return np.array(list(self._groups), dtype=np.intp)

    def after(self, token: int) -> "Branch":
        """The spellings that go on with `token`, as far as they all agree."""
        if token not in self._branches:
            group = self._groups[token]
            columns = zip(*(tokens for _, tokens in group), strict=False)
            agree = [len(set(column)) == 1 for column in columns]
            self._branches[token] = Branch(group, [*agree, False].index(False))
        return self._branches[token]

    @cached_property
    def _groups(self) -> dict[int, list[tuple[str, Tokens]]]:
        groups = defaultdict(list)
        for spelling in self._rest:
            groups[spelling[1][0]].append(spelling)
        return groups
