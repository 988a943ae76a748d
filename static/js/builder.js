// The game builder. Its one form holds the whole draft, is sent on every change and every tap, and is kept in this browser.
import { openDialog } from "./dialog.js";
import { enter, leaveDialog } from "./history.js";
import { goToLine, numberLines } from "./line-numbers.js";
import { morph, parse } from "./morph.js";
import { clearProblem, showProblem } from "./notices.js";
import { UNREACHABLE } from "./requests.js";
import { remembered } from "./storage.js";

const TYPING = 350;
const form = document.getElementById("builder");
const DRAFT = `builder:${location.pathname}${location.search}`;
const draft = remembered(DRAFT);
// The undo stack holds the fields as they were before each change.
const earlier = [];
let queue = Promise.resolve();
let typing, unsaved, finishing;

const fields = () => [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");
const valueOf = (name) => form.elements[name].value;

// Requests are queued, and each reads the form when its turn comes.
function send(act = "", overrides = null) {
  clearTimeout(typing);
  const page = form.querySelector("[data-page]");
  // A second tap is dropped if the first has left the page.
  queue = queue.then(() => (page.isConnected || overrides) && exchange(act, overrides));
}

async function exchange(act, overrides) {
  keepTyped();
  const body = new FormData();
  for (const [name, value] of overrides ?? fields()) body.append(name, value);
  body.set("act", act);
  body.set("csrfmiddlewaretoken", valueOf("csrfmiddlewaretoken"));
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(location.href, { method: "POST", body });
    const html = await reply.text();
    if (!reply.ok) return showProblem(form, html);
    clearProblem(form);
    const fresh = parse(html).getElementById(form.id);
    finishing = !fresh;
    if (fresh) show(fresh, act, overrides);
    else openDialog(html);
  } catch {
    showProblem(form, "", UNREACHABLE);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

function show(fresh, act, overrides) {
  const [before, source] = [fields(), valueOf("source")];
  const page = form.querySelector("[data-page]");
  // A morph keeps what has been typed, which is wrong when other values are being put in its place.
  if (overrides) page.remove();
  if (!fresh.querySelector("#preview")) fresh.querySelector("#editor").after(form.querySelector("#preview").cloneNode(true));
  morph(form, fresh);
  if (/^(drop|discard|restart)/.test(act)) earlier.push(before);
  else if (!overrides && valueOf("source") !== source) earlier.push(before.filter(([name]) => ["source", "began"].includes(name)));
  for (const button of form.querySelectorAll("[data-undo]")) button.disabled = !earlier.length;
  // Writing a draft that was just read would make every other tab read it again.
  if (!form.matches("[data-changed]")) draft.drop();
  else if (act !== "restore") draft.set(fields());
  numberLines();
  if (!act) return;
  // Back leaves an open form as Done does.
  if (valueOf("at")) enter({ dialog: true });
  else leaveDialog();
  moveFocus(act, !page.isConnected);
}

function moveFocus(act, isNewPage) {
  const wrong = form.querySelector("#editor :is([aria-invalid], [data-new-error], [data-line])");
  if (isNewPage) {
    form.removeAttribute("data-ui-previewing");
    form.querySelector("#editor").scrollIntoView({ block: form.getBoundingClientRect().top < 0 ? "start" : "nearest" });
    const typeIn = act.endsWith("+") ? form.querySelector("[data-page] input:not([type])") : null;
    const cameFrom = form.querySelector("[data-page] [data-focus]");
    (typeIn ?? cameFrom ?? form.querySelector("[data-page] h2.title"))?.focus();
  } else if (act.startsWith("add ")) {
    form.querySelector("[data-focus] :is(input:not([type]), select, textarea)")?.focus();
  } else if (wrong) {
    form.removeAttribute("data-ui-previewing");
    if (wrong.dataset.line) return goToLine(wrong.dataset.line);
    wrong.scrollIntoView({ block: "center" });
    wrong.focus({ preventScroll: true });
  }
}

function keepTyped() {
  if (unsaved) draft.set(fields());
  unsaved = false;
}

function changed({ target }) {
  if (!target.name) return;
  unsaved = true;
  clearTimeout(typing);
  typing = setTimeout(send, target.matches("select, [type=checkbox], [type=radio]") ? 0 : TYPING);
}

function tapped({ target, detail }) {
  const { act, undo, restart, flip, line, step } = target.closest("button")?.dataset ?? {};
  if (act && !(act.startsWith("add ") && detail === 2)) send(act);
  if (undo !== undefined && earlier.length) send("undo", earlier.pop());
  if (restart !== undefined) send("restart", []);
  if (flip !== undefined) form.toggleAttribute("data-ui-previewing");
  if (line) goToLine(line);
  // Wait for the stepper to change its number.
  if (step) typing = setTimeout(send);
}

function chosen({ target }) {
  if (!target.matches("[data-acts]") || !target.value) return;
  send(target.value);
  target.value = "";
}

if (form) {
  form.addEventListener("input", changed);
  form.addEventListener("click", tapped);
  form.addEventListener("change", chosen);
  // Only a download leaves the page. Enter in a field would otherwise press that button, or reload.
  form.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault());
  document.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt } }) => {
    if (elt.matches("[name=form]")) finishing = false;
    if (finishing && xhr.getResponseHeader("HX-Redirect")) draft.drop();
  });
  document.addEventListener("returned", () => form.querySelector("#done")?.click());
  document.addEventListener("visibilitychange", keepTyped);
  addEventListener("pagehide", keepTyped);
  // Tabs share one draft, so each follows the others and none writes over them.
  addEventListener("storage", ({ key }) => key === DRAFT && send("restore", draft.get() ?? []));
  form.querySelector("[data-undo]").disabled = true;
  if (draft.get()) send("restore", draft.get());
}
