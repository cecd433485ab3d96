# What the table can say or type in English. Model-written. docs/what-to-say.md explains the format.

include: [sentences/guesses, sentences/questions, sentences/commands, sentences/talk]

# Phrases that may stand anywhere and change nothing.
asides: >-
  um, umm, uh, uhh, er, erm, eh, hm, hmm, ok, okay, well, like, maybe, then, please, just, so, now, really,
  actually, probably, perhaps, possibly, definitely, surely, obviously, totally, honestly, clearly, seriously,
  literally, guaranteed, instead, absolutely,
  certainly, basically, naturally, defo, likely, most likely, hopefully, presumably, a hundred percent, without a doubt,
  for crying out loud, for christ's sake, for the love of god, on earth, sorry, bruv, my friend, by any chance, to be honest, at all, freaking, flipping, sodding, thanks, ta, cheers, mate, man, dude, bro, guys, lads, buddy, pal, haha, quickly,
  exactly, though, quite, still, anyway, even, damn, dammit, damn it, goddamn, fuck, fucking, bloody, shit,
  fucking hell, bloody hell, the fuck, the hell, for fuck's sake, for god's sake, this time, this round, this
  turn, on this one, for this one, for sure, for now, right now, thank you, you know, of course, real quick, why
  not, in that case, if you please, dealer

# Phrases that may open a sentence and change nothing.
openers: >-
  yes, yeah, yep, aye, no, nah, nope, and, but, wait, hey, hi, yo, oi, alright, right, fine, oh, ah, ooh, ugh,
  argh, oops, whoops, sure, cool, easy, huh, meh, blimey, hell,
  balls, tough one, listen, look, okey dokey, righto, whatever, god, my god, christ, jesus, bugger, bollocks, crap,
  dunno, i dunno, hold on, hang on, one sec, all right, screw it, fuck it, fuck me, fuck knows, sod it, what the
  hell, let me see, let me think, let's see, i don't know, no idea, no clue, i have no idea, who knows, excuse me,
  my bad, that was a mistake, that was wrong, i didn't catch that, i didn't hear that, i didn't hear you, i can't
  hear you, remind me, tell me, can you tell me, can you remind me, do you know, my turn, go on, come on, here
  goes, here we go, i changed my mind, i've changed my mind, change of plan, on second thoughts, on second thought,
  that's wrong, you misheard, you misheard me

# Openers with one of these words never open a yes.
denials: no nah nope wrong mistake

# Beside a bare card, these make it an outburst: no guess, if that card was just shown.
exclamations: >-
  damn dammit goddamn fuck fucking bloody shit hell crap bugger bollocks balls god christ jesus blimey
  oh ah ooh ugh argh huh haha yes yeah seriously obviously course

name_suffix: "'s"

rules:
  it_is: it's|it is
  what_is: what's|what is
  who_is: who's|who is
  suit: of (hearts|diamonds|clubs|spades)
  deck: the (deck|pack|pile|stack|cards)|deck
  a: a|an
  fine: lucky|big|little|good old|red|black|cheeky|classic|nice|safe|solid
  card:
    - "[<a>|the] [<fine>] [number] ({number}|{face}) [<suit>|hearts|diamonds|clubs|spades]"
    - another {face}
  named_card: <card>|[a|the] ({nickname}|{one}|{alike})
  other: "[<a>] ({number:other}|{face:other}) [<suit>]"
  higher: higher|over|above
  lower: lower|under|below
  sips: sip|sips|points|fingers|drinks
  can_you: (can|could) (you|we|i)|(will|would) you|let's|shall we
  a_bit: "[a] [little] bit|a (little|notch|touch|tad|lot)"
