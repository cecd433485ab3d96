# The words for each rank, commonest first. Each form is a list that sentences.yaml names in braces.
# `borrowed` words are English or the neighbours'. An `alike` word is near an everyday one, so alone it is read back.
spoken:
  1: {face: ess, noun: ener, one: én ett, article: en, definite: esset eneren, unchanged_plural: ess, plural: enere esser, the_plural: essene enerne essa,
      borrowed: ace, alike: fjorten, nickname: einar, borrowed_plural: aces}
  2: {number: to, noun: toer toar, definite: toeren, plural: toere toarar, the_plural: toerne toarane,
      borrowed: två, alike: two, borrowed_plural: twos}
  3: {number: tre tri, noun: treer trear, definite: treeren, plural: treere trearar, the_plural: treerne trearane,
      borrowed: three, borrowed_plural: threes}
  4: {number: fire, noun: firer firar, definite: fireren, plural: firere firarar, the_plural: firerne firarane,
      alike: four fyra, borrowed_plural: fours}
  5: {number: fem, noun: femmer femmar, definite: femmeren, plural: femmere femmarar, the_plural: femmerne femmarane,
      borrowed: five, borrowed_plural: fives}
  6: {number: seks, noun: sekser seksar, definite: sekseren, plural: seksere seksarar, the_plural: sekserne seksarane,
      borrowed: six, borrowed_plural: sixes}
  7: {number: sju syv sjau, noun: sjuer syver sjuar, definite: sjueren syveren, plural: sjuere syvere sjuarar, the_plural: sjuerne syverne sjuarane,
      borrowed: seven, borrowed_plural: sevens}
  8: {number: åtte åtta, noun: åtter åttar, definite: åtteren, plural: åttere åttarar, the_plural: åtterne åttarane,
      borrowed: otte, alike: eight, borrowed_plural: eights}
  9: {number: ni, noun: nier niar, definite: nieren, plural: niere niarar, the_plural: nierne niarane,
      borrowed: nine nio, borrowed_plural: nines}
  10: {number: ti, noun: tier tiar, definite: tieren, plural: tiere tiarar, the_plural: tierne tiarane,
      borrowed: ten tio, borrowed_plural: tens}
  11: {face: knekt, number: elleve, definite: knekten, plural: knekter knektar, the_plural: knektene knektane,
      borrowed: jack knægt, alike: eleven, borrowed_plural: jacks}
  12: {face: dame dronning, number: tolv, definite: dama damen dronninga dronningen, plural: damer dronninger, the_plural: damene dronningene,
      borrowed: queen twelve, borrowed_plural: queens}
  13: {face: konge, number: tretten, definite: kongen, plural: konger kongar, the_plural: kongene kongane, cheer: konge,
      borrowed: king kung thirteen, borrowed_plural: kings}

# Letters, and spellings that nobody would hear as another word.
typed:
  1: {face: a e es äss, number: 14 fjorten, noun: einer, one: eitt, plural: einarar einere}
  2: {definite: toaren, plural: toera toara}
  3: {noun: trer, definite: trearen, plural: trere treera treara}
  4: {definite: firaren, plural: firera firara}
  5: {definite: femmaren, plural: femmera femmara}
  6: {definite: seksaren, plural: seksera seksara}
  7: {noun: syvar sjauar, definite: sjuaren, plural: sjuera sjuara syvarar}
  8: {definite: åttaren, plural: åttera åttara}
  9: {definite: niaren, plural: niera niara}
  10: {definite: tiaren, plural: tiera tiara}
  11: {face: j kn, number: ellve, plural: jacks knekta}
  12: {face: q d, plural: queens dronningar, the_plural: dronningane daman}
  13: {face: k, plural: kings konga, the_plural: kongan}

# How each form is written with digits.
digits:
  number: ["#"]
  noun: ["#-er", "#er"]
  definite: ["#-eren"]
  plural: ["#-ere", "#ere"]
  the_plural: ["#-erne"]

# Suits as they begin a compound: spardame, hjerteress.
compound_suits: hjerter ruter kløver spar

# Names that sound like a value although they are not spelled nearly like one.
sound_alikes: {1: einar ace tess, 2: tor thor, 8: lotte lotta otto, 9: nini nia, 10: tia tea thea, 11: jack, 12: queen, 13: king kong}
