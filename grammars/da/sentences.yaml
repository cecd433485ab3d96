# What the table can say or type in Danish. Model-written. docs/what-to-say.md explains the format.

include: [sentences/guesses, sentences/questions, sentences/commands, sentences/talk]

# Phrases that may stand anywhere and change nothing.
asides: >-
  øh, øhm, æh, eh, hm, hmm, mm, ok, okay, altså, nå, vel, sgu, nok, bare, måske, da, jo, så, nu, lige, ligesom,
  hellere, mon, egentlig, faktisk, sikkert, garanteret, klart, absolut, selvfølgelig, muligvis, sandsynligvis,
  alligevel, forresten, simpelthen, vist, godt, tak, please, venligst, gerne, haha, hurtigt, makker, mand, venner,
  drenge, seriøst, overhovedet, dog, sørme,
  søreme, ellers, bestemt, naturligvis, formentlig, sagtens, stensikkert, tydeligvis, uanset hvad,
  helt ærligt, for filan, for katten, for syv sytten, for guds skyld, i alverden, pokkers, forpulede, undskyld, sorry, for hulen, for fuck, sgu da, fandens, helvedes, lorte, for at være ærlig, fandeme, satme, kraftedeme, eddermame, fanden, fuck, fucking, shit, pis, pis
  også, skide, forbandede, for fanden, for satan, for helvede, for søren, for pokker, for dælen, hold da kæft, hold
  da op, denne gang, den her gang, denne runde, helt sikkert, helt klart, uden tvivl, i så fald, i stedet, i
  stedet for, i hvert fald, er du sød, vær sød, mange tak, på forhånd tak, tak skal du have, eller hvad, dealer

# Phrases that may open a sentence and change nothing.
openers: >-
  ja, nej, og, men, vent, hej, hey, hallo, du, fint, tja, nja, jaja, jamen, jep, hov, ups, ah, åh, årh, øv, av,
  ej, puha, gud, lort, satans, hva, næh, tjo, lad gå,
  svært, hør her, nå ja, sådan, vent lidt, to sek, lad mig se, lad os se, lad mig tænke, det
  ved jeg ikke, jeg ved det ikke, jeg ved ikke, ved det ikke, aner det ikke, jeg aner det ikke, ingen anelse,
  ingen idé, skidt med det, skide være med det, skidt pyt, pyt, lige meget, fuck det, fuck it, hvorfor ikke, det
  var en fejl, det var forkert, jeg hørte det ikke, jeg kan ikke høre dig, kan du sige mig, sig mig, ved du, kan
  du huske, min tur, kom nu, jeg har ombestemt mig, jeg ombestemmer mig, du hørte forkert

# Openers with one of these words never open a yes.
denials: nej næh ikke fejl forkert

# Beside a bare card, these make it an outburst: no guess, if that card was just shown.
exclamations: >-
  fanden fandens fandeme satme satan satans helvede søren pokker pokkers fuck fucking shit pis lort lorte skide gud
  øv av ej åh årh ah puha hov haha ja jep hva seriøst selvfølgelig

# A word of the grammar, and how it is said in Jutland or in a hurry.
dialect:
  jeg: a æ
  hvad: hva
  ikke: ik
  tager: tar
  tage: ta
  have: ha
  giv: gi
  siger: sir
  bliver: blir

name_suffix: s

rules:
  we: jeg|vi
  suit: hjerter|ruder|klør|spar
  deck: bunken|stakken|kortbunken|kortspillet|dækket|kortene|stokken
  a: en|et
  fine: lille|ny|god gammel|rød|sort|heldig|frisk|fin|fræk|klassisk|sikker|lækker|solid
  card:
    - "[<a> [<fine>]|<fine>] [<suit>] ({number}|{noun}|{face}|{borrowed}) [i <suit>|<suit>]"
    - "{compound}"
    - (nummer|tallet|kortet|lykketallet|mit lykketal|lucky) {number}
    - "<a> {number} er|[<a>] ({digit} er|<suit> ({one}|{definite}))|den (gode gamle|klassiske|gode|skide|fucking) ({noun}|{face})"
  named_card: <card>|{definite}|[<a>] {alike}|{one}
  other: "[<a>] [<suit>] ({number:other}|{noun:other}|{face:other})"
  higher: over|højere
  lower: under|lavere
  sips: slurk|slurke|tår|tåre|point
  can_you: (kan|kunne) (du|vi|jeg) [ikke]|(gider|vil) du [ikke] [at]|lad os|skal vi [ikke]|må (vi|jeg)
  a_bit: lidt|en tand|meget|endnu
