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

# Phrases that may stand anywhere and change nothing.
padding: >-
  um, umm, uh, uhh, er, erm, eh, hm, hmm, ok, okay, well, like, maybe, then, please, just, so, now, really,
  actually, probably, perhaps, possibly, definitely, surely, obviously, totally, honestly, instead, thanks,
  thx, cheers, mate, man, dude, bro, guys, buddy, damn, dammit, fucking, bloody, lol, haha, quickly,
  exactly, though, quite, still, anyway, this time, this round, this turn, on this one, for this one, for
  sure, for now, right now, thank you, you know, of course, real quick, why not, in that case, if you
  please, dealer

# Phrases that may open a line and change nothing.
openers: >-
  yes, yeah, yep, no, nah, nope, and, but, wait, hey, hi, yo, alright, right, fine, oh, ah, ooh, ugh, oops,
  whoops, sorry, sure, cool, easy, huh, fuck, shit, dunno, hold on, hang on, all right, screw it, fuck it,
  sod it, let me see, let me think, let's see, i don't know, no idea, excuse me, my bad, that was a mistake,
  that was wrong, i didn't catch that, i didn't hear that, i didn't hear you, remind me, tell me, can you
  tell me, can you remind me, my turn, go on, come on, here goes, i changed my mind, i've changed my mind,
  change of plan, on second thoughts, on second thought, that's wrong, you misheard, you misheard me

# Phrases that fit the grammar and are talk all the same.
talk: >-
  no one, yes queen, hey queen, hey king, yes king, go queen, go king, just one, just a, pick one, try one,
  hey jack, hi jack, thanks jack, cheers jack, sorry jack, come on jack, hi five, well a, yes a, it's ace,
  that's ace, this is ace, oh man, i have a tip, good tip, what should you say, i'll do one, let's do one,
  that's one, it's jack, is that jack, wanna try one, want to try one, can i try one, let me try one

# Words that are no part of a new player's name.
not_names: >-
  i you he she we they it this that me him her us them everyone everybody nobody anyone someone who what and
  or not a an the some more is are also too my your in to of up on game one ice beer beers wine pizza music
  song salt water vodka rum tequila whisky soda coke chips crisps snacks

# Real words that are one letter from a word of the grammar.
ordinary: >-
  saw pay beat pack get met access ballet beard cancer cars carts carbs eighth eighty files fines fires
  fiver fixes fouls hits hunts kinds kinks knives passed pints queer quiet rule ruler scare scored sever
  sizes sides store stores standing states steak stream threw tree trees trays can't cannot don't won't
