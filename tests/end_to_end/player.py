"""A player at the virtual table, who speaks to the real `ftd-voice play` as a person would."""

from functools import cache

from bench.synthetic import speak
from tests.end_to_end.pulse import wait_for

_TRIES = 4
_ANSWERS = ("hint", "reveal", "count", "confirm", "not_caught")


@cache
def synthetic(language, text):
    """It proves that the path works. It says nothing about how well people are heard."""
    return 0.6 * speak(text, language, speed=150)


class Player:
    """Waits for the dealer to finish, answers read-backs, and repeats what gets no answer."""

    def __init__(self, server, game, yes):
        self._server, self._game, self._yes = server, game, yes
        self._read = 0
        self.next_event("start")
        self._let_dealer_finish(0)

    def say(self, sound, rank):
        """The hint, reveal or count that follows, once it has been heard at the table."""
        for _ in range(_TRIES):
            answer = self.speak(sound)
            if answer and answer["event"] == "confirm":
                answer = self.speak(self._yes) if answer.get("rank") == rank else None
            if answer and answer["event"] not in ("confirm", "not_caught"):
                return answer
        raise AssertionError(f"not understood: {self._game.events[-12:]}")

    def next_event(self, *names, seconds=180, **fields):
        def arrived():
            assert self._game.process.poll() is None, self._game.stderr
            for event in self._game.events[self._read :]:
                self._read += 1
                if event["event"] in names and fields.items() <= event.items():
                    return event
            return None

        return wait_for(arrived, f"{names} {fields}", seconds)

    def _let_dealer_finish(self, position):
        self.next_event("ear", state="speaking")
        self.next_event("ear", state="listening")
        self._server.wait_for_sound(position)
        self._server.wait_for_quiet(0.2)

    def speak(self, sound, patience=15):
        """One try. Returns the answer, if one comes within so many seconds."""
        self._server.play(sound)
        return self._answer(patience)

    def type(self, line):
        self._game.type(line)
        return self._answer(60)

    def _answer(self, patience):
        position, read = self._server.position, self._read
        try:
            answer = self.next_event(*_ANSWERS, seconds=patience)
        except TimeoutError:
            self._server.wait_for_quiet()
            return None
        self._let_dealer_finish(position)
        since = self._game.events[self._game.events.index(answer, read) :]
        if answer["event"] == "reveal" and any(event["event"] == "turn" for event in since):
            self._let_dealer_finish(position)  # the call of the next player, after a breath
        return answer
