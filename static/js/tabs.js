// The phone's tabs. On a wide screen the stylesheet shows every pane at once.
const tabs = [...document.querySelectorAll("[role=tab]")];

function select(chosen) {
  document.body.dataset.tab = chosen.dataset.tab;
  for (const tab of tabs) tab.setAttribute("aria-selected", tab === chosen);
}

for (const tab of tabs) {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const shown = tabs.filter((each) => each.offsetParent);
    const next = shown.at((shown.indexOf(tab) + by) % shown.length);
    next.focus();
    next.click();
  });
}
