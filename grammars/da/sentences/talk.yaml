# Table talk that fits the grammar, or has a value at its edge. It goes before any other meaning.

rules:
  advise: prøv [med]|sig|gæt [på]|vælg|gå med
  tens: tyve|tredive|fyrre|halvtreds|tres|halvfjerds|firs|halvfems
  called: "{number:other}|{face:other}"

intents:
  - intent: none
    sentences:
      - (så|helt|du|godt|for|det (er|bliver|var) [sgu|jo|bare|for]) konge|så en (dame|konge)|(bare|lige) (en|et)|lige to|ti (nu|dog|[nu|så|dog|lige] stille)|giv mig fem
      - godt (tip|råd)|jeg har (et tip|pause)|har du råd|jeg kan reglerne|hvad skal du sige|det (er|bliver) {number:other} mand
      - (drik|tag|du (drikker|skal drikke)|ikke|(sig|tag|gæt) ikke|klokken [er]|halv|vi er|det (var|blev)|skål [for]|næsten|altid|hva|hvad) <other>
      - jeg (skulle|burde) have (taget|sagt|gættet [på]|valgt) <other>|jeg vidste [at] det var <other>
      - "{number:other} (slurke|tåre|øl|minutter|sekunder|sek|stykker|kroner|gange|til|mere|i træk)|<other> eller <other>"
      - "{player:other} <advise> <other>|<advise> <other> {player:other}|du (siger|gætter [på]|tager|vælger|går med) <other>"
      # A guess that is taken back, and a number that only ends or begins as a value.
      - "[<guessing>|<taking>] (<other>|{definite:other}) [eller] (nej [nej] [vent [lidt]|forresten|glem det]|vent [lidt] [nej]|glem det)"
      - "(hundrede|tusind) [og] {number:other}|({number:other}|{article:other}) (hundrede|tusind|og <tens>)"
      # The dealer's own lines, said back.
      - "<called> (nej|niks|forbi) <a> ({noun:other}|{face:other})"
      - "<called> (højere|lavere|[er det] rigtigt|pletskud|ramt|der var den|lige i øjet|noteret|modtaget|i første forsøg)|jeg ville vælge <called>"
      - "{player:other} tager {number:other}"
