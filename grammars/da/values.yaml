# The words for each rank, commonest first. Each form is a list that sentences.yaml names in braces.
spoken:
  1: {face: es, noun: etter ener, one: én ét, article: en et, nickname: fjorten, definite: esset etteren, plural: esser ettere enere, the_plural: esserne etterne}
  2: {number: to, noun: toer, definite: toeren, plural: toere, the_plural: toerne}
  3: {number: tre, noun: treer, definite: treeren, plural: treere, the_plural: treerne}
  4: {number: fire, noun: firer, definite: fireren, plural: firere, the_plural: firerne}
  5: {number: fem, noun: femmer, definite: femmeren, plural: femmere, the_plural: femmerne}
  6: {number: seks, noun: sekser, definite: sekseren, plural: seksere, the_plural: sekserne}
  7: {number: syv, noun: syver, definite: syveren, plural: syvere, the_plural: syverne}
  8: {number: otte, noun: otter, definite: otteren, plural: ottere, the_plural: otterne}
  9: {number: ni, noun: nier, definite: nieren, plural: niere, the_plural: nierne}
  10: {number: ti, noun: tier, definite: tieren, plural: tiere, the_plural: tierne}
  11: {face: knægt bonde, number: elleve, definite: knægten bonden, plural: knægte bønder, the_plural: knægtene bønderne}
  12: {face: dame dronning, number: tolv, definite: damen dronningen, plural: damer dronninger, the_plural: damerne dronningerne}
  13: {face: konge, number: tretten, definite: kongen, plural: konger, the_plural: kongerne, cheer: konge}

typed:
  1: {face: a e ess ace, number: 14 fjorten, the_plural: enerne}
  3: {noun: trer, plural: trere}
  8: {number: åtte}
  11: {face: j b kn jack knekt, number: elve, plural: knægter bonder}
  12: {face: q d queen}
  13: {face: k king}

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
