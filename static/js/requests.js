// What every write sends: the CSRF token, and a key that makes a repeat harmless.
export const UNREACHABLE = "That did not reach the table. Check the connection and try again.";
const PATIENCE = 10000;

// crypto.randomUUID does not exist on plain http, which is how phones connect.
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join("-");
}

// Safari 15 has no AbortSignal.timeout.
export function giveUpSoon() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE);
  return controller.signal;
}

export function headers(key) {
  return {
    "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
    "X-Request-Key": key,
  };
}

// Reads one event from an HX-Trigger header.
export const eventIn = (header, name) => JSON.parse(header ?? "{}")[name];
