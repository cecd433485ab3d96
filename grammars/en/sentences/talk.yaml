# Table talk that fits the grammar, or has a value at its edge. It goes before any other meaning.

rules:
  advise: try|say|guess|pick|go (with|for)
  tens: twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety
  called: "{number:other}|{face:other}"

intents:
  - intent: none
    sentences:
      - (yes|hey|go) (queen|king)|(hey|hi|thanks|cheers|sorry|come on|it's|is that) jack|(it's|that's|this is) ace|(hi|high|give (me|us)|gimme) five
      - (no|just|pick|try|that's|(i'll|let's) do|(wanna|want to|can i|let me) try) one|(just|well|yes) a
      - i'll call jack|let's play queen|i have a tip|thanks for the (tip|hint)|who can go|good tip|what should you say
      - (drink|take|you [have to] drink|not|don't (say|pick|guess)|at|half [past]|we are|there's|(it|that) was|nearly|almost|always|what|huh) <other>
      - i (should have|should've) (said|picked|guessed|gone [with|for]) <other>|i knew it was <other>
      - "{number:other} (sips|fingers|beers|minutes|seconds|secs|o'clock|times|more|of us|in a row)|<other> or <other>"
      - "{player:other} <advise> <other>|<advise> <other> {player:other}"
      # A guess that is taken back, and a number that only ends or begins as a value.
      - "[<guessing>|<taking>] <other> [or] ((no|nope|nah) [no] [wait|hang on|hold on|never mind]|(wait|hang on|hold on) [no]|never mind|scratch that)"
      - "(<tens>|(hundred|thousand) [and]) ({number:other}|{one:other})|({number:other}|{one:other}) (hundred|thousand|<tens>)"
      # The dealer's own lines, said back.
      - "<called> (no|nope|wrong) <a> <called>"
      - "<called> (higher|lower|correct|spot on|bullseye|first try|got it|bingo|noted|is that right)|i would pick <called>"
