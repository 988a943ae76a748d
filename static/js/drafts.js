// Keeping what has been put in a form through a reload or a closed dialog, until it has been sent.
import { remembered } from "./storage.js";

// A form with `data-draft` keeps its texts and drop-downs in the tab's storage.
const draftOf = (form) => remembered(`draft:${form.getAttribute("hx-post")}`, "sessionStorage");
const fieldsIn = (form) => [...form.querySelectorAll("input[name]:not([type]), select")];

export function restoreDraft(form) {
  const draft = form && draftOf(form).get();
  for (const field of draft ? fieldsIn(form) : []) {
    if (field.name in draft && field.value !== draft[field.name]) field.value = draft[field.name];
  }
}

function keep(form) {
  draftOf(form).set(Object.fromEntries(fieldsIn(form).map(({ name, value }) => [name, value])));
}

document.addEventListener("input", ({ target }) => target.form?.matches("[data-draft]") && keep(target.form));
document.addEventListener("htmx:afterRequest", ({ detail: { successful, requestConfig: { elt, formData } } }) => {
  if (!successful || !elt.matches("form[data-draft]")) return;
  // What has been typed since is the start of the next message.
  for (const input of elt.querySelectorAll("input[name]:not([type])")) {
    const sent = formData.get(input.name);
    if (input.value.startsWith(sent)) input.value = input.value.slice(sent.length);
  }
  keep(elt);
});
// Drafts are restored after each push. If the chosen option has gone, the select is left empty instead of falling back
// to its first option.
const restoreAll = () => document.querySelectorAll("form[data-draft]").forEach(restoreDraft);
document.addEventListener("pushed", restoreAll);
restoreAll();

// A form with `data-in-address` is drawn from its query, so keeping its answers there lets it survive a reload.
document.addEventListener("change", ({ target: { form } }) => {
  if (form?.matches("[data-in-address]")) history.replaceState(history.state, "", `?${new URLSearchParams(new FormData(form))}`);
});
