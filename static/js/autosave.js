// Fields that save by themselves. From the first keystroke until the server has it, a field is
// left alone by pushes.
import { clearProblem, hideNote, showProblem, showReceipt } from "./notices.js";
import { eventIn, giveUpSoon, headers, newKey } from "./requests.js";
import { remembered } from "./storage.js";

const PAUSE = 600;
const RETRY = 3000;
const NOT_SAVED = "Not saved yet. It will be as soon as the connection is back.";
const LEFT_UNSAVED = "What you typed on that page is not saved. This browser has kept it, for when you open the page again.";
const edits = new Map();

const formOf = (target) => target.closest("form[data-autosave]");
// Text that the server does not have yet is also kept in this browser, so that it survives a reload.
const draftOf = (form) => remembered(`draft:${form.getAttribute("action")}`);
const inputOf = (form) => form.elements.value;
const valueOf = (input) => (input.type === "checkbox" ? (input.checked ? "1" : "") : input.value);

function begin(form) {
  if (!edits.has(form)) edits.set(form, { base: form.dataset.revision });
  form.dataset.uiState = "unsaved";
  return edits.get(form);
}

function remember(form) {
  const { base, sent } = edits.get(form);
  if (base !== undefined) draftOf(form).set({ base, sent, value: inputOf(form).value });
}

function later(form, delay) {
  const edit = edits.get(form);
  clearTimeout(edit.timer);
  edit.timer = setTimeout(() => save(form), delay);
}

async function save(form) {
  const edit = edits.get(form);
  if (!edit || edit.sending) return;
  clearTimeout(edit.timer);
  // A save whose reply was lost is sent again as it was, before anything typed since.
  const sent = (edit.sent ??= { key: newKey(), value: valueOf(inputOf(form)) });
  const body = new URLSearchParams({ value: sent.value, base: edit.base ?? "" });
  edit.sending = true;
  remember(form);
  try {
    const reply = await fetch(form.action, { method: "POST", headers: headers(sent.key), body, signal: giveUpSoon() });
    const html = await reply.text();
    if (!edits.has(form)) return;
    edit.sending = edit.sent = undefined;
    if (reply.status === 429 || reply.status >= 500) later(form, RETRY);
    if (reply.ok) saved(form, sent, eventIn(reply.headers.get("HX-Trigger"), "saved")?.revision, html);
    else if (valueOf(inputOf(form)) !== sent.value) save(form);
    else if (form.isConnected) showProblem(form, html);
    else showProblem(form, "", LEFT_UNSAVED);
  } catch {
    if (!edits.has(form)) return;
    edit.sending = false;
    showProblem(form, "", NOT_SAVED);
    later(form, RETRY);
  }
}

function saved(form, sent, revision, html) {
  const edit = edits.get(form);
  edit.base = revision;
  clearProblem(form);
  if (valueOf(inputOf(form)) !== sent.value) {
    remember(form);
    return later(form, PAUSE);
  }
  draftOf(form).drop();
  clearTimeout(edit.timer);
  edits.delete(form);
  form.dataset.uiState = "saved";
  if (html) showReceipt(form, html);
  if (!revision) return;
  // The push with this revision may be ahead of the reply or behind it.
  form.dataset.uiOwn = revision;
  showStored(form);
}

function showStored(form) {
  const input = inputOf(form);
  const { revision, uiOwn: own } = form.dataset;
  // The server trims spaces, and echoing that would eat the one just typed between two words.
  if (edits.has(form) || Number(revision) <= Number(own)) return;
  if (input.type === "checkbox") input.checked = input.defaultChecked;
  else if (input.options) input.value = input.querySelector("[selected]")?.value ?? "";
  else if (input.value !== input.defaultValue) input.value = input.defaultValue;
}

function resolve(form, keep) {
  const input = inputOf(form);
  const conflict = form.querySelector(".conflict");
  const theirs = conflict.querySelector("blockquote").textContent;
  const joint = input.matches("textarea:not([data-one-line])") ? "\n\n" : " / ";
  // Two people who add to one text both have its old paragraphs, which are kept once.
  const added = input.value.split(joint).filter((paragraph) => !theirs.split(joint).includes(paragraph));
  input.value = { mine: input.value, theirs, both: [theirs, ...added].join(joint) }[keep];
  form.dispatchEvent(new Event("restored", { bubbles: true }));
  edits.get(form).base = conflict.dataset.theirRevision;
  save(form);
}

document.addEventListener("input", ({ target }) => {
  const form = formOf(target);
  if (!form) return;
  const edit = begin(form);
  if (Number(edit.base) < Number(form.dataset.uiOwn)) edit.base = form.dataset.uiOwn;
  remember(form);
  later(form, target.type === "checkbox" ? 0 : form.dataset.revision ? PAUSE : 2 * PAUSE);
});
document.addEventListener("change", ({ target }) => formOf(target) && save(formOf(target)));
document.addEventListener("morphed", ({ target }) => showStored(target));
document.addEventListener("submit", (event) => {
  if (!formOf(event.target)) return;
  event.preventDefault();
  save(event.target);
});
document.addEventListener("click", ({ target }) => {
  const form = formOf(target);
  if (form && target.dataset.keep) resolve(form, target.dataset.keep);
  // Tapping plus or minus discards an unsaved typed number, so that the pushed value can replace it.
  if (form && target.closest("[data-repeats]") && !edits.get(form)?.sending) {
    edits.delete(form);
    delete form.dataset.uiState;
  }
});
for (const name of ["reconnected", "visibilitychange"]) {
  document.addEventListener(name, () => [...edits.keys()].forEach(save));
}

// A notebook's field can be added after the page loads, or be replaced during a save.
const seen = new WeakSet();

function restoreDrafts() {
  for (const form of document.querySelectorAll("form[data-revision]")) {
    const draft = !seen.has(form) && !edits.has(form) && draftOf(form).get();
    seen.add(form);
    if (!draft) continue;
    for (const gone of edits.keys()) if (gone.action === form.action) edits.delete(gone);
    hideNote();
    inputOf(form).value = draft.value;
    Object.assign(begin(form), { base: draft.base, sent: draft.sent });
    form.dispatchEvent(new Event("restored", { bubbles: true }));
    save(form);
  }
}

document.addEventListener("pushed", restoreDrafts);
restoreDrafts();
