# What the table can say in English, as hassil templates of whole words. Model-written.
# `spoken` is heard and typed. `typed` and `keywords` are only typed; `among` may stand anywhere in `keywords`.

filler: um|uh|hmm|okay|well|like|yeah|no|wait|hold on

rules:
  it_is: it's|it is
  what_is: what's|what is
  who_is: who's|who is
  i_will: i'll|i will|i'm going to|i'm gonna
  how_many: how many
  suit: of (hearts|diamonds|clubs|spades)
  deck: the (deck|pack|pile)
  left: left|remaining|to come
  used: gone|out|used|played|drawn
  card: "[a|an|the] ({number}|{face}) [<suit>]"
  named_card: <card>|[a|the] ({nickname}|{one})
  other: "[a|an] ({number:other}|{face:other})"
  cards: "[of the] {plural}"
  to_guess: guess|say|try|pick|go (with|for)
  guessing:
    - (<i_will>|let's) <to_guess>
    - i (guess|say|pick|choose)
    - i'm (guessing|going (with|for))
    - i (think|guess|bet) <it_is>
    - go (with|for)
    - (it's got to|it's gotta|it has to|it must|must) be
    - my guess is
  taking: give me|i'll take|i think|is it|<it_is>|maybe|how about|what about
  instead: no [wait]|wait [no]|[no] (actually|i mean|make that|make it)
  thanks: please|then|maybe|final answer|i think|i guess

typed_rules:
  left: can come|yet to be <used>|missing|left to (play|come|draw|go)|remain|remains|to go|unused|unplayed|unseen|in play|out there|in there|(not|haven't|hasn't|aren't) [we] [been|yet] <used>
  used: had|seen|dealt|shown|revealed|flipped|turned|taken|pulled|discarded|appeared|(come|came) (up|out)|on the (table|board)|burned|burnt|down
  deck: deck|the (stack|cards)
  card:
    - "[a|an|the] [lucky|big|little|good old|red|black] [number] ({number}|{face}) [<suit>]"
    - "[a|an|the] ({number}|{face}) (hearts|diamonds|clubs|spades)"
    - another {face}
  other: ({number:other}|{face:other}) <suit>
  cards: "{face}|{number} s|of {number}"
  i_will: i'd [like to]|i would [like to]|[i] (want to|wanna|have to|gotta|got to|need to)|i (shall|might)|[i'd] (better|rather)|dare i|i'll have to|i'm (going to|gonna) have to|i am (going to|gonna)|imma|we'll|let me|lemme|let us|gonna|going to|can i|shall (i|we)|i've got to
  to_guess: choose|go|go on|bet [on]|call|stick with|lock in|risk [it on]|gamble on|try (for|with)|take a (guess|stab|punt|chance|shot) (at|on|with)|put my money on|roll with|play|go all in on|go (up|down) to|(start|open|begin) with|do|settle (on|for)|plump for|land on|(drop|jump) to|have a go at|try my luck (with|on)|play [it] safe (and (say|guess|go with)|with)
  is: (<it_is>|that's (a|an|going to be|gotta be)|this one's|this one is|the card is|the card's|[the] next (card|one) is) [going to be|gonna be|got to be|gotta be]|(it'll|it will|it might|it could|it should|it must|it has to|it has got to|that must|this has to|this must|that has to) be
  guessing:
    - (i|we) (guess|pick|choose|try|bet [on]|call|go (with|for)|stick with|reckon)
    - (i'm|i am|we're) (guessing|saying|thinking|feeling|picking|choosing|trying|calling|betting [on]|going [with|for|all in on]|starting with|sticking with|locking in|leaning (towards|toward|to))
    - (guessing|trying|saying|picking|thinking|feeling|betting on|going (with|for|all in on)|sticking with|locking in|guess|try|say|pick|lock in)
    - "[i] (think|guess|bet|reckon|say|believe|feel [like]|hope|suspect|know|swear|have a feeling|got a feeling) [that] <is>"
    - (i'm|i am|i'll|i'd|i've got a|pretty) [pretty|fairly] (sure|guessing|thinking|betting|bet|say|guess|feeling|certain|hoping) [that] <is>
    - "[i] (think|guess|reckon|suppose) <i_will> (<to_guess>|take)"
    - (has to|gotta|got to|has got to|could|might|could it|would it|it could|it might|it should|it's going to|it's gonna|it'll) be
    - "[my] [final|first|second|next|last] (guess|answer|pick|bet|call) [is|would be|will be]"
    - my (money's|money is) on|my gut says|put me down for|all in on|(feels|looks|smells) like
    - (this is|that's) my guess
    - (change|switch) [it|that] to
    - (it's bound to|it ought to|it's sure to) be|[i've|i have|i] [got] a good feeling about
    - (<i_will> (say|guess|bet)|(something|my gut) tells me|my gut says|my guess is) [that] <is>
  taking: <is>|gimme|<i_will> (take|do)|is (it|this|that|the card|the next card) [going to be|gonna be]|i (feel|fancy)|come on|show me|how bout
  instead: "[or] (no|nope|nah|wait|sorry|oops|actually|hang on|hold on|scratch that|never mind) [no|wait|sorry|scratch that|rather] [i (mean|meant)|make (it|that)]|i (mean|meant)|make (it|that)|correction"
  thanks: i (reckon|suppose|hope|say|bet|mean)|is my [final] (guess|answer|pick|bet)|it is|for the win|for sure|lock it in|[that's] my (guess|final answer)|or something|right|i'd say|i'm thinking|final

intents:
  - intent: guess
    spoken:
      - <card> [<thanks>]
      - <guessing> <named_card> [then]
      - <taking> <card>
      - "[<guessing>] <other> <instead> <card>"
      - (no wait|actually|i mean|make that) <card>
      - <card> not <other>
    typed:
      - (<guessing> <named_card>|<taking> <card>) (<thanks>|not <other>)
      - <guessing> <named_card> again
      - <guessing> {plural}
      - (is it|<is>) (a {one}|[a|the] {nickname})
      - a {one}|{one} <suit>|{one} final answer
      - "[<guessing>|<taking>] <other> <instead> [<other> <instead>] [<guessing>|<taking>] <named_card> [<thanks>]"
      - "[<guessing>|<taking>] not <other> (but|<instead>) [<guessing>|<taking>] <named_card>"
      - (make it|scratch that|correction) <card>
      - (higher|lower) (<guessing>|<taking>) <card>
    keywords:
      - (guess|guessing|betting|reckon) <card>
    among: i i'll i'm i'd we my think that it it's is will would be going gonna to on with the card next first

  - intent: guess
    doubt: everyday
    spoken: ["{one}"]

  - intent: correct
    spoken:
      - i (said|meant|guessed) <named_card> [not <other>]
      - you misheard i said <card>
    typed:
      - "[you misheard [me]|wrong] [i] (said|meant|typed|wrote|guessed|meant to (say|type)) <named_card> [not <other>]"
      - i didn't (say|mean) <other> i (said|meant) <card>

  - intent: count_left
    spoken:
      - <how_many> <cards> [are|are there|do we have] [<left>] [in <deck>]
      - <how_many> <cards> (remain|are still in [<deck>])
      - "[are there] any [more] {plural} [<left>]"
      - "{plural} left"
      - (and|what about) [the] {plural}
    typed:
      - <cards> <left> [in <deck>]|remaining {plural}|how about [the] {plural}|{plural} count
      - (are we|have we run) out of {plural}
      - <how_many> {number} [are|is|are there] [<left>] [in <deck>]
    keywords:
      - (<how_many>|number of|count|how much) <cards> [<left>]
      - <how_many> <left> <cards>
      - (are|is|do|have|got|any|no|check) ({plural};<left>)
      - (is|do|have) (a|an|any) ({face}|{number}) (<left>|in <deck>)
      - (are|do|have|got) (any|more|still) [have|got] {plural}
      - (are|is|do|have|any) {plural} in <deck>
      - "{plural} <how_many> [<left>]"
    among: &counting >-
      are is there there's do does did have has we we've you i me us can could would tell know check want to wonder if that of in the a an
      now yet still any more many all four those been being were was got deck pack pile stack game cards total so far already up
      what what's whats on for at this point currently right lying sitting

  - intent: count_used
    spoken:
      - <how_many> <cards> (are|have been|have) <used>
      - <how_many> <cards> have (we (had|seen|used)|come up)
      - (are|have) all [the] {plural} [been] <used>
    typed:
      - "{plural} <used>|used {plural}"
      - <how_many> {number} [are|have|have we] [been] <used>
      - <how_many> times (has|have we) (<card>;[been] <used>)
    keywords:
      - (<how_many>|number of|count) (<cards>;<used> [<used>|through])
      - (are|have|has|did|any|all|were) ({plural};<used> [<used>|through])
      - <how_many> <cards> did (use|see|play|draw|have)
      - (has|have) (a|an|any) ({face}|{number}) <used>
      - (have (been;[any] {plural})|<how_many> {plural} have been)
      - "{plural} <how_many> <used>"
    among: *counting

  - intent: cards_left
    spoken:
      - <how_many> cards [are|are there|do we have] [<left>] [in <deck>]
      - <how_many> cards remain
      - how much of <deck> is left
    typed: ["cards <left>|remaining cards|deck size|card count|<how_many> [are|are there] left"]
    keywords:
      - (<how_many>|number of|how much) (cards|card) [<left>|<used>]
      - (<how_many>|how much) (<left>;<deck>)
      - how (big|thick|far through|far into) <deck>
      - (are|do|any) cards <left>|is <deck> [almost|nearly] (empty|done|finished)
      - <how_many> in <deck>
    among: *counting

  - intent: overview
    spoken:
      - <what_is> (left|gone|been played|been used) [in <deck>]
      - (which|what) cards (are|have been) (left|<used>)
      - "[give me an] overview"
    typed: [board|<what_is> out]
    keywords:
      - (which|what) (cards|values|ranks|numbers) (<left>|<used> [<used>])
      - (what|what's) (left|remains|remaining|gone|played|used|drawn|come up|on the board|in <deck>)
      - overview|show (board|table|used cards|cards)
    among: is are has have do we you i me us can get give show an a the of in now been still there deck pile so far already got

  - intent: whose_turn
    spoken:
      - whose (turn|go) [is it] [now]
      - <who_is> (up|next|guessing) [now]
      - is it my (turn|go)
    typed:
      - turn|(my|your) (turn|go)|is it (me|your turn|{player:other} turn|me next|my go again)|am i (up|next|guessing)|who (goes|plays) [next]|<who_is> (playing|on|it now)
    keywords:
      - (whose|who's|who) (turn|go|guess|guesses|guessing|up [next]|next)
      - is my (turn|go)
    among: &asking is next was yet that it it's the to now has do you know tell me us this round time new current again anyway right currently supposed be our guess at moment

  - intent: who_deals
    spoken:
      - <who_is> ([the] dealer|dealing) [now]
      - who (deals|has <deck>)
    typed:
      - (am i|is {player:other}) [still] ([the] dealer|dealing)|dealer
    keywords:
      - (who|who's|whose) (dealer|dealing [cards]|deals|deal|(has|got|holding|holds) <deck>)
      - whose turn to deal|which [one] of us (dealer|dealing|deals)
    among: *asking

  - intent: score
    spoken:
      - <what_is> the score
      - "[the] score"
      - <who_is> (winning|leading|losing)
      - who (has drunk the most|has the most points)
      - <how_many> (sips|points) (do i|do we|does {player}) have
    typed: ["points|status|how (are we|am i) doing [on (points|sips)]|where do we stand|how do the scores stand"]
    keywords:
      - score|scores|scoreboard|standings|leaderboard|totals|tally
      - (who|who's|whose) (winning|(gonna|going to) win|(first|last) place|leading|leads|losing|ahead|behind|lead|(drunk|drank|drinking|had) (most|least) [to drink]|(most|fewest) (points|sips|drinks))
      - (<how_many> (sips|points)|how much) (has|have|do|does|did) [{player}] [had|drunk|drank|got|taken|have]
    among: what what's how how's is are the has have got had we you i me us everyone can could get give show tell read out see check in now so far current right looking like game total my our was at up

  - intent: streak
    spoken:
      - <how_many> [misses] [is that] in a row
      - <how_many> misses
      - <what_is> the streak
    keywords:
      - <how_many> [misses|missed|wrong] in a row
      - <how_many> (misses|wrong guesses)
      - (<how_many> [misses]|when|how long) (dealer (changes|change)|new dealer|change dealer)
      - streak|misses in a row
    among: what what's is are that it the has have we had been there now until till before does do more so far current on at guesses times

  - intent: repeat
    spoken:
      - repeat [that] [please]
      - (can|could) you repeat that
      - say (that|it) again
      - what (was that|did you say)
      - come again|one more time
      - was (it|that) higher or lower
    typed:
      - did you say (higher|lower|over|under)|run that by me again|what was the hint again
      - again|pardon [me]|say (again|what)|sorry what|what was (the (hint|card|last card)|that again|it)|once more|[i] beg your pardon
      - "[i] (didn't|did not|couldn't) (hear|catch|get) [that|you|it|what you said]|i missed that"
    keywords:
      - repeat|mind repeating
      - what ((did|was it) (you|it|dealer) (say|said)|you said)|what'd you say
      - say (that|it) (again|one more time|once more)
      - higher or lower|lower or higher|over or under
    among: can could would will you that it was is did say said the last hint thing yourself again what one sorry for me i didn't hear catch

  - intent: rules
    spoken:
      - "[what are the|explain the] rules"
      - (are aces|is ace|is the ace) (high|low|high or low)
      - how do (we|you) play
    keywords:
      - rules
      - (are|is|do|does) (ace|aces) (high|low|highest|lowest|1 or 14)|(ace|aces) high or low
      - how ((do|to) play|does (this|game) work)
    among: what what's which are were can could you we i me us tell read out explain remind of the again with playing by in this game here or low lowest high count as an

  - intent: help
    spoken:
      - what can (i|we) say
      - help
    typed:
      - commands|what can (i|we) (type|ask [you]|do|say to you)|what (can you do|do you understand)
      - what (are the commands|commands are there|commands can i use)|[i] need help

  - intent: advice
    spoken:
      - give me a (hint|tip|clue)
      - "[a] hint"
      - what should i (guess|pick)
      - what are (the|my) (odds|chances)
    typed: ["[can you] help me [out|guess|choose|pick]|what would you do", what do you (recommend|suggest|advise), tip|tips|clue]
    keywords:
      - (give|gimme|get|have|got|need|want|any) (tip|tips|clue|suggestion|suggestions)
      - hint|hints|advice|odds
      - (what|which) [card|value|number] (should|would|do|shall) ([be] guessing|guess|pick|choose|go (for|with)|try|bet)
      - (what|which) (should|would) say
      - (what|what's|which) (chances|likely|likeliest|(best|smartest|smart|safest|optimal|good) (guess|bet|pick|move|play|option|card|odds|chance|thing to (say|guess|pick)))
      - best guess
    among: what what's is are i i'd we you me us can could a an the some any little good my give gimme get have got need want use to on now here next most card think do for has

  - intent: "yes"
    spoken:
      - (yes|yeah|yep) [please]
      - "[that's] (correct|right)"
    typed: [y|yup|yea|ya|aye|yes yes|exactly|that is (right|correct)|yes i do]

  - intent: "yes"
    awaiting: [answer, new_game]
    typed: [ok|okay|sure|of course|go ahead|do it|go on]

  - intent: "no"
    spoken:
      - (no|nope|nah) [thanks]
      - cancel
      - "[that's] wrong"
    typed: ["n|no no|never mind|forget it|[that's] (not right|incorrect)"]

  - intent: undo
    spoken:
      - undo [that|the last guess]
      - go back
      - take (that|it) back
      - you misheard [me]
    typed:
      - i misspoke|back|that's not what i (said|meant)|i didn't (say|mean) that|[i] (mistyped|misclicked|made a typo)|wrong (card|guess|number)|scratch that
      - you (heard [me|that] wrong|misunderstood [me]|got (that|it|me) wrong)
      - "[can (we|you|i)|let's] (go back [a|one] [step|move|turn|guess]|take (that|it) back|back up|roll (that|it) back)|i take (that|it) back|(one|a) step back"
    keywords:
      - undo|revert|rewind|reverse
      - take (back;(guess|move))
      - (cancel|delete|remove|scrap|scratch) (last|guess|move)
    among: i i'd we you can could want wanna need like to let's let me that it this the my last previous guess move turn card one misheard

  - intent: pause
    spoken:
      - (pause|stop) [the game]
      - (let's|can we) (take a break|pause)
      - time out
    typed:
      - break|timeout|brb|(put the game|game) on hold|hold the game|stop for a (sec|second|minute|moment|bit)|let's take five
    keywords:
      - pause|paused
      - (take|taking|have|having|need|time for|quick|short|bathroom|toilet|smoke) [{amount:other} (minute|min)] break|break time
    among: we we're we'll i you can could shall should let's let us want need to a an quick short little the game it on put for sec second minute moment bit here now bathroom toilet it's hit press

  - intent: resume
    spoken:
      - (resume|continue) [the game]
      - let's (continue|resume|keep playing|carry on)
      - keep playing
    typed:
      - play on|we're (ready|back) [again]|we are (ready|back)|[the] (break's|break is|break) over|end the (pause|break)|[let's get] back to (the game|it)|let's play
    keywords: [resume|continue|unpause|keep (playing|going)|carry on]
    among: we we're you can shall let's let us are ready to the game with playing now again

  - intent: join
    typed:
      - "[can (you|we)|let's] add [a new player] {name} [to the game|as a player]"
      - deal {name} in|count {name} in|new player {name}|let {name} (join|play)
      - "{name} (joins|is joining|wants to (join|play)|is in|wants in) [us|in|the game]"

  - intent: leave
    spoken:
      - remove {player} [from the game]
      - "{player} is (leaving|out of the game|going home)"
      - deal {player} out
    typed:
      - "[can (you|we)] (remove|drop|kick) [player] {player} [from the game]|(take|count) {player} out [of the game]"
      - "{player} (leaves|quits|is out|(left|has left|is leaving) the game|isn't playing (anymore|any more))"

  - intent: skip
    spoken:
      - skip {player}
      - "{player} (sits|is sitting) this one out"
    typed:
      - "[can (you|we)|let's] skip [over] {player} [turn]|{player} (passes|sits out)"
      - skip [me|my turn|this turn]|[i] pass

  - intent: cap
    spoken:
      - (max|maximum|at most) {amount} (sip|sips|points)
      - (set|lower) the (cap|limit) to {amount}
      - cap it at {amount}
    typed:
      - "[can (you|we)|let's] [set|lower] [a|the] (cap|limit|max|maximum) [it|sips|the sips] [to|at|of] {amount} [sip|sips|points]"
      - no more than {amount} (sip|sips|points)|{amount} (sip|sips|points) max

  - intent: new_game
    spoken:
      - "[start a] new game"
      - start over|new round
    keywords: [new (game|round|deck)|restart|start (over|again|from scratch)]
    among: we can shall let's let us want to start play have a the game

  - intent: rematch
    spoken: ["rematch|[let's] play again"]
    typed: ["(i want|we want|let's have) a rematch|can we play again|(another|one more) game"]

  - intent: rematch
    awaiting: [new_game]
    doubt: everyday
    spoken: [one more time|again]

  - intent: quit
    spoken:
      - (quit|end) the game
      - quit
    typed:
      - exit|(quit|end|exit) game|exit the game|(can we|let's|we want to|i want to) (quit [the game]|end the game|stop playing)|stop playing|we're done [playing]|we quit

  - intent: louder
    spoken: ["louder|speak up|volume up|turn (it|the volume) up"]
    typed: ["[can you] (speak (up|louder)|turn up the volume|turn the volume up|be louder)"]

  - intent: quieter
    spoken: ["quieter|volume down|turn (it|the volume) down"]
    typed: ["softer|[can you] (speak (softer|quieter|more quietly)|turn down the volume|turn the volume down|be quieter|lower the volume)"]

  - intent: higher
    awaiting: [verdict]
    spoken: ["[<it_is>|go] higher|up|over"]
    typed: ["[wrong|nope] (higher|over|above) [than <other>|<other>]|too low"]

  - intent: lower
    awaiting: [verdict]
    spoken: ["[<it_is>|go] lower|down|under"]
    typed: ["[wrong|nope] (lower|under|below) [than <other>|<other>]|too high"]

  - intent: right
    awaiting: [verdict]
    spoken: ["[that's] (right|correct)|you got it"]
    typed: [hit|spot on|got it]

  - intent: wrong
    awaiting: [verdict]
    spoken: ["[that's] wrong|miss"]
    typed: ["[you] missed"]

  - intent: card
    awaiting: [verdict, card]
    spoken:
      - "[wrong|miss] (it was|the card was) <named_card>"
      - (wrong|miss) <card>

  - intent: guess
    detail: instead
    spoken: ["(no [wait]|wait|actually|i mean|make that) <card>|not <other> (but|i mean) <card>|<card> not <other>"]

  - intent: correct
    detail: instead
    spoken: ["not <other> <card>"]

  - intent: repeat
    detail: turn
    spoken: ["huh|hello|what|sorry|did you hear [me]"]

  - intent: repeat
    detail: hint
    spoken: ["[was (it|that)] higher or lower"]

  - intent: rules
    detail: ace
    spoken: ["(are aces|is ace|is the ace) (high|low|high or low)"]

  - intent: last_turn
    spoken: ["what happened"]

  - intent: last_turn
    detail: drinker
    spoken: ["who drinks|how much do i drink|<how_many> sips"]

  - intent: last_turn
    detail: last_card
    spoken: ["what was the previous card"]

  - intent: count_range
    detail: above
    spoken: ["(<how_many> [cards] are|<what_is>) [left] above <card>"]

  - intent: count_range
    detail: below
    spoken: ["(<how_many> [cards] are|<what_is>) [left] below <card>"]

  - intent: streak
    detail: change
    spoken: ["when does the dealer change"]

  - intent: score
    detail: evening
    spoken: ["<what_is> the score for the (night|evening)"]

  - intent: pause
    detail: brief
    spoken: ["hang on"]

  - intent: resume
    spoken: ["carry on"]

  - intent: skip
    detail: away
    spoken: ["{player} is in the loo"]

  - intent: join
    detail: back
    spoken: ["{player} is back"]

  - intent: hand_deck
    spoken: ["give the deck to {player}"]

  - intent: slower
    spoken: ["slower"]

  - intent: faster
    spoken: ["faster"]

  - intent: variant
    detail: kind_dealer
    spoken: ["kind dealer"]

  - intent: variant
    detail: blind
    spoken: ["play blind"]

  - intent: variant
    detail: sprint
    spoken: ["play with the final sprint"]

  - intent: variant
    detail: points
    spoken: ["play for points"]

  - intent: variant
    detail: social
    spoken: ["play with socials"]

  - intent: variant
    detail: drawn_dealer
    spoken: ["draw the dealer"]

  - intent: variant
    detail: dry
    spoken: ["{player} is playing dry"]

  - intent: pronounce
    typed: ["{player} is pronounced {spoken_as}"]
