// Where WebSockets are blocked, ask for the page's snapshot instead, until a socket gets through.
import { giveUpSoon } from "./requests.js";

const EVERY = 2000;

let timer, version = "", running = null;

export function startPolling(handlers) {
  if (running) return;
  running = handlers;
  poll(handlers);
}

export function stopPolling() {
  clearTimeout(timer);
  running = null;
  version = "";
}

async function poll(handlers) {
  try {
    const reply = await fetch(`${handlers.url()}&version=${version}`, { signal: giveUpSoon() });
    const html = await reply.text();
    // A socket has taken over, and what it brought is newer.
    if (running !== handlers) return;
    if (reply.status === 403 || reply.status === 404) return handlers.gone();
    if (!reply.ok) throw new Error(reply.statusText);
    version = reply.headers.get("X-Version");
    handlers.received(html);
  } catch {
    if (running !== handlers) return;
    // The server itself is out of reach. When it is back, a socket should be the first to ask for a snapshot.
    stopPolling();
    return handlers.failed();
  }
  timer = setTimeout(() => poll(handlers), EVERY);
}
