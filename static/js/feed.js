// New cards: announcing them, and on a phone showing one without leaving the tab.

const BANNER_STAYS = 8000;
const READING_TIME = 15000;
const SCROLLED = 80;

const feed = document.getElementById("feed");
const banner = document.getElementById("banner");
const newer = document.getElementById("newer");
const pane = feed?.closest(".pane");
let peeked = null, peekedAt = 0, scrolledTo = null, announced = null, fading, scrolled = false, waitedFor = new Set();

// The display has no feed. A folded card comes after the one that it is in.
const cards = () => [...(feed?.querySelectorAll("article") ?? [])];
const waitingItems = () => [...document.querySelectorAll("#waiting [data-card]")];

export function oldestCard() {
  return [...(feed?.querySelectorAll(":scope > article") ?? [])].at(-1)?.id.replace("card-", "") ?? "";
}

export function addCard(card) {
  feed.prepend(card);
  htmx.process(card);
  if (scrolled && card.id !== peeked) newer.hidden = false;
}

// A card has news if it is new, or its dice have fallen at last, or help has changed its total.
export function noticingNews(change) {
  const before = new Map(cards().map((card) => [card.id, card.dataset.news]));
  change();
  const news = cards().filter((card) => before.get(card.id) !== card.dataset.news);
  for (const card of news) {
    card.dataset.uiNew = "";
    card.addEventListener("animationend", () => delete card.dataset.uiNew, { once: true });
  }
  if (news.length) {
    makeWayFor(news);
    announce(news[0]);
  }
  cardsChanged();
}

// A card that has been read and has nothing left to tap is put away when the table moves on, so that the moves are
// in view by the player's next turn.
function makeWayFor(news) {
  const shown = document.getElementById(peeked);
  if (!shown) return;
  if (news.some((card) => shown.contains(card))) peekedAt = Date.now();
  const usable = shown.querySelector(":scope > .buttons :is(button, input):enabled:not(.quiet)");
  if (!usable && Date.now() - peekedAt > READING_TIME) peeked = null;
}

// The card may come before or after the reply that names it, so this remembers only its id.
export function peek(id) {
  peeked = id;
  peekedAt = Date.now();
  scrolledTo = null;
  cardsChanged();
}

function cardsChanged() {
  const items = waitingItems();
  const waitsOn = (id) => items.some((item) => item.dataset.card === id);
  // When a new prompt arrives, the card in the tray is put away, unless it has a waiting prompt too.
  const asked = items.some((item) => !waitedFor.has(item.id));
  if (asked && !waitsOn(peeked) && document.getElementById(peeked)) peeked = null;
  waitedFor = new Set(items.map((item) => item.id));
  const shown = document.getElementById(peeked);
  for (const card of cards()) {
    card.toggleAttribute("data-ui-peek", card === shown);
    card.toggleAttribute("data-ui-around", card !== shown && card.contains(shown));
  }
  for (const item of items) item.toggleAttribute("data-ui-peek", item.dataset.card === peeked);
  if (shown && scrolledTo !== peeked) {
    scrolledTo = peeked;
    if (shown === feed.firstElementChild) pane.scrollTo(0, 0);
    else shown.scrollIntoView({ block: shown.offsetHeight > pane.clientHeight ? "start" : "nearest" });
  }
  // A signal has its own bar, and a card with no dice needs no banner if the waiting list shows it.
  const told = banner?.querySelector(".of-a-signal") || (waitsOn(announced) && !document.querySelector(`#${announced} .total`));
  const inView = announced === peeked || (shown?.matches(".reaction") && shown.parentElement.closest(`#${announced}`));
  banner?.toggleAttribute("data-ui-seen", Boolean(inView || told));
}

// The GM's small screen has no tray, so there a card is shown in the feed.
function show(id) {
  const feedTab = document.querySelector(".dashboard [role=tab][data-tab=table]");
  if (feedTab?.offsetParent) feedTab.click();
  peek(id);
}

function announce(card) {
  const news = document.createElement("button");
  news.appendChild(document.createElement("span")).textContent = card.dataset.news;
  news.className = [...card.classList].filter((name) => name !== "card").join(" ");
  news.addEventListener("click", () => show(card.id));
  news.addEventListener("focus", () => clearTimeout(fading));
  announced = card.id;
  banner.replaceChildren(news);
  clearTimeout(fading);
  fading = setTimeout(() => banner.replaceChildren(), BANNER_STAYS);
}

// This is tracked on scroll, since measuring as a card arrives would force a second layout.
pane?.addEventListener("scroll", () => {
  scrolled = pane.scrollTop > feed.offsetTop + SCROLLED;
  if (!scrolled) newer.hidden = true;
});
newer?.addEventListener("click", () => pane.scrollTo(0, 0));

document.addEventListener("click", ({ target }) => {
  const named = target.closest("[data-peek]")?.dataset.peek;
  if (named) {
    show(named);
    // A card gets its tabindex late, or Safari would focus it on any tap of its buttons.
    const card = document.getElementById(named);
    card?.setAttribute("tabindex", "-1");
    card?.focus();
  } else if (feed && target.closest("[data-unpeek], [role=tab]")) {
    peek(null);
    banner.replaceChildren();
  }
});
