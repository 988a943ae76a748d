// What Back does. Each tab, dialog and page of the notebook gets an entry in the browser's history, so Back returns from it.
//
// Taking an entry away is not immediate, and would race with the next tap. So the entry of a dialog that was closed
// some other way stays, marked as spent: the next tab or dialog takes it over, and Back passes through it.
import { remembered } from "./storage.js";

let current = history.state ?? {};

function replace(state) {
  history.replaceState((current = state), "");
}

export const currentTab = () => current.tab;
export const currentPage = () => current.page ?? "";

export function enter(state) {
  const next = { tab: current.tab, page: current.page, ...state };
  if (current.spent || current.dialog) replace(next);
  else history.pushState((current = next), "");
}

export function leaveDialog() {
  if (current.dialog) replace({ tab: current.tab, page: current.page, spent: true });
}

addEventListener("popstate", ({ state }) => {
  const { spent } = current;
  current = state ?? {};
  leaveDialog();
  if (spent) history.back();
  else document.dispatchEvent(new Event("returned"));
});
leaveDialog();

// Once a character has been made, Back from their sheet does not lead into the pages that made them.
const newSheet = remembered("new sheet", "sessionStorage");

if (document.body.matches("[data-creating]")) {
  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    const sheet = xhr.getResponseHeader("HX-Redirect");
    if (sheet) newSheet.set(sheet);
  });
  addEventListener("pageshow", ({ persisted }) => {
    const cameBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    if (cameBack && newSheet.get()) location.replace(newSheet.get());
    else newSheet.drop();
  });
}
