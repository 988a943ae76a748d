// The notebook: opening a page, writing in it, and searching.
import { currentPage, currentTab, enter } from "./history.js";
import { morph, parse } from "./morph.js";
import { showProblem } from "./notices.js";
import { UNREACHABLE, eventIn } from "./requests.js";
import { followPage } from "./socket.js";
import { showTab } from "./tabs.js";

const pane = document.getElementById("pane-notebook");
const page = document.getElementById("page");
const search = document.getElementById("page-search");
const slugIn = (hash) => hash.match(/^#page=(\w+)$/)?.[1];
let loaded = "", searching;

function open(slug) {
  if (slug !== currentPage() || currentTab() !== "notebook") enter({ tab: "notebook", page: slug });
  showTab();
  load();
}

// The socket brings the page too, and keeps it current. Asking for it as well is quicker where the page has to poll.
async function load() {
  const slug = currentPage();
  if (slug === loaded) return;
  loaded = slug;
  followPage();
  pane.toggleAttribute("data-ui-reading", Boolean(slug));
  pane.scrollTo(0, 0);
  page.dataset.page = "";
  page.replaceChildren();
  if (!slug) return;
  const html = await fetched(`${document.body.dataset.home}pages/${slug}/`);
  const fresh = parse(html ?? "").getElementById("page");
  if (slug !== currentPage() || page.dataset.page) return;
  if (!fresh) return showProblem(pane, html ?? "", UNREACHABLE);
  morph(page, fresh);
  document.dispatchEvent(new Event("pushed"));
}

const fetched = (address, options) => fetch(address, options).then((reply) => reply.text()).catch(() => null);

async function find(query) {
  searching?.abort();
  const { signal } = (searching = new AbortController());
  const html = await fetched(`${search.action}?${new URLSearchParams(query)}`, { signal });
  const found = document.getElementById("found");
  if (html !== null) morph(found, Object.assign(found.cloneNode(), { innerHTML: html.trim() }));
  else if (!signal.aborted) showProblem(search, "", UNREACHABLE);
}

function openFromAddress() {
  const slug = slugIn(location.hash);
  if (!slug) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  open(slug);
}

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const asked = eventIn(xhr.getResponseHeader("HX-Trigger"), "page");
  if (asked && pane) open(asked.slug);
  else if (asked) location.assign(`${requestConfig.elt.dataset.home}#page=${asked.slug}`);
});

if (pane) {
  document.addEventListener("click", (event) => {
    const { target } = event;
    const link = target.closest("a[href]");
    if (link?.pathname === document.body.dataset.home && slugIn(link.hash) && !event.metaKey && !event.ctrlKey) {
      event.preventDefault();
      open(slugIn(link.hash));
    }
    if (target.closest("[data-all-pages]")) open("");
    if (target.closest("[data-every-page]")) find({ every: "1" });
    if (target.closest("[role=tab]") && !search.elements.q.value) document.getElementById("found").replaceChildren();
  });
  search.addEventListener("input", () => find({ q: search.elements.q.value }));
  document.addEventListener("pushed", () => search.offsetParent && search.elements.q.value && find({ q: search.elements.q.value }));
  search.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("returned", load);
  addEventListener("hashchange", openFromAddress);
  openFromAddress();
  load();
}
