"""Scores many transcripts of one utterance at once, as a tree of tokens with a tree-shaped attention mask."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.model.network import Network, Tensors
from ftd_voice.hearing.whisper.model.vocabulary import Tokens

_UNSET = np.zeros(0, np.float32)


@dataclass(frozen=True)
class Prompt:
    """What comes before every transcript: `size` tokens that have been run, then `opening`, which has not."""

    network: Network
    past: Tensors
    size: int
    opening: Tokens

    @classmethod
    def live(cls, network: Network, tokens: Tokens, opening: Tokens) -> Self:
        """The prompt attends to each utterance, as Whisper was trained. Sentences are heard far better so."""
        return cls(network, network.no_past, 0, tokens + opening)

    @classmethod
    def cached(cls, network: Network, tokens: Tokens, opening: Tokens, sound: Encoding) -> Self:
        """The prompt attends to `sound`, once. It then costs nothing, and single words are heard as well."""
        sees = np.tri(len(tokens), dtype=bool)
        past = network.decode(sound.memory, network.no_past, tokens, sees, rows=[0])
        return cls(network, past, len(tokens), opening)


@dataclass(eq=False)
class Node:
    """A transcript so far. `log_prob` and `following` are known once the tree has grown past it."""

    token: int
    parent: "Node | None"
    places: NDArray[np.intp]  # of its prompt, its ancestors and itself among the keys
    log_prob: float = 0.0
    following: Floats = field(default_factory=lambda: _UNSET)  # the log probability of every next token


class Tree:
    def __init__(self, prompt: Prompt, sound: Encoding) -> None:
        self._network, self._sound = prompt.network, sound
        self._past, self._size = prompt.past, prompt.size
        # Not kept in the nodes: a cycle would hold their large arrays until the next garbage collection.
        self._children: dict[tuple[Node, int], Node] = {}
        self._unscored: set[Node] = set()
        self.new: list[Node] = []
        self.root = self._open(np.arange(prompt.size), prompt.opening)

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
            self._sound.memory, self._past, [node.token for node in self.new], sees, rows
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
