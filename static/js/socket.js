// Keep the page's socket open, say whether it is, and apply what it brings.
import { addCard, noticingNews, oldestCard } from "./feed.js";
import { currentPage } from "./history.js";
import { morph, parse } from "./morph.js";
import { showProblem } from "./notices.js";
import { startPolling, stopPolling } from "./polling.js";

// Any message shows that the socket works, so only a silent one is pinged.
const SILENCE = 5000;
const SILENCE_AFTER_A_TAP = 1000;
// A socket can hang without failing. The page polls while it waits to hear whether it has.
const POLL_AFTER = 2000;
const REPLY_WITHIN = 5000;
const LONGEST_PAUSE = 3000;
const GONE = 4403;
const TOO_MANY = 4429;

const { socket: path, sheet = "", shell, home } = document.body.dataset;
const status = document.getElementById("status");
let socket, followed, failures = 0, polled = false, warned = false, retry, slow, deadline, silence;

// Until something has been pushed, the server need not send again what the page was loaded with.
let drawn = document.body.dataset.drawn;

// The server checks the shell on every connection, because a page can miss the close that tells it to load afresh.
const url = (more) => `${path}?${new URLSearchParams({ sheet, shell, back_to: oldestCard(), page: currentPage(), ...more })}`;
const gone = () => location.replace(home);

function connect() {
  abandon();
  const pieces = [];
  followed = currentPage();
  socket = new WebSocket(location.origin.replace("http", "ws") + url({ drawn }));
  socket.onopen = followPage;
  socket.onmessage = ({ data }) => {
    heard();
    stopPolling();
    failures = 0;
    polled = warned = false;
    if (data === "pong") return;
    pieces.push(data.replace(/\+$/, ""));
    if (!data.endsWith("+")) receive(pieces.splice(0).join(""));
  };
  socket.onclose = ({ code }) => {
    if (code === TOO_MANY && !warned) {
      warned = true;
      showProblem(status, "", "This seat has too many pages open. Close some.");
    }
    (code === GONE ? gone : lost)();
  };
  expectReply(2 * REPLY_WITHIN);
}

function abandon() {
  clearTimeout(retry);
  heard();
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}

function lost() {
  abandon();
  if (!polled) show(false);
  if (failures) poll();
  // Jitter keeps phones from all reconnecting at once after a restart.
  retry = setTimeout(connect, Math.min(LONGEST_PAUSE, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

function poll() {
  startPolling({ url, gone, received: (html) => hasPolled(true, html), failed: () => hasPolled(false) });
}

function hasPolled(answered, html) {
  polled = answered;
  if (answered) receive(html);
  else show(false);
}

function expectReply(within) {
  slow ??= setTimeout(poll, POLL_AFTER);
  deadline ??= setTimeout(lost, within);
}

function heard() {
  clearTimeout(slow);
  clearTimeout(deadline);
  slow = deadline = undefined;
  pingAfter(SILENCE);
}

function pingAfter(delay) {
  clearTimeout(silence);
  silence = setTimeout(ping, delay);
}

function receive(data) {
  drawn = "";
  const redirect = document.querySelector("[data-auto-follow]");
  noticingNews(() => {
    for (const part of [...parse(data).children]) {
      const fresh = part.matches("template") ? part.content.firstElementChild : part;
      if (fresh.id === "page" && fresh.dataset.page !== currentPage()) continue;
      const shown = document.getElementById(fresh.id);
      if (shown) morph(shown, fresh);
      else if (fresh !== part) addCard(fresh);
    }
  });
  document.dispatchEvent(new Event("pushed"));
  // When the character dies, the player is led to make another.
  if (!redirect) document.querySelector("[data-auto-follow]")?.click();
  // The page is live only once the snapshot is drawn.
  show(true);
}

function show(live) {
  if (live === status.classList.contains("live")) return;
  status.classList.toggle("live", live);
  status.textContent = live ? "Live" : "Reconnecting";
  if (live) document.dispatchEvent(new Event("reconnected"));
}

function ping() {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send("ping");
  expectReply(REPLY_WITHIN);
}

// The server pushes the one page of the notebook that is open here.
export function followPage() {
  if (socket?.readyState !== WebSocket.OPEN || followed === currentPage()) return;
  socket.send(`page:${(followed = currentPage())}`);
}

// A phone that slept keeps a socket that looks open and is not, so it starts afresh.
function wake() {
  if (document.hidden) return;
  show(false);
  connect();
}

if (path) {
  connect();
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("tapped", () => pingAfter(SILENCE_AFTER_A_TAP));
  addEventListener("online", wake);
  addEventListener("offline", lost);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
}
