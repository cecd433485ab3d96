"""The host as the rest of the program meets it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from ftd_voice.game import moves
from ftd_voice.game.awards import Award
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner
from ftd_voice.game.names import find_name
from ftd_voice.game.records import Records, records_in
from ftd_voice.game.refusal import Refused
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.conversation import Conversation
from ftd_voice.host.delivery import Delivery, SpokenNames
from ftd_voice.host.honours import RecordBook, with_awards
from ftd_voice.host.lessons import Lessons
from ftd_voice.host.peek import Peek
from ftd_voice.host.questions import whats_awaited
from ftd_voice.host.request import Request
from ftd_voice.host.status import Status
from ftd_voice.host.timeline import Timeline
from ftd_voice.host.utterance import Decision, Utterance
from ftd_voice.language.intents import Awaiting, Expectation
from ftd_voice.language.replies import DealerSeated, Event, Listening
from ftd_voice.language.wording import Sentences


class Host:
    """Leads one table through its games: requests in, announcements out.

    It has no clock of its own. `now` is in seconds, from any clock that does not run backwards.
    """

    def __init__(
        self,
        game: Game,
        language: str,
        manner: Manner | None = None,
        spoken_names: SpokenNames | None = None,
        *,
        records: Iterable[Award] = (),
        can_hear: bool = True,
    ) -> None:
        """`records` are those of other evenings, oldest first. A typed game cannot hear."""
        self._records = RecordBook(records)
        self._peek = Peek()
        self._timeline = Timeline()
        self._delivery = Delivery(
            language, manner or Manner(), spoken_names or {}, salt=",".join(game.setup.players)
        )
        self._conversation = Conversation(
            game, self._timeline, self._delivery, self._records, can_hear=can_hear
        )

    @property
    def game(self) -> Game:
        """The game to save. A rematch or a new game replaces it."""
        return self._conversation.game

    @property
    def evening_records(self) -> Records:
        """This evening's own best, to keep. An undo can take one back."""
        return records_in(self.game.log)

    @property
    def status(self) -> Status:
        talk, view = self._conversation, self.game.view
        awaiting = Awaiting.ANSWER if talk.read_back else talk.situation(self._timeline.now).awaiting
        # Those who have left are named too, so that they can be called back by voice.
        names = tuple(dict.fromkeys((*view.scores, *view.players, *view.evening_scores)))
        expectation = Expectation(
            awaiting,
            names,
            answered=view.answered and view.pending is None,
            lessons=talk.lessons.standing,
        )
        return Status(
            language=self._delivery.language,
            view=view,
            expectation=expectation,
            prompt=talk.prompts.current,
            paused=talk.paused,
            pending=talk.read_back.intent if talk.read_back else None,
            last_said=self._timeline.last_said,
            finished=talk.finished,
            manner=self._delivery.manner,
            on_a_break=talk.on_a_break,
            holding=talk.holding,
            peeking=self._peek.dealer is not None,
            warm_up=talk.warm_up,
            records=self._records.standing(self.game),
        )

    def start(self, now: float, resumed: bool = False, paused: bool = False) -> list[Announcement]:
        """Open the game. A resumed one is told where it stands, and comes back `paused` if it was left so."""
        self._timeline.advance(now)
        return self._announce(self._conversation.begin(self.game, resumed=resumed, paused=paused))

    def new_game(
        self,
        language: str,
        players: Sequence[str],
        rules: Rules,
        now: float,
        manner: Manner | None = None,
        away: Sequence[str] = (),
        new_evening: bool = False,
    ) -> list[Announcement]:
        """Replace the game without asking. If the table cannot play, raise UserError and keep the game."""
        setup = Setup(tuple(players), rules)
        game = Game(setup, self.game.shuffle.following()) if new_evening else self.game.followed_by(setup)
        if new_evening:
            self._records.end_evening(self.game)
        for player in away:
            with suppress(Refused):  # the last who could deal plays all the same
                game.play(moves.SitOut(player))
        if language != self._delivery.language:
            self._conversation.lessons = Lessons()
        self._delivery.switch(language)
        self._delivery.manner = manner or self._delivery.manner
        self._timeline.advance(now)
        return self._announce(self._conversation.begin(game))

    def hear(self, utterance: Utterance, now: float) -> tuple[Decision, list[Announcement]]:
        """Decide what to do about something spoken, and do it."""
        self._timeline.advance(now)
        expired = self._conversation.expire()
        decision, happened = self._conversation.hear(utterance)
        return decision, self._announce(expired + happened)

    def handle(self, request: Request, now: float) -> list[Announcement]:
        """Do what was typed or tapped."""
        self._timeline.advance(now)
        return self._announce(self._conversation.expire() + self._conversation.handle(request))

    def peek(self, player: str, now: float) -> tuple[int | None, list[Announcement]]:
        """The hidden card, for the dealer's seat alone. None unless the rules allow it and `player` deals."""
        self._timeline.advance(now)
        card = None if self._conversation.finished else self.game.peek(player)
        return card, [] if card is None else self._announce(self._peek.begin(self.game.view.dealer))

    def stop_peeking(self, now: float) -> list[Announcement]:
        self._timeline.advance(now)
        return self._announce(self._peek.end())

    def seat_taken(self, player: str, now: float) -> list[Announcement]:
        """A phone has taken a player's seat. The table is told if the card can be seen from there."""
        self._timeline.advance(now)
        view = self.game.view
        sees = view.rules.peek and find_name(player, [view.dealer])
        return self._announce([DealerSeated(view.dealer)] if sees else [])

    def tick(self, now: float) -> list[Announcement]:
        """Let time pass: read-backs expire, and a long silence gets its reminder."""
        self._timeline.advance(now)
        return self._announce(self._conversation.expire() + self._conversation.remind())

    def began_listening(self, now: float) -> list[Announcement]:
        """Tell the table that it can now be heard, and what is awaited."""
        self._timeline.advance(now)
        awaited = whats_awaited(self.game.view) if self._conversation.may_call else []
        return self._announce([Listening(), *awaited])

    def take_call(self, now: float) -> Sentences:
        """The speech that calls the next player, once the breath after a result is over. Otherwise nothing.

        Its `turn` event came with the result. The breath begins at `line_ended`.
        """
        self._timeline.advance(now)
        return self._timeline.take_call() if self._conversation.may_call else ()

    def line_ended(self, now: float) -> None:
        """The voice has fallen silent. Without this, a line is taken to last as long as it takes to say."""
        self._timeline.line_ended(now)

    def upcoming(self) -> list[str]:
        """Sentences worth rendering ahead, the most urgent first. They follow from public facts alone."""
        return self._delivery.upcoming(self.game.view)

    def _announce(self, happened: Sequence[Event]) -> list[Announcement]:
        view = self.game.view
        happened = with_awards(self._records.with_fallen(happened, self.game), view)
        happened = self._peek.ended_by(happened) + happened
        announcements = self._delivery.announce(happened, view, paused=self._conversation.paused)
        self._timeline.note(announcements)
        return announcements
