// The page's one dialog, and forms that the server draws again as they are filled in.
import { restoreDraft } from "./drafts.js";
import { enter, leaveDialog } from "./history.js";
import { morph, parse } from "./morph.js";
import { UNREACHABLE } from "./requests.js";
import { clearProblem, clearReceipts, hideNote, showProblem } from "./notices.js";

// The second half of a double tap comes within this time. It must not close the dialog that the first half opened, nor
// land on what is behind the one that the first half closed.
const LINGER = 350;
const dialog = document.getElementById("dialog");
let closing, latest, opened;

// A modal dialog shuts off the page behind it, and the safety signals have to stay in sight and in reach.
let borrowed = [];

function borrow() {
  borrowed = [...document.querySelectorAll(".safety, #signal")].map((node) => [node, node.cloneNode()]);
  for (const [node, stand] of borrowed) {
    for (const name of ["id", "role", "aria-label", "hx-get", "hx-trigger"]) stand.removeAttribute(name);
    node.replaceWith(stand);
  }
  return borrowed.map(([node]) => node);
}

function giveBack() {
  for (const [node, stand] of borrowed.splice(0)) stand.replaceWith(node);
}

export function openDialog(html) {
  clearTimeout(closing);
  latest?.abort();
  clearReceipts();
  hideNote();
  dialog.classList.remove("closing");
  giveBack();
  dialog.replaceChildren(...borrow(), parse(html));
  htmx.process(dialog);
  if (!dialog.open) dialog.showModal();
  opened = performance.now();
  enter({ dialog: true });
  restoreDraft(dialog.querySelector("[data-draft]"));
  (dialog.querySelector("[data-focus]") ?? dialog.querySelector("[autofocus]")).focus();
  dialog.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
}

export function closeDialog() {
  latest?.abort();
  leaveDialog();
  dialog.classList.add("closing");
  closing = setTimeout(() => dialog.close(), LINGER);
}

const fieldsOf = (form) => new URLSearchParams(new FormData(form)).toString();
// Each form's last sent values. Its refusal stays until they change.
const sent = new WeakMap();
document.addEventListener("submit", ({ target }) => sent.set(target, fieldsOf(target)), { capture: true });

const questionsIn = (form) => [...form.querySelectorAll("fieldset[id], .choice:has(select), [data-reveal]")];

export async function refresh(form) {
  if (!form.dataset.refresh) return;
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const asked = new Set(questionsIn(form));
  try {
    const reply = await fetch(`${form.dataset.refresh}?${fieldsOf(form)}`, { signal });
    const html = await reply.text();
    const fresh = parse(html).getElementById(form.id);
    if (!reply.ok || !fresh) return showProblem(form, html);
    const unchanged = sent.get(form) === fieldsOf(form);
    morph(form, fresh);
    // Values that the server filled in do not count as a change.
    if (unchanged) sent.set(form, fieldsOf(form));
    else clearProblem(form);
    // An answer can bring up another question, below the fold.
    questionsIn(form).find((each) => !asked.has(each))?.scrollIntoView({ block: "nearest" });
  } catch {
    if (!signal.aborted) showProblem(form, "", UNREACHABLE);
  }
}

document.addEventListener("change", ({ target }) => {
  const typed = target.matches("textarea, input:not([type], [data-min], [inputmode], [data-refreshes])");
  if (target.form && !typed && !target.closest("[data-no-refresh]")) refresh(target.form);
});

// A number counts as soon as it is typed, or the odds would describe another roll than the one made.
document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-min], [inputmode=numeric], [data-refreshes]") && /\d/.test(target.value)) refresh(target.form);
});

// A dialog that shows who has joined a roll keeps up with the table.
document.addEventListener("pushed", () => {
  const form = dialog.querySelector("[data-follows-table]");
  if (form && !dialog.matches(".closing") && !form.matches(".htmx-request")) refresh(form);
});

// Enter in a form that sends nothing would otherwise reload the page.
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close], [data-peek]")) dialog.close();
});
document.addEventListener("returned", () => dialog.close());
// A click would also fire when a text selection ends outside the dialog.
dialog.addEventListener("pointerdown", ({ target }) => target === dialog && performance.now() - opened > LINGER && closeDialog());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  leaveDialog();
  hideNote();
  giveBack();
  dialog.replaceChildren();
});
