"""Every line that the dealer has, filled in with sample names and cards."""

from dataclasses import replace

from ftd_voice.game import events
from ftd_voice.game.awards import Award, Feat
from ftd_voice.game.cards import RANKS, Direction, Hint
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Handover, Outcome
from ftd_voice.game.game import Game
from ftd_voice.game.log import LoggedTurn
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.moves import Place, Slip
from ftd_voice.game.odds import Odds
from ftd_voice.game.refusal import Reason
from ftd_voice.game.rules import Preset, Rules, Variant
from ftd_voice.game.score import Evening, Score, Turn
from ftd_voice.game.setup import Setup
from ftd_voice.game.units import Unit
from ftd_voice.host.announcement import Announcement
from ftd_voice.language import replies
from ftd_voice.language.announcer import announce
from ftd_voice.language.intents import Detail, Kind
from ftd_voice.language.replies import Topic
from ftd_voice.language.wording import LivelyWording, load_wording

OVER_SEVEN = Hint(7, Direction.HIGHER)
UNDER_SEVEN = Hint(7, Direction.LOWER)
TOTALS = {"Ola": 22, "Kari": 131, "Per": 1}
CONFIRMED = (
    *(Kind.CORRECT, Kind.UNDO, Kind.PAUSE, Kind.JOIN, Kind.LEAVE, Kind.SKIP, Kind.CAP, Kind.NEW_GAME),
    *(Kind.QUIT, Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG, Kind.CARD, Kind.HAND_DECK),
    *(Kind.RESEAT, Kind.PENALTY, Kind.WARM_UP),
)
LAST_TURN = ("Kari", "Ola", 7, 10, Outcome.MISS, "Kari", 3, 1)
LOGGED = LoggedTurn(1, 9, "Kari", "Ola", (Odds(2, 44, 4, 12, 12), Odds(3, 36, 4, 4, 4)), 13, 10)


def dealer_lines(language):
    """Spoken announcements, no two alike, that between them use every line of the language."""
    plain, lively = load_wording(language), LivelyWording(language)
    announcements = (
        Announcement(event, announce(event, plain if style is Style.PLAIN else lively, view))
        for style in Style
        for event, view in samples(style)
    )
    return list({line.say: line for line in announcements if line.sentences}.values())


def view_of(**rules):
    return Game(Setup(tuple(TOTALS), Rules(**rules)), Shuffle.new(0)).view


def score(totals, unit=Unit.SIPS, **fields):
    return replies.Score(totals, scores={name: Score(**{unit: n}) for name, n in totals.items()}, **fields)


def scored(view, totals=TOTALS):
    return replace(view, scores=score(totals, view.rules.unit()).scores)


def samples(style):
    """Events that a dealer of this style has, each with a view to announce it in."""
    yield from _house_rules()
    yield from _table_affairs()
    if style is Style.LIVELY:
        yield from ((replies.Remark(topic, "Ola", 5, 29), view_of()) for topic in Topic)
        yield (
            events.TurnBegan("Kari"),
            replace(view_of(), turns=(Turn("Kari", "Per", Outcome.MISS, "Kari", 1),)),
        )
        yield replies.Remark(Topic.NEARLY_FREE, "Ola", again=True), view_of()
        for again in (False, True):
            yield replies.Remark(Topic.NEARLY_FREE, "Ola", again=again), view_of(points=True)
        yield events.Ended({"Ola": 31, "Kari": 31}, winners=()), scored(view_of(), {"Ola": 31, "Kari": 31})
    plain, points = scored(view_of()), scored(view_of(points=True))
    a_hit = Turn("Kari", "Ola", Outcome.FIRST, "Ola", 5)
    yield from ((event, plain) for event in (*_game_events(), *_answers(), *_repairs()))
    for view in (plain, points, replace(plain, turns=(a_hit,) * 9), replace(points, turns=(a_hit,) * 9)):
        yield events.Revealed("Kari", "Ola", 10, 10, Outcome.SECOND, "Ola", 2, streak=0), view
        yield events.Revealed("Kari", "Ola", 9, 10, Outcome.MISS, "Kari", 1, streak=1), view
        yield events.Revealed("Kari", "Ola", 10, 10, Outcome.FIRST, "Ola", 5, streak=0), view
        yield score(dict.fromkeys(TOTALS, 0), name="Per"), view
        yield events.TurnBegan("Per"), view
        yield score(TOTALS, view.rules.unit()), view
        yield score(dict.fromkeys(TOTALS, 0)), view
    yield events.Ended(TOTALS, winners=("Kari",)), replace(points, turns=(a_hit,) * 12)
    yield events.Ended({"Ola": 31, "Kari": 31}, winners=("Ola", "Kari")), points
    yield events.Revealed("Kari", "Ola", 13, 1, Outcome.MISS, "Kari", 12, streak=3), view_of(misses=5)
    yield replies.Start("Ola", "Kari", resumed=False), view_of(ace_high=True)
    yield replies.RulesTold(), view_of(points=True, cap=3, misses=1, sprint=True, blind=True)
    yield replies.Help(), view_of(blind=True, real_deck=True)
    yield replies.VerdictAwaited("Ola", 10), replace(plain, hint=OVER_SEVEN)
    yield replies.Advice(10, 1 / 6, "1/6"), replace(plain, hint=OVER_SEVEN)


def _house_rules():
    dry = view_of(dry=("Kari",), social=True, draw_dealer=True)
    yield replies.Start("Ola", "Kari", resumed=False), dry
    yield events.Revealed(*LAST_TURN), dry
    yield events.Social(10, tuple(TOTALS), ("Kari",)), dry
    many = (Turn("Kari", "Ola", Outcome.FIRST, "Ola", 5, social=tuple(TOTALS)),) * 3
    yield events.Social(10, tuple(TOTALS), ("Kari",)), replace(dry, turns=many)
    yield replies.Score(dict.fromkeys(TOTALS, 0), "Kari"), dry
    yield replies.RulesTold(), dry
    yield events.CapSet(3), replace(dry, cards_left=0)
    yield replies.Quit(TOTALS), replace(dry, earlier=Evening(1, TOTALS))


def _table_affairs():
    view, points = view_of(peek=True), view_of(points=True)
    hinted = replace(view, hint=OVER_SEVEN)
    yield from ((events.TakenBack(slip, "Per"), hinted) for slip in Slip)
    yield from ((replies.ConfirmCommand(Kind.UNDO), replace(view, slip=slip)) for slip in Slip)
    yield replies.Awarded(Feat.MISS, "Kari", 10, LOGGED, evening=True), replace(view, log=(LOGGED,))
    yield replies.Refusal(Reason.USED_UP, rank=10), hinted
    yield events.Penalized("Per", -2, Unit.POINTS), points
    yield replies.ConfirmCommand(Kind.PENALTY, name="Per", amount=2), points
    for asked in (Detail.WINNER, Detail.LOSER):
        yield score(TOTALS, asked=asked), view
        yield score(dict.fromkeys(TOTALS, 4), asked=asked), replace(view, cards_left=0)
    records = tuple(Award(topic, "Kari", 9, LOGGED) for topic in (Feat.RUN, Feat.MISS, Feat.COUNTER))
    happened = (
        events.Renamed("Pål", "Per"),
        *(events.Reseated("Per", "Ola", place, tuple(TOTALS)) for place in Place),
        *(
            replies.ConfirmCommand(Kind.RESEAT, name="Per", other="Ola", detail=d)
            for d in (Detail.BEFORE, Detail.SWAP)
        ),
        events.Penalized("Per", 2, Unit.SIPS),
        *(replies.Awarded(topic, "Kari", 9, LOGGED) for topic in Feat),
        *(replies.RecordFell(record.topic, "Kari", 9, 8) for record in records),
        *(replies.RecordsTold(told) for told in ((), records)),
        replies.PlayAgain(),
        replies.RulesTold(),
        replies.Peeking("Ola", on=True),
        replies.DealerSeated("Ola"),
        replies.WarmUpBegan("Kari"),
        replies.WarmUp("Kari", 7),
        *(replies.WarmUpEnded("Kari", learned) for learned in (0, 13)),
    )
    yield from ((event, view) for event in happened)


def _game_events():
    return (
        events.UnusualTableSize(2, Preset.DANISH, fewest=3, most=None),
        events.UnusualTableSize(9, Preset.NORWEGIAN, fewest=2, most=8),
        events.Guessed("Kari", 7),
        *(events.Hinted("Kari", 7, direction) for direction in Direction),
        events.CardAwaited("Ola"),
        events.Revealed("Kari", "Ola", 10, 12, Outcome.MISS, "Kari", 2, streak=2),
        *(events.DealerChanged("Kari", cause) for cause in Handover),
        events.SprintBegan(),
        *(events.Undone("Kari", 9, hint) for hint in (None, OVER_SEVEN, UNDER_SEVEN)),
        events.Corrected("Kari", 10, 9),
        events.Joined("Per"),
        events.Left("Per"),
        events.Skipped("Per"),
        events.SatOut("Per"),
        events.CameBack("Per"),
        events.Social(10, tuple(TOTALS)),
        *(events.VariantSet(variant, on) for variant in Variant for on in (True, False)),
        *(events.DrySet("Per", on) for on in (True, False)),
        events.CardReturned(),
        events.TooFewPlayers(),
        events.CapSet(3),
        events.Ended(TOTALS, winners=()),
    )


def _answers():
    full = dict.fromkeys(RANKS, 4)
    return (
        *(replies.Start("Ola", "Kari", resumed) for resumed in (False, True)),
        replies.WhoseTurn("Kari"),
        replies.HintRepeated("Kari", 7, Direction.HIGHER),
        replies.VerdictAwaited("Ola", 7),
        *(replies.Reminder("Kari", tried) for tried in (False, True)),
        replies.Listening(),
        replies.Paused(),
        replies.Paused(brief=True),
        replies.StillPaused(),
        replies.Resumed(),
        replies.Quit(TOTALS),
        *(
            replies.Count(10, 4 - used, used, asked)
            for used in (0, 1, 2, 4)
            for asked in (Kind.COUNT_LEFT, Kind.COUNT_USED)
        ),
        replies.Count(10, 1, 3, Kind.COUNT_LEFT),
        replies.Overview(full),
        replies.Overview(full | {1: 1, 5: 2, 7: 2, 10: 0, 12: 0}),
        replies.Overview(dict.fromkeys(RANKS, 0) | {8: 2}),
        *(replies.CountRange(7, direction, left) for direction in Direction for left in (0, 24)),
        replies.LastTurn(*LAST_TURN),
        replies.CardsLeft(12),
        replies.CardsLeft(0),
        replies.Streak(1, to_go=2),
        score(TOTALS, name="Per", evening=TOTALS),
        *map(replies.PaceSet, Pace),
        *map(replies.StyleSet, Style),
        replies.Pronounced("Per", "Pær"),
        replies.WhoDeals("Ola"),
        replies.Streak(0),
        replies.Streak(2),
        replies.Advice(7, 3 / 13, "3/13"),
        replies.RulesTold(),
        replies.Help(),
        replies.Repeat(("Per?",)),
        replies.Volume(1),
        replies.Volume(-1),
    )


def _repairs():
    return (
        replies.Confirm(9),
        replies.Confirm(5, against=OVER_SEVEN),
        replies.Confirm(10, against=UNDER_SEVEN),
        *(replies.ConfirmCommand(kind, rank=9, name="Per", amount=3, other="Ola") for kind in CONFIRMED),
        replies.ConfirmCommand(Kind.SKIP, name="Per", detail=Detail.AWAY),
        replies.ConfirmCommand(Kind.JOIN, name="Per", detail=Detail.BACK),
        replies.ConfirmCommand(Kind.VARIANT, name="Per", detail=Detail.DRY),
        replies.ConfirmCommand(Kind.VARIANT, amount=0, detail=Detail.SPRINT),
        replies.Cancelled(),
        replies.Expired(),
        replies.NotCaught(),
        replies.NotUnderstood(),
        replies.Suggestion(typed=False),
        replies.Suggestion(typed=True),
        *(replies.Refusal(reason, rank=10, name="Per") for reason in Reason),
    )
