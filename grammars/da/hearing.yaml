# What Whisper needs to hear Danish. Model-written. The keys are explained in ../no/hearing.yaml.

weights: nordic

word_prompt: >-
  es, to, tre, fire, fem, seks, syv, otte, ni, ti, elleve, tolv, tretten, knægt, dame, konge. Hvilket kort gætter du på?
sentence_prompt: >-
  Jeg gætter på es, to, tre, fire, fem, seks, syv. Nej, otte, ni. Jeg sagde ti. Ikke knægt, dame, konge. Jeg siger en syver.
  Hvem er dealer? Hvis tur er det? Hvad er stillingen? Hvor mange kort er brugt? Hvor mange
  esser, toere, treere, firere, femmere, seksere, syvere, ottere, niere, tiere, knægte, damer, konger er der tilbage?

common: es to tre fire fem seks syv otte ni ti knægt dame konge elleve tolv tretten ja nej
rare: >-
  en bonde dronning toer treer femmer sekser syver nier tier
  fortryd gentag pause stop fortsæt over under højere lavere rigtigt forkert
borrowed:
  gmw/en: ace three four five six seven eight nine ten jack queen king
  gmq/sv: nio tio
  gmq/nb: sju
near: tyve, tredive, yes, vent, to øl
inner: >-
  esser toere treere firere femmere seksere syvere ottere niere tiere knægte damer konger
  mange tilbage brugt gætter siger dealer stillingen kort tur
keywords: >-
  drikker tåre runde spil bunken bordet overblik point fører reglerne hjælp hint tip sidste
  hvordan hørte spring dealeren skifter langsommere hurtigere afslut færdige toilettet flest mente sagde

decoys: >-
  hvem hvad du vi sig de se så nå der her tid til tog tror ny syg sy fjorten femten seksten sytten atten nitten
  fyrre nul måtte Lotte Otto stress test skål øl tak hej godt fint fedt fanden frem fyr mere meget noget måske
  ikke komme samme drikke ret væk knap sæt læg hele selv tal tænker okay

# espeak-ng has no hiss after t, and a hard t where Danes say d.
pronunciations:
  to: "ts'?o"
  tre: "tsR'?&"
  fire: "f'i:V"
  syv: "s'?yw"
  otte: "'o:d@-"
  ti: "ts'?i"
  tolv: "ts'?Vl"
  tretten: "tsR'Ad@-n"
  knægt: "kn'Egd"
  dame: "d'E:m@-"
