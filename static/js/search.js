// Narrow the rules reference to the topics that hold every word typed.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches("[data-search]")) return;
  const words = plain(target.value).split(/\s+/).filter(Boolean);
  for (const topic of target.form.querySelectorAll("[data-topic]")) {
    topic.hidden = !words.every((word) => plain(topic.textContent).includes(word));
    topic.querySelector("details").open = words.length > 0;
  }
});
