"""Fails when recognition gets clearly worse. The speech is synthetic, so the numbers are no accuracy figures.

The voices supplied no references, and the noise is heavy enough to leave room both ways.
"""

import numpy as np
import pytest

from bench.synthetic import VOICES, sentences
from ftd_voice.combiner import posteriors
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.whisper.build.rooms import Rooms
from ftd_voice.language.intents import Expectation
from tests.speech import word

pytestmark = pytest.mark.model

CROWD_BELOW_DB = 12
OTHER_WORDS = {
    "no": "sofa melk glass taxi pizza lampe sokk vindu fisk stol",
    "da": "sofa mælk glas taxa pizza lampe sok vindue fisk stol",
    "en": "sofa milk glass taxi pizza lamp sock window fish chair",
}
# The least mean probability of the value that was said, and the most of any value in other words.
LIMITS = {"no": (0.82, 0.2), "da": (0.79, 0.45), "en": (0.87, 0.25)}


@pytest.mark.parametrize("code", LIMITS)
def test_values_in_a_noisy_room_stand_out_from_other_words(code):
    recognizer, others = load_recognizer("whisper", None, code), OTHER_WORDS[code].split()
    rooms = Rooms([word(text, code, "+m4") for text in others])

    def ranks(text, voice):
        """The probability of each rank, from 1."""
        samples = rooms.place(word(text, code, voice), CROWD_BELOW_DB)
        found = recognizer.recognize(samples, Expectation()).hypotheses
        heard = [(each.intent and each.intent.rank) or 0 for each in found]
        return np.bincount(heard, posteriors([each.log_odds for each in found]), minlength=14)[1:]

    values = sentences(code)["value"]
    right = np.mean([ranks(text, voice)[index] for index, text in enumerate(values) for voice in VOICES[1:]])
    wrong = np.mean([ranks(text, VOICES[0]).sum() for text in others])
    least, most = LIMITS[code]
    assert right > least and wrong < most, (right, wrong)
