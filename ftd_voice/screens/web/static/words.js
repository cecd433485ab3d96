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

/** `unit` is sips, points or penalties, which a dry player gets for sips. */
export const amount = (unit, n) => word(`n_${unit}`, { n });

/** A score in each unit that it was scored in. An empty one is in the unit that `name` plays for. */
export function scoreText(rules, name, score) {
  const units = Object.keys(score).filter((unit) => score[unit]);
  const own = rules.points ? "points" : rules.dry.includes(name) ? "penalties" : "sips";
  return (units.length ? units : [own]).map((unit) => amount(unit, score[unit])).join(" + ");
}
