// A bar for long work: importing an upload, or exporting before a download begins.
import { newKey } from "./requests.js";

const EVERY = 400;
// An export has failed after this many empty polls.
const PATIENCE = 50;

function showBar(control, words) {
  const label = Object.assign(document.createElement("label"), { className: "progress hint", textContent: words });
  const bar = label.appendChild(Object.assign(document.createElement("progress"), { max: 100 }));
  control.after(label);
  return bar;
}

// Follows the server until it reports 100 or the bar is taken away.
async function follow(bar, key, patience = Infinity) {
  while (bar.isConnected && bar.value < 100 && patience > 0) {
    await new Promise((done) => setTimeout(done, EVERY));
    const reply = await fetch(`/progress/${key}`).catch(() => null);
    const percent = reply?.ok ? await reply.text() : "";
    if (percent) bar.value = percent;
    else patience -= 1;
  }
  bar.parentElement.remove();
}

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  if (!elt.dataset.progress) return;
  const bar = showBar(elt.querySelector("[data-progress-follows]") ?? elt, elt.dataset.progress);
  xhr.addEventListener("loadend", () => bar.parentElement.remove());
  follow(bar, requestConfig.headers["X-Request-Key"]);
});

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-progress]");
  if (!link) return;
  const key = newKey();
  link.search = `?progress=${key}`;
  follow(showBar(link, link.dataset.progress), key, PATIENCE);
});
