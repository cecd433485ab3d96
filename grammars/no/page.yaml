# The table screen's words. {name} is a slot; `one` and `other` are chosen by the slot {n}.

# Ace to king: as printed on a card, and as named in a sentence.
faces: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, Kn, D, K]
value_names: [ess, 2, 3, 4, 5, 6, 7, 8, 9, 10, knekt, dame, konge]

# The turn
the_game: Spillet
first_guess: Første forsøk
second_guess: Andre forsøk
pick_value: Hvilket kort?
higher_than: Over {value}
lower_than: Under {value}
dealer_answers: Dealeren svarer
dealer_names_card: Dealeren sier kortet
guessed: "Gjettet: {value}"
paused: Pause
dealer: Dealer
guesser: gjetter
gone: har gitt seg
streak: Bom på rad
out_of: "{n} av {all}"
cards_left: Kort igjen
last_card: "Siste kort: {value}"
no_card: Ingen kort er snudd ennå
outcome_first: På første forsøk!
outcome_second: På andre forsøk!
outcome_miss: Gjettet {value}.
goes_to: "{amount} til {name}"
values: Verdiene
n_left: "{n} igjen"
outside_hint: utenfor hintet

# Totals and the end
unit_sips: Slurker
unit_points: Poeng
n_sips: {one: "{n} slurk", other: "{n} slurker"}
n_points: "{n} poeng"
ace_is_low: Ess er lavest
ace_is_high: Ess er høyest
cap_is: Tak på {n}
sprint_now: Sluttspurt, dobbelt!
deck_empty: Stokken er tom
wins: {one: "{names} vant med {amount}", other: "{names} deler seieren med {amount}"}
drank_most: {one: "{names} drakk mest: {amount}", other: "{names} drakk mest: {amount} hver"}
chart_sips: Slurker, kort for kort
chart_points: Poeng, kort for kort

# The ear and the connection
ear_off: Mikrofon av
ear_listening: Lytter
ear_speaking: Snakker
ear_lost: Lyden er borte
heard_accept: Hørte «{text}»
heard_confirm: Hørte «{text}», usikker
heard_ignore: Ignorerte «{text}»
offline: Ingen kontakt med spillet. Prøver igjen …
scan: Skann og bli med
qr_code: QR-kode med lenken til denne siden

# Buttons
undo: Angre
repeat: Gjenta
advice: Tips
pause: Pause
resume: Fortsett
"yes": Ja
"no": Nei
higher: Over
lower: Under
right: Riktig
wrong: Feil
rematch: Omkamp
new_game: Nytt spill
menu: Meny
back: Tilbake
add_player: Legg til en spiller
new_player: Ny spiller
join: Legg til
leave: Fjern
skip: Hopp over
lower_cap: Sett tak

# The form
players: Spillere
seating_note: Med klokka. Den første er dealer.
seat: Spiller {n}
sounds_like: "{name} kan bli hørt som en gjetning ({value}). Et kallenavn er tryggere."
language: Språk
rules: Regler
preset_norwegian: Norske
preset_norwegian_note: Ess er lavest. Dealeren drikker 5 eller 2.
preset_danish: Danske
preset_danish_note: Ess er høyest. Dealeren drikker 2 eller 1. Tak på 3 anbefales.
ace: Ess
ace_low: Lavest
ace_high: Høyest
misses: Bom før ny dealer
first_sips: Slurker, første forsøk
second_sips: Slurker, andre forsøk
variants: Varianter
points: Alkoholfritt
points_note: Ingen drikker. Flest poeng vinner.
kind_dealer: Snill dealer
kind_dealer_note: Stokken går videre etter to bom.
sprint: Sluttspurt
sprint_note: Dobbelt på første forsøk på de fem siste kortene.
blind: Blindt spill
blind_note: Uten oversikt, telling og tips.
real_deck: Ekte kortstokk
real_deck_note: Dere har kortene. Spillet teller.
cap: Tak
cap_note: Det meste en bom kan koste
replaces: Starter du, avsluttes spillet som pågår.
start: Start spillet

# Refusals
too_few: Spillet trenger minst to spillere. Legg til et navn.
too_many: Det er plass til høyst {n} spillere.
bad_name: Et navn må ha 1 til {n} vanlige tegn, uten komma.
name_twice: "{name} er allerede med. Gi en av dem et kallenavn."
bad_figure: "{field}: skriv et helt tall fra {least} til {most}."
cap_raised: Taket er {n}, og kan bare senkes.
too_late: Spillet endret seg i mellomtiden. Prøv igjen.
not_understood: Spillet forsto ikke dette. Last siden på nytt.
