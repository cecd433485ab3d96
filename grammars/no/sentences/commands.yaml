# Answers to a read-back, and commands.

rules:
  step: (et|ett) (steg|hakk|trekk|skritt)
  moment: litt|et øyeblikk|et sekund|et sek|to sek|to sekunder|en halv
  errand: røyke|tisse|pisse|hente (øl|drikke|mer|en øl)|ringe
  sound: lyden|volumet|lyd|volum|stemmen
  for_tonight: for i (kveld|dag)|her|der
  play_with: (spill|vi spiller|vi kjører|kjør|vi tar|vi vil ha|jeg vil ha|sett på|slå på|skru på|bytt til|<can_you> (spille|ha|kjøre|ta|få)) [med]
  play_without: "[spill|vi spiller|<can_you> spille] (uten|ikke|ingen)|(slå|skru) av|dropp|vi dropper"
  reason: "[for|fordi] (jeg|vi|han|hun) ((må|skal|er) (på do|ute|<errand>)|røyker|er ikke her)"
  extra: "{amount} ([<sips>] (ekstra|i straff)|ekstra <sips>|straffeslurk|straffeslurker)"
  seating: "[<can_you>] (flytt|flytte|sett|sette) {player}|{player} (sitter|skal sitte|setter seg|flytter [seg])"

intents:
  - intent: "yes"
    sentences:
      - (ja|jo|jepp|japp|jupp|jada|joda|jaja|yes|yep|jawohl|mhm) [ja|det gjør jeg|det er det|det gjorde jeg|det var det]
      - "[det] stemmer [det]|[det er|det var] [helt] (riktig|korrekt) [det]|det var det jeg sa"

  - intent: "yes"
    doubt: everyday
    sentences: [nettopp|akkurat|nemlig]

  - intent: "yes"
    awaiting: [answer, new_game]
    sentences: [ok|okei|greit|gjerne|klart|selvfølgelig|absolutt|gjør det]

  - {intent: "yes", detail: go_on, awaiting: [answer, new_game], sentences: [kjør på|kjør]}

  - intent: "no"
    sentences: ["nei|niks|neida|nope|no|næ|avbryt|glem det|[det er|det var] [helt] feil|[det] stemmer ikke|[det er] ikke riktig|(absolutt|overhodet|slett) ikke|nei ikke (det|den)"]

  - intent: undo
    unmistakable: true
    sentences:
      - angre [det|siste|siste gjett]|undo|<we> angrer [meg|oss|den|det]|gjør om [det] [siste]|spol tilbake
      - (gå|<can_you> gå|vi går) (tilbake [<step>]|<step> tilbake)|tilbake <step>|<step> tilbake
      - (ta|[jeg] (tar|trekker)|<can_you> ta) (det|den) tilbake|jeg (sa|gjettet|mente) ikke <other>
      - du (hørte [meg] [helt] feil|misforsto|misforstod|oppfattet feil|har hørt feil|tok feil) [meg|der]
      - det [der] var ikke (min tur|det jeg (sa|mente)|meningen|(et|noe|mitt) (gjett|svar)|en gjetning|til deg|meg|ment som et gjett)|det (sa|mente) jeg ikke
      - "[jeg] (skrev|trykket|trykka|tastet) feil|feil (kort|gjett|tall)|(det|den) (teller|telte|gjelder|gjaldt) ikke"
      - jeg ((sa|mente) ikke (noe|det|noenting)|sa ingenting|(gjettet|gjetta) ikke|har ikke (gjettet|gjetta|sagt noe|svart)|snakket ikke til deg) [ennå|enda]
      - ingen (gjettet|gjetta|har gjettet|sa noe)|vi (snakket|snakka|pratet|prata) bare|det var bare (prat|snakk|tull|en spøk)|jeg (tulla|tullet) bare
    keywords:
      - angre|angr|annuller|annullere|omgjør
      - (ta|trekk|trekke) tilbake (gjettet|gjett|trekket|trekk|siste)
      - (stryk|slett|fjern|angrer) (siste|forrige)|(stryk|slett|ignorer) (det|den)
    among: jeg vi du kan vil må få får la oss meg det den siste forrige mitt på gjett gjettet gjetning gjetningen trekk trekket kort kortet der hørte feil

  - intent: undo
    detail: answer
    sentences: ["(angre|stryk|ta tilbake) ([det siste] (svaret|hintet) [mitt]|siste svar)|(jeg svarte|dealeren (sa|svarte)) feil|feil hint"]

  - {intent: undo, detail: misspoke, unmistakable: true, sentences: ["[jeg] sa feil"]}

  - intent: undo
    doubt: everyday
    sentences: [tilbake]

  - intent: pause
    unmistakable: true
    sentences:
      - (pause|stopp|stop) [<game>|<reason>]|(vi tar|kan vi ta|ta) [en] pause|timeout|time out
      - "[sett] [<game>] på (pause|vent)|stopp [<game>] (<moment>|opp)|vi (stopper|pauser) litt"
    keywords: ["[{amount:other} (minutt|minutter|minutters|min)] (pause|pauser|drikkepause|tissepause|dopause|røykepause|røykpause|matpause|ølpause|pizzapause|pustepause)"]
    among: vi jeg du kan skal må vil la oss ta tar trenger ha få en liten kort kjapp lita litt sett sette setter spillet det på tid for her med er i

  - intent: pause
    detail: brief
    doubt: everyday
    sentences: ["(vent|<can_you> vente) (<moment>|på meg|på {player:other}) [<reason>]|vent nå|vent jeg (må|skal) (på do|<errand>|drikke)|gi (oss|meg) et øyeblikk|hold an [litt]|[et|ett] øyeblikk|(la meg|jeg må) drikke (ferdig|opp|først)"]

  - intent: resume
    unmistakable: true
    sentences:
      - fortsett [<game>]|vi fortsetter|fortsetter vi|[spill|vi spiller|gå] videre|resume|kjør [på|igjen]|sett i gang
      - (vi (kjører|spiller|starter)|(kjører|starter|spiller) vi) på [igjen]|(kjører|starter|spiller|begynner) vi igjen|kjører vi|vi kjører [igjen]|start igjen
      - (vi er|er vi|alle er) (klare|tilbake|i gang|på plass) [igjen]|pausen er (over|ferdig|slutt)|(ferdig med|slutt på|avslutt) pausen
    keywords:
      - fortsett|fortsette|fortsetter|gjenoppta|hald fram
      - (spill|spille|spiller|kjør|kjører|kjøre) videre
    among: vi du kan skal vil la oss er klare å spille spillet med igjen

  - intent: join
    sentences:
      - "[<can_you>|vi] (legg|legge|legger) (til [en ny spiller] {name}|{name} til) [i <game>|som spiller|også]"
      - "{name} (blir|er|(vil|skal) [også] (være|bli|spille)|har lyst til å (være|bli)|spiller|hiver seg|slenger seg|henger seg) [også] med [i <game>|på <game>|oss|også]"
      - "{name} ((vil|skal) [også] (spille|joine) [også]|joiner)|kan {name} [få] (være|bli) med|(ny spiller|meld på|ta med) {name}"

  - intent: join
    detail: back
    sentences: ["{player} (er tilbake [igjen|fra do|i <game>]|er (med|her|inne|klar) igjen|har kommet tilbake)|er {player} (tilbake|med igjen)|ta {player} (med|inn) igjen"]

  - intent: leave
    sentences:
      - "[<can_you>] ((fjern|fjerne|slett|stryk) [spiller] {player} [fra <game>]|ta ((ut|bort|vekk) {player}|{player} (ut|bort|vekk)) [av <game>]) [<reason>]"
      - "{player} (gir seg|slutter|trekker seg|forlater <game>|er ute [av <game>]|er ferdig|hopper av|er ikke med (lenger|mer)|(spiller|vil|orker|gidder) ikke [spille|være med] (mer|lenger)) [<for_tonight>]"
      - "{player} ((går|skal|gikk|har gått) hjem|(drar|stikker|dro|stakk|har dratt|har stukket|(må|skal) (dra|gå|stikke)) [hjem]|har (sovnet|sovna|lagt seg)|(skal legge|legger) seg)"

  - intent: skip
    sentences:
      - "[<can_you>|vi] (hopp over|hoppe over|hopper over|skip|skipp) ({player} [sin tur]|meg|turen min) [<reason>]|hopp over"
      - ({player}|jeg) ((passer|melder pass) [denne|en runde]|(står|sitter) over (denne [gangen|runden]|en runde))|jeg står over

  - {intent: skip, detail: sitting_out, sentences: ["{player} (står|sitter) over"]}

  - intent: skip
    doubt: everyday
    sentences: [pass]

  - intent: skip
    detail: next
    doubt: everyday
    sentences: ["[ta|gå til] (neste [spiller]|nestemann)"]

  - intent: skip
    detail: away
    sentences:
      - "{player} ((er|gikk|må|skal|går|har gått) (på (do|dass|toalettet|badet|kjøkkenet)|ut [en tur])|er ikke her|er ute en tur|er borte [en stund|litt]|tar en (pause|røyk|telefon)|(står|sitter) over (en stund|litt|et par runder|inntil videre))"
      - "{player} ([er ute og] (røyker|tisser|henter (øl|drikke|mer))|(må|skal|gikk) [ut] [og|for å] <errand>|(er|snakker) i telefonen)"

  - intent: hand_deck
    sentences:
      - "[<can_you>] (gi|send|sende) (<deck> ([videre] til {player}|videre)|{player} <deck>)"
      - "{player} ((tar [over]|overtar|får|skal ha) (<deck>|som dealer)|tar over|(blir|skal være|vil være|kan være|er ny) dealer|(skal|kan|vil) (deale|dele ut))"
      - (la|kan) {player} [få] ((være|bli) dealer|deale|dele ut|ta [over] <deck>)|gjør {player} til dealer
      - (det er|nå er det) ({player} sin|{player_s}) tur til å (være dealer|deale|dele ut)
      - (bytt|vi bytter|<can_you> bytte|ny) dealer [til {player}]

  - intent: pronounce
    sentences: ["{player} (uttales|sies) [som] {spoken_as}|(uttal|si) {player} som {spoken_as}"]

  - intent: rename
    sentences:
      - "{player} (heter|skal hete|vil hete|(bytter|skifter) navn til) {new_name}"
      - "[<can_you>] ((kall|kalle) {player} [for]|(omdøp|omdøpe|døp om|døpe om|endre) {player} til|(endre|bytt|bytte|rett|rette) (navn|navnet) [på|fra|til] {player} til) {new_name}"

  - {intent: reseat, sentences: ["<seating> (etter|bak|til venstre for) {neighbour}"]}
  - {intent: reseat, detail: before, sentences: ["<seating> (før|foran|til høyre for) {neighbour}"]}
  - {intent: reseat, detail: swap, sentences: ["{player} (og {neighbour} bytter plass|bytter plass med {neighbour})|bytt (plass på|om) {player} og {neighbour}"]}

  - intent: penalty
    sentences: ["({player} (drikker|tar|får|(må|skal) (drikke|ta|ha))|gi {player}) <extra>|<extra> til {player}|straff {player} med {amount} [<sips>]"]

  - intent: warm_up
    sentences: ["(lær|kan du lære) [deg] (stemmen (min|til {player})|(min|{player} sin|{player_s}) stemme)|[start] (oppvarming|stemmetrening) [for {player}]"]

  - intent: cap
    sentences:
      - "[<can_you>] [sett|sette|senk|senke] [et] (tak|taket|grense|grensen|grensa|maks|max|maksimalt|cap) [til|på|ned til] {amount} [<sips>]"
      - (ikke|aldri) mer enn {amount} <sips>|{amount} <sips> (maks|max)

  - {intent: variant, detail: kind_dealer, sentences: ["[<play_with>] snill dealer|bytt dealer etter to bom"]}
  - {intent: variant, detail: blind, sentences: ["<play_with> (blindt|blind|i blinde)|[<play_with>] (blindt spill|blindmodus|uten telling)"]}
  - {intent: variant, detail: sprint, sentences: ["[<play_with>] sluttspurt"]}
  - {intent: variant, detail: points, sentences: ["<play_with> (om poeng|poeng|alkoholfritt|uten alkohol) [for slurker]|alkoholfritt|poeng i stedet for slurker"]}
  - {intent: variant, detail: social, sentences: ["<play_with> (fellesskål|fellesslurk|sosial|social)"]}
  - {intent: variant, detail: drawn_dealer, sentences: ["(trekk|vi trekker|<can_you> trekke) [lodd om] [hvem som (er|blir|skal være)] dealer|tilfeldig dealer"]}
  - {intent: variant, detail: dry, sentences: ["{player} (spiller (uten alkohol|alkoholfritt|om poeng)|drikker ikke [alkohol] [i kveld]|er (sjåfør|edru)|kjører [bil] i kveld|skal kjøre)"]}
  - {intent: variant, detail: plain, sentences: ["vær (kort|saklig)|(saklig|enkel) (dealer|stil)|(mindre|ikke så mye) (prat|snakk)|snakk mindre|dropp kommentarene"]}
  - {intent: variant, detail: lively, sentences: ["vær livlig|livlig (dealer|stil)|[<play_with>] flere kommentarer"]}
  - {intent: variant, detail: quick, sentences: ["[<play_with>] (raskt|høyt) tempo"]}
  - {intent: variant, detail: normal, sentences: ["[<play_with>] (vanlig|normalt) tempo"]}
  - {intent: variant, detail: slow, sentences: ["[<play_with>] (rolig|sakte|lavt) tempo"]}
  - {intent: variant, detail: kind_dealer, amount: 0, sentences: [<play_without> snill dealer]}
  - {intent: variant, detail: blind, amount: 0, sentences: [<play_without> (blindt|blindt spill|blindmodus)]}
  - {intent: variant, detail: sprint, amount: 0, sentences: [<play_without> sluttspurt]}
  - {intent: variant, detail: points, amount: 0, sentences: ["(spill|vi spiller|<can_you> spille) (om|med) slurker"]}
  - {intent: variant, detail: social, amount: 0, sentences: [<play_without> (fellesskål|fellesslurk|sosial|social)]}
  - {intent: variant, detail: dry, amount: 0, sentences: ["{player} (drikker igjen|spiller med alkohol)"]}

  - intent: new_game
    sentences: ["nytt spill|ny runde|start (på nytt|et nytt spill)|(stokk|<can_you> stokke) (om|kortene|på nytt) [og (start|begynn) på nytt]"]
    keywords:
      - nytt (spill|spel)|ny (runde|omgang|stokk|kortstokk)|restart|nullstill
      - (start|starte|starter|begynn|begynne|begynner) (på nytt|forfra|om igjen|fra begynnelsen|fra starten)
    among: vi kan skal vil la oss ta tar ha start starte starter spille spiller kjører kjør et en spillet helt

  - intent: rematch
    sentences:
      - "[vi tar|tar vi|<we> (vil ha|krever)|<can_you> ta] [en] (omkamp|revansj|revansje|rematch)"
      - (spill|vi spiller|<can_you> spille) (igjen|en gang til)|[vi (tar|kjører|spiller)|tar vi|<can_you> (ta|spille|kjøre)] (en (runde|omgang|stokk)|(et|ett) spill) til

  - intent: rematch
    awaiting: [new_game]
    doubt: everyday
    sentences: [en gang til|en til]

  - intent: quit
    unmistakable: true
    sentences:
      - avslutt [<game>]|quit|exit|(vi avslutter|avslutter vi|(<can_you>|<we> vil) avslutte) [<game>] [<for_tonight>]
      - (vi gir oss|gir vi oss|(<can_you>|<we> vil) gi oss|vi (slutter|runder av)|(slutter|runder) vi [av]) [<for_tonight>]
      - (det holder|[det er] nok|det får holde|vi er ferdige|ferdig|vi stopper|takk) for i (kveld|dag)|vi er ferdige [med å spille]|vi (gidder|orker) ikke [spille] mer|skru deg av|stopp <game> (helt|for godt)

  - intent: quit
    doubt: everyday
    sentences: [slutt]

  - intent: louder
    unmistakable: true
    sentences:
      - "[<can_you>] (skru [<a_bit>] opp [<sound>]|skru (<sound>|deg) [<a_bit>] opp|(snakk|snakke|prat|prate) [<a_bit>] høyere) [<a_bit>]"
      - "[<a_bit>] (høyere|mer) <sound>|<sound> opp|opp med <sound>|du (er|snakker) for (lav|lavt)|(vi|jeg) hører (deg ikke|ikke hva du sier|ingenting)|<a_bit> høyere|høyere (vi|jeg) hører ikke"

  - intent: quieter
    unmistakable: true
    sentences:
      - "[<can_you>] (skru [<a_bit>] ned [<sound>]|skru (<sound>|deg) [<a_bit>] ned|(snakk|snakke|prat|prate) [<a_bit>] lavere|(demp|dempe|senk|senke) (<sound>|deg)) [<a_bit>]"
      - "[<a_bit>] (lavere|mindre) <sound>|<sound> ned|ned med <sound>|du (er|snakker) for (høy|høyt)|ikke [snakk] så høyt|ikke (rop|skrik)|du bråker|[vær] [litt] stillere|<a_bit> lavere"

  - intent: slower
    unmistakable: true
    sentences:
      - "[[<can_you>] (spill|spille|ta det|gå)] [<a_bit>] (saktere|langsommere|roligere) [tempo]|ikke så (fort|raskt|kjapt)|(det|du|dette) går [alt] for fort|ta det (rolig|med ro)"
      - "[<can_you>] ((senk|senke|ro ned|roe ned|sett ned) (tempoet|farten|farta)|(ro|roe) [<a_bit>] ned|(brems|sakk) [ned|av]) [litt]|gi oss [litt] [mer] tid [til å drikke]"

  - intent: faster
    unmistakable: true
    sentences:
      - "[[<can_you>] (spill|spille|ta det|gå|kjør)] [<a_bit>] (fortere|raskere|kjappere) [tempo]|(det|du|dette) går [alt] for (sakte|tregt)|ikke så (sakte|tregt)"
      - "[<can_you>] (øk|øke|få opp|sett opp|sette opp|opp med) (tempoet|farten|farta) [litt]|(skynd|kjapp) deg [litt]|speed opp"
