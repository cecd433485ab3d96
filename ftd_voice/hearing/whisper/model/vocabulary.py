"""Whisper's tokens for prompts, words and endings."""

import json
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer, models, pre_tokenizers

from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.translation import tr

Tokens = tuple[int, ...]


class Vocabulary:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        try:
            self._tokenizer, self._special = _read(checkpoint.folder)
        except Exception as error:  # tokenizers raises the base class
            raise checkpoint.unusable(
                tr("it has no readable tokenizer.json, or vocab.json and merges.txt ({cause})", cause=error)
            ) from error
        if self._special.get("<|endoftext|>") != 50257:  # 50256 in the English-only vocabulary
            raise checkpoint.unusable(tr("it is not a multilingual checkpoint"))
        self.end = self._special["<|endoftext|>"]
        self.full_stops = [self.encode(mark)[0] for mark in (".", "!", "?", "...")]
        self.comma = self.encode(",")[0]

    def encode(self, text: str) -> Tokens:
        return _encode(self._tokenizer, text)

    def decode(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def spellings(self, word: str, others: tuple[str, ...]) -> list[Tokens]:
        """The ways in which a word may stand in a transcript."""
        return [self.encode(f" {text}") for text in dict.fromkeys((word, word.capitalize(), *others))]

    def prompt(self, text: str) -> Tokens:
        """`text` as what was said before."""
        return (self._special["<|startofprev|>"], *self.encode(f" {text}"))

    def opening(self, language: str) -> Tokens:
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        if f"<|{language}|>" not in self._special:
            raise self._checkpoint.unusable(tr("it does not know the language {code}", code=language))
        return tuple(self._special[f"<|{name}|>"] for name in names)


@lru_cache(maxsize=8192)
def _encode(tokenizer: Tokenizer, text: str) -> Tokens:
    return tuple(tokenizer.encode(text, add_special_tokens=False).ids)


def _read(folder: Path) -> tuple[Tokenizer, dict[str, int]]:
    if (folder / "tokenizer.json").exists():
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        added = {token.content: index for index, token in tokenizer.get_added_tokens_decoder().items()}
        return tokenizer, added
    # Fine-tunes are often saved with the older files only.
    tokenizer = Tokenizer(models.BPE.from_file(str(folder / "vocab.json"), str(folder / "merges.txt")))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    added = json.loads((folder / "added_tokens.json").read_text(encoding="utf-8"))
    return tokenizer, {"<|endoftext|>": tokenizer.token_to_id("<|endoftext|>"), **added}
