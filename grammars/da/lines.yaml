# What the dealer says. grammars/en/lines.yaml explains the form.

numbers: {locale: da, one: én, rules: spellout-cardinal-common}

units:
  sips: {one: én slurk, many: "{n} slurke", rules: spellout-cardinal-common}
  points: {one: ét point, many: "{n} point", rules: spellout-cardinal-neuter}
  penalties: {one: ét strafpoint, many: "{n} strafpoint", rules: spellout-cardinal-neuter}
  cards: {one: ét kort, many: "{n} kort", rules: spellout-cardinal-neuter}
  misses: {one: én forbier, many: "{n} forbiere", rules: spellout-cardinal-common}

lists: {and: "{first} og {last}", or: "{first} eller {last}"}

genitive: {usual: "{name}s", sibilant: "{name}'"}

variants:
  kind_dealer: flink dealer
  blind: spil i blinde
  sprint: slutspurt
  points: spil om point
  social: fællesskål
  drawn_dealer: lodtrækning om dealeren
  dry: strafpoint i stedet for slurke til {name}
  lively: en livlig dealer
  plain: en saglig dealer
  quick: hurtigt tempo
  normal: almindeligt tempo
  slow: roligt tempo

pronunciation:
  dealer: diler
  dealeren: dileren
  Christine: Kristine
  Joachim: Joakim
  Mathias: Matias
  Thea: Tea
  Therese: Terese
  Thomas: Tomas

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
  start: "{player} begynder."
  start_resumed: [Vi er tilbage., "{dealer} er dealer."]
  listening: Nu lytter jeg.
  few_players: Reglerne er lavet til mindst {n} spillere, men vi spiller alligevel.
  many_players: Reglerne er lavet til højst {n} spillere, men vi spiller alligevel.

  # A turn
  turn: Din tur, {player}.
  turn_short: "{player}?"
  hint_higher: "{Guess}? Højere."
  hint_lower: "{Guess}? Lavere."
  verdict_on_first: "{Guess}, rigtigt!"
  verdict_on_second: "{Guess}, rigtigt!"
  verdict_on_miss: ["{Guess}? Nej,", "{card.a}."]
  pay_sips: "{to} drikker {amount}."
  pay_sips_short: "{to} drikker {n}."
  pay_points: "{Amount} til {to}."
  pay_penalties: "{to} får {amount}."
  first_miss: Første forbier.
  second_miss: To i træk.
  streak: "{Misses} i træk."
  in_a_row: "{N} i træk."
  dealer: "{dealer} er ny dealer."
  dealer_undone: "{dealer} er dealer igen."
  dealer_drawn: Loddet faldt på {dealer}, som bliver dealer.
  social: Fællesskål! Det var {rank.all}.
  social_all: Alle tager en slurk.
  social_dry: Ét strafpoint til {names}.
  social_others: I andre tager en slurk.
  social_short: Fællesskål!
  social_dry_short: Strafpoint til {names}.
  sprint: Slutspurt! Dobbelt på første gæt.
  reminder: "{player}, vi venter på dig."
  reminder_tried: "Jeg fik det ikke med, {player}. En gang til?"

  # The real deck
  guessed: "{Guess}, noteret."
  verdict_first: "{dealer}, er det {guess}, højere eller lavere?"
  verdict_second: "{dealer}, er {guess} rigtigt eller forkert?"
  card_awaited: Hvilket kort var det?

  # The table
  joined: "{player} er med."
  left: "{player} er gået ud af spillet."
  skipped: "{player} bliver sprunget over."
  sat_out: "{player} sidder over indtil videre."
  came_back: Velkommen tilbage, {player}.
  card_returned: Kortet bliver blandet ind igen.
  too_few_players: Vi mangler en spiller.
  how_to_add: Skriv tilføj, og navnet.
  cap: En forbier giver højst {amount}.
  next_deck: Det gælder fra næste spil.
  blind_on: Vi spiller i blinde, uden optælling.
  blind_off: I må gerne spørge, hvad der er tilbage.
  sprint_on: På de sidste fem kort tæller første gæt dobbelt.
  sprint_off: Vi spiller uden slutspurt.
  points_on: Vi spiller om point.
  points_off: Vi spiller om slurke.
  social_on: Når det fjerde kort af en værdi kommer, tager alle en slurk.
  social_off: Vi spiller uden fællesskål.
  dry_on: "{names} får strafpoint i stedet for slurke."
  dry_off: "{names} spiller om slurke igen."
  paused: Pause. Sig fortsæt, når I er klar.
  holding: Jeg venter.
  still_paused: Vi holder pause. Sig fortsæt først.
  resumed: Så er vi i gang igen.
  louder: Jeg taler højere.
  quieter: Jeg taler lavere.
  pace_quick: Hurtigt tempo.
  pace_normal: Almindeligt tempo.
  pace_slow: Vi tager det roligt.
  style_lively: Så bliver jeg lidt livligere.
  style_plain: Så holder jeg mig til sagen.
  pronounced: Så siger jeg {player}.
  renamed: "Nyt navn til {former}: {player}."
  reseated_after: Nu kommer {player} efter {beside}.
  reseated_before: Nu kommer {player} før {beside}.
  reseated_swap: "{player} og {beside} har byttet plads."
  penalty: Straffen er noteret på {player}, {amount}.
  penalty_points: "{player} er trukket {amount}."
  peek_on: Dealeren må kigge på kortet.
  dealer_seated: En telefon har taget pladsen som {dealer}, og kan se kortet.
  warm_up_began: Sig efter mig, {player}.
  warm_up: "{Rank}."
  warm_up_done: Tak, {player}.
  warm_up_dropped: Så tager vi det senere.

  # The score and the end
  total_sips: "{name} har drukket {amount}."
  total_points: "{name} har {amount}."
  total_no_sips: "{name} har ikke drukket endnu."
  total_no_points: "{name} har ingen point endnu."
  total_no_penalties: "{name} har ingen strafpoint endnu."
  evening: "For hele aftenen:"
  no_sips: Ingen har drukket endnu.
  no_points: Ingen har point endnu.
  end: Det var sidste kort.
  winner: "{names} vandt med {amount}."
  tie: Uafgjort mellem {names}, med {amount} hver.
  hits: I gættede rigtigt på {cards}.
  no_hits: I gættede ikke rigtigt en eneste gang.
  play_again: &play_again Sig nyt spil for at spille igen.
  quit: Tak for spillet!
  best_so_far: "{names} ligger bedst, med {amount}."
  worst_so_far: "{names} ligger dårligst, med {amount}."
  best_in_the_end: "{names} vandt, med {amount}."
  worst_in_the_end: "{names} tabte, med {amount}."
  each: "{n} hver"

  # Awards and records
  evening_awards: Aftenens priser.
  award_counter: "Bedste korttæller: {player}."
  award_lucky: "Mest held: {player}."
  award_run: "Længste stime: {player}, {n} træffere."
  award_stuck: "Længst som dealer: {player}, {n} kort."
  award_miss: "Værste forbier: {player}, {guess} mod {card}."
  new_record_run: Ny rekord! {player} har {n} rigtige i træk.
  new_record_miss: Ny rekord! Ingen har ramt {n} ved siden af før.
  new_record_counter: Ny rekord i korttælling til {player}, {n} procent!
  record_run: Den længste stime har {player}, med {n} rigtige i træk.
  record_miss: Den værste forbier har {player}, som ramte {n} ved siden af.
  record_counter: Den bedste korttæller er {player}, med {n} procent af det bedst mulige.
  no_records: Bordet har ingen rekorder endnu.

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
  deck_empty: Bunken er tom.
  range_higher: "{Cards} tilbage over {rank}."
  range_lower: "{Cards} tilbage under {rank}."
  range_none_higher: Ingen kort tilbage over {rank}.
  range_none_lower: Ingen kort tilbage under {rank}.
  last_card: Det var {card.a}.
  whose_turn: Det er {owner} tur.
  who_deals: "{dealer} er dealer."
  no_streak: Ingen forbiere i træk lige nu.
  misses_to_go: Ny dealer efter {misses} mere.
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
  help_guess: Gæt på en værdi, fra to til konge, eller es.
  help_real_deck: Dealeren svarer højere, lavere eller rigtigt, og siger kortet efter en forbier.
  help_counts: Spørg, hvor mange tiere der er tilbage, hvis tur det er, eller hvad stillingen er.
  help_blind: Spørg, hvis tur det er, eller hvad stillingen er.
  help_commands: Du kan også sige gentag, fortryd, pause eller nyt spil.

  # Repair
  undone: Så streger vi den.
  new_card: Nyt kort.
  still_higher: Stadig højere end {guess}.
  still_lower: Stadig lavere end {guess}.
  corrected: Så retter jeg det.
  taken_back_skip: Så får {player} sin tur alligevel.
  taken_back_penalty: "{player} slipper for straffen."
  taken_back_answer: Det svar er streget.
  name_the_card: Sig kortet igen, eller fortryd.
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
  confirm_undo: Skal jeg strege sidste gæt?
  confirm_pause: Vil I holde pause?
  confirm_join: Skal {name} være med?
  confirm_leave: Skal {name} ud af spillet?
  confirm_skip: Skal jeg springe {name} over?
  confirm_away: Skal {name} sidde over et stykke tid?
  confirm_back: Er {name} tilbage?
  confirm_hand_deck: Skal {name} være dealer?
  confirm_variant: Vil I have {variant}?
  confirm_variant_off: Vil I droppe {variant}?
  confirm_cap: Skal en forbier give højst {amount}?
  confirm_new_game: Nyt spil? Svar ja eller nej.
  confirm_quit: Vil I afslutte? Svar ja eller nej.
  confirm_higher: Sagde dealeren højere?
  confirm_lower: Sagde dealeren lavere?
  confirm_right: Var gættet rigtigt?
  confirm_wrong: Var gættet forkert?
  confirm_card: Var kortet {rank.a}?
  confirm_undo_skip: Skal spilleren have sin tur tilbage?
  confirm_undo_penalty: Skal jeg strege straffen?
  confirm_undo_answer: Skal jeg strege dealerens svar?
  confirm_seat_after: Skal {name} sidde efter {other}?
  confirm_seat_before: Skal {name} sidde før {other}?
  confirm_seat_swap: Skal {name} og {other} bytte plads?
  confirm_penalty: Skal {name} have {amount} ekstra?
  confirm_penalty_points: Skal {name} trækkes {amount}?
  confirm_warm_up: Skal jeg øve mig på din stemme?

  # What cannot be done
  refusal_game_over: [Bunken er tom., *play_again]
  refusal_blind: Ingen optælling, vi spiller i blinde.
  refusal_nothing_to_undo: Der er ikke noget at fortryde.
  refusal_nothing_to_correct: Der er ikke noget gæt at rette.
  refusal_no_turn_yet: Vi har ikke vendt noget kort endnu.
  refusal_same_guess: Ja, jeg hørte {rank}.
  refusal_bad_name: Et navn skal være kort og læseligt, og må ikke have komma.
  refusal_name_taken: "{name} er allerede med."
  refusal_table_full: Bordet er fuldt. Nogen må gå ud først.
  refusal_unknown_player: Ingen ved bordet hedder det.
  refusal_last_player: "{name} er den sidste spiller. Afslut hellere spillet."
  refusal_not_their_turn: Det er ikke {owner} tur.
  refusal_only_guesser: Det er kun {name}, der kan gætte.
  refusal_sits_out: "{name} sidder over nu."
  refusal_already_deals: "{name} er allerede dealer."
  refusal_bad_cap: Loftet skal være fra én til nioghalvfems.
  refusal_cap_raised: Når spillet er i gang, kan loftet kun sænkes.
  refusal_rules_fixed: Det skal vælges før første gæt.
  refusal_social_with_points: Der er ingen fællesskål, når vi spiller om point.
  refusal_report_awaited: Dealeren skal svare først.
  refusal_guess_awaited: Nogen skal gætte først.
  refusal_hint_awaited: Er kortet højere eller lavere?
  refusal_used_up: Det bliver fem {rank.plural}.
  refusal_against_hint: ["{Rank.a} passer ikke med dit første svar.", "Sig kortet igen, eller fortryd."]
  refusal_called_wrong: Du sagde, at {rank} var forkert.
  refusal_no_card_fits: ["Det passer ikke med de kort, der er tilbage.", "Svar igen, eller fortryd."]
  refusal_not_their_guess: ["Det var {name}, der gættede sidst.", Fortryd for at gå længere tilbage.]
  refusal_name_in_use: Navnet {name} er optaget.
  refusal_same_seat: "{name} kan ikke sidde ved siden af sig selv."
  refusal_bad_penalty: En straf skal være fra én til nioghalvfems.
  refusal_no_points: "{name} har ingen point at miste."
  refusal_cannot_hear: Jeg kan ikke lytte i dette spil, så der er ingen stemme at lære.
  refusal_whose_voice: Sig, hvis stemme jeg skal lære.
  refusal_no_answer: Dealeren har ikke noget svar at tage tilbage.
  refusal_same_answer: Sådan forstod jeg det også.

lively:
  turn: ["Din tur, {player}.", "Værsgo, {player}.", "{player}, din tur."]
  turn_short: ["{player}?", "Og {player}?", "Så er det {player}."]
  turn_again: ["Dig igen, {player}.", "{player} igen."]
  verdict_on_first: ["{Guess}, i første forsøg!", "{Guess}, pletskud!", "{Guess}, lige i øjet!"]
  verdict_on_second: ["{Guess}, rigtigt!", "{Guess}, der var den!", "{Guess}, ramt!"]
  verdict_on_miss:
    - ["{Guess}? Nej,", "{card.a}."]
    - ["{Guess}? Forbi,", "{card.a}."]
    - ["{Guess}? Niks,", "{card.a}."]
  pay_sips: ["{to} drikker {amount}.", "{to} tager {amount}.", "{to} får {amount}."]
  pay_sips_short: ["{to} drikker {n}.", "{to} tager {n}.", "{to} tager {amount}."]
  pay_points: ["{Amount} til {to}.", "{to} får {amount}.", "{to} scorer {amount}."]
  pay_penalties: ["{to} får {amount}.", "{Amount} til {to}."]
  dealer: ["{dealer} er ny dealer.", "{dealer} overtager bunken.", "Bunken går til {dealer}."]
  social: ["Fællesskål! Det var {rank.all}.", "Ikke flere {rank.plural}. Fællesskål!"]
  social_all: [Alle tager en slurk., En slurk til alle.]
  social_short: [Fællesskål!, "Skål, alle!", "Skål for {rank.plural}!"]
  guessed: ["{Guess}, noteret.", "{Guess}, modtaget."]
  card_awaited: ["Hvilket kort var det?", "Hvad var det så?"]
  reminder: ["{player}, vi venter på dig.", "Er du med, {player}?", "Hvad siger du, {player}?"]
  holding: [Jeg venter., Det haster ikke.]

  remark_close: [Tæt på!, Næsten!, Ærgerligt!]
  remark_far: [Langt forbi!, Helt ved siden af!, Helt i skoven!]
  remark_record: [Aftenens værste forbier., Ingen har ramt mere ved siden af i aften.]
  remark_nearly_free: ["Én forbier til, så er {player} fri.", "{player} er næsten fri.", "Snart fri, {player}."]
  remark_nearly_out: ["Én forbier til, så skifter vi dealer.", "Én forbier til, så mister {player} bunken."]
  remark_nearly_free_again: [Kun én mere!, Én forbier til!]
  remark_nearly_out_again: [Én forbier til!]
  remark_hit_again: ["{player} er nu ramt {n} gange.", "Det var {n} træffere på {player}."]
  remark_run: ["{N} rigtige i træk!", "{N} træffere i træk!"]
  remark_last_ten: [Ti kort tilbage., Nu er der ti kort tilbage.]
  remark_finish:
    - ["De sidste {n} kort kostede {player} {amount}.", Fuck the dealer!]
    - ["{player} fik {amount} på de sidste {n} kort.", Fuck the dealer!]
  victim: ["Det gik værst ud over {names}, med {amount}.", "Rundens offer er {names}, med {amount}."]
  victims: ["Det gik værst ud over {names}, med {amount}."]
