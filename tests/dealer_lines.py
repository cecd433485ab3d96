"""Every line that the dealer has, filled in with sample names and cards."""

from dataclasses import replace

from ftd_voice.game import events
from ftd_voice.game.cards import RANKS, Direction, Hint
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Handover, Outcome
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.refusal import Reason
from ftd_voice.game.rules import Preset, Rules, Variant
from ftd_voice.game.score import Evening, Turn
from ftd_voice.game.setup import Setup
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
)
LAST_TURN = ("Kari", "Ola", 7, 10, Outcome.MISS, "Kari", 3, 1)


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


def samples(style):
    """Events that a dealer of this style has, each with a view to announce it in."""
    yield from _house_rules()
    if style is Style.LIVELY:
        yield from ((replies.Remark(topic, "Ola", 5, 29), view_of()) for topic in Topic)
        yield (
            events.TurnBegan("Kari"),
            replace(view_of(), turns=(Turn("Kari", "Per", Outcome.MISS, "Kari", 1),)),
        )
        yield replies.Remark(Topic.NEARLY_FREE, "Ola"), view_of(points=True)
        yield events.Ended({"Ola": 31, "Kari": 31}, winners=()), view_of()
    plain, points = view_of(), view_of(points=True)
    a_hit = Turn("Kari", "Ola", Outcome.FIRST, "Ola", 5)
    yield from ((event, plain) for event in (*_game_events(), *_answers(), *_repairs()))
    for view in (plain, points, replace(plain, turns=(a_hit,) * 9), replace(points, turns=(a_hit,) * 9)):
        yield events.Revealed("Kari", "Ola", 10, 10, Outcome.SECOND, "Ola", 2, streak=0), view
        yield events.Revealed("Kari", "Ola", 9, 10, Outcome.MISS, "Kari", 1, streak=1), view
        yield events.Revealed("Kari", "Ola", 10, 10, Outcome.FIRST, "Ola", 5, streak=0), view
        yield replies.Score(dict.fromkeys(TOTALS, 0), "Per"), view
        yield events.TurnBegan("Per"), view
        yield replies.Score(TOTALS), view
        yield replies.Score(dict.fromkeys(TOTALS, 0)), view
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
    yield events.Social(10, tuple(TOTALS)), dry
    yield replies.Score(dict.fromkeys(TOTALS, 0), "Kari"), dry
    yield replies.RulesTold(), dry
    yield events.CapSet(3), replace(dry, cards_left=0)
    yield replies.Quit(TOTALS), replace(dry, earlier=Evening(1, TOTALS))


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
        replies.Score(TOTALS, "Per", evening=TOTALS),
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
        *(replies.ConfirmCommand(kind, rank=9, name="Per", amount=3) for kind in CONFIRMED),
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
