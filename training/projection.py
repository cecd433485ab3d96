"""Trains a checkpoint's projection, so that a person in a noisy room lands on espeak-ng saying the same.

The result goes to models/projections.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.build.projection import fit_projection, trained_file
from ftd_voice.hearing.whisper.build.rooms import Rooms
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint, find_checkpoint
from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import Projection
from ftd_voice.hearing.whisper.search.warping import align
from training.contrast import partner_scores
from training.pairs import Pair, load_pairs

# A person is placed in three rooms and espeak-ng in two, with the crowd so many dB below.
_HUMAN = (None, (14, 22), (6, 13))
_SYNTHETIC = (None, (11, 22))
_SPEECH = slice(6, -4)
_WORST_ALIGNED = 0.1  # are dropped: the caption was probably not what was said
_STEPS, _BATCH, _DROPOUT = 600, 1024, 0.2


def encode(checkpoint: Checkpoint, pairs: list[Pair]) -> list[list[Floats]]:
    """For each pair, the features of its five placings."""
    network = ModelCache(checkpoint).load_network(Lexicon("en"))
    rooms, rng = Rooms([pair.human for pair in pairs]), np.random.default_rng(0)
    return [
        [
            Encoding(network, rooms.place(samples, crowd and rng.uniform(*crowd))).features
            for samples, crowds in ((pair.human, _HUMAN), (pair.synthetic, _SYNTHETIC))
            for crowd in crowds
        ]
        for pair in pairs
    ]


def aligned(placings: list[list[Floats]], project: Projection) -> Floats:
    """(frame, placing, feature), with espeak-ng's frames in the person's timing."""
    found = []
    for takes in ([take[_SPEECH] for take in takes] for takes in placings):
        humans, synthetics = takes[: len(_HUMAN)], takes[len(_HUMAN) :]
        human, synthetic = project(humans[0]), project(synthetics[0])
        if 0.5 < len(human) / len(synthetic) < 1.9:
            path = align(human, synthetic)
            frames = np.stack([*humans, *(take[path] for take in synthetics)], axis=1)
            found.append(((human * synthetic[path]).sum(axis=1).mean(), frames))
    least = np.quantile([likeness for likeness, _ in found], _WORST_ALIGNED)
    return np.concatenate([frames for likeness, frames in found if likeness >= least])


def train(frames: Floats, start: Projection) -> Projection:
    """Contrastive: each human frame must pick its synthetic partner from a batch, and the reverse."""
    torch.manual_seed(0)
    mean, spread = frames.mean(axis=(0, 1)), frames.std(axis=(0, 1))
    sides = torch.tensor((frames - mean) / spread).split([len(_HUMAN), len(_SYNTHETIC)], dim=1)
    matrix = torch.tensor(start.matrix * spread[:, None])
    matrix = (0.5 * matrix / matrix.norm(dim=0).mean()).requires_grad_()
    optimizer = torch.optim.AdamW([matrix], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 2e-3, total_steps=_STEPS)
    partners = torch.arange(_BATCH)
    for _ in range(_STEPS):
        rows = torch.randint(len(frames), (_BATCH,))
        drawn = (side[rows, torch.randint(side.shape[1], (_BATCH,))] for side in sides)
        human, synthetic = (functional.normalize(functional.dropout(x, _DROPOUT) @ matrix) for x in drawn)
        scores = partner_scores(human, synthetic, rows)
        optimizer.zero_grad()
        (functional.cross_entropy(scores, partners) + functional.cross_entropy(scores.T, partners)).backward()
        optimizer.step()
        schedule.step()
    return Projection(mean, matrix.detach().numpy() / spread[:, None])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.projection", description=__doc__)
    parser.add_argument("share", type=Path, help="usr/share of klettres-data and tuxpaint-stamps-default")
    parser.add_argument("--model")
    arguments = parser.parse_args()
    checkpoint, pairs = find_checkpoint(arguments.model), load_pairs(arguments.share)
    placings = encode(checkpoint, pairs)
    start = fit_projection(placings)
    projection = train(aligned(placings, start), start)
    np.savez(trained_file(checkpoint), mean=projection.mean, matrix=projection.matrix.astype(np.float16))
    print(f"Trained on {len(pairs)} pairs: {trained_file(checkpoint)}")


if __name__ == "__main__":
    main()
