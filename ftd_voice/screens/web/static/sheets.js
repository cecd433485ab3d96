// Dialogs. Nothing in one that has just opened, or beneath one that has just closed, takes a press.

import { byId, setText } from "./dom.js";
import { rest } from "./taps.js";

const question = byId("confirm");
let fingerHeight = 0;

addEventListener("pointerdown", (event) => (fingerHeight = event.clientY), true);

/** A small sheet opens in the half of the screen where the finger is not, so a second tap hits nothing. */
export function openSheet(sheet) {
  for (const form of sheet.querySelectorAll("form")) form.reset();
  sheet.dataset.place = fingerHeight > innerHeight / 2 ? "top" : "bottom";
  sheet.showModal();
  rest(sheet);
}

export function closeSheet(sheet) {
  if (!sheet.open) return;
  sheet.close();
  restBeneath();
}

export const closeSheets = () => document.querySelectorAll("dialog").forEach(closeSheet);

function restBeneath() {
  document.querySelectorAll("main, dialog[open]").forEach(rest);
}

/** Resolves to whether the guest means it. The focus starts on Cancel, so Enter twice does nothing. */
export function confirmed(text, yes) {
  setText(byId("confirm-text"), text);
  setText(byId("confirm-yes"), yes);
  question.returnValue = "";
  openSheet(question);
  return new Promise((resolve) => {
    question.addEventListener("close", () => resolve(question.returnValue === "yes"), { once: true });
  });
}

byId("confirm-yes").addEventListener("click", () => {
  question.returnValue = "yes";
  closeSheet(question);
});

for (const back of document.querySelectorAll("dialog .close")) {
  back.addEventListener("click", () => closeSheet(back.closest("dialog")));
}
