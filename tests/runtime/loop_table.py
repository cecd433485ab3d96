"""A real loop, host, switcher and save, with stand-ins for the sound and its models."""

import threading
from collections import defaultdict
from contextlib import closing, contextmanager
from unittest.mock import Mock, create_autospec

import pytest

from ftd_voice.game.deck import Shuffle
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.rules import Rules
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.runtime.loop import Loop
from ftd_voice.runtime.model_switcher import Models, ModelSwitcher
from ftd_voice.runtime.notices import Notices
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import InputEnded
from ftd_voice.screens.screen import NewGame, Scene
from ftd_voice.storage.saves import Saves
from tests.command import PATIENCE

SOBER = Manner(Style.PLAIN, Pace.QUICK)
GAME = NewGame("no", ("Ola", "Kari", "Per"), Rules(), SOBER)


class Source:
    """Where one language's models come from. The recognizer is the language's code."""

    def __init__(self):
        self.progress = self.error = None
        self.synthesizer = Mock()
        self.reported, self.arrives = threading.Event(), threading.Event()
        self.arrives.set()

    def hold(self, progress=None):
        """The models do not come until `arrives` is set."""
        self.progress = progress
        self.arrives.clear()

    def load(self, language, report):
        if self.progress:
            report(self.progress)
        self.reported.set()
        assert self.arrives.wait(PATIENCE)
        if self.error:
            raise self.error
        return Models(language, self.synthesizer)


class Table:
    """It is the loop's screen, too, and takes notes."""

    def __init__(self, inbox, saves, patient):
        self.inbox, self.saves, self.events, self.scenes = inbox, saves, [], []
        self.sound = create_autospec(SoundSystem, instance=True)
        self.sound.now.return_value = 0.0
        self.sound.speaking = self.sound.reads_file = False
        self.sources = defaultdict(Source)
        self.switcher = ModelSwitcher(self.sound, self._load, lambda: None, patient=patient)
        deck = Shuffle.new(1, [10, 4, 6, 2, 3])
        self.loop = Loop(inbox, saves, Notices(), [self], Scene("no"), deck, self.switcher)

    def _load(self, language, report):
        return self.sources[language].load(language, report)

    def begin(self):
        self.switcher.load_first(GAME.language)
        self.loop.begin(GAME)

    def show(self, scene, announcements):
        self.scenes.append(scene)
        self.events += [each.name for each in announcements]

    def run(self, *messages):
        for message in (*messages, InputEnded()):
            self.inbox.put(message)
        self.loop.run()

    def finish_loading(self):
        """Let all the models come, and the loop notice it."""
        for source in list(self.sources.values()):
            source.arrives.set()
        for thread in threading.enumerate():
            if thread.name == "loading":
                thread.join(PATIENCE)
        self.run()

    def heard(self, rank, log_odds=9, doubt=None):
        guess, now = Hypothesis("word", Intent(Kind.GUESS, rank, doubt=doubt), log_odds), self.sound.now()
        return Utterance((guess,), now, now, prompt=self.loop.scene.status.prompt)


@contextmanager
def open_table(*, patient=False, warn=pytest.fail):
    with Inbox() as inbox, closing(Saves(warn)) as saves:
        table = Table(inbox, saves, patient)
        try:
            yield table
        finally:
            for source in list(table.sources.values()):
                source.arrives.set()
