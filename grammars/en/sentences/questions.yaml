# Questions, which never spend a guess.

# Small words that may stand anywhere in a question.
among: is it that the there you we can could be again yet here right far

rules:
  how_many: how many
  cards: "[of the] {plural}|{face}|{number} s|of {number}"
  left: left [to (play|come|draw|go)]|remaining|to come|can come|yet to be <used>|missing|remain|remains|to go|unused|unplayed|unseen|in play|out there|in there|(not|haven't|hasn't|aren't) [we] [been|yet] <used>
  used: gone|out|used|played|drawn|had|seen|dealt|shown|revealed|flipped|turned|taken|pulled|discarded|appeared|(come|came) (up|out)|on the (table|board)|burned|burnt|down
  someone: i|we|he|she|they|the dealer|{player:other}
  tonight: for the [whole] (night|evening)|tonight|all (night|evening)|overall|in total|altogether|(over|across) all [the] (games|rounds)
  which: what|what's|which [card|value|number]
  ace_is: high|low|highest|lowest|{one:other}|{number:other}|{alike:other}|(<higher>|<lower>) [than] <other>
  range: (<how_many> [cards] [are|are there]|<what_is>) [left]

intents:
  - intent: count_left
    unmistakable: true
    sentences:
      - <how_many> (<cards>|{number}) [are|is|are there|do we have] [<left>] [in <deck>]
      - "[are there] any [more] {plural} [<left>]|<cards> <left> [in <deck>]|remaining {plural}|{plural} count"
      - (and|(what|how) about) [the] {plural}|(are we [all]|have we run) out of {plural} [yet]|how are we (doing|looking) (for|on) {plural}
      - is there <a> ({face}|{number}) <left> [in <deck>]|can <a> ({face}|{number}) come [up|out]|<what_is> the situation with [the] {plural}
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
      yet any more many all four those been being were was got deck pack pile stack game cards total far already up
      what what's on for at this point currently right lying sitting

  - intent: count_used
    unmistakable: true
    sentences:
      - <how_many> (<cards>|{number}) [are|have|have we] [been] <used>
      - (are|have) [all] [the] {plural} [all] [been] <used>|{plural} <used>|used {plural}
      - <how_many> times (has|have we) (<card>;[been] <used>)
    keywords:
      - (<how_many>|number of|count) (<cards>;<used> [<used>|through])
      - (are|have|has|did|any|all|were) ({plural};<used> [<used>|through])
      - <how_many> <cards> did (use|see|play|draw|have)
      - (has|have) ((a|an|any|the) ({face}|{number}) <used>|(we|there) (<used>|been) (a|an) ({face}|{number}))
      - (have (been;[any] {plural})|been any {plural}|has (a|an|the) ({face}|{number}) been|<how_many> {plural} have been)
      - "{plural} <how_many> <used>"
    among: *counting

  - intent: count_range
    detail: above
    unmistakable: true
    sentences: ["<range> <higher> [than] <card>"]
    keywords: ["(<how_many>|how much|what|what's|which|anything|any cards|is there much|are there (any|many|more)) [<left>] (<higher> [or <lower>]|bigger) [than] <card> [<left>]"]
    among: *counting

  - intent: count_range
    detail: below
    unmistakable: true
    sentences: ["<range> <lower> [than] <card>"]
    keywords: ["(<how_many>|how much|what|what's|which|anything|any cards|is there much|are there (any|many|more)) [<left>] (<lower>|smaller|less) [than] <card> [<left>]"]
    among: *counting

  - intent: cards_left
    unmistakable: true
    sentences:
      - <how_many> [more] cards [are|are there|do we have] [<left>] [in <deck>]
      - how much of <deck> is left|cards <left>|remaining cards|deck size|card count
      - (<how_many> [more|rounds|turns]|how (much|long)) [are|is|are there|have we got|do we have] (left|to go)|how much longer
      - is there much left [of <deck>]|[are we] (nearly|almost|about) (done|finished|there|through|at the end) [yet]|are we halfway|how far (in|through|along) are we|is (this|that|it) the last card
    keywords:
      - (<how_many>|number of|how much) (cards|card) [<left>|<used>]
      - (<how_many>|how much) (<left>;<deck>)
      - how (big|thick|far through|far into) <deck>
      - (are|do|any|many) cards <left>|is <deck> [almost|nearly] (empty|done|finished)
      - <how_many> in <deck>
    among: *counting

  - intent: overview
    unmistakable: true
    sentences:
      - <what_is> (left|gone|out|used up|been [played|used]) [in <deck>]|what have we (had|seen|got left)
      - (which|what) cards (are|have been) (left|<used>)
      - "[give me an] overview|what (could|can) it be|what (hasn't|haven't we) (<used>|been)"
    keywords:
      - (which|what) (cards|values|ranks|numbers|ones) (<left>|<used> [<used>])
      - (what|what's) (left|remains|remaining|gone|played|used|drawn|come (up|out)|on the (board|table)|in <deck>)
      - overview|(show|read) (board|table|used cards|cards)
    among: is are has have do we you i me us can could get give show tell read out run go through list an a the of in been there deck pile far already got

  - intent: overview
    doubt: everyday
    sentences: [board]

  - intent: whose_turn
    sentences:
      - (whose|who's) (turn|go) [is it]|<who_is> (up|next|guessing|playing|on|it now|after me)|who (goes|plays|starts) [next|first]|who now|who are we (on|up to|waiting (for|on))
      - is it (my|your|{player_s:other}) (turn|go) [again]|is it (me|{player:other}) [next]|am i (up|next|guessing)|is {player:other} (up|next)
    keywords:
      - (whose|who's|who) (turn|go|guess|guesses|guessing|up [next]|next)
      - is my (turn|go)
    among: &asking is next was yet that it it's the to has do you know tell me us this round time new current again right currently supposed meant be our guess at moment

  - intent: whose_turn
    doubt: everyday
    sentences: [turn|(my|your) (turn|go)]

  - intent: who_deals
    unmistakable: true
    sentences:
      - (<who_is> ([the] dealer|dealing)|who dealer) [now]|who (deals|has <deck>)
      - (am i|is {player:other}|is it (me|{player:other})) ([the] dealer|dealing)|is it (my|{player_s:other}) deal
    keywords:
      - (who|who's|whose) (dealer|dealing [cards]|deals|deal|(has|got|holding|holds) <deck>)
      - whose turn to deal|which [one] of us (dealer|dealing|deals)
    among: *asking

  - intent: who_deals
    doubt: everyday
    sentences: [dealer]

  - intent: last_turn
    sentences: ["what happened [there]|what was the result|did <someone> (get it [right]|hit|miss)|(was (i|he|she|that|{player:other})|were they) right"]

  - intent: last_turn
    detail: drinker
    unmistakable: true
    sentences:
      - who (drinks|(has|had|needs) to drink|drank|(lost|won) that [one]) [and (how much|<how_many>)]|(<who_is>|who was) (drinking|(got|meant|supposed) to drink)
      - (how much|<how_many> [<sips>]|what) ((do|does|did|should|must) <someone> [have to|need to] (drink|take|owe|get)|(am i|is {player:other}) (drinking|taking)) [again]
      - <how_many> (sips|fingers|drinks) [was (that|it)|is (that|it)|did you say] [for (me|{player:other})]|(how much|<how_many>) was (that|it)
      - (do|does) <someone> [have to] drink|is (it|that) (me|{player:other}) (drinking|who drinks)|am i drinking

  - intent: last_turn
    detail: last_card
    unmistakable: true
    sentences:
      - what was (it|the [right] answer|(the|that) [last|previous] card|the last one) [again]|(what|which) card (was (it|that)|came (up|out)|did we have) [again|last]
      - (last|previous) card|what came (up|out) [last]

  - intent: score
    unmistakable: true
    sentences:
      - <what_is> the score|the score|score|how (are we|am i|is {player}) doing [on <sips>]|where do (we|i) stand|how do the scores stand
      - <who_is> (winning|leading|losing|[the] drunkest|doing (best|worst))|who (has drunk the most|has the most points)|am i (winning|losing)
      - (<how_many> <sips>|how much) ((do (i|we)|does {player}) have|(have (i|we)|has {player}) (had|drunk|got))
      - (what|<how_many> [<sips>]) (am i|is {player}) on|<what_is> (my|{player_s}) (score|total|tally)|<how_many> (have i|has {player}) (had|drunk)
    keywords:
      - (read|show|tell) points|score|scores|scoreboard|standings|leaderboard|totals|tally
      - (who|who's|whose) (winning|(gonna|going to) win|(first|last) place|leading|leads|losing|ahead|behind|lead|(drunk|drank|drinking|had) (most|least) [to drink]|(most|fewest) <sips>)
      - (<how_many> <sips>|how much) (has|have|do|does|did) [{player}] [had|drunk|drank|got|taken|have]
    among: what what's how how's is are the has have got had we you i me us everyone can could get give show tell read out see check in far current right looking game total my our was at up

  - intent: score
    doubt: everyday
    sentences: [points|status]

  - intent: score
    detail: evening
    unmistakable: true
    sentences:
      - ([<what_is> the] (score|scores|totals)|<who_is> (winning|leading|losing)|who (won|lost)|(who's|who has) (drunk|had) [the] (most|least)) <tonight>
      - (<how_many> [<sips>]|how much) (have (i|we)|has {player}) (had|drunk|got) <tonight>
      - "[(<what_is>|what are) the] ((overall|evening|evening's) (score|scores|total|totals)|grand total)|tonight's (score|scores|totals)"

  - intent: score
    detail: winner
    sentences: ["who (won|has won|came out (best|on top)) [the game]|<who_is> the winner|who's won|did (i|{player:other}) win"]

  - intent: score
    detail: loser
    sentences: ["who (lost|has lost|came off worst|drank [the] most) [the game]|<who_is> the loser|who's lost|did (i|{player:other}) lose"]

  - intent: records
    sentences: ["([what are|show|read] [the|our] [table's] records)|<what_is> the record|who (has|holds) the (record|records)"]

  - intent: streak
    unmistakable: true
    sentences: ["<how_many> ([misses] [is that] in a row|misses [is that])|<what_is> the streak|(is|was) that {amount:other} (misses|miss|in a row)"]
    keywords:
      - <how_many> [misses|missed|wrong] in a row
      - <how_many> (misses|wrong [guesses|ones])
      - streak|misses in a row
    among: &missing what what's is are that it the has have we i you had been there until till before does do more far current on at guesses times can get to will up

  - intent: streak
    detail: change
    unmistakable: true
    sentences: [when does the dealer change]
    keywords:
      - (<how_many> [misses|wrong]|when|how long) (dealer (changes|change|swaps|swap|switch)|(new|change|swap|switch) (dealer|dealers)|(pass|passes) <deck> [on]|<deck> (passes|pass|move|moves) [on]|(i'm|am i) (free|off|done [dealing])|stop (dealing|being dealer))
      - <how_many> (misses|wrong) [{player:other}] (need|needed|to go)|how long (am i|is {player:other}|do i) (dealer|dealing|deal) [for]
    among: *missing

  - intent: repeat
    unmistakable: true
    sentences:
      - "[can you] repeat [that]|say [that|it] again|what (was that [again]|did you say)|come again|one more time|once more"
      - run that by me again|pardon [me]|say what|did you say something|sorry what|[i] beg your pardon
      - "[i] (didn't|did not|couldn't) (hear|catch|get) [that|you|it|what you said]|i missed that"
    keywords:
      - repeat|mind repeating
      - what ((did|was it) (you|it|dealer) (say|said)|you said)|what'd you say
      - say (that|it) (again|one more time|once more)
    among: can could would will you that it was is did say said the last thing yourself again what one sorry for me i didn't hear catch

  - intent: repeat
    doubt: everyday
    sentences: [again|you what]

  - intent: repeat
    detail: hint
    unmistakable: true
    sentences:
      - "[(was|is) (it|that)|did you say] ((<higher>|up) or (<lower>|down)|(<lower>|down) or (<higher>|up)) [again|was it|did you say|than <other>]"
      - (was (it|that)|did you say|huh|what) (<higher>|<lower>) [[than] <other>]|(what was|[can you] repeat) the hint [again]|what (did i (guess|say) [first]|was my [first] guess)

  - intent: repeat
    detail: turn
    sentences: ["(did|can|do) you hear [me|that|what i said]|did you (get|catch) (that|it)|are you (there|listening|awake|deaf)|where (were|are) we"]

  - intent: repeat
    detail: turn
    doubt: everyday
    sentences: [huh|hello|what|sorry|hello dealer]

  - intent: rules
    unmistakable: true
    sentences: ["[what are the|explain the] rules|how do (we|you) play|<how_many> (guesses|tries|goes) do (i|you|we) (get|have)"]
    keywords:
      - rules
      - how ((do|to) play|does (this|game|it) work)|explain game
      - what happens (if|when) (i|you|we) (miss|get it [right|wrong]|guess (right|wrong)) [(first|second) (try|time|go)]
    among: &explaining what what's which are were can could you we i me us tell read out go over explain remind of the again with playing by in this game here a an

  - intent: rules
    detail: ace
    unmistakable: true
    sentences: ["(are aces|is [the] ace) (high|low|high or low)|(ace|aces) high or low"]
    keywords:
      - (are|is|do|does) (ace|aces) [count|counted] [as] <ace_is> [or <ace_is>]|(ace|aces) (high or low|low or high)
      - (what|what's|how much) [is|does] (ace|aces) (worth|count [as])|<what_is> an ace|(what's|what is|which is) (highest|lowest) [card]|(do|does) (ace|aces) beat (king|kings)
    among: *explaining

  - intent: help
    sentences:
      - help|commands|[i] need help|what (can you do|do you understand)|what (do|should) i do|what am i (supposed|meant) to (say|do)|how do (i use (you|this)|you work)
      - what can (i|we|you) (say|type|ask [you]|do|say to you)|what (are the commands|commands are there|commands can i use)

  - intent: advice
    unmistakable: true
    sentences:
      - give (me|us) (a (hint|tip|clue)|some help)|[a] hint|tip|tips|clue
      - what should i (guess|pick)|what are (the|my) (odds|chances)|<what_is> best
      - "[can you] help me [out|guess|choose|pick]|what would you do|what do you (recommend|suggest|advise|reckon|think)"
      - (what|what's|which [card|value|number]) [is|are|has|have|do] [there|we] [got|have] [the] most [left] [of] [left]
    keywords:
      - (give|gimme|get|have|got|need|want|any) (tip|tips|clue|suggestion|suggestions)|any ideas
      - hint|hints|advice|odds
      - (what|which) [card|value|number] (should|would|do|shall) ([be] guessing|guess|pick|choose|go (for|with)|try|bet)
      - (what|which) (should|would) say
      - <which> (chances|likely|likeliest|(best|smartest|smart|safest|safe|optimal|good) (guess|bet|pick|move|play|option|card|odds|chance|shot|thing to (say|guess|pick)))
      - best guess
    among: what what's is are i i'd we you me us can could a an the some any little good my give gimme get have got need want use to on here next most card think do for has
