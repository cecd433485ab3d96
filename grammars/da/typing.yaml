# What people do when they type Danish. Model-written.

# Stand-ins for letters.
letters: {å: [aa, a], ø: [oe, o, ö], æ: [ae, a, e, ä], é: [e, è]}

# A word of the grammar, and its chat forms.
spellings:
  jeg: ja jæ
  er: r
  det: d de
  hvad: va
  ikke: ikk
  give: gi
  giver: gir
  sige: si
  blive: bli
  sagde: sae
  være: vær
  nogle: nogen
  tilbage: tilbags tebage
  gætter: gætte
  prøver: prøve
  kunne: ku
  skal: ska
  kan: ka
  lige: li
  ja: y
  nej: n
  niks: nix
  hvabehar: hvadbehager hvabeha
  nummer: nr
  please: pls
  haha: lol hehe

# Words that are no part of a new player's name.
not_names: >-
  jeg du han hun vi i de dem det den dette denne mig dig os sig alle ingen nogen hvem hvad som og eller ikke
  en et lidt mere er bliver vil skal også her der min mit din på til af med spillet øl øllen is vin pizza
  pizzaen musik musikken sangen salt vodka rom tequila sprut sodavand cola vand chips snacks
  klokken taxaen bussen maden festen drik skål kortet hvor hvornår nu da så ja nej

# Words that show a value beside them to be about something else.
subjects: >-
  drik drikke drikker drak slurk slurke tår tåre skål øl shots bajere klokken minutter timer år kroner kr stykker
  folk taxa taxaen bus bussen tog pizza karakter dronning point var blev ikke sagde han hun de skulle burde havde fik

# Real words that are one letter from a word of the grammar.
ordinary: >-
  ser søger suger taber tigger køber bande banden bander binde blonde boede bolde bolden borde bunde bunden
  bøder bønner dagen dalen damens dater ejere elev elever farer filer fjorden fortalte fortsatte forfatter
  frie fyrer hjelm hjælpe hjerterne klare kloge koge koger kone konen koner kong kongens pauser passe pointe
  print regner resultat rigtig rigtige sakser sejser sover spade spand sparer sparke sparker spore store
  svare syner tiderne tigre træer tonere toget timer tider korn havde hed laver

# The first word of a reason that follows a command, with or without a comma.
reasons: jeg vi han hun nogen fordi

# Last words that take back the rest of a line.
retractions: >-
  nej, nej vent, vent, vent lidt, vent lige, nej forresten, glem det, eller ikke, stop, det var for sjov, bare for sjov, jeg laver
  sjov
