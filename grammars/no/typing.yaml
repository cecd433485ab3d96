# What people do when they type Norwegian. Model-written.

# Stand-ins for letters.
letters: {å: [aa, a], ø: [oe, o, ö], æ: [ae, a, e, ä], ä: [a], é: [e, è]}

# A word of the grammar, and its dialect and chat forms.
spellings:
  jeg: i ej ek jæ
  er: e æ r
  det: d de dæ
  hva: ke va hvad
  hvor: kvor koss hvorr
  hvem: kæm vem
  hvordan: korleis koss kordan åssen hvossen
  hvilke: kva hvilken
  ikke: ikkj itj ittj ikk ente
  mange: mang
  igjen: igjenn igen attende
  meg: mæ mæg mg
  noen: nokon nokre nån non noken nokken noe
  flere: fleire fler
  gjetter: gjettar gjett gjætte gjette gjetta
  tipper: tippar tippe tipp
  satser: satsar satse
  prøver: prøve prøv
  sier: sei seie si sir
  velger: vel veljer velg
  tar: tek tæk
  tror: tru trår
  være: vere vera vær værra vara
  vi: me
  hørte: høyrde høyrte
  dealer: diler
  deler: delar
  leder: leier leiar
  brukt: bruka
  nei: næi nej
  en: ein ei n
  et: eit
  kanskje: kansje kanske
  angre: angra

# Words that may stand anywhere and change nothing.
padding: >-
  eh ehm øh øhm hm hmm mm æh ok okei okey okay altså asså ass vel da kanskje faen fader søren helvete nok bare liksom nå no jo så heller
  egentlig faktisk sikkert garantert definitivt absolutt selvfølgelig muligens sannsynligvis antakelig likevel allikevel forresten rett slett
  takk please plis pls vennligst værsåsnill vær snill gjerne lol haha hehe fort kjapt raskt denne gangen

# Words that may open a line and change nothing.
openers: ja nei og men vent hei hallo du dealer greit tja nja jaja joda oi ah åh å sorry unnskyld kult bra fy for skal vi se la meg tenke litt

# Phrases that fit the grammar and are talk all the same.
talk: [så konge, det er konge, det blir konge, er det konge, bare en, bare ett, nå en, ti nå, ti da, så en dame, så en konge, så dama, du konge, du er konge, vi to, vi tre, vi fire, for en dame, for en konge, gi meg en]

# Words that are no part of a new player's name.
not_names: >-
  jeg eg du han hun hen vi dere de dem det den dette denne meg deg oss seg alle ingen noen hvem hva som og eller ikke en ei et litt mer
  er blir vil skal også her der min mi mitt din i på til av med spillet øl ølen is vin pizza pizzaen musikk musikken sangen salt

# Real words that are one letter from a word of the grammar.
ordinary: >-
  ser så sover søker taper tapper tigger tok trener tre kjøper kjøpte
