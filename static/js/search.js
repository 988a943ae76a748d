// Narrow a list, of moves or of rules, to the entries that hold every word typed.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function narrow(input) {
  const words = plain(input.value).split(/\s+/).filter(Boolean);
  const list = input.closest("[data-search]");
  list.toggleAttribute("data-ui-searching", words.length > 0);
  for (const topic of list.querySelectorAll("[data-topic]")) {
    const text = plain(topic.dataset.topic || topic.textContent);
    topic.toggleAttribute("data-ui-unmatched", !words.every((word) => text.includes(word)));
    const details = topic.querySelector("details");
    if (details) details.open = words.length > 0;
  }
}

document.addEventListener("input", ({ target }) => target.matches("[data-search] [type=search]") && narrow(target));
document.addEventListener("pushed", () => {
  const input = document.querySelector("main [data-ui-searching] [type=search]");
  if (input) narrow(input);
});
// Tapping a move clears the search.
document.addEventListener("click", ({ target }) => {
  const input = target.closest("main [data-ui-searching] [data-topic]")?.closest("[data-search]").querySelector("[type=search]");
  if (!input || !target.closest(".move")) return;
  input.value = "";
  narrow(input);
});
