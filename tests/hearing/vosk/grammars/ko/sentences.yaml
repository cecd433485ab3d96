openers: 잠깐
intents:
  - {intent: guess, sentences: ["{number}", "{number:other} 아니 {number}"]}
  - {intent: count_left, sentences: ["{number} 점수", "{number} 몇 장 남았어"]}
  - {intent: undo, sentences: [취소]}
  - {intent: resume, sentences: [계속]}
