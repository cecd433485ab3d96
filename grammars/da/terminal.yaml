# The words of the terminal. Nothing here is spoken by the dealer.

board:
  ranks: [Es, 2, 3, 4, 5, 6, 7, 8, 9, 10, Kn, D, K]
  cards_left: "Kort tilbage: {cards}"
  over: Bunken er tom
  sprint: Slutspurt
  paused: Pause
  blind: "I blinde: de brugte kort er skjult."
  guesser: Gætter
  dealer: Dealer
  hint: Hint
  higher: over {guess}
  lower: under {guess}
  streak: Forbiere
  last: Sidste kort
  sips: Slurke
  points: Point
  penalties: Strafpoint
  away: Sidder over
  evening: I aften
  deck: Bunke {number}
  holding: Venter
  peeking: "{dealer} kigger på kortet."

ear:
  off: Lytter ikke
  listening: Lytter
  speaking: Taler
  lost: Lyden er væk, prøver igen
  heard: Hørte
  accept: forstået
  confirm: usikker
  ignore: overhørt
  not_caught: Det fik jeg ikke fat i. Sig det igen.
  too_loud: For meget støj

phone:
  awaited: Venter på bordtelefonen
  connected: Bordtelefonen er tilsluttet
  lost: Bordtelefonen er væk
  scan: Scan koden med den, og gå forbi browserens advarsel.

typing:
  help: Skriv et kort, "fortryd" eller "hjælp". Ctrl-C afslutter.
  not_understood: (Ikke forstået. Skriv "hjælp" for at se, hvad du kan sige.)
  waiting: Sæt spillet op på siden.

setup:
  yes: [j, ja, y, yes]
  no: [n, nej, ingen, no]
  yes_or_no: Svar j eller n.
  resume: "Fortsæt spillet med {players} (kort tilbage: {cards})?"
  resume_evening: "Fortsæt aftenen med {players} (bunker spillet: {decks})?"
  players: Spillere, med uret, med komma imellem
  sounds_like: '"{name}" lyder som "{value}" og kan blive hørt som et gæt. Et kælenavn er sikrere.'
  keep_names: Behold navnene?
  and: og
  ace: Er es højest?
  high: [højest, høj, højt]
  low: [lavest, lav, lavt]
  variants: Varianter, med nummer eller navn
  none: ingen
  dry: Hvem spiller uden at drikke?
  cap: Det meste, en forbier kan koste (0 for intet loft)
  not_a_number: Skriv et helt tal.
  phones: Skal telefoner være med?

# By the name of their option. The first name is shown, and any may be typed.
variants:
  points: {names: [point, alkoholfrit], does: "Ingen drikker, og flest point vinder."}
  cap: {names: [loft, maks], does: 'En grænse for, hvad et fejlgæt koster, som "loft 3".'}
  kind_dealer: {names: [flink dealer, flink, mild dealer], does: Bunken går videre efter to fejlgæt i træk.}
  blind: {names: [i blinde, blindt], does: "Ingen oversigt, optælling eller råd."}
  sprint: {names: [slutspurt, spurt], does: Rigtigt i første forsøg tæller dobbelt på de sidste fem.}
  real_deck: {names: [rigtige kort, ægte kort], does: Dealeren har rigtige kort.}
  social: {names: [fællesskål, skål], does: Alle tager en slurk ved det fjerde kort af en værdi.}
  draw_dealer: {names: [lodtrækning, træk dealer], does: Den første dealer findes ved lodtrækning.}
  dry: {names: [uden alkohol, ædru], does: Nogle spiller uden at drikke.}
  peek: {names: [kig, kigge, kigning], does: "Dealeren kan se kortet på sin telefon og bluffe."}

teach:
  intro: Sig hver linje én gang, fra din plads, som du ville sige den i spillet.
  say: 'Sig "{text}"'
  right: hørt rigtigt
  unsure: ville være blevet læst op igen
  wrong: ville være blevet hørt som "{text}"
  missed: ville være blevet overhørt
  unusable: for langt eller for svagt at lære af
  summary: "Rigtigt med det samme: {right} af {said}. Lært: {kept}."
