# The words of the terminal. Nothing here is spoken by the dealer.

board:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
  cards_left: "Cards left: {cards}"
  over: The deck is empty
  sprint: Final sprint
  paused: Paused
  blind: "Blind: the used cards are hidden."
  guesser: Guesser
  dealer: Dealer
  hint: Hint
  higher: above {guess}
  lower: below {guess}
  streak: Misses
  last: Last card
  sips: Sips
  points: Points
  penalties: Penalty points
  away: Sitting out
  evening: Evening
  deck: Deck {number}
  holding: Waiting
  peeking: "{dealer} is looking at the card."

ear:
  off: Not listening
  listening: Listening
  speaking: Speaking
  lost: Sound lost, trying again
  heard: Heard
  accept: understood
  confirm: unsure
  ignore: ignored
  not_caught: Did not catch that. Say it again.
  too_loud: The room is too loud

phone:
  awaited: Waiting for the table phone
  connected: The table phone is connected
  lost: The table phone is lost
  scan: Scan the code with it, and go on past the browser's warning.

typing:
  help: Type a card, "undo" or "help". Ctrl-C leaves.
  not_understood: (Not understood. Type "help" to see what you can say.)
  waiting: Set up the game on the page.

setup:
  yes: [y, yes]
  no: [n, no, none]
  yes_or_no: Answer y or n.
  resume: "Continue the game with {players} (cards left: {cards})?"
  resume_evening: "Continue the evening with {players} (decks played: {decks})?"
  players: Players, clockwise, with commas between
  sounds_like: '"{name}" sounds like "{value}" and may be heard as a guess. A nickname is safer.'
  keep_names: Keep the names?
  and: and
  ace: Is the ace high?
  high: [high, highest]
  low: [low, lowest]
  variants: Variants, by number or name
  none: none
  dry: Who plays without drinking?
  cap: The most that a miss can cost (0 for no cap)
  not_a_number: Type a whole number.
  phones: Will phones join?

# By the name of their option. The first name is shown, and any may be typed.
variants:
  points: {names: [points], does: "Nobody drinks, and the highest score wins."}
  cap: {names: [cap], does: 'A miss costs at most so much, as in "cap 3".'}
  kind_dealer: {names: [kind dealer, kind], does: The deck passes on after two misses.}
  blind: {names: [blind], does: "No board, counts or advice."}
  sprint: {names: [sprint, final sprint], does: First hits count double on the last five cards.}
  real_deck: {names: [real deck, real cards], does: The dealer holds real cards.}
  social: {names: [social], does: Everyone takes a sip at the fourth card of a value.}
  draw_dealer: {names: [drawn dealer], does: The first dealer is drawn by lot.}
  dry: {names: [dry, dry player], does: Some play without drinking.}
  peek: {names: [peek, peeking], does: "The dealer may see the card on their phone, and bluff."}

teach:
  intro: Say each line once, from your seat, as you would in the game.
  say: 'Say "{text}"'
  right: heard right
  unsure: would have been read back
  wrong: would have been heard as "{text}"
  missed: would have been ignored
  unusable: too long or too faint to learn from
  summary: "Right at once: {right} of {said}. Learned: {kept}."
