// Two ways to reach the program. Each calls `onMessage` until it fails, and then `onFailure`, unless it was closed.

import { remembered } from "./storage.js";

/** 128 random bits that all of this browser's tabs share. The program knows a seat by them. */
function phoneId() {
  const kept = remembered("localStorage", "phone");
  const digits = (byte) => byte.toString(16).padStart(2, "0");
  const id = kept.get() ?? Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join("");
  kept.set(id);
  return id;
}

const phone = `phone=${phoneId()}`;

export function openSocket(onMessage, onFailure) {
  const socket = new WebSocket(new URL(`live?${phone}`, location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => onMessage(JSON.parse(event.data));
  socket.onclose = onFailure;
  return {
    send: (text) => socket.send(text),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** For a browser whose WebSocket never opens, as Safari's on some networks. */
export function openPolling(onMessage, onFailure) {
  const closing = new AbortController();
  const failed = () => closing.signal.aborted || onFailure();

  async function request(path, options) {
    // Under the page's own "no-referrer", some browsers hide the Origin of a POST, which is then refused.
    const response = await fetch(path, { ...options, signal: closing.signal, referrerPolicy: "strict-origin" });
    const message = await response.json();
    onMessage(message);
    return message;
  }

  async function poll() {
    for (let version = ""; ; ) version = (await request(`poll?${phone}&after=${version}`)).version ?? version;
  }

  poll().catch(failed);
  return {
    send: (body) => request(`send?${phone}`, { method: "POST", body }).catch(failed),
    close: () => closing.abort(),
  };
}
