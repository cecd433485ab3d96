// The thirteen values. Each is a button that also shows which of its four cards are used.

import { byId, element, redraw, times } from "./dom.js";
import { onTap } from "./taps.js";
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

/** While a real dealer's answer is due, a value can only be the card, which is not the one just guessed. */
const cannotBeMeant = (game, rank) => game.phase === "verdict" && (!game.hint || rank === game.guess);

export function showBoard(game, locked) {
  redraw(board, game.order, () => game.order.map(valueButton));
  board.classList.toggle("blind", game.used === null);
  board.classList.toggle("locked", locked);
  for (const button of board.children) {
    const rank = Number(button.dataset.rank);
    const used = game.used?.[rank];
    const outside = !game.fitting.includes(rank);
    button.classList.toggle("dimmed", outside || game.paused);
    button.classList.toggle("called", rank === (game.read_back ?? game.guess));
    button.setAttribute("aria-label", label(rank, used) + (outside ? `, ${word("outside_hint")}` : ""));
    button.querySelectorAll("i").forEach((card, index) => card.classList.toggle("used", index < used));
    button.disabled = locked || game.over || cannotBeMeant(game, rank);
  }
}

board.addEventListener("keydown", (event) => {
  const values = [...board.querySelectorAll("button:enabled")];
  const place = values.indexOf(event.target);
  const next = {
    ArrowLeft: values[place - 1] ?? values.at(-1),
    ArrowRight: values[place + 1] ?? values[0],
    Home: values[0],
    End: values.at(-1),
  }[event.key];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
});
