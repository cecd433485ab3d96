# What people do when they type English. Model-written.

# Stand-ins for letters.
letters: {}

# A word of the grammar, and its chat forms.
spellings:
  you: u ya
  are: r
  what: wat wut wot
  what's: wats
  with: w wit
  going: goin
  guessing: guessin
  thinking: thinkin
  feeling: feelin
  imma: ima
  please: pls plz
  okay: kk okey
  the: da
  it's: tis

# Words that may stand anywhere and change nothing.
padding: >-
  um umm uh uhh er erm eh hm hmm ok okay well like maybe then please just so now really actually probably perhaps possibly definitely surely
  obviously totally honestly instead thanks thx cheers mate man dude bro guys damn fucking bloody lol haha quickly exactly though this time

# Words that may open a line and change nothing.
openers: yes yeah yep no nah nope and but wait hold hang on hey hi yo dealer alright all right fine oh ah ooh oops sorry sure cool screw fuck it let me let's see think

# Phrases that fit the grammar and are talk all the same.
talk: [no one, yes queen, hey queen, hey king, yes king, just one, this one, just a, pick one, try one, on one, all four, all three, hey jack, hi jack, hi five, hang ten, the man, well a, yes a, the one]

# Words that are no part of a new player's name.
not_names: >-
  i you he she we they it this that me him her us them everyone everybody nobody anyone someone who what and or not a an the some more
  is are also too my your in to of up on game one ice beer beers wine pizza music song salt water

# Real words that are one letter from a word of the grammar.
ordinary: >-
  saw pay beat pack get met
