"""The host's public state, for screens and the ear."""

from dataclasses import dataclass, field

from ftd_voice.game.manner import Manner
from ftd_voice.game.records import Records
from ftd_voice.game.view import View
from ftd_voice.language.intents import Expectation, Intent
from ftd_voice.language.replies import WarmUp


@dataclass(frozen=True)
class Status:
    language: str
    view: View
    expectation: Expectation
    prompt: int  # goes up whenever what was said or tapped a moment ago could now mean something else
    paused: bool = False  # on request, or for want of players
    pending: Intent | None = None  # the guess or command that waits for a yes
    last_said: str = ""
    finished: bool = False  # the table has quit. An empty deck is in `view`, and may lead to a rematch.
    manner: Manner = field(default_factory=Manner)
    on_a_break: bool = False  # paused on request
    holding: bool = False  # after "hang on": nobody is called or reminded, but a guess is played
    peeking: bool = False  # the dealer is looking at the hidden card
    warm_up: WarmUp | None = None  # the value that a player is asked to say
    records: Records = ()
