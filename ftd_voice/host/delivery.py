"""How the dealer puts things: its language, style and pace, and how it says the players' names."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ftd_voice.game import events
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.names import find_name
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.seats import checked_name
from ftd_voice.game.view import View
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.pace import breath_seconds, stepped
from ftd_voice.host.remarks import with_remarks
from ftd_voice.host.upcoming import upcoming
from ftd_voice.language import replies
from ftd_voice.language.announcer import announce
from ftd_voice.language.chimes import with_chime
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.pronunciation import Pronunciation, without_emoji
from ftd_voice.language.replies import Event
from ftd_voice.language.wording import LivelyWording, Sentences, Wording, load_wording

SpokenNames = Mapping[str, Mapping[str, str]]
"""By language, each name with the spelling that the voice reads in its place."""

_VOLUME_STEPS = {Kind.LOUDER: 1, Kind.QUIETER: -1}
_PACE_STEPS = {Kind.SLOWER: 1, Kind.FASTER: -1}


def is_about_delivery(intent: Intent) -> bool:
    """Whether it is for `Delivery.adjust`, and leaves the game alone."""
    if intent.kind is Kind.VARIANT:
        return intent.detail in (*Style, *Pace)
    return intent.kind in (*_VOLUME_STEPS, *_PACE_STEPS, Kind.PRONOUNCE)


class Delivery:
    def __init__(self, language: str, manner: Manner, spoken_names: SpokenNames, salt: str) -> None:
        """`salt` orders the lively wordings. It must be public, like the players' names."""
        self.manner = manner
        self._spoken_names = {code: dict(names) for code, names in spoken_names.items()}
        self._salt = salt
        self._take_up(language)

    def switch(self, language: str) -> None:
        """Go on in this language."""
        if language != self.language:
            self._take_up(language)

    def adjust(self, intent: Intent, view: View) -> list[Event]:
        """Change the volume, the pace, the style or how a name is said. Raises Refused for a bad name."""
        if intent.kind in _VOLUME_STEPS:
            return [replies.Volume(_VOLUME_STEPS[intent.kind])]
        if intent.kind is Kind.PRONOUNCE:
            return [self._pronounce(intent.name or "", intent.spoken_as or "", view)]
        if intent.kind in _PACE_STEPS:
            self.manner = replace(self.manner, pace=stepped(self.manner.pace, _PACE_STEPS[intent.kind]))
        elif (chosen := str(intent.detail)) in tuple(Pace):
            self.manner = replace(self.manner, pace=Pace(chosen))
        else:
            self.manner = replace(self.manner, style=Style(chosen))
            return [replies.StyleSet(self.manner.style)]
        return [replies.PaceSet(self.manner.pace)]

    def announce(self, happened: Sequence[Event], view: View, *, paused: bool) -> list[Announcement]:
        """The events in words, with any remarks. `view` is the one after them."""
        words, told = self._words, []
        scored = any(isinstance(event, events.Revealed) for event in happened)
        opens = any(isinstance(event, replies.Start) for event in happened)
        for event in with_remarks(happened, view) if words.lively else happened:
            is_call = isinstance(event, events.TurnBegan)
            # Nobody is called on in a pause. Resuming tells whose turn it is, as does a new game.
            unspoken = (is_call and paused) or (opens and isinstance(event, replies.Resumed))
            sentences = () if unspoken else announce(event, words, view)
            speech = self._for_the_voice(sentences, view)
            if is_call and scored and (breath := breath_seconds(self.manner.pace, view)):
                told.append(Announcement(event, sentences, held=speech, breath=breath))
            else:
                told.append(
                    Announcement(event, sentences, with_chime(event, speech) if words.lively else speech)
                )
        return told

    def upcoming(self, view: View) -> list[str]:
        """What the voice may be given next, the most urgent first."""
        return list(self._for_the_voice(upcoming(self._words.ahead(), view), view))

    def _for_the_voice(self, sentences: Sequence[str], view: View) -> Sentences:
        return tuple(without_emoji(self._pronunciation.respell(each), view.scores) for each in sentences)

    @property
    def _words(self) -> Wording:
        return self._lively if self.manner.style is Style.LIVELY else load_wording(self.language)

    def _take_up(self, language: str) -> None:
        self.language = language
        self._lively = LivelyWording(language, self._salt)
        self._pronunciation = Pronunciation(language, self._spoken_names.setdefault(language, {}))

    def _pronounce(self, name: str, spoken: str, view: View) -> Event:
        player = find_name(name, view.players)
        if player is None:
            raise Refused(Reason.UNKNOWN_PLAYER)
        spoken = checked_name(spoken)
        names = self._spoken_names[self.language]
        names[find_name(player, names) or player] = spoken
        self._pronunciation = Pronunciation(self.language, names)
        return replies.Pronounced(player, spoken)
