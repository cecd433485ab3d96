// The dealer's button for a look at the card. The card is on the page only while it is held.

import { byId, showText } from "./dom.js";
import { me } from "./seat.js";
import { ask } from "./taps.js";
import { word } from "./words.js";

const STILL_HELD_MS = 1000;

const button = byId("peek");
let holding = null;
let changed;

export const onPeek = (redraw) => (changed = redraw);

/** The hidden card, while the dealer looks at it. */
export const peeked = ({ own }) => (holding && own?.card) || null;

function hold() {
  if (holding) return;
  const tell = () => ask({ type: "peek", held: true });
  holding = setInterval(tell, STILL_HELD_MS);
  tell();
}

function letGo() {
  if (!holding) return;
  clearInterval(holding);
  holding = null;
  ask({ type: "peek", held: false });
  changed();
}

export function showPeek({ game }) {
  button.hidden = !game.rules.peek || game.dealer !== me() || !game.guesser || game.finished;
  if (button.hidden) queueMicrotask(letGo);
  byId("stage").classList.toggle("peeking", game.peeking);
  const looking = game.dealer === me() ? word("you_peek") : word("name_peeks", { name: game.dealer });
  showText(byId("peeking"), game.peeking ? looking : "");
}

button.addEventListener("pointerdown", hold);
button.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && hold());
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, letGo);
button.addEventListener("contextmenu", (event) => event.preventDefault());
document.addEventListener("visibilitychange", letGo);
