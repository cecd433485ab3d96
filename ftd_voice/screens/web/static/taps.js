// Turns presses into moves, each tied to the prompt that the player was looking at.

import { element, setText } from "./dom.js";
import { valueName, word } from "./words.js";

const REST_MS = 450;

let connection;
let showing = null;
const resting = new WeakMap();

export function sendThrough(opened) {
  connection = opened;
}

/** Notes the prompt that is on show, and says whether it is a new one. */
export function showingPrompt({ run, prompt }) {
  const changed = showing?.run === run && showing.prompt !== prompt;
  showing = { run, prompt };
  return changed;
}

/** Lets fingers pass through for a moment. The page is faster than the second half of a double tap. */
export function rest(node) {
  node.classList.add("resting");
  clearTimeout(resting.get(node));
  resting.set(
    node,
    setTimeout(() => node.classList.remove("resting"), REST_MS),
  );
}

/** Makes `button` send `intent`. */
export function onTap(button, intent) {
  let pressedAt = null;
  button.addEventListener("pointerdown", () => (pressedAt = showing));
  button.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  button.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    ask({ type: "tap", ...intent, ...(byPointer ? pressedAt : null) });
    pressedAt = null;
    rest(button);
  });
  return button;
}

export const tapButton = (label, intent, attributes = {}) =>
  onTap(element("button", { type: "button", ...attributes }, label), intent);

/** Resolves to the program's refusal, or to null. */
export const ask = (message) => connection.send({ ...showing, ...message });

export function explained(refusal) {
  const { field, rank, ...slots } = refusal.slots ?? {};
  return word(refusal.word, { ...slots, field: field && word(field), value: rank && valueName(rank) });
}

/** Sends what `message()` gives on submit. A refusal is shown in the form, which keeps what was typed. */
export function onSubmit(form, message, accepted) {
  const error = form.querySelector(".error");
  let waiting = false;
  form.addEventListener("input", () => setText(error, ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (waiting) return;
    waiting = true;
    const refusal = await ask(message());
    waiting = false;
    error.textContent = refusal ? explained(refusal) : "";
    if (refusal) error.scrollIntoView({ block: "nearest" });
    else accepted();
  });
}
