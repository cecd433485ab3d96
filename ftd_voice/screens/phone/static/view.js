// What the page shows: the large button, and then the turn, the hint and whether the dealer hears.

import { byId, setText, showText } from "./dom.js";
import { fitAll } from "./fit.js";
import { speak, valueName, word } from "./words.js";

const METER_DB = 60;

function heading(turn) {
  if (!turn) return ["", word("no_game")];
  if (turn.phase === "over") return ["", word("deck_empty")];
  if (turn.paused) return ["", word(turn.phase === "players" ? "one_more" : "paused")];
  if (turn.phase === "verdict") return [word("dealer_answers"), turn.dealer];
  if (turn.phase === "card") return [word("dealer_names_card"), turn.dealer];
  return [word(turn.hint ? "second_guess" : "first_guess"), turn.guesser];
}

function clue(turn) {
  if (turn?.read_back) return ["question", word("did_you_say", { value: valueName(turn.read_back) })];
  if (turn?.asks) return ["question", word("yes_or_no")];
  if (turn?.phase === "verdict") return ["", word("guessed", { name: turn.guesser, value: valueName(turn.guess) })];
  if (!turn?.hint || turn.paused) return ["", ""];
  return [turn.hint.direction, word(`${turn.hint.direction}_than`, { value: valueName(turn.hint.guess) })];
}

function hearing({ state, online, connected, flowing }) {
  if (!online) return "offline";
  if (!flowing) return "stopped";
  if (!connected) return "connecting";
  if (state.loading) return "loading";
  return state.ear === "listening" && state.level?.too_loud ? "loud" : state.ear;
}

function showStart({ state, opening }) {
  const { microphone = true, speaker = true, state: standing } = state?.phone ?? {};
  setText(byId("purpose"), word(microphone && speaker ? "as_both" : microphone ? "as_microphone" : "as_speaker"));
  setText(byId("listen"), word(opening ? "allow" : standing === "connected" ? "take_over" : "start"));
}

function showTable(page) {
  const { turn, level, heard, phone } = page.state;
  const hears = hearing(page);
  byId("hears").dataset.hears = hears;
  setText(byId("hears"), word(`ear_${hears}`));
  for (const part of ["microphone", "room"]) {
    byId("meter").style.setProperty(`--${part}`, level && page.connected ? Math.max(1 + level[part] / METER_DB, 0) : 0);
  }
  document.body.classList.toggle("stale", !page.online);
  const [label, name] = heading(turn);
  showText(byId("label"), label);
  setText(byId("name"), name);
  const [kind, text] = clue(turn);
  byId("clue").dataset.kind = kind;
  showText(byId("clue"), text);
  const lastHeard = heard?.text && heard.decision !== "ignore" && word("heard", { text: heard.text });
  setText(byId("words"), [turn?.said, lastHeard].filter(Boolean).join("\n"));
  byId("sleeps").hidden = page.awake;
  byId("hold").hidden = !phone.microphone;
  fitAll();
}

export function show(page) {
  speak(page.state?.language);
  const started = page.started && Boolean(page.state);
  const own = page.trouble ?? (page.online === false && "offline");
  showText(byId("trouble"), [own && word(own), ...(page.state?.notices ?? [])].filter(Boolean).join(" "));
  byId("start").hidden = started;
  byId("table").hidden = !started;
  if (started) showTable(page);
  else showStart(page);
}
