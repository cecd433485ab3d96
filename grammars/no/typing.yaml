# What people do when they type Norwegian. Model-written.

# Stand-ins for letters.
letters: {å: [aa, a], ø: [oe, o, ö], æ: [ae, a, e, ä], ä: [a], é: [e, è]}

# A word of the grammar, and its chat forms.
spellings:
  jeg: i ek
  er: æ r
  det: d de dæ
  hva: va hvad
  hvor: kvor koss hvorr
  hvem: kæm vem
  hvordan: kordan hvossen
  hvilke: kva hvilken
  ikke: ikkj ittj ikk ente
  mange: mang
  igjen: igjenn igen attende
  meg: mæg mg
  noen: non noken nokken noe
  flere: fler
  gjetter: gjett gjætte gjetta
  tipper: tipp
  prøver: prøv
  sier: si sir
  velger: veljer velg
  tar: tæk
  tror: trår
  være: vera vær værra vara
  hørte: høyrde høyrte
  dealer: diler
  deler: delar
  leder: leier leiar
  brukt: bruka
  nei: næi nej n
  ja: y
  jupp: jup
  kanskje: kansje kanske
  angre: angra
  nummer: nr
  nå: "no"
  ok: okey okay
  ops: oops
  please: plis pls værsåsnill
  haha: lol hehe

# Words that are no part of a new player's name.
not_names: >-
  jeg eg du han hun hen vi dere de dem det den dette denne meg deg oss seg alle ingen noen hvem hva som og
  eller ikke en ei et litt mer er blir vil skal også her der min mi mitt din i på til av med spillet øl ølen
  is vin pizza pizzaen musikk musikken sangen salt vodka rom tequila sprit brus cola vann chips snacks
  klokka klokken taxien bussen maten festen drikk skål kortet hvor når nå da så ja nei

# Words that show a value beside them to be about something else.
subjects: >-
  drikk drikke drikker drakk slurk slurker skål øl shots pils klokka klokken minutter timer år kroner kr stykker
  folk taxi taxien buss bussen tog pizza karakter terningkast dronning poeng var ble ikke sa han hun de skulle burde hadde fikk

# Real words that are one letter from a word of the grammar.
ordinary: >-
  ser sover søker taper tapper tigger tok kjøper kjøpte atten dagen dagene dager dalen damens damers dammen
  dater eier eiere eieren esker enere farer feirer filer fjorden forer frie fyrer fører førere føreren
  fremmer hjalp hjelm hjelpe hjertene knekk knekke knekker knekte knapt kneet kona kone konen konene koner
  kong kongens konto konkle passe passer pengene reiser regle regner rekke resultat sakser sauer seiser
  siver skyver slott sparer sparke sparken sparker sparing stemme stemmen stoppa stoppe store streik stuer
  suer svare svar sykere syner tigere trette trener trenere treneren truer tiende elever elev angrep
  anger angret kart korn timer tider toget het

# The first word of a reason that follows a command, with or without a comma.
reasons: jeg eg æ vi han hun ho hen noen fordi siden

# Last words that take back the rest of a line.
retractions: >-
  nei, nei vent, vent, vent litt, vent nå, nei forresten, nei da, neida, glem det, eller ikke, stopp, jeg tuller, jeg tulla,
  bare tull, bare tuller, tuller bare
