"Cannot read {path}: {cause}. Give the path of a sound file.":
  "Kan ikke lese {path}: {cause}. Oppgi stien til en lydfil."
"Cannot read {path} as sound. Give a WAV, FLAC, Ogg or MP3 file, or convert it: {command}":
  "Kan ikke lese {path} som lyd. Oppgi en WAV-, FLAC-, Ogg- eller MP3-fil, eller konverter den: {command}"
"{path} has {rate} samples a second. Convert it to 8 to 96 kHz.":
  "{path} har en samplingsrate på {rate} Hz. Konverter den til mellom 8 og 96 kHz."
"{path} is damaged or cut short. Copy or record it again.":
  "{path} er skadet eller avkortet. Kopier den eller ta den opp på nytt."
"Cannot write {path}. Give --audio-out a file in a folder that you can write to.":
  "Kan ikke skrive {path}. Gi --audio-out en fil i en mappe du kan skrive til."
"--audio-out would overwrite the input {path}. Give it another name.":
  "--audio-out ville overskrevet opptaket {path}. Gi den et annet navn."
"The microphone gives pure silence. Unmute it, and give this terminal permission to use it in the system's privacy settings.":
  "Mikrofonen er helt stille. Slå den på, og gi terminalen tilgang til den i systemets personverninnstillinger."
"The microphone is gone. Plug it in again.":
  "Mikrofonen er borte. Koble den til igjen."
"PortAudio is missing. Install it (sudo apt install libportaudio2), or play with --text.":
  "PortAudio mangler. Installer det (sudo apt install libportaudio2), eller spill med --text."
"Cannot list sound devices: {cause}. Restart it, or play with --text.":
  "Kan ikke finne lydenhetene: {cause}. Start det på nytt, eller spill med --text."
"No microphone was found. Connect one, give --mic phone, or play with --text.":
  "Fant ingen mikrofon. Koble til en, oppgi --mic phone, eller spill med --text."
"No speaker was found. Connect one, give --speaker phone, or play with --text.":
  "Fant ingen høyttaler. Koble til en, oppgi --speaker phone, eller spill med --text."
"There is no microphone {choice!r}. Give --mic one of: {known}.":
  "Mikrofonen {choice!r} finnes ikke. Gi --mic en av disse: {known}."
"There is no speaker {choice!r}. Give --speaker one of: {known}.":
  "Høyttaleren {choice!r} finnes ikke. Gi --speaker en av disse: {known}."
"Cannot open the speaker: {cause}. Close other programs that use it, or choose another with --speaker.":
  "Kan ikke åpne høyttaleren: {cause}. Lukk andre programmer som bruker den, eller velg en annen med --speaker."
"Cannot open the microphone: {cause}. Close other programs that use it, or choose another with --mic.":
  "Kan ikke åpne mikrofonen: {cause}. Lukk andre programmer som bruker den, eller velg en annen med --mic."
"Cannot open the microphone: {cause}. In Settings > Privacy & security > Microphone, let desktop apps access it. Or close other programs that use it, or choose another with --mic.":
  "Kan ikke åpne mikrofonen: {cause}. Gi skrivebordsapper tilgang under Innstillinger > Personvern og sikkerhet > Mikrofon. Eller lukk andre programmer som bruker den, eller velg en annen med --mic."
"it is busy or not connected":
  "den er opptatt eller ikke tilkoblet"
"the sound system does not answer":
  "lydsystemet svarer ikke"
