# The table screen's words. {name} is a slot; `one` and `other` are chosen by the slot {n}.

# Ace to king: as printed on a card, and as named in a sentence.
faces: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
value_names: [ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king]

# The turn
the_game: The game
first_guess: First guess
second_guess: Second guess
pick_value: Which card?
higher_than: Higher than {value}
lower_than: Lower than {value}
dealer_answers: The dealer answers
dealer_names_card: The dealer names the card
guessed: "Guess: {value}"
paused: Paused
dealer: Dealer
guesser: guessing
gone: has left
streak: Misses
out_of: "{n} of {all}"
cards_left: Cards left
last_card: "Last card: {value}"
no_card: No card shown yet
outcome_first: First guess!
outcome_second: Second guess!
outcome_miss: Guessed {value}.
goes_to: "{amount} for {name}"
values: The values
n_left: "{n} left"
outside_hint: outside the hint

# Totals and the end
unit_sips: Sips
unit_points: Points
n_sips: {one: "{n} sip", other: "{n} sips"}
n_points: {one: "{n} point", other: "{n} points"}
ace_is_low: Aces low
ace_is_high: Aces high
cap_is: Cap {n}
sprint_now: Final sprint, double!
deck_empty: That's the deck
wins: {one: "{names} wins with {amount}", other: "{names} tie with {amount}"}
drank_most: {one: "{names} drank most: {amount}", other: "{names} drank most: {amount} each"}
chart_sips: Sips, card by card
chart_points: Points, card by card

# The ear and the connection
ear_off: Microphone off
ear_listening: Listening
ear_speaking: Speaking
ear_lost: Sound lost
heard_accept: Heard “{text}”
heard_confirm: Heard “{text}”, not sure
heard_ignore: Ignored “{text}”
offline: No contact with the game. Trying again…
scan: Scan to join in
qr_code: QR code with the link to this page

# Buttons
undo: Undo
repeat: Repeat
advice: Advice
pause: Pause
resume: Resume
"yes": "Yes"
"no": "No"
higher: Higher
lower: Lower
right: Right
wrong: Wrong
rematch: Rematch
new_game: New game
menu: Menu
back: Back
add_player: Add a player
new_player: New player
join: Add
leave: Remove
skip: Skip
lower_cap: Set cap

# The form
players: Players
seating_note: Clockwise. The first one deals.
seat: Player {n}
sounds_like: "{name} may be heard as a guess ({value}). A nickname is safer."
language: Language
rules: Rules
preset_norwegian: Norwegian
preset_norwegian_note: Aces low. The dealer drinks 5 or 2.
preset_danish: Danish
preset_danish_note: Aces high. The dealer drinks 2 or 1. A cap of 3 is suggested.
ace: Aces
ace_low: Low
ace_high: High
misses: Misses before a new dealer
first_sips: Sips, first guess
second_sips: Sips, second guess
variants: Variants
points: Points game
points_note: Nobody drinks. Most points wins.
kind_dealer: Kind dealer
kind_dealer_note: The deck moves on after two misses.
sprint: Final sprint
sprint_note: First guesses count double on the last five cards.
blind: Blind
blind_note: No board, no counts, no advice.
real_deck: Real deck
real_deck_note: You deal real cards. This keeps score.
cap: Cap
cap_note: The most that a miss can cost
replaces: Starting ends the game that is being played.
start: Start the game

# Refusals
too_few: The game needs at least two players. Add a name.
too_many: There is room for at most {n} players.
bad_name: A name needs 1 to {n} ordinary characters, and no comma.
name_twice: "{name} is already playing. Give one of the two a nickname."
bad_figure: "{field}: give a whole number from {least} to {most}."
cap_raised: The cap is {n}, and can only be lowered.
too_late: The game changed in the meantime. Try again.
not_understood: The game did not understand that. Reload the page.
