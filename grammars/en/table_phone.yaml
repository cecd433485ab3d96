# The table phone's words. {name} is a slot.

language: Language
value_names: [ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king]

# Before the tap
title: Table phone
as_both: This phone becomes the dealer's ear and voice. Turn it up, and lay it in the middle or hand it round.
as_microphone: This phone becomes the dealer's ear. Lay it in the middle or hand it round.
as_speaker: This phone becomes the dealer's voice. Turn it up, and lay it in the middle.
start: Use this phone
take_over: Take over from the other phone
allow: Allow the microphone
privacy: The sound goes encrypted to the game's computer, and is never stored.

# Trouble
not_allowed: The browser may not use the microphone. Allow it in the settings beside the address, and tap again.
no_microphone: This device has no microphone. Use another phone.
cannot_open: The sound cannot start. End any call, and tap again.
tap_again: The phone has stopped the sound. Tap to go on.
replaced: Another phone has taken over.
released: The game no longer uses this phone.
offline: No contact with the game. Trying again…
may_sleep: This browser cannot keep the screen on. Turn off auto-lock.

# Whether it hears
ear_listening: Listening
ear_speaking: Speaking
ear_loud: Too loud
ear_off: Ready
ear_loading: Not listening yet
ear_lost: Sound lost
ear_connecting: Connecting…
ear_offline: No contact
ear_stopped: Not listening
heard: Heard “{text}”
hold: Hold to talk
hold_note: when the room is loud

# The turn
no_game: No game yet
first_guess: First guess
second_guess: Second guess
higher_than: Higher than {value}
lower_than: Lower than {value}
dealer_answers: The dealer answers
dealer_names_card: The dealer names the card
guessed: "{name} guessed {value}"
did_you_say: Did you say {value}?
yes_or_no: Yes or no?
paused: Paused
one_more: One more player
deck_empty: The deck is empty
