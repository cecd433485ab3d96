// The page's words, from grammars/<language>/page.yaml.

import { setText } from "./dom.js";

let languages = {};
let current = {};
let forPoints = false;

export function learnLanguages(known) {
  languages = known;
}

/** Puts the page in a language. In a game for `points`, a word's `_in_points` form goes first. */
export function speak(code, points) {
  forPoints = points;
  current = languages[code].words;
  document.documentElement.lang = code;
  for (const node of document.querySelectorAll("[data-word]")) setText(node, word(node.dataset.word));
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", word(node.dataset.label));
  }
}

/** The wording for `key`, with its {slots} filled. A wording with two forms is chosen by the slot `n`. */
export function word(key, slots = {}) {
  const entry = (forPoints && current[`${key}_in_points`]) || (current[key] ?? key);
  const text = typeof entry === "string" ? entry : entry[slots.n === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);
}

/** What is printed on a card. */
export const face = (rank) => current.faces[rank - 1];

/** What a card is called in a sentence. */
export const valueName = (rank) => current.value_names[rank - 1];

/** Whether `name` drinks what they get. A dry player's sips are penalty points. */
export const drinks = (rules, name) => !rules.points && !rules.dry.includes(name);

export const amount = (rules, n, name) =>
  word(rules.points ? "n_points" : drinks(rules, name) ? "n_sips" : "n_penalty", { n });
