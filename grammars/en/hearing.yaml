# What Whisper needs to hear English. Model-written. The keys are explained in ../no/hearing.yaml.

weights: english

word_prompt: >-
  ace, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, jack, queen, king. Which card do you guess?
sentence_prompt: >-
  I guess ace, two, three, four, five, six, seven. No, eight, nine, ten, jack, queen, king. How many
  aces, twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings are left?

common: ace two three four five six seven eight nine ten jack queen king eleven twelve thirteen yes no
rare: one yeah undo repeat pause stop resume higher lower over under correct wrong
borrowed: {}
near: wait, twenty, thirty
inner: >-
  aces twos threes fours fives sixes sevens eights nines tens jacks queens kings
  many left gone guess dealer score cards turn
keywords: >-
  drinks sips round game deck table remaining points winning rules help hint last
  again whose skip dealing slower faster louder quieter quit playing most meant said

decoys: >-
  what who you we see the so now there here time tea toe true free tree fourteen fifteen sixteen seventeen
  eighteen nineteen forty zero late hate hey eat nice is as cheers beer thanks good fine mine then when more
  door sick sex heaven never back check clean thing drink ring well okay come same please

pronunciations: {}
