# What the dealer says. grammars/en/lines.yaml explains the form.

numbers: {locale: da, one: én, rules: spellout-cardinal-common}

units:
  sips: {one: én slurk, many: "{n} slurke", rules: spellout-cardinal-common}
  points: {one: ét point, many: "{n} point", rules: spellout-cardinal-neuter}
  cards: {one: ét kort, many: "{n} kort", rules: spellout-cardinal-neuter}
  misses: {one: én forbier, many: "{n} forbiere", rules: spellout-cardinal-common}

lists: {and: "{first} og {last}", or: "{first} eller {last}"}

cards:
  1: {called: es, a: et es, one: ét es, plural: esser, all: alle fire esser}
  2: {called: to, a: en toer, one: én toer, plural: toere, all: alle fire toere}
  3: {called: tre, a: en treer, one: én treer, plural: treere, all: alle fire treere}
  4: {called: fire, a: en firer, one: én firer, plural: firere, all: alle fire firere}
  5: {called: fem, a: en femmer, one: én femmer, plural: femmere, all: alle fire femmere}
  6: {called: seks, a: en sekser, one: én sekser, plural: seksere, all: alle fire seksere}
  7: {called: syv, a: en syver, one: én syver, plural: syvere, all: alle fire syvere}
  8: {called: otte, a: en otter, one: én otter, plural: ottere, all: alle fire ottere}
  9: {called: ni, a: en nier, one: én nier, plural: niere, all: alle fire niere}
  10: {called: ti, a: en tier, one: én tier, plural: tiere, all: alle fire tiere}
  11: {called: knægt, a: en knægt, one: én knægt, plural: knægte, all: alle fire knægte}
  12: {called: dame, a: en dame, one: én dame, plural: damer, all: alle fire damer}
  13: {called: konge, a: en konge, one: én konge, plural: konger, all: alle fire konger}

lines:
  # The start
  ace_low: Es er lavest.
  ace_high: Es er højest.
  start: ["{dealer} er dealer.", "{player} begynder."]
  start_resumed: [Vi er tilbage., "{dealer} er dealer."]
  few_players: Reglerne er lavet til mindst {n} spillere, men vi spiller alligevel.
  many_players: Reglerne er lavet til højst {n} spillere, men vi spiller alligevel.

  # A turn
  turn_long: Din tur, {player}.
  turn_short: "{player}?"
  hint_higher: "{Guess}? Højere."
  hint_lower: "{Guess}? Lavere."
  hit: "{Guess}, rigtigt!"
  miss: ["{Guess}? Nej,", "{card.a}."]
  sips_long: "{to} drikker {amount}."
  sips_short: "{to}, {amount}."
  points_long: "{Amount} til {to}."
  points_short: "{Amount} til {to}."
  first_miss: Første forbier.
  second_miss: Anden forbier.
  streak: "{Misses} i træk."
  in_a_row: "{N} i træk."
  dealer: "{dealer} er ny dealer."
  dealer_again: "{dealer} er dealer igen."
  sprint: Slutspurt! Dobbelt på første gæt.
  reminder: "{player}, vi venter på dig."
  reminder_tried: "Jeg fik det ikke med, {player}. En gang til?"

  # The real deck
  guessed: Hørte {guess}.
  verdict_first: "{dealer}, er det {guess}, højere eller lavere?"
  verdict_second: "{dealer}, er {guess} rigtigt eller forkert?"
  card_awaited: Hvilket kort var det?

  # The table
  joined: "{player} er med."
  left: "{player} er ude af spillet."
  skipped: "{player} sidder over."
  card_returned: Kortet blandes i igen.
  too_few_players: &too_few_players [Vi mangler en spiller., "Skriv tilføj, og navnet."]
  cap: En forbier giver højst {amount}.
  paused: Pause. Sig fortsæt, når I er klar.
  still_paused: Vi holder pause. Sig fortsæt først.
  resumed: Så er vi i gang igen.
  louder: Jeg taler højere.
  quieter: Jeg taler lavere.

  # The score and the end
  total_sips: "{name} har drukket {amount}."
  total_points: "{name} har {amount}."
  no_sips: Ingen har drukket endnu.
  no_points: Ingen har point endnu.
  end: &end Bunken er tom.
  winner: "{names} vandt med {amount}."
  tie: Uafgjort mellem {names}, med {amount} hver.
  hits: I ramte {cards}.
  no_hits: I ramte ikke et eneste kort.
  play_again: &play_again Sig nyt spil, hvis I vil have mere.
  quit: Tak for spillet!

  # Answers
  left_none: Ingen {card.plural} tilbage.
  left_one: "{Card.one} tilbage."
  left_some: "{N} {card.plural} tilbage."
  left_all: "{N} {card.plural} tilbage."
  used_none: Ingen {card.plural} er brugt.
  used_one: "{Card.one} er brugt."
  used_some: "{N} {card.plural} er brugt."
  used_all: "{Card.all} er brugt."
  overview_none: Ingen {cards} tilbage.
  overview_some: "{Cards}: {n} tilbage af hver."
  overview_rest: "{N} tilbage af hver af de andre."
  overview_rest_used: Resten er brugt.
  overview_all: "{N} tilbage af hver værdi."
  cards_left: "{Cards} tilbage."
  whose_turn: Det er {player}, der har tur.
  who_deals: "{dealer} er dealer."
  no_streak: Ingen forbiere i træk lige nu.
  advice_first: ["Jeg ville vælge {card}.", "Det giver {n} procents chance på to gæt."]
  advice_second: ["Jeg ville vælge {card}.", "Det giver {n} procents chance."]
  rules_sips:
    - Rammer du, drikker dealeren {first} på første gæt og {second} på andet.
    - Ellers drikker du forskellen.
  rules_points:
    - Rammer du, får du {first} på første gæt og {second} på andet.
    - Ellers får dealeren forskellen.
  rules_misses: Ny dealer efter {misses} i træk.
  rules_every_miss: Ny dealer efter hver forbier.
  rules_sprint: På de sidste fem kort tæller første gæt dobbelt.
  rules_blind: Vi spiller i blinde, uden optælling.
  help_guess: Gæt på en værdi, fra to til konge, eller es.
  help_real_deck: Dealeren svarer højere, lavere eller rigtigt, og siger kortet efter en forbier.
  help_counts: Spørg, hvor mange tiere der er tilbage, hvis tur det er, eller hvad stillingen er.
  help_blind: Spørg, hvis tur det er, eller hvad stillingen er.
  help_commands: Du kan også sige gentag, fortryd, pause eller nyt spil.

  # Repair
  undone: Fortrudt.
  new_card: Nyt kort.
  still_higher: Stadig højere end {guess}.
  still_lower: Stadig lavere end {guess}.
  corrected: Så retter jeg.
  against_higher: Højere end {guess}, sagde jeg.
  against_lower: Lavere end {guess}, sagde jeg.
  not_caught: Hva'?
  cancelled: Fint, glem det.
  suggest_spoken: ["Prøv en hel sætning: jeg gætter på, og så værdien.", Eller brug tastaturet.]
  suggest_typed: [Det forstod jeg ikke., "Skriv en hel sætning, som jeg gætter på syv, eller skriv hjælp."]

  # Read-backs
  confirm: "{Rank}, er det rigtigt?"
  confirm_against: Mener du {rank}?
  confirm_correct: Skal jeg rette til {rank}?
  confirm_undo: Vil I fortryde sidste gæt?
  confirm_pause: Vil I holde pause?
  confirm_join: Skal {name} være med?
  confirm_leave: Skal {name} ud af spillet?
  confirm_skip: Skal {name} sidde over?
  confirm_cap: Skal en forbier give højst {amount}?
  confirm_new_game: Nyt spil? Svar ja eller nej.
  confirm_quit: Vil I afslutte? Svar ja eller nej.
  confirm_higher: Sagde dealeren højere?
  confirm_lower: Sagde dealeren lavere?
  confirm_right: Var gættet rigtigt?
  confirm_wrong: Var gættet forkert?
  confirm_card: Var kortet {rank.a}?

  # What cannot be done
  refusal_game_over: [*end, *play_again]
  refusal_too_few_players: *too_few_players
  refusal_blind: Ingen optælling, vi spiller i blinde.
  refusal_nothing_to_undo: Der er ikke noget at fortryde.
  refusal_nothing_to_correct: Der er ikke noget gæt at rette.
  refusal_same_guess: Ja, jeg hørte {rank}.
  refusal_bad_name: Skriv tilføj, og et kort navn uden komma.
  refusal_name_taken: "{name} er allerede med."
  refusal_table_full: Bordet er fuldt. Nogen må gå ud først.
  refusal_unknown_player: Ingen ved bordet hedder det.
  refusal_last_player: "{name} er den sidste spiller. Afslut hellere spillet."
  refusal_not_their_turn: Det er ikke {name}, der har tur.
  refusal_bad_cap: Loftet skal være fra én til nioghalvfems.
  refusal_cap_raised: Loftet kan kun sænkes, når spillet er i gang.
  refusal_report_awaited: Dealeren skal svare først.
  refusal_guess_awaited: Nogen skal gætte først.
  refusal_hint_awaited: Er kortet højere eller lavere?
  refusal_used_up: ["Det bliver fem {rank.plural}.", "Sig kortet igen, eller fortryd."]
  refusal_against_hint: ["{Rank.a} passer ikke med dit første svar.", "Sig kortet igen, eller fortryd."]
  refusal_called_wrong: Du sagde, at {rank} var forkert.
  refusal_no_card_fits: ["Det passer ikke med de kort, der er tilbage.", "Svar igen, eller fortryd."]
