# Guesses, and a real dealer's answers to them.

rules:
  is: (det|den|kortet|næste [kort]|det her|det næste [kort]) (er|bliver|kan være|må være|kommer til at (være|blive))
  will: vil|skal|skulle|må|kan|tør|vælger at|prøver at|har lyst til at|er nødt til at|bliver nødt til at
  to_guess: (gætte|tippe|satse|prøve|skyde|byde) [på|med]|sige|vælge|gå (med|efter|på|for)|køre (med|på)|starte med|svare
  # A verb that is a guess as it stands, and one that needs a preposition.
  guesses: gætter|gambler|tipper|satser|prøver|skyder|vædder|byder|kører|siger|vælger|svarer|melder|foreslår|forsøger|chancer den|låser
  settles: holder|går|lander|ender|hopper|lægger|starter|begynder|beslutter|åbner|tror|håber|hælder|skifter|ændrer [det]
  how: "[mig|os] [fast|all in|op|ned|ud|alt|det hele|lykken]"
  on: på|for|med|til|efter
  thinks: tror|tipper|gætter|tænker|føler|vædder|satser|håber|siger|mener|skyder|sværger|regner med|er [ret|helt] sikker|har en fornemmelse af|har [det] på fornemmelsen|kan mærke
  guessing:
    - (<we> <guesses>|<guesses> [<we>]) <how> [<on>]
    - (<we> <settles>|<settles> [<we>]) <how> (<on>|i|mod)
    - "[<we>] (tager [<we>] (chancen|en chance)|sætter [<we>] (mine penge|alt)|har [<we>] (fidus|en god (følelse|fornemmelse|mavefornemmelse))) (på|med|til|om|af)"
    - "[<we>] spiller [<we>] [den] (sikkert|safe) (og <guesses> [<on>]|med)"
    - "[<we>] <will> [<we>] [næsten] <to_guess>|<we> ville (gætte|skyde) på"
    - "[<we>] (tror|tænker) [at] <we> (<guesses> <how> [<on>]|<settles> <how> <on>|tager|snupper|napper|<will> (<to_guess>|tage))"
    - (<we> <thinks>|<thinks> [<we>]) [på] [at] <is>
    - lad (os|mig) (<to_guess>|tage)|gæt [på]|prøv [med]|hvad hvis (<we> (<guesses> [<on>]|tager)|<is>)
    - "[mit] [endelige|endeligt|sidste|første|andet|næste] (gæt|bud|svar|valg|forsøg) [er|bliver|må være]"
    - (svaret|gættet|buddet) (er|bliver)
    - (min mavefornemmelse|mavefornemmelsen|min mave|maven|noget) siger [mig] [[at] <is>]
    - "[det|her] (lugter [langt væk] af|føles som|ligner|smager af)|all in [på]|alt på|sæt mig på|mon [ikke] <is>"
    - "[det|den|det her|kortet] (må|kan|kunne|bør|burde|skal|er nødt til at|plejer at) [det|den] [næsten] (være|blive)"
    - jeg (er [ret|helt] sikker på|har [det] på fornemmelsen)
    - <guesses> {player:other} [<on>]|{player_s:other} (gæt|bud) er|det (kan|kunne) være [at] <is>|jeg (satser|vædder) (min øl|en øl|livet) på [at <is>]
    - "{player:other} (<guesses> <how> [<on>]|<settles> <how> (på|med|efter)|(tror|gætter på) [at] <is>|vil (<to_guess>|have))"
    - i (guess|say)
  # These also begin everyday sentences, so they take only a word that is plainly a card.
  taking:
    - <is>|(er|bliver) (det|den|kortet|næste kort)|hvad med|hvad siger du til|giv (mig|os)|kom så|kør [med]
    - <we> (tager|snupper|napper|nupper|tænker|tror|føler [for])|(tager|snupper|napper|nupper|tænker|tror|føler [for]) [<we>]
    - "[<we>] <will> [<we>] tage"
  wishing:
    - (kan|må|kunne) <we> (få|bede om)|<we> (vil have|skal have|beder om|vil bede om|bestiller)|hit med|kom med|vis mig|frem med|jeg har lyst til|nu kommer der
    - "[<we>] (smider|kaster|fyrer|hiver|knalder|banker|trækker) [<we>]|jeg (tror|gætter på) [at] der (kommer|ligger)"
  a_card: <a> [<fine>] [<suit>] ({noun}|{face})|<a> {digit} [er]
  choice: "[<guessing>|<taking>] (<card>|{definite})|<guessing> <named_card>|<wishing> <a_card> [af|ind|ud]"
  # What a player mutters first: the hint, or a plan.
  musing:
    - (<higher>|<lower>|op|ned) [<other>|end <other>] [siger du|sagde du|ja]
    - midt (i|imellem)|i midten|[<we>] (går|satser|prøver|starter) [<we>] (højt|lavt|i midten)
    - jeg tager (chancen|en chance)|jeg (føler mig heldig|tvivler men)|(højest|lavest) muligt|[helt] i (top|bund)
    - (sidste|andet|nyt|første) (forsøg|chance)|som (sædvanlig|altid)|på må og få|vildt gæt|ren mavefornemmelse
  thanks:
    - (<guesses>|tror|tænker|håber|går|tager|mener|føler) <we> [på|med]|ja|eller [noget]|ikke sandt|ikke også
    - "[det] er (mit [endelige|sidste] (svar|gæt|bud|valg)|svaret|tallet|kortet|jeg sikker på)"
    - (lyder|føles|virker) (godt|fint|rigtigt|sikkert)|for alle pengene|[og] det er endeligt|selv|du
    - endeligt svar|sidste bud|final answer|(bliver|er) det|det (bliver|er)|(må|skal) det (være|blive)|(for|til|fra) mig|herfra
    - som (sædvanlig|altid)|hvorfor ikke|[og] (færdig [med det|arbejde]|basta)|nemt|kom så|for en sikkerheds skyld|på fornemmelsen|kør
  rethinking: nej|vent [lidt]|sorry|undskyld|hov|stop|glem det|forresten|[jeg] (mener|mente)|rettelse|(skift|lav det om) til
  instead: "[eller] <rethinking> [<rethinking> [<rethinking>]]"
  said: sagde|mente|skrev|råbte|gættede [på]
  wanted: (ville|prøvede at|skulle til at) (sige|skrive)|ville have sagt
  oops: nej|vent|sorry|undskyld|hov|forkert|jeg (sagde|svarede|så) forkert|jeg (mente|mener)|rettelse

intents:
  - intent: guess
    sentences:
      - "[<musing>] <choice> [<thanks>]"
      - "{one} tak|<guessing> {plural}|{number} igen|{nickname}"
      - "[<guessing>|<taking>] <other> <instead> [<other> <instead>|ikke <other> [men]] (<choice>|{one}) [<thanks>]"
      - "[<guessing>|<taking>] <other> eller <other> <guessing> <named_card>"
    keywords:
      - (gætter|gætte|gæt|tipper|satser|satse|vædde|vædder) <card>
    among: jeg vi tror tænker at det den der er bliver på med vil skal må kan mit kortet næste være kommer til alt først og

  - intent: guess
    unmistakable: true
    sentences:
      - <guessing> (<named_card>|{nickname}) [<thanks>|ikke <other>]
      - <we> (<guesses> <how> [<on>]|<settles> <how> <on>) <named_card> (igen|en gang til)

  - intent: guess
    detail: instead
    sentences:
      - (nej [<rethinking>]|vent|hov|eller [nej|forresten]|[jeg] mener|rettelse|([jeg] (skift|skifter|ændrer [det])|lav det om) til|jeg ombestemmer mig) (<choice>|{nickname}) [<thanks>]
      - "[<guessing>|<taking>] ikke <other> (men|nej|vent|[jeg] mener) (<choice>|{one})"
      - ikke <other> (<guessing>|<taking>) <card>|<guessing> ikke <other> <card>
      - "[<taking>] <card> ikke <other>"

  - intent: guess
    doubt: everyday
    sentences: ["{article}|{one}|{alike}|<guessing> {article}"]

  - intent: guess
    doubt: everyday
    detail: instead
    sentences: ["nej ({article}|{one}|{alike})"]

  - intent: guess
    doubt: cheer
    sentences: ["{cheer}"]

  - intent: correct
    unmistakable: true
    sentences:
      - "[forkert] [jeg|{player}] <said> (<named_card>|{article}|{nickname}) [ikke <other>]"
      - jeg <said> ikke <other> (men|jeg <said>) <card>
      - det var <card> jeg (sagde|mente)|<card> (sagde|mente) jeg

  - intent: correct
    detail: instead
    sentences: ["ikke <other> <card>|det skulle (være|have været) <card>|det var <card> ikke <other>|[jeg] <wanted> <named_card> [ikke <other>]"]

  - intent: higher
    awaiting: [verdict]
    sentences: ["[forkert|forbi|<other>] [det er|den er|kortet er|du skal] (<higher>|op|opad) [end <other>|<other>]|for lavt"]

  - intent: lower
    awaiting: [verdict]
    sentences: ["[forkert|forbi|<other>] [det er|den er|kortet er|du skal] (<lower>|ned|nedad) [end <other>|<other>]|for højt"]

  - intent: right
    awaiting: [verdict]
    sentences: ["[det er|det var|helt|<other> [er]] (rigtigt|korrekt)|ramt|du ramte"]

  - intent: wrong
    awaiting: [verdict]
    sentences: ["[det er|det var|helt] (forkert|forbi)"]

  - intent: card
    awaiting: [verdict, card]
    sentences:
      - "[forkert|forbi] (det var|kortet var|kortet er) (<named_card>|{nickname})"
      - (forkert|forbi) <card>
      - "[<called>] (nej|niks|forbi) <a> ({noun}|{face})"

  # The dealer corrects their last answer.
  - intent: higher
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["<oops> [<oops>] [det er|det var|den er|kortet er] (<higher>|op)"]

  - intent: lower
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["<oops> [<oops>] [det er|det var|den er|kortet er] (<lower>|ned)"]

  - intent: card
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["(<oops> [<oops>] (det var|det er)|[<oops> [<oops>]] kortet var) (<named_card>|{nickname}) [ikke <other>]|det var <named_card> ikke <other>"]
