# The words for each rank, commonest first. Each form is a list that sentences.yaml names in braces.
# An `alike` word is near another, so alone it is read back.
spoken:
  1: {face: ace, one: one, alike: fourteen, nickname: bullet, plural: aces}
  2: {number: two, face: deuce, plural: twos deuces}
  3: {number: three, face: trey, plural: threes treys}
  4: {number: four, plural: fours}
  5: {number: five, plural: fives}
  6: {number: six, plural: sixes}
  7: {number: seven, plural: sevens}
  8: {number: eight, plural: eights}
  9: {number: nine, plural: nines}
  10: {number: ten, plural: tens}
  11: {face: jack knave, number: eleven, plural: jacks knaves}
  12: {face: queen, number: twelve, nickname: lady, plural: queens}
  13: {face: king, number: thirteen, nickname: cowboy, plural: kings}

# Letters, and spellings that nobody would hear as another word.
typed:
  1: {face: a, number: 14 fourteen, plural: ones}
  6: {plural: sixs 6es}
  11: {face: j, plural: js elevens}
  12: {face: q, plural: qs twelves}
  13: {face: k, plural: ks thirteens}

# How each form is written with digits.
digits:
  number: ["#"]
  plural: ["#s"]

# Names that sound like a value although they are not spelled nearly like one.
sound_alikes: {1: jace mace grace juan, 2: bruce, 3: tre, 7: evan kevin devon steven, 8: kate nate tate, 10: ben ken jen, 11: jacques jackie jac, 12: quinn queenie}
