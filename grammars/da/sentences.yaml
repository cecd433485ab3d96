# What the table can say in Danish, as hassil templates of whole words. Model-written.
# `spoken` is heard and typed. `typed` and `keywords` are only typed; `among` may stand anywhere in `keywords`.

filler: øh|øhm|hm|okay|altså|nå|ja|nej|vent|for fanden

rules:
  how_many: hvor mange
  suit: hjerter|ruder|klør|spar
  deck: bunken|stakken|spillet
  left: tilbage|igen
  used: brugt|ude|gået|trukket|røget|spillet|taget
  surely: sgu|nok|bare|vel
  card:
    - "[en|et] [<suit>] ({number}|{noun}|{face})"
    - "{compound}"
  named_card: <card>|{definite}|{nickname}|{one}
  other: "[en|et] ({number:other}|{noun:other}|{face:other})"
  cards: "{plural}|{noun}|af {the_plural}"
  guessing:
    - jeg (gætter|satser|tipper) [<surely>] [på]
    - jeg (siger|vælger|prøver [med]|går med|går efter) [<surely>]
    - så (gætter|siger|vælger|prøver|satser|går) jeg [på|med]
    - (gætter|satser) på
    - jeg tror (det er|det bliver|på)
    - jeg gætter på det er
    - det må [<surely>] være
  taking: jeg tager [<surely>]|så tager jeg|jeg tror|er det|det er [<surely>]|det bliver|måske|hvad med
  instead: nej [vent]|vent|eller nej|[nej] jeg mener
  thanks: tak|måske|tror jeg|for fanden

typed_rules:
  left: mangler [vi|der] [at (se|trække)]|resterer|resterende|ubrugte|tilovers|til overs|ikke <used>
  used: brugte|væk|lagt|vendt|vist|kommet|haft|set|været|på bordet|ud|faldet|fremme|oppe|dukket op
  deck: kortbunken|kortspillet|dækket|kortene|stokken
  card:
    - "[en|et] [lille|ny|god gammel|rød|sort|heldig|frisk] ({number}|{noun}|{face}) [i <suit>|<suit>]"
    - (nummer|tallet|nr|kortet) {number}
    - "{number} er"
    - (lykketallet|mit lykketal|lucky) {number}
    - "[en|et] <suit> ({one}|{definite})"
  other: <suit> ({number:other}|{noun:other}|{face:other})
  cards: "{face}|{the_plural}|{number} (ere|er)|af {number}"
  is: (det|den|kortet|næste [kort]|det her|det næste [kort]) (er|bliver|kan være|må være)
  will: vil [gerne]|skal|må|kan|tør|vælger at|prøver at|har lyst til at|er nødt til at|bliver nødt til at
  to_guess: (gætte|tippe|satse|prøve|skyde) [på|med]|sige|vælge|gå (med|efter|på|for)|køre (med|på)|starte med|svare
  settles: kører|holder|går|lander|ender|hopper|lægger|starter|begynder|beslutter
  guesses:
    - (gætter|tipper|satser [alt|det hele]|prøver [lykken]|skyder|vædder|tror|håber|byder) [mig|os] [på|for|med]
    - <settles> [mig|os] [fast|all in|op|ned|ud] (på|for|med|til|efter|i)
    - (tager (chancen|en chance)|sætter (mine penge|alt)|har fidus) (på|med|til)
    - "[spiller (sikkert|safe) og] (siger|vælger|svarer|melder|foreslår)"
  guessing:
    - (jeg|vi) <guesses>
    - <settles> (jeg|vi) [mig|os] [fast|all in|op|ned|ud] (på|for|med|til|efter|i)
    - <guesses> (jeg|vi) [på|for|med|efter]
    - "[jeg|vi] <will> [jeg|vi] <to_guess>"
    - (går [all in] (med|efter|på)|prøver [med]|siger|vælger|kører [med|på]|skyder på|tror på|gæt [på]|prøv [med]|gætter|tipper [på])
    - "[jeg|vi] (tror|tipper|gætter|tænker|føler|vædder|satser|håber|siger|mener|skyder|regner med|er [ret] sikker|har en fornemmelse af|har på fornemmelsen|kan mærke) [på] [at] <is>"
    - "[jeg] (tror|tænker) [at] (jeg|vi) (<guesses>|tager|snupper|<will> <to_guess>)"
    - (lad os|lad mig) (<to_guess>|tage)
    - "[mit] [endelige|endeligt|sidste|første|andet|næste] (gæt|bud|svar|valg|forsøg) [er|bliver|må være]"
    - (svaret|gættet|buddet) (er|bliver)
    - (min mavefornemmelse|mavefornemmelsen) siger [mig] [[at] <is>]|det (lugter af|føles som|ligner)|all in på|sæt mig på|jeg er [ret|helt] sikker på|(tror|tænker|gætter) jeg [på] [at] <is>
    - (må|kan|kunne|bør) [det|den] (være|blive)
    - (det|den|det her|kortet) (må|kan|kunne|bør|burde|skal|er nødt til at) (være|blive)
    - "[jeg] (skifter|ændrer [det]) til"
    - mon [ikke] <is>
  taking: <is>|bliver det|er (kortet|den|næste kort)|(jeg|vi) (tager|snupper|napper)|(tager|snupper|napper) [jeg|vi]|[jeg] (tænker|føler [for])|tror [jeg]|giv mig|hvad siger du til|kom så|[jeg|vi] <will> [jeg|vi] tage
  instead: "[eller] (nej|vent|sorry|undskyld|hov|stop|glem det|forresten) [nej|vent|vent lidt] [jeg (mener|mente)|mener]|[jeg] (mener|mente)|rettelse|[nej] (skift|lav det om) til"
  thanks: (tror|tipper|gætter|siger|tænker|håber|vælger|prøver|satser|går|tager|mener) (jeg|vi) [på|med]|er mit [endelige|sidste] (svar|gæt|bud|valg)|endeligt svar|sidste bud|final answer|(bliver|er) det|det (bliver|er)|(må|skal) det (være|blive)|(for|til) mig|eller|eller noget|herfra|ikke sandt

intents:
  - intent: guess
    spoken:
      - <card> [<thanks>]
      - "{definite}|{nickname}"
      - <guessing> <named_card>
      - <taking> <card>
      - "[<guessing>] <other> <instead> <card>"
      - (nej vent|jeg mener) <card>
      - <card> ikke <other>
      - "{one} tak"
    typed:
      - (<card>|{definite}) <thanks>
      - <taking> {definite}
      - (<guessing> <named_card>|<taking> <card>) (<thanks>|ikke <other>)
      - <guessing> <named_card> (igen|en gang til)
      - <guessing> {plural}
      - jeg vil have en {noun}|jeg (tror|gætter på) [at] der (kommer|ligger) (en|et) ({noun}|{face})
      - "[<guessing>|<taking>] <other> <instead> [<other> <instead>] [<guessing>|<taking>] <named_card> [<thanks>]"
      - "[<guessing>|<taking>] ikke <other> (men|<instead>) [<guessing>|<taking>] <named_card>"
      - (rettelse|mener|skift til|lav det om til) <card>
      - (højere|lavere|over|under) (<guessing>|<taking>) <card>
    keywords:
      - (gætter|gætte|gæt|tipper|satser|satse|vædde|vædder) <card>
    among: jeg vi tror tænker at det den der er bliver på med vil skal må kan mit kortet næste være kommer til alt først

  - intent: guess
    doubt: everyday
    spoken:
      - "{article}|{one}"
      - <guessing> {article}

  - intent: guess
    doubt: cheer
    spoken: ["[det er] {cheer}"]

  - intent: correct
    spoken:
      - jeg (sagde|mente|gættede på) (<named_card>|{article}) [ikke <other>]
      - du hørte forkert jeg sagde <card>
    typed:
      - "[du hørte forkert|forkert] [jeg] (sagde|mente|skrev|gættede [på]|ville (sige|skrive)) <named_card> [ikke <other>]"
      - jeg (sagde|mente|skrev) ikke <other> (men|jeg (sagde|mente|skrev)) <card>
      - det var <card> jeg (sagde|mente)

  - intent: count_left
    spoken:
      - <how_many> <cards> [er|er der|har vi] [<left>] [i bunken]
      - <how_many> <cards> mangler [der|vi]
      - er der (flere|nogen|nogle) {plural} [<left>]
      - (nogen|flere) {plural} <left>
      - "{plural} tilbage"
      - (og|hvad med) ({plural}|{the_plural})
    typed:
      - <cards> <left> [i <deck>]
      - <how_many> {number} [er|er der|har vi] [<left>] [i <deck>]
    keywords:
      - (<how_many>|antal|antallet|tæl|hvor meget) <cards> [<left>]
      - <how_many> <left> <cards>
      - (<how_many>|er|har) <cards> <left> i spillet
      - (er|har|findes|ligger|nogen|nogle|flere|ingen|hvad|tjek) (<cards>;<left>)
      - (er|har|findes|ligger) (nogen|nogle|flere) <cards>
      - (er|har|findes|ligger) <cards> i <deck>
      - (mangler|resterer) ({plural}|{the_plural})
      - <cards> <how_many> [<left>]
      - (status|overblik) <cards>
    among: &counting >-
      er der det har vi du jeg mig os kan ved sige sig fortælle fortæl tjekke vide vil gerne på om som af i med for til nu endnu stadig
      stadigvæk var gange findes ligger blevet blev nogen nogle flere mange alle fire de en et bunken stakken kortbunken spil kort
      alt indtil videre allerede op skal komme kommer at trække stykker mere noget eller efterhånden

  - intent: count_used
    spoken:
      - <how_many> <cards> (er|er der|ligger) [blevet] <used>
      - <how_many> <cards> har (vi (haft|brugt|set|trukket)|der været|været)
      - er [alle] ({the_plural}|{plural}) <used>
    typed:
      - "{plural} <used>|brugte {plural}"
      - <how_many> {number} [er|er der|har vi] [blevet] <used>
      - <how_many> gange (er|har) [vi] (({definite}|<card>);<used>)
    keywords:
      - (<how_many>|antal|antallet|tæl) (<cards>;<used> [<used>])
      - (er|har|nogen|alle) ({plural}|{the_plural}|{definite}|{noun}) <used> [<used>]
      - (er|har) <used> [<used>] ({plural}|{the_plural})
      - (er|har) (<used>;(nogen|nogle|alle)) <cards>
      - <cards> <how_many> <used>
    among: *counting

  - intent: cards_left
    spoken:
      - <how_many> kort [er|er der|har vi] [<left>] [i bunken]
      - <how_many> kort mangler [der|vi]
      - hvor meget er der tilbage af bunken
    typed: [kort <left>, "<how_many> [er|er der|har vi] tilbage"]
    keywords:
      - (<how_many>|antal|antallet|hvor meget) (kort|af kortene) [<left>|<used>] [i spillet]
      - (<how_many>|hvor meget|hvor langt|hvor længe|meget) (<left>;<deck>)
      - hvor (stor|tyk) <deck>
      - (er|har) (kort <left>|flere kort [<left>]|<deck> [snart] tom)
      - <how_many> i <deck>
    among: *counting

  - intent: overview
    spoken:
      - hvad (er|er der|har vi) (tilbage|<used>) [i bunken]
      - hvilke kort (er|er der|har vi) (tilbage|<used>)
      - "[giv mig et] overblik|oversigt"
    keywords:
      - hvilke [kort|værdier] (<left>|<used> [<used>])
      - hvad for (kort|nogle kort|nogen kort) (<left>|<used>)
      - hvad (tilbage|brugt|trukket|på bordet|i bunken)
      - overblik|overblikket|oversigt|oversigten|vis (bordet|brættet|kortene|[de] brugte kort)
    among: er der det har vi du jeg mig os kan få giv vis en et som af i over nu blevet ligger bunken kortene indtil videre flest

  - intent: whose_turn
    spoken:
      - hvis tur [er det] [nu]
      - hvem (har tur|har turen|skal gætte|gætter|er den næste) [nu]
      - er det min tur [nu]
    typed:
      - tur|(min|din) tur|er det (mig|din tur|min tur igen|mig der (skal gætte|er på|gætter|har tur)|{player:other} tur)|skal jeg gætte
      - hvem (spiller|er på|skal|er efter mig|er det nu)
    keywords:
      - (hvem|hvis|hvems) (tur|turen|gætte|gætter|næste)
      - er (min|mig) tur
    among: &asking er var blev bliver på det der sin som skal har at til nu står for du ved kan sige mig os af denne runde gang den nye ny igen gætte blevet

  - intent: who_deals
    spoken:
      - hvem (er [det der er] (dealer|dealeren|giver)|har bunken|giver|deler ud|dealer) [nu]
    typed:
      - er (jeg|det mig der er|{player:other}) [stadig] dealer|dealer
    keywords:
      - hvem (dealer|dealeren|giver [kort]|give [kort]|giveren|kortgiver|deler [kort|kortene] [ud]|dele ud|deale|(har|holder|sidder med) (bunken|kortene|stakken))
    among: *asking

  - intent: score
    spoken:
      - "[hvad er] stillingen"
      - hvad står (det|der)
      - hvem (fører|vinder|har drukket mest|har flest point)
      - <how_many> (slurke|point) har (jeg|vi|{player})
    typed: [stilling|score|point|status, "hvordan (står det [til]|står vi|ligger vi|ligger jeg)|hvad står (den|vi)|hvordan går det med (pointene|stillingen)"]
    keywords:
      - stillingen|pointstillingen|scoren|pointene|pointtavlen|resultatet
      - (hvad|vis|giv|få) (stilling|score|status)
      - hvem (fører|vinder|vinde|nummer (et|1)|taber|foran|bagud|ligger (bedst|først|forrest|sidst)|(drukket;(mest|mindst))|(flest|færrest) (point|slurke|tåre))
      - (<how_many> (slurke|tåre|point)|hvor meget) (har|fået) [{player}] [drukket|fået]
    among: hvad hvordan er det der som har vi du jeg mig os alle kan må få giv vis sig sige læs op høre se i nu indtil videre til ser ud spillet alt blev var står ligger at med på min

  - intent: streak
    spoken:
      - <how_many> [forbiere|fejl|forkerte] [er der|har vi] i træk
      - <how_many> forbiere [er der|har vi]
    keywords:
      - <how_many> [forbiere|forbi|fejl|forkerte|forkert|missere] (i træk|i streg|i rap|på stribe)
      - <how_many> (forbiere|fejl|forkerte|missere)
      - (<how_many> [forbiere]|hvornår|hvor længe) (skifter dealer|ny dealer|dealerskifte|dealeren skifter)
      - streak|streaken|stimen|forbiere i træk
    among: hvad er det der har vi som nu til før inden igen bliver været haft gange gættet gæt ramt på

  - intent: repeat
    spoken:
      - gentag [det|lige]
      - kan du gentage [det]
      - hvad sagde du
      - sig det (igen|lige igen|en gang til)
      - en gang til
      - hvabehar
      - var det (højere eller lavere|over eller under)
    typed:
      - hvad var (det|det sidste|hintet|kortet|det for noget)|om igen|sig igen|sagde du (over|under|højere|lavere)|hvad var hintet igen|[sig det] en gang mere|det fik jeg ikke (fat i|med)|repeat|undskyld hvad|hvad behager|hvadbehager|hvabeha|hvad siger du
      - "[jeg] (hørte|fangede|fik) [det|dig] ikke [det|dig|fat i det] [hvad du sagde]|det (hørte|fangede) jeg ikke"
    keywords:
      - gentag|gentage|gentager
      - hvad (sagde du|du sagde|sagde dealeren|sagde den|blev der sagt)
      - (sig|sige|tag|tage) (det|den) (igen|om igen|en gang til)
      - over eller under|højere eller lavere|under eller over|lavere eller højere
    among: kan kunne vil gider du det var sagde sidste hintet for noget nu igen en gang til være sød at hørte ikke jeg

  - intent: rules
    spoken:
      - "[hvad er|forklar] reglerne"
      - er (es|esset) (højt eller lavt|højest|lavest|højt|lavt)
      - hvordan spiller (vi|man)
    keywords:
      - regler|reglerne|spillereglerne
      - (er|tæller) (es|esset|esser) (højt|højest|høj|høje|lavt|lavest|lav|lave|1 eller 14)
      - hvordan (spiller|spilles|virker|fungerer) (vi|man|det her|spillet)
      - hvad går (spillet|det) ud på
    among: hvad hvordan hvilke er var kan du vi jeg mig os få høre sig læs op forklar forklare igen med spiller i det spillet her eller lavt lavest lav lave højt

  - intent: help
    spoken:
      - hvad kan (jeg|vi|man) sige
      - hjælp
    typed:
      - help|kommandoer|hvad kan (jeg|vi|man) (skrive|spørge om|gøre|sige til dig)|hvad (kan|forstår) du
      - hvilke kommandoer (findes [der]|er der|har du|kan jeg bruge)|[jeg] har brug for hjælp

  - intent: advice
    spoken:
      - giv mig et (tip|hint|råd)
      - "[et] (tip|hint)"
      - hvad (skal|bør|burde) jeg gætte [på]
      - hvad er (chancen|oddsene|bedst)
    typed: ["(hjælp|kan du hjælpe) mig [lidt] [med at (gætte|vælge)]", hvad (anbefaler|foreslår) du]
    keywords:
      - (giv|give|få|har|brug for|have|nogen|nogle) (tip|tips|hint|råd|forslag|fif)
      - råd|tips|odds|oddsene|oddset|sandsynligheden
      - (hvad|hvilket kort|hvilken værdi) (bør|skal|burde|ville|betale|anbefaler) (svare|gætte|tippe|vælge|satse|gættet|valgt|gå med|gå efter|prøve)
      - (hvad|hvilket kort) (bør|burde|ville|skal) (sige|sagt)
      - (hvad|hvilket kort) (bør|burde) tage
      - hvad [bedst] betale sig
      - (hvad|hvilket kort|hvilken værdi) (klogest|klogt|smartest|smart|sandsynligt|sandsynlige|chancen|chancerne|chancer|størst chance|bedst at (gætte|sige)|bedste (gæt|bud|valg|træk|odds))
    among: hvad er har jeg vi du man mig os kan må vil et en nogen noget lille godt gode på at det sig nu gætte sige vælge mest mine mit synes have her for til der tror

  - intent: "yes"
    spoken:
      - (ja|jo|jep|jeps) [tak|da]
      - nemlig|præcis
      - "[det er] (rigtigt|korrekt)"
    typed: [jup|yes|yep|y|ja ja|jaja|netop|det passer|det stemmer|ja (gerne|det gør jeg)]

  - intent: "yes"
    awaiting: [answer, new_game]
    typed: [ok|okay|fint|gerne|klart|selvfølgelig|kør|gør det]

  - intent: "no"
    spoken:
      - (nej|niks|næ) [tak]
      - annuller
      - "[det er] forkert"
    typed: ["nope|no|n|næh|nix|nej nej|afbryd|glem det|det passer ikke|[det er] ikke rigtigt"]

  - intent: undo
    spoken:
      - fortryd [det|sidste gæt]
      - jeg fortryder
      - gå tilbage
      - du hørte forkert
      - tag det tilbage
    typed:
      - lav (det|den) [sidste] om|gå en tilbage|du hørte helt forkert
      - undo|tilbage|det var ikke det jeg (sagde|mente)|det sagde jeg ikke|[jeg] (skrev|trykkede|tastede|sagde) forkert|forkert (kort|gæt|tal)
      - du (misforstod|hørte mig forkert|har hørt forkert|hørte galt) [mig]
      - (kan (vi|du|jeg) gå|vi går) [et (skridt|trin|træk)] tilbage|[gå] et (skridt|trin|træk) tilbage|gå tilbage et (skridt|trin|træk)
      - "[jeg] (tager|trækker) (det|den) (tilbage|i mig igen)|(kan|må) jeg tage (det|den) (tilbage|om)|spol tilbage"
    keywords:
      - fortryd|fortryde
      - (tag|træk|trække) ((gættet|gæt|trækket|sidste);tilbage)
      - (slet|fjern|fortryder|annuller|annullere) (sidste|forrige|gæt|gættet)
    among: jeg vi du kan vil gerne må få lad os mig det den sidste forrige seneste mit gæt gættet træk trækket kort kortet der hørte forkert

  - intent: pause
    spoken:
      - pause|stop
      - vi (holder|tager) [lige] [en] pause
      - (kan vi holde|hold) [en] pause
      - (pause|stop) spillet
    typed:
      - timeout|time out|sæt spillet i bero|stop (lidt|en halv|et øjeblik|engang)|vi stopper lidt
    keywords: ["[{amount:other} (minut|minutter|minutters|min)] (pause|pauser|drikkepause|tissepause|rygepause)"]
    among: vi jeg du kan skal må vil lad os tag tage tager hold holde holder trænger til har brug have få en lille kort lidt sæt sætte sætter spillet det på tid for nu her med ikke er der i

  - intent: resume
    spoken:
      - fortsæt [spillet]
      - vi fortsætter
      - så fortsætter vi
      - (spil|vi spiller) videre
    typed:
      - resume|videre|start igen|vi er (klar|tilbage) [igen]|er vi klar igen|så spiller vi igen|pausen er (slut|forbi|ovre)|(færdig med|slut med|afslut) pausen
    keywords:
      - fortsæt|fortsætte|fortsætter|genoptag
      - (spil|spille|spiller|kør|kører|køre|komme) videre
    among: vi du kan skal vil lad os er klar at spille spillet med nu igen

  - intent: join
    typed:
      - "[kan du|kan vi|vi] (tilføj|tilføje|tilføjer) [en ny spiller] {name} [til spillet|som spiller]"
      - "{name} (er|vil være|vil gerne være|skal være|vil spille|spiller|hopper) med [i spillet|på spillet]"
      - (ny spiller|tilmeld) {name}|tag {name} med

  - intent: leave
    spoken:
      - fjern {player} [fra spillet]
      - "{player} (er ude af spillet|går hjem|stopper)"
    typed:
      - "[kan du|kan vi] (fjern|fjerne|slet) [spiller] {player} [fra spillet]|tag {player} ud [af spillet]"
      - "{player} (trækker sig|står af|forlader spillet|er ikke med (længere|mere)|spiller ikke [med] (mere|længere))"

  - intent: skip
    spoken:
      - spring {player} over
      - "{player} sidder over"
    typed:
      - "[kan (du|vi)|vi] (springe|springer|hop) {player} over|(spring over|hop over|skip) {player}|{player} (står|springer) over"
      - spring over|jeg (sidder|står|springer) over|pas

  - intent: cap
    spoken:
      - (maks|højst|maksimalt) {amount} (slurk|slurke|point)
      - (sæt|sænk) (loftet|grænsen) til {amount}
    typed:
      - "[kan (du|vi)] [sæt|sætte|sænk|sænke] [et] (loft|loftet|grænse|grænsen|maks|max|maksimalt|cap) [til|på|ned til] {amount} [slurk|slurke|tåre|point]"
      - (ikke mere end|højst) {amount} (slurk|slurke|tåre|point)

  - intent: new_game
    spoken:
      - nyt spil|ny runde
      - start (forfra|et nyt spil)
    keywords:
      - nyt spil|ny (runde|bunke)|genstart|restart
      - (start|starte|starter|begynd|begynde|begynder) (forfra|på ny)
    among: vi kan skal vil lad os tage tager have start starte starter spille spiller et en spillet

  - intent: rematch
    spoken: [omkamp|revanche|spil igen|en runde til]
    typed: ["[vi tager|vi vil have|jeg vil have] [en] (omkamp|revanche|rematch)|(vi spiller|lad os spille) (igen|en gang til)|et spil (til|mere)|en runde mere"]

  - intent: rematch
    awaiting: [new_game]
    doubt: everyday
    spoken: [en gang til]

  - intent: quit
    spoken:
      - afslut [spillet]
      - vi (stopper nu|afslutter|slutter nu)
    typed:
      - quit|exit|slut|(kan vi|lad os|vi vil|jeg vil) (afslutte|slutte) [spillet]|(stopper|slutter) vi|vi (stopper|slutter) [her|for i (aften|dag)]|vi afslutter spillet

  - intent: louder
    spoken: ["skru op [for lyden]", tal højere]
    typed: ["kan du (skrue op [for lyden]|tale højere|snakke højere)|højere (lyd|volumen)|volumen op|skru lyden op|snak højere"]

  - intent: quieter
    spoken: ["skru ned [for lyden]", tal lavere]
    typed: ["kan du (skrue ned [for lyden]|tale lavere|snakke lavere)|lavere (lyd|volumen)|volumen ned|skru lyden ned|dæmp lyden|snak lavere"]

  - intent: higher
    awaiting: [verdict]
    spoken: ["[det er|den er|kortet er] (højere|over)|op"]
    typed: ["[forkert|forbi] (over|højere|opad) [end <other>|<other>]"]

  - intent: lower
    awaiting: [verdict]
    spoken: ["[det er|den er|kortet er] (lavere|under)|ned"]
    typed: ["[forkert|forbi] (under|lavere|nedad) [end <other>|<other>]"]

  - intent: right
    awaiting: [verdict]
    spoken: ["[det er|det var|helt] (rigtigt|korrekt)|ramt"]

  - intent: wrong
    awaiting: [verdict]
    spoken: ["[det er|det var] (forkert|forbi)"]

  - intent: card
    awaiting: [verdict, card]
    spoken:
      - "[forkert|forbi] (det var|kortet var|kortet er) <named_card>"
      - (forkert|forbi) <card>

  - intent: guess
    detail: instead
    spoken: ["(nej [vent]|vent|jeg mener) <card>|ikke <other> men <card>|<card> ikke <other>"]

  - intent: correct
    detail: instead
    spoken: ["ikke <other> <card>"]

  - intent: repeat
    detail: turn
    spoken: ["hva|hvad|hallo|hørte du [mig]"]

  - intent: repeat
    detail: hint
    spoken: ["[var det] (højere eller lavere|over eller under)"]

  - intent: rules
    detail: ace
    spoken: ["er (es|esset) (højt eller lavt|højest|lavest|højt|lavt)"]

  - intent: last_turn
    spoken: ["hvad skete der"]

  - intent: last_turn
    detail: drinker
    spoken: ["hvem (drikker|skal drikke)|hvor meget skal jeg drikke|<how_many> slurke"]

  - intent: last_turn
    detail: last_card
    spoken: ["hvad var det sidste kort"]

  - intent: count_range
    detail: above
    spoken: ["<how_many> [kort] er [der] over <card>"]

  - intent: count_range
    detail: below
    spoken: ["<how_many> [kort] er [der] under <card>"]

  - intent: streak
    detail: change
    spoken: ["hvornår skifter vi dealer"]

  - intent: score
    detail: evening
    spoken: ["hvad er stillingen for [hele] aftenen"]

  - intent: pause
    detail: brief
    spoken: ["vent [lige] lidt"]

  - intent: resume
    spoken: ["kør på|videre"]

  - intent: skip
    detail: away
    spoken: ["{player} er på toilettet"]

  - intent: join
    detail: back
    spoken: ["{player} er tilbage"]

  - intent: hand_deck
    spoken: ["giv bunken til {player}"]

  - intent: slower
    spoken: ["langsommere"]

  - intent: faster
    spoken: ["hurtigere"]

  - intent: variant
    detail: kind_dealer
    spoken: ["flink dealer"]

  - intent: variant
    detail: blind
    spoken: ["spil i blinde"]

  - intent: variant
    detail: sprint
    spoken: ["spil med slutspurt"]

  - intent: variant
    detail: points
    spoken: ["spil om point"]

  - intent: variant
    detail: social
    spoken: ["spil med fællesskål"]

  - intent: variant
    detail: drawn_dealer
    spoken: ["træk lod om dealer"]

  - intent: variant
    detail: dry
    spoken: ["{player} spiller uden alkohol"]

  - intent: pronounce
    typed: ["{player} udtales {spoken_as}"]
