"""Why a move cannot be played."""

from enum import StrEnum, auto


class Reason(StrEnum):
    GAME_OVER = auto()
    TOO_FEW_PLAYERS = auto()
    BLIND = auto()  # advice in a blind game
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_CORRECT = auto()
    NO_TURN_YET = auto()  # a question about the last turn
    SAME_GUESS = auto()  # a correction to `rank`, which is what was played
    NOT_THEIR_GUESS = auto()  # a correction for another player, when the last guess was `name`'s

    BAD_NAME = auto()
    NAME_TAKEN = auto()  # `name` plays already
    TABLE_FULL = auto()
    UNKNOWN_PLAYER = auto()
    LAST_PLAYER = auto()  # `name` cannot leave the table empty
    NOT_THEIR_TURN = auto()  # `name` is not the guesser, so cannot be skipped
    ONLY_GUESSER = auto()  # `name` cannot be skipped, as the turn would come straight back
    SITS_OUT = auto()  # `name` does, so can neither deal nor sit out again
    ALREADY_DEALS = auto()  # `name` cannot be handed the deck
    NAME_IN_USE = auto()  # `name` is another player's, so nobody can be renamed to it
    SAME_SEAT = auto()  # `name` would sit where they do

    BAD_PENALTY = auto()
    NO_POINTS = auto()  # `name` has none that a penalty could take
    CANNOT_HEAR = auto()  # a warm-up in a typed game
    WHOSE_VOICE = auto()  # a warm-up with no name, when nobody is to guess

    BAD_CAP = auto()
    CAP_RAISED = auto()
    RULES_FIXED = auto()  # a variant after the first guess
    SOCIAL_WITH_POINTS = auto()

    # The real deck.
    REPORT_AWAITED = auto()  # the dealer has not answered the last guess
    GUESS_AWAITED = auto()  # a report with no guess to answer
    NO_ANSWER = auto()  # to take back or correct
    SAME_ANSWER = auto()  # a correction to what was answered
    HINT_AWAITED = auto()  # a wrong first guess is answered with over or under
    USED_UP = auto()  # it would be the fifth card of `rank`
    AGAINST_HINT = auto()  # `rank` is on the other side of the first guess
    CALLED_WRONG = auto()  # `rank` is the guess that the dealer has just called wrong
    NO_CARD_FITS = auto()  # no card that is left agrees with this answer to the guess `rank`


class Refused(Exception):
    """The move was not played, and the game is as it was. It tells public facts only."""

    def __init__(self, reason: Reason, *, rank: int | None = None, name: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rank = rank
        self.name = name
