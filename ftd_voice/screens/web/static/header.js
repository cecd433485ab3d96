// The state of the program: its ear, the room's noise, what it is loading, and what is wrong.

import { byId, setText, showText } from "./dom.js";
import { word } from "./words.js";

const QUIETEST_DB = -65;
const LOUDEST_DB = -10;

const share = (db) => Math.min(1, Math.max(0, (db - QUIETEST_DB) / (LOUDEST_DB - QUIETEST_DB)));

function showEar({ ear, level, loading }, waking) {
  const loud = Boolean(level?.too_loud) && ear !== "lost";
  const shown = (byId("ear").dataset.ear = waking ? "waking" : loud ? "loud" : ear);
  setText(byId("ear"), word(loading && shown === "off" ? "ear_loading" : `ear_${shown}`));
  const meter = byId("level");
  meter.hidden = !level || waking;
  if (!level) return;
  meter.style.setProperty("--microphone", share(level.microphone));
  meter.style.setProperty("--room", share(level.room));
  meter.setAttribute("aria-valuenow", Math.round(100 * share(level.microphone)));
}

function showLoading({ loading, language }) {
  byId("loading").hidden = !loading;
  if (!loading) return;
  const doing = language === document.documentElement.lang ? loading.text : word("getting_ready");
  setText(byId("loading-text"), `${doing} ${word("tap_meanwhile")}`);
  if (loading.fraction === null) byId("progress").removeAttribute("value");
  else byId("progress").value = loading.fraction;
}

export function showHeader(state, contact) {
  const finished = Boolean(state.game?.finished); // the program has left, as it should
  document.body.classList.toggle("finished", finished);
  document.body.dataset.contact = finished ? "live" : contact;
  showText(byId("offline"), contact === "lost" && !finished ? word("offline") : "");
  showText(byId("notices"), state.notices.join(" "));
  byId("notices").lang = state.language;
  showEar(state, contact === "waking");
  showLoading(state);
}
