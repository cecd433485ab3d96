"""Trains a checkpoint's adapter, so that speech in a noisy room gets the features of its clean self.

The adapter is a low-rank change (LoRA) to each matrix up to the feature layer. The unchanged encoder is the
teacher, so no text is needed. The result goes to models/adapters. Afterwards raise FORMAT in build/cache.py.
"""

import argparse
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ftd_voice.hearing.whisper.build.adapter import adapter_file
from ftd_voice.hearing.whisper.build.cache import ModelCache
from ftd_voice.hearing.whisper.build.projection import trained_projection
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint, find_checkpoint
from ftd_voice.hearing.whisper.model.mel import FRAME_SAMPLES, log_mel
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import Projection
from ftd_voice.sound import Samples
from training.augmenting import Augmenter
from training.contrast import partner_scores
from training.pairs import load_speech

_RANK = 16
_BATCH = 8
_LEARNING_RATE = 7e-4
_SPEECH = slice(6, -12)  # of a window, without most of its margins
_CONTRAST = 0.15  # its share of the loss
_REPORT_STEPS = 50
_KEPT = 0.5  # of the trained change. All of it gains no more in noise, and loses in quiet.


class Encoder:
    """The lower graph of build/graphs.py, in PyTorch. The checkpoint's weights are frozen."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._shape = checkpoint.shape
        self._silence = ModelCache(checkpoint).load_network(Lexicon("en")).silence
        self._weight = cache(lambda name: torch.tensor(checkpoint.weight(f"encoder.{name}")))
        self._matrix = cache(lambda name: self._weight(f"{name}.weight").flatten(1).bfloat16())
        self._size = cache(lambda name: float(self._matrix(name).float().norm(dim=1).mean()))
        self.adapter: dict[str, tuple[Tensor, Tensor]] = {}  # made at each matrix's first use
        self._adapted = False

    def __call__(self, sounds: list[Samples], *, adapted: bool) -> Tensor:
        """(sound, frame, feature). The sounds are equally long."""
        self._adapted = adapted
        frames = self._silence.window(len(sounds[0]) // FRAME_SAMPLES)
        x = torch.tensor(np.stack([log_mel(sound, self._shape.bands, frames).T for sound in sounds]))
        for name, stride in (("conv1", 1), ("conv2", 2)):
            windows = functional.pad(x, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            x = functional.gelu(self._linear(windows, name))
        x, biases = x + self._weight("embed_positions.weight")[:frames], self._silence.biases(frames)
        for index in range(self._shape.feature_layer):
            layer = f"layers.{index}"
            x = x + self._attend(x, f"{layer}.self_attn", f"self{index}", biases)
            hidden = self._linear(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
            x = x + self._linear(functional.gelu(hidden), f"{layer}.fc2")
        return x

    def _attend(self, x: Tensor, name: str, memory: str, biases: dict[str, np.ndarray]) -> Tensor:
        x, cached = self._norm(x, f"{name}_layer_norm"), self._silence.tensors
        queries, keys, values = (
            self._linear(x, f"{name}.{kind}_proj")
            .float()
            .unflatten(2, (self._shape.heads, -1))
            .transpose(1, 2)
            for kind in "qkv"
        )
        keys, values = (
            torch.cat([torch.tensor(silent).expand(len(x), -1, -1, -1), own], dim=2)
            for silent, own in ((cached[f"{memory}.keys"].mT, keys), (cached[f"{memory}.values"], values))
        )
        scores = queries @ keys.mT * self._shape.head_width**-0.5 + torch.tensor(biases[f"{memory}.bias"])
        return self._linear((scores.softmax(-1) @ values).transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _norm(self, x: Tensor, name: str) -> Tensor:
        gain, bias = self._weight(f"{name}.weight"), self._weight(f"{name}.bias")
        return functional.layer_norm(x, gain.shape, gain, bias).bfloat16()

    def _linear(self, x: Tensor, name: str) -> Tensor:
        x, matrix = x.bfloat16(), self._matrix(name)
        bias = None if name.endswith("k_proj") else self._weight(f"{name}.bias").bfloat16()
        product = functional.linear(x, matrix, bias)
        if name not in self.adapter:
            outputs, inputs = matrix.shape
            start = torch.zeros(outputs, _RANK), torch.randn(_RANK, inputs) / inputs**0.5
            self.adapter[name] = start[0].requires_grad_(), start[1].requires_grad_()
        if not self._adapted:
            return product
        up, down = (factor.bfloat16() for factor in self.scaled(name))
        return product + x @ down.T @ up.T

    def scaled(self, name: str) -> tuple[Tensor, Tensor]:
        """The two factors of a matrix's change. The layers' weights differ tenfold in size."""
        up, down = self.adapter[name]
        return up * self._size(name), down


def contrast(noisy: Tensor, clean: Tensor, projection: Projection) -> Tensor:
    """Each noisy frame must pick its clean self from the batch. Nearness alone would blur the sounds."""
    mean, matrix = torch.tensor(projection.mean), torch.tensor(projection.matrix)
    noisy, clean = (
        functional.normalize((x[:, _SPEECH].flatten(0, 1) - mean) @ matrix) for x in (noisy, clean)
    )
    rows = torch.arange(len(noisy))
    return functional.cross_entropy(partner_scores(noisy, clean, rows), rows)


def train(encoder: Encoder, projection: Projection, speech: list[Samples], steps: int) -> None:
    torch.manual_seed(0)
    random, augmenter = np.random.default_rng(0), Augmenter(speech)
    by_length = sorted(speech, key=len)
    batches = [augmenter.with_margins(by_length[n : n + _BATCH]) for n in range(0, len(speech), _BATCH)]

    @cache
    def taught(index: int) -> Tensor:
        with torch.no_grad():
            return encoder([augmenter.quiet(sound) for sound in batches[index]], adapted=False)

    sample = torch.cat([taught(index).flatten(0, 1) for index in range(0, len(batches), 25)])
    spread = sample.std(dim=0)
    optimizer = torch.optim.AdamW(
        [factor for pair in encoder.adapter.values() for factor in pair], fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, _LEARNING_RATE, total_steps=steps, pct_start=0.1
    )
    order = np.concatenate([random.permutation(len(batches)) for _ in range(steps // len(batches) + 1)])
    losses = []
    for step, index in enumerate(order[:steps].tolist(), 1):
        features = encoder([augmenter.noisy(sound) for sound in batches[index]], adapted=True)
        loss = functional.smooth_l1_loss(features / spread, taught(index) / spread)
        loss += _CONTRAST * contrast(features, taught(index), projection)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % _REPORT_STEPS == 0:
            print(f"Step {step} of {steps}: loss {np.mean(losses[-_REPORT_STEPS:]):.3f}", flush=True)


def _save(encoder: Encoder, path: Path) -> None:
    arrays = {
        f"encoder.{name}.weight.{part}": (share * factor).detach().half().numpy()
        for name in encoder.adapter
        for part, share, factor in zip(("up", "down"), (_KEPT, 1), encoder.scaled(name), strict=True)
    }
    np.savez(path, allow_pickle=False, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.encoder", description=__doc__)
    parser.add_argument("share", type=Path, help="usr/share of klettres-data and tuxpaint-stamps-default")
    parser.add_argument("--model")
    parser.add_argument("--steps", type=int, default=900)
    arguments = parser.parse_args()
    checkpoint = find_checkpoint(arguments.model)
    if (projection := trained_projection(checkpoint)) is None:
        raise SystemExit("This checkpoint has no projection yet. Run training.projection first.")
    encoder, speech = Encoder(checkpoint), load_speech(arguments.share)
    train(encoder, projection, speech, arguments.steps)
    _save(encoder, adapter_file(checkpoint))
    print(f"Trained on {len(speech)} clips: {adapter_file(checkpoint)}")


if __name__ == "__main__":
    main()
