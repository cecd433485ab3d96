from ftd_voice.game.rules import Rules
from ftd_voice.host.request import Request, Source
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.runtime.inbox import Inbox, StaleTap, Typed
from ftd_voice.screens.screen import NewGame


def test_only_a_tap_goes_stale_while_the_loop_hangs():
    now = 0.0
    inbox = Inbox(lambda: now)
    tap, form = Request(Intent(Kind.GUESS, 7), Source.TAPPED, prompt=1), NewGame("no", ("A", "B"), Rules())
    inbox.put(tap)
    inbox.put(form)
    inbox.type("sju")
    now = 3.0
    inbox.put(tap)
    now = 4.0
    assert [inbox.get(0) for _ in range(5)] == [StaleTap(), form, Typed("sju"), tap, None]
