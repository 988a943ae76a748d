// The phone's tabs. On a wide screen the stylesheet shows several panes at once.
import { currentTab, enter } from "./history.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const first = document.body.dataset.tab;

export function showTab() {
  const name = tabs.some((tab) => tab.dataset.tab === currentTab()) ? currentTab() : first;
  document.body.dataset.tab = name;
  for (const tab of tabs) tab.setAttribute("aria-selected", tab.dataset.tab === name);
}

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    if (tab.dataset.tab !== document.body.dataset.tab) enter({ tab: tab.dataset.tab });
    showTab();
  });
  tab.addEventListener("keydown", ({ key }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const shown = tabs.filter((each) => each.offsetParent);
    const next = shown.at((shown.indexOf(tab) + by) % shown.length);
    next.focus();
    next.click();
  });
}

if (tabs.length) {
  showTab();
  document.addEventListener("returned", showTab);
}
