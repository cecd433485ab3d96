# The table screen's words. {name} is a slot; `one` and `other` are chosen by the slot {n}.

# Ace to king: as printed on a card, and as named in a sentence.
faces: [Es, 2, 3, 4, 5, 6, 7, 8, 9, 10, Kn, D, K]
value_names: [es, 2, 3, 4, 5, 6, 7, 8, 9, 10, knægt, dame, konge]

# The turn
the_game: Spillet
first_guess: Første gæt
second_guess: Andet gæt
pick_value: Hvilket kort?
higher_than: Højere end {value}
lower_than: Lavere end {value}
dealer_answers: Dealeren svarer
dealer_names_card: Dealeren siger kortet
guessed: "Gæt: {value}"
paused: Pause
dealer: Dealer
guesser: gætter
gone: er gået
streak: Forbiere
out_of: "{n} af {all}"
cards_left: Kort tilbage
last_card: "Sidste kort: {value}"
no_card: Intet kort er vendt endnu
outcome_first: På første gæt!
outcome_second: På andet gæt!
outcome_miss: Gættede {value}.
goes_to: "{amount} til {name}"
values: Værdierne
n_left: "{n} tilbage"
outside_hint: uden for hintet

# Totals and the end
unit_sips: Slurke
unit_points: Point
n_sips: {one: "{n} slurk", other: "{n} slurke"}
n_points: "{n} point"
ace_is_low: Es er lavest
ace_is_high: Es er højest
cap_is: Loft på {n}
sprint_now: Slutspurt, dobbelt!
deck_empty: Bunken er tom
wins: {one: "{names} vandt med {amount}", other: "{names} deler sejren med {amount}"}
drank_most: {one: "{names} drak mest: {amount}", other: "{names} drak mest: {amount} hver"}
chart_sips: Slurke, kort for kort
chart_points: Point, kort for kort

# The ear and the connection
ear_off: Mikrofon fra
ear_listening: Lytter
ear_speaking: Taler
ear_lost: Lyden er væk
heard_accept: Hørte »{text}«
heard_confirm: Hørte »{text}«, usikker
heard_ignore: Ignorerede »{text}«
offline: Ingen forbindelse til spillet. Prøver igen …
scan: Scan og vær med
qr_code: QR-kode med linket til denne side

# Buttons
undo: Fortryd
repeat: Gentag
advice: Tip
pause: Pause
resume: Fortsæt
"yes": Ja
"no": Nej
higher: Højere
lower: Lavere
right: Rigtigt
wrong: Forkert
rematch: Omkamp
new_game: Nyt spil
menu: Menu
back: Tilbage
add_player: Tilføj en spiller
new_player: Ny spiller
join: Tilføj
leave: Fjern
skip: Spring over
lower_cap: Sæt loft

# The form
players: Spillere
seating_note: Med uret. Den første er dealer.
seat: Spiller {n}
sounds_like: "{name} kan blive hørt som et gæt ({value}). Et kælenavn er sikrere."
language: Sprog
rules: Regler
preset_norwegian: Norske
preset_norwegian_note: Es er lavest. Dealeren drikker 5 eller 2.
preset_danish: Danske
preset_danish_note: Es er højest. Dealeren drikker 2 eller 1. Et loft på 3 anbefales.
ace: Es
ace_low: Lavest
ace_high: Højest
misses: Forbiere før ny dealer
first_sips: Slurke, første gæt
second_sips: Slurke, andet gæt
variants: Varianter
points: Alkoholfrit
points_note: Ingen drikker. Flest point vinder.
kind_dealer: Flink dealer
kind_dealer_note: Bunken går videre efter to forbiere.
sprint: Slutspurt
sprint_note: Dobbelt på første gæt på de sidste fem kort.
blind: I blinde
blind_note: Uden oversigt, optælling og tip.
real_deck: Rigtige kort
real_deck_note: I har kortene. Spillet tæller.
cap: Loft
cap_note: Det meste, en forbier kan koste
replaces: Starter du, afsluttes det spil, der er i gang.
start: Start spillet

# Refusals
too_few: Spillet kræver mindst to spillere. Tilføj et navn.
too_many: Der er højst plads til {n} spillere.
bad_name: Et navn skal have 1 til {n} almindelige tegn, uden komma.
name_twice: "{name} er allerede med. Giv den ene et kælenavn."
bad_figure: "{field}: skriv et helt tal fra {least} til {most}."
cap_raised: Loftet er {n} og kan kun sænkes.
too_late: Spillet ændrede sig imens. Prøv igen.
not_understood: Spillet forstod ikke dette. Genindlæs siden.
