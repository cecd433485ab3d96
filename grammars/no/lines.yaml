# What the dealer says. grammars/en/lines.yaml explains the form.

numbers: {locale: "no", one: én, rules: spellout-cardinal-masculine}

units:
  sips: {one: én slurk, many: "{n} slurker", rules: spellout-cardinal-masculine}
  points: {one: ett poeng, many: "{n} poeng", rules: spellout-cardinal-neuter}
  cards: {one: ett kort, many: "{n} kort", rules: spellout-cardinal-neuter}
  misses: {one: én bom, many: "{n} bom", rules: spellout-cardinal-masculine}

lists: {and: "{first} og {last}", or: "{first} eller {last}"}

cards:
  1: {called: ess, a: et ess, one: ett ess, plural: ess, all: alle fire essene}
  2: {called: to, a: en toer, one: én toer, plural: toere, all: alle fire toerne}
  3: {called: tre, a: en treer, one: én treer, plural: treere, all: alle fire treerne}
  4: {called: fire, a: en firer, one: én firer, plural: firere, all: alle fire firerne}
  5: {called: fem, a: en femmer, one: én femmer, plural: femmere, all: alle fire femmerne}
  6: {called: seks, a: en sekser, one: én sekser, plural: seksere, all: alle fire sekserne}
  7: {called: sju, a: en sjuer, one: én sjuer, plural: sjuere, all: alle fire sjuerne}
  8: {called: åtte, a: en åtter, one: én åtter, plural: åttere, all: alle fire åtterne}
  9: {called: ni, a: en nier, one: én nier, plural: niere, all: alle fire nierne}
  10: {called: ti, a: en tier, one: én tier, plural: tiere, all: alle fire tierne}
  11: {called: knekt, a: en knekt, one: én knekt, plural: knekter, all: alle fire knektene}
  12: {called: dame, a: en dame, one: én dame, plural: damer, all: alle fire damene}
  13: {called: konge, a: en konge, one: én konge, plural: konger, all: alle fire kongene}

lines:
  # The start
  ace_low: Ess er lavest.
  ace_high: Ess er høyest.
  start: ["{dealer} er dealer.", "{player} begynner."]
  start_resumed: [Vi er tilbake., "{dealer} er dealer."]
  few_players: Reglene er laget for minst {n} spillere, men vi spiller likevel.
  many_players: Reglene er laget for høyst {n} spillere, men vi spiller likevel.

  # A turn
  turn_long: Din tur, {player}.
  turn_short: "{player}?"
  hint_higher: "{Guess}? Over."
  hint_lower: "{Guess}? Under."
  hit: "{Guess}, riktig!"
  miss: ["{Guess}? Nei,", "{card.a}."]
  sips_long: "{to} drikker {amount}."
  sips_short: "{to}, {amount}."
  points_long: "{Amount} til {to}."
  points_short: "{Amount} til {to}."
  first_miss: Første bom.
  second_miss: Andre bom.
  streak: "{Misses} på rad."
  in_a_row: "{N} på rad."
  dealer: "{dealer} er ny dealer."
  dealer_again: "{dealer} er dealer igjen."
  sprint: Sluttspurt! Dobbelt på første forsøk.
  reminder: "{player}, vi venter på deg."
  reminder_tried: "Jeg fikk det ikke med meg, {player}. En gang til?"

  # The real deck
  guessed: Hørte {guess}.
  verdict_first: "{dealer}, er det {guess}, over eller under?"
  verdict_second: "{dealer}, er {guess} riktig eller feil?"
  card_awaited: Hvilket kort var det?

  # The table
  joined: "{player} er med."
  left: "{player} er ute av spillet."
  skipped: "{player} står over."
  card_returned: Kortet stokkes inn igjen.
  too_few_players: &too_few_players [Vi trenger en spiller til., "Skriv legg til, og navnet."]
  cap: En bom gir høyst {amount}.
  paused: Pause. Si fortsett når dere er klare.
  still_paused: Vi har pause. Si fortsett først.
  resumed: Da er vi i gang igjen.
  louder: Jeg snakker høyere.
  quieter: Jeg snakker lavere.

  # The score and the end
  total_sips: "{name} har drukket {amount}."
  total_points: "{name} har {amount}."
  no_sips: Ingen har drukket ennå.
  no_points: Ingen har poeng ennå.
  end: &end Stokken er tom.
  winner: "{names} vant med {amount}."
  tie: Uavgjort mellom {names}, med {amount} hver.
  hits: Dere traff på {cards}.
  no_hits: Dere traff ikke på ett eneste kort.
  play_again: &play_again Si nytt spill hvis dere vil ha mer.
  quit: Takk for spillet!

  # Answers
  left_none: Ingen {card.plural} igjen.
  left_one: "{Card.one} igjen."
  left_some: "{N} {card.plural} igjen."
  left_all: "{N} {card.plural} igjen."
  used_none: Ingen {card.plural} er brukt.
  used_one: "{Card.one} er brukt."
  used_some: "{N} {card.plural} er brukt."
  used_all: "{Card.all} er brukt."
  overview_none: Ingen {cards} igjen.
  overview_some: "{Cards}: {n} igjen av hver."
  overview_rest: "{N} igjen av hver av de andre."
  overview_rest_used: Resten er brukt.
  overview_all: "{N} igjen av hver verdi."
  cards_left: "{Cards} igjen."
  whose_turn: Det er {player} sin tur.
  who_deals: "{dealer} er dealer."
  no_streak: Ingen bom på rad nå.
  advice_first: ["Jeg ville valgt {card}.", "Det gir {n} prosent sjanse på to forsøk."]
  advice_second: ["Jeg ville valgt {card}.", "Det gir {n} prosent sjanse."]
  rules_sips:
    - Ved treff drikker dealeren {first} på første forsøk og {second} på andre.
    - Ved bom drikker du differansen.
  rules_points:
    - Treff gir deg {first} på første forsøk og {second} på andre.
    - Ved bom får dealeren differansen.
  rules_misses: Ny dealer etter {misses} på rad.
  rules_every_miss: Ny dealer etter hver bom.
  rules_sprint: På de fem siste kortene teller første forsøk dobbelt.
  rules_blind: Vi spiller blindt, uten telling.
  help_guess: Gjett en verdi, fra to til konge, eller ess.
  help_real_deck: Dealeren svarer over, under eller riktig, og sier kortet etter en bom.
  help_counts: Spør hvor mange tiere som er igjen, hvem sin tur det er, eller hva stillingen er.
  help_blind: Spør hvem sin tur det er, eller hva stillingen er.
  help_commands: Du kan også si gjenta, angre, pause eller nytt spill.

  # Repair
  undone: Angret.
  new_card: Nytt kort.
  still_higher: Fortsatt over {guess}.
  still_lower: Fortsatt under {guess}.
  corrected: Da retter jeg.
  against_higher: Over {guess}, sa jeg.
  against_lower: Under {guess}, sa jeg.
  not_caught: Hæ?
  cancelled: Greit, glem det.
  suggest_spoken: ["Prøv en hel setning: jeg tipper, og så verdien.", Eller bruk tastaturet.]
  suggest_typed: [Det forsto jeg ikke., "Skriv en hel setning, som jeg tipper sju, eller skriv hjelp."]

  # Read-backs
  confirm: "{Rank}, stemmer det?"
  confirm_against: Mener du {rank}?
  confirm_correct: Skal jeg rette til {rank}?
  confirm_undo: Vil dere angre siste gjetning?
  confirm_pause: Vil dere ha pause?
  confirm_join: Skal {name} være med?
  confirm_leave: Skal {name} ut av spillet?
  confirm_skip: Skal {name} stå over?
  confirm_cap: Skal en bom gi høyst {amount}?
  confirm_new_game: Nytt spill? Svar ja eller nei.
  confirm_quit: Vil dere avslutte? Svar ja eller nei.
  confirm_higher: Sa dealeren over?
  confirm_lower: Sa dealeren under?
  confirm_right: Var det treff?
  confirm_wrong: Var det bom?
  confirm_card: Var kortet {rank.a}?

  # What cannot be done
  refusal_game_over: [*end, *play_again]
  refusal_too_few_players: *too_few_players
  refusal_blind: Ingen telling i blindt spill.
  refusal_nothing_to_undo: Det er ingenting å angre.
  refusal_nothing_to_correct: Det er ingen gjetning å rette.
  refusal_same_guess: Ja, jeg hørte {rank}.
  refusal_bad_name: Skriv legg til, og et kort navn uten komma.
  refusal_name_taken: "{name} er allerede med."
  refusal_table_full: Bordet er fullt. Noen må gi seg først.
  refusal_unknown_player: Ingen ved bordet heter det.
  refusal_last_player: "{name} er siste spiller. Avslutt heller spillet."
  refusal_not_their_turn: Det er ikke {name} sin tur.
  refusal_bad_cap: Taket må være fra én til nittini.
  refusal_cap_raised: Taket kan bare senkes når spillet er i gang.
  refusal_report_awaited: Dealeren må svare først.
  refusal_guess_awaited: Noen må gjette først.
  refusal_hint_awaited: Er kortet over eller under?
  refusal_used_up: ["Det blir fem {rank.plural}.", "Si kortet på nytt, eller angre."]
  refusal_against_hint: ["{Rank.a} passer ikke med hintet.", "Si kortet på nytt, eller angre."]
  refusal_called_wrong: Du sa at {rank} var feil.
  refusal_no_card_fits: [Det passer ikke med kortene som er igjen., "Svar på nytt, eller angre."]
