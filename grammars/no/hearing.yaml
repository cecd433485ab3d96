# What Whisper needs to hear Norwegian. Model-written.
# After a change to the word lists or the pronunciations, run script/record-references.

# A single word is scored after each of these prompts.
word_prompts:
  - >-
    Ja. Nei. Angre. Gjenta. Pause. Fortsett. Over. Under. Riktig.
    Ess. To. Tre. Fire. Fem. Seks. Sju. Åtte. Ni. Ti. Knekt. Dame. Konge. Elleve. Tolv. Tretten. Hvilket kort gjetter du?
  - >-
    ja, nei, angre, gjenta, pause, fortsett, over, under, riktig.
    ess, to, tre, fire, fem, seks, sju, åtte, ni, ti, elleve, tolv, tretten, knekt, dame, konge. Hvilket kort gjetter du?

sentence_prompt: >-
  Vi spiller kort: ess, toere, treere, firere, femmere, seksere, sjuere, åttere, niere, tiere, knekter, damer, konger.
  Hvem er dealer? Hvem sin tur er det? Hva er stillingen? Hvor mange er brukt? Hvor mange kort er igjen?
  Jeg tipper knekt. Jeg gjetter ess. En sjuer. Nei, jeg sa åtte. Angre. Hva sa du?

# Words that are also compared with references. Each must be a whole sentence of the grammar.
common: ess to tre fire fem seks sju syv åtte ni ti knekt dame konge elleve tolv tretten ja nei
rare: >-
  en dronning toer treer firer femmer sekser sjuer åtter nier tier
  angre gjenta pause stopp fortsett over under høyere lavere riktig feil
# Words that are looked for inside a sentence, to tell its value.
inner: toere treere firere femmere seksere sjuere syvere åttere niere tiere knekter damer konger

# What table talk sounds like: the values' near neighbours, and short everyday words.
decoys: >-
  vent hvem hva hæ du vi si de se så nå da her der tid til tog tror snu sjuk sjef tjue fjorten femten seksten sytten
  atten nitten tretti førti null måtte Lotte Otto yes stress test skål øl takk hei bra godt fint fy faen frem fyre
  dere mye noe kanskje ikke komme samme mamma drikke greit knapt kveld sett legg hele selv tull tenker okei

# Half of the voices say these instead, in espeak-ng's phonemes.
pronunciations:
  sju: "S'u-:"
