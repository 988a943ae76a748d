// New cards: placing them, announcing them, and on a phone showing one without leaving the tab.

const BANNER_STAYS = 8000;
const SCROLLED = 80;

const feed = document.getElementById("feed");
const banner = document.getElementById("banner");
const newer = document.getElementById("newer");
const pane = feed?.closest(".pane");
let peeked = null, announced = null, fading, scrolled = false, waitedFor = new Set();

// The display has no feed.
const cards = () => [...(feed?.querySelectorAll("article") ?? [])];
const waitingItems = () => [...document.querySelectorAll("#waiting > li")];

export function oldestCard() {
  return cards().at(-1)?.id.replace("card-", "") ?? "";
}

export const newestCard = () => cards()[0];

// A snapshot does not say which cards are new.
export function announceSince(before) {
  if (newestCard() !== before) announce(newestCard());
}

export function addCard(card) {
  feed.prepend(card);
  htmx.process(card);
  cardHasNews(card);
  if (card.id === peeked) pane.scrollTo(0, 0);
  else if (scrolled) newer.hidden = false;
}

// It is new, or its dice have fallen at last, or help has changed its total.
export function cardHasNews(card) {
  card.dataset.uiNew = "";
  card.addEventListener("animationend", () => delete card.dataset.uiNew, { once: true });
  announce(card);
}

// The card may come before or after the reply that names it, so this remembers only its id.
export function peek(id) {
  peeked = id;
  cardsChanged();
  const card = document.getElementById(id);
  if (card && card === newestCard()) pane.scrollTo(0, 0);
  else card?.scrollIntoView({ block: "nearest" });
}

export function cardsChanged() {
  const items = waitingItems();
  const waitsOn = (id) => items.some((item) => item.dataset.card === id);
  // A card that is done with makes room for what another one asks.
  const asked = items.some((item) => !waitedFor.has(item.id) && item.dataset.card);
  if (asked && !waitsOn(peeked) && document.getElementById(peeked)) peeked = null;
  waitedFor = new Set(items.map((item) => item.id));
  for (const card of cards()) card.toggleAttribute("data-ui-peek", card.id === peeked);
  for (const item of items) item.toggleAttribute("data-ui-peek", item.dataset.card === peeked);
  // What waits says all that a card without dice does.
  const told = waitsOn(announced) && !document.querySelector(`#${announced} .total`);
  banner?.toggleAttribute("data-ui-seen", announced === peeked || told);
}

function announce(card) {
  const news = document.createElement("button");
  news.textContent = card.dataset.news;
  news.className = [...card.classList].filter((name) => name !== "card").join(" ");
  // The GM's small screen has no tray, so there the banner leads to the feed.
  const feedTab = document.querySelector(".dashboard [role=tab][data-tab=table]");
  news.addEventListener("click", () => (feedTab ? feedTab.click() : peek(card.id)));
  news.addEventListener("focus", () => clearTimeout(fading));
  announced = card.id;
  banner.replaceChildren(news);
  clearTimeout(fading);
  fading = setTimeout(() => banner.replaceChildren(), BANNER_STAYS);
}

// Noted as it happens, because asking when a card arrives would make a slow phone lay the page out twice.
pane?.addEventListener("scroll", () => {
  scrolled = pane.scrollTop > feed.offsetTop + SCROLLED;
  if (!scrolled) newer.hidden = true;
});
newer?.addEventListener("click", () => pane.scrollTo(0, 0));

document.addEventListener("click", ({ target }) => {
  if (feed && target.closest("[data-unpeek], [role=tab]")) {
    peek(null);
    banner.replaceChildren();
  }
});
