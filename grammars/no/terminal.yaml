# The words of the terminal. Nothing here is spoken by the dealer.

board:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, Kn, D, K]
  cards_left: "Kort igjen: {cards}"
  over: Stokken er tom
  sprint: Sluttspurt
  paused: Pause
  blind: "Blindt spill: de brukte kortene er skjult."
  guesser: Gjetter
  dealer: Dealer
  hint: Hint
  higher: over {guess}
  lower: under {guess}
  streak: Bom på rad
  last: Siste kort
  sips: Slurker
  points: Poeng

ear:
  off: Lytter ikke
  listening: Lytter
  speaking: Snakker
  lost: Lyden er borte, prøver igjen
  heard: Hørte
  accept: forstått
  confirm: usikker
  ignore: overhørt

typing:
  help: Skriv et kort, "angre" eller "hjelp". Ctrl-C avslutter.
  not_understood: (Ikke forstått. Skriv "hjelp" for å se hva du kan si.)
  waiting: Sett opp spillet på nettsiden.

setup:
  yes: [j, ja, y, yes]
  no: [n, nei, ingen, no]
  yes_or_no: Svar j eller n.
  resume: "Fortsette spillet med {players} (kort igjen: {cards})?"
  players: Spillere, med klokka, med komma mellom
  sounds_like: '"{name}" ligner på "{value}" og kan bli hørt som en gjetning. Et kallenavn er tryggere.'
  keep_names: Beholde navnene?
  points: Spille om poeng i stedet for slurker?
  cap: Det meste en bom kan koste (0 for ingen grense)
  not_a_number: Skriv et helt tall.

teach:
  intro: Si hver linje én gang, fra plassen din, slik du ville sagt den i spillet.
  say: 'Si "{text}"'
  right: hørt riktig
  unsure: ville blitt lest opp igjen
  wrong: ville blitt hørt som "{text}"
  missed: ville blitt overhørt
  unusable: for langt eller for svakt til å lære av
  summary: "Riktig med en gang: {right} av {said}. Lært: {kept}."
  # Asked for after the thirteen values. Each must be a sentence of the grammar.
  questions: ["hvor mange tiere er igjen?", "hvem sin tur er det?", "hva er stillingen?"]
