# Answers to a read-back, and commands.

rules:
  step: et (skridt|trin|træk)
  moment: lidt|et øjeblik|et sekund|et sek|to sek|to sekunder|en halv|engang
  errand: ryge|tisse|pisse|hente (øl|drinks|mere|en øl)|ringe
  sound: lyden|volumen|lyd|stemmen
  for_tonight: for i (aften|dag)|her|der
  play_with: (spil|vi spiller|vi kører|kør|vi tager|vi vil have|jeg vil have|skift til|<can_you> (spille|have|køre|tage|få)) [med]
  play_without: "[spil|vi spiller|<can_you> spille] (uden|ikke|ingen)|drop|vi dropper"
  reason: "[for|fordi] (jeg|vi|han|hun) ((skal|er) (på toilettet|på wc|udenfor|ude|<errand>)|ryger|er her ikke)"
  extra: "{amount} ([<sips>] (ekstra|i straf)|ekstra <sips>|strafslurk|strafslurke|straftår|straftåre)"
  seating: "[<can_you>] (flyt|flytte|sæt|sætte) {player}|{player} (sidder|skal sidde|sætter sig|flytter [sig])"

intents:
  - intent: "yes"
    sentences:
      - (ja|jo|jep|jeps|jup|jaja|yes|yep|mhm) [ja|det gør jeg|det er det|det gjorde jeg|det var det]|nemlig|præcis
      - "[det er|det var] [helt] (rigtigt|korrekt)|det (passer|stemmer)|det var det jeg sagde"

  - intent: "yes"
    doubt: everyday
    sentences: [netop]

  - intent: "yes"
    awaiting: [answer, new_game]
    sentences: [det er det|ok|okay|fint|gerne|klart|selvfølgelig|absolut|gør det]

  - {intent: "yes", detail: go_on, awaiting: [answer, new_game], sentences: [kør på|kør]}

  - intent: "no"
    sentences: ["nej|niks|næ|næh|nope|no|annuller|afbryd|glem det|[det er|det var] [helt] forkert|det passer ikke|[det er] ikke rigtigt|(absolut|slet|overhovedet) ikke|nej ikke (det|den)"]

  - intent: undo
    unmistakable: true
    sentences:
      - fortryd [det|sidste gæt]|undo|<we> fortryder|lav (det|den) [sidste] om|spol tilbage
      - (gå|<can_you> gå|vi går) (tilbage [<step>]|(<step>|en) tilbage)|<step> tilbage
      - (tag|[jeg] (tager|trækker)|<can_you> tage) (det|den) (tilbage|i mig igen|om)|jeg (sagde|gættede|mente) ikke [på] <other>
      - du (hørte [mig] [helt] (forkert|galt)|misforstod|har hørt forkert|tog fejl) [mig|der]
      - det [der] var ikke (min tur|det jeg (sagde|mente)|meningen|(et|noget|mit) (gæt|svar|bud)|til dig|mig|ment som et gæt)|det (sagde|mente) jeg ikke
      - "[jeg] (skrev|trykkede|tastede) forkert|forkert (kort|gæt|tal)|(det|den) (tæller|talte|gælder|gjaldt) ikke"
      - jeg ((sagde|mente) [slet] ikke (noget|det)|sagde ingenting|gættede [slet] ikke|har [slet] ikke (gættet|sagt noget|svaret)|(talte|snakkede) ikke til dig) [endnu]
      - ingen (gættede|har gættet|sagde noget)|vi (snakkede|talte) bare|det var bare (snak|pjat|for sjov)
    keywords:
      - fortryd|fortryde
      - (tag|træk|trække) ((gættet|gæt|trækket|sidste);tilbage)
      - (slet|fjern|fortryder|annuller|annullere) (sidste|forrige|gæt|gættet)|slet (det|den)
    among: jeg vi du kan vil må få lad os mig det den sidste forrige seneste mit gæt gættet træk trækket kort kortet der hørte forkert

  - intent: undo
    detail: answer
    sentences: ["(fortryd|slet) (svaret|(mit|sidste) svar)|(jeg svarede|dealeren (sagde|svarede)) forkert"]

  - {intent: undo, detail: misspoke, unmistakable: true, sentences: ["[jeg] sagde forkert"]}

  - intent: undo
    doubt: everyday
    sentences: [tilbage]

  - intent: pause
    unmistakable: true
    sentences:
      - (pause|stop) [spillet|<reason>]|(vi (holder|tager)|kan vi holde|hold) [en] pause|timeout|time out
      - sæt spillet i bero|stop <moment>|vi (stopper|pauser) lidt
    keywords: ["[{amount:other} (minut|minutter|minutters|min)] (pause|pauser|drikkepause|tissepause|rygepause|toiletpause|madpause|ølpause|smøgpause)"]
    among: vi jeg du kan skal må vil lad os tag tage tager hold holde holder trænger til har brug have få en lille kort hurtig lidt sæt sætte sætter spillet det på tid for her med ikke er der i

  - intent: pause
    detail: brief
    doubt: everyday
    sentences: ["(vent|<can_you> vente) (<moment>|på mig|på {player:other}) [<reason>]|vent (nu|lige)|vent jeg skal (på toilettet|<errand>|drikke)|giv (os|mig) et øjeblik|[et] øjeblik|(lad mig|jeg skal) drikke (færdig|ud|først)"]

  - intent: resume
    unmistakable: true
    sentences:
      - fortsæt [spillet]|vi fortsætter|fortsætter vi|[spil|vi spiller|gå] videre|resume|kør [på|igen]|sæt i gang
      - (kører|starter|spiller|begynder) vi igen|kører vi|vi kører [igen]|start igen
      - (vi er|er vi|alle er) (klar|tilbage|i gang|på plads) [igen]|pausen er (slut|forbi|ovre)|(færdig med|slut med|afslut) pausen
    keywords:
      - fortsæt|fortsætte|fortsætter|genoptag
      - (spil|spille|spiller|kør|kører|køre|komme) videre
    among: vi du kan skal vil lad os er klar at spille spillet med igen

  - intent: join
    sentences:
      - "[<can_you>|vi] (tilføj|tilføje|tilføjer) [en ny spiller|også] {name} [til spillet|som spiller|også]"
      - "{name} (er|(vil|skal) [også] (være|spille)|har lyst til at være|spiller|hopper) [også] med [i spillet|på spillet|også]"
      - "{name} ((vil|skal) [også] (spille|joine)|joiner)|(kan|må) {name} (være|spille) med|(ny spiller|tilmeld) {name}|(tag|sæt|skriv) {name} (med|på)"

  - intent: join
    detail: back
    sentences: ["{player} (er [kommet] tilbage [igen|fra toilettet|i spillet]|er (med|her|inde|klar) igen)|er {player} (tilbage|med igen)|tag {player} (med|ind) igen"]

  - intent: leave
    sentences:
      - "[<can_you>] ((fjern|fjerne|slet) [spiller] {player} [fra spillet]|(tag|tage) {player} (ud [af spillet]|af)) [<reason>]"
      - "{player} (stopper|trækker sig|står af|hopper fra|forlader spillet|er ude [af spillet]|er færdig|er ikke med (længere|mere)|(spiller|vil|gider|orker) ikke [spille|være] [med] (mere|længere)) [<for_tonight>]"
      - "{player} ((går|skal|gik|tager|er (gået|taget)) hjem|(smutter|skrider|er smuttet|er gået|(skal|er nødt til at) (gå|smutte)) [hjem]|er (faldet i søvn|gået i seng|gået kold)|går i seng)"

  - intent: skip
    sentences:
      - "[<can_you>|vi] ((spring|springe|springer|hop) ({player}|mig|min tur|{player_s} tur) over|(spring over|hop over|skip) {player}) [<reason>]|spring over"
      - ({player}|jeg) ((sidder|står|springer) ((den her|denne|en runde) over|over denne (gang|runde))|springer over|melder pas)|jeg (sidder|står) over

  - {intent: skip, detail: sitting_out, sentences: ["{player} (sidder|står) over"]}

  - intent: skip
    doubt: everyday
    sentences: [pas]

  - intent: skip
    detail: next
    doubt: everyday
    sentences: ["[tag den|videre til] næste [spiller]"]

  - intent: skip
    detail: away
    sentences:
      - "{player} ((er|gik|skal|går|er gået) ([ude|ud] (på (toilettet|toilet|wc|lokum|badeværelset)|i køkkenet)|udenfor)|er her ikke|er lige (ude|gået)|er væk [lidt]|(holder|tager) [en] pause|sidder over (lidt|et par runder|indtil videre))"
      - "{player} (ryger|tisser|henter (øl|drinks|mere)|(er ude|skal [ud]|er gået ud) [at|og|for at] <errand>|(taler|snakker) i telefon)"

  - intent: hand_deck
    sentences:
      - "[<can_you>] (giv|give|send|sende) (<deck> ([videre] til {player}|videre)|{player} <deck>)"
      - "{player} ((tager [over]|overtager|får|skal have) (<deck>|som dealer)|tager over|overtager|(bliver|skal være|vil være|kan være|er ny) dealer|(skal|kan|vil) (deale|dele ud|give))"
      - (lad|kan|må) {player} ((være|blive) dealer|deale|dele ud|give|(tage|overtage|få) <deck>)|gør {player} til dealer
      - (det er|nu er det) {player_s} tur til at (være dealer|deale|dele ud|give)
      - (skift|vi skifter|<can_you> skifte|ny) dealer [til {player}]

  - intent: pronounce
    sentences: ["{player} (udtales|siges) [som] {spoken_as}|(udtal|sig) {player} som {spoken_as}"]

  - intent: rename
    sentences:
      - "{player} (hedder|skal hedde|vil hedde|skifter navn til) {new_name}"
      - "[<can_you>] ((kald|kalde) {player} [for]|(omdøb|omdøbe) {player} til|(skift|skifte|ret|rette|ændr|ændre) ((navn|navnet) [på|fra] {player}|{player_s} navn) til) {new_name}"

  - {intent: reseat, sentences: ["<seating> (efter|bag|til venstre for) {neighbour}"]}
  - {intent: reseat, detail: before, sentences: ["<seating> (før|foran|til højre for) {neighbour}"]}
  - {intent: reseat, detail: swap, sentences: ["{player} (og {neighbour} bytter plads|bytter plads med {neighbour})|byt (om|plads) på {player} og {neighbour}"]}

  - intent: penalty
    sentences: ["({player} (drikker|tager|får|skal (drikke|tage|have))|giv {player}) <extra>|<extra> til {player}|straf {player} med {amount} [<sips>]"]

  - intent: warm_up
    sentences: ["(lær|kan du lære) (min|{player_s}) stemme [at kende]|[start] (opvarmning|stemmetræning) [for {player}]"]

  - intent: cap
    sentences:
      - "[<can_you>] [sæt|sætte|sænk|sænke] [et] (loft|loftet|grænse|grænsen|maks|max|maksimalt|cap) [til|på|ned til] {amount} [<sips>]"
      - ((ikke|aldrig) mere end|højst) {amount} <sips>|{amount} <sips> (maks|max)

  - {intent: variant, detail: kind_dealer, sentences: ["[<play_with>] (flink|sød|rar) dealer|skift dealer efter to (forbiere|forkerte)"]}
  - {intent: variant, detail: blind, sentences: ["<play_with> (blindt|blind|i blinde)|[<play_with>] (blindt spil|uden optælling)"]}
  - {intent: variant, detail: sprint, sentences: ["[<play_with>] slutspurt"]}
  - {intent: variant, detail: points, sentences: ["<play_with> (om point|point|alkoholfrit|uden alkohol) [slurke]|alkoholfrit|point i stedet for (slurke|tåre)"]}
  - {intent: variant, detail: social, sentences: ["<play_with> (fællesskål|fællestår|social)"]}
  - {intent: variant, detail: drawn_dealer, sentences: ["(træk|vi trækker|<can_you> trække) [lod om] [hvem der (er|bliver|skal være)] dealer|tilfældig dealer"]}
  - {intent: variant, detail: dry, sentences: ["{player} (spiller (uden alkohol|alkoholfrit|om point)|drikker ikke [alkohol] [i aften]|er (chauffør|ædru)|kører [bil] i aften|skal køre)"]}
  - {intent: variant, detail: plain, sentences: ["vær (kort|saglig)|(saglig|enkel) (dealer|stil)|(mindre|ikke så meget) snak|snak mindre|drop kommentarerne"]}
  - {intent: variant, detail: lively, sentences: ["vær livlig|livlig (dealer|stil)|[<play_with>] flere kommentarer"]}
  - {intent: variant, detail: quick, sentences: ["[<play_with>] (hurtigt|højt) tempo"]}
  - {intent: variant, detail: normal, sentences: ["[<play_with>] (almindeligt|normalt) tempo"]}
  - {intent: variant, detail: slow, sentences: ["[<play_with>] (roligt|langsomt|lavt) tempo"]}
  - {intent: variant, detail: kind_dealer, amount: 0, sentences: [<play_without> (flink|sød|rar) dealer]}
  - {intent: variant, detail: blind, amount: 0, sentences: [<play_without> (blindt|blindt spil|i blinde)]}
  - {intent: variant, detail: sprint, amount: 0, sentences: [<play_without> slutspurt]}
  - {intent: variant, detail: points, amount: 0, sentences: ["(spil|vi spiller|<can_you> spille) (om|med) (slurke|tåre)"]}
  - {intent: variant, detail: social, amount: 0, sentences: [<play_without> (fællesskål|fællestår|social)]}
  - {intent: variant, detail: dry, amount: 0, sentences: ["{player} (drikker igen|spiller med alkohol)"]}

  - intent: new_game
    sentences:
      - nyt spil|ny runde|start (forfra|et nyt spil)|(vi tager|<can_you> tage) et spil (mere|til)
      - (bland|<can_you> blande) (om|kortene|igen) [og (start|begynd) forfra]
    keywords:
      - nyt spil|ny (runde|bunke|omgang)|genstart|restart|nulstil
      - (start|starte|starter|begynd|begynde|begynder) (forfra|på ny|fra begyndelsen)
    among: vi kan skal vil lad os tag tage tager have start starte starter spille spiller kører et en spillet helt

  - intent: rematch
    sentences:
      - "[vi tager|<we> (vil have|skal have|kræver)|<can_you> (tage|få)] [en] (omkamp|revanche|rematch)"
      - (spil|vi spiller|<can_you> spille) (igen|en gang til)|[vi (tager|kører|spiller)|tager vi|<can_you> (tage|spille)] en runde (til|mere)|et spil (til|mere)

  - intent: rematch
    awaiting: [new_game]
    doubt: everyday
    sentences: [en gang til|en (til|mere)]

  - intent: quit
    unmistakable: true
    sentences:
      - afslut [spillet]|quit|exit|(vi afslutter|afslutter vi|(<can_you>|<we> vil) (afslutte|slutte)) [spillet] [<for_tonight>]
      - (vi (stopper|slutter)|(stopper|slutter) vi) [<for_tonight>]|<can_you> stoppe <for_tonight>
      - (det var det|[det er] nok|vi er færdige|færdig|slut|tak) for i (aften|dag)|vi er færdige [med at spille]|vi (gider|orker) ikke [spille] mere|sluk [for spillet|dig selv]

  - intent: quit
    doubt: everyday
    sentences: [slut]

  - intent: louder
    unmistakable: true
    sentences:
      - "[<can_you>] ((skru|skrue) ([<a_bit>] op [for <sound>]|<sound> [<a_bit>] op)|(tal|tale|snak|snakke) [<a_bit>] højere) [<a_bit>]"
      - "[<a_bit>] (højere|mere) <sound>|<sound> op|op med <sound>|du (er|taler|snakker) for (lav|lavt)|<we> kan ikke høre (dig|noget|hvad du siger)|<a_bit> højere|højere <we> kan ikke høre"

  - intent: quieter
    unmistakable: true
    sentences:
      - "[<can_you>] ((skru|skrue) ([<a_bit>] ned [for <sound>]|<sound> [<a_bit>] ned)|(tal|tale|snak|snakke) [<a_bit>] lavere|(dæmp|dæmpe|sænk|sænke) (<sound>|dig)) [<a_bit>]"
      - "[<a_bit>] (lavere|mindre) <sound>|<sound> ned|ned med <sound>|du (er|taler|snakker) [alt] for (høj|højt)|[tal|snak] ikke så højt|lad være med at råbe|du larmer|[vær] [lidt] mere stille|<a_bit> lavere"

  - intent: slower
    unmistakable: true
    sentences:
      - "[[<can_you>] (spil|spille|tag det|tage det|kør)] [<a_bit>] (langsommere|roligere|mere roligt) [tempo]|ikke så (hurtigt|stærkt)|det går [alt] for (hurtigt|stærkt)|tag (det|den) (roligt|med ro)|rolig nu"
      - "[<can_you>] ((sænk|sænke) (tempoet|farten)|(sæt|sætte) (tempoet|farten) [lidt] ned|ned i tempo) [lidt]|giv os [lidt] [mere] tid [til at drikke]"

  - intent: faster
    unmistakable: true
    sentences:
      - "[[<can_you>] (spil|spille|tag det|tage det|kør)] [<a_bit>] hurtigere [tempo]|det går [alt] for langsomt|ikke så langsomt"
      - "[<can_you>] ((sæt|sætte) (tempoet|farten) [lidt] op|op i tempo|øg (tempoet|farten)) [lidt]|skynd dig [lidt]|[lidt] mere (fart|tempo) [på]|fart på|speed op"
