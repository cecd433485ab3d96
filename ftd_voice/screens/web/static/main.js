// The table screen: draws each state that the program sends, whole, so a page that missed some is never behind.

import { showBoard } from "./board.js";
import { Connection } from "./connection.js";
import { showControls, showTalk } from "./controls.js";
import { byId, setText, showText } from "./dom.js";
import { showMenu } from "./menu.js";
import { buildSetup, offerSeat, showSetup } from "./setup.js";
import { showStage } from "./stage.js";
import { showStandings } from "./standings.js";
import { rest, sendThrough, showingPrompt } from "./taps.js";
import { learnLanguages, speak, word } from "./words.js";

let state = null;
let online = false;
let layout = null;
let linesAnnounced = null;

function showGame(game, newPrompt) {
  byId("table").classList.toggle("over", game.over);
  showStage(game);
  showStandings(game);
  showBoard(game, newPrompt);
  showTalk(state);
  showControls(game);
  showMenu(game);
}

function showCodes() {
  document.body.classList.toggle("invites", Boolean(state.link));
  for (const figure of document.querySelectorAll(".code")) {
    const image = figure.querySelector("img");
    figure.hidden = !state.link;
    image.alt = word("qr_code");
    if (state.link && image.dataset.link !== state.link) {
      image.dataset.link = state.link;
      image.src = `qr.svg?${encodeURIComponent(new URL(state.link).host)}`; // a new address is a new picture
    }
  }
}

/** Tells a screen reader what the dealer said, or what changed without a word, such as a real dealer's hint. */
function announce(newPrompt) {
  const announcer = byId(byId("menu").open ? "menu-said" : "announcer");
  if (state.lines !== linesAnnounced) announcer.replaceChildren(state.said);
  else if (newPrompt && !byId("turn").hidden) announcer.replaceChildren(byId("turn").textContent);
  linesAnnounced = state.lines;
}

function draw() {
  if (!state) return;
  const formLanguage = showSetup(state);
  const playing = formLanguage === null;
  speak(formLanguage ?? state.language);
  document.body.classList.toggle("offline", !online);
  showText(byId("offline"), online ? "" : word("offline"));
  showText(byId("notices"), state.notices.join(" "));
  byId("ear").dataset.ear = state.ear;
  setText(byId("ear"), word(`ear_${state.ear}`));
  byId("table").hidden = byId("open-menu").hidden = !playing;
  showCodes();
  // The second half of a double tap on Start or Rematch must not land on a value that has just appeared there.
  const wanted = !playing ? "form" : state.game.over ? "summary" : "board";
  if (layout && layout !== wanted) rest(byId("table"));
  layout = wanted;
  const newPrompt = showingPrompt(state);
  if (playing) {
    showGame(state.game, newPrompt);
  } else {
    byId("menu").close();
    offerSeat();
  }
  announce(newPrompt);
}

function receive(message) {
  if (message.catalogue) {
    learnLanguages(message.catalogue.languages);
    buildSetup(message.catalogue, draw);
  }
  if (message.state) {
    [state, online] = [message.state, true];
    draw();
  }
}

function lost() {
  online = false;
  draw();
}

/** A game by voice touches nothing, so the computer would dim the TV. Browsers allow this on loopback only. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", keepAwake);
keepAwake();
sendThrough(new Connection(receive, lost));
