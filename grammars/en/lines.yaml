# What the dealer says. Every language has the same keys, and ftd_voice/language/announcer/ chooses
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
  penalties: {one: one penalty point, many: "{n} penalty points", rules: spellout-cardinal}
  cards: {one: one card, many: "{n} cards", rules: spellout-cardinal}
  misses: {one: one miss, many: "{n} misses", rules: spellout-cardinal}

lists: {and: "{first} and {last}", or: "{first} or {last}"}

# A name as an owner. `sibilant` is for one that ends in s, x or z.
genitive: {usual: "{name}'s", sibilant: "{name}'s"}

# What a variant, a style or a pace is called when it is read back.
variants:
  kind_dealer: the kind dealer
  blind: a blind game
  sprint: the final sprint
  points: a game for points
  social: socials
  drawn_dealer: a draw for the dealer
  dry: penalty points instead of sips for {name}
  lively: a lively dealer
  plain: a plain dealer
  quick: a quick pace
  normal: a normal pace
  slow: a slow pace

# Whole words that the voice gets wrong, each with a spelling that it gets right. Screens show the first.
pronunciation:
  Ola: Oola
  Per: Pair
  Mette: Metteh
  Lotte: Lotteh
  Freja: Freya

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
  start: "{player} starts."
  start_resumed: [We're back., "{dealer} deals."]
  listening: I'm listening now.
  few_players: These rules are meant for at least {n} players, but we'll play anyway.
  many_players: These rules are meant for at most {n} players, but we'll play anyway.

  # A turn. The short lines take over after the first round.
  turn: Your turn, {player}.
  turn_short: "{player}?"
  hint_higher: "{Guess}? Higher."
  hint_lower: "{Guess}? Lower."
  verdict_on_first: "{Guess}, correct!"
  verdict_on_second: "{Guess}, correct!"
  verdict_on_miss: ["{Guess}? No,", "{card.a}."]
  pay_sips: "{to} drinks {amount}."
  pay_sips_short: "{to} drinks {n}."
  pay_points: "{Amount} to {to}."
  pay_penalties: "{to} gets {amount}."
  first_miss: That's one miss.
  second_miss: Two in a row.
  streak: "{Misses} in a row."
  in_a_row: "{N} in a row."
  dealer: "{dealer} takes the deck."
  dealer_undone: "{dealer} has the deck back."
  dealer_drawn: The draw makes {dealer} the dealer.
  social: Social! That's {rank.all}.
  social_all: Everyone takes a sip.
  social_dry: A penalty point for {names}.
  social_others: Everyone else takes a sip.
  social_short: Social!
  social_dry_short: Penalty for {names}.
  sprint: Final sprint! First guesses count double.
  reminder: "{player}, we're waiting for you."
  reminder_tried: "I didn't catch that, {player}. Once more?"

  # The real deck
  guessed: "{Guess}, got it."
  verdict_first: "{dealer}, is it {guess}, higher or lower?"
  verdict_second: "{dealer}, is {guess} right or wrong?"
  card_awaited: What was the card?

  # The table
  joined: "{player} is in."
  left: "{player} has left the game."
  skipped: "{player} sits this one out."
  sat_out: "{player} sits out for now."
  came_back: Welcome back, {player}.
  card_returned: The card is shuffled back in.
  too_few_players: We need one more player.
  how_to_add: Type add, and the name.
  cap: A miss is worth at most {amount}.
  next_deck: That goes for the next deck.
  blind_on: We're playing blind, with no counting.
  blind_off: You may ask what is left.
  sprint_on: On the last five cards, first guesses count double.
  sprint_off: We're playing without the final sprint.
  points_on: We're playing for points.
  points_off: We're playing for sips.
  social_on: When the fourth card of a value shows, everyone takes a sip.
  social_off: We're playing without socials.
  dry_on: Penalty points instead of sips for {names}.
  dry_off: "{names} is playing for sips again."
  paused: Paused. Say resume when you're ready.
  holding: Take your time.
  still_paused: We're on a break. Say resume first.
  resumed: And we're back on.
  louder: I'll speak up.
  quieter: I'll keep it down.
  pace_quick: Quick pace.
  pace_normal: Normal pace.
  pace_slow: We'll take it slowly.
  style_lively: I'll liven up.
  style_plain: I'll stick to the facts.
  pronounced: I'll say {player}, then.
  renamed: From now on, {former} goes by {player}.
  reseated_after: "{player} now comes after {beside}."
  reseated_before: "{player} now comes before {beside}."
  reseated_swap: "{player} and {beside} have changed places."
  penalty: That's {amount} on the sheet for {player}.
  penalty_points: "{player} is docked {amount}."
  peek_on: The dealer may peek at the card.
  dealer_seated: A phone has taken the seat of {dealer}, and can see the card.
  warm_up_began: Say after me, {player}.
  warm_up: "{Rank}."
  warm_up_done: Thanks, {player}.
  warm_up_dropped: Another time, then.

  # The score and the end
  total_sips: "{name} has had {amount}."
  total_points: "{name} has {amount}."
  total_no_sips: "{name} hasn't had a sip yet."
  total_no_points: "{name} has no points yet."
  total_no_penalties: "{name} has no penalty points yet."
  evening: "Over the whole evening:"
  no_sips: Nobody has had a sip yet.
  no_points: Nobody has any points yet.
  end: That was the last card.
  winner: "{names} wins with {amount}."
  tie: "{names} tie, with {amount} each."
  hits: You got {cards} right.
  no_hits: You didn't get a single card right.
  play_again: &play_again Say new game to play again.
  quit: Thanks for playing!
  best_so_far: "Best off so far: {names}, with {amount}."
  worst_so_far: "Worst off so far: {names}, with {amount}."
  best_in_the_end: "{names} won, with {amount}."
  worst_in_the_end: "{names} lost, with {amount}."
  each: "{n} each"

  # Awards and records. Three awards must fit in twelve seconds.
  evening_awards: Tonight's awards.
  award_counter: "Best card counter: {player}."
  award_lucky: "Luckiest: {player}."
  award_run: "Longest run: {player}, {n} hits."
  award_stuck: "Stuck longest: {player}, {n} cards."
  award_miss: "Widest miss: {player}, {guess} on {card.a}."
  new_record_run: A new record! {player} has {n} hits in a row.
  new_record_miss: A new record! Nobody has missed by {n} before.
  new_record_counter: A new counting record for {player}, {n} percent!
  record_run: "{player} has the longest run, with {n} hits in a row."
  record_miss: "{player} has the widest miss, by {n}."
  record_counter: "{player} is the best card counter, at {n} percent of perfect."
  no_records: The table has no records yet.

  # Answers
  left_none: No {card.plural} left.
  left_one: Just one of the {card.plural} is left.
  left_some: "{N} {card.plural} left."
  left_all: "{N} {card.plural} left."
  used_none: No {card.plural} are gone yet.
  used_one: One of the {card.plural} is gone.
  used_some: "{N} {card.plural} are gone."
  used_all: "{Card.all} are gone."
  overview_none: No {cards} left.
  overview_some: "{Cards}: {n} of each left."
  overview_rest: "{N} left of each of the others."
  overview_rest_used: The rest are gone.
  overview_all: "{N} left of every value."
  cards_left: "{Cards} left."
  deck_empty: The deck is empty.
  range_higher: "{Cards} left above {rank.a}."
  range_lower: "{Cards} left below {rank.a}."
  range_none_higher: Nothing left above {rank.a}.
  range_none_lower: Nothing left below {rank.a}.
  last_card: It was {card.a}.
  whose_turn: It's {owner} turn.
  who_deals: "{dealer} deals."
  no_streak: No misses in a row right now.
  misses_to_go: "{Misses} to go before the deck moves on."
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
  help_guess: Guess a value, from two to king, or ace.
  help_real_deck: The dealer answers higher, lower or correct, and names the card after a miss.
  help_counts: Ask how many tens are left, whose turn it is, or what the score is.
  help_blind: Ask whose turn it is, or what the score is.
  help_commands: You can also say repeat, undo, pause or new game.

  # Repair
  undone: I've taken that back.
  new_card: New card.
  still_higher: Still higher than {guess}.
  still_lower: Still lower than {guess}.
  corrected: I'll change that.
  taken_back_skip: "{player} gets that turn after all."
  taken_back_penalty: "{player} is let off the penalty."
  taken_back_answer: That answer is struck.
  name_the_card: Name the card again, or undo.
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
  confirm_away: Is {name} sitting out?
  confirm_back: Is {name} back?
  confirm_hand_deck: Shall {name} take the deck?
  confirm_variant: Do you want {variant}?
  confirm_variant_off: Do you want to drop {variant}?
  confirm_cap: Should a miss be worth at most {amount}?
  confirm_new_game: New game? Answer yes or no.
  confirm_quit: Do you want to quit? Answer yes or no.
  confirm_higher: Did the dealer say higher?
  confirm_lower: Did the dealer say lower?
  confirm_right: Was that a hit?
  confirm_wrong: Was that a miss?
  confirm_card: Was the card {rank.a}?
  confirm_undo_skip: Shall I take back the skip?
  confirm_undo_penalty: Shall I take back the penalty?
  confirm_undo_answer: Shall I take back the dealer's answer?
  confirm_seat_after: Shall {name} sit after {other}?
  confirm_seat_before: Shall {name} sit before {other}?
  confirm_seat_swap: Shall {name} and {other} change places?
  confirm_penalty: Does {name} get {amount} extra?
  confirm_penalty_points: Does {name} lose {amount}?
  confirm_warm_up: Shall I practise on your voice?

  # What cannot be done
  refusal_game_over: [The deck is empty., *play_again]
  refusal_blind: No counting in a blind game.
  refusal_nothing_to_undo: There is nothing to undo.
  refusal_nothing_to_correct: There is no guess to correct.
  refusal_no_turn_yet: No card has been shown yet.
  refusal_same_guess: Yes, I heard {rank}.
  refusal_bad_name: A name must be short and readable, and can't have a comma.
  refusal_name_taken: "{name} is already playing."
  refusal_table_full: The table is full. Someone has to leave first.
  refusal_unknown_player: Nobody at the table has that name.
  refusal_last_player: "{name} is the last player. Quit the game instead."
  refusal_not_their_turn: It isn't {owner} turn.
  refusal_only_guesser: Nobody but {name} can guess.
  refusal_sits_out: "{name} is sitting out."
  refusal_already_deals: "{name} already has the deck."
  refusal_bad_cap: The cap must be from one to ninety-nine.
  refusal_cap_raised: Once the game is on, the cap can only go down.
  refusal_rules_fixed: That has to be chosen before the first guess.
  refusal_social_with_points: There are no socials in a game for points.
  refusal_report_awaited: The dealer has to answer first.
  refusal_guess_awaited: Someone has to guess first.
  refusal_hint_awaited: Is the card higher or lower?
  refusal_used_up: That would make five {rank.plural}.
  refusal_against_hint: ["{Rank.a} doesn't fit the hint.", "Name the card again, or undo."]
  refusal_called_wrong: You said {rank} was wrong.
  refusal_no_card_fits: [That doesn't fit the cards that are left., "Answer again, or undo."]
  refusal_not_their_guess: ["The last guess was {owner}.", Undo to go further back.]
  refusal_name_in_use: The name {name} is taken.
  refusal_same_seat: Name someone else for {name} to sit beside.
  refusal_bad_penalty: A penalty must be from one to ninety-nine.
  refusal_no_points: "{name} has no points to lose."
  refusal_cannot_hear: I can't listen in this game, so there is no voice to learn.
  refusal_whose_voice: Say whose voice I should learn.
  refusal_no_answer: The dealer has no answer to take back.
  refusal_same_answer: That is how I had it.

# The lively dealer's wordings. Each key has a list of them, which take the place of its line above. The
# first is said first. None may tell a count of the cards or urge anyone to drink. Those of a turn must stay
# short: `python -m bench.talking` times them. A hint has one wording, since it must be caught in noise.
lively:
  turn: ["Your turn, {player}.", "Go ahead, {player}.", "{player}, you're up."]
  turn_short: ["{player}?", "And {player}?", "Now {player}."]
  turn_again: ["You again, {player}.", "{player} again."]
  verdict_on_first: ["{Guess}, first try!", "{Guess}, spot on!", "{Guess}, bullseye!"]
  verdict_on_second: ["{Guess}, correct!", "{Guess}, got it!", "{Guess}, bingo!"]
  verdict_on_miss:
    - ["{Guess}? No,", "{card.a}."]
    - ["{Guess}? Nope,", "{card.a}."]
    - ["{Guess}? Wrong,", "{card.a}."]
  pay_sips: ["{to} drinks {amount}.", "{to} takes {amount}.", "{to} gets {amount}."]
  pay_sips_short: ["{to} drinks {n}.", "{to} takes {n}.", "{N} for {to}."]
  pay_points: ["{Amount} to {to}.", "{to} scores {amount}.", "{to} gets {amount}."]
  pay_penalties: ["{to} gets {amount}.", "{to} takes {amount}."]
  dealer: ["{dealer} takes the deck.", "{dealer} deals.", "{dealer} deals now."]
  social: ["Social! That's {rank.all}.", "Last of the {rank.plural}. Social!"]
  social_all: [Everyone takes a sip., A sip all round.]
  social_short: [Social!, "Cheers, everyone!", "To the {rank.plural}!"]
  guessed: ["{Guess}, got it.", "{Guess}, noted."]
  card_awaited: ["What was the card?", "So what was it?"]
  reminder: ["{player}, we're waiting for you.", "Still with us, {player}?", "What do you say, {player}?"]
  holding: [Take your time., No rush.]

  remark_close: [So close!, Nearly!, Just off!]
  remark_far: [Wide of the mark!, Not even close!, The other end of the deck!]
  remark_record: [The worst miss of the night., Nobody has missed by more tonight.]
  remark_nearly_free: ["One more miss frees {player}.", "{player} is nearly free.", "Almost free, {player}."]
  remark_nearly_out: ["One more miss, and the deck moves on.", "One more miss, and {player} loses the deck."]
  remark_nearly_free_again: [One to go!, One more miss!]
  remark_nearly_out_again: [One more miss!]
  remark_hit_again: ["That's {n} hits on {player}.", "{player} has been hit {n} times now."]
  remark_run: ["{N} hits in a row!", "That's {n} straight hits!"]
  remark_last_ten: [Ten cards to go., The last ten cards.]
  remark_finish:
    - ["The last {n} cards cost {player} {amount}.", Fuck the dealer!]
    - ["{player} got {amount} on the last {n} cards.", Fuck the dealer!]
  victim: ["{names} had it worst, with {amount}.", "This deck's victim is {names}, with {amount}."]
  victims: ["{names} had it worst, with {amount}."]
