# The table phone's words. {name} is a slot.

language: Språk
value_names: [ess, 2, 3, 4, 5, 6, 7, 8, 9, 10, knekt, dame, konge]

# Before the tap
title: Bordmobil
as_both: Denne mobilen blir dealerens øre og stemme. Skru opp lyden, og legg den midt på bordet eller send den rundt.
as_microphone: Denne mobilen blir dealerens øre. Legg den midt på bordet eller send den rundt.
as_speaker: Denne mobilen blir dealerens stemme. Skru opp lyden, og legg den midt på bordet.
start: Bruk denne mobilen
take_over: Ta over for den andre mobilen
allow: Tillat mikrofonen
privacy: Lyden går kryptert til maskinen med spillet, og blir aldri lagret.

# Trouble
not_allowed: Nettleseren får ikke bruke mikrofonen. Tillat det i innstillingene ved adressen, og trykk igjen.
no_microphone: Denne enheten har ingen mikrofon. Bruk en annen mobil.
cannot_open: Lyden starter ikke. Avslutt eventuelle samtaler, og trykk igjen.
tap_again: Mobilen har stoppet lyden. Trykk for å fortsette.
replaced: En annen mobil har tatt over.
released: Spillet bruker ikke denne mobilen lenger.
offline: Ingen kontakt med spillet. Prøver igjen …
may_sleep: Denne nettleseren kan ikke holde skjermen på. Slå av autolås.

# Whether it hears
ear_listening: Lytter
ear_speaking: Snakker
ear_loud: For mye støy
ear_off: Klar
ear_loading: Lytter ikke ennå
ear_lost: Lyden er borte
ear_connecting: Kobler til …
ear_offline: Ingen kontakt
ear_stopped: Lytter ikke
heard: Hørte «{text}»
hold: Hold og snakk
hold_note: når det er mye støy

# The turn
no_game: Venter på spillet
first_guess: Første forsøk
second_guess: Andre forsøk
higher_than: Over {value}
lower_than: Under {value}
dealer_answers: Dealeren svarer
dealer_names_card: Dealeren sier kortet
guessed: "{name} gjettet {value}"
did_you_say: Sa du {value}?
yes_or_no: Ja eller nei?
paused: Pause
one_more: Én spiller til
deck_empty: Stokken er tom
