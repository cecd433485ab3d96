// The form's fields. Their values are the program's: an edit is sent at once, and comes back in the state.

import { ask } from "./taps.js";

let filledWith = new WeakMap();
let typingIn = null;
let edits = Promise.resolve();

/** Sets a field when the program's value has changed, so that an older state cannot take back a tick. */
export function fill(input, value) {
  if (input === typingIn || filledWith.get(input) === value) return;
  filledWith.set(input, value);
  if (input.type === "radio") input.checked = input.value === value;
  else input[input.type === "checkbox" ? "checked" : "value"] = value;
}

/** Sends an edit after those before it. If it is refused, every field goes back to the program's value. */
export function edit(message, onRefusal) {
  edits = edits.then(async () => {
    const refusal = await ask(message);
    if (!refusal) return;
    [filledWith, typingIn] = [new WeakMap(), null];
    onRefusal(refusal);
  });
}

export const editsSent = () => edits;

addEventListener("input", ({ target }) => {
  if (target.type === "text") filledWith.delete((typingIn = target));
});
addEventListener("focusout", () => (typingIn = null));
