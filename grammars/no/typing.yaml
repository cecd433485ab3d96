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
  finnes: fins finst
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

# Phrases that may stand anywhere and change nothing.
padding: >-
  eh, ehm, øh, øhm, hm, hmm, mm, æh, ok, okei, okey, okay, altså, asså, ass, vel, da, kanskje, faen, fader,
  søren, helvete, nok, bare, liksom, nå, no, jo, så, heller, egentlig, faktisk, sikkert, garantert,
  definitivt, absolutt, selvfølgelig, muligens, sannsynligvis, antakelig, likevel, allikevel, forresten,
  visst, takk, please, plis, pls, vennligst, værsåsnill, gjerne, lol, haha, hehe, fort, kjapt, raskt, a,
  kompis, folkens, isteden, istedenfor, akkurat, for faen, fy faen, for helvete, rett og slett, vær så
  snill, vær så god, er du snill, er du grei, denne gangen, denne gang, denne runden, helt sikkert, helt
  klart, uten tvil, i så fall, i stedet, tusen takk, sånn cirka, dealer

# Phrases that may open a line and change nothing.
openers: >-
  ja, nei, og, men, vent, hei, hallo, du, greit, tja, nja, jaja, joda, oi, ops, oops, ah, åh, å, æsj, hæ,
  sorry, unnskyld, beklager, kult, bra, javel, lett, vent litt, skal vi se, la meg se, la meg tenke, la meg
  tenke litt, vet ikke, jeg vet ikke, aner ikke, drit i det, samme det, det ble feil, det var feil, jeg
  hørte ikke, kan du si meg, si meg, min tur, kom igjen, jeg ombestemte meg, jeg ombestemmer meg, midt på
  treet, du hørte feil

# Phrases that fit the grammar and are talk all the same.
talk: >-
  så konge, det er konge, det er jo konge, det er så konge, det blir konge, bare en, bare ett, nå en, ti nå,
  ti da, så en dame, så en konge, så dama, du konge, det er dama, gi meg fem, bra poeng, bra tips, jeg har
  et tips, har du råd, jeg kan reglene, hva skal du si, jeg har pause

# Words that are no part of a new player's name.
not_names: >-
  jeg eg du han hun hen vi dere de dem det den dette denne meg deg oss seg alle ingen noen hvem hva som og
  eller ikke en ei et litt mer er blir vil skal også her der min mi mitt din i på til av med spillet øl ølen
  is vin pizza pizzaen musikk musikken sangen salt vodka rom tequila sprit brus cola vann chips snacks

# Real words that are one letter from a word of the grammar.
ordinary: >-
  ser sover søker taper tapper tigger tok kjøper kjøpte atten dagen dagene dager dalen damens damers dammen
  dater eier eiere eieren esker enere farer feirer filer fjorden forer frie fyrer fører førere føreren
  fremmer hjalp hjelm hjelpe hjertene knekk knekke knekker knekte knapt kneet kona kone konen konene koner
  kong kongens konto konkle passe passer pengene reiser regle regner rekke resultat sakser sauer seiser
  siver skyver slott sparer sparke sparken sparker sparing stemme stemmen stoppa stoppe store streik stuer
  suer svare svar sykere syner tigere tretti trette trener trenere treneren truer tiende elever elev angrep
  anger angret kart korn timer tider toget
