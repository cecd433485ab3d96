// The table screen: draws each state that the program sends, whole, so a page that missed some is never behind.

import { Connection } from "./connection.js";
import { showControls, showTalk } from "./controls.js";
import { byId } from "./dom.js";
import { showEnding } from "./ending.js";
import { fitAll } from "./fit.js";
import { showHeader } from "./header.js";
import { offerLanguages, ownLanguage } from "./language.js";
import { showCodes, showLobby } from "./lobby.js";
import { showMenu } from "./menu.js";
import { onPeek, showPeek } from "./peek.js";
import { followResult } from "./result.js";
import { followSeat, me, showTurnOfMine } from "./seat.js";
import { buildSetup, closeSetup, setupAskedFor, showSetup } from "./setup.js";
import { closeSheet } from "./sheets.js";
import { showStage } from "./stage.js";
import { showStandings } from "./standings.js";
import { showTablePhone } from "./table_phone.js";
import { rest, sendThrough, showingPrompt } from "./taps.js";
import { isTv } from "./tv.js";
import { showWho } from "./who.js";
import { learnLanguages, speak } from "./words.js";

let state = null;
let contact = "lost";
let layout = null;
let gameShown = null;
let linesAnnounced = null;

/** The host's page is the computer's own, or the only one that there can be. */
const isHost = () => location.hostname === "localhost" || !state.link;

function chooseLayout(result) {
  if (state.game?.finished) return "summary";
  if (!isTv() && (setupAskedFor() || (!state.game && isHost()))) return "form";
  if (!state.game) return "lobby";
  return state.game.over && !result ? "summary" : "board";
}

function showLayout(wanted) {
  // The second half of a double tap on Start must not land on a value that has just appeared there.
  if (layout && layout !== wanted) rest(document.querySelector("main"));
  if (layout !== wanted) document.querySelector("main").scrollTop = 0;
  document.body.dataset.layout = layout = wanted;
  byId("setup").hidden = layout !== "form";
  byId("lobby").hidden = layout !== "lobby";
  byId("table").hidden = byId("open-menu").hidden = layout === "form" || layout === "lobby";
  byId("header-language").hidden = !byId("table").hidden;
  byId("open-tv").hidden = false;
}

/** What was typed, refused or asked in a sheet belongs to one game, and a form is done when a game starts. */
function leaveFormerGame() {
  if (gameShown?.run !== state.run || gameShown.starts !== state.starts || state.game?.finished) {
    ["confirm", "player", "menu"].map(byId).forEach(closeSheet);
  }
  if (gameShown?.starts < state.starts) closeSetup();
  gameShown = state;
}

/** Tells a screen reader what the dealer said, or what changed without a word, such as a real dealer's hint. */
function announce(newPrompt) {
  const announcer = byId(byId("menu").open ? "menu-said" : "announcer");
  if (state.lines !== linesAnnounced) announcer.replaceChildren(state.said[document.documentElement.lang] ?? "");
  else if (newPrompt && !byId("turn").hidden) announcer.replaceChildren(byId("turn").innerText);
  linesAnnounced = state.lines;
}

function draw() {
  if (!state) return;
  const newPrompt = showingPrompt(state);
  followSeat(state.own);
  const result = followResult(state, draw);
  leaveFormerGame();
  showLayout(chooseLayout(result));
  speak(ownLanguage(state.language), Boolean((layout === "form" ? state.form.choices : state.game?.rules)?.points));
  showHeader(state, contact);
  showCodes(state);
  showTablePhone(state);
  showTurnOfMine(state);
  showWho(state, layout === "lobby" && !isTv() && !me());
  if (layout === "form") {
    showSetup(state);
  } else if (layout === "lobby") {
    showLobby(state);
  } else {
    showStage(state, result);
    showPeek(state);
    showStandings(state.game);
    showEnding(state.game, layout === "summary");
    showTalk(state);
    showControls(state, result);
    showMenu(state);
  }
  fitAll();
  announce(newPrompt);
}

function receive(message) {
  if (message.catalogue) {
    learnLanguages(message.catalogue.languages);
    offerLanguages(message.catalogue.languages, draw);
    buildSetup(message.catalogue, draw);
  }
  if (message.state) {
    state = { ...message.state, own: message.own, clock: message.clock };
    showContact("live");
  }
}

function showContact(now) {
  contact = now;
  draw();
}

onPeek(draw);
sendThrough(new Connection(receive, showContact));
