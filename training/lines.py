"""The game's own sentences in synthetic voices, which neither the references nor the tests use."""

import random
from pathlib import Path

import soundfile
import yaml

from bench.cache import FOLDER
from bench.recordings import Recording
from bench.scenes import trimmed
from bench.synthetic import sentences, speak
from ftd_voice.language.grammar import Position, load_grammar, spoken_words
from ftd_voice.language.intents import Expectation
from ftd_voice.sound import HEARING_RATE

_TYPED_LINES = Path(__file__).parents[1] / "tests" / "language" / "typed_lines"
_VOICES = (("+m1", 150), ("+f1", 170), ("+m5", 160))
_LINES, _SHORT_LINES, _QUESTIONS = 50, 14, 20
_LONGEST = 7  # words
# Beginnings of sentences, and phrases that the grammar does not hold, with a value to be spotted
_UNFINISHED = {
    "no": ("eh", "hvor mange", "jeg tipper", "hmm", "dealer"),
    "da": ("øh", "hvor mange", "jeg gætter på", "hmm", "dealer"),
    "en": ("um", "how many", "I guess", "hmm", "dealer"),
}
_UNKNOWN = {
    "no": ("magefølelsen min sier {}", "{}, mener naboen"),
    "da": ("min mavefornemmelse siger {}", "{}, mener naboen"),
    "en": ("the stars are telling me {}", "{}, according to my uncle"),
}


def lines(lang: str) -> list[Recording]:
    draw, said = random.Random(0), sentences(lang)
    typed = yaml.load((_TYPED_LINES / f"{lang}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    texts = [text for each in typed.values() for text in each.split(" / ")]
    whole = [text for text in texts if (end := ending(lang, text)) and end.meanings]
    values = {word for words in load_grammar(lang).value_words.values() for word in words}
    short = [text for text in whole if len(words := spoken_words(text)) == 1 and words[0] not in values]
    chosen = [
        *draw.sample([text for text in whole if 1 < len(spoken_words(text)) <= _LONGEST], _LINES),
        *draw.sample(short, min(len(short), _SHORT_LINES)),
        *draw.sample(said["question"], _QUESTIONS),
        *_UNFINISHED[lang],
    ]
    unknown = [(draw.choice(_UNKNOWN[lang]).format(word), n) for n, word in enumerate(said["value"], 1)]
    ranked = [*((text, None) for text in chosen), *unknown]
    return [_recording(lang, text, rank, index) for index, (text, rank) in enumerate(ranked)]


def ending(lang: str, text: str) -> Position | None:
    """Where the text leads in the grammar of a first guess."""
    position: Position | None = load_grammar(lang).spoken(Expectation())
    for word in spoken_words(text):
        position = position and position.following.get(word)
    return position


def _recording(lang: str, text: str, rank: int | None, index: int) -> Recording:
    voice, speed = _VOICES[index % len(_VOICES)]
    path = FOLDER / "lines" / f"{lang}-{index}.flac"
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, trimmed(speak(text, lang, voice, speed)), HEARING_RATE)
    return Recording(path, lang, "line", rank, text, f"espeak{voice}", human=False)
