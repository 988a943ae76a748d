// Text that the server does not have yet is also kept in this browser, so that it survives a reload.
const keyOf = (form) => `draft:${form.getAttribute("action")}`;

// Storage can be full or turned off, and then there is nothing more to be done.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const keepDraft = (form, draft) => attempt(() => localStorage.setItem(keyOf(form), JSON.stringify(draft)));
export const dropDraft = (form) => attempt(() => localStorage.removeItem(keyOf(form)));
export const draftOf = (form) => attempt(() => JSON.parse(localStorage.getItem(keyOf(form))));
