# The words for each rank, commonest first. Each form is a list that sentences.yaml names in braces.
# `borrowed` words are English or the neighbours'. An `alike` word is near an everyday one, so alone it is read back.
spoken:
  1: {face: es, noun: etter ener, one: én ét, article: en et, nickname: fjorten, definite: esset etteren, plural: esser ettere enere, the_plural: esserne etterne,
      borrowed: ace, borrowed_plural: aces}
  2: {number: to, noun: toer, definite: toeren, plural: toere, the_plural: toerne,
      alike: two, borrowed_plural: twos}
  3: {number: tre, noun: treer, definite: treeren, plural: treere, the_plural: treerne,
      borrowed: three, borrowed_plural: threes}
  4: {number: fire, noun: firer, definite: fireren, plural: firere, the_plural: firerne,
      alike: four, borrowed_plural: fours}
  5: {number: fem, noun: femmer, definite: femmeren, plural: femmere, the_plural: femmerne,
      borrowed: five, borrowed_plural: fives}
  6: {number: seks, noun: sekser, definite: sekseren, plural: seksere, the_plural: sekserne,
      borrowed: six, borrowed_plural: sixes}
  7: {number: syv, noun: syver, definite: syveren, plural: syvere, the_plural: syverne,
      borrowed: seven sju, borrowed_plural: sevens}
  8: {number: otte, noun: otter, definite: otteren, plural: ottere, the_plural: otterne,
      borrowed: åtte, alike: eight, borrowed_plural: eights}
  9: {number: ni, noun: nier, definite: nieren, plural: niere, the_plural: nierne,
      borrowed: nine nio, borrowed_plural: nines}
  10: {number: ti, noun: tier, definite: tieren, plural: tiere, the_plural: tierne,
      borrowed: ten tio, borrowed_plural: tens}
  11: {face: knægt bonde, number: elleve, definite: knægten bonden, plural: knægte bønder, the_plural: knægtene bønderne,
      borrowed: jack knekt, alike: eleven, borrowed_plural: jacks}
  12: {face: dame dronning, number: tolv, definite: damen dronningen, plural: damer dronninger, the_plural: damerne dronningerne,
      borrowed: queen twelve, borrowed_plural: queens}
  13: {face: konge, number: tretten, definite: kongen, plural: konger, the_plural: kongerne, cheer: konge,
      borrowed: king thirteen, borrowed_plural: kings}

# Letters, and spellings that nobody would hear as another word.
typed:
  1: {face: a e ess, number: 14 fjorten, the_plural: enerne}
  3: {noun: trer, plural: trere}
  11: {face: j b kn, number: elve, plural: knægter bonder}
  12: {face: q d}
  13: {face: k}

# How each form is written with digits.
digits:
  number: ["#"]
  noun: ["#'er", "#er"]
  definite: ["#'eren"]
  plural: ["#'ere", "#ere"]
  the_plural: ["#'erne"]

# Suits as they begin a compound: spardame, hjerteres.
compound_suits: hjerter ruder klør spar

# Names that sound like a value although they are not spelled nearly like one.
sound_alikes: {1: ejnar einar tess jes, 2: tor thor, 8: lotta, 9: nini nia, 10: tia tea thea, 11: jack, 13: kong}
