// Messages, each put where the person is looking: in its form or editor if that has a place for it, or beside the tap.
import { parse } from "./morph.js";

const TOAST_STAYS = 8000;
const GAP = 8;
const toast = document.getElementById("toast");
const note = document.getElementById("note");
let fading;

// A receipt says what an edit did, and has its Undo.
export function showReceipt(source, html) {
  clearReceipts();
  const slot = source.closest("[data-edits]")?.querySelector("[data-receipt]");
  const place = slot?.isConnected && getComputedStyle(slot).display !== "none" ? slot : toast;
  place.replaceChildren(parse(html));
  htmx.process(place);
  if (place === toast) fading = setTimeout(clearReceipts, TOAST_STAYS);
}

export function clearReceipts() {
  clearTimeout(fading);
  for (const place of [toast, ...document.querySelectorAll("[data-receipt]")]) place.replaceChildren();
}

// A note never covers the safety signals. It goes inside an open dialog, which is modal.
function showNote(source, content) {
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  note.firstElementChild.replaceChildren(content);
  note.hidden = false;
  htmx.process(note);
  // What was tapped may have gone since.
  const inView = source.getClientRects().length > 0;
  const { top, bottom, left, width } = inView ? source.getBoundingClientRect() : new DOMRect(0, innerHeight / 2, innerWidth);
  const highest = (document.querySelector("[role=group].safety")?.getBoundingClientRect().bottom ?? 0) + GAP;
  const fitsBelow = bottom + GAP + note.offsetHeight < innerHeight;
  note.style.top = `${Math.max(highest, fitsBelow ? bottom + GAP : top - GAP - note.offsetHeight)}px`;
  const centred = left + (width - note.offsetWidth) / 2;
  note.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - note.offsetWidth - GAP))}px`;
}

export function hideNote() {
  note.hidden = true;
  note.firstElementChild.replaceChildren();
}

const slotOf = (source) => source.closest("form")?.querySelector("[data-problem]");

export function clearProblem(source) {
  slotOf(source)?.replaceChildren();
}

// Takes the server's own message where the reply holds one, and otherwise the fallback.
export function showProblem(source, html, fallback = "Something went wrong. Try again.") {
  const reply = parse(html);
  const reason = reply.querySelector("[data-reason]")?.textContent ?? fallback;
  const problem = reply.querySelector(".problem") ?? paragraph(reason, "problem", "alert");
  const slot = source.isConnected && slotOf(source);
  if (slot) {
    slot.replaceChildren(problem);
    htmx.process(problem);
    const field = [...slot.closest("form").elements].find(({ name }) => name && name === problem.dataset.field);
    field?.closest("fieldset, div, label").scrollIntoView({ block: "center" });
    problem.scrollIntoView({ block: "nearest" });
  } else {
    showNote(source, problem);
  }
  return problem;
}

function paragraph(text, className, role) {
  const element = Object.assign(document.createElement("div"), { className, textContent: text });
  element.setAttribute("role", role);
  return element;
}

// A problem stays until it is closed or something else has worked. A word's meaning goes with the next tap.
document.addEventListener("click", ({ target }) => {
  const term = target.closest("[data-means]");
  if (term) showNote(term, paragraph(term.dataset.means, "meaning", "note"));
  else if (target.closest("[data-dismiss]") || note.querySelector(".meaning")) hideNote();
});
