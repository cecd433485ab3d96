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

ear:
  off: Lytter ikke
  listening: Lytter
  speaking: Taler
  lost: Lyden er væk, prøver igen
  heard: Hørte
  accept: forstået
  confirm: usikker
  ignore: overhørt

typing:
  help: Skriv et kort, "fortryd" eller "hjælp". Ctrl-C afslutter.
  not_understood: (Ikke forstået. Skriv "hjælp" for at se, hvad du kan sige.)
  waiting: Sæt spillet op på siden.

setup:
  yes: [j, ja, y, yes]
  no: [n, nej, ingen, no]
  yes_or_no: Svar j eller n.
  resume: "Fortsæt spillet med {players} (kort tilbage: {cards})?"
  players: Spillere, med uret, med komma imellem
  sounds_like: '"{name}" lyder som "{value}" og kan blive hørt som et gæt. Et kælenavn er sikrere.'
  keep_names: Behold navnene?
  points: Spil om point i stedet for slurke?
  cap: Det meste, en forbier kan koste (0 for intet loft)
  not_a_number: Skriv et helt tal.

teach:
  intro: Sig hver linje én gang, fra din plads, som du ville sige den i spillet.
  say: 'Sig "{text}"'
  right: hørt rigtigt
  unsure: ville være blevet læst op igen
  wrong: ville være blevet hørt som "{text}"
  missed: ville være blevet overhørt
  unusable: for langt eller for svagt at lære af
  summary: "Rigtigt med det samme: {right} af {said}. Lært: {kept}."
  # Asked for after the thirteen values. Each must be a sentence of the grammar.
  questions: ["hvor mange tiere er der tilbage?", "hvis tur er det?", "hvad er stillingen?"]
