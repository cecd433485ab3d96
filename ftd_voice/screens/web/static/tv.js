// The TV view, at ?tv: the same page without buttons.

import { byId } from "./dom.js";

const POINTER_MS = 3000;
const leave = byId("leave-tv");
let pointerTimer;

export const isTv = () => new URLSearchParams(location.search).has("tv");

/** The way back shows only while someone is at the mouse or the keys. */
function offerWayBack() {
  leave.hidden = false;
  clearTimeout(pointerTimer);
  pointerTimer = setTimeout(() => (leave.hidden = document.activeElement !== leave), POINTER_MS);
}

if (isTv()) {
  document.body.classList.add("tv");
  byId("board").inert = true;
  for (const name of ["pointermove", "pointerdown", "keydown"]) addEventListener(name, offerWayBack);
}
