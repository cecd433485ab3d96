# The table screen's words. {name} is a slot; `one` and `other` are chosen by the slot {n}.
# In a game for points, a key's `_in_points` form is used where it has one.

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
guessed: "{name} gjettet {value}"
paused: Pause
one_more: Én spiller til
holding: Venter litt
your_turn: Din tur
next: Neste
did_you_say: Sa du {value}?
yes_or_no: Ja eller nei?
not_caught: Hørte ikke. Igjen?
hint_not_caught: "Igjen: over eller under?"
dealer: Dealer
new_dealer: Ny dealer
you_deal: Du er dealer nå
hold_to_peek: Hold for å kikke på kortet
you_peek: Alle ser at du kikker
name_peeks: "{name} kikker på kortet"
warm_up: Oppvarming
say_value: Si {value}
guesser: gjetter
gone: har gitt seg
away: står over
streak: Bom på rad
out_of: "{n} av {all}"
cards_left: Kort igjen
last_card: "Siste kort: {value}"
face_down: Kortet som gjettes, med baksiden opp
last_turn: Forrige tur
outcome_first: "{name} traff på første!"
outcome_second: "{name} traff på andre!"
outcome_miss: "{name} gjettet {value}"
name_drinks: "{name} drikker"
name_gets: "{name} får"
own_drinks: Du drikker
own_gets: Du får
n_penalties: "{n} straffepoeng"
social_now: Fellesskål! Én slurk til alle
social_some_dry: Fellesskål! Én slurk til alle som drikker
social_you: Fellesskål! Du drikker 1 slurk
social_you_dry: Fellesskål! Du får 1 straffepoeng
social_not_you: Fellesskål! Du står over
values: Verdiene
n_left: "{n} igjen"
outside_hint: utenfor hintet

# Totals and the end
unit: Slurker
unit_in_points: Poeng
evening: Hele kvelden
evening_of: Kvelden, {n} stokker
n_sips: {one: "{n} slurk", other: "{n} slurker"}
n_points: "{n} poeng"
ace_is_low: Ess er lavest
ace_is_high: Ess er høyest
cap_is: Tak på {n}
sprint_now: Sluttspurt, dobbelt!
deck_empty: Stokken er tom
wins: {one: "{names} vant med {amount}", other: "{names} deler seieren med {amount}"}
drank_most: {one: "{names} drakk mest: {amount}", other: "{names} drakk mest: {amount} hver"}
got_most: {one: "{names} fikk flest: {amount}", other: "{names} fikk flest: {amount} hver"}
chart: Slurker, kort for kort
chart_in_points: Poeng, kort for kort
thanks: Takk for i kveld!
n_decks: {one: "{n} stokk", other: "{n} stokker"}
n_cards: "{n} kort"
picture: Kveldens bilde
save_picture: Lagre bildet

# Awards and records
awards: Priser
records: Bordets rekorder
feat_counter: Beste kortteller
feat_counter_figure: "{n} % av de beste oddsene"
feat_lucky: Mest flaks
feat_lucky_figure: "{n} treff mer enn oddsene ga"
feat_run: Lengste rekke
feat_run_figure: "{n} treff på rad"
feat_stuck: Lengst som dealer
feat_stuck_figure: "{n} kort på rad"
feat_miss: Verste bom
feat_miss_figure: "{n} unna"
card_number: Kort {number}
deck_and_card: Stokk {deck}, kort {number}
guessed_twice: "{name} gjettet {value}, så {second}"

# The ear and the connection
ear_off: Mikrofon av
ear_listening: Lytter
ear_speaking: Snakker
ear_lost: Lyden er borte
ear_loud: For mye støy
ear_loading: Lytter ikke ennå
ear_waking: Kobler til …
getting_ready: Dealeren gjør seg klar.
level: Mikrofonnivå
tap_meanwhile: Dere kan spille med knappene imens.
heard_accept: Hørte «{text}»
heard_confirm: Hørte «{text}», usikker
heard_ignore: Ignorerte «{text}»
offline: Ingen kontakt med spillet. Prøver igjen …
scan: Skann og bli med
qr_code: QR-kode med lenken til denne siden
said_paused: Vi har pause.
said_too_few: Vi trenger én spiller til.
said_over: Stokken er tom.
said_suggestion: Knappene på mobilen virker også.

# The table phone
table_phone: Bordmobil
phone_is: En mobil på bordet er dealerens
phone_is_both: Mikrofon og høyttaler
phone_is_microphone: Mikrofon
phone_is_speaker: Høyttaler
phone_is_neither: Ingen bordmobil
phone_off: Dealeren bruker maskinens egen lyd.
phone_awaited: Venter på bordmobilen.
phone_connected: Bordmobilen er koblet til. En annen kan ta over.
phone_lost: Bordmobilen er borte.
phone_lost_stepped_in: Bordmobilen er borte. Maskinen har tatt over.
phone_scan: Skann med bordmobilen
phone_code: QR-kode med lenken for bordmobilen
phone_warning: Nettleseren advarer om at tilkoblingen ikke er privat, fordi maskinen har laget sitt eget sertifikat. Velg Avansert eller Vis detaljer, og gå videre. Bruk en mobil som ikke spiller musikken.
use_this_phone: Bruk denne mobilen

# Seats, and the wait for a game
take_seat: Ta en plass
who_are_you: Hvem er du?
your_name: Navnet ditt
correct_name: Rett navnet ditt
or_pick: Eller trykk på navnet ditt
sleeps: Denne siden kan ikke holde mobilen våken, og en mobil som sover, vibrerer ikke. La skjermlåsen vente lenger.
own_language: Språk på denne skjermen
join_in: Bli med
has_phone: på en annen mobil
leave_seat: Bruk mobilen uten plass
guess_for: Gjett for {name}
answer_for: Svar for {name}
who_plays: Hvem er med?
you_are_in: Du er med, {name}
not_begun: Spillet begynner når verten starter det.
set_up: "Jeg er vert: sett opp spillet"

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
take_back: Ta tilbake svaret
stop: Stopp
rematch: Omkamp
new_game: Nytt spill
menu: Meny
back: Tilbake
add_player: Legg til en spiller
new_player: Ny spiller
join: Legg til
leave: Fjern
skip: Hopp over turen
hand_deck: Gjør til dealer
sit_out: Står over
come_back: Er tilbake
go_dry: Drikker ikke
drink_again: Drikker
learn_voice: Lær stemmen
penalty: Straff
penalty_in_points: Straff, i poeng som trekkes
give_penalty: Gi
sits_after: Sitter etter
move: Flytt
new_name: Nytt navn
rename: Endre
end_evening: Avslutt kvelden
spoken_as: Navnet, skrevet slik det uttales
save: Lagre
set_cap: Sett tak
tv_view: TV-visning
show_buttons: Vis knappene
cancel: Avbryt
confirm_leave: Fjerne {name} fra spillet?
confirm_rematch: Begynne på nytt? Resultatet forsvinner fra alle skjermer.
confirm_new_game: Avslutte spillet som pågår?
confirm_end: Avslutte kvelden? Dealeren deler ut prisene og går.
confirm_new_evening: Begynne en ny kveld? Kveldens stilling blir glemt.
confirm_cap: Tak på {n}? Det kan ikke heves igjen i dette spillet.

# The form
players: Spillere
seating_note: Med klokka. Den første er dealer.
seat: Spiller {n}
move_up: Flytt opp
dry: Tørr
dry_note: En tørr spiller får straffepoeng i stedet for slurker.
sounds_like: "{name} kan bli hørt som en gjetning ({value}). Et kallenavn er tryggere."
dealers_language: Dealerens språk
new_evening: Ny kveld
new_evening_note: Kveldens stilling begynner på null.
rules: Regler
preset_norwegian: Norske
preset_norwegian_note: Ess er lavest. Dealeren drikker 5 eller 2.
preset_norwegian_note_in_points: Ess er lavest. Et treff gir 5 eller 2.
preset_danish: Danske
preset_danish_note: Ess er høyest. Dealeren drikker 2 eller 1.
preset_danish_note_in_points: Ess er høyest. Et treff gir 2 eller 1.
ace: Ess
ace_low: Lavest
ace_high: Høyest
misses: Bom før ny dealer
first_sips: Slurker, første forsøk
first_sips_in_points: Poeng, første forsøk
second_sips: Slurker, andre forsøk
second_sips_in_points: Poeng, andre forsøk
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
house_rules: Husregler
peek: Kikking
peek_note: Dealerens mobil kan vise kortet.
social: Fellesskål
social_note: Fjerde kort av en verdi gir én slurk til alle.
social_note_in_points: Ikke når dere spiller om poeng.
draw_dealer: Trekk dealer
draw_dealer_note: Første dealer velges ved loddtrekning.
style: Dealerens stil
style_lively: Livlig
style_plain: Nøktern
pace: Tempo
pace_quick: Raskt
pace_normal: Vanlig
pace_slow: Rolig
cap: Tak
cap_note: Det meste en bom kan koste
use_cap: Bruk anbefalt tak på {n}
cap_next: Taket i neste spill
replaces: Starter du, avsluttes spillet som pågår.
start: Start spillet

# Refusals
too_few: Spillet trenger minst to spillere. Legg til et navn.
too_many: Det er plass til høyst {n} spillere.
bad_name: Et navn må ha 1 til {n} synlige tegn.
comma_in_name: Et navn kan ikke ha komma. Skriv ett navn om gangen.
name_twice: "{name} er allerede med. Gi en av dem et kallenavn."
name_taken: Navnet {name} er opptatt.
bad_figure: "{field}: skriv et helt tall fra {least} til {most}."
cap_raised: Taket er {n}, og kan bare senkes.
too_late: Spillet endret seg i mellomtiden. Prøv igjen.
not_played: Trykket kom ikke fram i tide. Prøv igjen.
not_understood: Spillet forsto ikke dette. Last siden på nytt.
