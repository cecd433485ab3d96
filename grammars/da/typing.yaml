# What people do when they type Danish. Model-written.

# Stand-ins for letters.
letters: {å: [aa, a], ø: [oe, o, ö], æ: [ae, a, e, ä], é: [e, è]}

# A word of the grammar, and its spoken and chat forms.
spellings:
  jeg: ja jæ a
  er: r
  det: d de
  hvad: hva va
  ikke: ik ikk
  tager: tar
  tage: ta
  have: ha
  give: gi
  giv: gi
  giver: gir
  siger: sir
  sige: si
  bliver: blir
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

# Words that may stand anywhere and change nothing.
padding: >-
  øh øhm æh eh hm hmm mm ok okay altså nå vel sgu nok bare måske fanden satan helvede søren da jo så nu lige ligesom hellere mon
  egentlig faktisk sikkert helt garanteret klart absolut selvfølgelig muligvis sandsynligvis alligevel forresten simpelthen vist
  tak please pls venligst gerne lol haha hehe hurtigt denne gang

# Words that may open a line and change nothing.
openers: ja nej og men vent hej hey hallo du dealer fint godt tja nja jaja jamen hov ah åh årh sorry undskyld for lad mig os se tænke lidt

# Phrases that fit the grammar and are talk all the same.
talk: [så konge, det er konge, det bliver konge, bare en, bare et, lige en, lige et, helt konge, ti nu, ti så, ti dog, så en dame, så en konge, du konge, os to, os tre, os fire, for en dame, lige to]

# Words that are no part of a new player's name.
not_names: >-
  jeg du han hun vi i de dem det den dette denne mig dig os sig alle ingen nogen hvem hvad som og eller ikke en et lidt mere
  er bliver vil skal også her der min mit din på til af med spillet øl øllen is vin pizza pizzaen musik musikken sangen salt

# Real words that are one letter from a word of the grammar.
ordinary: >-
  ser søger suger taber tigger køber
