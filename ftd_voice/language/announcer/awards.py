"""The lines for awards and records."""

from ftd_voice.game.awards import Award
from ftd_voice.game.records import Records
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _award(event: replies.Awarded, words: Wording, view: View) -> Sentences:
    if event.evening and view.awards and not view.earlier.log:
        return ()  # the evening is this one deck, whose awards have just been handed out
    opens = event.evening and [event.topic] == [award.topic for award in view.evening_awards[:1]]
    guess, card = words.card(event.turn.guesses[-1].rank), words.card(event.turn.card)
    said = words.line(f"award_{event.topic}", guess=guess, card=card, **_feat(event, words))
    return words.line("evening_awards") + said if opens else said


@announce.register
def _record_fell(event: replies.RecordFell, words: Wording, view: View) -> Sentences:
    return words.line(f"new_record_{event.topic}", **_feat(event, words))


@announce.register
def _records(event: replies.RecordsTold, words: Wording, view: View) -> Sentences:
    return tell_records(event.records, words)


def tell_records(records: Records, words: Wording) -> Sentences:
    lines = (words.line(f"record_{record.topic}", **_feat(record, words)) for record in records)
    return sum(lines, ()) or words.line("no_records")


def _feat(feat: Award | replies.Awarded | replies.RecordFell, words: Wording) -> dict[str, str]:
    return {"player": feat.player, "n": words.number(feat.amount)}
