// Messages: a problem goes where the person is looking, anything else in the toast.
import { parse } from "./morph.js";

const TOAST_STAYS = 6000;
const toast = document.getElementById("toast");
let fading;

export function showToast(content) {
  clearTimeout(fading);
  toast.replaceChildren(content);
  htmx.process(toast);
  toast.hidePopover?.();
  toast.showPopover?.();
  fading = setTimeout(hideToast, toast.querySelector(".problem") ? 2 * TOAST_STAYS : TOAST_STAYS);
}

export function hideToast() {
  toast.replaceChildren();
  toast.hidePopover?.();
}

const slotOf = (source) => source.closest("form")?.querySelector("[data-problem]");

export function clearProblem(source) {
  slotOf(source)?.replaceChildren();
}

// Takes the server's own message where the reply holds one, and otherwise the fallback.
export function showProblem(source, html, fallback) {
  const problem = parse(html).querySelector(".problem") ?? plainProblem(fallback);
  const slot = source.isConnected && slotOf(source);
  if (slot) {
    slot.replaceChildren(problem);
    htmx.process(problem);
    problem.scrollIntoView({ block: "nearest" });
  } else {
    showToast(problem);
  }
  return problem;
}

export function explain(status) {
  if (status === 403) return "This browser no longer has a seat here. Open the join link again.";
  return status === 404 ? "That is no longer there." : "Something went wrong, and nothing was changed.";
}

function plainProblem(text) {
  const problem = document.createElement("div");
  problem.className = "problem";
  problem.setAttribute("role", "alert");
  problem.textContent = text;
  return problem;
}
