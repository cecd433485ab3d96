// The buttons beside the values: answers to what the dealer waits for, and the standing commands.

import { showBoard } from "./board.js";
import { button, byId, redraw, setText } from "./dom.js";
import { openMenu, rematch } from "./menu.js";
import { answerer, me, turnKey } from "./seat.js";
import { openSetup } from "./setup.js";
import { onTap, rest, tapButton } from "./taps.js";
import { word } from "./words.js";

const INTENTS = { take_back: { kind: "undo", detail: "answer" }, stop: { kind: "no" } };

const answers = byId("answers");
let unlockedFor = null; // the turn in which this phone plays for someone else
let shown;

for (const kind of ["undo", "repeat", "advice", "pause"]) onTap(byId(kind), { kind });

/** For whoever gave the answer, which after a card may be the former dealer, and for a phone without a seat. */
function mayTakeBack({ answered, awaiting, dealer, last }) {
  return answered && awaiting !== "answer" && [null, dealer, last?.dealer].includes(me());
}

function answerKinds(game, result) {
  switch (game.awaiting) {
    case "answer":
      return ["yes", "no"];
    case "verdict":
      return game.hint ? ["right", "wrong"] : ["lower", "right", "higher"];
    case "resume":
      return [game.short_of_players ? "add_player" : "resume"];
    case "players":
      return ["add_player"];
    case "warm_up":
      return ["stop"];
    case "new_game":
      return result ? [] : ["rematch", "new_game"];
    default:
      return game.holding ? ["resume"] : [];
  }
}

function answerButton(kind) {
  const action = { new_game: openSetup, add_player: openMenu, rematch }[kind];
  const made = action ? button(word(kind), action) : tapButton(word(kind), INTENTS[kind] ?? { kind });
  made.className = ["no", "wrong", "new_game", ...Object.keys(INTENTS)].includes(kind) ? kind : `primary ${kind}`;
  return made;
}

export function showControls(state, result) {
  shown = [state, result];
  const { game } = state;
  const focused = document.activeElement;
  const due = answerer(game);
  if (unlockedFor !== turnKey(state)) unlockedFor = null;
  const locked = me() !== null && due !== null && due !== me() && unlockedFor === null;
  showBoard(game, locked);
  byId("for-other").hidden = !locked;
  setText(byId("for-other"), word(due === game.dealer ? "answer_for" : "guess_for", { name: due }));
  const kinds = [...(mayTakeBack(game) ? ["take_back"] : []), ...answerKinds(game, result)];
  if (redraw(answers, kinds, () => kinds.map(answerButton))) rest(answers);
  for (const answer of answers.children) answer.disabled = locked && game.awaiting === "verdict";
  byId("advice").classList.toggle("absent", game.rules.blind);
  byId("pause").disabled = game.paused;
  // When the focused control has gone, its successors' group takes over. A second Enter then plays nothing.
  if (focused !== document.body && (!focused.getClientRects().length || focused.disabled)) {
    (kinds.length ? answers : byId("board")).focus({ preventScroll: true });
  }
}

export function showTalk({ said, refused, heard }) {
  byId("lines").classList.toggle("refused", refused);
  setText(byId("said"), said[document.documentElement.lang] ?? "");
  setText(byId("heard"), heard ? word(`heard_${heard.decision}`, { text: heard.text }) : "");
}

byId("for-other").addEventListener("click", () => {
  unlockedFor = turnKey(shown[0]);
  showControls(...shown);
});
