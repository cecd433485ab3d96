"Devices":
  "Enheder"
"Recognizer":
  "Talegenkendelse"
"Voice":
  "Stemme"
"Speaker":
  "Højttaler"
"Microphone":
  "Mikrofon"
"Level":
  "Niveau"
"Echo":
  "Ekko"
"Test word":
  "Testord"
"FAIL":
  "FEJL"
"microphone":
  "mikrofon"
"speaker":
  "højttaler"
"default microphone":
  "standardmikrofon"
"default speaker":
  "standardhøjttaler"
"Mend what failed, and run this again.":
  "Ret det, der fejlede, og kør dette igen."
"Ready to play.":
  "Klar til at spille."
"None was found. Connect a microphone and a speaker, or play with --text.":
  "Fandt ingen. Tilslut en mikrofon og en højttaler, eller spil med --text."
"choose with --mic and --speaker, by number or name":
  "vælg med --mic og --speaker, efter nummer eller navn"
"Its model is not ready. Run `ftd-voice setup` while you have a network.":
  "Modellen er ikke klar. Kør `ftd-voice setup`, mens du har net."
"{model} loads for --lang {code}":
  "{model} indlæses for --lang {code}"
"{voice} is silent. Choose another with --voice.":
  "{voice} er stum. Vælg en anden med --voice."
"Say something. {meter}":
  "Sig noget. {meter}"
"The microphone is overloaded. Turn its level down in the system's settings.":
  "Mikrofonen er overstyret. Skru ned for niveauet i systemindstillingerne."
"{meter} at the loudest":
  "{meter} på det højeste"
"{meter} at the loudest. If you spoke, turn the microphone up or try --mic":
  "{meter} på det højeste. Hvis du talte, så skru op for mikrofonen eller prøv --mic"
"none. If you did not hear the counting, turn the speaker up or try --speaker":
  "intet. Hvis du ikke hørte tællingen, så skru op for højttaleren eller prøv --speaker"
"the dealer's voice comes back after {ms} ms.":
  "dealerens stemme kommer tilbage efter {ms} ms."
"It is cancelled, so players may answer over it":
  "Den fjernes, så spillerne kan svare, mens dealeren taler"
"It is not cancelled yet, so players should let the dealer finish":
  "Den fjernes ikke endnu, så spillerne bør lade dealeren tale ud"
"Say \"{word}\" now.":
  "Sig \"{word}\" nu."
"heard \"{word}\"":
  "hørte \"{word}\""
"heard \"{word}\" from the speaker, since nobody said it":
  "hørte \"{word}\" fra højttaleren, da ingen sagde det"
"Did not hear \"{word}\". Put the microphone within arm's reach, check --mic and --lang, or let `ftd-voice teach` learn your voice.":
  "Hørte ikke \"{word}\". Stil mikrofonen inden for rækkevidde, tjek --mic og --lang, eller lad `ftd-voice teach` lære din stemme."
"The microphone has stopped. Plug it in again, or try --mic.":
  "Mikrofonen er stoppet. Tilslut den igen, eller prøv --mic."
"The speaker has stopped. Plug it in again, or try --speaker.":
  "Højttaleren er stoppet. Tilslut den igen, eller prøv --speaker."
