// The TV view, at ?tv: the same page without buttons.

import { byId } from "./dom.js";

const POINTER_MS = 3000;
const leave = byId("leave-tv");
let pointerTimer;

export const isTv = () => new URLSearchParams(location.search).has("tv");

/** A game by voice touches nothing, so the computer would dim the TV. Browsers allow this on loopback only. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** The way back shows only while someone is at the mouse or the keys. */
function offerWayBack() {
  leave.hidden = false;
  clearTimeout(pointerTimer);
  pointerTimer = setTimeout(() => (leave.hidden = document.activeElement !== leave), POINTER_MS);
}

document.addEventListener("visibilitychange", keepAwake);
keepAwake();
if (isTv()) {
  document.body.classList.add("tv");
  byId("board").inert = true;
  for (const name of ["pointermove", "pointerdown", "keydown"]) addEventListener(name, offerWayBack);
}
