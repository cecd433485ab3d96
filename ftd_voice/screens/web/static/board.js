// The thirteen values. Each is a button that also shows which of its four cards are used.

import { byId, element, redraw, times } from "./dom.js";
import { onTap, rest } from "./taps.js";
import { face, valueName, word } from "./words.js";

const COPIES = 4;
const board = byId("board");

function valueButton(rank) {
  const cards = times(COPIES, () => element("i", { "data-face": face(rank) }));
  const button = element(
    "button",
    { type: "button", "data-rank": rank },
    element("span", { class: "cards" }, ...cards),
    element("span", { class: "key" }, face(rank)),
  );
  return onTap(button, { kind: "guess", rank }); // the host knows when a value is a real dealer's card
}

function label(rank, used) {
  const names = new Set([face(rank), valueName(rank)]);
  if (used !== undefined) names.add(word("n_left", { n: COPIES - used }));
  return [...names].join(", ");
}

export function showBoard(game, newPrompt) {
  redraw(board, game.order, () => game.order.map(valueButton));
  board.hidden = game.over;
  board.classList.toggle("blind", game.used === null);
  for (const button of board.children) {
    const rank = Number(button.dataset.rank);
    const used = game.used?.[rank];
    const outside = !game.fitting.includes(rank);
    button.classList.toggle("dimmed", outside || game.paused);
    button.classList.toggle("called", rank === (game.read_back ?? game.guess));
    button.setAttribute("aria-label", label(rank, used) + (outside ? `, ${word("outside_hint")}` : ""));
    button.querySelectorAll("i").forEach((card, index) => card.classList.toggle("used", index < used));
    // Two friends who tap the value that was called out mean one guess.
    if (newPrompt && rank === (game.guess ?? game.hint?.guess ?? game.last?.guess)) rest(button);
  }
}

board.addEventListener("keydown", (event) => {
  const focused = event.target.closest("button");
  const next = {
    ArrowLeft: focused?.previousElementSibling ?? board.lastElementChild,
    ArrowRight: focused?.nextElementSibling ?? board.firstElementChild,
    Home: board.firstElementChild,
    End: board.lastElementChild,
  }[event.key];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
});
