"""Keeps the sound system in the game's language, without holding the main loop up."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ftd_voice.errors import UserError, notify
from ftd_voice.runtime.loading import Load, Loader
from ftd_voice.screens.screen import Loading
from ftd_voice.translation import tr

if TYPE_CHECKING:  # a typed game does not load NumPy
    from ftd_voice.hearing.recognizer import Recognizer
    from ftd_voice.runtime.sound_system import SoundSystem
    from ftd_voice.speaking.synthesizer import Synthesizer

QUICK_SECONDS = 4  # models that are built already load in less


class Models(NamedTuple):
    recognizer: "Recognizer"
    synthesizer: "Synthesizer"


class ModelSwitcher:
    """A game waits a moment for its models, so that it opens aloud and a mistake in an option stops it.

    Once a download or a build is under way it opens deaf and mute instead, unless it is `patient`.
    """

    def __init__(
        self, sound: "SoundSystem", loader: Loader[Models], wake: Callable[[], None], *, patient: bool = False
    ) -> None:
        self.sound = sound
        self.trouble: str | None = None  # why the game that is being played has no sound
        self._loader = loader
        self._wake = wake
        self._patient = patient
        self._language: str | None = None
        self._load: Load[Models] | None = None
        self._awaited = False  # whether the load is for the game that is being played
        self._deadline = 0.0

    @property
    def progress(self) -> Loading | None:
        return self._load.progress if self._load else None

    def load_first(self, language: str) -> None:
        """Blocks as long as a game would wait. Raises UserError if the models cannot be had by then."""
        self._request(language).wait(None if self._patient else QUICK_SECONDS)
        self._switch(language)

    def try_switch(self, language: str) -> bool:
        """Whether a game in this language can open now. If not, ask again later. Never blocks.

        Raises UserError, and stays in the former language, if the models cannot be had.
        """
        if language == self._language:
            self._abandon()
            return True
        load = self._request(language)
        gave_way = not self._patient and (load.slow or time.monotonic() > self._deadline)
        if self._language and not (load.done or gave_way):  # A deaf dealer has nothing to lose.
            return False
        self._switch(language)
        return True

    def catch_up(self) -> bool:
        """Hand over the models that the game opened without, if they have come. Returns whether they did."""
        if not (self._load and self._awaited and self._load.done):
            return False
        try:
            self._hand_over(self._load)
        except UserError as error:
            self.trouble = tr(
                "The dealer cannot listen, but the game can be typed or tapped. {cause}", cause=error
            )
            notify(self.trouble)
        return self.trouble is None

    def _request(self, language: str) -> Load[Models]:
        if self._load is None or self._load.language != language:
            self._abandon()
            self._load = Load(self._loader, language, self._wake)
            self._deadline = time.monotonic() + QUICK_SECONDS
        return self._load

    def _switch(self, language: str) -> None:
        load = self._request(language)
        if load.done:
            self._hand_over(load)
        else:
            self.sound.drop_language()
            self._language, self._awaited, self.trouble = None, True, None

    def _hand_over(self, load: Load[Models]) -> None:
        self._load, self._awaited = None, False
        models = load.result()
        self.sound.set_voice(models.synthesizer)
        self.sound.set_recognizer(models.recognizer)
        self._language, self.trouble = load.language, None

    def _abandon(self) -> None:
        if self._load:
            self._load.abandon(lambda models: models.synthesizer.close())
        self._load, self._awaited = None, False
