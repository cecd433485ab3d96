"""The scores of a contrastive loss, in which each frame must pick its partner from a batch."""

from torch import Tensor

_TEMPERATURE = 0.1
_SAME_SOUND = 4  # frames this close in one take are no negatives for each other


def partner_scores(frames: Tensor, partners: Tensor, rows: Tensor) -> Tensor:
    """Logits with the partners on the diagonal. Frames have unit length, and `rows` are their places."""
    neighbours = ((rows[:, None] - rows).abs() < _SAME_SOUND).fill_diagonal_(False)
    return (frames @ partners.T / _TEMPERATURE).masked_fill(neighbours, -1e3)
