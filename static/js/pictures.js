// Choosing, dropping, pasting or photographing a picture all fill in the same file field.
import { clearProblem, showProblem } from "./notices.js";

const FIELD = "input[name=picture]";

function fill(place, files) {
  const input = place.querySelector(FIELD);
  const one = new DataTransfer();
  one.items.add(files[0]);
  input.files = one.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

// A drop or a paste can be a slip, and the picture that it replaces is not kept.
function offer(place, files) {
  if (!place.querySelector("[data-replaces]") || confirm("Replace the picture with this one?")) fill(place, files);
}

// This listens before htmx does, so that a file over the limit is refused without being sent.
document.addEventListener(
  "change",
  (event) => {
    const { target } = event;
    if (target.matches("[data-camera]")) {
      event.stopPropagation();
      if (target.files.length) fill(target.form, target.files);
    }
    if (!target.matches(FIELD)) return;
    const [file] = target.files;
    const most = Number(target.dataset.mostBytes);
    clearProblem(target);
    if (file?.size > most) {
      target.value = "";
      showProblem(target, "", `That file is over ${most / 1e6} MB, which is the limit for a picture.`);
    }
    if (!target.files.length) event.stopPropagation();
    if (target.closest("dialog")) target.form.querySelector("[data-chosen]").textContent = target.files[0]?.name ?? "Choose an image";
  },
  { capture: true },
);

const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
// The browser would otherwise open a file that misses the drop zone.
document.addEventListener("dragover", (event) => document.querySelector("[data-drop]") && hasFiles(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!document.querySelector("[data-drop]") || !hasFiles(event)) return;
  event.preventDefault();
  const place = event.target.closest("[data-drop]");
  if (place) offer(place, event.dataTransfer.files);
});

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // Text copied from a word processor comes with a picture of itself.
  if (!files.length || (types.includes("text/plain") && event.target.matches?.("input, textarea"))) return;
  const within = document.querySelector("dialog[open]") ?? document;
  const place = [...within.querySelectorAll("[data-drop]")].find((each) => each.getClientRects().length);
  if (!place) return;
  event.preventDefault();
  offer(place, files);
});
