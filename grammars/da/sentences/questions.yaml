# Questions, which never spend a guess.

# Small words that may stand anywhere in a question.
among: er det der du vi kan ved igen stadig stadigvæk endnu snart være efterhånden

rules:
  how_many: hvor mange
  cards: "{plural}|{noun}|{face}|[af] {the_plural}|{number} ere|{digit} er|af {number}"
  left: tilbage|mangler [vi|der] [at (se|trække)]|resterer|resterende|ubrugte|tilovers|til overs|ikke <used>
  gone: brugt|brugte|gået|trukket|røget|spillet|taget|væk|lagt|vendt|vist|kommet|haft|set|været|på bordet|ud|faldet|fremme|oppe|dukket op
  used: ude|<gone>
  who: hvem [af os] [(er|var) det der]
  someone: jeg|vi|han|hun|dealeren|{player:other}
  tonight: (for|over) [hele] aftenen|hele aftenen|i aften|i alt|samlet|sammenlagt|(for|over) alle (runder|spil)
  which: hvad|hvilket (kort|tal)|hvilken værdi
  ace_is: højt|højest|høj|høje|lavt|lavest|lav|lave|{one:other}|{article:other}|{number:other}|{nickname:other}|en {noun:other}|(<higher>|<lower>) [end] <other>
  range: <how_many> [kort] [er|er der|har vi|ligger der] [tilbage]|hvad (er|er der|har vi|ligger der) [tilbage]

intents:
  - intent: count_left
    unmistakable: true
    sentences:
      - <how_many> (<cards>|{number}) [er|er der|har vi|findes der] [<left>|igen] [i (<deck>|spillet)]
      - er der (flere|nogen|nogle|stadig) <cards> [<left>|igen]
      - "[nogen|flere] <cards> <left> [i <deck>]|{plural} igen"
      - (og|hvad med|hvordan (ser det ud|står det til) med) ({plural}|{the_plural})
      - er alle [fire] ({the_plural}|{plural}) ude|er {the_plural} (ude|væk) alle sammen|er vi løbet tør for <cards>|er det slut med <cards>
      - (nogen|flere) {plural}|kan der (komme|være (flere|nogen)) (<cards>|<a> ({noun}|{face}))
      - how many {borrowed_plural} [are] [left]
    keywords:
      - (<how_many>|antal|antallet|tæl|hvor meget) <cards> [<left>]
      - <how_many> <left> <cards>
      - (<how_many>|er|har) <cards> <left> i spillet
      - (er|har|findes|ligger|nogen|nogle|flere|ingen|hvad|tjek) (<cards>;<left>)
      - (er|har|findes|ligger) (nogen|nogle|flere|stadig) <cards>
      - (er|har|findes|ligger) <cards> i <deck>
      - (mangler|resterer) ({plural}|{the_plural})|(status|overblik) <cards>
      - <cards> <how_many> [<left>]
    among: &counting >-
      er der det har vi du jeg mig os kan ved sige sig fortælle fortæl tjekke vide vil på om som af i med for til endnu stadig
      stadigvæk var gange findes ligger blevet blev nogen nogle flere mange alle fire de en et bunken stakken kortbunken spil kort
      alt indtil videre allerede op skal komme kommer at trække stykker mere noget eller efterhånden igen

  - intent: count_used
    unmistakable: true
    sentences:
      - <how_many> (<cards>|{number}) [er|er der|ligger|har [vi|der]] [blevet] <used>
      - er ({the_plural}|{plural}) <used>|er alle ({the_plural}|{plural}) <gone>
      - "{plural} <used>|brugte {plural}"
      - <how_many> gange (er|har) [vi] (({definite}|<card>);<used> [<used>])
      - how many {borrowed_plural} [are] (gone|out)
    keywords:
      - (<how_many>|antal|antallet|tæl) (<cards>;<used> [<used>])
      - (er|har|nogen|alle) ({plural}|{the_plural}|{definite}|{noun}) <used> [<used>]
      - (er|har) <used> [<used>] ({plural}|{the_plural}|{noun})
      - (er|har) (<used>;(nogen|nogle|alle)) <cards>
      - (har vi|har der|er der) <used> <a> {face}
      - <cards> <how_many> <used>
    among: *counting

  - intent: count_range
    detail: above
    unmistakable: true
    sentences: [<range> <higher> <card>]
    keywords: ["(<how_many>|hvor meget|hvad|hvilke|(er|findes) der (noget|nogen|flest|mange|meget|kort)) [<left>] (<higher> [eller <lower>]|større) [end] (<card>|{definite}) [<left>]"]
    among: *counting

  - intent: count_range
    detail: below
    unmistakable: true
    sentences: [<range> <lower> <card>]
    keywords: ["(<how_many>|hvor meget|hvad|hvilke|(er|findes) der (noget|nogen|flest|mange|meget|kort)) [<left>] (<lower>|mindre) [end] (<card>|{definite}) [<left>]"]
    among: *counting

  - intent: cards_left
    unmistakable: true
    sentences:
      - <how_many> kort [er|er der|har vi] [<left>|igen] [i (<deck>|spillet)]
      - (<how_many>|hvor meget|hvor længe|hvor langt|hvor lang tid) ([er|er der|har vi] (tilbage|igen)|mangler (vi|der)) [(af|i) (<deck>|spillet)]|kort <left>
      - er vi halvvejs|[er (vi|spillet|<deck>)] (snart|ved at være) (færdig|færdige|færdigt|slut|igennem [<deck>])|hvor langt er vi [nået|kommet] [i <deck>]|nærmer vi os slutningen
      - er der (meget|mange|langt|længe) (tilbage|igen)|er det [det] sidste kort|hvornår er (vi færdige|<deck> tom)|<how_many> runder [er der] tilbage
    keywords:
      - (<how_many>|antal|antallet|hvor meget) (kort|af kortene) [<left>|<used>] [i spillet]
      - (<how_many>|hvor meget|hvor langt|hvor længe|meget) (<left>;<deck>)
      - hvor (stor|tyk) <deck>
      - (er|har) (kort <left>|flere kort [<left>]|<deck> [snart|ved at være] tom)
      - <how_many> i <deck>
    among: *counting

  - intent: overview
    unmistakable: true
    sentences:
      - (hvad|hvilke kort) (er|er der|har vi|har der) (<left>|<used>) [i <deck>]
      - "[giv mig et] overblik|oversigt|hvad kan (det|kortet) være|hvilke (kort|tal|værdier) er mulige|hvad mangler vi"
    keywords:
      - hvilke [kort|værdier|tal] (<left>|<used> [<used>])
      - hvad for (kort|nogle kort|nogen kort) (<left>|<used>)
      - hvad (tilbage|brugt|trukket|gået|ude|på bordet|i <deck>)
      - overblik|overblikket|oversigt|oversigten|(vis|læs) (bordet|brættet|kortene|[de] brugte kort)|hvordan ser (bordet|brættet|<deck>) ud
    among: er der det har vi du jeg mig os kan må få giv give vis sig sige læs læse remse rems op en et som af i over blevet ligger bunken kortene indtil videre stadig været

  - intent: whose_turn
    sentences:
      - (hvis|hvem sin) tur [er det]|hvem ([er det] nu|er efter mig|er vi (nået|kommet) til)
      - <who> (har (tur|turen)|skal [gætte]|gætter|spiller|er [den] næste|er på|står for tur|starter|begynder)
      - er det (min|din|{player_s:other}|{player:other} [sin]) tur [igen]|er det (mig|{player:other})|skal jeg gætte
      - er det (mig|{player:other}) der (skal [gætte]|er på|gætter|har tur|er [den] næste)|whose turn [is it]
    keywords:
      - (hvem|hvis|hvems) (tur|turen|gætte|gætter|næste)
      - er (min|mig) tur
    among: &asking er var blev bliver på det der sin som skal har at til står for du ved kan sige mig os af denne runde gang den nye ny igen gætte blevet stadig

  - intent: whose_turn
    doubt: everyday
    sentences: ["[min|din] tur"]

  - intent: who_deals
    unmistakable: true
    sentences:
      - <who> (er (dealer|dealeren|giver)|har <deck>|giver|deler ud|dealer) [nu]
      - er (jeg|det (mig|{player:other}) der er|{player:other}) [stadig|stadigvæk] dealer [endnu|stadig]
      - er det [stadig] (mig|{player:other}) der (dealer|deler ud|giver|har <deck>|er dealer)
    keywords:
      - hvem (dealer|dealeren|giver [kort]|give [kort]|giveren|kortgiver|deler [kort|kortene] [ud]|dele ud|deale|(har|holder|sidder med) <deck>)|hvis tur (være dealer|deale|give|dele ud)
    among: *asking

  - intent: who_deals
    doubt: everyday
    sentences: [dealer]

  - intent: last_turn
    sentences: ["hvad skete der|hvad blev (det [til]|resultatet)|ramte <someone> [rigtigt|forbi]|(var det|gættede <someone>) rigtigt|havde <someone> ret|hvordan gik (det|sidste tur)"]

  - intent: last_turn
    detail: drinker
    unmistakable: true
    sentences:
      - <who> (drikker|(skal|skulle) drikke|drak|fik (slurkene|tårene|pointene)|(tabte|vandt) (den|runden)) [og (hvor meget|<how_many>)]
      - (hvor meget|<how_many> [slurke|tåre]) ((skal|skulle) <someone> (drikke|tage|have)|drikker <someone>)|hvad skal <someone> drikke
      - (hvor meget|<how_many> [<sips>]) (blev det [til]|bliver det|fik <someone>) [[til] (mig|{player:other})]|<how_many> ((slurke|tåre) [var det|er det|sagde du|til (mig|{player:other})]|var det)
      - skal <someone> drikke|er det (mig|{player:other}) der (drikker|skal drikke)|drikker jeg

  - intent: last_turn
    detail: last_card
    unmistakable: true
    sentences:
      - hvad (var|blev) [det] (kortet|(forrige|sidste) kort) [igen]|hvad var (det rigtige (svar|kort)|svaret|facit)|hvad var (det|den) [for et kort|for en]
      - (hvilket|hvad for et) kort (var det|blev det|kom [sidst]|havde (vi|du)) [igen|sidst]|(forrige|sidste) kort|hvad kom [der] sidst

  - intent: score
    unmistakable: true
    sentences:
      - "[hvad er] stillingen|hvad står (det|der|den|vi)|hvordan (står det [til]|står vi|ligger (vi|jeg|{player})|går det med (pointene|stillingen))|what's the score"
      - <who> (fører|vinder|taber|har drukket mest|har flest point|er mest fuld)|(fører|vinder|taber) jeg
      - (<how_many> <sips>|hvor meget) har (jeg|vi|{player}) [drukket|fået|taget]|(hvad|hvor meget|<how_many>) (ligger|står|er) (jeg|{player}) [oppe] på
      - <how_many> har (jeg|{player}) [drukket|fået]
    keywords:
      - stillingen|pointstillingen|scoren|pointene|pointtavlen|resultatet
      - (hvad|vis|giv|få) (stilling|score|status)
      - hvem (fører|vinder|vinde|nummer (et|{digit:other})|taber|foran|bagud|ligger (bedst|først|forrest|sidst|dårligst)|(drukket;(mest|mindst))|[fået] (flest|færrest) <sips>)
      - (<how_many> <sips>|hvor meget) (har|fået) [{player}] [drukket|fået]
    among: hvad hvordan er det der som har vi du jeg mig os alle kan må få giv give vis sig sige læs læse op høre se i indtil videre til ser ud spillet alt blev var står ligger at med på min af

  - intent: score
    doubt: everyday
    sentences: [stilling|score|point|status]

  - intent: score
    detail: evening
    unmistakable: true
    sentences:
      - ([hvad er] stillingen|<who> (fører|vinder|vandt|tabte|har drukket (mest|mindst)|har flest <sips>)) <tonight>
      - (<how_many> <sips>|hvor meget) har (jeg|vi|{player}) [drukket|fået|taget] <tonight>
      - "[hvad er] (totalen|[den] samlede stilling|aftenens (stilling|total|resultat))"

  - intent: score
    detail: winner
    sentences: ["hvem (vandt|har vundet|(blev|er) vinderen) [spillet]|vandt (jeg|{player:other})"]

  - intent: score
    detail: loser
    sentences: ["hvem (tabte|har tabt|(blev|er) taberen|drak mest) [spillet]|tabte (jeg|{player:other})"]

  - intent: records
    sentences: ["[hvad er|vis|læs] [bordets] (rekorden|rekorderne|rekorder)|hvem har (rekorden|rekorderne)|hvilke rekorder har vi"]

  - intent: streak
    unmistakable: true
    sentences: ["<how_many> ([forbiere|fejl|forkerte] [er der|har vi] i træk|(forbiere|forkerte) [er der|har vi])|(er|var) det ({amount:other}|første|anden) ((forbier|forbiere|forkerte) [i træk]|i træk)"]
    keywords:
      - <how_many> [forbiere|forbi|fejl|forkerte|forkert|missere] (i træk|i streg|i rap|på stribe)
      - <how_many> (forbiere|fejl|forkerte|missere)
      - streak|streaken|stimen|forbiere i træk
    among: &missing hvad er det der har vi jeg du som til før inden igen bliver været haft gange gættet gæt ramt på oppe skal må kan mere flere mangler

  - intent: streak
    detail: change
    unmistakable: true
    sentences: ["hvornår skifter vi dealer|hvornår (slipper jeg [for at være dealer]|er jeg (fri|færdig som dealer))"]
    keywords:
      - (<how_many> [forbiere|fejl|forkerte|runder]|hvornår|hvor længe) ((skifter|skifte|bytter|ny) dealer|dealerskifte|dealeren (skifter|slipper|fri)|[{player:other}] (slipper|fri))
      - <how_many> (forbiere|fejl|forkerte) (mangler (jeg|dealeren|{player:other})|skal der til)
      - (hvornår|<how_many>) (give|giver|sende|sender|går) <deck> videre|hvor længe (jeg|{player:other}) [være] dealer
    among: *missing

  - intent: repeat
    unmistakable: true
    sentences:
      - gentag [det]|kan du gentage [det]|hvad (sagde|siger) du|sig [det] (igen|en gang (til|mere))|en gang (til|mere)|om igen|repeat
      - hvabehar|hvad behager|hvad for noget|sagde du noget|hvad var (det sidste|det for noget|det du sagde)|det (hørte|fangede) jeg ikke|det fik jeg ikke (fat i|med)
      - "[jeg] (hørte|fangede|fik) [det|dig] ikke [det|dig|fat i det] [hvad du sagde]"
    keywords:
      - gentag|gentage|gentager
      - hvad (sagde du|du sagde|sagde dealeren|sagde den|blev der sagt)
      - (sig|sige|tag|tage) (det|den) (igen|om igen|en gang til)
    among: kan kunne vil gider du det var sagde sidste for noget igen en gang til være sød at hørte ikke jeg

  - intent: repeat
    detail: hint
    unmistakable: true
    sentences:
      - "[var det|er det|sagde du|skal jeg] ((<higher>|op) eller (<lower>|ned)|(<lower>|ned) eller (<higher>|op)) [sagde du|igen|var det|[end] <other>]"
      - (var det|sagde du|hvad) (<higher>|<lower>) [[end] <other>]|(hvad var|gentag|kan du gentage) hintet [igen]|hvad (gættede|sagde) jeg [på] [først]

  - intent: repeat
    detail: turn
    sentences: ["(hørte|hører) du [mig|det|efter|hvad jeg sagde|ikke]|kan du høre mig|(fik|fangede) du (det|den) [med]|er du (der|vågen)|hvor (var|er) vi [nået til|henne]|hvor kom vi til"]

  - intent: repeat
    detail: turn
    doubt: everyday
    sentences: [hvad|hva|hallo|undskyld|hallo dealer]

  - intent: rules
    unmistakable: true
    sentences: ["[hvad er|forklar] reglerne|hvordan spiller (vi|man)|<how_many> (forsøg|gæt|chancer) (har|får) (jeg|man|vi)|hvordan var det (det|spillet) (virkede|fungerede)"]
    keywords:
      - regler|reglerne|spillereglerne
      - hvordan (spiller|spilles|virker|fungerer) (vi|man|det [her]|spillet)
      - hvad går (spillet|det) ud på|forklar spillet|hvad sker der (hvis|når) (jeg|man|vi) (rammer [rigtigt|forbi]|gætter (forkert|rigtigt)) [i (første|andet) [forsøg]]
    among: &explaining hvad hvordan hvilke er var kan du vi jeg mig os få høre sig sige læs læse op forklar forklare igen med spiller i det spillet her tage

  - intent: rules
    detail: ace
    unmistakable: true
    sentences:
      - "[er] (es|esset) (højt eller lavt|højest eller lavest|lavt eller højt)|er (es|esset) (højest|lavest|højt|lavt)"
    keywords:
      - (er|tæller|gælder) (es|esset|esser) [som|for] <ace_is> [eller <ace_is>]
      - (hvad|hvor meget) (er (es|esset) [værd]|tæller (es|esset) [som|for])|(hvad|hvilket kort) er (højest|lavest)|slår (es|esset) (konge|kongen)
    among: *explaining

  - intent: help
    sentences:
      - hjælp|help|kommandoer|[jeg] har brug for hjælp|hvad (kan|forstår) du [gøre|svare på]|[hjælp] hvad (gør jeg|skal jeg gøre)|hvad skal (jeg|man) sige til dig
      - hvad kan (jeg|vi|man) (sige|skrive|spørge [dig] om|gøre|sige til dig)|hvordan (bruger (jeg|vi|man) dig|(virker|fungerer) du)
      - hvilke kommandoer (findes [der]|er der|har du|kan (jeg|vi) bruge)

  - intent: advice
    unmistakable: true
    sentences:
      - giv mig (et (tip|hint|råd)|lidt hjælp)|[et] (tip|hint)|har du et [godt] bud
      - hvad (skal|bør|burde) jeg gætte [på]|hvad er (chancen|oddsene|bedst|det bedste)|hvad gætter (man|jeg) [på]
      - (hjælp|kan du hjælpe) mig [lidt] [med at (gætte|vælge)]|hvad (anbefaler|foreslår|tror) du
      - (hvad|hvilket kort|hvilke kort|hvilken værdi) (er der|har vi) (flest|mest) [tilbage] af [tilbage]
    keywords:
      - (giv|give|få|har|brug for|have|nogen|nogle) (tip|tips|hint|råd|forslag|fif)
      - råd|tips|odds|oddsene|oddset|sandsynligheden
      - <which> (bør|skal|burde|ville|betale|anbefaler) (svare|gætte|tippe|vælge|satse|gættet|valgt|gå med|gå efter|prøve)
      - <which> ((bør|burde|ville|skal) (sige|sagt)|(bør|burde|skal) tage|ville du (tage|gøre))|hvad [bedst] betale sig
      - <which> (klogest|klogt|smartest|smart|sikrest|sandsynligt|sandsynlige|chancen|chancerne|chancer|størst chance|bedst at (gætte|sige)|bedste (gæt|bud|valg|træk|odds))
    among: hvad er har jeg vi du man mig os kan må vil et en nogen noget lille gode på at det sig gætte sige vælge mest mine mit synes have her for til der tror
