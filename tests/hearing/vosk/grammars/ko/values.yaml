# The model hears espeak-ng say 넷, 여섯, 일곱 and 열. The other ranks have words that sound like none of them.
spoken:
  1: {number: 스파게티}
  2: {number: 초콜릿}
  3: {number: 피아노}
  4: {number: 넷}
  5: {number: 카메라}
  6: {number: 여섯}
  7: {number: 일곱}
  8: {number: 토마토}
  9: {number: 텔레비전}
  10: {number: 열}
  11: {number: 컴퓨터}
  12: {number: 프로그램}
  13: {number: 아파트}
typed: {}
digits: {number: ["#"]}
