# What the table can say in Norwegian, as hassil templates of whole words. Model-written.
# `spoken` is heard and typed. `typed` and `keywords` are only typed; `among` may stand anywhere in `keywords`.

filler: eh|øh|hm|ok|altså|vel|ja|nei|vent|faen

rules:
  i: jeg|eg|æ|je
  think: tror|trur
  say: sier|seier
  not: ikke|ikkje
  what: hva|kva|ka
  who: hvem|kven|kem
  how_many: (hvor|kor) mange
  suit: hjerter|ruter|kløver|spar
  deck: stokken|kortstokken|bunken
  game: spillet|spelet|leken
  left: igjen|att|tilbake
  used: brukt|ute|gått|tatt|trukket|spilt
  card:
    - "[en|ein|ei|et] [<suit>] ({number}|{noun}|{face})"
    - "{compound}"
  named_card: <card>|{definite}|[en|ei|et] {nickname}|{one}
  other: "[en|ei|et] ({number:other}|{noun:other}|{face:other})"
  plural: "{plural}|{unchanged_plural}"
  cards: "<plural>|{noun}|av {the_plural}"
  guess_verb: gjetter [på]|tipper [på]|<say>|satser på|går for|velger|prøver [på|med]
  guessing:
    - <i> <guess_verb>
    - da (gjetter|tipper|<say>|velger|prøver) <i> [på]
    - da (går <i> for|satser <i> på)
    - (gjetter|tipper|satser) [på]
    - <i> <think> (det er|det blir|på)
    - <i> tipper det er
    - det må være
  taking: <i> tar|da tar <i>|<i> <think>|er det|det er|det blir|kanskje|hva med
  instead: nei [vent|forresten]|vent|eller (nei|forresten)|[nei] <i> mener
  thanks: takk|da|kanskje|<think> <i>|tipper <i>

typed_rules:
  left: igjen å (ta|trekke|spille)|inne|gjenstår|gjenstående|resterende|mangler|ubrukt|ubrukte|<not> <used>
  used: brukte|borte|vekk|lagt|snudd|vist|kommet|røket|ryki|hatt|sett|vært|dratt|oppbrukt|på bordet|ut|dukket opp|gikk|fremme|framme
  deck: kortbunken|haugen|kortene
  card:
    - "[en|ei|et] [liten|lita|lite|ny|god gammel|rød|svart|sort|heldig] ({number}|{noun}|{face}) [i <suit>|<suit>]"
    - (nummer|tallet|nr|kortet) {number}
    - "{one:other} {face}"
    - "{number} er"
    - (lykketallet|lykketall|lucky) [mitt] {number}
    - "[en|ei|et] <suit> ({one}|{definite})"
  other: <suit> ({number:other}|{noun:other}|{face:other})
  cards: "{face}|{the_plural}|{number} (ere|er)|av {number}"
  is: (det|den|kortet|neste [kort]|dette|denne|det neste [kortet]) (er|blir|kan være|må være|kommer til å (være|bli)|kommer|ligger)
  will: vil|skal|må|kan|får|tør|tenker å|velger å|prøver å|kommer til å|har lyst til å|er nødt til å
  to_guess: (gjette|tippe|satse|prøve [meg]|gamble) [på|med]|si|velge|gå (for|på|med)|kjøre [på]|starte med|svare
  how_many: hvordan mange
  settles: lander|ender|legger|holder|står|går|starter|begynner|åpner|bestemmer
  guesses:
    - (gjetter|tipper|satser [alt]|prøver [lykken]|gambler|vedder|sjanser|kjører [på]|tror|håper) [meg|oss] [på|for|med]
    - <settles> [meg|oss] [opp|ned|fast|en knapp|all in] (på|for|med|til)
    - (tar (sjansen|en sjanse)|setter (pengene [mine]|alt)|har (troa|trua|troen|tro)) (på|med)
    - "[(kjører|spiller) (safe|trygt) og] (sier|velger [meg]|svarer|melder|foreslår)"
  guessing:
    - (<i>|vi) <guesses> [<i>|det blir]
    - <settles> (<i>|vi) [meg|oss] [opp|ned|all in] (på|for|med|til)
    - (<guesses>|prøver meg) (<i>|vi) [meg|oss] [på|for|med]
    - "[<i>|vi] <will> [<i>|vi] [nesten] <to_guess>"
    - (går for|går på|prøver [meg] [på|med]|sier|velger|kjører [på]|sjanser på|gambler på|vedder på|tror på|gjett|tipp|prøv)
    - "[<i>|vi] (tror|tipper|gjetter|tenker|føler|vedder|satser|håper|sier|mener|antar|regner med|er sikker|er ganske sikker|har [en] følelse [av]|har på følelsen|kjenner) [på|på meg] [at] <is>"
    - "[<i>] (tror|tenker) [at] (<i>|vi) (<guesses>|tar|<will> <to_guess>)"
    - (la oss|la meg) (<to_guess>|ta)
    - (mitt|min|endelig|siste|første|andre) (gjett|gjetning|tips|svar|valg|forsøk) [er|blir]
    - (gjettet mitt|tipset mitt|svaret [mitt]|gjetningen min|valget mitt) [er|blir]
    - (magefølelsen|magen) [min] sier [meg] [[at] <is>]|det (lukter|føles som|ser ut som)|all in på|sett meg på|<i> er [ganske|helt] sikker på
    - (må|kan|bør) [det|den] (være|bli)
    - (det|den|dette|kortet) (må|kan|bør|skal|er nødt til å) (være|bli)
    - "[<i>] (bytter|endrer|ombestemmer meg|skifter) til"
    - <i> har [en] god følelse (på|for)
  taking: <is>|blir [det]|er (kortet|den|neste kort)|vi tar|tar [<i>|vi]|[<i>] (tenker|føler [for|på])|tror [<i>]|gi meg|kjør [på]|hva sier du til|kom igjen|[<i>] (mener|tror|tenker) at|[<i>|vi] <will> [<i>|vi] [nesten] ta
  instead: "[eller] (nei|vent|sorry|unnskyld|oi|stopp|glem det|forresten) [nei|vent|vent litt] [<i> (mener|mente)|mener]|[<i>] (mener|mente)|rettelse|[nei] (bytt|endre) til"
  thanks: (tror|tipper|gjetter|sier|tenker|håper|velger|prøver|satser|går|tar|mener) (<i>|vi) [på|for]|er (mitt [endelige|siste] (svar|gjett|tips|valg)|svaret [mitt]|tipset mitt)|endelig svar|siste svar|final answer|(blir|er) det|det (blir|er)|må det (være|bli)|får det (bli|være)|(for|på|til) meg|eller|eller noe|<i>|ikke sant|er <i> sikker på

intents:
  - intent: guess
    spoken:
      - <card> [<thanks>]
      - "{definite}"
      - <guessing> <named_card> [da]
      - <taking> <card> [da]
      - "[<guessing>] <other> <instead> <card>"
      - (nei vent|<i> mener) <card>
      - <card> <not> <other>
      - "{one} [takk]"
    typed:
      - (<card>|{definite}) <thanks>
      - <taking> {definite}
      - (<guessing> <named_card>|<taking> <card>) (<thanks>|<not> <other>)
      - <i> <guesses> <named_card> (igjen|en gang til)
      - <guessing> <plural>
      - <i> vil ha en {noun}
      - "[<guessing>|<taking>] <other> <instead> [<other> <instead>] [<guessing>|<taking>] <named_card> [<thanks>]"
      - (<guessing>|<taking>) <other> <instead> <not> <other> [men] <card>
      - "[<guessing>|<taking>] <not> <other> (men|<instead>) [<guessing>|<taking>] <named_card>"
      - (rettelse|mener|bytt til|endre til) <card>
      - (høyere|lavere|over|under) (<guessing>|<taking>) <card>
    keywords:
      - (gjetter|gjette|gjetning|tipper|tippe|satser|satse|vedder) <card>
    among: jeg eg vi tror tenker at det den er blir på med å vil skal må kan får min mitt kortet neste være kommer til alt først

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
      - <i> (sa|mente|gjettet) (<named_card>|{article}) [<not> <other>]
      - du hørte feil <i> sa <card>
    typed:
      - "[du hørte feil|feil] [<i>] (sa|mente|skrev|gjettet [på]|gjetta [på]|tippet|tippa|mente å (si|skrive)) <named_card> [<not> <other>]"
      - <i> (sa|mente|skrev) <not> <other> (men|<i> (sa|mente|skrev)) <card>
      - det var <card> <i> (sa|mente)

  - intent: count_left
    spoken:
      - <how_many> <cards> [er|er det|har vi|finnes det] [<left>] [i <deck>]
      - <how_many> <cards> (gjenstår|mangler)
      - er det (flere|noen|noen flere) <plural> [<left>]
      - (noen|flere) <plural> <left>
      - "<plural> <left>"
      - og (<plural>|{the_plural})
      - hva med ({plural}|{the_plural})
    typed:
      - enn (<plural>|{the_plural})
      - (<cards>) <left> [i <deck>]
      - <how_many> {number} [er|er det|har vi] [<left>] [i <deck>]
      - er det (tomt for|slutt på|mer|flere|noen) <cards> [<left>]
    keywords:
      - (<how_many>|antall|tell|hvor mye) <cards> [<left>]
      - <how_many> <left> <cards>
      - (er|har|finnes|ligger|noen|flere|ingen|<what>|sjekk) (<cards>;<left>)
      - (er|har|finnes|ligger) (noen|flere|mer) <cards>
      - (er|har|finnes|ligger) <cards> i <deck>
      - (gjenstår|mangler) <cards>
      - <cards> <how_many> [<left>]
      - (status|oversikt) <cards>
    among: &counting >-
      er det har vi du jeg meg oss kan vet si fortelle fortell sjekke vite vil lurer på om som av i med for til nå ennå enda fortsatt
      fremdeles står gå var ganger finnes ligger blitt ble noen flere mange alle fire de der en et ei stokken kortstokken bunken spill spillet kort
      totalt sammen hittil så langt allerede opp skal komme kommer å ta stykker mer noe eller

  - intent: count_used
    spoken:
      - <how_many> <cards> (er|har|er det som er|ligger) [blitt] <used>
      - <how_many> <cards> har (vi (hatt|brukt|sett|trukket)|vært|kommet)
      - (er|har) [alle] {the_plural} <used>
    typed:
      - "<plural> <used>|brukte <plural>"
      - <how_many> {number} [er|har|har vi] [blitt] <used>
      - <how_many> ganger har [vi] (({definite}|<card>);<used>)
    keywords:
      - (<how_many>|antall|tell) (<cards>;<used> [<used>])
      - (er|har|noen|alle) (<plural>|{the_plural}|{definite}|{noun}) <used> [<used>]
      - (er|har) <used> [<used>] (<plural>|{the_plural})
      - (er|har) (<used>;(noen|alle)) <cards>
      - <cards> <how_many> <used>
    among: *counting

  - intent: cards_left
    spoken:
      - <how_many> kort [er|er det|har vi] [<left>] [i <deck>]
      - <how_many> kort gjenstår
      - hvor mye er [det] <left> av <deck>
    typed: [kort <left>, "<how_many> [er|er det|har vi] <left>"]
    keywords:
      - (<how_many>|antall|hvor mye) (kort|av kortene) [<left>|<used>]
      - (<how_many>|hvor mye|hvor langt|hvor lenge|mye) (<left>;<deck>)
      - hvor (stor|tykk) <deck>
      - (er|har) (kort <left>|flere kort [<left>]|<deck> snart tom|<deck> tom|snart tom <deck>)
      - <how_many> i <deck>
    among: *counting

  - intent: overview
    spoken:
      - <what> (er|har vi) (<left>|<used>) [i <deck>]
      - hvilke kort (er|har vi) (<left>|<used>)
      - "[gi meg en] oversikt"
    keywords:
      - hvilke [kort|verdier] (<left>|<used> [<used>])
      - <what> [slags] (kort|verdier) (<left>|<used>)
      - <what> (<left>|brukt|trukket|spilt|på bordet|i <deck>)
      - oversikt|oversikten|vis (bordet|brettet|kortene|[de] brukte kort|brukte kortene)
    among: er det har vi du jeg meg oss kan få gi vis en som av i over nå blitt ligger stokken bunken kortene hittil så langt mest flest

  - intent: whose_turn
    spoken:
      - <who> (sin tur [er det]|er det sin tur|har tur|skal gjette|gjetter|er neste) [nå]
      - er det (min|{player:other} sin) tur [nå]
    typed:
      - tur|hvis tur [er det]|(min|din) tur|er det (meg|din tur|min tur igjen|meg som skal gjette)|skal <i> gjette
      - er det <i> som (skal [gjette]|gjetter|har tur)
      - <who> (spiller|er nestemann|er det nå|skal|er etter meg)
    keywords:
      - (<who>|hvems|hvis) (tur|turen|gjette|gjetter|tippe|tipper|neste|nestemann)
      - er (min|meg) tur
    among: &asking er var ble blir på det sin som skal har å til nå nå står for du vet kan si meg oss av denne runden gangen den nye ny igjen gjette

  - intent: who_deals
    spoken:
      - <who> (er [det som er] (dealer|dealeren|giver)|har <deck>|deler|dealer|gir) [nå]
    typed:
      - er (<i>|det <i> som er|det meg som er|{player:other}) [fortsatt] dealer|dealer
    keywords:
      - <who> (dealer|dealeren|giver|giveren|deler [ut] [kort|kortene]|gir [kort]|dele [ut]|deale|(har|holder|sitter med) <deck>)
    among: *asking

  - intent: score
    spoken:
      - <what> er (stillingen|stillinga)
      - stillingen|stillinga
      - <who> (leder|vinner|har drukket mest|har flest poeng)
      - <how_many> (slurker|poeng) har (<i>|vi|{player})
    typed: [<what> står det, stilling|score|poeng|status, hvordan (ligger (vi|<i>|det) an|står det)]
    keywords:
      - stillingen|stillinga|poengstillingen|poengstillinga|scoren|poengsummen|poengene|poengtavla|resultatet
      - (<what>|vis|gi|få) (stilling|score|status|poengsum)
      - <who> (leder|vinner|[ligger] vinne|taper|ledelsen|ligger (best|dårligst|først|sist)|(drukket;(mest|minst))|(flest|mest|færrest) (poeng|slurker))
      - (<how_many> (slurker|poeng)|hvor mye) (har|fått) [{player}] [drukket|fått]
    among: hva hvordan er det som har vi du jeg meg oss alle kan få gi vis si les opp høre se i an nå hittil så langt til ser ut blir ble var står med på å min spillet totalt

  - intent: streak
    spoken:
      - <how_many> [bom|feil] [er det|har vi] på rad
      - <how_many> bom [er det|har vi]
    keywords:
      - <how_many> [bom|bommer|bommet|bomma|feil] (på rad|etter hverandre|i strekk)
      - <how_many> (bom|bommer|bommet|bomma|feil)
      - (<how_many> [bom]|når|hvor lenge) (bytter dealer|ny dealer|dealerbytte|dealeren byttes)
      - streak|streaken|rekka|bom på rad
    among: hva er det har vi som nå til før igjen blir vært hatt ganger gjettet

  - intent: repeat
    spoken:
      - gjenta [det]
      - kan du gjenta [det]
      - <what> sa du
      - si det (igjen|en gang til)
      - en gang til
      - var det (over eller under|høyere eller lavere)
    typed:
      - <what> var (det|det siste|hintet|kortet|det for noe)|om igjen|si igjen|sa du (over|under|høyere|lavere)|<what> var hintet igjen|det hørte <i> <not>|repeat|unnskyld <what>|<what> behager
      - "[<i>] (hørte|fikk) [det|deg] <not> [det|deg|med meg [det]] [<what> du sa]"
    keywords:
      - gjenta|gjentar|repeter|repetere
      - <what> (sa du|du sa|sa dealeren|sa den|ble sagt)
      - (si|ta) (det|den) (igjen|en gang til|på nytt|om igjen)
      - over eller under|høyere eller lavere|under eller over|lavere eller høyere
    among: kan kunne du det var sa siste hintet for noe nå igjen en gang til være så snill å hørte ikke jeg

  - intent: rules
    spoken:
      - <what> er reglene|reglene|forklar reglene
      - er (ess|esset) (høyt eller lavt|høyest|lavest|høyt|lavt)
      - hvordan spiller (vi|man)
    keywords:
      - regler|reglene|reglane|spillereglene
      - (er|teller) (ess|esset) (høyt|høyest|høy|lavt|lavest|lav|1 eller 14)
      - hvordan (spiller|spilles|funker|fungerer) (vi|man|dette|<game>)
      - <what> går (<game>|det) ut på
    among: hva hvordan hvilke er var kan du vi jeg meg oss få høre si les opp forklar forklare igjen med spiller i dette spillet her eller lavt lavest høyt

  - intent: help
    spoken:
      - <what> kan (<i>|vi|man) si
      - hjelp
    typed:
      - help|kommandoer|<what> kan (<i>|vi|man) (skrive|spørre om|gjøre|si til deg)|<what> (kan|forstår|skjønner) du
      - hvilke kommandoer (finnes [det]|er det|har du|kan <i> bruke)|[<i>] trenger hjelp

  - intent: advice
    spoken:
      - gi meg et (tips|hint|råd)
      - "[et] (tips|hint)"
      - <what> (bør|skal|burde) <i> (gjette|tippe) [på]
      - <what> er (oddsen|sjansen|lurest)
    typed: ["(hjelp|kan du hjelpe) meg [litt] [å (gjette|velge)]", <what> (anbefaler|foreslår|tipper) du]
    keywords:
      - (gi|få|har|trenger|ha|noen) (tips|hint|råd|forslag)
      - råd|odds|oddsen|oddsene|sannsynligheten
      - (<what>|hvilket kort|hvilken verdi) (bør|skal|burde|ville|hadde|lønner|anbefaler) (svare|gjette|tippe|velge|satse|gjettet|tippet|valgt|gå for|prøve)
      - (<what>|hvilket kort) (bør|burde|ville|skal) (si|sagt)
      - (<what>|hvilket kort) (bør|burde) ta
      - (<what>|hvilket kort|hvilken verdi) (lurest|lurt|smartest|smart|sannsynlig|sjansen|sjansene|størst sjanse|best å (gjette|tippe|si)|beste (gjett|gjettet|gjetning|valg|valget|tips|tipset|trekk|odds))
    among: hva er har jeg eg vi du man meg oss kan vil et en noen noe lite godt gode på å det seg nå gjette tippe si velge mest mine min synes syns ha her til for tror

  - intent: "yes"
    spoken:
      - (ja|jo|jepp|japp|jada) [takk|da]
      - "[det] stemmer"
      - "[det er] (riktig|korrekt)"
    typed: [jup|jupp|yes|yep|y|ja ja|jo da|joda|jaja|nettopp|akkurat|ja (gjerne|visst|det gjør <i>)]

  - intent: "yes"
    awaiting: [answer, new_game]
    typed: [ok|greit|gjerne|klart|selvfølgelig|kjør på|gjør det]

  - intent: "no"
    spoken:
      - (nei|niks|neida) [takk]
      - avbryt
      - "[det er] feil"
    typed: ["nope|no|n|næ|nei nei|nei da|glem det|[det] stemmer <not>|[det er] <not> riktig"]

  - intent: undo
    spoken:
      - angre [det|siste|siste gjett]
      - <i> angrer
      - gå tilbake
      - du hørte feil
      - ta det tilbake
    typed:
      - gjør om [det] [siste]|tilbake (et|ett) (steg|hakk|trekk|skritt)|du hørte helt feil|(<i>|vi) angrer (meg|oss|den|det)
      - undo|tilbake|det var <not> det <i> (sa|mente)|det sa <i> <not>|[<i>] (skrev|trykket|trykka|tastet|sa) feil|feil (kort|gjett|tall)
      - du (misforsto|misforstod|hørte meg feil|oppfattet feil|har hørt feil) [meg]
      - (kan (vi|du|<i>) gå|vi går) [et (steg|hakk|trekk)] tilbake|[gå] (et|ett) (steg|hakk|trekk|skritt) tilbake|gå tilbake (et|ett) (steg|hakk|trekk|skritt)
      - "[<i>] (tar|trekker) (det|den) tilbake|kan <i> ta (det|den) tilbake|spol tilbake"
    keywords:
      - angre|angr|annuller|annullere|omgjør
      - (ta|trekk|trekke) tilbake (gjettet|gjett|trekket|trekk|siste)
      - (stryk|slett|fjern|angrer) (siste|forrige)
    among: jeg vi du kan vil må få får la oss meg det den siste forrige mitt på gjett gjettet gjetning gjetningen trekk trekket kort kortet der hørte feil

  - intent: pause
    spoken:
      - pause|stopp
      - vi tar [en] pause
      - (kan vi ta|ta) [en] pause
      - (pause|stopp) <game>
    typed:
      - timeout|time out|stop|[sett] [<game>] på (pause|vent)|stopp [<game>] (litt|opp|en halv|et øyeblikk)|vi stopper litt
    keywords: ["[{amount:other} (minutt|minutter|minutters|min)] (pause|pauser|drikkepause|tissepause|dopause|røykepause)"]
    among: vi jeg du kan skal må vil la oss ta tar trenger ha få en liten kort lita litt sett sette setter spillet det på tid for nå her med er i

  - intent: resume
    spoken:
      - fortsett [<game>]
      - vi fortsetter
      - da fortsetter vi
      - (spill|vi spiller) videre
    typed:
      - resume|videre|start igjen|vi er (klare|tilbake) [igjen]|pausen er (over|ferdig|slutt)|(ferdig med|slutt på|avslutt) pausen
    keywords:
      - fortsett|fortsette|fortsetter|gjenoppta|hald fram
      - (spill|spille|spiller|kjør|kjører|kjøre) videre
    among: vi du kan skal vil la oss er klare å spille spillet med nå igjen

  - intent: join
    typed:
      - "[kan du|kan vi|vi] (legg|legge|legger) (til [en ny spiller] {name}|{name} til) [i <game>|som spiller]"
      - "{name} (blir|er|vil være|skal være|vil bli|vil spille|spiller|hiver seg|slenger seg) med [i <game>|på <game>|oss]"
      - (ny spiller|meld på|ta med) {name}

  - intent: leave
    spoken:
      - fjern {player} [fra <game>]
      - "{player} (gir seg|er ute av <game>|går hjem)"
    typed:
      - "[kan du|kan vi] (fjern|fjerne|slett) [spiller] {player} [fra <game>]|ta (ut {player}|{player} ut) [av <game>]"
      - "{player} (slutter|trekker seg|forlater <game>|er <not> med (lenger|mer)|spiller <not> (mer|lenger))"

  - intent: skip
    spoken:
      - hopp over {player}
      - "{player} står over"
    typed:
      - "[kan (du|vi)|vi] (hoppe over|hopper over|skip|skipp) {player}"
      - hopp over|<i> står over|pass

  - intent: cap
    spoken:
      - (maks|maksimalt) {amount} (slurk|slurker|poeng)
      - (sett|senk) (taket|grensen|grensa) til {amount}
    typed:
      - "[kan (du|vi)] [sett|sette|senk|senke] [et] (tak|taket|grense|grensen|grensa|maks|max|maksimalt|cap) [til|på|ned til] {amount} [slurk|slurker|poeng]"
      - <not> mer enn {amount} (slurk|slurker|poeng)

  - intent: new_game
    spoken:
      - nytt spill|ny runde
      - start (på nytt|et nytt spill)
    keywords:
      - nytt (spill|spel)|ny (runde|omgang|stokk)|restart
      - (start|starte|starter|begynn|begynne|begynner) (på nytt|forfra|om igjen)
    among: vi kan skal vil la oss ta tar ha start starte starter spille spiller et en spillet

  - intent: rematch
    spoken: [omkamp|revansj|spill igjen|en runde til]
    typed: ["[vi tar|vi vil ha|<i> vil ha] [en] (omkamp|revansj|revansje|rematch)|(vi spiller|la oss spille) (igjen|en gang til)|vi tar en runde til"]

  - intent: rematch
    awaiting: [new_game]
    doubt: everyday
    spoken: [en gang til]

  - intent: quit
    spoken:
      - avslutt [<game>]
      - vi (gir oss|avslutter)
    typed:
      - quit|exit|slutt|(kan vi|la oss|vi vil|<i> vil) (avslutte [<game>]|gi oss)|gir vi oss|avslutter vi|vi gir oss for i (kveld|dag)|vi avslutter <game>

  - intent: louder
    spoken: ["skru opp [lyden|volumet]", snakk høyere]
    typed: ["(kan du) (skru opp (lyden|volumet)|snakke høyere)|høyere (lyd|volum)|volum opp|skru (lyden|volumet) opp"]

  - intent: quieter
    spoken: ["skru ned [lyden|volumet]", snakk lavere]
    typed: ["(kan du) (skru ned (lyden|volumet)|snakke lavere)|lavere (lyd|volum)|volum ned|skru (lyden|volumet) ned|demp lyden"]

  - intent: higher
    awaiting: [verdict]
    spoken: ["[det er|den er|kortet er] (over|høyere|høgare)|opp"]
    typed: ["[feil|bom] (over|høyere|høgere|oppover) [enn <other>|<other>]"]

  - intent: lower
    awaiting: [verdict]
    spoken: ["[det er|den er|kortet er] (under|lavere|lågare)|ned"]
    typed: ["[feil|bom] (under|lavere|nedover) [enn <other>|<other>]"]

  - intent: right
    awaiting: [verdict]
    spoken: ["[det er|det var|helt] (riktig|rett|korrekt)|[det] stemmer|treff"]

  - intent: wrong
    awaiting: [verdict]
    spoken: ["[det er|det var] (feil|bom)"]

  - intent: card
    awaiting: [verdict, card]
    spoken:
      - "[feil|bom] (det var|kortet var|kortet er) <named_card>"
      - (feil|bom) <card>

  - intent: guess
    detail: instead
    spoken: ["(nei [vent|forresten]|vent|<i> mener) <card>|<not> <other> men <card>|<card> <not> <other>"]

  - intent: correct
    detail: instead
    spoken: ["<not> <other> <card>"]

  - intent: repeat
    detail: turn
    spoken: ["hæ|hallo|hva|hørte du [meg]"]

  - intent: repeat
    detail: hint
    spoken: ["[var det] (over eller under|høyere eller lavere)"]

  - intent: rules
    detail: ace
    spoken: ["er (ess|esset) (høyt eller lavt|høyest|lavest|høyt|lavt)"]

  - intent: last_turn
    spoken: ["<what> skjedde"]

  - intent: last_turn
    detail: drinker
    spoken: ["<who> (drikker|skal drikke)|hvor mye skal <i> drikke|<how_many> slurker"]

  - intent: last_turn
    detail: last_card
    spoken: ["<what> var forrige kort"]

  - intent: count_range
    detail: above
    spoken: ["<how_many> [kort] er [det] over <card>"]

  - intent: count_range
    detail: below
    spoken: ["<how_many> [kort] er [det] under <card>"]

  - intent: streak
    detail: change
    spoken: ["når bytter vi dealer"]

  - intent: score
    detail: evening
    spoken: ["<what> er stillingen for [hele] kvelden"]

  - intent: pause
    detail: brief
    spoken: ["vent litt"]

  - intent: resume
    spoken: ["kjør på|videre"]

  - intent: skip
    detail: away
    spoken: ["{player} er på do"]

  - intent: join
    detail: back
    spoken: ["{player} er tilbake"]

  - intent: hand_deck
    spoken: ["gi stokken til {player}"]

  - intent: slower
    spoken: ["saktere"]

  - intent: faster
    spoken: ["fortere"]

  - intent: variant
    detail: kind_dealer
    spoken: ["snill dealer"]

  - intent: variant
    detail: blind
    spoken: ["spill blindt"]

  - intent: variant
    detail: sprint
    spoken: ["spill med sluttspurt"]

  - intent: variant
    detail: points
    spoken: ["spill om poeng"]

  - intent: variant
    detail: social
    spoken: ["spill med fellesskål"]

  - intent: variant
    detail: drawn_dealer
    spoken: ["trekk dealer"]

  - intent: variant
    detail: dry
    spoken: ["{player} spiller uten alkohol"]

  - intent: pronounce
    typed: ["{player} uttales {spoken_as}"]
