// The phone that is the dealer's microphone and speaker: asking for one, the way to its page, and its loss.

import { byId, choice, element, setText, showText } from "./dom.js";
import { fill } from "./fields.js";
import { openSheet } from "./sheets.js";
import { send } from "./taps.js";
import { word } from "./words.js";

const PARTS = {
  both: { microphone: true, speaker: true },
  microphone: { microphone: true, speaker: false },
  speaker: { microphone: false, speaker: true },
  neither: { microphone: false, speaker: false },
};

const parts = byId("phone-parts");
const openers = document.querySelectorAll(".open-table-phone");

let shown;

function chosen({ state, microphone, speaker }) {
  if (state === "off") return "neither";
  return Object.keys(PARTS).find((name) => PARTS[name].microphone === microphone && PARTS[name].speaker === speaker);
}

function showWay(url) {
  byId("use-this-phone").href = url;
  for (const image of document.querySelectorAll(".phone-code")) {
    image.alt = word("phone_code");
    if (image.dataset.link === url) continue;
    image.dataset.link = url;
    image.src = `table-phone.svg?${encodeURIComponent(new URL(url).host)}`;
  }
}

export function showTablePhone({ table_phone: phone, ear }) {
  const steppedIn = ["listening", "speaking"].includes(ear);
  const lost = phone?.state === "lost" ? word(steppedIn ? "phone_lost_stepped_in" : "phone_lost") : "";
  showText(byId("phone-lost"), lost);
  document.body.classList.toggle("phone-wanted", Boolean(phone?.wanted));
  for (const opener of openers) opener.hidden = !phone;
  if (!(shown = phone)) return;
  for (const radio of parts.querySelectorAll("input")) fill(radio, chosen(phone));
  setText(byId("phone-state"), lost || word(`phone_${phone.state}`));
  byId("phone-way").hidden = !phone.url || phone.state === "off";
  if (phone.url) showWay(phone.url);
}

parts.append(
  ...Object.keys(PARTS).map((name) => choice("radio", "parts", name, element("b", { "data-word": `phone_is_${name}` }))),
);
parts.addEventListener("input", ({ target }) => send({ type: "table_phone", ...PARTS[target.value] }));
for (const opener of openers) {
  opener.addEventListener("click", () => {
    parts.querySelector(`[value=${chosen(shown)}]`).checked = true; // an earlier choice may have come to nothing
    openSheet(byId("table-phone"));
  });
}
