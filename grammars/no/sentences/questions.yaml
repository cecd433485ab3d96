# Questions, which never spend a guess.

# Small words that may stand anywhere in a question.
among: er det som du vi kan vet igjen fortsatt fremdeles ennå enda snart der være hittil

rules:
  how_many: (hvor|hvordan) mange
  plural: "{plural}|{unchanged_plural}"
  cards: "<plural>|{noun}|{face}|[av] {the_plural}|{number} ere|{digit} er|av {number}"
  left: igjen [å (ta|trekke|spille)]|att|tilbake|inne|gjenstår|gjenstående|resterende|mangler|ubrukt|ubrukte|ikke <used>
  gone: brukt|brukte|gått|tatt|trukket|spilt|borte|vekk|lagt|snudd|vist|kommet|røket|ryki|hatt|sett|vært|dratt|oppbrukt|på bordet|ut|dukket opp|gikk|fremme|framme|oppe
  used: ute|<gone>
  who: hvem [av oss] [(er|var) det som]
  someone: jeg|vi|han|hun|dealeren|{player:other}
  tonight: (for|gjennom) [hele] kvelden|[i] hele kveld|i kveld|totalt|sammenlagt|til sammen|(for|over) alle (rundene|spillene)
  which: hva|hvilket (kort|tall)|hvilken verdi
  ace_is: høyt|høyest|høy|lavt|lavest|lav|{one:other}|{article:other}|{number:other}|{alike:other}|(<higher>|<lower>) [enn] <other>
  range: <how_many> [kort] [er|er det|har vi|ligger|finnes] [<left>]|hva (er|er det|har vi|ligger) [<left>]

intents:
  - intent: count_left
    unmistakable: true
    sentences:
      - <how_many> (<cards>|{number}) [er|er det|har vi|finnes det] [<left>] [i <deck>]
      - er det (flere|noen [flere]|mer|tomt for|slutt på) <cards> [<left>]
      - "[noen|flere] <cards> <left> [i <deck>]"
      - (og|enn|hvordan ligger det an med) (<plural>|{the_plural})|hva med ({plural}|{the_plural})
      - er alle [fire] ({the_plural}|<plural>) ute|er ({the_plural}|<plural>) (tomme|tomt|slutt)|(er vi|har vi gått) (tom|tomme|tomt) for <cards>
      - (noen|flere) <plural>|kan det (komme|være (flere|noen)) (<cards>|<a> ({noun}|{face}))
      - how many {borrowed_plural} [are] [left]
    keywords:
      - (<how_many>|antall|tell|hvor mye) <cards> [<left>]
      - <how_many> <left> <cards>
      - (er|har|finnes|ligger|noen|flere|ingen|hva|sjekk) (<cards>;<left>)
      - (er|har|finnes|ligger) (noen|flere|mer|fortsatt|fremdeles) <cards>
      - (er|har|finnes|ligger) <cards> i <deck>
      - (gjenstår|mangler|status|oversikt|tomt for) <cards>
      - <cards> <how_many> [<left>]
    among: &counting >-
      er det har vi du jeg meg oss kan vet si fortelle fortell sjekke vite vil lurer på om som av i med for til ennå enda fortsatt
      fremdeles står gå var ganger finnes ligger blitt ble noen flere mange alle fire de der en et ei stokken kortstokken bunken spill spillet kort
      totalt sammen hittil langt allerede opp skal komme kommer å ta stykker mer noe eller hele tatt

  - intent: count_used
    unmistakable: true
    sentences:
      - <how_many> (<cards>|{number}) [er|har|er det som (er|har)|ligger|har vi|har det] [blitt] <used>
      - (er|har) {the_plural} <used>|(er alle {the_plural} <gone>|har alle {the_plural} <used>)
      - <plural> <gone>|<plural> ute|brukte <plural>
      - <how_many> ganger har [vi] (({definite}|<card>);<used> [<used>])
      - how many {borrowed_plural} [are] (gone|out)
    keywords:
      - (<how_many>|antall|tell) (<cards>;<used> [<used>])
      - (er|har|noen|alle) (<plural>|{the_plural}|{definite}|{noun}) <used> [<used>]
      - (er|har) <used> [<used>] (<plural>|{the_plural}|{noun})
      - (er|har) (<used>;(noen|alle)) <cards>
      - har (vi|det) <used> <a> {face}
      - <cards> <how_many> <used>
    among: *counting

  - intent: count_range
    detail: above
    unmistakable: true
    sentences: [<range> <higher> <card>]
    keywords: ["(<how_many>|hvor mye|hva|hvilke|(er|finnes) det (noe|noen|flest|mange|mye|kort)) [<left>] (<higher> [eller <lower>]|større) [enn] (<card>|{definite}) [<left>]"]
    among: *counting

  - intent: count_range
    detail: below
    unmistakable: true
    sentences: [<range> <lower> <card>]
    keywords: ["(<how_many>|hvor mye|hva|hvilke|(er|finnes) det (noe|noen|flest|mange|mye|kort)) [<left>] (<lower>|mindre) [enn] (<card>|{definite}) [<left>]"]
    among: *counting

  - intent: cards_left
    unmistakable: true
    sentences:
      - <how_many> kort [er|er det|har vi] [<left>] [i <deck>]
      - (<how_many>|hvor mye|hvor lenge|hvor langt|hvor lang tid) [er|er det|har vi] (igjen|att|gjenstår|mangler|tilbake) [(av|i) (<deck>|<game>)]|kort <left>
      - er vi halvveis|[er (vi|<game>|<deck>)] snart (ferdige|ferdig|i mål|gjennom [<deck>])|hvor langt (er|har) vi [kommet] [i <deck>]|nærmer vi oss slutten
      - er det (mye|mange|langt|lenge) igjen|er (det|dette) [det] siste (kort|kortet)|når er (vi ferdige|<deck> tom)|<how_many> runder [er det] igjen
    keywords:
      - (<how_many>|antall|hvor mye) (kort|av kortene) [<left>|<used>]
      - (<how_many>|hvor mye|hvor langt|hvor lenge|mye) (<left>;<deck>)
      - hvor (stor|tykk) <deck>
      - (er|har) (kort <left>|flere kort [<left>]|<deck> [snart] tom|snart (tom|tomt|tomme) (<deck>|kort))
      - <how_many> i <deck>
    among: *counting

  - intent: overview
    unmistakable: true
    sentences:
      - (hva|hvilke kort) (er|har|har vi) (<left>|<used>) [i <deck>]
      - "[gi meg en] oversikt|hva kan (det|kortet) være|hvilke (kort|tall|verdier) er (tomme|mulige|tomt)"
    keywords:
      - hvilke [kort|verdier|tall] (<left>|<used> [<used>])
      - hva [slags] (kort|verdier) (<left>|<used>)
      - hva (<left>|brukt|trukket|spilt|gått|ute|kommet|på bordet|i <deck>)
      - oversikt|oversikten|(vis|les) (bordet|brettet|kortene|[de] brukte kort|brukte kortene)|hvordan ser (bordet|brettet|<deck>) ut
    among: er det har vi du jeg meg oss kan få gi vis si les lese ramse rams opp en som av i over blitt ligger finnes stokken bunken kortene hittil langt til fortsatt vært

  - intent: whose_turn
    sentences:
      - hvem (sin tur [er det]|er det sin tur|[er det] nå|er etter meg|er vi på|har vi kommet til)|hvis tur [er det]
      - <who> (har tur|skal [gjette]|gjetter|spiller|er (neste|nestemann)|står for tur|begynner|starter)
      - er det (min|din|{player:other} sin|{player_s:other}) tur [igjen]|er det (meg|{player:other})|skal jeg gjette
      - er det (jeg|meg|{player:other}) som (skal [gjette]|gjetter|har tur|er neste)|whose turn [is it]
    keywords:
      - (hvem|hvems|hvis) (tur|turen|gjette|gjetter|tippe|tipper|neste|nestemann)
      - er (min|meg) tur
    among: &asking er var ble blir på det sin som skal har å til står for du vet kan si meg oss av denne runden gangen den nye ny igjen gjette ut fortsatt

  - intent: whose_turn
    doubt: everyday
    sentences: ["[min|din] tur"]

  - intent: who_deals
    unmistakable: true
    sentences:
      - <who> (er (dealer|dealeren|giver)|har <deck>|deler|dealer|gir) [nå]
      - er (jeg|det (jeg|meg|{player:other}) som er|{player:other}) [fortsatt|fremdeles|ennå] dealer [fortsatt|fremdeles|ennå|enda]
      - er det [fortsatt] (jeg|meg|{player:other}) som (dealer|deler [ut]|gir|har <deck>)
    keywords:
      - hvem (dealer|dealeren|giver|giveren|deler [ut] [kort|kortene]|gir [kort]|dele [ut]|deale|(har|holder|sitter med) <deck>|sin tur [til å] (være dealer|deale|dele ut))
    among: *asking

  - intent: who_deals
    doubt: everyday
    sentences: [dealer]

  - intent: last_turn
    sentences: ["hva skjedde|hva ble (det|resultatet)|(traff|bommet|bomma) <someone>|(var det|hadde <someone>|gjettet <someone>) (riktig|rett)|hvordan gikk (det|forrige tur)"]

  - intent: last_turn
    detail: drinker
    unmistakable: true
    sentences:
      - <who> (drikker|(skal|må|skulle|måtte) drikke|drakk|fikk (slurkene|poengene)|(tapte|vant) (den|runden)) [og (hvor mye|<how_many>)]
      - (hvor mye|<how_many> [slurker]) ((skal|må|skulle|måtte) <someone> (drikke|ta)|drikker <someone>)|hva (skal|må) <someone> drikke
      - (hvor mye|<how_many> [<sips>]) (ble det|blir det|fikk <someone>) [(på|til) (meg|{player:other})]|<how_many> (slurker [var det|er det|sa du|til (meg|{player:other})]|var det)
      - (skal|må) <someone> drikke|er det (jeg|meg|{player:other}) som (drikker|(skal|må) drikke)|drikker jeg|hvem sine slurker

  - intent: last_turn
    detail: last_card
    unmistakable: true
    sentences:
      - hva (var|ble) [det] (kortet|(forrige|siste) (kort|kortet)) [igjen|for noe]|hva var ([det] (riktig|riktige|rett) (svar|svaret|kort)|svaret|fasiten|fasit)|hva var (det|den|forrige) [for et kort]
      - (hvilket|hva slags|hva for et) kort (var det|ble det|kom [sist]|hadde (vi|du)) [igjen|sist]|(forrige|siste) kort|hva kom sist

  - intent: score
    unmistakable: true
    sentences:
      - "[hva er] (stillingen|stillinga)|hva står det|hvordan (ligger (vi|jeg|det|{player}) an|står det)|what's the score"
      - <who> (leder|vinner|taper|har drukket mest|har flest poeng|er fullest)|(leder|vinner|taper) jeg
      - (<how_many> <sips>|hvor mye) har (jeg|vi|{player}) [drukket|fått|tatt]|(hva|hvor mye|<how_many>) (ligger|står|er) (jeg|{player}) på
      - <how_many> har (jeg|{player}) [drukket|fått]
    keywords:
      - stillingen|stillinga|poengstillingen|poengstillinga|scoren|poengsummen|poengene|poengtavla|resultatet
      - (hva|vis|gi|få) (stilling|score|status|poengsum)
      - hvem (leder|vinner|[ligger] vinne|taper|ledelsen|ligger (best|dårligst|verst|først|sist)|(drukket;(mest|minst))|(flest|mest|færrest) (poeng|slurker))
      - (<how_many> <sips>|hvor mye) (har|fått) [{player}] [drukket|fått]
    among: &scoring hva hvordan er det som har vi du jeg meg oss alle kan få gi vis si les lese opp høre se i an hittil langt til ser ut blir ble var står med på å min spillet totalt av

  - intent: score
    doubt: everyday
    sentences: [stilling|score|poeng|status]

  - intent: score
    detail: evening
    unmistakable: true
    sentences:
      - ([hva er] (stillingen|stillinga)|<who> (leder|vinner|vant|tapte|har drukket (mest|minst)|har flest <sips>)) <tonight>
      - (<how_many> <sips>|hvor mye) har (jeg|vi|{player}) [drukket|fått|tatt] <tonight>
      - "[hva er] (totalen|totalstillingen|sammenlagtstillingen|kveldens (stilling|total|resultat))"

  - intent: score
    detail: winner
    sentences: ["hvem (vant|har vunnet|(ble|er) vinneren|kom best ut) [<game>]|vant (jeg|{player:other})"]

  - intent: score
    detail: loser
    sentences: ["hvem (tapte|har tapt|(ble|er) taperen|kom (dårligst|verst) ut|drakk mest) [<game>]|tapte (jeg|{player:other})"]

  - intent: records
    sentences: ["[hva er|vis|les|få høre] [bordets] (rekorden|rekordene|rekorder)|hvem har (rekorden|rekordene)|hvilke rekorder har vi"]

  - intent: streak
    unmistakable: true
    sentences: ["<how_many> ([bom|feil] [er det|har vi] på rad|bom [er det|har vi])|(er|var) det ({amount:other}|første|andre) (bom [på rad]|på rad)"]
    keywords:
      - <how_many> [bom|bommer|bommet|bomma|feil] (på rad|etter hverandre|i strekk)
      - <how_many> (bom|bommer|bommet|bomma|feil)
      - streak|streaken|rekka|bom på rad
    among: &missing hva er det har vi jeg du som til før igjen blir vært hatt ganger gjettet på oppe i skal må kan får flere

  - intent: streak
    detail: change
    unmistakable: true
    sentences: ["når bytter vi dealer|når (slipper jeg [å være dealer]|er jeg (fri|ferdig som dealer))"]
    keywords:
      - (<how_many> [bom|feil|runder]|når|hvor lenge) ((bytter|bytte|skifter|ny) dealer|dealerbytte|dealeren (byttes|bytter|slipper|fri)|[{player:other}] (slipper [unna]|fri))
      - <how_many> [bom|feil] (trenger|mangler) (jeg|dealeren|{player:other})
      - (når|<how_many>) (gi|gir|sende|sender|går) <deck> videre|hvor lenge (jeg|{player:other}) [være] dealer
    among: *missing

  - intent: repeat
    unmistakable: true
    sentences:
      - "[kan du] gjenta [det]|hva sa du|si [det] en gang til|si det igjen|en gang til|om igjen|si igjen|repeat|hva behager|hva sier du|sa du noe|hva for noe"
      - hva var (det siste|det for noe|det du sa)|det (hørte|fikk) jeg ikke [med meg]
      - "[jeg] (hørte|fikk) [det|deg] ikke [det|deg|med meg [det]] [hva du sa]"
    keywords:
      - gjenta|gjentar|repeter|repetere
      - hva (sa du|du sa|sa dealeren|sa den|ble sagt)
      - (si|ta) (det|den) (igjen|en gang til|på nytt|om igjen)
    among: kan kunne du det var sa siste for noe igjen en gang til være snill å hørte ikke jeg gidder

  - intent: repeat
    detail: hint
    unmistakable: true
    sentences:
      - "[var det|er det|sa du|skal jeg] ((<higher>|opp) eller (<lower>|ned)|(<lower>|ned) eller (<higher>|opp)) [sa du|igjen|var det|<other>]"
      - (var det|sa du|hæ) (<higher>|<lower>) [[enn] <other>]|(hva var|[kan du] gjenta) hintet [igjen]|hva (gjettet|gjetta|sa|tippet) jeg [først]

  - intent: repeat
    detail: turn
    sentences: ["(hørte|hører|hørt) du [meg|det|etter|hva jeg sa|ikke]|fikk du (det med deg|med deg det|det)|er du (der|våken)|hvor (var|er) vi"]

  - intent: repeat
    detail: turn
    doubt: everyday
    sentences: [hæ|hallo|hva|unnskyld|hallo dealer]

  - intent: rules
    unmistakable: true
    sentences: ["[hva er|forklar] reglene|hvordan spiller (vi|man)|<how_many> (forsøk|gjett|sjanser) (har|får) (jeg|man|vi)|hvordan var det (dette|det|<game>) (funka|funket|fungerte)"]
    keywords:
      - regler|reglene|reglane|spillereglene
      - hvordan (spiller|spilles|funker|fungerer|virker) (vi|man|dette|det|<game>)
      - hva går (<game>|det|dette) ut på|forklar <game>|hva skjer (hvis|når|om) (jeg|man|vi) (bommer|treffer|gjetter (feil|riktig)) [på (første|andre) [forsøk]]
    among: &explaining hva hvordan hvilke er var kan du vi jeg meg oss få høre si les lese opp forklar forklare igjen med spiller i dette spillet her ta

  - intent: rules
    detail: ace
    unmistakable: true
    sentences:
      - "[er] (ess|esset) (høyt eller lavt|høyest eller lavest|lavt eller høyt)|er (ess|esset) (høyest|lavest|høyt|lavt)"
    keywords:
      - (er|teller|regnes|gjelder) (ess|esset|essene) [som] <ace_is> [eller <ace_is>]
      - (hva|hvor mye) (er (ess|esset) [verdt]|teller (ess|esset) [som])|(hva|hvilket kort) er (høyest|lavest)|slår (ess|esset) (konge|kongen)
    among: *explaining

  - intent: help
    sentences:
      - hjelp|help|kommandoer|[jeg] trenger hjelp|hva (kan|forstår|skjønner) du [gjøre|svare på]|[hjelp] hva (gjør jeg|skal jeg gjøre)|hva skal (jeg|man) si til deg
      - hva (kan|går det an å) [jeg|vi|man] (si|skrive|spørre [deg] om|gjøre|si til deg)|hvordan (bruker (jeg|vi|man) deg|(funker|virker) du)
      - hvilke kommandoer (finnes [det]|er det|har du|kan (jeg|vi) bruke)

  - intent: advice
    unmistakable: true
    sentences:
      - gi meg (et (tips|hint|råd)|litt hjelp)|[et] (tips|hint)
      - hva (bør|skal|burde) jeg (gjette|tippe) [på]|hva er (oddsen|sjansen|lurest|best)|hva gjetter (man|jeg)
      - (hjelp|kan du hjelpe) meg [litt] [å (gjette|velge)]|hva (anbefaler|foreslår|tipper|tror) du
      - (hva|hvilket kort|hvilke kort|hvilken verdi) (er det|har vi|finnes det) (flest|mest) [igjen] av [igjen]
    keywords:
      - (gi|få|har|trenger|ha|noen) (tips|hint|råd|forslag)
      - råd|odds|oddsen|oddsene|sannsynligheten
      - <which> (bør|skal|burde|ville|hadde|lønner|anbefaler) (svare|gjette|tippe|velge|satse|gjettet|gjetta|tippet|valgt|(gå|gått) for|prøve)
      - <which> ((bør|burde|ville|skal|hadde) (si|sagt)|(bør|burde|skal) ta|(ville|hadde) du (tatt|gjort)|lønner seg)
      - <which> (lurest|lurt|smartest|smart|tryggest|sannsynlig|sjansen|sjansene|størst sjanse|best å (gjette|tippe|si)|beste (gjett|gjettet|gjetning|valg|valget|tips|tipset|trekk|odds))
    among: hva er har jeg vi du man meg oss kan vil et en noen noe lite godt gode på å det seg gjette tippe si velge mest mine min synes syns ha her til for tror
