// Two ways to reach the program. Each calls `onReply` until it fails, and then `onFailure`, unless it was closed.

export function openSocket(onReply, onFailure) {
  const socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => onReply(JSON.parse(event.data));
  socket.onclose = onFailure;
  return {
    ready: () => socket.readyState === WebSocket.OPEN,
    send: (text) => socket.send(text),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** For a browser whose WebSocket never opens, as Safari's. One request at a time keeps the sound in order. */
export function openRequests(onReply, onFailure) {
  const closing = new AbortController();
  let busy = false;

  async function send(body) {
    busy = true;
    // Under the page's own "no-referrer", some browsers hide the Origin of a POST, which is then refused.
    const options = { method: "POST", body, signal: closing.signal, referrerPolicy: "strict-origin" };
    const reply = await fetch("send", options)
      .then((response) => response.json())
      .catch(() => null);
    busy = false;
    if (!closing.signal.aborted) reply ? onReply(reply) : onFailure();
  }

  return { ready: () => !busy, send, close: () => closing.abort() };
}
