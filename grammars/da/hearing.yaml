# What Whisper needs to hear Danish. Model-written. The keys are explained in ../no/hearing.yaml.

word_prompts:
  - >-
    Ja. Nej. Fortryd. Gentag. Pause. Fortsæt. Højere. Lavere. Rigtigt.
    Es. To. Tre. Fire. Fem. Seks. Syv. Otte. Ni. Ti. Knægt. Dame. Konge. Elleve. Tolv. Tretten. Hvilket kort gætter du på?
  - >-
    ja, nej, fortryd, gentag, pause, fortsæt, højere, lavere, rigtigt.
    es, to, tre, fire, fem, seks, syv, otte, ni, ti, elleve, tolv, tretten, knægt, dame, konge. Hvilket kort gætter du på?

sentence_prompt: >-
  Vi spiller kort: esser, toere, treere, firere, femmere, seksere, syvere, ottere, niere, tiere, knægte, damer, konger.
  Hvem er dealer? Hvis tur er det? Hvad er stillingen? Hvor mange er brugt? Hvor mange kort er der tilbage?
  Jeg gætter på knægt. Så siger jeg es. En syver. Nej, jeg sagde otte. Fortryd. Hvad sagde du?

common: es to tre fire fem seks syv otte ni ti knægt dame konge elleve tolv tretten ja nej
rare: >-
  en bonde dronning toer treer femmer sekser syver nier tier
  fortryd gentag pause stop fortsæt over under højere lavere rigtigt forkert
inner: esser toere treere firere femmere seksere syvere ottere niere tiere knægte damer konger

decoys: >-
  vent hvem hvad du vi sig de se så nå der her tid til tog tror ny syg sy tyve fjorten femten seksten sytten atten
  nitten tredive fyrre nul måtte Lotte Otto yes stress test skål øl tak hej godt fint fedt fanden frem fyr mere meget
  noget måske ikke komme samme mange drikke ret væk knap sæt læg hele selv tal tænker okay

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
