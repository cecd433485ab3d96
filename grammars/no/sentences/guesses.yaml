# Guesses, and a real dealer's answers to them.

rules:
  is: (det|den|kortet|neste [kort]|dette|denne|det neste [kortet]|det her) (er|blir|kan være|må være|kommer til å (være|bli)|kommer|ligger)
  will: vil|skal|må|kan|får|tør|tenker å|velger å|prøver å|kommer til å|har lyst til å|er nødt til å
  to_guess: (gjette|tippe|satse|prøve [meg|oss]|gamble|sjanse|kjøre [på]) [på|med]|si|velge|tro på|gå (for|på|med)|starte med|svare
  # A verb that is a guess as it stands, and one that needs a preposition.
  guesses: gjetter|tipper|satser|prøver|gambler|vedder|sjanser|kjører|sier|velger|svarer|melder|foreslår|tester|gønner|banker inn|låser
  settles: lander|ender|legger|holder|står|går|starter|begynner|åpner|bestemmer|tror|håper|drar|slår|klinker|smeller|dundrer|hopper|heller|bytter|endrer|skifter
  how: "[meg|oss] [opp|ned|fast|en knapp|all in|alt|lykken|til|på|rett]"
  on: på|for|med|til|mot
  thinks: tror|tipper|gjetter|tenker|føler|vedder|satser|håper|sier|mener|antar|regner med|kjenner|merker|sverger|er [ganske|helt] sikker|har [en] følelse [av]|har [det] på følelsen
  guessing:
    - (<we> <guesses>|<guesses> [<we>]) <how> [<on>] [det blir]
    - (<we> <settles>|<settles> [<we>]) <how> <on>
    - "[<we>] (tar [<we>] (sjansen|en sjanse|en råsjanse)|setter [<we>] (pengene [mine]|alt)|har [<we>] (troa|trua|troen|tro)) (på|med)"
    - "[<we>] (kjører|spiller|safer) [<we>] [safe|trygt|det trygt] (og <guesses> [<on>]|med)|<we> tar og <guesses> [<on>]"
    - "[<we>] <will> [<we>] [nesten] <to_guess>"
    - "[<we>] (tror|tenker) [at] <we> (<guesses> <how> [<on>]|<settles> <how> <on>|tar|<will> [nesten] (<to_guess>|ta))"
    - (<we> <thinks>|<thinks> [<we>]) [på|på meg] [at] <is>
    - la (oss|meg) (<to_guess>|ta)|gjett|tipp|prøv [med]|hva om (<we> (<guesses> [<on>]|tar)|<is>)
    - (mitt|min|endelig|siste|første|andre) [første|andre|siste|endelige] (gjett|gjetning|tips|svar|valg|forsøk) [er|blir]
    - (gjettet mitt|tipset mitt|svaret [mitt]|gjetningen min|valget mitt) [er|blir]
    - (magefølelsen|magen|hjertet|noe) [min|mitt] sier [meg] [[at] <is>]
    - "[det|dette|her] (lukter [det]|føles som|kjennes som|ser ut som|smaker)|all in [på]|alt på|sett meg på"
    - "[det|den|dette|kortet] (må|kan|bør|skal|får|er nødt til å|pleier å) [det|den] [nesten] (være|bli)"
    - jeg (er [ganske|helt] sikker på|har [en] [god|sterk] (følelse|magefølelse) (på|for|om)|har det på følelsen|ombestemmer meg til)
    - <guesses> {player:other} [<on>]|{player_s:other} gjett er|det (kan|kunne) hende [at] <is>|jeg (satser|vedder) (alt|ølen min|en øl|livet) på [at <is>]
    - "{player:other} (<guesses> <how> [<on>]|<settles> <how> (på|for|med)|(tror|tipper|gjetter) [at] <is>|vil (<to_guess>|ha))"
    - i (guess|say)
  # These also begin everyday sentences, so they take only a word that is plainly a card.
  taking:
    - <is>|(er|blir) (det|den|kortet|neste kort)|blir|hva med|hva sier du til|gi (meg|oss)|kjør [på] [med]|jeg har lyst på
    - <we> (tar|tenker|tror|føler [for|på])|(tar|tenker|tror|føler [for|på]) [<we>]|[jeg] (tror|tenker) at
    - "[<we>] <will> [<we>] [nesten] ta"
  wishing:
    - (kan|kunne|får) <we> [få|be om]|få|<we> (vil ha|skal ha|ber om|bestiller|ser for meg)|hit med|kom med|vis meg|fram med
    - "[<we>] (slenger|kaster|hiver|smeller|fyrer|napper|snapper|plukker) [<we>] [ut|inn|av|fram]|kommer det"
  a_card: <a> [<fine>] [<suit>] ({noun}|{face})|<a> {digit} [er]
  choice: "[<guessing>|<taking>] (<card>|<the_card>)|<guessing> <named_card>|<wishing> <a_card>"
  # What a player mutters first: the hint, or a plan.
  musing:
    - (<higher>|<lower>|opp|ned) [<other>|enn <other>] [sa du|ja]
    - midt (på [treet]|i|imellom)|[rett] i midten|[<we>] (går|satser|prøver|starter) [<we>] (høyt|lavt|midt på|i midten)
    - jeg tar (sjansen|en sjanse)|jeg (føler meg heldig|tviler men)|(høyest|lavest) mulig|[helt] til (topps|bunns)
    - (siste|andre|nytt|første) (forsøk|sjanse)|som (vanlig|alltid)|på (måfå|magefølelsen)|vill gjetning|safe
  thanks:
    - (<guesses>|tror|tenker|håper|går|tar|mener|føler) <we> [på|for]|jeg|ja|eller [noe|hva]|ikke sant|vet du
    - "[det] er (mitt [endelige|siste] (svar|gjett|tips|valg)|svaret [mitt]|(tipset|gjettet|valget) mitt|tallet [mitt]|kortet|jeg sikker på)"
    - (høres|ser) (bra|fint|riktig|lurt) ut|(føles|virker|er) (bra|riktig|trygt)|for alle (penga|pengene)|[og] det er endelig|blank|sjøl|du
    - endelig svar|siste svar|final answer|(blir|er) det|det (blir|er)|(må|får|skal) det (være|bli)|(for|på|til|fra) meg
    - som (vanlig|alltid)|hvorfor ikke|[og] ferdig (med det|snakka)|lang vei|lett|kom igjen|for sikkerhets skyld|på (måfå|følelsen)|kjør
  rethinking: nei|vent [litt]|sorry|unnskyld|oi|stopp|glem det|forresten|[jeg] (mener|mente)|rettelse|(bytt|endre) til
  instead: "[eller] <rethinking> [<rethinking> [<rethinking>]]"
  said: sa|mente|skrev|ropte|(gjettet|gjetta|tippet|tippa) [på]
  wanted: (mente å|skulle til å|prøvde å) (si|skrive)
  oops: nei|vent|sorry|unnskyld|oi|feil|jeg (sa|svarte|så) feil|jeg (mente|mener)|rettelse

intents:
  - intent: guess
    sentences:
      - "[<musing>] <choice> [<thanks>]"
      - "{one} takk|<guessing> <plural>"
      - "[<guessing>|<taking>] <other> <instead> [<other> <instead>|ikke <other> [men]] (<choice>|{one}) [<thanks>]"
      - "[<guessing>|<taking>] <other> eller <other> <guessing> <named_card>"
    keywords:
      - (gjetter|gjette|gjetning|tipper|tippe|satser|satse|vedder) <card>
    among: jeg vi tror tenker at det den er blir på med å vil skal må kan får min mitt kortet neste være kommer til alt først og

  - intent: guess
    unmistakable: true
    sentences:
      - <guessing> <named_card> [<thanks>|ikke <other>]
      - <we> (<guesses> <how> [<on>]|<settles> <how> <on>) <named_card> (igjen|en gang til|på nytt)

  - intent: guess
    detail: instead
    sentences:
      - (nei [<rethinking>]|vent|eller [nei|forresten]|[jeg] mener|rettelse|[jeg] (bytt|bytter|endre|endrer) til|jeg ombestemmer meg) <choice> [<thanks>]
      - "[<guessing>|<taking>] ikke <other> (men|nei|vent|[jeg] mener) (<choice>|{one})"
      - ikke <other> (<guessing>|<taking>) <card>|<guessing> ikke <other> <card>
      - "[<taking>] <card> ikke <other>"

  - intent: guess
    doubt: everyday
    sentences: ["{article}|{one}|{alike}|<guessing> {article}"]

  - intent: guess
    doubt: everyday
    detail: instead
    sentences: ["nei ({article}|{one}|{alike})"]

  - intent: guess
    doubt: cheer
    sentences: ["{cheer}"]

  - intent: correct
    unmistakable: true
    sentences:
      - "[feil] [jeg|{player}] <said> (<named_card>|{article}) [ikke <other>]"
      - jeg <said> ikke <other> (men|jeg <said>) <card>
      - det var <card> jeg (sa|mente)|<card> (sa|mente) jeg

  - intent: correct
    detail: instead
    sentences: ["ikke <other> <card>|det skulle (være|vært) <card>|det var <card> ikke <other>|[jeg] <wanted> <named_card> [ikke <other>]"]

  - intent: higher
    awaiting: [verdict]
    sentences: ["[feil|bom|<other>] [det er|den er|kortet er|du må] (<higher>|opp|oppover) [enn <other>|<other>]|for lavt"]

  - intent: lower
    awaiting: [verdict]
    sentences: ["[feil|bom|<other>] [det er|den er|kortet er|du må] (<lower>|ned|nedover) [enn <other>|<other>]|for høyt"]

  - intent: right
    awaiting: [verdict]
    sentences: ["[det er|det var|helt|<other> [er]] (riktig|rett|korrekt)|[det] stemmer|treff|du traff"]

  - intent: wrong
    awaiting: [verdict]
    sentences: ["[det er|det var|helt] (feil|bom)|du bommet"]

  - intent: card
    awaiting: [verdict, card]
    sentences:
      - "[feil|bom] (det var|kortet var|kortet er) <named_card>"
      - (feil|bom) <card>
      - "[<called>] (nei|niks|bom) <a> ({noun}|{face})"

  # The dealer corrects their last answer.
  - intent: higher
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["<oops> [<oops>] [det er|det var|den er|kortet er] (<higher>|opp)"]

  - intent: lower
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["<oops> [<oops>] [det er|det var|den er|kortet er] (<lower>|ned)"]

  - intent: card
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["(<oops> [<oops>] (det var|det er)|[<oops> [<oops>]] kortet var) <named_card> [ikke <other>]|det var <named_card> ikke <other>"]
