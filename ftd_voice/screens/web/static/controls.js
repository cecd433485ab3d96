// The buttons beside the values: answers to what the dealer waits for, and the standing commands.

import { button, byId, element, fitText, redraw, setText } from "./dom.js";
import { openMenu } from "./menu.js";
import { openSetup } from "./setup.js";
import { onTap, rest, tapButton } from "./taps.js";
import { word } from "./words.js";

const answers = byId("answers");
const actions = Object.fromEntries(
  ["undo", "repeat", "advice", "pause"].map((kind) => [
    kind,
    onTap(element("button", { type: "button", "data-word": kind }), { kind }),
  ]),
);
byId("actions").append(...Object.values(actions));

function answerKinds(game) {
  switch (game.awaiting) {
    case "answer":
      return ["yes", "no"];
    case "verdict":
      return game.hint ? ["right", "wrong"] : ["lower", "right", "higher"];
    case "resume":
      return [game.short_of_players ? "add_player" : "resume"];
    case "new_game":
      return ["rematch", "new_game"];
    default:
      return [];
  }
}

function answerButton(kind) {
  if (kind === "new_game") return button(word(kind), openSetup);
  if (kind === "add_player") return button(word(kind), openMenu);
  return tapButton(word(kind), { kind }, { class: ["no", "wrong"].includes(kind) ? "" : `primary ${kind}` });
}

export function showControls(game) {
  const focused = document.activeElement;
  const kinds = answerKinds(game);
  if (redraw(answers, kinds, () => kinds.map(answerButton))) rest(answers);
  actions.advice.hidden = game.rules.blind || game.over;
  actions.pause.hidden = actions.repeat.hidden = game.over;
  actions.pause.disabled = game.paused;
  // When the focused control has gone, its successors' group takes over. A second Enter then plays nothing.
  if (focused !== document.body && (!focused.getClientRects().length || focused.disabled)) {
    (kinds.length ? answers : byId("board")).focus({ preventScroll: true });
  }
}

export function showTalk({ said, heard }) {
  fitText(byId("said"), said);
  setText(byId("heard"), heard ? word(`heard_${heard.decision}`, { text: heard.text }) : "");
}
