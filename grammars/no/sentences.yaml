# What the table can say or type in Norwegian. Model-written. docs/what-to-say.md explains the format.

include: [sentences/guesses, sentences/questions, sentences/commands, sentences/talk]

# Phrases that may stand anywhere and change nothing.
asides: >-
  eh, ehm, øh, øhm, hm, hmm, mm, æh, ok, okei, altså, asså, ass, vel, da, kanskje, nok, bare, liksom, nå, jo,
  så, heller, egentlig, faktisk, sikkert, garantert, definitivt, absolutt, selvfølgelig, muligens,
  sannsynligvis, antakelig, likevel, allikevel, forresten, visst, vel egentlig, takk, please, vennligst, gjerne,
  haha, fort, kjapt, raskt, a, kompis, folkens, gutta, isteden, istedenfor, akkurat, seriøst, åpenbart, lell, jammen,
  jaggu, neimen, bestemt, selvsagt, naturligvis, så klart, klart, trolig, uansett, ærlig talt,
  bombesikkert, bankers, pinadø, fankern, farsken, for svingende, for guds skyld, i all verden,
  forpulte, hersens, fordømte, sorry, overhodet, mon tro, fy flate, fillern, dæven, forbanna, helvetes, for fader, for å si det sånn,
  faen, fader, søren, helvete, satan, pokker, jævla, jævlig, fuckings, fuck, shit, herregud, for faen, fy faen,
  faen meg, faen heller, faen ta, fy fader, fy søren, søren meg, for helvete, i helvete, for svarte, for pokker,
  for satan, rett og slett, vær så snill, vær så god, er du snill, er du grei, denne gangen, denne gang, denne
  runden, helt sikkert, helt klart, uten tvil, i så fall, i stedet, i hvert fall, tusen takk, sånn cirka, dealer

# Phrases that may open a sentence and change nothing.
openers: >-
  ja, nei, og, men, vent, hei, hallo, du, greit, tja, nja, jaja, joda, jepp, oi, ops, ah, åh, å, æsj, uff, huff,
  hæ, unnskyld, beklager, kult, bra, fint, javel, lett, ålreit, jøss, dritt, næh, tjo, la gå,
  samma det, vanskelig, hør her, kjør, ok greit, sånn, vent litt, to sek, skal vi
  se, få se, få høre, la meg se, la meg tenke, la meg tenke litt, vet ikke, jeg vet ikke, vet da faen, aner ikke, jeg aner
  ikke, ikke peiling, har ikke peiling, jeg har ikke peiling, ingen anelse, drit i det, drit i, samme det, samme
  faen, skitt au, fuck it, hvorfor ikke, det ble feil, det var feil, jeg hørte ikke, jeg hører deg ikke, kan du si
  meg, si meg, vet du, husker du, min tur, kom igjen, jeg ombestemte meg, jeg ombestemmer meg, du hørte feil

# Openers with one of these words never open a yes.
denials: nei næh ikke feil

# Beside a bare card, these make it an outburst: no guess, if that card was just shown.
exclamations: >-
  faen fy fader søren helvete satan pokker jævla jævlig fuck fuckings shit herregud dæven fillern dritt forbanna svarte
  æsj uff huff å åh ah oi jøss haha ja jepp hæ seriøst selvfølgelig selvsagt

# A word of the grammar, and how other dialects and the neighbours say it.
dialect:
  jeg: eg æ je e jæ ej jag
  vi: me
  meg: mæ
  er: e
  en: ein
  et: eit
  ikke: ikkje itj
  hva: kva ka ke
  hvem: kven kem
  hvor: kor
  hvordan: korleis koss åssen
  noen: nokon nokre nån
  flere: fleire
  tror: trur tru
  sier: seier seie sei
  gjetter: gjettar gjette gissar
  tipper: tippar tippe
  satser: satsar satse
  prøver: prøve
  kjører: kjøre køyrer
  tar: tek
  være: vere
  finnes: fins finst

name_suffix: s

rules:
  we: jeg|vi
  suit: hjerter|ruter|kløver|spar
  deck: stokken|kortstokken|bunken|kortbunken|haugen|kortene
  game: spillet|spelet|leken
  a: en|ei|et
  fine: liten|lita|lite|ny|god gammel|rød|svart|sort|heldig|fin|frekk|klassisk|trygg|enkel|deilig|solid
  card:
    - "[<a> [<fine>]|<fine>] [<suit>] ({number}|{noun}|{face}|{borrowed}) [i <suit>|<suit>]"
    - "{compound}"
    - (nummer|tallet|kortet|(lykketallet|lykketall|lucky) [mitt]) {number}
    - "<a> {number} er|[<a>] ({digit} er|<suit> ({one}|{definite}))|{one:other} {face}"
  the_card: "[[den] (gode gamle|klassiske|gode)] {definite}"
  named_card: <card>|<the_card>|[<a>] ({nickname}|{alike})|{one}
  other: "[<a>] [<suit>] ({number:other}|{noun:other}|{face:other})"
  higher: over|høyere|høgare|høgere
  lower: under|lavere|lågare
  sips: slurk|slurker|poeng
  can_you: (kan|kunne) (du|vi|jeg)|gidder du [å]|la oss|skal vi
  a_bit: litt|et hakk|mye|enda
