// Two ways to reach the program. Each calls `onMessage` until it fails, and then `onFailure`, unless it was closed.

export function openSocket(onMessage, onFailure) {
  const socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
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
    for (let version = ""; ; ) version = (await request(`poll?after=${version}`)).version ?? version;
  }

  poll().catch(failed);
  return {
    send: (body) => request("send", { method: "POST", body }).catch(failed),
    close: () => closing.abort(),
  };
}
