"""What a page can send about the next game: edits to the form, and Start."""

from typing import Annotated

from msgspec import Meta

from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.sound_alikes import sounds_like_value
from ftd_voice.screens.web.entries import Declined
from ftd_voice.screens.web.messages import Context, Message

_Typed = Annotated[str, Meta(max_length=60)]  # more than a name may have, so that Start can say why


class EditRow(Message, tag="row"):
    row: int
    text: _Typed | None = None
    more: tuple[_Typed, ...] = ()  # the rest of a pasted list
    dry: bool | None = None
    away: bool | None = None
    up: bool = False

    def act(self, table: Context) -> None:
        lineup = table.form.lineup
        row = lineup.by_id(self.row)
        if self.up:
            lineup.move_up(row)
        if self.dry is not None:
            row.dry = self.dry
        if self.away is not None:
            row.away = self.away
        if self.text is not None:
            lineup.write(row, self.text, *self.more)


class Choose(Message, tag="choose"):
    field: str
    value: str | bool

    def act(self, table: Context) -> None:
        table.form.choose(self.field, self.value)


class CheckNames(Message, tag="check_names"):
    """Changes nothing. It is declined if a name could be heard as a card, as advice to the form."""

    def act(self, table: Context) -> None:
        grammar = load_grammar(table.form.choices.language)
        for name in table.form.lineup.names:
            if rank := sounds_like_value(grammar, name):
                raise Declined("sounds_like", name=name, rank=rank)


class Start(Message, tag="new_game"):
    def act(self, table: Context) -> None:
        table.send(table.form.new_game())


FormMessage = EditRow | Choose | CheckNames | Start
