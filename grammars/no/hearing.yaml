# What Whisper needs to hear Norwegian. Model-written.
# After a change to the word lists or the pronunciations, run script/record-references and training.references.

# Which set of models/weights.json scores its words. A new language begins with this one.
weights: nordic

# What Whisper is told was said before a single word (after the lists below), and before a sentence.
# Keep whole commands few: Whisper copies them from the prompt when it hears noise.
word_prompt: >-
  ess, to, tre, fire, fem, seks, sju, åtte, ni, ti, elleve, tolv, tretten, knekt, dame, konge. Hvilket kort gjetter du?
sentence_prompt: >-
  Jeg tipper ess, to, tre, fire, fem, seks, sju. Nei, åtte, ni. Jeg sa ti. Ikke knekt, dame, konge. Jeg gjetter en sjuer.
  Hvem er dealer? Hvem sin tur er det? Hva er stillingen? Hvor mange kort er brukt? Hvor mange
  ess, toere, treere, firere, femmere, seksere, sjuere, åttere, niere, tiere, knekter, damer, konger er igjen?

# Words that are also compared with references. Each must be a whole sentence of the grammar.
common: ess to tre fire fem seks sju syv åtte ni ti knekt dame konge elleve tolv tretten ja nei
rare: >-
  en dronning toer treer firer femmer sekser sjuer åtter nier tier
  angre gjenta pause stopp fortsett over under høyere lavere riktig feil
# Other languages' value words, by the espeak-ng voice that says them. They count as rare.
borrowed:
  gmw/en: ace three four five six seven eight nine ten jack queen king
  gmq/sv: nio tio
# Words and quick phrases that mean nothing, and are so like a value that they must compete with it.
near: tjue, tretti, yes, vent, to øl
# Words that are looked for inside a sentence, beside the common and rare ones.
inner: >-
  toere treere firere femmere seksere sjuere syvere åttere niere tiere knekter damer konger
  mange igjen brukt tipper gjetter dealer stillingen kort tur
# More of those, in fewer voices. A long utterance that seems to hold none of them all is dropped as talk.
keywords: >-
  drikker slurker runde spill kortstokken bunken bordet oversikt poeng leder reglene hjelp hint tips forrige
  hvordan hørte hopp dealeren bytter saktere raskere avslutt ferdige tilbake flest mente nestemann

# What table talk sounds like: the values' near neighbours, and short everyday words.
decoys: >-
  hvem hva hæ du vi si de se så nå da her der tid til tog tror snu sjuk sjef fjorten femten seksten sytten atten
  nitten førti null måtte Lotte Otto stress test skål øl takk hei bra godt fint fy faen frem fyre dere mye noe
  kanskje ikke komme samme mamma drikke greit knapt kveld sett legg hele selv tull tenker okei

# Half of the voices say these instead, in espeak-ng's phonemes.
pronunciations:
  sju: "S'u-:"
