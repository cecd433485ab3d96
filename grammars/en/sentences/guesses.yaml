# Guesses, and a real dealer's answers to them.

rules:
  i_will:
    - (i'll|i will|we'll|i'm going to|i'm gonna|i am (going to|gonna)|we're (going to|gonna)|gonna|going to|imma) [have to|go ahead and]
    - i'd [like to|better|rather|have to]|i would [like to]|[i] (want to|wanna|have to|gotta|got to|need to)|i (shall|might|should)|i'm tempted to|i've got to
    - better|rather|dare i|let's|let (me|us)|lemme|can i|shall (i|we)|might as well
  to_guess:
    - guess|say|try [for|with]|pick|choose|call|bet [on]|play|do|chance|risk [it on]|gamble on|lock in|roll with|stick with
    - go [with|for|on|all in on|(up|down) to]|(start|open|begin) with|settle (on|for)|(plump|opt) for|land on|(drop|jump|bump it) [up|down] to|throw (out|in)
    - (take|have) a (guess|stab|punt|chance|shot|go) (at|on|with)|put my money on|try my luck (with|on)|play [it] safe (and (say|guess|go [with])|with)
  guessing_now: guessing|saying|thinking|feeling|picking|choosing|trying|calling|betting [on]|going (with|for|all in on)|(starting|sticking|rolling) with|starting (at|on)|locking in|leaning (towards|toward|to)
  is:
    - (<it_is>|that's (a|an|going to be|gotta be)|this one's|this one is|the card is|the card's|[the] next (card|one) is) [going to be|gonna be|got to be|gotta be]
    - (it'll|it (will|might|could|should|must|has to|has got to)|(that|this) (must|has to)) be
  guessing:
    - <i_will> <to_guess>
    - (i|we) (guess|say|pick|choose|try|bet [on]|call|go [with|for]|stick with|reckon)
    - (i'm|i am|we're) (<guessing_now>|going)|<guessing_now>|guess|try|say|pick|lock in|go (with|for)|reckon
    - "[i] (think|guess|bet|reckon|say|believe|feel [like]|hope|suspect|know|swear [to god]|(have|got) a feeling) [that] <is>"
    - (i'm|i am|i'll|i'd|i've got a|pretty) [pretty|fairly] (sure|guessing|thinking|betting|bet|say|guess|feeling|certain|hoping) [that] <is>
    - "[i] (think|guess|reckon|suppose) (<i_will> (<to_guess>|take)|i'm (<guessing_now>|going))"
    - ([it's] (got to|gotta|going to|gonna|bound to|sure to)|[it] (has to|has got to|must|could|might|should|ought to)|could it|would it|it'll) be
    - "[my] [final|first|second|next|last] (guess|answer|pick|bet|call) [is|would be|will be]|(this is|that's) my guess"
    - my (money's|money is) on|put me down for|all in [on]|[it|this] (feels|looks|smells) like|[i've|i have|i] [got] a good feeling about
    - (<i_will> (say|guess|bet)|my guess is) [that] <is>|(something|my gut) (tells me|says|is saying) [[that] <is>]
    - i bet (my (beer|life)|you|a pint) [that] <is>|i bet my (beer|life) on
    - what if (i (say|go [with|for]|guess|try)|<it_is>)
    - "{player:other} (says|guesses|picks|reckons [<is>]|thinks [<is>]|goes [with|for]|wants [to <to_guess>]|is (<guessing_now>|going))|{player_s:other} (<guessing_now>|going|guess is)"
  # These also begin everyday sentences, so they take only a word that is plainly a card.
  taking:
    - <is>|is (it|this|that|the card|the next card) [going to be|gonna be]|(how|what) about|how bout
    - give (me|us)|gimme|show (me|us)|<i_will> (take|grab)|i (think|feel|fancy)
  wishing: (can|could|may) (i|we) (get|have)|(i'll|we'll|let's|i'm gonna) have|i (want|would like|sense|smell|can feel)|i'd like|hit me with|bring me|deal me|here comes
  a_card: <a> [<fine>] ({number}|{face}) [<suit>]
  choice: "[<guessing>|<taking>] <card>|<guessing> <named_card>|<wishing> <a_card> [coming [on]]|(is it|<is>) (a {one}|[a|the] {nickname})"
  # What a player mutters first: the hint, or a plan.
  musing:
    - (<higher>|<lower>) [than <other>|<other>] [you say|is it|right]
    - "[straight|right] (down|in) the middle|middle [of the road]|[i'm|let's|i'll] (go|going|start|starting) (big|high|low|safe)|play it safe"
    - i'll (risk|chance) it|[i'm] feeling lucky|[i] doubt it but|rock bottom|all the way (up|down)
    - (last|second|first) (chance|try|go)|as (always|usual)|wild guess|shot in the dark|gut feeling
  thanks:
    - i (think|guess|reckon|suppose|hope|say|bet|mean)|i s'pose|i'd say|i'm thinking|[it] (has to|must|got to|gotta) be
    - (is|[that's]) my [final] (guess|answer|pick|bet)|final [answer]|lock it in|it is|for the win
    - (sounds|feels|seems) (good|right|safe)|for all the marbles|[and] that's final|is the (answer|one|card)|touch wood|fingers crossed
    - or (something|what)|right|yeah|innit|(isn't|hasn't) it|as (always|usual)|and be done with it|easy|come on|let's go|baby|all day|no doubt|for luck
  rethinking: no|nope|nah|wait|sorry|oops|actually|hang on|hold on|scratch that|never mind|i (mean|meant)|make (it|that)|correction|(change|switch) [it|that] to
  instead: "[or] <rethinking> [<rethinking> [<rethinking>]] [rather]"
  said: said|meant|typed|wrote|guessed|called
  wanted: (meant|was (going|trying)) to (say|type)
  oops: no|wait|sorry|oops|actually|wrong|my (bad|mistake)|i misspoke|i (mean|meant)|correction

intents:
  - intent: guess
    sentences:
      - "[<musing>] <choice> [<thanks>]"
      - a {one}|{one} (<suit>|final answer)|<guessing> {plural}|({number}|{face}) again|[<taking>] <a_card> for me|<card> from me
      - "[<guessing>|<taking>] <other> <instead> [<other> <instead>|not <other> [but]] (<choice>|{one}) [<thanks>]"
      - "[<guessing>|<taking>] <other> or <other> <guessing> <named_card>"
    keywords:
      - (guess|guessing|betting|reckon) <card>
    among: i i'll i'm i'd we my think that it it's is will would be going gonna to on with the card next first and

  - intent: guess
    unmistakable: true
    sentences: ["<guessing> <named_card> [<thanks>|again|not <other>]"]

  - intent: guess
    detail: instead
    sentences:
      - ((no|nope|nah|wait|actually|scratch that) [<rethinking>]|or|i mean|make (it|that)|correction|(change|switch) [it|that] to|(i|i've) changed my mind|on second (thought|thoughts)) (<choice>|[a|the] {nickname}) [<thanks>]
      - "[<guessing>|<taking>] not <other> (but|no|sorry|wait|i mean|make (it|that)) (<choice>|{one})"
      - not <other> (<guessing>|<taking>) <card>|<guessing> not <other> <card>
      - "[<taking>] <card> not <other>"

  - intent: guess
    doubt: everyday
    sentences: ["{one}|{alike}"]

  - intent: correct
    unmistakable: true
    sentences:
      - "[wrong|hello] [i|{player}] <said> <named_card> [not <other>]"
      - i didn't (say|mean) <other> i (said|meant) <card>|<card> [is what] i (said|meant)

  - intent: correct
    detail: instead
    sentences: ["not <other> <card>|it was <card> not <other>|(it|that) (should have been|was (meant|supposed) to be) <card>|[i] <wanted> <named_card> [not <other>]"]

  - intent: higher
    awaiting: [verdict]
    sentences: ["[wrong|<other>] [<it_is>|go] (<higher>|up) [than <other>|<other>]|too low"]

  - intent: lower
    awaiting: [verdict]
    sentences: ["[wrong|<other>] [<it_is>|go] (<lower>|down) [than <other>|<other>]|too high"]

  - intent: right
    awaiting: [verdict]
    sentences: ["[that's] (right|correct)|<other> [is] correct|[you] got it|hit|spot on|bingo"]

  - intent: wrong
    awaiting: [verdict]
    sentences: ["[that's] wrong|miss|[you] missed"]

  - intent: card
    awaiting: [verdict, card]
    sentences:
      - "[wrong|miss] (it was|the card was) <named_card>"
      - (wrong|miss) <card>
      - "[<called>] (no|nope|wrong) <a> ({number}|{face})"

  # The dealer corrects their last answer.
  - intent: higher
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["<oops> [<oops>] [<it_is>|it was] (<higher>|up)"]

  - intent: lower
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["<oops> [<oops>] [<it_is>|it was] (<lower>|down)"]

  - intent: card
    detail: answer
    awaiting: [guess, answer, new_game]
    sentences: ["(<oops> [<oops>] it was|[<oops> [<oops>]] the card was) <named_card> [not <other>]|it was <named_card> not <other>"]
