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
export function showProblem(source, html, fallback = "Something went wrong. Try again.") {
  const reply = parse(html);
  const problem = reply.querySelector(".problem") ?? plainProblem(reply.querySelector("[data-reason]")?.textContent ?? fallback);
  const slot = source.isConnected && slotOf(source);
  if (slot) {
    slot.replaceChildren(problem);
    htmx.process(problem);
    const field = [...slot.closest("form").elements].find(({ name }) => name && name === problem.dataset.field);
    field?.closest("fieldset, div, label").scrollIntoView({ block: "center" });
    problem.scrollIntoView({ block: "nearest" });
  } else {
    showToast(problem);
  }
  return problem;
}

function plainProblem(text) {
  const problem = document.createElement("div");
  problem.className = "problem";
  problem.setAttribute("role", "alert");
  problem.textContent = text;
  return problem;
}
