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

# Phrases that may stand anywhere and change nothing.
padding: >-
  øh, øhm, æh, eh, hm, hmm, mm, ok, okay, altså, nå, vel, sgu, nok, bare, måske, fandeme, satme, da, jo, så,
  nu, lige, ligesom, hellere, mon, egentlig, faktisk, sikkert, garanteret, klart, absolut, selvfølgelig,
  muligvis, sandsynligvis, alligevel, forresten, simpelthen, vist, godt, tak, please, pls, venligst, gerne,
  lol, haha, hehe, hurtigt, makker, mand, venner, for fanden, for satan, for helvede, for søren, denne gang,
  den her gang, denne runde, helt sikkert, helt klart, uden tvivl, i så fald, i stedet, i stedet for, er du
  sød, vær sød, mange tak, på forhånd tak, eller hvad, dealer

# Phrases that may open a line and change nothing.
openers: >-
  ja, nej, og, men, vent, hej, hey, hallo, du, fint, tja, nja, jaja, jamen, hov, ups, ah, åh, årh, øv, hva,
  sorry, undskyld, fuck, pis, vent lidt, lad mig se, lad os se, lad mig tænke, det ved jeg ikke, jeg ved det
  ikke, aner det ikke, skidt med det, fuck det, det var en fejl, det var forkert, jeg hørte det ikke, kan du
  sige mig, sig mig, min tur, kom nu, jeg har ombestemt mig, jeg ombestemmer mig, du hørte forkert

# Phrases that fit the grammar and are talk all the same.
talk: >-
  så konge, det er konge, det er sgu konge, det er jo konge, det er bare konge, det bliver konge, bare en,
  bare et, lige en, lige et, lige to, ti nu, ti så, så en dame, så en konge, du konge, godt konge, godt tip,
  godt råd, jeg har et tip, har du råd, jeg kan reglerne, hvad skal du sige, jeg har pause

# Words that are no part of a new player's name.
not_names: >-
  jeg du han hun vi i de dem det den dette denne mig dig os sig alle ingen nogen hvem hvad som og eller ikke
  en et lidt mere er bliver vil skal også her der min mit din på til af med spillet øl øllen is vin pizza
  pizzaen musik musikken sangen salt vodka rom tequila sprut sodavand cola vand chips snacks

# Real words that are one letter from a word of the grammar.
ordinary: >-
  ser søger suger taber tigger køber bande banden bander binde blonde boede bolde bolden borde bunde bunden
  bøder bønner dagen dalen damens dater ejere elev elever farer filer fjorden fortalte fortsatte forfatter
  frie fyrer hjelm hjælpe hjerterne klare kloge koge koger kone konen koner kong kongens pauser passe pointe
  print regner resultat rigtig rigtige sakser sejser sover spade spand sparer sparke sparker spore store
  svare syner tiderne tigre træer tonere toget timer tider korn havde
