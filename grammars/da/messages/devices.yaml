"Cannot read {path}: {cause}. Give the path of a sound file.":
  "Kan ikke læse {path}: {cause}. Angiv stien til en lydfil."
"Cannot read {path} as sound. Give a WAV, FLAC, Ogg or MP3 file, or convert it: {command}":
  "Kan ikke læse {path} som lyd. Angiv en WAV-, FLAC-, Ogg- eller MP3-fil, eller konverter den: {command}"
"{path} has {rate} samples a second. Convert it to 8 to 96 kHz.":
  "{path} har en samplingsfrekvens på {rate} Hz. Konverter den til mellem 8 og 96 kHz."
"{path} is damaged or cut short. Copy or record it again.":
  "{path} er beskadiget eller afkortet. Kopier eller optag den igen."
"Cannot write {path}. Give --audio-out a file in a folder that you can write to.":
  "Kan ikke skrive {path}. Giv --audio-out en fil i en mappe, du kan skrive til."
"--audio-out would overwrite the input {path}. Give it another name.":
  "--audio-out ville overskrive optagelsen {path}. Giv den et andet navn."
"The microphone gives pure silence. Unmute it, and give this terminal permission to use it in the system's privacy settings.":
  "Mikrofonen er helt tavs. Slå den til, og giv terminalen adgang til den i systemets indstillinger for anonymitet."
"The microphone is gone. Plug it in again.":
  "Mikrofonen er væk. Tilslut den igen."
"PortAudio is missing. Install it (sudo apt install libportaudio2), or play with --text.":
  "PortAudio mangler. Installer det (sudo apt install libportaudio2), eller spil med --text."
"Cannot list sound devices: {cause}. Restart it, or play with --text.":
  "Kan ikke finde lydenhederne: {cause}. Genstart det, eller spil med --text."
"No microphone was found. Connect one, give --mic phone, or play with --text.":
  "Fandt ingen mikrofon. Tilslut en, angiv --mic phone, eller spil med --text."
"No speaker was found. Connect one, give --speaker phone, or play with --text.":
  "Fandt ingen højttaler. Tilslut en, angiv --speaker phone, eller spil med --text."
"There is no microphone {choice!r}. Give --mic one of: {known}.":
  "Mikrofonen {choice!r} findes ikke. Giv --mic en af disse: {known}."
"There is no speaker {choice!r}. Give --speaker one of: {known}.":
  "Højttaleren {choice!r} findes ikke. Giv --speaker en af disse: {known}."
"Cannot open the speaker: {cause}. Close other programs that use it, or choose another with --speaker.":
  "Kan ikke åbne højttaleren: {cause}. Luk andre programmer, der bruger den, eller vælg en anden med --speaker."
"Cannot open the microphone: {cause}. Close other programs that use it, or choose another with --mic.":
  "Kan ikke åbne mikrofonen: {cause}. Luk andre programmer, der bruger den, eller vælg en anden med --mic."
"Cannot open the microphone: {cause}. In Settings > Privacy & security > Microphone, let desktop apps access it. Or close other programs that use it, or choose another with --mic.":
  "Kan ikke åbne mikrofonen: {cause}. Giv skrivebordsapps adgang under Indstillinger > Beskyttelse af personlige oplysninger og sikkerhed > Mikrofon. Eller luk andre programmer, der bruger den, eller vælg en anden med --mic."
"it is busy or not connected":
  "den er optaget eller ikke tilsluttet"
"the sound system does not answer":
  "lydsystemet svarer ikke"
