// The page's words, from grammars/<language>/table_phone.yaml, in its owner's language.

import { byId, element, setText } from "./dom.js";
import { remembered } from "./storage.js";

const kept = remembered("localStorage", "language");
const menu = byId("language");
const languages = await (await fetch("words")).json();
let chosen = kept.get();
let current;

function codeOf(tag) {
  const wanted = String(tag).split("-")[0].toLowerCase();
  return Object.keys(languages).find((code) => [code, ...languages[code].aliases].includes(wanted));
}

/** Puts the page in the language that was chosen here, or else the browser's, or else the table's. */
export function speak(tables) {
  const code = [chosen, ...navigator.languages, tables, "en"].map(codeOf).find(Boolean);
  if (code === current) return;
  current = document.documentElement.lang = menu.value = code;
  menu.setAttribute("aria-label", word("language"));
  for (const node of document.querySelectorAll("[data-word]")) setText(node, word(node.dataset.word));
}

export const word = (key, slots = {}) => languages[current].words[key].replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);

export const valueName = (rank) => languages[current].words.value_names[rank - 1];

menu.append(...Object.entries(languages).map(([code, { name }]) => element("option", { value: code }, name)));
menu.addEventListener("input", () => kept.set((chosen = menu.value)));
