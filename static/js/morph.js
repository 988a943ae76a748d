// Make a live element match new HTML by changing as little as possible, so that focus, scroll,
// open sections and half-made choices all survive a push.

// These attributes hold the browser's own state, so a push keeps them.
const isClientState = (name) => ["open", "aria-expanded"].includes(name) || name.startsWith("data-ui-");
const CONTROLS = "[hx-get], [hx-post]";

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// The nodes that this morph added. htmx scans slowly, so it is given only these.
let added = [];

export function morph(element, fresh) {
  added = [];
  morphElement(element, fresh);
  for (const node of added) {
    if (node.matches?.(CONTROLS) || node.querySelector?.(CONTROLS)) htmx.process(node);
  }
}

function morphElement(old, fresh) {
  if (old.matches("[data-problem], [data-receipt]")) return;
  for (const { name } of [...old.attributes]) {
    if (!isClientState(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !(isClientState(name) && old.hasAttribute(name))) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
  if (old.matches("form[data-autosave]")) old.dispatchEvent(new Event("morphed", { bubbles: true }));
}

function morphChildren(parent, fresh) {
  const wanted = new Set([...fresh.children].map((child) => child.id));
  for (const child of [...parent.children]) {
    if (child.id && !wanted.has(child.id)) child.remove();
  }
  let cursor = parent.firstChild;
  for (const node of [...fresh.childNodes]) {
    const match = findMatch(cursor, node);
    if (!match) {
      added.push(parent.insertBefore(node, cursor));
      continue;
    }
    // Moving a node would drop its focus, so those before it are removed.
    cursor = removeUpTo(cursor, match).nextSibling;
    if (match.nodeType === Node.ELEMENT_NODE) morphElement(match, node);
    else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
  removeUpTo(cursor, null);
}

function findMatch(cursor, node) {
  for (let old = cursor; old; old = old.nextSibling) {
    if (alike(old, node)) return old;
    if (!node.id && (old.nodeType === Node.ELEMENT_NODE || node.nodeType !== Node.ELEMENT_NODE)) return null;
  }
  return null;
}

// Elements with a different hx-get or hx-post are not matched, because htmx keeps the URL that it first bound.
function alike(old, node) {
  const same = (name) => old.getAttribute?.(name) === node.getAttribute?.(name);
  return old.nodeName === node.nodeName && ["id", "name", "hx-get", "hx-post"].every(same);
}

function removeUpTo(cursor, end) {
  while (cursor !== end) {
    const next = cursor.nextSibling;
    cursor.remove();
    cursor = next;
  }
  return end;
}
