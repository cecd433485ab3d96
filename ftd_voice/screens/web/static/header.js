// The state of the program: its ear, the room's noise, what it is loading, and what is wrong.

import { byId, setText, showText } from "./dom.js";
import { word } from "./words.js";

const QUIETEST_DB = -65;
const LOUDEST_DB = -10;

const share = (db) => Math.min(1, Math.max(0, (db - QUIETEST_DB) / (LOUDEST_DB - QUIETEST_DB)));

function showEar({ ear, level, loading }) {
  const loud = Boolean(level?.too_loud) && ear !== "lost";
  byId("ear").dataset.ear = loud ? "loud" : ear;
  setText(byId("ear"), word(loading && ear === "off" ? "ear_loading" : `ear_${byId("ear").dataset.ear}`));
  const meter = byId("level");
  meter.hidden = !level;
  if (!level) return;
  meter.style.setProperty("--microphone", share(level.microphone));
  meter.style.setProperty("--room", share(level.room));
  meter.setAttribute("aria-valuenow", Math.round(100 * share(level.microphone)));
}

function showLoading(loading) {
  byId("loading").hidden = !loading;
  if (!loading) return;
  setText(byId("loading-text"), `${loading.text} ${word("tap_meanwhile")}`);
  if (loading.fraction === null) byId("progress").removeAttribute("value");
  else byId("progress").value = loading.fraction;
}

export function showHeader(state, online) {
  document.body.classList.toggle("offline", !online);
  showText(byId("offline"), online ? "" : word("offline"));
  showText(byId("notices"), state.notices.join(" "));
  showEar(state);
  showLoading(state.loading);
}
