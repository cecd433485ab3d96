filler: 잠깐
rules: {}
intents:
  - {intent: guess, spoken: ["{number}", "{number:other} 아니 {number}"]}
  - {intent: count_left, spoken: ["{number} 점수", "{number} 몇 장 남았어"]}
  - {intent: undo, spoken: [취소]}
  - {intent: resume, spoken: [계속]}
