// New cards: placing them, announcing them, and on a phone showing one without leaving the tab.
const BANNER_STAYS = 8000;

const feed = document.getElementById("feed");
const banner = document.getElementById("banner");
let peeked = null, announced = null, fading;

// The display has no feed.
const cards = () => [...(feed?.querySelectorAll("article") ?? [])];

export function oldestCard() {
  return cards().at(-1)?.id.replace("card-", "") ?? "";
}

export const newestCard = () => cards()[0];

// A snapshot does not say which cards are new.
export function announceSince(before) {
  if (newestCard() !== before) announce(newestCard());
}

export function addCard(card) {
  card.dataset.uiNew = "";
  card.addEventListener("animationend", () => delete card.dataset.uiNew);
  feed.prepend(card);
  htmx.process(card);
  announce(card);
}

// The card may come before or after the reply that names it, so this remembers only its id.
export function peek(id) {
  peeked = id;
  cardsChanged();
  document.getElementById(id)?.closest(".pane").scrollTo(0, 0);
}

export function cardsChanged() {
  for (const card of cards()) card.toggleAttribute("data-ui-peek", card.id === peeked);
  for (const item of document.querySelectorAll("#waiting [data-card]")) {
    item.toggleAttribute("data-ui-peek", item.dataset.card === peeked);
  }
  banner?.toggleAttribute("data-ui-seen", announced === peeked);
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

document.addEventListener("click", ({ target }) => {
  if (feed && target.closest("[data-unpeek], [role=tab]")) {
    peek(null);
    banner.replaceChildren();
  }
});
