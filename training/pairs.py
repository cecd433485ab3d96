"""Words and syllables from Debian's educational packages, each said by a person and by espeak-ng.

None of these people is among the measured voices, and nothing here is Norwegian.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bench.scenes import trimmed
from bench.synthetic import espeak
from ftd_voice.audio.files import read_sound
from ftd_voice.sound import HEARING_RATE, Samples

# Each folder or suffix is one voice. Where espeak-ng has another name for its language, that follows.
_KLETTRES = "cs da de en:en-us en_GB:en-gb es fr hu it lt nl pt_BR:pt-br ru uk"
_TUX_PAINT = "bg ca da el es fr lt nl ro ru"
_PER_VOICE = 50  # Danish, the hardest language, gives all that it has
_SPEECH_PER_VOICE, _SYNTHETIC_PER_VOICE = 200, 12
_SECONDS = (0.15, 1.5)
_VARIANTS = ("m7", "f3", "Annie", "m3", "f5", "Andy", "klatt4", "f2")  # those of script/record-references


class Pair(NamedTuple):
    human: Samples
    synthetic: Samples


def load_pairs(share: Path) -> list[Pair]:
    """`share` is the usr/share of the packages klettres-data and tuxpaint-stamps-default."""
    rng = random.Random(0)
    return [
        Pair(human, _synthetic(text, language, rng))
        for language, takes in _voices(share, rng)
        for text, human in (takes if language == "da" else takes[:_PER_VOICE])
    ]


def load_speech(share: Path) -> list[Samples]:
    """More of each person than the pairs have, and a little of espeak-ng."""
    rng, speech = random.Random(0), []
    for language, takes in _voices(share, rng):
        speech += [human for _, human in takes[:_SPEECH_PER_VOICE]]
        speech += [_synthetic(text, language, rng) for text, _ in takes[:_SYNTHETIC_PER_VOICE]]
    return speech


def _voices(share: Path, rng: random.Random) -> Iterator[tuple[str, list[tuple[str, Samples]]]]:
    """For each person: espeak-ng's name for the language, and the short takes with their texts, shuffled."""
    if not (share / "klettres").is_dir() or not (share / "tuxpaint").is_dir():
        raise SystemExit(
            f"{share} lacks klettres or tuxpaint. Unpack both packages, as docs/hearing.md says."
        )
    for source, voices in ((_klettres, _KLETTRES), (_tux_paint, _TUX_PAINT)):
        for name, _, language in (voice.partition(":") for voice in voices.split()):
            files = sorted(dict(source(share, name)).items())
            rng.shuffle(files)
            takes = ((text, trimmed(read_sound(file), 28)) for text, file in files)
            yield language or name, [t for t in takes if _SECONDS[0] < len(t[1]) / HEARING_RATE < _SECONDS[1]]


def _synthetic(text: str, language: str, rng: random.Random) -> Samples:
    voice = f"{language}+{rng.choice(_VARIANTS)}"
    return trimmed(espeak(text + rng.choice("...?!"), voice, rng.randint(135, 190)), 35)


def _klettres(share: Path, name: str) -> Iterator[tuple[str, Path]]:
    index = (share / "klettres" / name / "sounds.xml").read_text(encoding="utf-8")
    for text, file in re.findall(r'<sound name="([^"]+)"\s+file="([^"]+)"', index):
        if (path := share / "klettres" / file).is_file():
            yield text.lower(), path


def _tux_paint(share: Path, name: str) -> Iterator[tuple[str, Path]]:
    for path in sorted(share.glob(f"tuxpaint/**/*_desc_{name}.ogg")):
        caption = path.with_name(path.name.replace(f"_desc_{name}.ogg", ".txt"))
        lines = caption.read_text(encoding="utf-8") if caption.is_file() else ""
        if found := re.search(rf"^{name}\.utf8=(.{{3,25}})$", lines, re.MULTILINE):
            yield found[1].rstrip(".!"), path
