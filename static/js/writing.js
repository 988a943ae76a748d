// Text on a sheet, which reads as text and is written in place: it grows as it is typed, and has an Undo.
const formOf = (target) => target.closest?.("form.written");
// What each field held before the typing began. The server keeps no history of texts.
const earlier = new WeakMap();

// The stylesheet sizes the field by an unseen copy of its text.
function grow(form) {
  form.querySelector(".grows").dataset.text = form.elements.value.value;
}

document.addEventListener("focusin", ({ target }) => {
  if (formOf(target) && target.matches("textarea")) target.dataset.uiAtFocus = target.value;
});
document.addEventListener("input", ({ target }) => {
  const form = formOf(target);
  if (!form) return;
  grow(form);
  if (target.dataset.uiAtFocus === undefined) return;
  earlier.set(form, target.dataset.uiAtFocus);
  delete target.dataset.uiAtFocus;
  for (const other of document.querySelectorAll("[data-ui-undoable]")) delete other.dataset.uiUndoable;
  form.dataset.uiUndoable = "";
});
document.addEventListener("morphed", ({ target }) => formOf(target) && grow(target));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("[data-one-line]")) return;
  event.preventDefault();
  event.target.blur();
});
document.addEventListener("click", ({ target }) => {
  const form = target.closest("[data-revert]")?.form;
  if (!form) return;
  const input = form.elements.value;
  input.value = earlier.get(form);
  delete input.dataset.uiAtFocus;
  for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
  delete form.dataset.uiUndoable;
  // In Safari the field keeps the focus, so the next Undo must return to here.
  if (document.activeElement === input) input.dataset.uiAtFocus = input.value;
});

// Write swaps rendered Markdown for its field, and Done swaps it back.
document.addEventListener("focusin", ({ target }) => target.closest(".as-written")?.parentElement.setAttribute("data-ui-writing", ""));
document.addEventListener("click", ({ target }) => {
  const part = target.closest("[data-write], [data-written]")?.closest(".part");
  const writing = part?.toggleAttribute("data-ui-writing", Boolean(target.closest("[data-write]")));
  const next = part?.querySelector(writing ? "textarea" : "[data-write]");
  if (writing) next.selectionStart = next.selectionEnd = next.value.length;
  next?.focus();
});

const growAll = () => document.querySelectorAll("form.written").forEach(grow);
document.addEventListener("restored", growAll);
growAll();
