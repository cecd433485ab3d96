// The page's words, from grammars/<language>/page.yaml.

import { setText } from "./dom.js";

let languages = {};
let current = {};

export function learnLanguages(known) {
  languages = known;
}

/** Puts the page in a language. */
export function speak(code) {
  current = languages[code].words;
  document.documentElement.lang = code;
  for (const node of document.querySelectorAll("[data-word]")) setText(node, word(node.dataset.word));
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", word(node.dataset.label));
  }
}

/** The wording for `key`, with its {slots} filled. A wording with two forms is chosen by the slot `n`. */
export function word(key, slots = {}) {
  const entry = current[key] ?? key;
  const text = typeof entry === "string" ? entry : entry[slots.n === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
}

/** What is printed on a card. */
export const face = (rank) => current.faces[rank - 1];

/** What a card is called in a sentence. */
export const valueName = (rank) => current.value_names[rank - 1];

export const amount = (rules, n) => word(rules.points ? "n_points" : "n_sips", { n });
