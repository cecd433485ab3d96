# The table screen's words. {name} is a slot; `one` and `other` are chosen by the slot {n}.
# In a game for points, a key's `_in_points` form is used where it has one.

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
guessed: "{name} guessed {value}"
paused: Paused
one_more: One more player
holding: Holding on
your_turn: Your turn
next: Next
did_you_say: Did you say {value}?
yes_or_no: Yes or no?
not_caught: Not caught. Again?
hint_not_caught: "Again: higher or lower?"
dealer: Dealer
new_dealer: New dealer
you_deal: You deal now
hold_to_peek: Hold to peek at the card
you_peek: Everyone sees you looking
name_peeks: "{name} is looking at the card"
warm_up: Warm-up
say_value: Say {value}
guesser: guessing
gone: has left
away: sitting out
streak: Misses
out_of: "{n} of {all}"
cards_left: Cards left
last_card: "Last card: {value}"
face_down: The card being guessed, face down
last_turn: Last turn
outcome_first: "{name}, first guess!"
outcome_second: "{name}, second guess!"
outcome_miss: "{name} guessed {value}"
name_drinks: "{name} drinks"
name_gets: "{name} gets"
own_drinks: You drink
own_gets: You get
n_penalties: {one: "{n} penalty point", other: "{n} penalty points"}
social_now: Social! A sip for everyone
social_some_dry: Social! A sip for all who drink
social_you: Social! You drink 1 sip
social_you_dry: Social! You get 1 penalty point
social_not_you: Social! Not for you
values: The values
n_left: "{n} left"
outside_hint: outside the hint

# Totals and the end
unit: Sips
unit_in_points: Points
evening: The whole evening
evening_of: Evening, {n} decks
n_sips: {one: "{n} sip", other: "{n} sips"}
n_points: {one: "{n} point", other: "{n} points"}
ace_is_low: Aces low
ace_is_high: Aces high
cap_is: Cap {n}
sprint_now: Final sprint, double!
deck_empty: The deck is empty
wins: {one: "{names} wins with {amount}", other: "{names} tie with {amount}"}
drank_most: {one: "{names} drank most: {amount}", other: "{names} drank most: {amount} each"}
got_most: {one: "{names} got most: {amount}", other: "{names} got most: {amount} each"}
chart: Sips, card by card
chart_in_points: Points, card by card
thanks: Thanks for tonight!
n_decks: {one: "{n} deck", other: "{n} decks"}
n_cards: {one: "{n} card", other: "{n} cards"}
picture: The evening's picture
save_picture: Save the picture

# Awards and records
awards: Awards
records: The table's records
feat_counter: Best card counter
feat_counter_figure: "{n}% of the best odds"
feat_lucky: Luckiest
feat_lucky_figure: {one: "{n} hit more than the odds gave", other: "{n} hits more than the odds gave"}
feat_run: Longest run
feat_run_figure: "{n} hits in a row"
feat_stuck: Stuck longest
feat_stuck_figure: "{n} cards as dealer"
feat_miss: Widest miss
feat_miss_figure: "{n} off"
card_number: Card {number}
deck_and_card: Deck {deck}, card {number}
guessed_twice: "{name} guessed {value}, then {second}"

# The ear and the connection
ear_off: Microphone off
ear_listening: Listening
ear_speaking: Speaking
ear_lost: Sound lost
ear_loud: Too loud
ear_loading: Not listening yet
ear_waking: Connecting…
getting_ready: The dealer is getting ready.
level: Microphone level
tap_meanwhile: You can play by tapping meanwhile.
heard_accept: Heard “{text}”
heard_confirm: Heard “{text}”, not sure
heard_ignore: Ignored “{text}”
offline: No contact with the game. Trying again…
scan: Scan to join in
qr_code: QR code with the link to this page
said_paused: We're on a break.
said_too_few: We need one more player.
said_over: The deck is empty.
said_suggestion: The buttons on a phone work too.

# The table phone
table_phone: Table phone
phone_is: A phone on the table is the dealer's
phone_is_both: Microphone and speaker
phone_is_microphone: Microphone
phone_is_speaker: Speaker
phone_is_neither: No table phone
phone_off: The dealer uses the computer's own sound.
phone_awaited: Waiting for the table phone.
phone_connected: The table phone is connected. Another can take over.
phone_lost: The table phone is lost.
phone_lost_stepped_in: The table phone is lost. The computer has stepped in.
phone_scan: Scan with the table phone
phone_code: QR code with the link for the table phone
phone_warning: The browser will warn that the connection is not private, because the computer made its own certificate. Choose Advanced or Show details, and go on. Use a phone that is not playing the music.
use_this_phone: Use this phone

# Seats, and the wait for a game
take_seat: Take a seat
who_are_you: Who are you?
your_name: Your name
correct_name: Correct your name
or_pick: Or tap your name
sleeps: This page cannot keep your phone awake, and a phone that sleeps does not buzz. Set its screen lock to wait longer.
own_language: Language on this screen
join_in: Join in
has_phone: on another phone
leave_seat: Use this phone without a seat
guess_for: Guess for {name}
answer_for: Answer for {name}
who_plays: Who's playing?
you_are_in: You're in, {name}
not_begun: The game begins when the host starts it.
set_up: "I'm the host: set up the game"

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
take_back: Take back the answer
stop: Stop
rematch: Rematch
new_game: New game
menu: Menu
back: Back
add_player: Add a player
new_player: New player
join: Add
leave: Remove
skip: Skip this turn
hand_deck: Make dealer
sit_out: Sits out
come_back: Is back
go_dry: Doesn't drink
drink_again: Drinks
learn_voice: Learn the voice
penalty: Penalty
penalty_in_points: Penalty, in points taken off
give_penalty: Give
sits_after: Sits after
move: Move
new_name: New name
rename: Rename
end_evening: End the evening
spoken_as: The name, spelled as it sounds
save: Save
set_cap: Set cap
tv_view: TV view
show_buttons: Show the buttons
cancel: Cancel
confirm_leave: Remove {name} from the game?
confirm_rematch: Start again? This result leaves every screen.
confirm_new_game: End the game that is being played?
confirm_end: End the evening? The dealer hands out the awards and leaves.
confirm_new_evening: Begin a new evening? Tonight's totals are forgotten.
confirm_cap: A cap of {n}? It cannot be raised again in this game.

# The form
players: Players
seating_note: Clockwise. The first one deals.
seat: Player {n}
move_up: Move up
dry: Dry
dry_note: A dry player gets penalty points instead of sips.
sounds_like: "{name} may be heard as a guess ({value}). A nickname is safer."
dealers_language: The dealer's language
new_evening: New evening
new_evening_note: The evening's totals start from zero.
rules: Rules
preset_norwegian: Norwegian
preset_norwegian_note: Aces low. The dealer drinks 5 or 2.
preset_norwegian_note_in_points: Aces low. A hit scores 5 or 2.
preset_danish: Danish
preset_danish_note: Aces high. The dealer drinks 2 or 1.
preset_danish_note_in_points: Aces high. A hit scores 2 or 1.
ace: Aces
ace_low: Low
ace_high: High
misses: Misses before a new dealer
first_sips: Sips, first guess
first_sips_in_points: Points, first guess
second_sips: Sips, second guess
second_sips_in_points: Points, second guess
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
house_rules: House rules
peek: Peek
peek_note: The dealer's phone can show the card.
social: Social
social_note: A value's fourth card is a sip for everyone.
social_note_in_points: Not in a points game.
draw_dealer: Drawn dealer
draw_dealer_note: The first dealer is drawn by lot.
style: The dealer's style
style_lively: Lively
style_plain: Plain
pace: Pace
pace_quick: Quick
pace_normal: Normal
pace_slow: Slow
cap: Cap
cap_note: The most that a miss can cost
use_cap: Use the suggested cap of {n}
cap_next: The cap in the next game
replaces: Starting ends the game that is being played.
start: Start the game

# Refusals
too_few: The game needs at least two players. Add a name.
too_many: There is room for at most {n} players.
bad_name: A name needs 1 to {n} visible characters.
comma_in_name: A name cannot hold a comma. Give one name at a time.
name_twice: "{name} is already playing. Give one of the two a nickname."
name_taken: The name {name} is taken.
bad_figure: "{field}: give a whole number from {least} to {most}."
cap_raised: The cap is {n}, and can only be lowered.
too_late: The game changed in the meantime. Try again.
not_played: That tap did not get through in time. Try again.
not_understood: The game did not understand that. Reload the page.
