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
  "yes": y ya
  "no": n
  pause: brb
  haha: lol
  fuck: ffs

# Words that are no part of a new player's name.
not_names: >-
  i you he she we they it this that me him her us them everyone everybody nobody anyone someone who what and
  or not a an the some more is are also too my your in to of up on game one ice beer beers wine pizza music
  song salt water vodka rum tequila whisky soda coke chips crisps snacks
  taxi cab bus food dinner party time clock drink cheers card there here where how now yes no let

# Words that show a value beside them to be about something else.
subjects: >-
  drink drinks drinking drank sip sips fingers beer beers shots pints o'clock clock time minutes hours years quid
  bucks people taxi cab bus train pizza points song band birthday jack queen king was were not don't said he she they should've had got

# Real words that are one letter from a word of the grammar.
ordinary: >-
  saw pay beat pack get met access ballet beard cancer cars carts carbs eighth files fines fires
  fiver fixes fouls hits hunts kinds kinks knives passed pints queer quiet rule ruler scare scored sever
  sizes sides store stores standing states steak stream threw tree trees trays can't cannot don't won't

# The first word of a reason that follows a command, with or without a comma.
reasons: i i'm i've i'll we we're we've he he's she she's they they're someone someone's because cos since

# Last words that take back the rest of a line.
retractions: >-
  no, nope, nah, wait, hang on, hold on, never mind, forget it, or not, maybe not, stop, just kidding, i'm kidding, only joking,
  i'm joking
