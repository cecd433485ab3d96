# What the dealer says. grammars/en/lines.yaml explains the form.

numbers: {locale: "no", one: én, rules: spellout-cardinal-masculine}

units:
  sips: {one: én slurk, many: "{n} slurker", rules: spellout-cardinal-masculine}
  points: {one: ett poeng, many: "{n} poeng", rules: spellout-cardinal-neuter}
  penalties: {one: ett straffepoeng, many: "{n} straffepoeng", rules: spellout-cardinal-neuter}
  cards: {one: ett kort, many: "{n} kort", rules: spellout-cardinal-neuter}
  misses: {one: én bom, many: "{n} bom", rules: spellout-cardinal-masculine}

lists: {and: "{first} og {last}", or: "{first} eller {last}"}

genitive: {usual: "{name} sin", sibilant: "{name} sin"}

variants:
  kind_dealer: snill dealer
  blind: spill i blinde
  sprint: sluttspurt
  points: spill om poeng
  social: fellesskål
  drawn_dealer: loddtrekning om dealeren
  dry: straffepoeng i stedet for slurker til {name}
  lively: livlig dealer
  plain: saklig dealer
  quick: raskt tempo
  normal: vanlig tempo
  slow: rolig tempo

pronunciation:
  dealer: diler
  dealeren: dileren
  poeng: på-eng
  straffepoeng: straffe-på-eng
  fuck: føkk
  the: dø
  Chris: Kriss
  Christian: Kristian
  Christin: Kristin
  Christina: Kristina
  Christine: Kristine
  Christoffer: Kristoffer
  Christopher: Kristoffer
  Jeanette: Sjanett
  Joachim: Joakkim
  Mathias: Mattias
  Michael: Mikael
  Philip: Filip
  Sarah: Sara
  Hannah: Hanna
  Noah: Noa
  Sophie: Sofie
  Thea: Tea
  Therese: Terese
  Thomas: Tomas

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
  start: "{player} begynner."
  start_resumed: [Vi er tilbake., "{dealer} er dealer."]
  listening: Nå lytter jeg.
  few_players: Reglene er laget for minst {n} spillere, men vi spiller likevel.
  many_players: Reglene er laget for høyst {n} spillere, men vi spiller likevel.

  # A turn
  turn: Din tur, {player}.
  turn_short: "{player}?"
  hint_higher: "{Guess}? Over."
  hint_lower: "{Guess}? Under."
  verdict_on_first: "{Guess}, riktig!"
  verdict_on_second: "{Guess}, riktig!"
  verdict_on_miss: ["{Guess}? Nei,", "{card.a}."]
  pay_sips: "{to} drikker {amount}."
  pay_sips_short: "{to} drikker {n}."
  pay_points: "{Amount} til {to}."
  pay_penalties: "{to} får {amount}."
  first_miss: Første bom.
  second_miss: To på rad.
  streak: "{Misses} på rad."
  in_a_row: "{N} på rad."
  dealer: "{dealer} er ny dealer."
  dealer_undone: "{dealer} er dealer igjen."
  dealer_drawn: Loddet falt på {dealer}, som blir dealer.
  social: Fellesskål! Det var {rank.all}.
  social_all: Alle tar en slurk.
  social_dry: Ett straffepoeng til {names}.
  social_others: Dere andre tar en slurk.
  social_short: Fellesskål!
  social_dry_short: Straffepoeng til {names}.
  sprint: Sluttspurt! Dobbelt på første forsøk.
  reminder: "{player}, vi venter på deg."
  reminder_tried: "Jeg fikk det ikke med meg, {player}. En gang til?"

  # The real deck
  guessed: "{Guess}, notert."
  verdict_first: "{dealer}, er det {guess}, over eller under?"
  verdict_second: "{dealer}, er {guess} riktig eller feil?"
  card_awaited: Hvilket kort var det?

  # The table
  joined: "{player} er med."
  left: "{player} har gitt seg."
  skipped: "{player} står over denne gangen."
  sat_out: "{player} står over inntil videre."
  came_back: Velkommen tilbake, {player}.
  card_returned: Kortet stokkes inn igjen.
  too_few_players: Vi trenger en spiller til.
  how_to_add: Skriv legg til, og navnet.
  cap: En bom gir maks {amount}.
  next_deck: Det gjelder fra neste spill.
  blind_on: Vi spiller i blinde, uten telling.
  blind_off: Dere kan spørre hva som er igjen.
  sprint_on: På de fem siste kortene teller første forsøk dobbelt.
  sprint_off: Vi spiller uten sluttspurt.
  points_on: Vi spiller om poeng.
  points_off: Vi spiller om slurker.
  social_on: Når det fjerde kortet av en verdi kommer, tar alle en slurk.
  social_off: Vi spiller uten fellesskål.
  dry_on: "{names} får straffepoeng i stedet for slurker."
  dry_off: "{names} spiller om slurker igjen."
  paused: Pause. Si fortsett når dere er klare.
  holding: Jeg venter.
  still_paused: Vi har pause. Si fortsett først.
  resumed: Da er vi i gang igjen.
  louder: Jeg snakker høyere.
  quieter: Jeg snakker lavere.
  pace_quick: Raskt tempo.
  pace_normal: Vanlig tempo.
  pace_slow: Vi tar det rolig.
  style_lively: Da blir jeg litt livligere.
  style_plain: Da holder jeg meg til saken.
  pronounced: Da sier jeg {player}.
  renamed: "Nytt navn på {former}: {player}."
  reseated_after: Nå kommer {player} etter {beside}.
  reseated_before: Nå kommer {player} før {beside}.
  reseated_swap: "{player} og {beside} har byttet plass."
  penalty: Straffen er notert på {player}, {amount}.
  penalty_points: "{player} er trukket {amount}."
  peek_on: Dealeren kan kikke på kortet.
  dealer_seated: En telefon har tatt plassen til {dealer}, og kan se kortet.
  warm_up_began: Si etter meg, {player}.
  warm_up: "{Rank}."
  warm_up_done: Takk, {player}.
  warm_up_dropped: Da tar vi det siden.

  # The score and the end
  total_sips: "{name} har drukket {amount}."
  total_points: "{name} har {amount}."
  total_no_sips: "{name} har ikke drukket ennå."
  total_no_points: "{name} har ingen poeng ennå."
  total_no_penalties: "{name} har ingen straffepoeng ennå."
  evening: "For hele kvelden:"
  no_sips: Ingen har drukket ennå.
  no_points: Ingen har poeng ennå.
  end: Det var siste kort.
  winner: "{names} vant med {amount}."
  tie: Uavgjort mellom {names}, med {amount} hver.
  hits: Dere gjettet riktig på {cards}.
  no_hits: Dere gjettet ikke riktig en eneste gang.
  play_again: &play_again Si nytt spill for å spille igjen.
  quit: Takk for spillet!
  best_so_far: "{names} ligger best an, med {amount}."
  worst_so_far: "{names} ligger dårligst an, med {amount}."
  best_in_the_end: "{names} vant, med {amount}."
  worst_in_the_end: "{names} tapte, med {amount}."
  each: "{n} hver"

  # Awards and records
  evening_awards: Kveldens priser.
  award_counter: "Beste kortteller: {player}."
  award_lucky: "Mest flaks: {player}."
  award_run: "Lengste rekke: {player}, {n} treff."
  award_stuck: "Lengst som dealer: {player}, {n} kort."
  award_miss: "Verste bom: {player}, {guess} mot {card}."
  new_record_run: Ny rekord! {player} har {n} treff på rad.
  new_record_miss: Ny rekord! Ingen har bommet med {n} før.
  new_record_counter: Ny rekord i korttelling til {player}, {n} prosent!
  record_run: Lengste rekke har {player}, med {n} treff på rad.
  record_miss: Verste bom har {player}, som bommet med {n}.
  record_counter: Beste kortteller er {player}, med {n} prosent av best mulig.
  no_records: Bordet har ingen rekorder ennå.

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
  deck_empty: Stokken er tom.
  range_higher: "{Cards} igjen over {rank}."
  range_lower: "{Cards} igjen under {rank}."
  range_none_higher: Ingen kort igjen over {rank}.
  range_none_lower: Ingen kort igjen under {rank}.
  last_card: Det var {card.a}.
  whose_turn: Det er {owner} tur.
  who_deals: "{dealer} er dealer."
  no_streak: Ingen bom på rad nå.
  misses_to_go: Ny dealer etter {misses} til.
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
  help_guess: Gjett en verdi, fra to til konge, eller ess.
  help_real_deck: Dealeren svarer over, under eller riktig, og sier kortet etter en bom.
  help_counts: Spør hvor mange tiere som er igjen, hvem sin tur det er, eller hva stillingen er.
  help_blind: Spør hvem sin tur det er, eller hva stillingen er.
  help_commands: Du kan også si gjenta, angre, pause eller nytt spill.

  # Repair
  undone: Da stryker vi den.
  new_card: Nytt kort.
  still_higher: Fortsatt over {guess}.
  still_lower: Fortsatt under {guess}.
  corrected: Da retter jeg det.
  taken_back_skip: Da får {player} turen sin likevel.
  taken_back_penalty: "{player} slipper straffen."
  taken_back_answer: Det svaret er strøket.
  name_the_card: Si kortet på nytt, eller angre.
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
  confirm_undo: Skal jeg stryke siste gjetning?
  confirm_pause: Vil dere ha pause?
  confirm_join: Skal {name} være med?
  confirm_leave: Skal {name} ut av spillet?
  confirm_skip: Skal jeg hoppe over {name}?
  confirm_away: Skal {name} stå over en stund?
  confirm_back: Er {name} tilbake?
  confirm_hand_deck: Skal {name} bli dealer?
  confirm_variant: Vil dere ha {variant}?
  confirm_variant_off: Vil dere droppe {variant}?
  confirm_cap: Skal en bom gi maks {amount}?
  confirm_new_game: Nytt spill? Svar ja eller nei.
  confirm_quit: Vil dere avslutte? Svar ja eller nei.
  confirm_higher: Sa dealeren over?
  confirm_lower: Sa dealeren under?
  confirm_right: Var det riktig?
  confirm_wrong: Var det feil?
  confirm_card: Var kortet {rank.a}?
  confirm_undo_skip: Skal spilleren få turen tilbake?
  confirm_undo_penalty: Skal jeg stryke straffen?
  confirm_undo_answer: Skal jeg stryke dealerens svar?
  confirm_seat_after: Skal {name} sitte etter {other}?
  confirm_seat_before: Skal {name} sitte før {other}?
  confirm_seat_swap: Skal {name} og {other} bytte plass?
  confirm_penalty: Skal {name} ha {amount} ekstra?
  confirm_penalty_points: Skal {name} trekkes {amount}?
  confirm_warm_up: Skal jeg øve på stemmen din?

  # What cannot be done
  refusal_game_over: [Stokken er tom., *play_again]
  refusal_blind: Ingen telling, vi spiller i blinde.
  refusal_nothing_to_undo: Det er ingenting å angre.
  refusal_nothing_to_correct: Det er ingen gjetning å rette.
  refusal_no_turn_yet: Vi har ikke snudd noe kort ennå.
  refusal_same_guess: Ja, jeg hørte {rank}.
  refusal_bad_name: Et navn må være kort og leselig, og kan ikke ha komma.
  refusal_name_taken: "{name} er allerede med."
  refusal_table_full: Bordet er fullt. Noen må gi seg først.
  refusal_unknown_player: Ingen ved bordet heter det.
  refusal_last_player: "{name} er siste spiller. Avslutt heller spillet."
  refusal_not_their_turn: Det er ikke {owner} tur.
  refusal_only_guesser: Det er bare {name} som kan gjette.
  refusal_sits_out: "{name} står over nå."
  refusal_already_deals: "{name} er allerede dealer."
  refusal_bad_cap: Taket må være fra én til nittini.
  refusal_cap_raised: Når spillet er i gang, kan taket bare senkes.
  refusal_rules_fixed: Det må velges før første gjetning.
  refusal_social_with_points: Det er ingen fellesskål når vi spiller om poeng.
  refusal_report_awaited: Dealeren må svare først.
  refusal_guess_awaited: Noen må gjette først.
  refusal_hint_awaited: Er kortet over eller under?
  refusal_used_up: Det blir fem {rank.plural}.
  refusal_against_hint: ["{Rank.a} passer ikke med hintet.", "Si kortet på nytt, eller angre."]
  refusal_called_wrong: Du sa at {rank} var feil.
  refusal_no_card_fits: [Det passer ikke med kortene som er igjen., "Svar på nytt, eller angre."]
  refusal_not_their_guess: ["Det var {name} som gjettet sist.", Angre for å gå lenger tilbake.]
  refusal_name_in_use: Navnet {name} er opptatt.
  refusal_same_seat: "{name} kan ikke sitte ved siden av seg selv."
  refusal_bad_penalty: En straff må være fra én til nittini.
  refusal_no_points: "{name} har ingen poeng å miste."
  refusal_cannot_hear: Jeg kan ikke lytte i dette spillet, så det er ingen stemme å lære.
  refusal_whose_voice: Si hvem sin stemme jeg skal lære.
  refusal_no_answer: Dealeren har ikke noe svar å ta tilbake.
  refusal_same_answer: Det var slik jeg forsto det.

lively:
  turn: ["Din tur, {player}.", "Vær så god, {player}.", "{player}, din tur."]
  turn_short: ["{player}?", "Og {player}?", "Nå {player}."]
  turn_again: ["Du igjen, {player}.", "{player} igjen."]
  verdict_on_first: ["{Guess} på første forsøk!", "{Guess}, blink!", "{Guess} med en gang!"]
  verdict_on_second: ["{Guess}, riktig!", "{Guess} sitter!", "{Guess} stemmer!"]
  verdict_on_miss:
    - ["{Guess}? Nei,", "{card.a}."]
    - ["{Guess}? Bom,", "{card.a}."]
    - ["{Guess}? Niks,", "{card.a}."]
  pay_sips: ["{to} drikker {amount}.", "{to} tar {amount}.", "{to} får {amount}."]
  pay_sips_short: ["{to} drikker {n}.", "{to} tar {n}.", "{to} tar {amount}."]
  pay_points: ["{Amount} til {to}.", "{to} får {amount}.", "{to} tar {amount}."]
  pay_penalties: ["{to} får {amount}.", "{Amount} til {to}."]
  dealer: ["{dealer} er ny dealer.", "{dealer} tar stokken.", "Stokken går til {dealer}."]
  social: ["Fellesskål! Det var {rank.all}.", "Ingen flere {rank.plural}. Fellesskål!"]
  social_all: [Alle tar en slurk., En slurk til alle.]
  social_short: [Fellesskål!, "Skål, alle!", "Skål for {rank.plural}!"]
  guessed: ["{Guess}, notert.", "{Guess}, mottatt."]
  card_awaited: ["Hvilket kort var det?", "Hva var det, da?"]
  reminder: ["{player}, vi venter på deg.", "Er du med, {player}?", "Hva sier du, {player}?"]
  holding: [Jeg venter., Ingen hast.]

  remark_close: [Så nære!, Nesten!, Surt!]
  remark_far: [Skivebom!, Langt unna!, Helt på jordet!]
  remark_record: [Kveldens verste bom., Ingen har bommet verre i kveld.]
  remark_nearly_free: ["Én bom til, så er {player} fri.", "{player} er nesten fri.", "Snart fri, {player}."]
  remark_nearly_out: ["Én bom til, så bytter vi dealer.", "Én bom til, så mister {player} stokken."]
  remark_nearly_free_again: [Én igjen!, Én bom til!]
  remark_nearly_out_again: [Én bom til!]
  remark_hit_again: ["{N} treff på {player} nå.", "{player} er truffet {n} ganger nå."]
  remark_run: ["{N} treff på rad!", "{N} riktige på rad!"]
  remark_last_ten: [Ti kort igjen., Nå er det ti kort igjen.]
  remark_finish:
    - ["De {n} siste kortene kostet {player} {amount}.", Fuck the dealer!]
    - ["{player} fikk {amount} på de {n} siste kortene.", Fuck the dealer!]
  victim: ["Verst gikk det for {names}, med {amount}.", "Rundens offer er {names}, med {amount}."]
  victims: ["Verst gikk det for {names}, med {amount}."]
