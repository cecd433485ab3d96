"""Face cards, phrases and questions, for which there are no human recordings. They show that a path works.

The voices are espeak-ng variants that supplied no references.
"""

import io
import subprocess

import soundfile

from ftd_voice.audio.resampling import resample
from ftd_voice.language.catalog import load_language
from ftd_voice.language.grammar import load_grammar
from ftd_voice.sound import HEARING_RATE, Samples

VOICES = ("", "+m2", "+f4")

# {plural} and {value} go through the thirteen ranks.
_SENTENCES = {
    "no": {
        "question": ["hvor mange {plural} er igjen?", "hvor mange {plural} er brukt?"],
        "phrase": ["jeg tipper {value}", "jeg gjetter {value}"],
        "command": [
            "hvem sin tur er det?",
            "hvem er dealer?",
            "hva er stillingen?",
            "angre",
            "gjenta",
            "pause",
        ],
    },
    "da": {
        "question": ["hvor mange {plural} er der tilbage?", "hvor mange {plural} er brugt?"],
        "phrase": ["jeg gætter på {value}", "jeg siger {value}"],
        "command": [
            "hvis tur er det?",
            "hvem er dealer?",
            "hvad er stillingen?",
            "fortryd",
            "gentag",
            "pause",
        ],
    },
    "en": {
        "question": ["how many {plural} are left?", "how many {plural} are gone?"],
        "phrase": ["I guess {value}", "I'll go with {value}"],
        "command": ["whose turn is it?", "who's the dealer?", "what's the score?", "undo", "repeat", "pause"],
    },
}


def sentences(lang: str) -> dict[str, list[str]]:
    grammar = load_grammar(lang)
    forms = [{"value": grammar.value_words[r][0], "plural": grammar.plurals[r][0]} for r in range(1, 14)]
    groups = {"value": ["{value}"], **_SENTENCES[lang]}
    return {
        group: list(dict.fromkeys(template.format(**form) for template in templates for form in forms))
        for group, templates in groups.items()
    }


def speak(text: str, lang: str, voice: str = "", speed: int = 160) -> Samples:
    return espeak(text, load_language(lang).espeak_voice + voice, speed)


def espeak(text: str, voice: str, speed: int) -> Samples:
    command = ["espeak-ng", "-v", voice, "-s", str(speed), "--stdout", text]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    return resample(*soundfile.read(io.BytesIO(wave), dtype="float32"), HEARING_RATE)
