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
  penalties: Straffepoeng
  away: Står over
  evening: I kveld
  deck: Stokk {number}
  holding: Venter
  peeking: "{dealer} ser på kortet."

ear:
  off: Lytter ikke
  listening: Lytter
  speaking: Snakker
  lost: Lyden er borte, prøver igjen
  heard: Hørte
  accept: forstått
  confirm: usikker
  ignore: overhørt
  not_caught: Fikk ikke det med meg. Si det igjen.
  too_loud: For mye støy

phone:
  awaited: Venter på bordmobilen
  connected: Bordmobilen er koblet til
  lost: Bordmobilen er borte
  scan: Skann koden med den, og gå forbi nettleserens advarsel.

typing:
  help: Skriv et kort, "angre" eller "hjelp". Ctrl-C avslutter.
  not_understood: (Ikke forstått. Skriv "hjelp" for å se hva du kan si.)
  waiting: Sett opp spillet på nettsiden.

setup:
  yes: [j, ja, y, yes]
  no: [n, nei, ingen, no]
  yes_or_no: Svar j eller n.
  resume: "Fortsette spillet med {players} (kort igjen: {cards})?"
  resume_evening: "Fortsette kvelden med {players} (stokker spilt: {decks})?"
  players: Spillere, med klokka, med komma mellom
  sounds_like: '"{name}" ligner på "{value}" og kan bli hørt som en gjetning. Et kallenavn er tryggere.'
  keep_names: Beholde navnene?
  and: og
  ace: Er ess høyest?
  high: [høyest, høy, høyt]
  low: [lavest, lav, lavt]
  variants: Varianter, med nummer eller navn
  none: ingen
  dry: Hvem spiller uten å drikke?
  cap: Det meste en bom kan koste (0 for ingen grense)
  not_a_number: Skriv et helt tall.
  phones: Skal mobiler være med?

# By the name of their option. The first name is shown, and any may be typed.
variants:
  points: {names: [poeng, alkoholfritt], does: "Ingen drikker, og flest poeng vinner."}
  cap: {names: [tak, maks], does: 'En grense for hva en bom koster, som "tak 3".'}
  kind_dealer: {names: [snill dealer, snill], does: Stokken går videre etter to bom.}
  blind: {names: [blindt, blindt spill, i blinde], does: "Ingen oversikt, telling eller råd."}
  sprint: {names: [sluttspurt, spurt], does: Treff på første forsøk teller dobbelt på de fem siste.}
  real_deck: {names: [ekte kortstokk, ekte kort, ekte stokk], does: Dealeren har ekte kort.}
  social: {names: [fellesskål, skål], does: Alle tar en slurk på det fjerde kortet av en verdi.}
  draw_dealer: {names: [loddtrekning, trekk dealer], does: Første dealer trekkes.}
  dry: {names: [uten alkohol, edru], does: Noen spiller uten å drikke.}
  peek: {names: [kikking, kikk, kikke], does: "Dealeren kan se kortet på mobilen sin, og bløffe."}

teach:
  intro: Si hver linje én gang, fra plassen din, slik du ville sagt den i spillet.
  say: 'Si "{text}"'
  right: hørt riktig
  unsure: ville blitt lest opp igjen
  wrong: ville blitt hørt som "{text}"
  missed: ville blitt overhørt
  unusable: for langt eller for svakt til å lære av
  summary: "Riktig med en gang: {right} av {said}. Lært: {kept}."
