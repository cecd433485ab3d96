// The language that this page is read in: its owner's, whatever the dealer speaks. A TV is the table's.

import { element } from "./dom.js";
import { remembered } from "./storage.js";
import { isTv } from "./tv.js";

const kept = remembered("localStorage", "language");
const pickers = document.querySelectorAll("select.own-language");
let offered;
let chosen = kept.get();

export function offerLanguages(languages, onChange) {
  if (offered) return;
  offered = languages;
  for (const picker of pickers) {
    picker.append(...Object.entries(languages).map(([value, { name }]) => element("option", { value, lang: value }, name)));
    picker.addEventListener("change", () => {
      kept.set((chosen = picker.value));
      onChange();
    });
  }
}

/** The code of the language on offer that a tag such as "nb-NO" names. */
function named(tag) {
  const wanted = tag?.split("-")[0].toLowerCase();
  return Object.keys(offered).find((code) => code === wanted || offered[code].aliases.includes(wanted));
}

export function ownLanguage(spoken) {
  const code = isTv() ? spoken : ([chosen, ...navigator.languages].map(named).find(Boolean) ?? spoken);
  for (const picker of pickers) if (picker.value !== code) picker.value = code;
  return code;
}
