"""A language's `hearing.yaml`, and the synthetic takes of its words that ship beside it."""

import hashlib
from functools import cached_property

import soundfile

from ftd_voice.bundle import bundled
from ftd_voice.errors import UserError
from ftd_voice.language.catalog import load_language, read_part
from ftd_voice.sound import Samples
from ftd_voice.translation import tr

_METHOD = 3  # raise it when the same takes would give other references


class Lexicon:
    def __init__(self, code: str) -> None:
        part = read_part(code, "hearing")
        self.language = load_language(code)
        self.sentence_prompt: str = part["sentence_prompt"]
        self.weights: str = part["weights"]
        self.common: list[str] = part["common"].split()
        self.voices = {word: voice for voice, words in part["borrowed"].items() for word in words.split()}
        self.rare: list[str] = [*part["rare"].split(), *self.voices]
        self.near: list[str] = [words.strip() for words in part["near"].split(",")]
        self.decoys: list[str] = part["decoys"].split()
        self.inner: list[str] = part["inner"].split()
        self.keywords: list[str] = part["keywords"].split()
        self.lone = [*self.common, *self.rare, *self.near]  # get references as words said alone
        self.running = [*self.common, *self.rare, *self.inner, *self.keywords]  # and as words among others
        self.words = [*self.common, *self.rare, *self.near, *self.inner, *self.keywords, *self.decoys]
        own = [word for word in self.near + self.rare + self.common if word not in self.voices]
        listed = " ".join(f"{word.capitalize()}." for word in own)
        self.word_prompt = f"{listed} {part['word_prompt']}"
        self.pronunciations: dict[str, str] = part["pronunciations"]
        self.sound_file = bundled("grammars") / code / "references.opus"
        self.index_file = self.sound_file.with_suffix(".tsv")  # a word, then each take's length in samples

    @cached_property
    def recipe(self) -> str:
        """A digest of all that the references are derived from, beside the checkpoint."""
        texts = repr((_METHOD, self._lengths, self.decoys, self.word_prompt)).encode()
        return hashlib.sha256(texts + self.sound_file.read_bytes()).hexdigest()[:8]

    def takes(self) -> list[tuple[str, Samples]]:
        with soundfile.SoundFile(self.sound_file) as file:
            return [
                (word, file.read(length, dtype="float32"))
                for word, lengths in self._lengths.items()
                for length in lengths
            ]

    @cached_property
    def _lengths(self) -> dict[str, list[int]]:
        lines = self.index_file.read_text(encoding="utf-8").splitlines() if self.index_file.exists() else []
        rows = (line.split("\t") for line in lines)
        lengths = {word: [int(length) for length in rest] for word, *rest in rows}
        if set(lengths) != set(self.words):
            code = self.language.code
            raise UserError(
                tr(
                    "The references for {code} do not match its words. Run script/record-references.",
                    code=code,
                )
            )
        return lengths
