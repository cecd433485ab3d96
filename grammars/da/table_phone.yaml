# The table phone's words. {name} is a slot.

language: Sprog
value_names: [es, 2, 3, 4, 5, 6, 7, 8, 9, 10, knægt, dame, konge]

# Before the tap
title: Bordtelefon
as_both: Denne telefon bliver dealerens øre og stemme. Skru op, og læg den midt på bordet eller send den rundt.
as_microphone: Denne telefon bliver dealerens øre. Læg den midt på bordet eller send den rundt.
as_speaker: Denne telefon bliver dealerens stemme. Skru op, og læg den midt på bordet.
start: Brug denne telefon
take_over: Tag over for den anden telefon
allow: Tillad mikrofonen
privacy: Lyden sendes krypteret til computeren med spillet og bliver aldrig gemt.

# Trouble
not_allowed: Browseren må ikke bruge mikrofonen. Tillad det i indstillingerne ved adressen, og tryk igen.
no_microphone: Denne enhed har ingen mikrofon. Brug en anden telefon.
cannot_open: Lyden kan ikke starte. Afslut eventuelle opkald, og tryk igen.
tap_again: Telefonen har stoppet lyden. Tryk for at fortsætte.
replaced: En anden telefon har taget over.
released: Spillet bruger ikke længere denne telefon.
offline: Ingen forbindelse til spillet. Prøver igen …
may_sleep: Denne browser kan ikke holde skærmen tændt. Slå autolås fra.

# Whether it hears
ear_listening: Lytter
ear_speaking: Taler
ear_loud: For meget støj
ear_off: Klar
ear_loading: Lytter ikke endnu
ear_lost: Lyden er væk
ear_connecting: Forbinder …
ear_offline: Ingen forbindelse
ear_stopped: Lytter ikke
heard: Hørte »{text}«
hold: Hold og tal
hold_note: når der er meget støj

# The turn
no_game: Venter på spillet
first_guess: Første gæt
second_guess: Andet gæt
higher_than: Højere end {value}
lower_than: Lavere end {value}
dealer_answers: Dealeren svarer
dealer_names_card: Dealeren siger kortet
guessed: "{name} gættede {value}"
did_you_say: Sagde du {value}?
yes_or_no: Ja eller nej?
paused: Pause
one_more: Én spiller mere
deck_empty: Bunken er tom
