// The table screen: draws each state that the program sends, whole, so a page that missed some is never behind.

import { Connection } from "./connection.js";
import { showControls, showTalk } from "./controls.js";
import { byId } from "./dom.js";
import { fitAll } from "./fit.js";
import { showHeader } from "./header.js";
import { showCodes, showLobby } from "./lobby.js";
import { showMenu } from "./menu.js";
import { followResult } from "./result.js";
import { followSeat, me, showSeat } from "./seat.js";
import { showSeats } from "./seats.js";
import { ageDraft, buildSetup, setupAskedFor, showSetup } from "./setup.js";
import { closeSheet } from "./sheets.js";
import { showStage } from "./stage.js";
import { showStandings } from "./standings.js";
import { rest, sendThrough, showingPrompt } from "./taps.js";
import { isTv } from "./tv.js";
import { learnLanguages, speak } from "./words.js";

let state = null;
let online = false;
let layout = null;
let gameShown = null;
let linesAnnounced = null;

function chooseLayout(result) {
  if (!isTv() && (setupAskedFor() || (!state.game && !me()))) return "form";
  if (!state.game) return "lobby";
  return state.game.over && !result ? "summary" : "board";
}

function showLayout(wanted) {
  // The second half of a double tap on Start must not land on a value that has just appeared there.
  if (layout && layout !== wanted) rest(document.querySelector("main"));
  document.body.dataset.layout = layout = wanted;
  byId("setup").hidden = layout !== "form";
  byId("lobby").hidden = layout !== "lobby";
  byId("table").hidden = byId("open-menu").hidden = layout === "form" || layout === "lobby";
  byId("open-seat").hidden = byId("open-tv").hidden = false;
}

/** What was typed, refused or asked in a sheet belongs to one game. */
function leaveFormerGame() {
  const game = JSON.stringify([state.run, state.starts, state.language]);
  if (game !== gameShown) ["confirm", "player", "menu"].map(byId).forEach(closeSheet);
  gameShown = game;
}

/** Tells a screen reader what the dealer said, or what changed without a word, such as a real dealer's hint. */
function announce(newPrompt) {
  const announcer = byId(byId("menu").open ? "menu-said" : "announcer");
  if (state.lines !== linesAnnounced) announcer.replaceChildren(state.said);
  else if (newPrompt && !byId("turn").hidden) announcer.replaceChildren(byId("turn").innerText);
  linesAnnounced = state.lines;
}

function draw() {
  if (!state) return;
  const newPrompt = showingPrompt(state);
  followSeat(state);
  const result = followResult(state, draw);
  showLayout(chooseLayout(result));
  leaveFormerGame();
  ageDraft(state, layout === "form");
  if (layout === "form") speak(...showSetup(state));
  else speak(state.language, Boolean(state.game?.rules.points));
  showHeader(state, online);
  showCodes(state);
  showSeat(state);
  if (layout === "form") {
    showSeats();
  } else if (layout === "lobby") {
    showLobby(state);
  } else {
    showStage(state, result);
    showStandings(state.game, layout === "summary");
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

sendThrough(new Connection(receive, lost));
