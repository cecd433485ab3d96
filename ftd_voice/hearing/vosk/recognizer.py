"""The `Recognizer` that runs on Vosk."""

from dataclasses import replace
from functools import cache, lru_cache

from ftd_voice.errors import UserError, notify
from ftd_voice.hearing.recognizer import Features, Recognition, Recognizer
from ftd_voice.hearing.vosk.model import Model, find_model
from ftd_voice.hearing.vosk.phrases import cover
from ftd_voice.hearing.vosk.scoring import score
from ftd_voice.hearing.vosk.stream import Stream
from ftd_voice.language.catalog import Language, load_language
from ftd_voice.language.grammar import Grammar, load_grammar, spoken_words
from ftd_voice.language.intents import Awaiting, Expectation
from ftd_voice.sound import Samples
from ftd_voice.translation import tr

_WORDS_NAMED = 8  # in a message
_NARROW = (Awaiting.RESUME, Awaiting.PLAYERS, Awaiting.WARM_UP)


def load_vosk(model: str | None, language_code: str, wake_word: str | None = None) -> Recognizer:
    """`model` is a folder or a name in the catalogue. Without one, the language's own is fetched."""
    language = load_language(language_code)
    grammar = load_grammar(language.code)
    loaded = Model(find_model(model, language))
    _check_words(loaded, language, grammar, wake_word)
    return VoskRecognizer(loaded, grammar, wake_word)


class VoskRecognizer:
    fingerprint = feature_width = None

    def __init__(self, model: Model, grammar: Grammar, wake_word: str | None) -> None:
        self._model, self._grammar, self._wake_word = model, grammar, wake_word
        self._knows = cache(model.knows)
        self._values = frozenset(
            word for words in (*grammar.value_words.values(), *grammar.plurals.values()) for word in words
        )
        self._stream_for = lru_cache(maxsize=len(Awaiting))(self._new_stream)
        self._stream: Stream | None = None
        if unknown := cover(grammar.outline(Expectation()), self._knows).unknown_words:
            notify(
                tr(
                    "The Vosk model does not know {words}. Sentences with them must be typed.",
                    words=_some(sorted(unknown)),
                )
            )

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        self._current(expectation).follow(samples)

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        stream = self._current(expectation)
        stream.follow(samples)
        start = self._grammar.spoken(expectation, self._wake_word_for(expectation))
        hypothesis = score(stream.finish(), samples, start, self._values)
        return Recognition.of([hypothesis] if hypothesis else [], self._wake_word)

    def reset(self) -> None:
        if self._stream:
            self._stream.finish()

    def learn(self, rank: int | None, features: Features) -> None:
        """Vosk's models are fixed, and it hands out no features."""

    def _wake_word_for(self, expectation: Expectation) -> str | None:
        return None if expectation.addressed else self._wake_word

    def _current(self, expectation: Expectation) -> Stream:
        # Left with only a few phrases to choose from, Vosk would hear them in everything.
        awaiting = Awaiting.GUESS if expectation.awaiting in _NARROW else expectation.awaiting
        stream = self._stream_for(replace(expectation, awaiting=awaiting, lessons=()))
        if stream is not self._stream:
            self.reset()
            self._stream = stream
        return stream

    def _new_stream(self, expectation: Expectation) -> Stream:
        sentences = cover(
            self._grammar.outline(expectation, self._wake_word_for(expectation)), self._knows
        ).sentences
        # Vosk's bigrams back off, so a filler that it has seen once may stand anywhere.
        loose = (tuple(phrase.split()) for phrase in self._grammar.loose_phrases)
        return Stream(self._model, sentences + [words for words in loose if all(map(self._knows, words))])


def _check_words(model: Model, language: Language, grammar: Grammar, wake_word: str | None) -> None:
    """Vosk drops a word that it does not know without telling, and a card could then never be guessed."""
    if missing := [words[0] for words in grammar.value_words.values() if not any(map(model.knows, words))]:
        raise UserError(
            tr(
                "The Vosk model in {folder} does not know {words}. "
                "Give --model a model for {language}, or change --lang.",
                folder=model.folder,
                words=_some(missing),
                language=language.english_name,
            )
        )
    if not all(map(model.knows, spoken_words(wake_word or ""))):
        raise UserError(
            tr("The Vosk model does not know the wake word {word!r}. Leave out --wake-word.", word=wake_word)
        )
    if model.unknown_word is None:
        notify(tr("The Vosk model has no word for unknown speech, so talk is more often taken for a guess."))


def _some(words: list[str]) -> str:
    named = ", ".join(map(repr, words[:_WORDS_NAMED]))
    return (
        tr("{words} and {count} more", words=named, count=len(words) - _WORDS_NAMED)
        if len(words) > _WORDS_NAMED
        else named
    )
