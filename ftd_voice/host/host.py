"""The host as the rest of the program meets it."""

from collections.abc import Sequence

from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import Phase
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.conversation import Conversation
from ftd_voice.host.delivery import Delivery, SpokenNames
from ftd_voice.host.floor import Floor
from ftd_voice.host.questions import whats_awaited
from ftd_voice.host.request import Request
from ftd_voice.host.status import Status
from ftd_voice.host.utterance import Decision, Utterance
from ftd_voice.language.intents import Awaiting, Expectation
from ftd_voice.language.replies import Event, Listening
from ftd_voice.language.wording import Sentences

_AWAITING = {
    Phase.GUESS: Awaiting.GUESS,
    Phase.VERDICT: Awaiting.VERDICT,
    Phase.CARD: Awaiting.CARD,
    Phase.PLAYERS: Awaiting.RESUME,
    Phase.OVER: Awaiting.NEW_GAME,
}


class Host:
    """Leads one table through its games: requests in, announcements out.

    It has no clock of its own. `now` is in seconds, from any clock that does not run backwards.
    """

    def __init__(
        self, game: Game, language: str, manner: Manner | None = None, spoken_names: SpokenNames | None = None
    ) -> None:
        self._floor = Floor()
        self._delivery = Delivery(
            language, manner or Manner(), spoken_names or {}, salt=",".join(game.setup.players)
        )
        self._conversation = Conversation(game, self._floor, self._delivery)

    @property
    def game(self) -> Game:
        """The game to save. A rematch or a new game replaces it."""
        return self._conversation.game

    @property
    def status(self) -> Status:
        talk, view = self._conversation, self.game.view
        awaiting = Awaiting.RESUME if talk.paused else _AWAITING[view.phase]
        # Those who have left are named too, so that they can be called back by voice.
        names = tuple(dict.fromkeys((*view.totals, *view.players)))
        expectation = Expectation(Awaiting.ANSWER if talk.read_back else awaiting, names)
        return Status(
            language=self._delivery.language,
            view=view,
            expectation=expectation,
            prompt=talk.prompts.current,
            paused=talk.paused,
            pending=talk.read_back.intent if talk.read_back else None,
            last_said=self._floor.last_said,
            finished=talk.finished,
            manner=self._delivery.manner,
            on_a_break=talk.on_a_break,
            holding=talk.holding,
        )

    def start(self, now: float, resumed: bool = False, paused: bool = False) -> list[Announcement]:
        """Open the game. A resumed one is told where it stands, and comes back `paused` if it was left so."""
        self._floor.advance(now)
        return self._announce(self._conversation.begin(self.game, resumed=resumed, paused=paused))

    def new_game(
        self, language: str, players: Sequence[str], rules: Rules, now: float, manner: Manner | None = None
    ) -> list[Announcement]:
        """Replace the game without asking. If the table cannot play, raise UserError and keep the game."""
        game = self.game.followed_by(Setup(tuple(players), rules))
        self._delivery.switch(language)
        self._delivery.manner = manner or self._delivery.manner
        self._floor.advance(now)
        return self._announce(self._conversation.begin(game))

    def hear(self, utterance: Utterance, now: float) -> tuple[Decision, list[Announcement]]:
        """Decide what to do about something spoken, and do it."""
        self._floor.advance(now)
        expired = self._conversation.expire()
        decision, happened = self._conversation.hear(utterance)
        return decision, self._announce(expired + happened)

    def handle(self, request: Request, now: float) -> list[Announcement]:
        """Do what was typed or tapped."""
        self._floor.advance(now)
        return self._announce(self._conversation.expire() + self._conversation.handle(request))

    def tick(self, now: float) -> list[Announcement]:
        """Let time pass: read-backs expire, and a long silence gets its reminder."""
        self._floor.advance(now)
        return self._announce(self._conversation.expire() + self._conversation.remind())

    def began_listening(self, now: float) -> list[Announcement]:
        """Tell the table that it can now be heard, and what is awaited."""
        self._floor.advance(now)
        awaited = whats_awaited(self.game.view) if self._conversation.may_call else []
        return self._announce([Listening(), *awaited])

    def take_call(self, now: float) -> Sentences:
        """The speech that calls the next player, once the breath after a result is over. Otherwise nothing.

        Its `turn` event came with the result. The breath begins at `line_ended`.
        """
        self._floor.advance(now)
        return self._floor.take_call() if self._conversation.may_call else ()

    def line_ended(self, now: float) -> None:
        """The voice has fallen silent. Without this, a line is taken to last as long as it takes to say."""
        self._floor.line_ended(now)

    def upcoming(self) -> list[str]:
        """Sentences worth rendering ahead, the most urgent first. They follow from public facts alone."""
        return self._delivery.upcoming(self.game.view)

    def _announce(self, happened: Sequence[Event]) -> list[Announcement]:
        announcements = self._delivery.announce(happened, self.game.view, paused=self._conversation.paused)
        self._floor.note(announcements)
        return announcements
