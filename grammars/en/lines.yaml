# What the dealer says. Every language has the same keys, and ftd_voice/language/announcer.py chooses
# among them.
#
# A line is one phrase or a list of phrases. The voice renders and keeps each phrase by itself, so start
# a line with the part that can be foreseen. `{guess}` is a slot, `{Guess}` is the same with a capital
# letter, and `{card.plural}` is one of the forms under `cards`. Write numbers as words.

# `locale` and `rules` name a CLDR number spelling in unicode-rbnf. `one` is the stressed numeral.
numbers: {locale: en, one: one, rules: spellout-cardinal}

# `rules` spells the number in the noun's gender.
units:
  sips: {one: one sip, many: "{n} sips", rules: spellout-cardinal}
  points: {one: one point, many: "{n} points", rules: spellout-cardinal}
  cards: {one: one card, many: "{n} cards", rules: spellout-cardinal}
  misses: {one: one miss, many: "{n} misses", rules: spellout-cardinal}

lists: {and: "{first} and {last}", or: "{first} or {last}"}

cards:
  1: {called: ace, a: an ace, one: one ace, plural: aces, all: all four aces}
  2: {called: two, a: a two, one: one two, plural: twos, all: all four twos}
  3: {called: three, a: a three, one: one three, plural: threes, all: all four threes}
  4: {called: four, a: a four, one: one four, plural: fours, all: all four fours}
  5: {called: five, a: a five, one: one five, plural: fives, all: all four fives}
  6: {called: six, a: a six, one: one six, plural: sixes, all: all four sixes}
  7: {called: seven, a: a seven, one: one seven, plural: sevens, all: all four sevens}
  8: {called: eight, a: an eight, one: one eight, plural: eights, all: all four eights}
  9: {called: nine, a: a nine, one: one nine, plural: nines, all: all four nines}
  10: {called: ten, a: a ten, one: one ten, plural: tens, all: all four tens}
  11: {called: jack, a: a jack, one: one jack, plural: jacks, all: all four jacks}
  12: {called: queen, a: a queen, one: one queen, plural: queens, all: all four queens}
  13: {called: king, a: a king, one: one king, plural: kings, all: all four kings}

lines:
  # The start
  ace_low: Aces are low.
  ace_high: Aces are high.
  start: ["{dealer} deals.", "{player} starts."]
  start_resumed: [We're back., "{dealer} deals."]
  few_players: These rules are meant for at least {n} players, but we'll play anyway.
  many_players: These rules are meant for at most {n} players, but we'll play anyway.

  # A turn. The short lines take over after the first round.
  turn_long: Your turn, {player}.
  turn_short: "{player}?"
  hint_higher: "{Guess}? Higher."
  hint_lower: "{Guess}? Lower."
  hit: "{Guess}, correct!"
  miss: ["{Guess}? No,", "{card.a}."]
  sips_long: "{to} drinks {amount}."
  sips_short: "{to}, {amount}."
  points_long: "{Amount} to {to}."
  points_short: "{Amount} to {to}."
  first_miss: First miss.
  second_miss: Second miss.
  streak: "{Misses} in a row."
  in_a_row: "{N} in a row."
  dealer: "{dealer} deals."
  dealer_again: "{dealer} has the deck back."
  sprint: Final sprint! First guesses count double.
  reminder: "{player}, we're waiting for you."
  reminder_tried: "I didn't catch that, {player}. Once more?"

  # The real deck
  guessed: Heard {guess}.
  verdict_first: "{dealer}, is it {guess}, higher or lower?"
  verdict_second: "{dealer}, is {guess} right or wrong?"
  card_awaited: What was the card?

  # The table
  joined: "{player} is in."
  left: "{player} has left the game."
  skipped: "{player} sits this one out."
  card_returned: The card is shuffled back in.
  too_few_players: &too_few_players [We need one more player., "Type add, and the name."]
  cap: A miss is worth at most {amount}.
  paused: Paused. Say resume when you're ready.
  still_paused: We're on a break. Say resume first.
  resumed: And we're back on.
  louder: I'll speak up.
  quieter: I'll keep it down.

  # The score and the end
  total_sips: "{name} has had {amount}."
  total_points: "{name} has {amount}."
  no_sips: Nobody has had a sip yet.
  no_points: Nobody has any points yet.
  end: &end That's the deck.
  winner: "{names} wins with {amount}."
  tie: "{names} tie, with {amount} each."
  hits: You got {cards} right.
  no_hits: You didn't get a single card right.
  play_again: &play_again Say new game if you want more.
  quit: Thanks for playing!

  # Answers
  left_none: No {card.plural} left.
  left_one: "{Card.one} left."
  left_some: "{N} {card.plural} left."
  left_all: "{N} {card.plural} left."
  used_none: No {card.plural} gone.
  used_one: "{Card.one} gone."
  used_some: "{N} {card.plural} gone."
  used_all: "{Card.all} are gone."
  overview_none: No {cards} left.
  overview_some: "{Cards}: {n} of each left."
  overview_rest: "{N} left of each of the others."
  overview_rest_used: The rest are gone.
  overview_all: "{N} left of every value."
  cards_left: "{Cards} left."
  whose_turn: "{player} is up."
  who_deals: "{dealer} deals."
  no_streak: No misses in a row right now.
  advice_first: ["I would pick {card}.", "Your chance is {n} percent over two guesses."]
  advice_second: ["I would pick {card}.", "Your chance is {n} percent."]
  rules_sips:
    - On a hit the dealer drinks {first} for a first guess and {second} for a second.
    - On a miss you drink the difference.
  rules_points:
    - A hit gives you {first} for a first guess and {second} for a second.
    - A miss gives the dealer the difference.
  rules_misses: The deck moves on after {misses} in a row.
  rules_every_miss: The deck moves on after every miss.
  rules_sprint: On the last five cards, first guesses count double.
  rules_blind: We're playing blind, with no counting.
  help_guess: Guess a value, from two to king, or ace.
  help_real_deck: The dealer answers higher, lower or correct, and names the card after a miss.
  help_counts: Ask how many tens are left, whose turn it is, or what the score is.
  help_blind: Ask whose turn it is, or what the score is.
  help_commands: You can also say repeat, undo, pause or new game.

  # Repair
  undone: Undone.
  new_card: New card.
  still_higher: Still higher than {guess}.
  still_lower: Still lower than {guess}.
  corrected: My mistake.
  against_higher: I said higher than {guess}.
  against_lower: I said lower than {guess}.
  not_caught: Sorry?
  cancelled: Fine, never mind.
  suggest_spoken: ["Try a whole phrase: I guess, and then the value.", Or use the keyboard.]
  suggest_typed: [I didn't get that., "Type a whole phrase, such as I guess seven, or type help."]

  # Read-backs
  confirm: "{Rank}, is that right?"
  confirm_against: Do you mean {rank}?
  confirm_correct: Shall I change it to {rank}?
  confirm_undo: Shall I take back the last guess?
  confirm_pause: Do you want a break?
  confirm_join: Is {name} joining?
  confirm_leave: Is {name} leaving?
  confirm_skip: Shall I skip {name}?
  confirm_cap: Should a miss be worth at most {amount}?
  confirm_new_game: New game? Answer yes or no.
  confirm_quit: Do you want to quit? Answer yes or no.
  confirm_higher: Did the dealer say higher?
  confirm_lower: Did the dealer say lower?
  confirm_right: Was that a hit?
  confirm_wrong: Was that a miss?
  confirm_card: Was the card {rank.a}?

  # What cannot be done
  refusal_game_over: [*end, *play_again]
  refusal_too_few_players: *too_few_players
  refusal_blind: No counting in a blind game.
  refusal_nothing_to_undo: There is nothing to undo.
  refusal_nothing_to_correct: There is no guess to correct.
  refusal_same_guess: Yes, I heard {rank}.
  refusal_bad_name: Type add, and a short name with no comma.
  refusal_name_taken: "{name} is already playing."
  refusal_table_full: The table is full. Someone has to leave first.
  refusal_unknown_player: Nobody at the table has that name.
  refusal_last_player: "{name} is the last player. Quit the game instead."
  refusal_not_their_turn: "{name} isn't up now."
  refusal_bad_cap: The cap must be from one to ninety-nine.
  refusal_cap_raised: Once the game is on, the cap can only go down.
  refusal_report_awaited: The dealer has to answer first.
  refusal_guess_awaited: Someone has to guess first.
  refusal_hint_awaited: Is the card higher or lower?
  refusal_used_up: ["That would make five {rank.plural}.", "Name the card again, or undo."]
  refusal_against_hint: ["{Rank.a} doesn't fit the hint.", "Name the card again, or undo."]
  refusal_called_wrong: You said {rank} was wrong.
  refusal_no_card_fits: [That doesn't fit the cards that are left., "Answer again, or undo."]
