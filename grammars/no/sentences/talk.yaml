# Table talk that fits the grammar, or has a value at its edge. It goes before any other meaning.

rules:
  advise: prøv [med]|si|gjett [på]|tipp [på]|velg|gå for
  tens: tjue|tretti|førti|femti|seksti|sytti|åtti|nitti
  called: "{number:other}|{face:other}"

intents:
  - intent: none
    sentences:
      - (så|helt|du|det (er|blir|var) [jo|så|helt]) konge|så en (dame|konge)|så dama|det er dama|bare (en|ett)|nå en|ti (nå|stille)|gi meg fem
      - (bra|godt) (poeng|tips|råd)|jeg har (et tips|pause)|har du råd|jeg kan reglene|hva skal du si|vi går tur|ti tusen
      - (drikk|ta|du (drikker|må drikke|skal drikke)|ikke [si|ta|gjett]|klokka [er]|halv|vi er|det (var|ble)|skål [for]|nesten|alltid|hæ|hva) <other>
      - jeg (skulle|burde) [ha] (tatt|sagt|gjettet|valgt) <other>|jeg visste [at] det var <other>
      - "{number:other} (slurker|øl|minutter|sekunder|sek|stykker|kroner|ganger|til|på rad)|<other> eller <other>"
      - "{player:other} <advise> <other>|<advise> <other> [da] {player:other}|du (sier|tipper|gjetter|tar|velger|går for) <other>"
      # A guess that is taken back, and a number that only ends or begins as a value.
      - "[<guessing>|<taking>] (<other>|{definite:other}) [eller] (nei [nei] [vent [litt]|forresten|glem det]|vent [litt] [nei]|glem det)"
      - "(<tens>|(hundre|tusen) [og]) ({number:other}|{article:other})|{number:other} (hundre|tusen|og (<tens>|tyve|tredve))"
      # The dealer's own lines, said back.
      - "<called> (nei|niks|bom) <a> ({noun:other}|{face:other})"
      - "<called> (over|under|riktig|blink|sitter|stemmer [det]|notert|mottatt|med en gang|på første forsøk)|jeg ville valgt <called>"
      - "{player:other} tar {number:other}|(over|under) <called> sa jeg"
