# The table screen's words. {name} is a slot; `one` and `other` are chosen by the slot {n}.
# In a game for points, a key's `_in_points` form is used where it has one.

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
guessed: "{name} gættede {value}"
paused: Pause
one_more: Én spiller mere
holding: Venter lidt
your_turn: Din tur
next: Næste
did_you_say: Sagde du {value}?
yes_or_no: Ja eller nej?
not_caught: Hørte det ikke. Igen?
hint_not_caught: "Igen: højere eller lavere?"
dealer: Dealer
new_dealer: Ny dealer
you_deal: Du er dealer nu
hold_to_peek: Hold for at kigge på kortet
you_peek: Alle ser, at du kigger
name_peeks: "{name} kigger på kortet"
warm_up: Opvarmning
say_value: Sig {value}
guesser: gætter
gone: er gået
away: sidder over
streak: Forbiere
out_of: "{n} af {all}"
cards_left: Kort tilbage
last_card: "Sidste kort: {value}"
face_down: Kortet, der gættes på, med bagsiden opad
last_turn: Forrige tur
outcome_first: "{name} ramte i første gæt!"
outcome_second: "{name} ramte i andet gæt!"
outcome_miss: "{name} gættede {value}"
name_drinks: "{name} drikker"
name_gets: "{name} får"
own_drinks: Du drikker
own_gets: Du får
n_penalties: "{n} strafpoint"
social_now: Fællesskål! Én slurk til alle
social_some_dry: Fællesskål! Én slurk til alle, der drikker
social_you: Fællesskål! Du drikker 1 slurk
social_you_dry: Fællesskål! Du får 1 strafpoint
social_not_you: Fællesskål! Du sidder over
values: Værdierne
n_left: "{n} tilbage"
outside_hint: uden for hintet

# Totals and the end
unit: Slurke
unit_in_points: Point
evening: Hele aftenen
evening_of: Aftenen, {n} spil
n_sips: {one: "{n} slurk", other: "{n} slurke"}
n_points: "{n} point"
ace_is_low: Es er lavest
ace_is_high: Es er højest
cap_is: Loft på {n}
sprint_now: Slutspurt, dobbelt!
deck_empty: Bunken er tom
wins: {one: "{names} vandt med {amount}", other: "{names} deler sejren med {amount}"}
drank_most: {one: "{names} drak mest: {amount}", other: "{names} drak mest: {amount} hver"}
got_most: {one: "{names} fik flest: {amount}", other: "{names} fik flest: {amount} hver"}
chart: Slurke, kort for kort
chart_in_points: Point, kort for kort
thanks: Tak for i aften!
n_decks: "{n} spil"
n_cards: "{n} kort"
picture: Aftenens billede
save_picture: Gem billedet

# Awards and records
awards: Priser
records: Bordets rekorder
feat_counter: Bedste korttæller
feat_counter_figure: "{n} % af de bedste odds"
feat_lucky: Mest held
feat_lucky_figure: {one: "{n} træffer mere end oddsene gav", other: "{n} træffere mere end oddsene gav"}
feat_run: Længste stime
feat_run_figure: "{n} rigtige i træk"
feat_stuck: Længst som dealer
feat_stuck_figure: "{n} kort i træk"
feat_miss: Værste forbier
feat_miss_figure: "{n} ved siden af"
card_number: Kort {number}
deck_and_card: Spil {deck}, kort {number}
guessed_twice: "{name} gættede {value}, så {second}"

# The ear and the connection
ear_off: Mikrofon fra
ear_listening: Lytter
ear_speaking: Taler
ear_lost: Lyden er væk
ear_loud: For meget støj
ear_loading: Lytter ikke endnu
ear_waking: Forbinder …
getting_ready: Dealeren gør sig klar.
level: Mikrofonniveau
tap_meanwhile: I kan spille med knapperne imens.
heard_accept: Hørte »{text}«
heard_confirm: Hørte »{text}«, usikker
heard_ignore: Ignorerede »{text}«
offline: Ingen forbindelse til spillet. Prøver igen …
scan: Scan og vær med
qr_code: QR-kode med linket til denne side
said_paused: Vi holder pause.
said_too_few: Vi mangler én spiller.
said_over: Bunken er tom.
said_suggestion: Knapperne på mobilen virker også.

# The table phone
table_phone: Bordtelefon
phone_is: En telefon på bordet er dealerens
phone_is_both: Mikrofon og højttaler
phone_is_microphone: Mikrofon
phone_is_speaker: Højttaler
phone_is_neither: Ingen bordtelefon
phone_off: Dealeren bruger computerens egen lyd.
phone_awaited: Venter på bordtelefonen.
phone_connected: Bordtelefonen er forbundet. En anden kan tage over.
phone_lost: Bordtelefonen er væk.
phone_lost_stepped_in: Bordtelefonen er væk. Computeren har taget over.
phone_scan: Scan med bordtelefonen
phone_code: QR-kode med linket til bordtelefonen
phone_warning: Browseren advarer om, at forbindelsen ikke er privat, fordi computeren har lavet sit eget certifikat. Vælg Avanceret eller Vis oplysninger, og fortsæt. Brug en telefon, der ikke spiller musikken.
use_this_phone: Brug denne telefon

# Seats, and the wait for a game
take_seat: Tag en plads
who_are_you: Hvem er du?
your_name: Dit navn
correct_name: Ret dit navn
or_pick: Eller tryk på dit navn
sleeps: Denne side kan ikke holde mobilen vågen, og en mobil, der sover, vibrerer ikke. Lad skærmlåsen vente længere.
own_language: Sprog på denne skærm
join_in: Vær med
has_phone: på en anden mobil
leave_seat: Brug mobilen uden plads
guess_for: Gæt for {name}
answer_for: Svar for {name}
who_plays: Hvem er med?
you_are_in: Du er med, {name}
not_begun: Spillet begynder, når værten starter det.
set_up: "Jeg er vært: sæt spillet op"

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
take_back: Tag svaret tilbage
stop: Stop
rematch: Omkamp
new_game: Nyt spil
menu: Menu
back: Tilbage
add_player: Tilføj en spiller
new_player: Ny spiller
join: Tilføj
leave: Fjern
skip: Spring turen over
hand_deck: Gør til dealer
sit_out: Sidder over
come_back: Er tilbage
go_dry: Drikker ikke
drink_again: Drikker
learn_voice: Lær stemmen
penalty: Straf
penalty_in_points: Straf, i point der trækkes
give_penalty: Giv
sits_after: Sidder efter
move: Flyt
new_name: Nyt navn
rename: Omdøb
end_evening: Afslut aftenen
spoken_as: Navnet, stavet som det udtales
save: Gem
set_cap: Sæt loft
tv_view: Tv-visning
show_buttons: Vis knapperne
cancel: Annuller
confirm_leave: Fjern {name} fra spillet?
confirm_rematch: Begynd forfra? Resultatet forsvinder fra alle skærme.
confirm_new_game: Afslut det spil, der er i gang?
confirm_end: Afslut aftenen? Dealeren uddeler priserne og går.
confirm_new_evening: Begynd en ny aften? Aftenens stilling bliver glemt.
confirm_cap: Loft på {n}? Det kan ikke hæves igen i dette spil.

# The form
players: Spillere
seating_note: Med uret. Den første er dealer.
seat: Spiller {n}
move_up: Flyt op
dry: Tør
dry_note: En tør spiller får strafpoint i stedet for slurke.
sounds_like: "{name} kan blive hørt som et gæt ({value}). Et kælenavn er sikrere."
dealers_language: Dealerens sprog
new_evening: Ny aften
new_evening_note: Aftenens stilling begynder fra nul.
rules: Regler
preset_norwegian: Norske
preset_norwegian_note: Es er lavest. Dealeren drikker 5 eller 2.
preset_norwegian_note_in_points: Es er lavest. Et rigtigt gæt giver 5 eller 2.
preset_danish: Danske
preset_danish_note: Es er højest. Dealeren drikker 2 eller 1.
preset_danish_note_in_points: Es er højest. Et rigtigt gæt giver 2 eller 1.
ace: Es
ace_low: Lavest
ace_high: Højest
misses: Forbiere før ny dealer
first_sips: Slurke, første gæt
first_sips_in_points: Point, første gæt
second_sips: Slurke, andet gæt
second_sips_in_points: Point, andet gæt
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
house_rules: Husregler
peek: Kig
peek_note: Dealerens mobil kan vise kortet.
social: Fællesskål
social_note: Fjerde kort af en værdi giver én slurk til alle.
social_note_in_points: Ikke når I spiller om point.
draw_dealer: Træk lod om dealer
draw_dealer_note: Den første dealer findes ved lodtrækning.
style: Dealerens stil
style_lively: Livlig
style_plain: Nøgtern
pace: Tempo
pace_quick: Hurtigt
pace_normal: Normalt
pace_slow: Roligt
cap: Loft
cap_note: Det meste, en forbier kan koste
use_cap: Brug det anbefalede loft på {n}
cap_next: Loftet i næste spil
replaces: Starter du, afsluttes det spil, der er i gang.
start: Start spillet

# Refusals
too_few: Spillet kræver mindst to spillere. Tilføj et navn.
too_many: Der er højst plads til {n} spillere.
bad_name: Et navn skal have 1 til {n} synlige tegn.
comma_in_name: Et navn kan ikke indeholde komma. Skriv ét navn ad gangen.
name_twice: "{name} er allerede med. Giv den ene et kælenavn."
name_taken: Navnet {name} er optaget.
bad_figure: "{field}: skriv et helt tal fra {least} til {most}."
cap_raised: Loftet er {n} og kan kun sænkes.
too_late: Spillet ændrede sig imens. Prøv igen.
not_played: Trykket nåede ikke frem i tide. Prøv igen.
not_understood: Spillet forstod ikke dette. Genindlæs siden.
