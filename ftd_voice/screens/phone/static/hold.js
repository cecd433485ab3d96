// The talk button. It lets go by itself, so that a phone under someone's arm does not make all talk a guess.

import { byId } from "./dom.js";

const LONGEST_MS = 10_000;

const button = byId("hold");
let timer;

export const isHeld = () => button.getAttribute("aria-pressed") === "true";

function hold(held) {
  clearTimeout(timer);
  button.setAttribute("aria-pressed", held);
  if (held) timer = setTimeout(hold, LONGEST_MS, false);
}

hold(false);
button.addEventListener("pointerdown", ({ pointerId }) => {
  button.setPointerCapture(pointerId);
  hold(true);
});
button.addEventListener("keydown", ({ key, repeat }) => [" ", "Enter"].includes(key) && !repeat && hold(true));
for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) button.addEventListener(end, () => hold(false));
button.addEventListener("contextmenu", (event) => event.preventDefault());
