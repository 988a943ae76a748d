// New cards: placing them, announcing them, and on a phone showing one without leaving the tab.
const BANNER_STAYS = 8000;

const feed = document.getElementById("feed");
const banner = document.getElementById("banner");
let peeked = null, announced = null, fading;

export function oldestCard() {
  return [...feed.querySelectorAll("article")].at(-1)?.id.replace("card-", "") ?? "";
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
  for (const card of feed.querySelectorAll("article")) card.toggleAttribute("data-ui-peek", card.id === peeked);
  for (const item of document.querySelectorAll("#waiting [data-card]")) {
    item.toggleAttribute("data-ui-peek", item.dataset.card === peeked);
  }
  banner.toggleAttribute("data-ui-seen", announced === peeked);
}

function announce(card) {
  const news = document.createElement(banner.matches(".banner") ? "button" : "p");
  news.textContent = card.dataset.news;
  news.className = [...card.classList].filter((name) => name !== "card").join(" ");
  news.addEventListener("click", () => peek(card.id));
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
