// Every htmx request: give it a request key, and show how it ended.
import { closeDialog, openDialog, refresh } from "./dialog.js";
import { peek } from "./feed.js";
import { clearProblem, clearReceipts, hideNote, showProblem, showReceipt } from "./notices.js";
import { UNREACHABLE, eventIn, headers, newKey } from "./requests.js";

const DOUBLE_TAP = 500;
const taps = new WeakMap();
// A push can turn a button into its opposite, or replace it, between the two halves of a double tap. Such buttons
// share a `data-tap` name, and the second half repeats the first's key whatever it now says.
const named = new Map();

// A control keeps its key until it is answered, so trying again cannot act twice. So does a double tap.
function keyFor(control, body) {
  const now = performance.now();
  const first = named.get(control.dataset.tap);
  const last = taps.get(control);
  const doubled = last?.body === body && now - last.answered < DOUBLE_TAP;
  const same = last && (last.answered === undefined || (doubled && !control.matches("[data-repeats]")));
  const key = now - first?.at < DOUBLE_TAP ? first.key : same ? last.key : newKey();
  taps.set(control, { key, body });
  if (control.dataset.tap && key !== first?.key) named.set(control.dataset.tap, { key, at: now });
  return key;
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.matches("[data-tick]")) detail.parameters.value = detail.elt.checked ? "1" : "";
  const body = JSON.stringify([...detail.formData].map(([name, value]) => [name, value.name ?? value, value.size]));
  Object.assign(detail.headers, headers(keyFor(detail.elt, body)));
});

// The first half of a double tap can also take its button away, and slide another one under the finger.
let tapped;
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (event.detail === 2 && button && tapped && !tapped.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    }
    tapped = button;
  },
  { capture: true },
);

const handled = new WeakSet();

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  // htmx reports again from an ancestor when a push has removed the control in the meantime.
  if (handled.has(xhr)) return;
  handled.add(xhr);
  const control = requestConfig.elt;
  if (xhr.status) taps.get(control).answered = performance.now();
  if (control.matches("[hx-trigger^=every]")) return;
  // Otherwise choosing the same file again would not fire a change.
  if (control.matches("[data-upload]")) control.reset();
  if (xhr.status === 0 || xhr.status >= 400) failed(control, xhr, requestConfig);
  // A reply can be a dialog that the control did not expect, as when a one-tap roll needs real dice. It says so in a header.
  else if (control.matches("[data-dialog]") || eventIn(xhr.getResponseHeader("HX-Trigger"), "dialog")) opened(control, xhr);
  else if (requestConfig.verb === "post") succeeded(control, xhr);
});

function opened(control, xhr) {
  clearProblem(control);
  openDialog(xhr.responseText);
}

function succeeded(control, xhr) {
  if (xhr.getResponseHeader("HX-Redirect")) return;
  if (control.dataset.redirect) return location.assign(control.dataset.redirect);
  // A page with no socket has no other way to show what changed.
  if (document.body.matches("[data-reloads]") && !control.closest(".safety, #signal")) return location.reload();
  const form = control.closest("form");
  const stays = form && control.closest("[data-stays-open]");
  clearProblem(control);
  clearReceipts();
  hideNote();
  if (stays) return refresh(form);
  if (control.closest("#dialog-form")) closeDialog();
  if (xhr.responseText) showReceipt(control, xhr.responseText);
  // htmx fires the event on the control, which a push may have taken off the page by now.
  const card = eventIn(xhr.getResponseHeader("HX-Trigger"), "made");
  if (card) peek(`card-${card.slug}`);
  document.dispatchEvent(new Event("tapped"));
}

function failed(control, xhr, { path, formData }) {
  if (control.matches("[data-tick]")) control.checked = !control.checked;
  const problem = showProblem(control, xhr.responseText, xhr.status ? undefined : UNREACHABLE);
  // The GM's Override and a player's Ask the GM both send the refused request again, with a header that says which.
  const again = problem.querySelector("[data-resend]");
  again?.addEventListener("click", () => {
    htmx.ajax("POST", path, { source: control, values: formData, headers: { [again.dataset.resend]: "1" } });
  });
}
