"Devices":
  "Enheter"
"Recognizer":
  "Talegjenkjenning"
"Voice":
  "Stemme"
"Speaker":
  "Høyttaler"
"Microphone":
  "Mikrofon"
"Level":
  "Nivå"
"Echo":
  "Ekko"
"Test word":
  "Testord"
"FAIL":
  "FEIL"
"microphone":
  "mikrofon"
"speaker":
  "høyttaler"
"default microphone":
  "standardmikrofon"
"default speaker":
  "standardhøyttaler"
"Mend what failed, and run this again.":
  "Rett det som feilet, og kjør dette på nytt."
"Ready to play.":
  "Klart for spill."
"None was found. Connect a microphone and a speaker, or play with --text.":
  "Fant ingen. Koble til en mikrofon og en høyttaler, eller spill med --text."
"choose with --mic and --speaker, by number or name":
  "velg med --mic og --speaker, etter nummer eller navn"
"Its model is not ready. Run `ftd-voice setup` while you have a network.":
  "Modellen er ikke klar. Kjør `ftd-voice setup` mens du har nett."
"{model} loads for --lang {code}":
  "{model} lastes for --lang {code}"
"{voice} is silent. Choose another with --voice.":
  "{voice} er stum. Velg en annen med --voice."
"Say something. {meter}":
  "Si noe. {meter}"
"The microphone is overloaded. Turn its level down in the system's settings.":
  "Mikrofonen er overstyrt. Skru ned nivået i systeminnstillingene."
"{meter} at the loudest":
  "{meter} på det høyeste"
"{meter} at the loudest. If you spoke, turn the microphone up or try --mic":
  "{meter} på det høyeste. Hvis du snakket, skru opp mikrofonen eller prøv --mic"
"none. If you did not hear the counting, turn the speaker up or try --speaker":
  "ingen. Hvis du ikke hørte tellingen, skru opp høyttaleren eller prøv --speaker"
"the dealer's voice comes back after {ms} ms.":
  "dealerens stemme kommer tilbake etter {ms} ms."
"It is cancelled, so players may answer over it":
  "Den fjernes, så spillerne kan svare mens dealeren snakker"
"It is not cancelled yet, so players should let the dealer finish":
  "Den fjernes ikke ennå, så spillerne bør la dealeren snakke ferdig"
"Say \"{word}\" now.":
  "Si \"{word}\" nå."
"heard \"{word}\"":
  "hørte \"{word}\""
"heard \"{word}\" from the speaker, since nobody said it":
  "hørte \"{word}\" fra høyttaleren, siden ingen sa det"
"Did not hear \"{word}\". Put the microphone within arm's reach, check --mic and --lang, or let `ftd-voice teach` learn your voice.":
  "Hørte ikke \"{word}\". Sett mikrofonen innen armlengdes avstand, sjekk --mic og --lang, eller la `ftd-voice teach` lære stemmen din."
"The microphone has stopped. Plug it in again, or try --mic.":
  "Mikrofonen har stoppet. Koble den til igjen, eller prøv --mic."
"The speaker has stopped. Plug it in again, or try --speaker.":
  "Høyttaleren har stoppet. Koble den til igjen, eller prøv --speaker."
