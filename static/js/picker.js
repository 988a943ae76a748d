// The files for a game. Picks and drops add up in a list, which stays through errors and changes of language.
import { chosenFolder, dropped, fileAlone, hasChanged, isSame, sizeOf } from "./folders.js";
import { clearProblem, showProblem } from "./notices.js";
import { eventIn } from "./requests.js";

const picker = document.querySelector("[data-picker]");
const form = picker?.closest("form");
const dialog = document.getElementById("dialog");
let picks = [];
// This keeps the typed campaign name while the preview changes language.
let typedName;

const isSkipped = (path) => new RegExp(picker.dataset.unwanted).test(path);
const isWanted = (path) => new RegExp(picker.dataset.wanted, "i").test(path) && !isSkipped(path);
const copyOf = (name) => picker.querySelector(`template[data-${name}]`).content.firstElementChild.cloneNode(true);
const inUnits = (size) => (size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${+(size / 1e6).toFixed(1)} MB`);

// A pick replaces one of the same name only if that is identical or was edited since.
async function add(fresh) {
  for (const pick of fresh) {
    for (const earlier of picks.filter(({ name }) => name === pick.name)) {
      if (isSame(earlier, pick) || (await hasChanged(earlier))) picks = picks.filter((each) => each !== earlier);
    }
    picks.push(pick);
  }
  changed();
}

function changed() {
  const list = picker.querySelector("ul");
  list.replaceChildren(...picks.map(entryFor));
  list.hidden = !picks.length;
  form.elements.language.value = "";
  clearProblem(form);
}

function entryFor(pick) {
  const entry = copyOf("entry");
  const count = `${pick.files.length} file${pick.files.length === 1 ? "" : "s"} to read, `;
  entry.querySelector("[data-name]").textContent = pick.name;
  entry.querySelector("[data-size]").textContent = (pick.isFolder ? count : "") + inUnits(sizeOf(pick));
  entry.querySelector("button").setAttribute("aria-label", `Remove ${pick.name}`);
  entry.querySelector("button").addEventListener("click", () => {
    picks = picks.filter((each) => each !== pick);
    changed();
    form.elements.file.focus();
  });
  return entry;
}

function takeFrom(input) {
  const files = [...input.files];
  input.value = "";
  if (files.length) add(input.webkitdirectory ? [chosenFolder(files, isWanted)] : files.map(fileAlone));
}

// The files are sent as one blob, since Django drops paths and opens a file for each.
function attach(event) {
  const size = picks.reduce((sum, pick) => sum + sizeOf(pick), 0);
  if (size > picker.dataset.most) {
    event.preventDefault();
    const advice = "Unzip a module and choose its folder, whose art is not sent.";
    return showProblem(form, "", `That is over ${inUnits(+picker.dataset.most)}, which is the limit. ${advice}`);
  }
  const listing = picks.map(({ name, files }) => [name, files.map(({ path, file }) => [path, file.size])]);
  event.detail.formData.set("listing", JSON.stringify(listing));
  event.detail.formData.set("bundle", new Blob(picks.flatMap(({ files }) => files.map(({ file }) => file))));
}

function offerLanguages({ languages, used }) {
  const name = dialog.querySelector("[name=name]");
  if (typedName) name.value = typedName;
  typedName = undefined;
  if (Object.keys(languages).length < 2) return;
  const choice = copyOf("languages");
  for (const [code, textContent] of Object.entries(languages)) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "chip", textContent });
    button.setAttribute("aria-pressed", code === used);
    button.addEventListener("click", () => {
      if (code === used) return;
      if (name?.value !== name?.defaultValue) typedName = name.value;
      form.elements.language.value = code;
      dialog.close();
      htmx.trigger(form, "submit");
    });
    choice.lastElementChild.append(button);
  }
  dialog.querySelector("#dialog-body").prepend(choice);
}

async function answered({ detail: { elt, xhr } }) {
  const converted = eventIn(xhr.getResponseHeader("HX-Trigger"), "converted");
  if (elt === form && converted) offerLanguages(converted);
  for (const pick of elt === form && !xhr.status ? picks : []) {
    if (await hasChanged(pick)) showProblem(form, "", `${pick.name} has changed since you picked it. Pick it again.`);
  }
}

// The whole page takes a drop, since a browser leaves the page for a file that lands beside the zone.
function dragged(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  picker.toggleAttribute("data-dragging", event.type === "dragover");
  if (event.type !== "drop") return;
  dropped(event.dataTransfer, isWanted, isSkipped).then(add, () => showProblem(form, "", "That folder cannot be read."));
}

if (picker) {
  picker.querySelectorAll("[type=file]").forEach(takeFrom);
  picker.addEventListener("change", ({ target }) => takeFrom(target));
  form.addEventListener("htmx:configRequest", attach);
  // A window listener runs after the dialog has opened.
  window.addEventListener("htmx:afterRequest", answered);
  for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, dragged);
}
