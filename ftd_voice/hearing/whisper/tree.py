"""Scores many transcripts of one utterance at once, as a tree of tokens with a tree-shaped attention mask."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.mel import Floats
from ftd_voice.hearing.whisper.network import Encoded, Network
from ftd_voice.hearing.whisper.tokens import Tokens

_UNSET = np.zeros(0, np.float32)


class Prompts:
    """Prompts with their keys and values, computed once against `sound`.

    Strictly a prompt attends to each utterance. Hearing is as good when it has attended to some other
    sound, and then a prompt costs next to nothing, however long it is.
    """

    def __init__(self, network: Network, sound: Encoded, prompts: Sequence[Tokens], opening: Tokens) -> None:
        self.network, self.opening = network, opening
        owner = np.repeat(np.arange(len(prompts)), [len(prompt) for prompt in prompts])
        sees = np.tril(owner[:, None] == owner)
        self.past = network.decode(sound, network.no_past, sum(prompts, ()), sees, rows=[0])
        self.size = len(owner)
        self.places = [np.flatnonzero(owner == index) for index in range(len(prompts))]


@dataclass(eq=False)
class Node:
    """A transcript so far. `log_prob` and `following` are known once the tree has grown past it."""

    token: int
    parent: "Node | None"
    places: NDArray[np.intp]  # of its prompt, its ancestors and itself among the keys
    log_prob: float = 0.0
    following: Floats = field(default_factory=lambda: _UNSET)  # the log probability of every next token

    @cached_property
    def first_choice(self) -> float:
        return float(self.following.max())


class Tree:
    def __init__(self, prompts: Prompts, sound: Encoded) -> None:
        self._network, self._sound = prompts.network, sound
        self._past, self._size = prompts.past, prompts.size
        # Not kept in the nodes: a cycle would hold their large arrays until the next garbage collection.
        self._children: dict[tuple[Node, int], Node] = {}
        self._unscored: set[Node] = set()
        self.new: list[Node] = []
        self.roots = [self._open(places, prompts.opening) for places in prompts.places]

    def add(self, node: Node, tokens: Tokens) -> Node:
        """The node for `tokens` after `node`."""
        for token in tokens:
            if (node, token) not in self._children:
                self._children[node, token] = self._node(token, node, node.places)
            node = self._children[node, token]
        return node

    def grow(self) -> None:
        """Score every node that has been added since last time, in one run of the decoder."""
        if not self.new:
            return
        sees = np.zeros((len(self.new), self._size), dtype=bool)
        for row, node in enumerate(self.new):
            sees[row, node.places] = True
        rows = [row for row, node in enumerate(self.new) if node not in self._unscored]
        self._past = self._network.decode(
            self._sound, self._past, [node.token for node in self.new], sees, rows
        )
        for row, following in zip(rows, self._past["log_probs"], strict=True):
            node = self.new[row]
            node.following = following
            if node.parent:
                node.log_prob = node.parent.log_prob + float(node.parent.following[node.token])
        self.new = []

    def _open(self, places: NDArray[np.intp], opening: Tokens) -> Node:
        for token in opening[:-1]:
            self._unscored.add(node := self._node(token, None, places))
            places = node.places
        return self._node(opening[-1], None, places)

    def _node(self, token: int, parent: Node | None, before: NDArray[np.intp]) -> Node:
        self.new.append(Node(token, parent, np.append(before, self._size)))
        self._size += 1
        return self.new[-1]
